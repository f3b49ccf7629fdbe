"""Suiting the weapon to the foe, where foes fly, are warded, cannot be seen or are proof against some harm."""

from affray.engine.actions import Action
from affray.engine.conditions import first_with
from affray.engine.creature import NOBODY, NOTHING
from affray.engine.frontage import is_exposed
from affray.engine.ground import toward
from affray.engine.natures import felt
from affray.engine.outlook import Attempt, gain, is_like
from affray.engine.sheet import Timing, Trait
from affray.engine.table import Table
from affray.engine.targeting import Bar, bar_between, is_better_left, is_fair_game, is_unhindered, pick
from affray.rulesets.osrplus.rules.choices import Verb
from affray.rulesets.osrplus.rules.parries import attacks_left
from affray.rulesets.osrplus.rules.scores import bar_to, can_wield
from affray.rulesets.osrplus.rules.sheet import Kind, Spread
from affray.rulesets.osrplus.rules.spaces import run_length, stride
from affray.rulesets.osrplus.rules.state import UNARMED, Combatant, Fight
from affray.rulesets.osrplus.tactics.powers import (
    APPRAISAL,
    attempt_with,
    damage_on_its_way,
    is_dealt_with,
    worth_against,
)
from affray.rulesets.osrplus.tactics.weapons import END_TURN


def reconsider(table: Table, fight: Fight, who: Combatant, plan: Action[Verb]) -> Action[Verb]:
    """The best way to hurt the foe that it had in mind or, if there is none, another.

    It strikes in vain only if nothing would do.
    """
    if plan.verb is Verb.ATTACK and who.tactics.concentrates and not fight.horde:
        plan = _concentrate(fight, who, plan)
    if plan.verb is Verb.ATTACK and _is_straightforward(who, fight.combatants[plan.target]):
        return plan
    return _think_again(table, fight, who, plan)


def _is_straightforward(who: Combatant, foe: Combatant) -> bool:
    return is_unhindered(who, foe) and not foe.awaits(Timing.DAMAGED)


def _concentrate(fight: Fight, who: Combatant, plan: Action[Verb]) -> Action[Verb]:
    """On whichever foe it gains most by hurting, leaving those whom a friend's spell is about to take."""
    most, last, slot, attempt = 0, who, NOTHING, Attempt(0, 0)
    for each in fight.foes(who).standing:
        foe = fight.combatants[each]
        if last is who or not is_like(foe, last):
            last, slot = foe, _best_against(who, foe, who.distance_to(foe))
            attempt = Attempt(0, 0) if slot == NOTHING else attempt_with(who, slot, foe)
        good = 0 if slot == NOTHING or foe.doomed else gain(fight, who, foe, attempt, APPRAISAL)
        if is_dealt_with(foe):
            good = min(good, 1)
        elif good > most and damage_on_its_way(fight, foe) >= foe.endurance:
            good = (good + 2) // 3  # as it may yet resist
        if good > most:
            plan, most = Action(Verb.ATTACK, slot, each), good
    return plan


def _think_again(table: Table, fight: Fight, who: Combatant, plan: Action[Verb]) -> Action[Verb]:
    barred = True
    if plan.verb is Verb.ATTACK:
        foe = fight.combatants[plan.target]
        barred = _is_barred(who, plan.item, foe)
        if not barred and not _is_left_until_last(who, foe) and not _calls_for_thought(fight, who, plan.item, foe):
            return plan
        slot = _best_against(who, foe, who.distance_to(foe))
        if slot != NOTHING:
            return Action(Verb.ATTACK, slot, foe.id)
    elif not who.has(Trait.TAUNTED):
        return plan

    action = _attack_another(table, fight, who)
    if action.verb is Verb.NEXT:
        action = _go_after_another(fight, who)
    if action.verb is not Verb.NEXT:
        return action
    return _bide(fight, who, plan) if barred else plan


def _calls_for_thought(fight: Fight, who: Combatant, slot: int, foe: Combatant) -> bool:
    """Another weapon may do more good, or the only one may do none. In a door it hardly matters if the foe splits."""
    if not foe.proofed and (not foe.awaits(Timing.DAMAGED) or fight.scene.frontage > 0):
        return False
    return len(who.weapons) > 2 or slot == UNARMED or felt(foe, who.weapons[slot].tags, 2) == 0


def _is_barred(who: Combatant, slot: int, foe: Combatant) -> bool:
    return bar_to(who, who.weapons[slot], foe) is not Bar.NONE


def _is_left_until_last(who: Combatant, foe: Combatant) -> bool:
    """A friend under a charm, or a foe whom an attack would wake or turn hostile."""
    return (
        (foe.has(Trait.CHARMED) and foe.loyalty is who.loyalty)
        or foe.has(Trait.ENDS_ON_HOSTILITY)
        or is_better_left(foe)
    )


def _best_against(who: Combatant, foe: Combatant, spaces: int) -> int:
    return NOTHING if _is_left_until_last(who, foe) else _most_harmful(who, foe, spaces)


def _most_harmful(who: Combatant, foe: Combatant, spaces: int) -> int:
    """The weapon that would do it most harm from so many spaces off, or NOTHING. Bare hands are a last resort."""
    best, most = NOTHING, 0
    for slot in range(len(who.weapons) - 1, -1, -1):
        if slot == UNARMED and best != NOTHING:
            break
        if who.weapons[slot].range < spaces or not can_wield(who, slot) or _is_barred(who, slot, foe):
            continue
        good = worth_against(who, slot, foe)
        if good > 0 and good >= most:
            best, most = slot, good
    return best


def _attack_another(table: Table, fight: Fight, who: Combatant) -> Action[Verb]:
    for each in fight.foes(who).standing:
        foe = fight.combatants[each]
        if not foe.doomed and _best_against(who, foe, who.distance_to(foe)) != NOTHING:
            fight.shortlist.append(each)
    chosen = pick(table, fight, fight.shortlist, who.tactics.target)
    fight.shortlist.clear()
    if chosen == NOBODY:
        return END_TURN
    foe = fight.combatants[chosen]
    return Action(Verb.ATTACK, _best_against(who, foe, who.distance_to(foe)), chosen)


def _go_after_another(fight: Fight, who: Combatant) -> Action[Verb]:
    """Make for the nearest foe that it could hurt from close by."""
    quarry = who
    for each in fight.foes(who).standing:
        foe = fight.combatants[each]
        nearer = quarry is who or who.distance_to(foe) < who.distance_to(quarry)
        if nearer and who.distance_to(foe) > 0 and not foe.doomed and _best_against(who, foe, 0) != NOTHING:
            quarry = foe
    if quarry is who:
        return END_TURN
    if stride(who) > 0:
        return Action(Verb.MOVE, toward(who, quarry, 1))
    spaces = min(who.distance_to(quarry), run_length(fight, who))
    return Action(Verb.RUN, toward(who, quarry, spaces)) if spaces > 0 and who.turn.actions > 0 else END_TURN


def _bide(fight: Fight, who: Combatant, plan: Action[Verb]) -> Action[Verb]:
    """With nobody to go for, locate a foe if that will be of use, and otherwise dodge."""
    if who.turn.actions == 0:
        return END_TURN
    if plan.verb is Verb.ATTACK and who.has(Trait.BLIND) and plan.target != who.located:
        lasts = attacks_left(who) > 1 or who.afflictions[first_with(who, Trait.BLIND)].turns != 0
        if lasts and bar_between(who, fight.combatants[plan.target], who.weapons[plan.item].melee) is Bar.UNSEEN:
            return Action(Verb.LOCATE, NOTHING, plan.target)
    if not is_exposed(fight, who):
        return END_TURN
    return END_TURN if who.turn.dodging or (fight.tied and fight.tie_has_rolled) else Action(Verb.DODGE)


def can_hurt_any(fight: Fight, who: Combatant) -> bool:
    """From where it stands. Sleepers count, as their turn will come."""
    for each in fight.foes(who).standing:
        if _most_harmful(who, fight.combatants[each], who.distance_to(fight.combatants[each])) != NOTHING:
            return True
    return False


def widen(fight: Fight, who: Combatant, attack: Action[Verb]) -> None:
    """A sweep takes in every foe in range. Damage is split only among minions, who drop to a point each."""
    weapon, targets = who.weapons[attack.item], fight.aimed_at
    sweeps = weapon.spread is Spread.SWEEPS
    if not sweeps and fight.combatants[attack.target].kind is not Kind.MINION:
        return
    targets.append(attack.target)
    for each in fight.foes(who).standing:
        foe = fight.combatants[each]
        fits = sweeps or (foe.kind is Kind.MINION and 2 * len(targets) + 2 <= weapon.damage.twice_mean)
        open_to_it = not _is_barred(who, attack.item, foe) and not _is_left_until_last(who, foe)
        if fits and open_to_it and each != attack.target and is_fair_game(who, foe, weapon.range):
            targets.append(each)
