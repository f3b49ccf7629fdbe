"""Armour class, as books print it."""

import re
from typing import NamedTuple

from affray.statblocks.block import StatBlock
from affray.statblocks.labels import Label
from affray.statblocks.scores import NUMBER, PAIR_TOTAL, AcDirection, number

_SUITS = {"none": 10, "unarm": 10, "leather": 12, "chain": 14, "plate": 16}
_SHIELD = 1
SUIT = re.compile(
    rf"(?:as |like )?({'|'.join(_SUITS)})(?:ou?red| ?mail| armou?r)?\b( ?(?:\+|&|and|with) ?shield)?", re.IGNORECASE
)
"""Armour by its name, as in `AC as chain + shield`."""

_NUMBERS = re.compile(
    rf"(?P<first>{NUMBER})(?:[.,]0\b)?"
    rf"(?: ?(?:\[ ?(?P<square>{NUMBER}) ?\]|\((?P<round>{NUMBER})\)|/ ?(?P<slash>{NUMBER})))?"
)
_AFTER_WORDS = re.compile(rf"[a-z +]{{1,30}}\((?P<first>{NUMBER})\)", re.IGNORECASE)
_SAVE_AS = re.compile(r"(?:^| )(?:[A-Z]{1,2}[0-9]{1,2}|NM)$")


class ArmorClass(NamedTuple):
    """Its first two fields are as printed."""

    ascending: int | None = None
    descending: int | None = None
    by_name: int = 0

    @property
    def as_ascending(self) -> int:
        if self.ascending is not None:
            return self.ascending
        return self.by_name if self.descending is None else PAIR_TOTAL - self.descending


def split_off_damage(block: StatBlock) -> None:
    """Some one-line blocks put the damage, and then the saves, after the armour class: `AC 7 1d6/1d6 F2`."""
    if Label.ATTACKS in block.fields or Label.DAMAGE in block.fields:
        return
    if armor := _NUMBERS.match(block[Label.AC]) or SUIT.match(block[Label.AC]):
        rest = block[Label.AC][armor.end() :].strip(" ,;")
        if _SAVE_AS.search(rest) or re.search(r"d[0-9]", rest):
            block.fields[Label.AC], block.fields[Label.DAMAGE] = armor[0], _SAVE_AS.sub("", rest)


def armor_class(block: StatBlock, direction: AcDirection | None) -> ArmorClass:
    labelled = ArmorClass(number(block[Label.ASCENDING_AC]), number(block[Label.DESCENDING_AC]))
    printed = block[Label.AC]
    found = _NUMBERS.match(printed) or _AFTER_WORDS.match(printed)
    if not found:
        return labelled if labelled != ArmorClass() else _without_a_number(printed, block.notes)
    first, *others = (int(each) for each in found.groups() if each)
    paired = bool(others) and (bool(found["square"]) or first + others[0] in (PAIR_TOTAL, PAIR_TOTAL + 1))
    if printed[found.end() :].strip() or (others and not paired):
        block.notes.append(f"AC {printed} is taken as {found[0] if paired else first}{_immunity(printed)}")
    if paired:
        if first <= max(others[0], 10):
            return ArmorClass(others[0], first)
        block.notes.append(f"in AC {found[0]}, {first} is taken as the ascending one")
        return ArmorClass(first, others[0])
    if labelled.ascending is not None:
        return labelled if labelled.descending is not None else labelled._replace(descending=first)
    if labelled.descending is not None:
        return labelled._replace(ascending=first)
    if not direction:
        direction = _likely_direction(first, block)
        block.notes.append(f"AC {first} is taken as {direction}")
    return ArmorClass(ascending=first) if direction == "ascending" else ArmorClass(descending=first)


def _without_a_number(printed: str, notes: list[str]) -> ArmorClass:
    if suit := SUIT.match(printed):
        ascending = _SUITS[suit[1].lower()]
        if suit[2]:
            ascending += _SHIELD
        notes.append(f"AC '{printed}' is taken as {ascending}, ascending")
        return ArmorClass(by_name=ascending)
    notes.append(f"AC '{printed}' is taken as no armour" if printed else "no AC is given, so it has no armour")
    return ArmorClass()


def _immunity(printed: str) -> str:
    """Basic Fantasy's marks for what only some weapons can hurt."""
    return ", though only magic or silver should hurt it" if re.search(r"\([ms]\)", printed) else ""


def _likely_direction(value: int, block: StatBlock) -> AcDirection:
    """No armour is 9 or 10 going down, and 10 or 11 going up. So only a 10 needs the rest of the block."""
    if value != 10:
        return "ascending" if value > 10 else "descending"
    like_basic_fantasy = block[Label.SAVES].lower().startswith(("fighter", "normal")) and not block[Label.THAC0]
    return "ascending" if like_basic_fantasy or block.has((Label.BONUS, Label.LEVEL)) else "descending"
