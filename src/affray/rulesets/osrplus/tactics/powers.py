"""When a spell, an ability, an item or a stance is worth using."""

from affray.engine.actions import Action
from affray.engine.aiming import choose_targets
from affray.engine.choosing import best_power, has_a_choice
from affray.engine.creature import NOTHING, Power, Status
from affray.engine.fight import Ranks
from affray.engine.frontage import rank_facing
from affray.engine.modifiers import bonus_to
from affray.engine.natures import felt
from affray.engine.outlook import USUAL_CROWD, Attempt, is_like
from affray.engine.sheet import Ability, Aim, Condition, DamageType, Do, Effect, Stat, Timing, Trait
from affray.engine.sway import WHOLE, sway
from affray.engine.table import Table
from affray.engine.targeting import Bar
from affray.engine.threats import allowing_for_a_split
from affray.engine.worth import PLENTY, TWENTIETHS, Appraisal, twice_mean_of, worth_on_hit
from affray.rulesets.osrplus.rules.abilities import verb_for
from affray.rulesets.osrplus.rules.choices import Verb
from affray.rulesets.osrplus.rules.costs import can_use, has_a_great_spell, points_needed
from affray.rulesets.osrplus.rules.instincts import is_hurt
from affray.rulesets.osrplus.rules.parries import CERTAIN, chance_of
from affray.rulesets.osrplus.rules.resisting import resistance_modifier
from affray.rulesets.osrplus.rules.scores import attack_modifier, bar_to, can_wield, defense_modifier, modifier, soak
from affray.rulesets.osrplus.rules.sheet import Contest, Feat, Spread, aptitude_in
from affray.rulesets.osrplus.rules.spaces import stride
from affray.rulesets.osrplus.rules.state import BLOW, Combatant, Fight
from affray.rulesets.osrplus.tactics.weapons import END_TURN, allowing_for_a_shield, best_weapon, worth

# In the units of `worth`.
POINT = 72
CONDITION = 2 * POINT
WOUND = 4 * POINT

PIP = 22
LOW_MP = 2
USUAL_DIE = 4


def best_ability(table: Table, fight: Fight, who: Combatant, spaces: int) -> Action[Verb]:
    """With the nearest foe that many spaces off."""
    if not who.tactics.abilities or not has_a_choice(who, APPRAISAL):
        return END_TURN
    best = best_power(fight, who, _worth_of_attacking(fight, who, spaces), APPRAISAL)
    if best == NOTHING:
        return END_TURN
    ability = who.powers[best].ability
    target = choose_targets(table, fight, who, ability, APPRAISAL)
    while points_needed(fight, ability, fight.aimed_at) > max(ability.mp, who.points_for(ability)):
        fight.aimed_at.pop()
    who.intent.points = 0
    return Action(verb_for(ability), best, target)


def _worth_of_attacking(fight: Fight, who: Combatant, spaces: int) -> int:
    """A blow that can land at all counts for no less than it usually would, since a hard fight will need the MP."""
    blow, slot = _best_blow(fight, who), best_weapon(who, max(0, spaces - stride(who)))
    blow = blow if blow == 0 or slot == NOTHING else max(blow, worth(who, slot))
    return blow + blow * _help_with_an_attack(who) // WHOLE if who.has_option(Timing.WITH_ATTACK) else blow


def _help_with_an_attack(who: Combatant) -> int:
    """From a stance or the like, in hundredths."""
    for power in who.powers:
        goes_with_it = power.ability.timing is Timing.WITH_ATTACK and power.ability.aim is Aim.SELF
        condition = power.ability.condition
        if goes_with_it and condition is not None and can_use(who, power):
            return sway(condition, False, PIP)
    return 0


def _best_blow(fight: Fight, who: Combatant) -> int:
    """The most that one attack could do to any foe who is up, after a step.

    A hero counts a blow that it would have to wait for, as a lesser spell would cost it fate, or its place.
    """
    most, last = 0, who
    for each in fight.foes(who).standing:
        foe = fight.combatants[each]
        if foe.helpless or (last is not who and is_like(foe, last)):
            continue
        last = foe
        for slot in range(len(who.weapons)):
            weapon = who.weapons[slot]
            bar, near = bar_to(who, weapon, foe), who.distance_to(foe) <= weapon.range + stride(who)
            in_reach = (bar is Bar.NONE or bar is Bar.OUT_OF_RANK) if who.hero else (bar is Bar.NONE and near)
            if in_reach and can_wield(who, slot):
                most = max(most, worth_against(who, slot, foe))
    return most


def _is_open(who: Combatant, power: Power) -> bool:
    if not can_use(who, power) or (who.turn.actions == 0 and _costs_attack(who, power.ability)):
        return False
    if who.holding and power.ability.touch:  # which is an attack, and would make it let go
        return False
    condition = power.ability.condition
    return condition is None or _is_the_moment_for(who, condition)


def _is_the_moment_for(who: Combatant, condition: Condition) -> bool:
    """It drops no spell to concentrate on another, and keeps some things for when they would be of use."""
    if Trait.CONCENTRATED in condition.traits:
        return not who.holding or who.has(Trait.SUSTAINS)
    if Trait.SUSTAINS in condition.traits:
        return who.holding
    if Trait.ERRAND in condition.traits:
        return who.has(Trait.ENDS_BY_ACTION) or who.has(Trait.STRUGGLE)
    return Trait.NUMB not in condition.traits or is_hurt(who)


def _costs_attack(who: Combatant, ability: Ability) -> bool:
    return ability.timing is Timing.ACTION


def _reach(who: Combatant, ability: Ability) -> int:
    """One target is worth a step. For what is only done in passing, nobody steps up to a foe, and no caster moves."""
    is_free_to = ability.aim is not Aim.ENEMY and not has_a_great_spell(who)
    steps = ability.targets == 1 and (is_free_to or _costs_attack(who, ability))
    return ability.range + (stride(who) if steps else 0)


def _direct_good(who: Combatant, aim: Aim, effect: Effect, target: Combatant) -> int:
    if effect.do is Do.DAMAGE and aim is Aim.ENEMY:
        damage = felt(target, effect.tags, POINT * twice_mean_of(effect, who) // 2)
        return min(max(damage // 4, damage - POINT * soak(target, False)), POINT * target.vigor + WOUND)
    if effect.do is Do.MANEUVER and effect.item == Feat.REGAIN_MP:
        return POINT if target.mp < min(LOW_MP, target.max_mp) and _has_a_use_for_mp(target) else 0
    if effect.do is Do.HEAL and aim is not Aim.ENEMY and not target.has(Trait.NO_HEALING):
        missing = target.max_hp - target.hp if is_hurt(target) else 0
        return WOUND * min(effect.mends, target.wounds) + min(POINT * effect.dice.twice_mean // 2, POINT * missing)
    return 0


def _rescues(who: Combatant, ability: Ability, target: Combatant) -> bool:
    """Healing does nothing for the dying, but wakes the stable."""
    if target.status is Status.DYING or target.has(Trait.NO_HEALING):
        return False
    for effect in ability.effects:
        if effect.do is Do.HEAL:
            return bool(effect.dice) or (effect.mends > 0 and target.wounds - effect.mends < target.wound_limit)
    return False


def worth_against(who: Combatant, slot: int, foe: Combatant) -> int:
    """Of one attack. It is 0 only if the foe cannot feel that weapon at all."""
    return attempt_with(who, slot, foe).expected


def attempt_with(who: Combatant, slot: int, foe: Combatant) -> Attempt:
    weapon = who.weapons[slot]
    twice_mean = felt(
        foe, weapon.tags, min(PLENTY, max(1, weapon.damage.twice_mean + 2 * bonus_to(who, Stat.DAMAGE, foe)))
    )
    if twice_mean == 0:
        return Attempt(0, 0)
    on_a_hit = POINT * max(1, twice_mean - 2 * soak(foe, weapon.bypasses_armor)) // 2
    if foe.takes_wounds:  # each of which takes a hit, however hard
        pool, wounds = min(PLENTY, foe.armor_points + foe.hp), max(1, min(PLENTY, foe.wound_limit - foe.wounds))
        on_a_hit = POINT * (pool + BLOW * wounds) * on_a_hit // (POINT * pool + wounds * on_a_hit)
    besides = worth_on_hit(who, weapon.on_hit, foe, APPRAISAL) if weapon.on_hit else 0
    needed = USUAL_DIE + defense_modifier(foe, who) - attack_modifier(who, weapon, foe)
    chance = CERTAIN if foe.helpless else max(4, min(32, chance_of(needed)))
    fixed = not weapon.damage.sides and not foe.takes_wounds
    good = allowing_for_a_shield(who, weapon, (on_a_hit + besides) * chance // CERTAIN)
    return Attempt(max(1, allowing_for_a_split(foe, weapon.tags, good)), on_a_hit, fixed)


def _armor(who: Combatant, damage_type: DamageType) -> int:
    return soak(who, False)


def _has_a_use_for_mp(who: Combatant) -> bool:
    for power in who.powers:
        if power.ability.mp > 0:
            return True
    return who.maleficence != NOTHING


def _fails_save(who: Combatant, ability: Ability, target: Combatant) -> int:
    terms = ability.save
    own, theirs = modifier(who, aptitude_in(terms)), resistance_modifier(who, terms, ability.tags, target)
    if terms.contest == Contest.ATTEMPT:
        return TWENTIETHS * chance_of(terms.against + terms.modifier - own) // CERTAIN
    if terms.contest == Contest.NUMBER:
        return TWENTIETHS - TWENTIETHS * chance_of(terms.against - theirs) // CERTAIN
    return TWENTIETHS // 2 if terms.contest == Contest.ATTACK else min(TWENTIETHS - 1, 11 + 5 * (own - theirs) // 2)


def _threat(who: Combatant, foe: Combatant) -> int:
    """From behind the front rank, a weapon that must wait for a place counts for a little."""
    most = 0
    for slot in range(len(who.weapons)):
        weapon, good = who.weapons[slot], worth_against(who, slot, foe) if can_wield(who, slot) else 0
        good *= USUAL_CROWD if weapon.spread is Spread.SWEEPS else 1
        if weapon.again_on > 1:  # each attack that it earns may earn another
            good = good * CERTAIN // (CERTAIN - chance_of(weapon.again_on))
        most = max(most, min(good, 1) if weapon.melee and rank_facing(who, foe) > weapon.has_reach else good)
    return most * who.actions_per_round


def is_dealt_with(who: Combatant) -> bool:
    """It will fall, or be helpless, as soon as the tie closes."""
    for affliction in who.incoming:
        if Trait.HELPLESS in affliction.condition.traits:
            return True
    return who.doomed


def _is_forestalled(fight: Fight, ability: Ability, foe: Combatant) -> bool:
    """Nobody is put to sleep whom a spell that has been begun would wake."""
    condition = ability.condition
    is_fragile = condition is not None and Trait.ENDS_ON_DAMAGE in condition.traits
    return is_dealt_with(foe) or (is_fragile and damage_on_its_way(fight, foe) > 0)


def damage_on_its_way(fight: Fight, foe: Combatant) -> int:
    """From the spells that have been begun at it, on average and if it resists none."""
    twice_mean = 0
    for each in fight.foes(foe).standing:
        caster = fight.combatants[each]
        intent = caster.intent
        if intent.pending and intent.verb is Verb.CAST and foe.id in intent.targets:
            for effect in caster.powers[intent.item].ability.effects:
                twice_mean += felt(foe, effect.tags, twice_mean_of(effect, caster)) if effect.do is Do.DAMAGE else 0
    return twice_mean // 2


def _losses_to_break(side: Ranks, foes: Ranks) -> int:
    """The rational yield when they are outnumbered."""
    return len(side.standing) - len(foes.standing) + 1


APPRAISAL = Appraisal(
    is_open=_is_open,
    is_left=can_use,
    threat=_threat,
    costs_attack=_costs_attack,
    reach=_reach,
    direct_good=_direct_good,
    rescues=_rescues,
    condition=CONDITION,
    point=POINT,
    melee=0,
    armor=_armor,
    fails_save=_fails_save,
    is_forestalled=_is_forestalled,
    losses_to_break=_losses_to_break,
    pip=PIP,
    boon=50,
    hopeless=7,
    easy=6,
    fallen_first=False,
)
