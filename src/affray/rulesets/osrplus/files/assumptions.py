"""What an unattended `osrplus` fight takes for granted."""

from affray.core.assumptions import spell_out, tactics_of
from affray.rulesets.osrplus.files.encounter import OsrPlusFile


def assumptions(file: OsrPlusFile) -> dict[str, str]:
    entries = [*file.party, *file.enemies]
    return {
        "Rulings": spell_out(dict(file.house_rules)),
        **tactics_of(file.tactics, entries),
        "The fallen": "are not attacked; at the end friends heal them, or each has one try at stabilising them",
    }
