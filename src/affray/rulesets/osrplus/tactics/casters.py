"""Keeping a frail caster out of the melee."""

from affray.engine.actions import Action
from affray.engine.ground import away_from, nearest_foe
from affray.rulesets.osrplus.rules.actions import range_of
from affray.rulesets.osrplus.rules.choices import Verb
from affray.rulesets.osrplus.rules.costs import has_a_great_spell
from affray.rulesets.osrplus.rules.instincts import strikes_in_parting
from affray.rulesets.osrplus.rules.parries import attacks_left
from affray.rulesets.osrplus.rules.spaces import stride
from affray.rulesets.osrplus.rules.state import Combatant, Fight


def step_clear_first(fight: Fight, who: Combatant, spell: Action[Verb]) -> Action[Verb]:
    return step_clear(fight, who, spell) if _has_a_guard_beside_it(fight, who) else spell


def step_clear(fight: Fight, who: Combatant, action: Action[Verb]) -> Action[Verb]:
    """Its free step out of the melee, if the action carries as well from there. Otherwise the action."""
    if stride(who) == 0 or fight.scene.frontage > 0:
        return action
    back = away_from(who, fight.combatants[nearest_foe(fight, who)])
    reach = range_of(who, action)
    for space in (who.position + back, who.position - back):
        if _is_safe_to_reach(fight, who, space) and _carries_from(fight, space, reach):
            fight.aimed_at.clear()
            return Action(Verb.MOVE, space)
    return action


def would_screen_a_caster(fight: Fight, who: Combatant) -> bool:
    """By stepping in among its foes, it would keep them from one beside it who is half as tough."""
    if stride(who) == 0 or fight.scene.frontage > 0:
        return False
    for each in fight.allies(who).standing:
        friend = fight.combatants[each]
        frail = friend.position == who.position and 2 * friend.endurance <= who.endurance and friend is not who
        if frail and (has_a_great_spell(friend) or friend.intent.delayed):
            return True
    return False


def _has_a_guard_beside_it(fight: Fight, who: Combatant) -> bool:
    """The blows that it avoids will fall on its friends, so one of those who stay must be twice as tough."""
    for each in fight.allies(who).standing:
        friend = fight.combatants[each]
        if friend.position == who.position and friend.endurance >= 2 * who.endurance and friend is not who:
            return True
    return False


def _is_safe_to_reach(fight: Fight, who: Combatant, space: int) -> bool:
    for each in fight.foes(who).standing:
        foe = fight.combatants[each]
        if foe.position == space or (
            foe.position == who.position and attacks_left(foe) > 0 and strikes_in_parting(foe)
        ):
            return False
        if abs(foe.position - space) == 1 and who.distance_to(foe) > 1:  # it would be the first in that foe's way
            return False
    return fight.nearest_spot(space) == space


def _carries_from(fight: Fight, space: int, reach: int) -> bool:
    for each in fight.aimed_at:
        if abs(space - fight.combatants[each].position) > reach:
            return False
    return True
