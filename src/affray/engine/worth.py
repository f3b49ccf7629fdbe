"""What an ability is worth to tactics, and on whom. Worth is in a rule set's own units, which are whole numbers."""

from collections.abc import Callable
from typing import Any, Generic, NamedTuple

from affray.engine.conditions import place_of
from affray.engine.fight import NOBODY, NOTHING, Battle, C, Creature, P
from affray.engine.sheet import UNLIMITED, A, Ability, Aim, Save, Targeting
from affray.engine.table import Table
from affray.engine.targeting import pick

RESCUE = 1_000_000_000
"""Saving a life, or anything good that costs no attack, comes before all else."""

MOST_ROUNDS = 3
"""A condition is valued for no more than this many, as the fight may not last."""

MOST_ATTACKS = 100
"""No more extra attacks than this are counted, so that their worth fits in 64 bits."""


class Appraisal(NamedTuple, Generic[C, P, A]):
    """A rule set's part in valuing an ability."""

    is_open: Callable[[C, P], bool]
    """Whether it could be used now."""
    costs_attack: Callable[[C, A], bool]
    reach: Callable[[C, A], int]
    """Its range, and any distance that is worth going first."""
    direct_good: Callable[[C, A, C], int]
    """What its damage and its healing are worth, on a target who is fighting and does not save."""
    rescues: Callable[[C, A, C], bool]
    """Whether it would save a friend who has fallen."""
    condition: int
    """The worth of a condition, for each round."""
    failed_saves: tuple[int, int]
    """So many out of so many."""
    fallen_first: bool
    """Whether fallen friends are counted before the rest, or all in file order."""


AnyAppraisal = Appraisal[Any, Any, Any]


def has_a_choice(who: Creature, appraisal: AnyAppraisal) -> bool:
    """Whether it has any ability that it could use now."""
    for power in who.powers:
        if power.ability.on_own_turn and appraisal.is_open(who, power):
            return True
    return False


def best_power(fight: Battle[C], who: C, attack: int, appraisal: AnyAppraisal) -> int:
    """The one that does most good, if it costs no attack or is worth more than one. Otherwise NOTHING."""
    best, most = NOTHING, 0
    for place in range(len(who.powers)):
        ability = who.powers[place].ability
        if not ability.on_own_turn or not appraisal.is_open(who, who.powers[place]):
            continue
        good = _good_done(fight, who, ability, appraisal)
        if who.tactics.abilities:
            good += min(ability.extra_attacks, MOST_ATTACKS) * attack
        if appraisal.costs_attack(who, ability):
            good -= attack
        elif good > 0:
            good += RESCUE
        if good > most:
            best, most = place, good
    return best


def choose_targets(table: Table, fight: Battle[C], who: C, ability: Ability, appraisal: AnyAppraisal) -> int:
    """Fill `aimed_at` with foes as its tactics prefer them, or with the weakest friends. Gives the first, or NOBODY."""
    how = who.tactics.target if ability.aim is Aim.ENEMY else Targeting.WEAKEST
    candidates = _shortlist(fight, who, ability, appraisal)
    while candidates and len(fight.aimed_at) != ability.targets:
        chosen = pick(table, fight, candidates, how)
        candidates.remove(chosen)
        fight.aimed_at.append(chosen)
    candidates.clear()
    return fight.aimed_at[0] if fight.aimed_at else NOBODY


def good_to(who: Creature, ability: Ability, target: Creature, appraisal: AnyAppraisal) -> int:
    if not target.fighting:
        return RESCUE if target.fallen and appraisal.rescues(who, ability, target) else 0
    if ability.aim is Aim.ENEMY and target.doomed:
        return 0
    good = appraisal.direct_good(who, ability, target)
    if not who.tactics.abilities:  # it only heals, which nobody saves against
        return good
    if ability.condition is not None and place_of(target, ability.condition) == NOTHING and not target.helpless:
        rounds = MOST_ROUNDS if ability.rounds == UNLIMITED else max(1, min(ability.rounds, MOST_ROUNDS))
        good += appraisal.condition * rounds
    return _allowing_for_saves(good, ability.save, appraisal)


def _allowing_for_saves(good: int, save: Save, appraisal: AnyAppraisal) -> int:
    failed, rolled = appraisal.failed_saves
    if save is Save.HALF:
        return good * (failed + rolled) // (2 * rolled)
    return good if save is Save.NONE else good * failed // rolled


def _good_done(fight: Battle[C], who: C, ability: Ability, appraisal: AnyAppraisal) -> int:
    """To as many as it can affect, taking them as they come."""
    eligible, reach = _list_eligible(fight, who, ability, appraisal), appraisal.reach(who, ability)
    total = counted = 0
    for each in eligible:
        good = _good_within(reach, who, ability, fight.combatants[each], appraisal)
        if good > 0:
            total += good
            counted += 1
            if counted == ability.targets:
                break
    eligible.clear()
    return total


def _shortlist(fight: Battle[C], who: C, ability: Ability, appraisal: AnyAppraisal) -> list[int]:
    """Everyone in reach on whom it would do some good."""
    candidates, reach, kept = _list_eligible(fight, who, ability, appraisal), appraisal.reach(who, ability), 0
    for each in candidates:
        if _good_within(reach, who, ability, fight.combatants[each], appraisal) > 0:
            candidates[kept] = each
            kept += 1
    while len(candidates) > kept:
        candidates.pop()
    return candidates


def _good_within(reach: int, who: Creature, ability: Ability, target: Creature, appraisal: AnyAppraisal) -> int:
    return good_to(who, ability, target, appraisal) if who.distance_to(target) <= reach else 0


def _list_eligible(fight: Battle[C], who: C, ability: Ability, appraisal: AnyAppraisal) -> list[int]:
    eligible = fight.shortlist
    if ability.aim is Aim.SELF:
        eligible.append(who.id)
    elif ability.aim is Aim.ENEMY:
        for each in fight.foes(who).standing:
            eligible.append(each)
    elif appraisal.fallen_first:
        for each in fight.fallen:
            if fight.combatants[each].side is who.side:
                eligible.append(each)
        for each in fight.allies(who).standing:
            eligible.append(each)
    else:
        for friend in fight.combatants:
            if friend.side is who.side:
                eligible.append(friend.id)
    return eligible
