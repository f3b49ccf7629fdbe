"""The parts of a card in the OSR+ NPC shorthand."""

from dataclasses import dataclass, field
from typing import Literal

from affray.statblocks.passages import Passage

Edge = Literal["advantage", "disadvantage"]


@dataclass(frozen=True, slots=True)
class CardItem:
    """`Hex Bolt +7 (A): 1d6 (Chaos, Melee) [Witch]`. Every part but the name may be missing."""

    passage: Passage
    section: str
    """Its heading, such as `attacks`, `skills`, `passive` or `boons`; or `gear`, `pattern` or `epithet`."""
    name: str
    bonus: int | None = None
    edge: Edge | None = None
    damage: str = ""
    """Dice, or a number, which may be 0."""
    brackets: tuple[str, ...] = ()
    """Each thing that is in round brackets: a peril, a tactic, or what sets off a phase."""
    source: str = ""
    """What is in square brackets: the class, kit or item that gives it."""
    explodes: bool = False
    """Whether it has an asterisk."""
    icon: str = ""
    """What stands before a boon or a bane, for the creature's reaction to it."""
    rest: str = ""
    """Whatever follows that is none of these."""


@dataclass(slots=True)
class Card:
    description: str = ""
    """What comes before the level: `Undead Boss`, or `Human Ranger`."""
    level: int | None = None
    kit: str = ""
    numbers: dict[str, int] = field(default_factory=dict)
    """By the key that a file gives each: `mighty`, `hp`, `armor_points`, `defense`, `actions` and so on."""
    edges: dict[str, Edge] = field(default_factory=dict)
    """By the same keys."""
    items: list[CardItem] = field(default_factory=list)
