"""Whether the rules allow an action."""

from affray.engine.actions import Action, Objection, objection_to_power
from affray.engine.sheet import Trait
from affray.rulesets.osrplus.rules.abilities import cost, is_at_hand
from affray.rulesets.osrplus.rules.actions import costs_action, range_of
from affray.rulesets.osrplus.rules.choices import Verb, uses_power
from affray.rulesets.osrplus.rules.instincts import can_wield
from affray.rulesets.osrplus.rules.parries import attacks_left
from affray.rulesets.osrplus.rules.spaces import run_length, stride
from affray.rulesets.osrplus.rules.state import Combatant, Fight, Power


def objection(fight: Fight, who: Combatant, action: Action[Verb]) -> Objection:
    found = _apart_from_cost(fight, who, action)
    if found is not Objection.NONE or not costs_action(who, action):
        return found
    if (attacks_left(who) if action.verb is Verb.ATTACK else who.turn.actions) <= 0:
        return Objection.NO_ACTION
    return Objection.SNARED if who.has(Trait.SNARED) and action.verb is not Verb.RECOVER else Objection.NONE


def spaces_allowed(fight: Fight, who: Combatant, verb: Verb) -> int:
    """For a step or a Run."""
    return run_length(fight, who) if verb is Verb.RUN else stride(who)


def _apart_from_cost(fight: Fight, who: Combatant, action: Action[Verb]) -> Objection:
    if uses_power(action.verb):
        return _to_power(fight, who, who.powers[action.item], action)
    match action.verb:
        case Verb.ATTACK if not can_wield(who, action.item):
            return Objection.TOO_COSTLY
        case Verb.ATTACK | Verb.STABILIZE:
            if who.distance_to(fight.combatants[action.target]) > range_of(who, action) + stride(who):
                return Objection.OUT_OF_RANGE
        case Verb.MOVE | Verb.RUN if abs(action.item - who.position) > spaces_allowed(fight, who, action.verb):
            return Objection.TOO_FAR
        case Verb.DODGE if fight.tied and fight.tie_has_rolled:
            return Objection.TOO_LATE
    return Objection.NONE


def _to_power(fight: Fight, who: Combatant, power: Power, action: Action[Verb]) -> Objection:
    found = objection_to_power(fight, who, power, action, stride(who))
    if found is not Objection.NONE:
        return found
    if not is_at_hand(who, power):  # a stance that is not the focus
        return Objection.NOT_READY
    return Objection.TOO_COSTLY if cost(who, power.ability) > who.mp else Objection.NONE
