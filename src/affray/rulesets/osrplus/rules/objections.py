"""Why the rules would not allow an action. Tactics keep clear of these by themselves, so none of it is compiled."""

from collections.abc import Iterator

from affray.engine.actions import Action, Objection, objections_to_power
from affray.engine.sheet import Trait
from affray.rulesets.osrplus.rules.abilities import cost, is_at_hand
from affray.rulesets.osrplus.rules.actions import costs_action, range_of
from affray.rulesets.osrplus.rules.choices import Verb, uses_power
from affray.rulesets.osrplus.rules.instincts import can_wield
from affray.rulesets.osrplus.rules.parries import attacks_left
from affray.rulesets.osrplus.rules.spaces import run_length, stride
from affray.rulesets.osrplus.rules.state import Combatant, Fight


def objections(fight: Fight, who: Combatant, action: Action[Verb]) -> Iterator[Objection]:
    verb = action.verb
    if uses_power(verb):
        yield from _to_power(fight, who, action)
    if verb is Verb.ATTACK and not can_wield(who, action.item):
        yield Objection.TOO_COSTLY
    if verb in (Verb.ATTACK, Verb.STABILIZE) and not _is_in_reach(fight, who, action):
        yield Objection.OUT_OF_RANGE
    if verb in (Verb.MOVE, Verb.RUN) and abs(action.item - who.position) > spaces_allowed(fight, who, verb):
        yield Objection.TOO_FAR
    if verb is Verb.DODGE and fight.tied and fight.tie_has_rolled:
        yield Objection.TOO_LATE
    if costs_action(who, action):
        if (attacks_left(who) if verb is Verb.ATTACK else who.turn.actions) <= 0:
            yield Objection.NO_ACTION
        if who.has(Trait.SNARED) and verb is not Verb.RECOVER:
            yield Objection.SNARED


def spaces_allowed(fight: Fight, who: Combatant, verb: Verb) -> int:
    """For a step or a Run."""
    return run_length(fight, who) if verb is Verb.RUN else stride(who)


def _is_in_reach(fight: Fight, who: Combatant, action: Action[Verb]) -> bool:
    return who.distance_to(fight.combatants[action.target]) <= range_of(who, action) + stride(who)


def _to_power(fight: Fight, who: Combatant, action: Action[Verb]) -> Iterator[Objection]:
    power = who.powers[action.item]
    yield from objections_to_power(fight, who, action, step=stride(who))
    if power.at_hand and not is_at_hand(who, power):  # a stance that is not the focus
        yield Objection.NOT_READY
    if cost(who, power.ability) > who.mp:
        yield Objection.TOO_COSTLY
