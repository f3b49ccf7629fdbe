"""Suiting the weapon to the foe, and the foe to the weapon, in a fight with effects."""

from affray.engine.actions import Action
from affray.engine.conditions import first_with
from affray.engine.creature import NOBODY
from affray.engine.holds import first_bond
from affray.engine.natures import felt
from affray.engine.outlook import Attempt, faces_an_area, gain, is_like, is_to_be_cut_up, share_of_a_rout, would_engage
from affray.engine.sheet import UNLIMITED, Targeting, Timing, Trait
from affray.engine.table import Table
from affray.engine.targeting import is_better_left, is_fair_game, is_unhindered, pick
from affray.rulesets.osr.rules.attacks import lead_weapon
from affray.rulesets.osr.rules.choices import Verb
from affray.rulesets.osr.rules.costs import can_pay
from affray.rulesets.osr.rules.hands import can_wield
from affray.rulesets.osr.rules.routines import blows_in, is_called_for, may_go_for, next_weapon
from affray.rulesets.osr.rules.sheet import MELEE_RANGE, Cost, Delivery, Weapon
from affray.rulesets.osr.rules.state import BARE_HANDS, SLACK, Combatant, Fight, Impulse
from affray.rulesets.osr.tactics.appraisal import APPRAISAL, POINT, attempt_with, worth_against
from affray.rulesets.osr.tactics.prey import (
    Urgency,
    can_hurt,
    can_hurt_with,
    has_a_spare,
    is_barred,
    urgency,
)
from affray.rulesets.osr.tactics.weapons import END_TURN, advance_on, holds_ground, quarry


def reconsider(table: Table, fight: Fight, who: Combatant, attack: Action[Verb]) -> Action[Verb]:
    """The best way to hurt that foe or, if there is none, another. It strikes in vain only if nothing would do."""
    foe = fight.combatants[attack.target]
    single_minded = who.streak == 0 and who.per_foe == 0 and not who.tactics.concentrates
    if single_minded and is_unhindered(who, foe) and not _has_weapons_to_weigh(who, foe):
        return attack
    return _reconsider(table, fight, who, attack)


def _reconsider(table: Table, fight: Fight, who: Combatant, attack: Action[Verb]) -> Action[Verb]:
    if concentrates(fight, who):
        best = _concentrate(fight, who)
        if best.verb is not Verb.NEXT and who.per_foe == 0 and who.streak == 0 and not who.has(Trait.HELD):
            return best
        attack = attack if best.verb is Verb.NEXT else best
    weapon = lead_weapon(who, attack.item)
    foe = _pressing_foe(fight, who, fight.combatants[attack.target], weapon.range)
    barred = is_barred(who, weapon, foe, attack.verb is Verb.THROW) or not may_go_for(fight, who, foe)
    if not barred and not _calls_for_thought(who, weapon, foe):
        return Action(attack.verb, attack.item, foe.id)
    return _think_again(table, fight, who, Action(attack.verb, attack.item, foe.id), barred)


def concentrates(fight: Fight, who: Combatant) -> bool:
    return who.tactics.concentrates and not fight.horde and who.impulse is not Impulse.TAUNTED


def _concentrate(fight: Fight, who: Combatant) -> Action[Verb]:
    """On whichever foe it gains most by hurting or, between equals, on the one that it went for last.

    It spreads out among foes who have an area spell, so that the spell would catch them too.
    """
    attack, most, last, routine, attempt = END_TURN, 0, who, NOBODY, Attempt(0, 0)
    mingles = faces_an_area(fight, who)
    for each in fight.foes(who).standing:
        foe = fight.combatants[each]
        if urgency(who, foe) is Urgency.FRIEND or not may_go_for(fight, who, foe):
            continue
        if last is who or not is_like(foe, last) or foe.prone != last.prone:
            last, routine = foe, _best_against(who, foe)
            attempt = Attempt(0, 0) if routine == NOBODY else attempt_with(who, routine, foe)
        if routine == NOBODY or not _is_worth_a_blow(fight, who, foe, attempt):
            continue
        good = 2 * gain(fight, who, foe, attempt, APPRAISAL) + (each == who.target)
        if mingles and would_engage(fight, who, foe, MELEE_RANGE):
            good *= 2
        if good > most:
            attack, most = _attack_with(who, routine, foe), good
    return attack


def _is_worth_a_blow(fight: Fight, who: Combatant, foe: Combatant, attempt: Attempt) -> bool:
    """One who is down is no danger, but its death may break the rest. A sleeper must not live to wake."""
    if urgency(who, foe) is Urgency.FIGHTING:
        return True
    would_wake = is_better_left(foe) and attempt.on_a_hit < POINT * foe.vigor
    return not would_wake and share_of_a_rout(fight, who, foe, APPRAISAL) > 0


def best_blow(fight: Fight, who: Combatant, routine: int) -> int:
    """The most that it could do to any foe who is up: from here or, having closed, with that routine, if any."""
    most, last = 0, who
    for each in fight.foes(who).standing:
        foe = fight.combatants[each]
        if urgency(who, foe) is Urgency.FIGHTING and (last is who or not is_like(foe, last)):
            last, best = foe, _best_against(who, foe)
            if best != NOBODY:
                most = max(most, _worth_short_of_overkill(who, best, foe))
            if routine != NOBODY and not is_barred(who, lead_weapon(who, routine), foe, False):
                most = max(most, _worth_short_of_overkill(who, routine, foe))
    return most


def _worth_short_of_overkill(who: Combatant, routine: int, foe: Combatant) -> int:
    """As a spell's damage is counted. No blow is worth more than all that the foe has left."""
    left = max(1, foe.vigor) + (SLACK if who.tactics.sharp else 0)
    worth, blows = worth_against(who, routine, foe), blows_in(who, routine)
    return POINT * left * blows if worth // blows > POINT * left else worth  # or the product might overflow


def _attack_with(who: Combatant, routine: int, foe: Combatant) -> Action[Verb]:
    return Action(Verb.THROW if _must_throw(who, lead_weapon(who, routine), foe) else Verb.ATTACK, routine, foe.id)


def _think_again(table: Table, fight: Fight, who: Combatant, attack: Action[Verb], barred: bool) -> Action[Verb]:
    foe = fight.combatants[attack.target]
    routine = _best_against(who, foe) if may_go_for(fight, who, foe) else NOBODY
    if routine == NOBODY or _can_wait(fight, who, foe):
        other = _another_foe(table, fight, who, urgency(who, quarry(fight, who)))
        if other == NOBODY:
            remedy = _make_ready(fight, who)
            if remedy.verb is not Verb.NEXT:
                return remedy
            other = _another_foe(table, fight, who, Urgency.DOWN)
        if other != NOBODY:
            foe = fight.combatants[other]
            routine = _best_against(who, foe)
    if routine != NOBODY:
        return _attack_with(who, routine, foe)
    if who.tactics.sharp:
        return _cut_up(fight, who, attack.item)
    return END_TURN if barred else Action(attack.verb, attack.item, foe.id)


def _cut_up(fight: Fight, who: Combatant, routine: int) -> Action[Verb]:
    """The largest foe in reach that had better be split, if there is one."""
    attack, most, weapon = END_TURN, 0, lead_weapon(who, routine)
    for each in fight.foes(who).standing:
        foe = fight.combatants[each]
        in_reach = not _must_throw(who, weapon, foe) and may_go_for(fight, who, foe)
        if in_reach and foe.vigor > most and is_to_be_cut_up(fight, who, foe, APPRAISAL):
            attack, most = Action(Verb.ATTACK, routine, each), foe.vigor
    return attack


def _pressing_foe(fight: Fight, who: Combatant, picked: Combatant, feet: int) -> Combatant:
    """A hug needs both claws in one foe. And one who has no preference strikes at whatever has hold of it."""
    if who.streak > 0 and who.turn.blows > 0 and is_fair_game(who, fight.combatants[who.streak_on], feet):
        return fight.combatants[who.streak_on]
    if who.per_foe == UNLIMITED and who.turn.blows > 0 and not may_go_for(fight, who, picked):
        return fight.combatants[who.target] if is_fair_game(who, fight.combatants[who.target], feet) else picked
    aimed = fight.horde or who.impulse is Impulse.TAUNTED or who.tactics.target is not Targeting.RANDOM
    if who.has(Trait.HELD) and not aimed:
        holder = who.afflictions[first_with(who, Trait.HELD)].source
        if holder != NOBODY and is_fair_game(who, fight.combatants[holder], feet):
            return fight.combatants[holder]
    return picked


def _can_wait(fight: Fight, who: Combatant, foe: Combatant) -> bool:
    """Until others are dealt with. In the horde a monster keeps to its target, whatever that is."""
    if urgency(who, foe) is Urgency.FIGHTING or (fight.horde and foe.id == who.target):
        return False
    return urgency(who, foe) < urgency(who, quarry(fight, who))


def _calls_for_thought(who: Combatant, weapon: Weapon, foe: Combatant) -> bool:
    if urgency(who, foe) is not Urgency.FIGHTING:
        return True
    if len(who.routines) <= 2:  # bare hands, and this
        return foe.proofed and felt(foe, weapon.tags, 2) == 0
    return _has_weapons_to_weigh(who, foe)


def _has_weapons_to_weigh(who: Combatant, foe: Combatant) -> bool:
    if len(who.routines) <= 2:
        return False
    for each in who.weapons:
        if each.on_hit or each.delivery is Delivery.GUN:
            return True
    return foe.proofed or foe.awaits(Timing.DAMAGED)


def _another_foe(table: Table, fight: Fight, who: Combatant, least: Urgency) -> int:
    for each in fight.foes(who).standing:
        foe = fight.combatants[each]
        if urgency(who, foe) >= least and _can_strike(who, foe) and may_go_for(fight, who, foe):
            fight.shortlist.append(each)
    chosen = pick(table, fight, fight.shortlist, who.tactics.target)
    fight.shortlist.clear()
    return chosen


def _can_strike(who: Combatant, foe: Combatant) -> bool:
    return urgency(who, foe) is not Urgency.FRIEND and _best_against(who, foe) != NOBODY


def _make_ready(fight: Fight, who: Combatant) -> Action[Verb]:
    """Picking up or reloading the weapon that would hurt its quarry, or getting near enough to use it."""
    foe = quarry(fight, who)
    if not can_hurt(who, foe):
        return END_TURN
    for slot in who.unready:
        if can_hurt_with(who, slot, foe) and not who.disarmed and who.turn.blows == 0:
            if who.weapons[slot].reload_on > 0:
                return Action(Verb.RELOAD, slot)
            if can_pay(who, Cost.MOVE):
                return Action(Verb.PICKUP, slot)
    return END_TURN if holds_ground(fight, who) else advance_on(fight, who, foe, MELEE_RANGE)


def _best_against(who: Combatant, foe: Combatant) -> int:
    """The routine that would do it most harm from here, or NOBODY."""
    best, most = NOBODY, 0
    for routine in range(len(who.routines) - 1, -1, -1):
        if routine == BARE_HANDS and best != NOBODY:
            break
        if _is_open(who, routine) and _carries_to(who, lead_weapon(who, routine), foe):
            good = worth_against(who, routine, foe)
            if good > 0 and is_called_for(who, next_weapon(who, routine)):
                return routine
            if good > 0 and good >= most:
                best, most = routine, good
    return best


def _is_open(who: Combatant, routine: int) -> bool:
    """A routine that is under way is kept to, and if it cannot go on only a melee weapon takes its place."""
    if not can_wield(who, next_weapon(who, routine)):
        return False
    if who.turn.blows == 0 or routine == who.turn.routine:
        return True
    stopped = not can_wield(who, next_weapon(who, who.turn.routine))
    return stopped and lead_weapon(who, routine).delivery is Delivery.MELEE


def _carries_to(who: Combatant, weapon: Weapon, foe: Combatant) -> bool:
    if not _must_throw(who, weapon, foe):
        return True
    near = weapon.throw_range > 0 and who.distance_to(foe) <= weapon.throw_range
    return near and has_a_spare(who) and not is_barred(who, weapon, foe, True)


def _must_throw(who: Combatant, weapon: Weapon, foe: Combatant) -> bool:
    return who.distance_to(foe) > weapon.range or is_barred(who, weapon, foe, False)


def should_struggle(fight: Fight, who: Combatant) -> bool:
    """Only if its bonds hurt, or it has no foe at hand. And a grip is sooner ended by striking whatever has it."""
    if not can_pay(who, Cost.ACTION):
        return False
    bond = who.afflictions[first_bond(who)]
    condition = bond.condition
    if Trait.HELD in condition.traits and bond.source != NOBODY and _can_strike(who, fight.combatants[bond.source]):
        return False
    if len(condition.damage) + len(condition.triggers) > 0:
        return True
    for each in fight.foes(who).standing:
        if _can_strike(who, fight.combatants[each]):
            return False
    return True
