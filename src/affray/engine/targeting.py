"""Picking one foe out of several."""

from enum import IntEnum

from affray.engine.fight import NOBODY, Battle, C
from affray.engine.table import Table


class Targeting(IntEnum):
    RANDOM = 0
    WEAKEST = 1
    STRONGEST = 2
    FIRST = 3


def pick(table: Table, fight: Battle[C], ids: list[int], how: Targeting) -> int:
    """One of `ids`, or NOBODY if there are none. Between equals, the first in the file."""
    if not ids:
        return NOBODY
    if how is Targeting.FIRST or len(ids) == 1:
        return ids[0]
    if how is Targeting.RANDOM:
        return ids[table.random_below(len(ids))]
    sign = 1 if how is Targeting.STRONGEST else -1
    best = fight.combatants[ids[0]]
    for each in ids:
        if sign * fight.combatants[each].vigor > sign * best.vigor:
            best = fight.combatants[each]
    return best.id
