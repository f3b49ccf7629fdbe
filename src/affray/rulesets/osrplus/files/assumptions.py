"""What an unattended `osrplus` fight takes for granted."""

from affray.core.assumptions import spell_out, tactics_of
from affray.rulesets.osrplus.files.encounter import OsrPlusFile


def assumptions(file: OsrPlusFile) -> dict[str, str]:
    entries = [*file.party, *file.enemies]
    return {
        "Rulings": spell_out(dict(file.house_rules)),
        **tactics_of(file.tactics, entries),
        "The fallen": "are not attacked; at the end each friend has one try at stabilising them",
        **_levels(file),
    }


def _levels(file: OsrPlusFile) -> dict[str, str]:
    """The game's own yardstick, for a file that gives every enemy a level."""
    if not all("level" in enemy.model_fields_set for enemy in file.enemies):
        return {}
    ours, theirs = (sum(each.level * each.count for each in side) for side in (file.party, file.enemies))
    return {"Levels": f"the enemies have {theirs}; the game suggests three times the party's, which is {3 * ours}"}
