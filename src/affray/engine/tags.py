"""Words that rules can compare: what a creature is, what a blow is made of, what a condition counts as."""

from dataclasses import dataclass
from enum import IntEnum


class Plight(IntEnum):
    """A word that is true of a creature for a time, and that the rules work out for themselves."""

    NONE = 0
    BLOODIED = 1
    UNAWARE = 2
    CHARGING = 3
    HAS_MP = 4
    HOLDING = 5
    DEFENDING = 6
    FLYING = 7


@dataclass(frozen=True, slots=True)
class Tag:
    """Compiled code cannot read the word, but can tell whether two tags are the same."""

    word: str
    plight: Plight = Plight.NONE


Tags = tuple[Tag, ...]


def overlap(some: Tags, others: Tags) -> bool:
    for tag in some:
        if tag in others:
            return True
    return False
