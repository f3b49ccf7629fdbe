"""Leaving the fight: by dropping, at death's door, or by temperament."""

from affray.engine.fight import Side
from affray.engine.table import Table
from affray.rulesets.osrplus.rules.checks import action_check, tempt_fate
from affray.rulesets.osrplus.rules.choices import Death, Roll
from affray.rulesets.osrplus.rules.events import Deed, Did, Tended
from affray.rulesets.osrplus.rules.sheet import Temperament
from affray.rulesets.osrplus.rules.state import Combatant, Fight, State
from affray.rulesets.osrplus.rules.statuses import afflict

STABILIZE = 7


def is_fallen(who: Combatant) -> bool:
    return who.state is State.DYING or who.state is State.STABLE


def set_state(fight: Fight, who: Combatant, state: State) -> None:
    if is_fallen(who):
        fight.fallen.remove(who.id)
    who.state = state
    fight.set_standing(who, who.fighting)
    if is_fallen(who):
        fight.fallen.append(who.id)
    if state is State.DYING:
        who.dies_after = fight.round + 1
    who.record.downed |= is_fallen(who) or state is State.DEAD
    who.record.died = state is State.DEAD


def reckon(table: Table, fight: Fight, who: Combatant) -> None:
    """Let what has been done to a creature tell: its wounds, its new statuses, and perhaps its fall."""
    newly_wounded = who.wounds > who.penalty
    who.penalty = who.wounds
    if who.doomed and not who.takes_wounds and (who.fighting or who.state is State.YIELDED):
        set_state(fight, who, State.DEAD)
        table.note(Did(who, Deed.DROPS))
    elif who.doomed and (who.fighting or (newly_wounded and who.state < State.DYING)):
        set_state(fight, who, State.DYING)
        table.note(Did(who, Deed.REACHES_DEATHS_DOOR))
    if who.fighting:
        for status in who.incoming:
            afflict(table, who, status)
        if who.temperament is not Temperament.MINDLESS:
            weigh_odds(table, fight, who)
    who.incoming.clear()


def weigh_odds(table: Table, fight: Fight, who: Combatant) -> None:
    """There is no morale roll: each temperament has a point past which it will not fight."""
    match who.temperament:
        case Temperament.FEARLESS:
            quits = 4 * who.hp <= who.max_hp
        case Temperament.RATIONAL:
            quits = 2 * who.hp < who.max_hp or len(fight.foes(who).standing) > len(fight.allies(who).standing)
        case Temperament.COWARDLY:
            quits = 4 * who.hp <= 3 * who.max_hp
        case _:
            quits = False
    if quits:
        yields = who.temperament is Temperament.RATIONAL
        set_state(fight, who, State.YIELDED if yields else State.FLED)
        fight.routed |= who.side is Side.ENEMIES
        table.note(Did(who, Deed.YIELDS if yields else Deed.FLEES))


def stabilize(table: Table, fight: Fight, who: Combatant, patient: Combatant) -> None:
    target = STABILIZE + patient.wounds
    check = action_check(table, who, Roll.STABILIZE, who.medicine)
    if check.total < target:
        check = tempt_fate(table, who, check, target, patient.fate == 0)
    table.note(Tended(who, patient, check, target))
    if check.total >= target and not check.fumbled:
        set_state(fight, patient, State.STABLE)


def defy_death(table: Table, fight: Fight, who: Combatant) -> None:
    who.fate -= 1
    set_state(fight, who, State.STABLE)
    table.note(Did(who, Deed.DEFIES_DEATH))


def let_die(table: Table, fight: Fight, round: int) -> None:
    """Those on death's door who could last only to the end of that round die, unless they defy it."""
    for who in fight.combatants:
        if who.state is not State.DYING or who.dies_after > round:
            continue
        if who.fate > 0 and table.choose(who, Death.DEFY if who.tactics.fate else Death.ACCEPT) is Death.DEFY:
            defy_death(table, fight, who)
        else:
            set_state(fight, who, State.DEAD)
            table.note(Did(who, Deed.DIES))
