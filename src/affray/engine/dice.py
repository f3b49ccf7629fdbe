"""Dice, and advantage on them."""

from dataclasses import dataclass
from enum import IntEnum
from itertools import groupby
from typing import NamedTuple


@dataclass(frozen=True, slots=True)
class Dice:
    """An expression such as 2d6+1, which is `Dice((6, 6), 1)`. A flat number has no sides."""

    sides: tuple[int, ...] = ()
    bonus: int = 0

    def __bool__(self) -> bool:
        return len(self.sides) > 0 or self.bonus != 0

    def __str__(self) -> str:
        terms = "+".join(f"{len(list(alike))}d{sides}" for sides, alike in groupby(self.sides))
        return f"{terms}{self.bonus:+}" if terms and self.bonus else terms or str(self.bonus)

    @property
    def highest_faces(self) -> int:
        total = 0
        for sides in self.sides:
            total += sides
        return total

    @property
    def highest(self) -> int:
        return self.highest_faces + self.bonus

    @property
    def twice_mean(self) -> int:
        """Doubled so that it is a whole number."""
        return self.highest_faces + len(self.sides) + 2 * self.bonus


class Edge(IntEnum):
    NONE = 0
    ADVANTAGE = 1
    DISADVANTAGE = 2


def edge_of(advantage: bool, disadvantage: bool) -> Edge:
    """Advantage and disadvantage do not stack, and they cancel."""
    if advantage == disadvantage:
        return Edge.NONE
    return Edge.ADVANTAGE if advantage else Edge.DISADVANTAGE


class Leanings(NamedTuple):
    """Whether anything gives a roll advantage, and whether anything gives it disadvantage."""

    advantage: bool = False
    disadvantage: bool = False


def opposite(edge: Edge) -> Edge:
    return edge_of(edge is Edge.DISADVANTAGE, edge is Edge.ADVANTAGE)
