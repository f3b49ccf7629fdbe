"""A fight as the referee sees it, in terms that any screen can draw."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Gauge:
    """A pool such as HP. `most` is 0 while Hit Dice have yet to be rolled. How hurt it looks goes by a `vital` one."""

    name: str
    now: int
    most: int
    vital: bool = False


@dataclass(frozen=True, slots=True)
class Card:
    """One combatant. `label` is what to type for it, and `state` is `fighting` or the reason why it is not.

    `tags` are what has happened to it, and `gear` is what it came with. `signs` are the tags that anyone can see.
    """

    label: str
    name: str
    state: str
    gauges: tuple[Gauge, ...]
    tags: tuple[str, ...]
    gear: tuple[str, ...]
    target: str
    acting: bool
    signs: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Place:
    """One place in the order of play. `tied` is for a slot whose turns all take effect together."""

    name: str
    current: bool
    tied: bool = False
    members: tuple[tuple[str, str], ...] = ()  # the label of each who acts in it, and what the order calls it


@dataclass(frozen=True, slots=True)
class Board:
    """The whole scene. `notices` are matters that want the referee's attention but do not hold up play."""

    clock: str
    order: tuple[Place, ...]
    party: tuple[Card, ...]
    enemies: tuple[Card, ...]
    notices: tuple[str, ...]
    held: tuple[str, ...] = ()  # the labels of those who are holding their turns

    @property
    def cards(self) -> tuple[Card, ...]:
        return self.party + self.enemies
