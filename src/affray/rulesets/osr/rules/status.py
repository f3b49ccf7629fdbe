"""Entering and leaving the fight, and the conditions that come and go within it."""

from affray.engine.table import Table
from affray.rulesets.osr.rules.events import Afflicted, Recovered
from affray.rulesets.osr.rules.sheet import Condition
from affray.rulesets.osr.rules.state import Affliction, Combatant, Fight, Status

ROUNDS_TO_DIE = 3


def set_status(fight: Fight, who: Combatant, status: Status) -> None:
    if who.revivable:
        fight.fallen.remove(who.id)
    who.status = status
    fight.set_standing(who, who.fighting)
    if who.revivable:
        fight.fallen.append(who.id)
    if status is Status.DYING:
        who.dies_after = fight.round + ROUNDS_TO_DIE
    who.record.downed |= who.revivable or status is Status.MAIMED or status is Status.DEAD
    who.record.died = status is Status.DEAD


def has_condition(who: Combatant, condition: Condition) -> bool:
    for affliction in who.afflictions:
        if affliction.condition == condition:
            return True
    return False


def afflict(table: Table, who: Combatant, condition: Condition, rounds: int) -> None:
    """It lasts through that many of the bearer's turns. A second dose starts the count afresh."""
    table.note(Afflicted(who, condition, rounds))
    for place in range(len(who.afflictions)):
        if who.afflictions[place].condition == condition:
            who.afflictions[place] = Affliction(condition, rounds)
            return
    who.afflictions.append(Affliction(condition, rounds))


def count_down_conditions(who: Combatant) -> None:
    for place in range(len(who.afflictions)):
        condition, turns = who.afflictions[place]
        if turns > 0:
            who.afflictions[place] = Affliction(condition, turns - 1)


def shed_conditions(table: Table, who: Combatant, by_damage: bool) -> None:
    """End those that damage ends or, as the bearer's turn ends, those that have run their course."""
    for place in range(len(who.afflictions) - 1, -1, -1):
        condition, turns = who.afflictions[place]
        if condition.ends_on_damage if by_damage else turns == 0:
            who.afflictions.pop(place)
            table.note(Recovered(who, condition))
