"""Where a rule holds, and against whom, when the engine has a word for that."""

from affray.statblocks.abilities.grammar import Phrase
from affray.statblocks.abilities.statements import Statement


def take_setting(statement: Statement) -> str:
    """`in sunlight`, for `when exposed to direct daylight`. Empty if it tells of none."""
    return statement.take_meaning("setting").replace("_", " ")


def quarry(phrase: Phrase) -> tuple[str, ...]:
    """`elf` and `dwarf`, for `against elves or dwarves`."""
    return tuple(dict.fromkeys(each.replace("_", " ") for each in phrase.meanings("foe")))
