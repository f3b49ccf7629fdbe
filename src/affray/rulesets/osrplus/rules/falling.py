"""Leaving the fight: by dropping, at death's door (DYING, until stable and UNCONSCIOUS), or by temperament."""

from affray.engine.conditions import afflict
from affray.engine.effects import outlasts_a_fall
from affray.engine.fight import Side, Status
from affray.engine.hints import seldom
from affray.engine.status import set_status
from affray.engine.table import Table
from affray.rulesets.osrplus.rules.checks import action_check, tempt_fate
from affray.rulesets.osrplus.rules.choices import Death, Roll
from affray.rulesets.osrplus.rules.events import Deed, Did, Tended
from affray.rulesets.osrplus.rules.sheet import Temperament
from affray.rulesets.osrplus.rules.state import Combatant, Fight

STABILIZE = 7


def reckon(table: Table, fight: Fight, who: Combatant) -> None:
    """Let what has been done to a creature tell: its wounds, its new statuses, and perhaps its fall."""
    newly_wounded = who.wounds > who.penalty
    who.penalty = who.wounds
    if who.slain and who.status < Status.DEAD:
        set_status(fight, who, Status.DEAD)
        table.note(Did(who, Deed.IS_KILLED))
    elif who.doomed and not who.takes_wounds and (who.fighting or who.status is Status.YIELDED):
        set_status(fight, who, Status.DEAD)
        table.note(Did(who, Deed.DROPS))
    elif who.doomed and (who.fighting or (newly_wounded and who.status < Status.DYING)):
        set_status(fight, who, Status.DYING)
        table.note(Did(who, Deed.REACHES_DEATHS_DOOR))
    for affliction in who.incoming:
        if who.fighting or (who.status < Status.DEAD and outlasts_a_fall(affliction.condition.traits)):
            afflict(table, fight, who, affliction)
    if who.fighting and who.temperament is not Temperament.MINDLESS:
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
        quit_the_fight(table, fight, who, Status.YIELDED if who.temperament is Temperament.RATIONAL else Status.FLED)


def quit_the_fight(table: Table, fight: Fight, who: Combatant, status: Status) -> None:
    set_status(fight, who, status)
    fight.routed |= who.side is Side.ENEMIES
    table.note(Did(who, Deed.YIELDS if status is Status.YIELDED else Deed.FLEES))


@seldom
def stabilize(table: Table, fight: Fight, who: Combatant, patient: Combatant) -> None:
    target = STABILIZE + patient.wounds
    check = action_check(table, who, Roll.STABILIZE, who.medicine)
    if check.total < target:
        check = tempt_fate(table, who, check, target, patient.fate == 0)
    table.note(Tended(who, patient, check, target))
    if check.total >= target and not check.fumbled:
        set_status(fight, patient, Status.UNCONSCIOUS)


def defy_death(table: Table, fight: Fight, who: Combatant) -> None:
    who.fate -= 1
    set_status(fight, who, Status.UNCONSCIOUS)
    table.note(Did(who, Deed.DEFIES_DEATH))


@seldom
def let_die(table: Table, fight: Fight, round: int) -> None:
    """Those on death's door who could last only to the end of that round die, unless they defy it."""
    for who in fight.combatants:
        if who.status is not Status.DYING or who.dies_after > round:
            continue
        if who.fate > 0 and table.choose(who, Death.DEFY if who.tactics.fate else Death.ACCEPT) is Death.DEFY:
            defy_death(table, fight, who)
        else:
            set_status(fight, who, Status.DEAD)
            table.note(Did(who, Deed.DIES))
