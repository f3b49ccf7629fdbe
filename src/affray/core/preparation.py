"""What a rule set tells those who are preparing a game."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from affray.core import limits
from affray.core.board import Card

PLAIN = "plain"
"""The case with no twist to it: the two as they stand, and no reaction."""


class AttackOdds(NamedTuple):
    """The exact odds of one attack. `damage` gives the chance of each amount that gets through, misses included."""

    hit: float
    critical: float
    damage: dict[int, float]


class Case(NamedTuple):
    """One way that an attack might be made or met. Its odds are worked out only if they are asked for."""

    weapon: str
    twist: str
    blow: Callable[[], AttackOdds]


@dataclass(frozen=True, kw_only=True)
class Variable:
    """A number in a creature's entry that balancing can turn up and down, from 1 to `most`."""

    caption: str
    most: int = limits.NUMBER
    drops: Sequence[str] = ()
    """Keys that would win over this one, and so are taken out of the entry when it is set."""
    write: Callable[[int, Mapping[str, Any]], int | str] = lambda value, entry: value
    """What to put in an entry for a value."""
    objection: Callable[[Mapping[str, Any]], str | None] = lambda entry: None
    """Why it cannot be varied in an entry, if it cannot."""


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
    variables: Mapping[str, Variable] = field(default_factory=dict)
    """By key. An entry's `count` can be varied under any rule set, and is not listed."""
    toughness: Callable[[Mapping[str, Any]], str] = lambda entry: "count"
    """The key that is usually varied in the entry of an enemy who is one of a kind."""
    abbreviations: Collection[str] = ()
    """Keys that the editor captions in capitals, over a box just big enough for a number."""
