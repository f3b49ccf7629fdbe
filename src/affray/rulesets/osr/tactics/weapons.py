"""Which weapon to use, and whether to close or shoot."""

from affray.engine.fight import NOBODY
from affray.engine.table import Table
from affray.rulesets.osr.rules.actions import dash
from affray.rulesets.osr.rules.attacks import attack, empty_weapon, next_weapon, reload
from affray.rulesets.osr.rules.choices import Approach
from affray.rulesets.osr.rules.costs import can_pay, feet_available
from affray.rulesets.osr.rules.hands import can_wield
from affray.rulesets.osr.rules.movement import move
from affray.rulesets.osr.rules.places import backward, gap, nearest_foe
from affray.rulesets.osr.rules.scores import damage_bonus, speed
from affray.rulesets.osr.rules.sheet import MELEE_RANGE, Cost, Delivery, TurnKind, Weapon
from affray.rulesets.osr.rules.state import BARE_HANDS, Combatant, Fight, Impulse
from affray.rulesets.osr.tactics.targets import pick_foe, taunter

PLENTY = 10**10
"""No more damage than this is counted for one pass through a routine, so that its worth fits in 64 bits."""


def worth(who: Combatant, routine: int) -> int:
    """Eight times the damage to expect: about half of all blows land, and three quarters of a shot."""
    total = 0
    for slot in who.routines[routine].weapons:
        weapon = who.weapons[slot]
        twice_mean = weapon.dice.twice_mean + 2 * (damage_bonus(who, weapon) - weapon.dice.bonus)
        total += max(1, twice_mean) * (3 if weapon.delivery is Delivery.GUN else 2)
    return min(total, PLENTY) * who.routines[routine].times


def carry(weapon: Weapon) -> int:
    return max(weapon.range, weapon.throw_range)


def lead_weapon(who: Combatant, routine: int) -> Weapon:
    return who.weapons[next_weapon(who, routine)]


def best_routine(who: Combatant, feet: int, melee_only: bool) -> int:
    """The most damaging way to attack at that distance, or NOBODY. Fists are for those with nothing else."""
    best = NOBODY
    for routine in range(1, len(who.routines)):
        slot = next_weapon(who, routine)
        weapon = who.weapons[slot]
        if not can_wield(who, slot) or carry(weapon) < feet:
            continue
        if melee_only and weapon.delivery is not Delivery.MELEE:
            continue
        if weapon.range < feet and len(who.weapons) - len(who.unready) <= 2:
            continue  # never throw away the last weapon
        if best == NOBODY or worth(who, routine) > worth(who, best):
            best = routine
    return best


def routine_for(who: Combatant, feet: int) -> int:
    """What to attack with from here: the routine under way if it can go on, or else the best."""
    if who.turn.blows > 0 and who.turn.routine != BARE_HANDS:
        slot = next_weapon(who, who.turn.routine)
        if can_wield(who, slot) and feet <= who.weapons[slot].range:
            return who.turn.routine
    routine = best_routine(who, feet, who.turn.blows > 0)
    return BARE_HANDS if routine == NOBODY and feet <= MELEE_RANGE else routine


def quarry(fight: Fight, who: Combatant) -> Combatant:
    taunting = taunter(fight, who)
    return fight.combatants[nearest_foe(fight, who) if taunting == NOBODY else taunting]


def feet_to_quarry(fight: Fight, who: Combatant) -> int:
    return who.distance_to(quarry(fight, who)) if fight.spread else 0


def close_in(table: Table, fight: Fight, who: Combatant, other: Combatant, feet: int) -> bool:
    """Move to within that many feet of somebody, or as near as one move goes. Says whether it moved."""
    stride = min(who.distance_to(other) - feet, feet_available(who))
    if stride <= 0 or (who.impulse is Impulse.BALKING and other.side is not who.side):
        return False
    move(table, fight, who, who.position - stride * backward(who, other))
    return True


def fight_on(table: Table, fight: Fight, who: Combatant) -> bool:
    """Attack, or do what an attack needs first. Says whether it found anything to do."""
    feet = feet_to_quarry(fight, who)
    routine = routine_for(who, feet)
    if feet > MELEE_RANGE and _advance(table, fight, who, routine, feet):
        return True

    if routine <= BARE_HANDS and _should_reload(who):
        reload(table, who, empty_weapon(who))
        return True
    if routine == NOBODY:
        return False
    weapon = lead_weapon(who, routine)
    foe = pick_foe(table, fight, who, weapon.range if feet <= weapon.range else weapon.throw_range)
    if foe == NOBODY:
        return False
    attack(table, fight, who, routine, fight.combatants[foe], feet > weapon.range)
    return True


def _should_reload(who: Combatant) -> bool:
    return who.turn.blows == 0 and not who.disarmed and empty_weapon(who) != NOBODY


def _advance(table: Table, fight: Fight, who: Combatant, shot: int, feet: int) -> bool:
    """Close with the foe, if that is better than what can be done from here."""
    approach = who.tactics.approach
    blade = best_routine(who, 0, True)
    if (
        (approach is Approach.STAND and _comes_on(quarry(fight, who)))
        or who.impulse is Impulse.BALKING
        or speed(who) == 0
    ):
        return False
    if blade == NOBODY or approach is Approach.SHOOT:
        if shot != NOBODY or _should_reload(who):
            return False
        blade = best_routine(who, 0, False)
    wanted = MELEE_RANGE if blade == NOBODY else lead_weapon(who, blade).range
    if feet <= wanted:
        return False

    arrives = feet - wanted <= feet_available(who)
    strikes_too = arrives and (who.turn.kind is TurnKind.STANDARD or who.turn.actions > 1)
    if shot != NOBODY and approach is Approach.SMART:
        throws = lead_weapon(who, shot).delivery is Delivery.MELEE
        if not strikes_too or (not throws and worth(who, shot) > worth(who, blade)):
            return False
    has_a_move = who.turn.kind is not TurnKind.STANDARD or who.turn.moves > 0 or who.turn.strides > 0
    if not arrives and not who.dashing and who.turn.blows == 0 and can_pay(who, Cost.ACTION) and has_a_move:
        dash(table, who)
    return close_in(table, fight, who, quarry(fight, who), wanted)


def _comes_on(foe: Combatant) -> bool:
    """Whether it is worth waiting for."""
    eager = foe.tactics.approach is Approach.SMART or foe.tactics.approach is Approach.CLOSE
    return eager and foe.speed > 0 and foe.impulse is Impulse.NONE


def is_engaged(fight: Fight, who: Combatant) -> bool:
    return gap(fight, who) <= MELEE_RANGE
