"""What became of each stretch of a block's text."""

from dataclasses import dataclass
from enum import StrEnum


class Use(StrEnum):
    USED = "used"
    """A name or a number that the creature is made from."""
    PLAYED = "played"
    """An ability that fights play."""
    LISTED = "listed"
    """An ability that is on the card, and that fights do not play."""
    SET_ASIDE = "set_aside"
    """Known to have no part in a fight: treasure, alignment, description."""
    NOT_UNDERSTOOD = "not_understood"


@dataclass(frozen=True, slots=True)
class Span:
    """`text[start:end]`, in a block's original text."""

    start: int
    end: int
    use: Use
    meaning: str
    """What it was taken for, in a few words: `armour class`, `treasure`, or the name of an ability."""
