"""Dice, and rolling with advantage."""

from dataclasses import dataclass
from enum import IntEnum
from itertools import groupby

from affray.engine.fight import Creature
from affray.engine.table import Table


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
    def twice_mean(self) -> int:
        """Doubled so that it is a whole number."""
        return self.highest_faces + len(self.sides) + 2 * self.bonus


def roll_faces(table: Table, who: Creature, why: IntEnum, dice: Dice) -> int:
    """The sum of the faces, without the flat bonus."""
    total = 0
    for sides in dice.sides:
        total += table.roll(who, why, sides)
    return total


def roll_dice(table: Table, who: Creature, why: IntEnum, dice: Dice) -> int:
    return max(0, roll_faces(table, who, why, dice) + dice.bonus)


class Edge(IntEnum):
    NONE = 0
    ADVANTAGE = 1
    DISADVANTAGE = 2


def edge_of(advantage: bool, disadvantage: bool) -> Edge:
    """Advantage and disadvantage do not stack, and they cancel."""
    if advantage == disadvantage:
        return Edge.NONE
    return Edge.ADVANTAGE if advantage else Edge.DISADVANTAGE


def opposite(edge: Edge) -> Edge:
    return edge_of(edge is Edge.DISADVANTAGE, edge is Edge.ADVANTAGE)


def roll_high(table: Table, who: Creature, why: IntEnum, sides: int, edge: Edge) -> int:
    """A die on which more is better. With an edge, roll two and keep one."""
    if edge is Edge.NONE:
        return table.roll(who, why, sides)
    table.keep_one(edge is Edge.ADVANTAGE)
    first, second = table.roll(who, why, sides), table.roll(who, why, sides)
    return max(first, second) if edge is Edge.ADVANTAGE else min(first, second)
