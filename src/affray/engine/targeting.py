"""Picking one creature out of several."""

from affray.engine.fight import NOBODY, Battle, C, Creature
from affray.engine.sheet import Targeting
from affray.engine.table import Table


def is_fair_game(who: Creature, foe: Creature, reach: int) -> bool:
    return foe.side is not who.side and foe.fighting and not foe.doomed and who.distance_to(foe) <= reach


def pick_within(table: Table, fight: Battle[C], who: C, reach: int) -> int:
    """The foe within that distance whom its tactics prefer, or NOBODY."""
    for each in fight.foes(who).standing:
        if is_fair_game(who, fight.combatants[each], reach):
            fight.shortlist.append(each)
    chosen = pick(table, fight, fight.shortlist, who.tactics.target)
    fight.shortlist.clear()
    return chosen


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
