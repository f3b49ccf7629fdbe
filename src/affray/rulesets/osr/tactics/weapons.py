"""Which weapon to use, and whether to close or shoot."""

from affray.engine.actions import Action
from affray.engine.creature import NOBODY, Side
from affray.engine.frontage import room_to_advance
from affray.engine.ground import away_from, gap, nearest_foe, toward
from affray.engine.hazards import is_cut_off, leads_into_harm
from affray.engine.table import Table
from affray.engine.terrain import room_to_walk
from affray.engine.threats import has_a_guard, has_a_use_for_distance
from affray.rulesets.osr.rules.attacks import empty_weapon, lead_weapon
from affray.rulesets.osr.rules.choices import Approach, Verb
from affray.rulesets.osr.rules.costs import feet_available, feet_by_dashing, feet_to_close
from affray.rulesets.osr.rules.hands import can_wield
from affray.rulesets.osr.rules.routines import is_called_for, is_in_season, next_weapon
from affray.rulesets.osr.rules.scores import damage_bonus, speed
from affray.rulesets.osr.rules.sheet import MELEE_RANGE, Delivery, TurnKind, Weapon
from affray.rulesets.osr.rules.state import BARE_HANDS, Combatant, Fight, Impulse
from affray.rulesets.osr.tactics.prey import can_hurt, can_hurt_any, has_a_spare, nearest_prey
from affray.rulesets.osr.tactics.targets import pick_foe, taunter

END_TURN = Action(Verb.NEXT)
"""What tactics give when they find nothing of a kind worth doing."""

PLENTY = 10**10
"""No more damage than this is counted for one pass through a routine, so that its worth fits in 64 bits."""


def weapon_worth(who: Combatant, weapon: Weapon) -> int:
    """Eight times the damage to expect: about half of all blows land, and a little more of a shot."""
    twice_mean = weapon.dice.twice_mean + 2 * (damage_bonus(who, weapon, who) - weapon.dice.bonus)
    return max(1, twice_mean) * (5 if weapon.delivery is Delivery.GUN else 4) // 2


def worth(who: Combatant, routine: int) -> int:
    total = 0
    for slot in who.routines[routine].weapons:
        total += weapon_worth(who, who.weapons[slot]) if is_in_season(who, slot) else 0
    return min(total, PLENTY) * who.routines[routine].times


def carry(weapon: Weapon) -> int:
    return max(weapon.range, weapon.throw_range)


def best_melee(who: Combatant) -> int:
    return best_routine(who, 0, Delivery.MELEE)


def best_routine(who: Combatant, feet: int, up_to: Delivery) -> int:
    """The most damaging way to attack at that distance, or NOBODY. Fists are for those with nothing else.

    `up_to` is MELEE for melee weapons alone, and GUN for any.
    """
    best = NOBODY
    for routine in range(1, len(who.routines)):
        slot = next_weapon(who, routine)
        weapon = who.weapons[slot]
        if not can_wield(who, slot) or carry(weapon) < feet:
            continue
        if weapon.delivery > up_to:
            continue
        if weapon.range < feet and not has_a_spare(who):
            continue
        if is_called_for(who, slot):
            return routine
        if best == NOBODY or worth(who, routine) > worth(who, best):
            best = routine
    return best


def routine_for(who: Combatant, feet: int) -> int:
    """What to attack with from here: the routine under way if it can go on, or else the best."""
    if feet <= MELEE_RANGE and _has_one_blade_ready(who):
        return 1
    return _search_routines(who, feet)


def _has_one_blade_ready(who: Combatant) -> bool:
    """As most monsters have, which then need no search."""
    return len(who.weapons) == 2 and who.weapons[1].delivery is Delivery.MELEE and can_wield(who, 1)


def _search_routines(who: Combatant, feet: int) -> int:
    if who.turn.blows > 0 and who.turn.routine != BARE_HANDS:
        slot = next_weapon(who, who.turn.routine)
        if can_wield(who, slot) and feet <= who.weapons[slot].range:
            return who.turn.routine
    routine = best_routine(who, feet, Delivery.MELEE if who.turn.blows > 0 else Delivery.GUN)
    return BARE_HANDS if routine == NOBODY and feet <= MELEE_RANGE and is_in_season(who, BARE_HANDS) else routine


def quarry(fight: Fight, who: Combatant) -> Combatant:
    taunting = taunter(fight, who)
    if taunting != NOBODY:
        return fight.combatants[taunting]
    return fight.combatants[nearest_prey(fight, who) if fight.eventful else nearest_foe(fight, who)]


def feet_to_quarry(fight: Fight, who: Combatant) -> int:
    if not fight.spread:
        return 0
    plain = not fight.eventful and taunter(fight, who) == NOBODY
    return gap(fight, who) if plain else who.distance_to(quarry(fight, who))


def close_in(who: Combatant, other: Combatant, feet: int) -> Action[Verb]:
    """Moving to within that many feet of somebody, or as near as one move goes."""
    stride = min(who.distance_to(other) - feet, feet_to_close(who, other))
    return Action(Verb.MOVE, toward(who, other, stride)) if stride > 0 else END_TURN


def fight_on(table: Table, fight: Fight, who: Combatant, advances: bool) -> Action[Verb]:
    """An attack, or what an attack needs first."""
    feet = feet_to_quarry(fight, who)
    routine = routine_for(who, feet)
    advance = _advance(fight, who, routine, feet) if feet > MELEE_RANGE and advances else END_TURN
    if advance.verb is not Verb.NEXT:
        return advance
    if routine <= BARE_HANDS and _should_reload(who):
        return Action(Verb.RELOAD, empty_weapon(who))
    if routine == NOBODY:
        return END_TURN
    weapon = lead_weapon(who, routine)
    thrown = feet > weapon.range
    foe = pick_foe(table, fight, who, weapon.throw_range if thrown else weapon.range, is_a_blow(weapon, thrown))
    return END_TURN if foe == NOBODY else Action(Verb.THROW if thrown else Verb.ATTACK, routine, foe)


def is_a_blow(weapon: Weapon, thrown: bool) -> bool:
    return weapon.delivery is Delivery.MELEE and not thrown


def _should_reload(who: Combatant) -> bool:
    return who.turn.blows == 0 and not who.disarmed and empty_weapon(who) != NOBODY


def _advance(fight: Fight, who: Combatant, shot: int, feet: int) -> Action[Verb]:
    """Closing with the foe, if that is better than what can be done from here."""
    if holds_ground(fight, who):
        return END_TURN
    approach, blade = who.tactics.approach, best_melee(who)
    if blade == NOBODY or approach is Approach.SHOOT:
        if shot != NOBODY or _should_reload(who):
            return END_TURN
        blade = best_routine(who, 0, Delivery.GUN)
    wanted = MELEE_RANGE if blade == NOBODY else lead_weapon(who, blade).range
    if feet <= wanted:
        return END_TURN
    arrives = feet - wanted <= feet_available(who)
    if shot != NOBODY and approach is Approach.SMART and _had_better_shoot(fight, who, shot, blade, feet - wanted):
        return END_TURN
    if who.tactics.sharp and fight.eventful and not can_hurt_any(fight, who):
        return END_TURN
    if who.tactics.sharp and not arrives and _will_come_to(fight, who, quarry(fight, who)):
        return END_TURN
    advance = advance_on(fight, who, quarry(fight, who), wanted)
    if who.stretches > 0 and approach is Approach.SMART and advance.verb is not Verb.NEXT:
        return END_TURN if _shuns_the_way(fight, who, advance.item, shot != NOBODY) else advance
    return advance


def _had_better_shoot(fight: Fight, who: Combatant, shot: int, blade: int, feet: int) -> bool:
    """Rather than go so many feet. But a hero who belongs in front is not kept back by a feeble missile."""
    if can_close_and_strike(who, feet):
        return lead_weapon(who, shot).delivery is not Delivery.MELEE and worth(who, shot) > worth(who, blade)
    return not who.hero or 10 * worth(who, shot) >= 7 * worth(who, blade) or has_a_guard(fight, who)


def _shuns_the_way(fight: Fight, who: Combatant, goal: int, shoots: bool) -> bool:
    """Terrain would hurt it, and it need not go: it can shoot, or its foes will do the crossing."""
    foe = quarry(fight, who)
    can_wait = who.fights_for is Side.PARTY and not foe.tactics.sharp and _will_come_to(fight, who, foe)
    return (shoots or can_wait) and leads_into_harm(who, goal)


def can_close_and_strike(who: Combatant, feet: int) -> bool:
    return feet <= feet_available(who) and (who.turn.kind is TurnKind.STANDARD or who.turn.actions > 1)


def advance_on(fight: Fight, who: Combatant, foe: Combatant, wanted: int) -> Action[Verb]:
    """Moving to within that many feet, at a Dash if one move will not do, but not past those who march ahead."""
    if fight.scene.frontage > 0:
        wanted = max(wanted, who.distance_to(foe) - room_to_advance(fight, who, foe))
    feet = min(who.distance_to(foe) - wanted, room_to_walk(who, -away_from(who, foe)))
    if feet > feet_available(who) and not who.dashing and who.turn.blows == 0 and feet_by_dashing(who) > 0:
        return Action(Verb.DASH, toward(who, foe, min(feet, feet_by_dashing(who))))
    return close_in(who, foe, wanted)


def holds_ground(fight: Fight, who: Combatant) -> bool:
    waits = who.tactics.approach is Approach.STAND and _comes_on(quarry(fight, who))
    return waits or who.impulse is Impulse.BALKING or speed(who) == 0


def _comes_on(foe: Combatant) -> bool:
    """Whether it is worth waiting for."""
    eager = foe.tactics.approach is Approach.SMART or foe.tactics.approach is Approach.CLOSE
    return eager and speed(foe) > 0 and foe.impulse is Impulse.NONE


def _will_come_to(fight: Fight, who: Combatant, foe: Combatant) -> bool:
    """The foe has nobody at hand, and none of its side can shoot. If both are sharp, it is the party that waits."""
    if is_engaged(fight, foe) or is_cut_off(foe, who, MELEE_RANGE):
        return False
    for each in fight.foes(who).standing:
        if _could_strike_from_afar(fight.combatants[each]):
            return False
    waits_too = foe.tactics.sharp and (who.fights_for is not Side.PARTY or not can_hurt(foe, who))
    return _comes_on(foe) and foe.can_act and not waits_too


def _could_strike_from_afar(foe: Combatant) -> bool:
    for weapon in foe.weapons:
        if weapon.delivery is not Delivery.MELEE:
            return True
    return has_a_use_for_distance(foe, MELEE_RANGE)


def is_engaged(fight: Fight, who: Combatant) -> bool:
    return gap(fight, who) <= MELEE_RANGE
