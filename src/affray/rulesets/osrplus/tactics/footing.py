"""Stepping out of harm's way, staying out, and letting foes do the walking."""

from affray.engine.actions import Action
from affray.engine.creature import NOBODY, NOTHING, Side
from affray.engine.ground import gap, nearest_foe, toward
from affray.engine.hazards import is_cut_off, leads_into_harm, way_out
from affray.engine.outlook import PATIENCE
from affray.engine.threats import has_a_use_for_distance
from affray.rulesets.osrplus.rules.actions import range_of
from affray.rulesets.osrplus.rules.choices import Verb, uses_power
from affray.rulesets.osrplus.rules.sheet import Spread
from affray.rulesets.osrplus.rules.spaces import pace, stride
from affray.rulesets.osrplus.rules.state import Combatant, Fight
from affray.rulesets.osrplus.tactics.casters import step_clear
from affray.rulesets.osrplus.tactics.weapons import best_weapon


def step_out_first(fight: Fight, who: Combatant, action: Action[Verb]) -> Action[Verb]:
    """Its free step out of a hazard, if it could do the same from there. Otherwise the action."""
    idle = action.verb is Verb.NEXT or action.verb is Verb.HOLD
    if not (idle or action.verb is Verb.ATTACK or uses_power(action.verb)):
        return action
    space = way_out(fight, who, stride(who), 1, 0)
    aimed = action.target != NOBODY and action.target != who.id
    if space == who.position or (
        aimed and abs(space - fight.combatants[action.target].position) > range_of(who, action)
    ):
        return action
    fight.aimed_at.clear()
    return Action(Verb.MOVE, space)


def shuns_the_way(fight: Fight, who: Combatant, spaces: int) -> bool:
    """Terrain would hurt it if it advanced, and it need not: it can shoot, or its foes will do the crossing."""
    foe = fight.combatants[nearest_foe(fight, who)]
    if best_weapon(who, spaces) != NOTHING:
        return leads_into_harm(who, toward(who, foe, 1))
    return who.fights_for is Side.PARTY and leads_into_harm(who, foe.position) and _will_come_to(fight, who, foe)


def waits_for_them(fight: Fight, who: Combatant) -> bool:
    """A sharp party does not spend its actions on running at foes who must do the running themselves."""
    is_patient = who.tactics.sharp and who.fights_for is Side.PARTY and fight.round <= PATIENCE
    return is_patient and _will_come_to(fight, who, fight.combatants[nearest_foe(fight, who)])


def step_out_of_a_sweep(fight: Fight, who: Combatant, shot: Action[Verb]) -> Action[Verb]:
    """Its free step, if a foe here strikes everyone in the space, and a friend stays to keep that foe here."""
    swept = covered = False
    for other in fight.combatants:
        if other.position == who.position and other.can_act and other is not who:
            covered |= other.is_friend_of(who) and other.weapon.melee
            swept |= not other.is_friend_of(who) and other.weapon.spread is Spread.SWEEPS and other.weapon.range == 0
    return step_clear(fight, who, shot) if swept and covered else shot


def _will_come_to(fight: Fight, who: Combatant, foe: Combatant) -> bool:
    """The foe has nobody at hand, and none of its side can strike from afar."""
    for each in fight.foes(who).standing:
        other = fight.combatants[each]
        if has_a_use_for_distance(other, 0) or best_weapon(other, 1) != NOTHING:
            return False
    return gap(fight, foe) > 0 and pace(foe) > 0 and not foe.helpless and not is_cut_off(foe, who, 0)
