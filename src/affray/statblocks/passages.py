"""The stretches of a block that may tell of an ability."""

from dataclasses import dataclass
from enum import StrEnum


class PassageKind(StrEnum):
    RIDER = "rider"
    """What a hit does besides its damage: `poison` in `1 bite (1d6 + poison)`."""
    ATTACK = "attack"
    """An attack that is no plain blow: `1 gaze`, `8 × tentacle (paralysis)`, `breath (3d6 cold)`."""
    LABELLED = "labelled"
    """The value of a label for special abilities, as in `SA drains blood`. Its name is the label."""
    TRAIT = "trait"
    """An ability under its own name, as in `Regeneration: 3hp per round`, or a bullet with no name."""
    REMARK = "remark"
    """Words among the numbers that belong to none of them: `immune to fire` in `ML 7, immune to fire`."""
    PROSE = "prose"
    """A paragraph of the entry."""
    CARD = "card"
    """One skill, attack, ability or spell of an OSR+ card."""


@dataclass(frozen=True, slots=True)
class Passage:
    text: str
    """On one line, without markup, and without its name."""
    kind: PassageKind
    name: str = ""
    attack: str = ""
    """The name of the attack that it belongs to, if it belongs to one that has a name."""
    shared: bool = False
    """Whether it is told once for every creature on a page."""
    place: range = range(0)
    """Where it is in the block's original text, name and all."""
