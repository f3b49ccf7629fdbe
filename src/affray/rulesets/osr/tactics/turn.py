"""A creature's turn, one deed at a time, and the step that plays a fight forward."""

from affray.engine.fight import NOBODY
from affray.engine.table import Table
from affray.rulesets.osr.rules.actions import defend, disengage, pick_up, stand_up, tend
from affray.rulesets.osr.rules.choices import PointsUse, WhenHurt
from affray.rulesets.osr.rules.costs import can_pay, feet_available
from affray.rulesets.osr.rules.events import Deed, Did
from affray.rulesets.osr.rules.melee import meet, swing_at
from affray.rulesets.osr.rules.morale import is_distracted
from affray.rulesets.osr.rules.movement import flee, move
from affray.rulesets.osr.rules.places import backward, nearest_foe
from affray.rulesets.osr.rules.scores import speed
from affray.rulesets.osr.rules.sheet import MELEE_RANGE, Cost, TurnKind
from affray.rulesets.osr.rules.state import Combatant, Fight, Status, Swing
from affray.rulesets.osr.rules.turns import begin_round, end_turn, settle
from affray.rulesets.osr.tactics.powers import is_hurt, use_best_ability
from affray.rulesets.osr.tactics.targets import pick_foe
from affray.rulesets.osr.tactics.weapons import close_in, fight_on, is_engaged


def step(table: Table, fight: Fight) -> None:
    """Play on to the next resting point."""
    if fight.swings:
        _answer(table, fight, fight.swings[0])
        fight.swings.pop(0)
    elif fight.actor == NOBODY:
        begin_round(table, fight)
    else:
        act(table, fight, fight.combatants[fight.actor])
    settle(table, fight)


def _answer(table: Table, fight: Fight, swing: Swing) -> None:
    """One of the horde's attacks. If its target has fallen meanwhile, it is declared again."""
    attacker = fight.combatants[swing.attacker]
    if not attacker.fighting or attacker.helpless:
        return
    if not fight.combatants[swing.defender].afoot:
        attacker.target = pick_foe(table, fight, attacker, attacker.weapons[swing.weapon].range)
        if attacker.target == NOBODY:
            return
        swing = swing_at(table, attacker, fight.combatants[attacker.target])
    meet(table, fight, swing)


def act(table: Table, fight: Fight, who: Combatant) -> None:
    """Do one thing, and end the turn if nothing more is worth doing."""
    busy = False
    if who.status is Status.FLEEING and speed(who) > 0:
        flee(table, fight, who)
    elif who.status is Status.FLEEING or is_distracted(who):
        table.note(Did(who, Deed.IDLES))
    else:
        _recover(table, who)
        busy = _do_something(table, fight, who)
    if not busy or (who.turn.blows == 0 and who.turn.actions <= _points_to_keep(who)):
        end_turn(table, fight)


def _points_to_keep(who: Combatant) -> int:
    """A point is worth more as a parry than as an attack when there is a shield, or no FS to lose."""
    if who.turn.kind is not TurnKind.ACTION_POINTS or who.tactics.action_points is PointsUse.SPEND:
        return 0
    return 1 if who.tactics.action_points is PointsUse.SAVE or who.shield or who.fs == 0 else 0


def _recover(table: Table, who: Combatant) -> None:
    """Rearm, or else get up, if an attack can still follow."""
    if not (who.disarmed or who.prone) or not can_pay(who, Cost.MOVE):
        return
    if who.turn.kind is not TurnKind.STANDARD and who.turn.actions <= 1:
        return
    if who.disarmed:
        pick_up(table, who, who.dropped)
    else:
        stand_up(table, who)


def _do_something(table: Table, fight: Fight, who: Combatant) -> bool:
    if who.turn.blows == 0:
        if who.powers and use_best_ability(table, fight, who):
            return True
        if not can_pay(who, Cost.ACTION):
            return False
        if who.tactics.tend and fight.fallen and _tend_the_dying(table, fight, who):
            return True
        if who.tactics.when_hurt is not WhenHurt.FIGHT and _take_care(table, fight, who):
            return True
    return fight_on(table, fight, who)


def _tend_the_dying(table: Table, fight: Fight, who: Combatant) -> bool:
    """Leave it to the last round, in the hope of winning or of healing first."""
    for each in fight.fallen:
        patient = fight.combatants[each]
        if patient.status is Status.DYING and patient.side is who.side and patient.dies_after <= fight.round:
            if who.distance_to(patient) > MELEE_RANGE:
                return close_in(table, fight, who, patient, MELEE_RANGE)
            tend(table, fight, who, patient)
            return True
    return False


def _take_care(table: Table, fight: Fight, who: Combatant) -> bool:
    """Defend or fall back when hurt and in melee, so long as a friend is fit to carry the fight."""
    if who.defending or not is_hurt(who) or not is_engaged(fight, who) or not _has_a_fit_ally(fight, who):
        return False
    if who.tactics.when_hurt is WhenHurt.RETREAT and not who.turn.disengaged and feet_available(who) > 0:
        disengage(table, who)
        away = backward(who, fight.combatants[nearest_foe(fight, who)])
        move(table, fight, who, who.position + away * min(speed(who), feet_available(who)))
    else:
        defend(table, who)
    return True


def _has_a_fit_ally(fight: Fight, who: Combatant) -> bool:
    for each in fight.allies(who).standing:
        if not is_hurt(fight.combatants[each]):
            return True
    return False
