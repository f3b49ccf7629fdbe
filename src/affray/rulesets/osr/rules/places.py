"""Positions, in feet along a line. The party's rear is to the left and the enemies' to the right."""

from affray.engine.fight import NOBODY, Side
from affray.rulesets.osr.rules.state import Combatant, Fight


def place(fight: Fight, who: Combatant, position: int) -> None:
    fight.spread |= position != who.position
    who.position = position


def backward(who: Combatant, foe: Combatant) -> int:
    """The direction, -1 or 1, that leads away from a foe."""
    if who.position == foe.position:
        return -1 if who.side is Side.PARTY else 1
    return -1 if who.position < foe.position else 1


def nearest_foe(fight: Fight, who: Combatant) -> int:
    nearest, least = NOBODY, 0
    for each in fight.foes(who).standing:
        feet = who.distance_to(fight.combatants[each])
        if nearest == NOBODY or feet < least:
            nearest, least = each, feet
    return nearest


def gap(fight: Fight, who: Combatant) -> int:
    """Feet to the nearest foe."""
    if not fight.spread or not fight.foes(who).standing:
        return 0
    return who.distance_to(fight.combatants[nearest_foe(fight, who)])
