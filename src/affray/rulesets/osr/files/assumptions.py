"""What an unattended `osr` fight takes for granted."""

from affray.core.assumptions import spell_out, tactics_of
from affray.rulesets.osr.files.encounter import OsrFile
from affray.rulesets.osr.files.switches import WOUND_TABLES


def assumptions(file: OsrFile) -> dict[str, str]:
    switches = dict(file.house_rules)
    tables = (name for name, rows in WOUND_TABLES.items() if rows == switches["horrible_wounds"])
    switches["horrible_wounds"] = next(tables, "the file's own table")
    entries = [*file.party, *file.enemies]
    return {
        "Rulings": spell_out(switches),
        **tactics_of(file.tactics, entries),
        "The fallen": "are not attacked; at the end the dying are tended if a friend still stands, and otherwise die",
    }
