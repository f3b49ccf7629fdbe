"""Which ability tactics use, and whether they keep up a hold."""

from affray.engine.abilities import is_possible
from affray.engine.aiming import good_done
from affray.engine.creature import NOTHING, C, Creature, Side
from affray.engine.fight import Battle
from affray.engine.frontage import is_exposed
from affray.engine.outlook import is_easy, is_kept_for_the_pieces
from affray.engine.sheet import UNLIMITED, Ability, Aim, Do, Source, Timing, Trait
from affray.engine.sway import WHOLE
from affray.engine.threats import braces_for_a_save, draws_too_many_blows, has_a_guard, is_idle_boon
from affray.engine.worth import MOST_ROUNDS, RESCUE, AnyAppraisal, stake_in, worth_a_round

MOST_ATTACKS = 100
"""No more extra attacks than this are counted, so that their worth fits in 64 bits."""


def has_a_choice(who: Creature, appraisal: AnyAppraisal) -> bool:
    """Whether it has any ability that it could use now."""
    if not (who.has_option(Timing.ACTION) or who.has_option(Timing.BONUS) or who.has_option(Timing.FREE)):
        return False
    for power in who.powers:
        if power.ability.on_own_turn and appraisal.is_open(who, power):
            return True
    return False


def best_power(fight: Battle[C], who: C, attack: int, appraisal: AnyAppraisal) -> int:
    """The one that does most good, if it costs no attack or is worth more than one. Otherwise NOTHING."""
    best = _best_power(fight, who, attack, False, appraisal)
    if best != NOTHING and _is_worth_keeping(who, who.powers[best].ability) and is_easy(fight, who, appraisal):
        return _best_power(fight, who, attack, True, appraisal)
    return best


def _is_worth_keeping(who: Creature, ability: Ability) -> bool:
    """A party has other fights to come, and so spends nothing in an easy one but to mend its hurts."""
    mends = ability.heals or ability.does(Do.CURE) or ability.does(Do.REVIVE)
    return who.loyalty is Side.PARTY and (ability.uses != UNLIMITED or ability.mp > 0) and not mends


def _best_power(fight: Battle[C], who: C, attack: int, thrifty: bool, appraisal: AnyAppraisal) -> int:
    best, most = NOTHING, 0
    for place in range(len(who.powers)):
        ability = who.powers[place].ability
        if not ability.on_own_turn or not appraisal.is_open(who, who.powers[place]):
            continue
        if thrifty and _is_worth_keeping(who, ability) and not ability.compulsory:
            continue
        if not is_possible(fight, who, ability) or is_idle_boon(fight, who, ability):
            continue
        if who.hero and not ability.compulsory and _is_for_another_to_do(fight, who, ability):
            continue
        if is_kept_for_the_pieces(fight, who, who.powers[place], appraisal):
            continue
        ties_it_up = _ties_up_its_user(ability)
        if ties_it_up and ability.does(Do.SUMMON) and is_exposed(fight, who):  # one blow would set the creature loose
            continue
        good = good_done(fight, who, ability, appraisal) * (2 if braces_for_a_save(fight, who, ability) else 1)
        if ability.aim is Aim.ALLY and ability.does(Do.AFFLICT) and not ability.heals:
            good = good * appraisal.boon // WHOLE
        if who.tactics.abilities:
            good += _extra_attacks(ability) * attack
        if appraisal.costs_attack(who, ability) and not ability.compulsory:
            good -= attack * (2 if ties_it_up else 1) + attack // 5  # as a blow is the surer thing
        elif good > 0:
            good += RESCUE
        if good > most:
            best, most = place, good
    return best


def _is_for_another_to_do(fight: Battle[C], who: C, ability: Ability) -> bool:
    """The frail draw no blows. The tough, who must take them, cast nothing on a foe that one blow would end."""
    condition = ability.condition
    if ability.aim is Aim.ENEMY and condition is not None and Trait.CONCENTRATED in condition.traits:
        return len(fight.allies(who).standing) > 1 and not has_a_guard(fight, who)
    return draws_too_many_blows(fight, who, ability)


def keeps_back(fight: Battle[C], who: C, shoots: bool, appraisal: AnyAppraisal) -> bool:
    """A hero with spells leaves the melee to a friend who is twice as tough, if it `shoots` or will not be missed."""
    if not who.hero or not who.has_option(Timing.ACTION) or not has_a_guard(fight, who):
        return False
    for power in who.powers:
        if power.ability.source is Source.SPELL:
            return shoots or is_easy(fight, who, appraisal)
    return False


def _ties_up_its_user(ability: Ability) -> bool:
    condition = ability.condition
    return condition is not None and (Trait.OCCUPIES in condition.traits or Trait.CONCENTRATED in condition.traits)


def worth_of_holding(fight: Battle[C], who: C, trait: Trait, appraisal: AnyAppraisal) -> int:
    """Of a round of all that it keeps up with that trait. What it keeps up for a friend is beyond price."""
    good = 0
    for bearer in fight.combatants:
        for affliction in bearer.afflictions:
            if affliction.source == who.id and trait in affliction.condition.traits and bearer.afoot:
                if not affliction.hostile:
                    return RESCUE
                stake = stake_in(who, bearer, True, appraisal)
                good += worth_a_round(affliction.condition, True, bearer, stake, appraisal)
    return good


def pays_to_hold(fight: Battle[C], who: C, trait: Trait, appraisal: AnyAppraisal) -> bool:
    """Whether that is worth the best attack that it gives up, on any foe."""
    good = worth_of_holding(fight, who, trait, appraisal)
    for each in fight.foes(who).standing:
        if appraisal.threat(who, fight.combatants[each]) > good:
            return False
    return True


def _extra_attacks(ability: Ability) -> int:
    """Each creature that it summons counts as a few."""
    attacks = 0
    for effect in ability.effects:
        if effect.do is Do.EXTRA_ATTACKS:
            attacks += effect.dice.bonus
        elif effect.do is Do.SUMMON:
            attacks += MOST_ROUNDS * max(1, effect.dice.twice_mean // 2)
    return min(attacks, MOST_ATTACKS)
