"""Suiting the weapon to the foe, where foes fly, are warded or are proof against some harm."""

from affray.engine.actions import Action
from affray.engine.fight import NOBODY
from affray.engine.hints import seldom
from affray.engine.natures import felt
from affray.engine.sheet import Trait
from affray.engine.table import Table
from affray.engine.targeting import Bar, bar_between, pick
from affray.engine.worth import worth_on_hit
from affray.rulesets.osr.rules.attacks import lead_weapon, next_weapon
from affray.rulesets.osr.rules.choices import Verb
from affray.rulesets.osr.rules.hands import can_wield
from affray.rulesets.osr.rules.sheet import Delivery, Weapon
from affray.rulesets.osr.rules.state import BARE_HANDS, Combatant, Fight
from affray.rulesets.osr.tactics.appraisal import APPRAISAL
from affray.rulesets.osr.tactics.weapons import END_TURN, PLENTY, weapon_worth


@seldom
def reconsider(table: Table, fight: Fight, who: Combatant, attack: Action[Verb]) -> Action[Verb]:
    """The best way to hurt that foe or, if there is none, another. It strikes in vain only if nothing would do."""
    foe, weapon = fight.combatants[attack.target], lead_weapon(who, attack.item)
    if who.streak > 0 and who.turn.blows > 0:  # a hug needs both claws in one foe
        held = fight.combatants[who.streak_on]
        if held.fighting and not held.is_friend_of(who) and who.distance_to(held) <= weapon.range:
            foe = held
    barred = _is_barred(who, weapon, foe, attack.verb is Verb.THROW)
    if not barred and not foe.proofed and not _is_bewitched(who, foe) and not _has_a_choice_of_effects(who):
        return Action(attack.verb, attack.item, foe.id)

    routine = NOBODY if _is_bewitched(who, foe) else _best_against(who, foe)
    if routine == NOBODY:
        other = _another_foe(table, fight, who)
        if other == NOBODY:
            return END_TURN if barred else Action(attack.verb, attack.item, foe.id)
        foe = fight.combatants[other]
        routine = _best_against(who, foe)
    return Action(Verb.ATTACK, routine, foe.id)


def _is_barred(who: Combatant, weapon: Weapon, foe: Combatant, thrown: bool) -> bool:
    return bar_between(who, foe, weapon.delivery is Delivery.MELEE and not thrown) is not Bar.NONE


def _is_bewitched(who: Combatant, foe: Combatant) -> bool:
    """A friend under a charm is left until last."""
    return foe.has(Trait.CHARMED) and foe.side is who.side


def _has_a_choice_of_effects(who: Combatant) -> bool:
    if len(who.routines) > 2:
        for weapon in who.weapons:
            if weapon.on_hit:
                return True
    return False


def _another_foe(table: Table, fight: Fight, who: Combatant) -> int:
    for each in fight.foes(who).standing:
        foe = fight.combatants[each]
        if not _is_bewitched(who, foe) and _best_against(who, foe) != NOBODY:
            fight.shortlist.append(each)
    chosen = pick(table, fight, fight.shortlist, who.tactics.target)
    fight.shortlist.clear()
    return chosen


def _best_against(who: Combatant, foe: Combatant) -> int:
    """The routine that would do it most harm from here, or NOBODY. One that is under way is kept to."""
    best, most = NOBODY, 0
    for routine in range(len(who.routines) - 1, -1, -1):
        weapon = lead_weapon(who, routine)
        if who.turn.blows > 0 and routine != who.turn.routine and can_wield(who, next_weapon(who, who.turn.routine)):
            continue
        if not can_wield(who, next_weapon(who, routine)) or who.distance_to(foe) > weapon.range:
            continue
        if _is_barred(who, weapon, foe, False) or (routine == BARE_HANDS and best != NOBODY):
            continue
        good = _worth_against(who, routine, foe)
        if good > 0 and good >= most:
            best, most = routine, good
    return best


def _worth_against(who: Combatant, routine: int, foe: Combatant) -> int:
    total = 0
    for slot in who.routines[routine].weapons:
        weapon = who.weapons[slot]
        blow = felt(foe, weapon.tags, 2 * weapon_worth(who, weapon)) // 2
        total += blow + (worth_on_hit(who, weapon.on_hit, foe, APPRAISAL) // 2 if blow > 0 else 0)
    return min(total, PLENTY) * who.routines[routine].times


@seldom
def can_hurt_any(fight: Fight, who: Combatant) -> bool:
    """With any weapon, at any distance."""
    for each in fight.foes(who).standing:
        foe = fight.combatants[each]
        for weapon in who.weapons:
            if felt(foe, weapon.tags, 2) > 0 and not _is_barred(who, weapon, foe, False):
                return True
    return False
