"""What a rule set tells those who are preparing a game."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from affray.core.board import Card

PLAIN = "plain"
"""The case with no twist to it: the two as they stand, and no reaction."""


class Blow(NamedTuple):
    """The exact odds of one attack. `damage` gives the chance of each amount that gets through, misses included."""

    hit: float
    critical: float
    damage: dict[int, float]


class Case(NamedTuple):
    """One way that an attack might be made or met. Its odds are worked out only if they are asked for."""

    weapon: str
    twist: str
    blow: Callable[[], Blow]


@dataclass(frozen=True, kw_only=True)
class Preparation:
    cases: Callable[[Any, Any, Any], Iterable[Case]]
    """For a fight, an attacker and a defender. The first is the plain attack with the weapon in hand."""
    stat_line: Callable[[Any, Card], Iterable[str]]
    """All that it takes to run a creature on paper, apart from its gauges. It is given the creature's card too."""
    nerve: Sequence[str]
    """Changes to how readily the enemies give up."""
    rests: Mapping[str, str]
    """What each kind of rest gives back."""
