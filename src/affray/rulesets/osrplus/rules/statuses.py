"""Statuses: taking hold, running their course, and ending."""

from affray.engine.table import Table
from affray.rulesets.osrplus.rules.events import Afflicted, Recovered
from affray.rulesets.osrplus.rules.sheet import Status
from affray.rulesets.osrplus.rules.state import NOTHING, Affliction, Combatant


def place_of(who: Combatant, status: Status) -> int:
    for place in range(len(who.afflictions)):
        if who.afflictions[place].status == status:
            return place
    return NOTHING


def afflict(table: Table, who: Combatant, status: Status) -> None:
    table.note(Afflicted(who, status))
    bear(who, status, status.rounds)


def bear(who: Combatant, status: Status, turns: int) -> None:
    """A second dose makes it last afresh, but does not put a fire back to its first round."""
    place = place_of(who, status)
    if place == NOTHING:
        who.afflictions.append(Affliction(status, turns, 0))
    else:
        who.afflictions[place] = Affliction(status, turns, who.afflictions[place].age)


def recover(table: Table, who: Combatant, place: int, by_action: bool) -> None:
    table.note(Recovered(who, who.afflictions.pop(place).status, by_action))


def count_down(who: Combatant) -> None:
    """As the bearer's turn begins."""
    for place in range(len(who.afflictions)):
        status, turns, age = who.afflictions[place]
        if turns > 0:
            who.afflictions[place] = Affliction(status, turns - 1, age)


def shed(table: Table, who: Combatant) -> None:
    """As the bearer's turn ends."""
    for place in range(len(who.afflictions) - 1, -1, -1):
        if who.afflictions[place].turns == 0:
            recover(table, who, place, False)


def next_damage(affliction: Affliction) -> int:
    damage = affliction.status.damage
    return damage[min(affliction.age, len(damage) - 1)] if damage else 0


def snare(who: Combatant) -> int:
    """The affliction that its next action must go on ending, or NOTHING."""
    for place in range(len(who.afflictions)):
        if who.afflictions[place].status.takes_action:
            return place
    return NOTHING
