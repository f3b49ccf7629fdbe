"""Whether the rules allow an action."""

from affray.engine.actions import Action, Objection, objection_to_power
from affray.rulesets.osr.rules.attacks import lead_weapon, next_weapon
from affray.rulesets.osr.rules.choices import Verb
from affray.rulesets.osr.rules.costs import can_pay, feet_available, feet_by_dashing, feet_by_disengaging, feet_to_close
from affray.rulesets.osr.rules.hands import can_wield
from affray.rulesets.osr.rules.sheet import MELEE_RANGE, Cost
from affray.rulesets.osr.rules.state import Combatant, Fight


def objection(fight: Fight, who: Combatant, action: Action[Verb]) -> Objection:
    found = _apart_from_cost(fight, who, action)
    return _to_cost(who, _cost(who, action)) if found is Objection.NONE else found


def feet_allowed(who: Combatant, verb: Verb) -> int:
    """For a Move, a Dash or a Disengage."""
    if verb is Verb.DASH:
        return feet_by_dashing(who)
    return feet_by_disengaging(who) if verb is Verb.DISENGAGE else feet_available(who)


def _apart_from_cost(fight: Fight, who: Combatant, action: Action[Verb]) -> Objection:
    match action.verb:
        case Verb.ATTACK | Verb.THROW:
            return _to_attack(who, action, fight.combatants[action.target])
        case Verb.MOVE | Verb.DASH | Verb.DISENGAGE if abs(action.item - who.position) > feet_allowed(who, action.verb):
            return Objection.TOO_FAR
        case Verb.USE:
            return objection_to_power(fight, who, who.powers[action.item], action, 0)
        case Verb.TEND if who.distance_to(fight.combatants[action.target]) > MELEE_RANGE:
            return Objection.OUT_OF_RANGE
    return Objection.NONE


def _to_attack(who: Combatant, action: Action[Verb], target: Combatant) -> Objection:
    weapon = lead_weapon(who, action.item)
    reach = weapon.throw_range if action.verb is Verb.THROW else weapon.range + feet_to_close(who, target)
    if who.distance_to(target) > reach:
        return Objection.OUT_OF_RANGE
    return Objection.NONE if can_wield(who, next_weapon(who, action.item)) else Objection.NOT_READY


def _cost(who: Combatant, action: Action[Verb]) -> Cost:
    match action.verb:
        case Verb.ATTACK | Verb.THROW if who.turn.blows > 0:
            return Cost.FREE
        case Verb.USE:
            return who.powers[action.item].ability.cost
        case Verb.STAND | Verb.PICKUP:
            return Cost.MOVE
        case Verb.MOVE | Verb.FLEE | Verb.NEXT:  # a move is measured in feet
            return Cost.FREE
    return Cost.ACTION


def _to_cost(who: Combatant, cost: Cost) -> Objection:
    if can_pay(who, cost):
        return Objection.NONE
    match cost:
        case Cost.BONUS:
            return Objection.NO_BONUS_ACTION
        case Cost.MOVE:
            return Objection.NO_MOVE
        case Cost.REACTION:
            return Objection.NO_REACTION
    return Objection.NO_ACTION
