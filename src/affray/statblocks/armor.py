"""Armour class, as books print it."""

from collections.abc import Mapping
from typing import NamedTuple

from affray.statblocks.block import StatBlock
from affray.statblocks.labels import Label
from affray.statblocks.passages import PassageKind
from affray.statblocks.scores import PAIR_TOTAL, AcDirection, first_number
from affray.statblocks.values import SUITS, integer

_SHIELD = 1
_HARMED_BY = {"m": "only harmed by magic", "s": "only harmed by silver or magic"}
"""Basic Fantasy's marks, as in `AC 15 (m)`."""
_LIKELY = range(-10, 31)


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


def armor_class(block: StatBlock, direction: AcDirection | None) -> ArmorClass:
    labelled = ArmorClass(first_number(block, Label.ASCENDING_AC), first_number(block, Label.DESCENDING_AC))
    printed, parts = block[Label.AC], block.parts(Label.AC)
    if mark := parts.get("harmed_by"):
        place = block.ledger.find(mark, block.places[Label.AC])
        block.add_passage(_HARMED_BY[mark.lower()], PassageKind.REMARK, at=place)
    if (first := integer(parts.get("first"))) is None:
        return labelled if labelled != ArmorClass() else _without_a_number(printed, parts, block.notes)
    if first not in _LIKELY:
        block.notes.append(f"AC {first} is unlikely to be right")
    second = integer(parts.get("square") or parts.get("second"))
    if second is not None and ("square" in parts or first + second in (PAIR_TOTAL, PAIR_TOTAL + 1)):
        return _pair(first, second, block)
    if "qualified" in parts or second is not None:
        block.notes.append(f"AC {printed} is taken as {first}")
    if labelled.ascending is not None:
        return labelled if labelled.descending is not None else labelled._replace(descending=first)
    if labelled.descending is not None:
        return labelled._replace(ascending=first)
    if not direction:
        direction = _likely_direction(first, block)
        block.notes.append(f"AC {first} is taken as {direction}")
    return ArmorClass(ascending=first) if direction == "ascending" else ArmorClass(descending=first)


def _pair(first: int, second: int, block: StatBlock) -> ArmorClass:
    if "qualified" in block.parts(Label.AC):
        block.notes.append(f"AC {block[Label.AC]} is taken as {first} [{second}]")
    armor = ArmorClass(second, first) if first <= max(second, 10) else ArmorClass(first, second)
    if first + second not in (PAIR_TOTAL, PAIR_TOTAL + 1):
        block.notes.append(f"the two numbers of AC {first} [{second}] disagree, and ascending {armor.ascending} counts")
    elif armor.ascending != second:
        block.notes.append(f"in AC {first} [{second}], {first} is taken as the ascending one")
    return armor


def _without_a_number(printed: str, parts: Mapping[str, str], notes: list[str]) -> ArmorClass:
    if suit := parts.get("suit"):
        ascending = SUITS[suit.lower()] + (_SHIELD if "shield" in parts else 0)
        notes.append(f"AC '{printed}' is taken as {ascending}, ascending")
        return ArmorClass(by_name=ascending)
    notes.append(f"AC '{printed}' is taken as no armour" if printed else "no AC is given, so it has no armour")
    return ArmorClass()


def _likely_direction(value: int, block: StatBlock) -> AcDirection:
    """No armour is 9 or 10 going down, and 10 or 11 going up. So only a 10 needs the rest of the block."""
    if value != 10:
        return "ascending" if value > 10 else "descending"
    like_basic_fantasy = block[Label.SAVES].lower().startswith(("fighter", "normal")) and not block[Label.THAC0]
    return "ascending" if like_basic_fantasy or block.has((Label.BONUS, Label.LEVEL)) else "descending"
