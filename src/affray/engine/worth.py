"""What an effect is worth to tactics, on one creature. Worth is in a rule set's own units, which are whole numbers."""

from collections.abc import Callable
from typing import Any, Generic, NamedTuple

from affray.engine.conditions import place_of
from affray.engine.creature import NOBODY, NOTHING, C, Creature, Power, Status
from affray.engine.effects import can_cure, is_cured_by
from affray.engine.fight import Ranks
from affray.engine.frontage import is_shut_out
from affray.engine.natures import felt, is_against, is_eligible, is_in, shrugs_off
from affray.engine.sheet import (
    UNLIMITED,
    Ability,
    Aim,
    Condition,
    DamageType,
    Do,
    Effect,
    IfSaved,
    Occasion,
    Rider,
    Scale,
    Source,
    Timing,
    Trait,
)
from affray.engine.sway import WHOLE, likely_rounds, sway
from affray.engine.targeting import Bar, bar_between, is_better_left

RESCUE = 1_000_000_000
"""Saving a life, or anything good that costs no attack, comes before all else."""

MOST_ROUNDS = 3
"""A condition is valued for no more than this many, as the fight may not last."""

TWENTIETHS = 20

PLENTY = 10**6
"""No more HP than this are counted."""


class Appraisal(NamedTuple, Generic[C]):
    """A rule set's part in valuing an ability."""

    is_open: Callable[[C, Power], bool]
    """Whether it could be used now."""
    is_left: Callable[[C, Power], bool]
    """Whether it could be paid for, on a turn of its own."""
    costs_attack: Callable[[C, Ability], bool]
    reach: Callable[[C, Ability], int]
    """Its range, and any distance that is worth going first."""
    direct_good: Callable[[C, Aim, Effect, C], int]
    """What one of the effects that the rule set applies is worth, on a target who is fighting and does not save."""
    threat: Callable[[C, C], int]
    """What a turn of its weapons would be worth against a foe, once near enough."""
    rescues: Callable[[C, Ability, C], bool]
    """Whether it would save a friend who has fallen."""
    armor: Callable[[C, DamageType], int]
    """What it takes off each lot of such damage."""
    fails_save: Callable[[C, Ability, C], int]
    """For the user and a target, the chance of that in `TWENTIETHS`."""
    is_forestalled: Callable[[Any, Ability, C], bool]
    """In that fight, whether something that is already under way would make the ability useless on that foe."""
    losses_to_break: Callable[[Ranks, Ranks], int]
    """For a side and its foes, how many more of the side must fall before the nerve of the rest is tried."""
    condition: int
    """The worth of a round in which some middling creature can do nothing."""
    pip: int
    """What a +1 to a roll is worth, in hundredths of the attack."""
    hopeless: int
    """A fight is lost when winning would take this many times as long as losing."""
    easy: int
    """And it is easy when losing would take this many times as long as winning."""
    point: int
    """The worth of a point of damage."""
    melee: int
    fallen_first: bool
    """Whether fallen friends are counted before the rest, or all in file order."""
    boon: int = WHOLE
    """How much of what a boon could add to friends' attacks is realised, in hundredths."""


AnyAppraisal = Appraisal[Any]


def twice_mean_of(effect: Effect, who: Creature) -> int:
    return 2 * min(who.vigor, PLENTY) // effect.share if effect.vital else effect.dice.twice_mean


def good_to(who: Creature, ability: Ability, target: Creature, appraisal: AnyAppraisal) -> int:
    if ability.selection is not None and not is_eligible(target, ability.selection):
        return 0
    if not target.fighting:
        return RESCUE if target.carried_by == NOBODY and _rescues(who, ability, target, appraisal) else 0
    if ability.aim is Aim.ENEMY and (target.doomed or _is_spared(who, target, ability.touch)):
        return 0
    if ability.aim is Aim.ENEMY and 0 < ability.range <= appraisal.melee and is_shut_out(who, target, False):
        return 0
    if ability.aim is Aim.ENEMY and ability.does(Do.DAMAGE) and not target.is_friend_of(who) and is_better_left(target):
        return 0
    if target.has(Trait.ENGULFED) and target is not who:
        return 0
    if ability.aim is not Aim.ENEMY and ability.does(Do.SUMMON):
        return 1
    good, halved = 0, False
    aim = Aim.ENEMY if ability.aim is Aim.EVERYONE and not target.is_friend_of(who) else ability.aim
    stake = stake_in(who, target, aim is Aim.ENEMY, appraisal) if ability.does(Do.AFFLICT) else appraisal.condition
    for effect in ability.effects:
        good += _good_of(who, ability, aim, effect, target, stake, appraisal)
        halved |= effect.if_saved is IfSaved.HALF
        follower = effect.ability
        if follower is not None and effect.if_saved is not IfSaved.ONLY:
            good += _good_of_follower(who, aim, follower, target, stake, appraisal) // max(1, effect.dice.highest)
    if ability.touch and aim is Aim.ENEMY and not target.helpless:  # about half of all blows land
        good = (good + 1) // 2
    if not ability.allows_save or not who.tactics.abilities:  # then it only heals, which nobody saves against
        return good
    return _allowing_for_saves(good, halved, appraisal.fails_save(who, ability, target))


def stake_in(who: Creature, target: Creature, hostile: bool, appraisal: AnyAppraisal) -> int:
    """What a round of the target's is worth. A friend is matched against its like, for want of a particular foe."""
    stake: int = min(PLENTY, appraisal.threat(target, target if target.is_friend_of(who) else who))
    more_to_lose = hostile and (target.is_friend_of(who) or target.has_option(Timing.ACTION))  # its life, or its spells
    return max(stake, appraisal.condition if more_to_lose else appraisal.point)


def _is_spared(who: Creature, foe: Creature, melee: bool) -> bool:
    """A charmed friend, or one that it cannot get at."""
    if who.traits == 0 and foe.traits == 0 and not melee:
        return False
    return (foe.loyalty is who.loyalty and foe.has(Trait.CHARMED)) or bar_between(who, foe, melee) is not Bar.NONE


def _rescues(who: Creature, ability: Ability, target: Creature, appraisal: AnyAppraisal) -> bool:
    if target.fallen and appraisal.rescues(who, ability, target):
        return True
    for effect in ability.effects:
        if effect.do is Do.REVIVE and Status.UNCONSCIOUS <= target.status <= Status.DEAD:
            return not target.has(Trait.FATAL)
        if effect.do is Do.CURE and target.has(Trait.FATAL) and can_cure(target, effect):
            return True
    return False


def worth_on_hit(who: Creature, on_hit: tuple[Ability, ...], foe: Creature, appraisal: AnyAppraisal) -> int:
    """What a weapon's effects add to a hit."""
    good = 0
    for ability in on_hit:
        good += _good_of_follower(who, Aim.ENEMY, ability, foe, appraisal.condition, appraisal)
    return good


def worth_of_powers_on_hit(who: Creature, foe: Creature, appraisal: AnyAppraisal) -> int:
    """What its own powers add to a hit with any weapon."""
    good = 0
    for power in who.powers:
        ability, occasion = power.ability, power.ability.occasion
        if ability.timing is Timing.HITS and ability.rider is Rider.NONE and appraisal.is_left(who, power):
            whole = _good_of_follower(who, Aim.ENEMY, ability, foe, appraisal.condition, appraisal)
            good += whole if occasion is None else _allowing_for(occasion, whole)
    return good


def _allowing_for(occasion: Occasion, good: int) -> int:
    """About half of all blows land: so each face of the d20 is a tenth of the hits, and two hits are half as likely."""
    rolls = max(1, min(TWENTIETHS, 2 * (TWENTIETHS + 1 - occasion.natural)))
    return good * occasion.chance * rolls // (100 * TWENTIETHS * occasion.hits * occasion.hits)


def _good_of_follower(
    who: Creature, aim: Aim, ability: Ability, target: Creature, stake: int, appraisal: AnyAppraisal
) -> int:
    """Tactics look only this one step further."""
    if ability.aim is not Aim.OTHER or (ability.selection is not None and not is_eligible(target, ability.selection)):
        return 0
    if not is_against(target, ability):
        return 0
    good = 0
    for effect in ability.effects:
        good += _good_of(who, ability, aim, effect, target, stake, appraisal)
    return _allowing_for_saves(good, False, appraisal.fails_save(who, ability, target)) if ability.allows_save else good


def _good_of(
    who: Creature, ability: Ability, aim: Aim, effect: Effect, target: Creature, stake: int, appraisal: AnyAppraisal
) -> int:
    if shrugs_off(target, effect) or (effect.do is not Do.HEAL and not who.tactics.abilities):
        return 0
    match effect.do:
        case Do.AFFLICT if effect.condition is not None:
            points = who.most_targets(ability) if Scale.TARGETS in ability.scales else 1
            rounds = who.level + points if Scale.ROUNDS in ability.scales else effect.dice.twice_mean // 2
            return _good_of_condition(rounds, effect.condition, aim is Aim.ENEMY, target, stake, appraisal)
        case Do.LAY if effect.terrain is not None:  # enough to make it a target; `hazards.py` has the rest
            return 0 if is_in(target, effect.terrain.word) else 1
        case Do.CURE:
            return _good_of_cure(who, effect, target, appraisal)
        case Do.KILL | Do.ROUT:
            return _good_of_removing(target, appraisal) if aim is Aim.ENEMY else 0
        case Do.PULL:
            return appraisal.condition if who.distance_to(target) > appraisal.melee else 0
        case Do.PUSH:
            return appraisal.point if aim is Aim.ENEMY else 0
        case Do.DRAIN | Do.RUIN | Do.MANEUVER | Do.SEVER if aim is Aim.ENEMY:
            return appraisal.condition
    good: int = appraisal.direct_good(who, aim, effect, target)
    return good


def _good_of_removing(foe: Creature, appraisal: AnyAppraisal) -> int:
    return max(appraisal.point * min(foe.vigor, PLENTY), appraisal.condition * MOST_ROUNDS)


def _good_of_condition(
    rounds: int, condition: Condition, hostile: bool, target: Creature, stake: int, appraisal: AnyAppraisal
) -> int:
    if (place_of(target, condition) != NOTHING and Trait.STACKS not in condition.traits) or target.helpless:
        return 0
    if _only_silences(condition) and not has_spells(target):
        return 0
    if Trait.ENDS_ON_DAMAGE in condition.traits and _is_suffering(target):
        return 0
    if Trait.ENDS_ON_ATTACK in condition.traits and len(condition.wards_off) > 0:  # no use to one who fights
        return 0
    if Trait.FATAL in condition.traits or Trait.CHARMED in condition.traits:
        return _good_of_removing(target, appraisal)
    rounds = likely_rounds(condition, MOST_ROUNDS if rounds == UNLIMITED else max(1, min(rounds, MOST_ROUNDS)))
    if rounds == MOST_ROUNDS and Trait.DOWNS in condition.traits and Trait.HELPLESS in condition.traits:
        return max(appraisal.point * min(target.vigor, PLENTY), stake * rounds)
    return rounds * worth_a_round(condition, hostile, target, stake, appraisal)


def worth_a_round(condition: Condition, hostile: bool, bearer: Creature, stake: int, appraisal: AnyAppraisal) -> int:
    """`stake` is what a round of its bearer's is worth. Damage that mounts is taken as in its first two rounds."""
    harm, damage = 0, condition.damage
    if damage and hostile:
        four_means = min(PLENTY, damage[0].twice_mean + damage[min(1, len(damage) - 1)].twice_mean)
        harm = felt(bearer, condition.tags, appraisal.point * four_means // 4) // condition.every
        harm -= (
            0 if Trait.BLEEDS in condition.traits else appraisal.point * appraisal.armor(bearer, condition.damage_type)
        )
    harm = max(0, min(harm, appraisal.point * min(bearer.vigor, PLENTY)))
    return harm + (stake * sway(condition, hostile, appraisal.pip) + WHOLE - 1) // WHOLE


def _is_suffering(who: Creature) -> bool:
    for affliction in who.afflictions:
        if affliction.condition.damage:
            return True
    return False


def _only_silences(condition: Condition) -> bool:
    return Trait.SILENCED in condition.traits and len(condition.traits) + len(condition.modifiers) == 1


def has_spells(who: Creature) -> bool:
    for power in who.powers:
        if power.ability.source is Source.SPELL and power.uses != 0:
            return True
    return False


def _good_of_cure(who: Creature, cure: Effect, target: Creature, appraisal: AnyAppraisal) -> int:
    """It lifts from a friend what foes gave, and from a foe what its friends gave. Venom about to tell comes first."""
    good = 0
    for affliction in target.afflictions:
        if not is_cured_by(affliction, cure) or affliction.hostile != (target.loyalty is who.loyalty):
            continue
        if Trait.COUNTDOWN in affliction.condition.traits:
            good += _good_of_removing(target, appraisal) if affliction.turns <= 1 else 0
        elif Trait.LASTING not in affliction.condition.traits:
            turns = MOST_ROUNDS if affliction.turns == UNLIMITED else min(affliction.turns, MOST_ROUNDS)
            good += appraisal.condition * turns
    return good


def _allowing_for_saves(good: int, halved: bool, failed: int) -> int:
    failed = max(1, min(TWENTIETHS, failed))
    return good * (failed + TWENTIETHS) // (2 * TWENTIETHS) if halved else -(-good * failed // TWENTIETHS)
