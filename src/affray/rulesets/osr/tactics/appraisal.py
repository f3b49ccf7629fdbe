"""What effects are worth under these rules."""

from affray.engine.creature import Power
from affray.engine.fight import Ranks
from affray.engine.frontage import rank_facing
from affray.engine.modifiers import multiplied
from affray.engine.natures import felt, is_any
from affray.engine.outlook import Attempt
from affray.engine.sheet import Ability, Aim, Do, Effect, Save, Timing, Trait
from affray.engine.tags import Tags, overlap
from affray.engine.threats import allowing_for_a_split, is_set_off_by, is_worn_down_by_blows
from affray.engine.worth import TWENTIETHS, Appraisal, twice_mean_of, worth_of_powers_on_hit, worth_on_hit
from affray.rulesets.osr.rules.abilities import can_use
from affray.rulesets.osr.rules.choices import Band, Healing
from affray.rulesets.osr.rules.costs import cost_of, feet_available, paid_with
from affray.rulesets.osr.rules.instincts import band
from affray.rulesets.osr.rules.morale import can_waver
from affray.rulesets.osr.rules.routines import is_in_season
from affray.rulesets.osr.rules.saves import save_needed
from affray.rulesets.osr.rules.scores import armor_rating, attack_modifier, damage_bonus, defense_modifier
from affray.rulesets.osr.rules.sheet import MELEE_RANGE, Cost, Delivery, Pool, TurnKind, Weapon
from affray.rulesets.osr.rules.state import SLACK, Combatant, Fight, Impulse
from affray.rulesets.osr.tactics.prey import is_down, would_tell
from affray.rulesets.osr.tactics.weapons import PLENTY

# In the units of `worth`.
POINT = 8
CONDITION = 4 * POINT
SHAKEN = 2 * POINT
FELLED_FRIEND = 100 * POINT

CERTAIN = 40


def is_hurt(who: Combatant) -> bool:
    """Down to half of what keeps it alive."""
    return 2 * (who.hp + who.fs) <= who.max_hp + who.max_fs


def _costs_attack(who: Combatant, ability: Ability) -> bool:
    return paid_with(who.turn, cost_of(ability)) is Cost.ACTION


def _reach(who: Combatant, ability: Ability) -> int:
    """A helper who has a move to spare will walk to a single friend."""
    walks = ability.aim is Aim.ALLY and ability.targets == 1 and who.turn.kind is TurnKind.STANDARD
    return ability.range + (feet_available(who) if walks else 0)


def _direct_good(who: Combatant, aim: Aim, effect: Effect, target: Combatant) -> int:
    match effect.do:
        case Do.HEAL if who.tactics.heal is Healing.SMART and not target.has(Trait.NO_HEALING):
            return _worth_of_healing(who, effect, target)
        case Do.DAMAGE if aim is Aim.ENEMY:
            return _worth_of_damage(who, effect, target)
        case Do.TAUNT if who.hero and not (who.is_armored and who.fs > 0):  # which could not stand their attention
            return 0
        case Do.SCARE | Do.TAUNT | Do.TEMPT if can_waver(target) and target.impulse is Impulse.NONE:
            return SHAKEN
    return 0


def _worth_of_healing(who: Combatant, effect: Effect, target: Combatant) -> int:
    """The sharp know that any FS at all will take a whole blow."""
    hp = 0 if effect.item == Pool.FS else target.max_hp - target.hp
    fs = 0 if effect.item == Pool.HP else target.max_fs - target.fs
    shields = who.tactics.sharp and target.fs == 0 and fs > 0 and 2 * hp < effect.dice.twice_mean
    good = min(POINT * effect.dice.twice_mean // 2, POINT * (hp + fs))
    return good + POINT * SLACK if shields else good if is_hurt(target) else 0


def _worth_of_damage(who: Combatant, effect: Effect, target: Combatant) -> int:
    """A friend is a target only when an area would catch it, and then this is the cost."""
    armor = armor_rating(target, effect.damage_type)
    damage = max(0, felt(target, effect.tags, POINT * twice_mean_of(effect, who) // 2) - POINT * armor)
    spared = SLACK if who.tactics.sharp else 0  # the part of a last blow that a friend would have wasted on it
    worth = min(damage, POINT * (max(1, target.vigor) + spared))
    if target.is_friend_of(who):
        could_fall = target.fs == 0 and felt(target, effect.tags, effect.dice.highest) - armor >= max(1, target.vigor)
        return worth + FELLED_FRIEND if could_fall else worth
    if is_down(target):
        return 0
    return worth + worth_of_bane(target, effect.tags) if damage > 0 and target.awaits(Timing.DAMAGED) else worth


def worth_of_bane(foe: Combatant, tags: Tags) -> int:
    """What such damage does to a foe besides hurting it, as fire does to a troll or a wolf."""
    worth = 0
    for power in foe.powers:
        if power.at_hand and is_set_off_by(power.ability, tags) and power.ability.aim is Aim.SELF:
            condition = power.ability.condition
            if condition is not None and not is_any(foe, condition.tags):
                worth += _worth_of_stopping(foe, condition.tags)
                worth += SHAKEN if power.ability.does(Do.SCARE) else 0
    return worth


def _worth_of_stopping(foe: Combatant, tags: Tags) -> int:
    """Whatever a condition with those tags would keep it from: a turn's regeneration or, near the end, rising."""
    worth = 0
    for power in foe.powers:
        ability, occasion = power.ability, power.ability.occasion
        if not power.at_hand or occasion is None or not overlap(occasion.barring, tags):
            continue
        if ability.does(Do.REGENERATE):
            worth += POINT * ability.effects[0].dice.twice_mean // 2
        elif ability.timing is Timing.FALLS and foe.bloodied:
            worth += POINT * (foe.vigor + foe.lost_health) // 2
    return worth


def _rescues(who: Combatant, ability: Ability, target: Combatant) -> bool:
    for effect in ability.effects:
        if effect.do is Do.HEAL and effect.item != Pool.FS:
            return who.tactics.heal is not Healing.NEVER and not target.has(Trait.NO_HEALING)
    return False


def worth_against(who: Combatant, routine: int, foe: Combatant) -> int:
    total = 0
    for slot in who.routines[routine].weapons:
        if would_tell(who, who.weapons[slot], foe) and is_in_season(who, slot):
            total += _worth_of_blow(who, who.weapons[slot], foe)
    return min(total, PLENTY) * who.routines[routine].times


def attempt_with(who: Combatant, routine: int, foe: Combatant) -> Attempt:
    weapon = who.weapons[who.routines[routine].weapons[0]]
    return Attempt(worth_against(who, routine, foe), _damage_on_a_hit(who, weapon, foe))


def _worth_of_blow(who: Combatant, weapon: Weapon, foe: Combatant) -> int:
    on_a_hit = _damage_on_a_hit(who, weapon, foe)
    if weapon.on_hit:
        on_a_hit += worth_on_hit(who, weapon.on_hit, foe, APPRAISAL)
    if who.awaits(Timing.HITS):
        on_a_hit += worth_of_powers_on_hit(who, foe, APPRAISAL)
    if foe.awaits(Timing.DAMAGED):
        on_a_hit += worth_of_bane(foe, weapon.tags)
    chance = _chance_to_hit(who, weapon, foe)
    good = (on_a_hit * chance + (_worth_of_criticals(weapon, foe, on_a_hit, chance) if who.hero else 0)) // CERTAIN
    return max(1, allowing_for_a_split(foe, weapon.tags, good) if foe.awaits(Timing.DAMAGED) else good)


def _worth_of_criticals(weapon: Weapon, foe: Combatant, on_a_hit: int, chance: int) -> int:
    """Times `CERTAIN`. Each is worth about the dice again, past any armour, and so they tell most against a hard foe.

    One comes with a natural 20, or with a lone die's best face, which wins the contest twice as often as most.
    """
    dice = weapon.dice
    best_faces = 2 * min(chance, CERTAIN // 2) // dice.highest_faces if len(dice.sides) == 1 else 0
    again = felt(foe, weapon.tags, POINT * _twice_the_faces(weapon) // 2)
    return min(again, max(0, POINT * min(foe.vigor, PLENTY) - on_a_hit)) * (CERTAIN // TWENTIETHS + best_faces)


def _damage_on_a_hit(who: Combatant, weapon: Weapon, foe: Combatant) -> int:
    """The dice of a hit that won a contest run a point high, and one that only wears down a ward counts for half.

    Against a threshold, only the chance of reaching it counts.
    """
    dice = weapon.dice
    runs_high = len(dice.sides) > 0 and weapon.delivery is not Delivery.GUN
    twice_mean = dice.twice_mean + 2 * (damage_bonus(who, weapon, foe) - dice.bonus + runs_high)
    dealt = multiplied(who, foe, POINT * min(max(1, twice_mean), PLENTY) // 2)
    damage = felt(foe, weapon.tags, dealt)
    if damage == 0 and is_worn_down_by_blows(foe):
        damage = dealt // 2
    if weapon.delivery is Delivery.GUN:
        damage = damage * _share_of_a_shot(who, foe) // CERTAIN
    damage = max(min(damage, 2), damage - POINT * armor_rating(foe, weapon.damage_type))
    if foe.threshold == 0:
        return damage
    spread = POINT * max(1, dice.highest_faces)
    return POINT * foe.threshold * max(1, min(spread, damage + spread // 2 - POINT * foe.threshold)) // spread


def _chance_to_hit(who: Combatant, weapon: Weapon, foe: Combatant) -> int:
    """Near enough, out of `CERTAIN`: each point by which one side of the contest is the better is a twentieth."""
    if foe.helpless:
        return CERTAIN
    if weapon.delivery is Delivery.GUN:
        return CERTAIN if band(who.distance_to(foe)) is Band.CLOSE else _chance_to_fail(foe, who)
    lead = _twice_the_faces(weapon) - _twice_the_faces(foe.weapon)
    lead += 2 * (attack_modifier(who, weapon, foe) - defense_modifier(foe, who))
    return max(3, min(CERTAIN - 2, CERTAIN // 2 - 1 + 7 * lead // 8 + (6 if foe.prone else 0)))


def _share_of_a_shot(who: Combatant, foe: Combatant) -> int:
    """Of its damage, out of `CERTAIN`, when it does any."""
    match band(who.distance_to(foe)):
        case Band.CLOSE:
            return (CERTAIN + _chance_to_fail(foe, who)) // 2
        case Band.MEDIUM:
            return CERTAIN
    return CERTAIN // 2


def _chance_to_fail(target: Combatant, shooter: Combatant) -> int:
    saves = 0 if target.helpless else max(0, min(TWENTIETHS - 1, save_needed(target, Save(), shooter, ())))
    return CERTAIN * (TWENTIETHS - saves) // TWENTIETHS


def _twice_the_faces(weapon: Weapon) -> int:
    return weapon.dice.highest_faces + len(weapon.dice.sides)


def _threat(who: Combatant, foe: Combatant) -> int:
    """From behind the front rank, a weapon that must wait for a place counts for a little."""
    most = 0
    for routine in range(min(1, len(who.routines) - 1), len(who.routines)):
        slot = who.routines[routine].weapons[0]
        weapon, good = who.weapons[slot], 0 if slot in who.broken else worth_against(who, routine, foe)
        waits = weapon.delivery is Delivery.MELEE and rank_facing(who, foe) > weapon.has_reach
        most = max(most, min(good, 1) if waits else good)
    return most * (2 if who.turn.kind is TurnKind.ACTION_POINTS else 1)


def _fails_save(who: Combatant, ability: Ability, target: Combatant) -> int:
    return TWENTIETHS - save_needed(target, ability.save, who, ability.tags)


def _is_left(who: Combatant, power: Power) -> bool:
    return power.uses != 0


def _is_forestalled(fight: Fight, ability: Ability, foe: Combatant) -> bool:
    """Whatever is done tells at once."""
    return False


def _losses_to_break(side: Ranks, foes: Ranks) -> int:
    return len(side.standing) - side.mustered // 2


APPRAISAL = Appraisal(
    is_open=can_use,
    is_left=_is_left,
    threat=_threat,
    costs_attack=_costs_attack,
    reach=_reach,
    direct_good=_direct_good,
    rescues=_rescues,
    condition=CONDITION,
    point=POINT,
    melee=MELEE_RANGE,
    armor=armor_rating,
    fails_save=_fails_save,
    is_forestalled=_is_forestalled,
    losses_to_break=_losses_to_break,
    pip=12,
    hopeless=16,
    easy=4,
    fallen_first=True,
)
