"""A creature's turn, one deed at a time, and the step that plays a fight forward."""

from affray.engine.fight import NOBODY
from affray.engine.table import Table
from affray.rulesets.osrplus.rules import instincts
from affray.rulesets.osrplus.rules.attacks import exchange_blows, swing_at
from affray.rulesets.osrplus.rules.choices import Holding, Offer
from affray.rulesets.osrplus.rules.holding import can_hold, declare, go_ahead, hold
from affray.rulesets.osrplus.rules.parries import attacks_left
from affray.rulesets.osrplus.rules.rounds import begin_round, end_turn, settle
from affray.rulesets.osrplus.rules.sheet import Verb
from affray.rulesets.osrplus.rules.spaces import move, nearest_foe, stride, toward
from affray.rulesets.osrplus.rules.state import NOTHING, Combatant, Fight, State, Swing
from affray.rulesets.osrplus.rules.statuses import next_damage, snare
from affray.rulesets.osrplus.tactics.powers import use_best_power
from affray.rulesets.osrplus.tactics.weapons import fight_on, gap, pick_foe


def step(table: Table, fight: Fight) -> None:
    """Play on to the next resting point."""
    if fight.swings:
        _answer(table, fight, fight.swings[0])
        fight.swings.pop(0)
    elif fight.actor != NOBODY:
        act(table, fight, fight.combatants[fight.actor])
    elif fight.declared:
        go_ahead(table, fight, True)
        pass_turn_if_spent(table, fight, fight.combatants[fight.actor])
    else:
        begin_round(table, fight)
    settle(table, fight)


def pass_turn_if_spent(table: Table, fight: Fight, who: Combatant) -> None:
    if fight.actor == who.id and attacks_left(who) == 0 and not table.offer(who, Offer.MORE, False):
        end_turn(table, fight)


def _answer(table: Table, fight: Fight, swing: Swing) -> None:
    """One of the horde's attacks. If its target has fallen meanwhile, it is declared again."""
    attacker = fight.combatants[swing.attacker]
    if not attacker.fighting:
        return
    if not fight.combatants[swing.defender].fighting:
        attacker.target = pick_foe(table, fight, attacker, attacker.weapons[swing.weapon].range)
        if attacker.target == NOBODY:
            return
        swing = swing_at(table, attacker, swing.weapon, fight.combatants[attacker.target])
    exchange_blows(table, fight, swing)


def act(table: Table, fight: Fight, who: Combatant) -> None:
    """Do one thing, and end the turn if nothing more is worth doing."""
    if fight.foes(who).standing and _do_something(table, fight, who):
        pass_turn_if_spent(table, fight, who)
    else:
        end_turn(table, fight)


def _do_something(table: Table, fight: Fight, who: Combatant) -> bool:
    has_action = who.turn.actions > 0
    trouble = _worst_trouble(who) if who.afflictions else NOTHING
    if has_action and trouble != NOTHING:
        declare(table, fight, who, Verb.RECOVER, trouble)
        return True
    if has_action and _should_hold(fight, who):
        hold(table, fight, who)
        return True
    if who.powers and who.tactics.abilities and use_best_power(table, fight, who):
        return True
    if has_action and (_tend_the_dying(table, fight, who) or _take_care(table, fight, who)):
        return True
    return attacks_left(who) > 0 and snare(who) == NOTHING and fight_on(table, fight, who)


def _worst_trouble(who: Combatant) -> int:
    """A snare must be escaped. A fire or a bleed is seen to once it would cost more than a blow, or a wound."""
    if snare(who) != NOTHING:
        return snare(who)
    for place in range(len(who.afflictions)):
        affliction = who.afflictions[place]
        damage = next_damage(affliction)
        if affliction.status.ended_by_action and (damage >= 3 or (damage > 0 and who.takes_wounds and who.hp == 0)):
            return place
    return NOTHING


def _should_hold(fight: Fight, who: Combatant) -> bool:
    """To keep Counterspell open, or to let a foe who is out of reach come to it and be struck first."""
    if who.tactics.hold is Holding.NEVER:
        return False
    if who.tactics.hold is Holding.ALWAYS or instincts.awaits_a_spell(fight, who):
        return can_hold(fight, who)
    if not fight.spread or gap(fight, who) <= instincts.reach(who):
        return False
    foe = fight.combatants[nearest_foe(fight, who)]
    return foe.turn.count < who.turn.count and not foe.turn.acted and can_hold(fight, who)


def _tend_the_dying(table: Table, fight: Fight, who: Combatant) -> bool:
    """Those with a fate point to spend can look after themselves."""
    if not who.tactics.tend:
        return False
    for each in fight.fallen:
        patient = fight.combatants[each]
        helpless = patient.state is State.DYING and not (patient.fate > 0 and patient.tactics.fate)
        if helpless and patient.side is who.side and who.distance_to(patient) <= stride(who):
            if who.distance_to(patient) > 0:
                move(table, fight, who, toward(who, patient, 1), False)
            who.intent.targets.append(each)
            declare(table, fight, who, Verb.STABILIZE, 0)
            return True
    return False


def _take_care(table: Table, fight: Fight, who: Combatant) -> bool:
    """Dodge when hurt, and put on gear while no foe is at hand."""
    if not fight.tied and instincts.dodges(fight, who):
        declare(table, fight, who, Verb.DODGE, 0)
    elif not who.armor_worn and gap(fight, who) > 0:
        declare(table, fight, who, Verb.DON_ARMOR, 0)
    elif who.has_shield and not who.shield_worn and gap(fight, who) > 0:
        declare(table, fight, who, Verb.DON_SHIELD, 0)
    else:
        return False
    return True
