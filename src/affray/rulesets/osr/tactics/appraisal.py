"""What effects are worth under these rules."""

from affray.engine.natures import felt
from affray.engine.sheet import Ability, Aim, Do, Effect, Trait
from affray.engine.worth import Appraisal
from affray.rulesets.osr.rules.abilities import can_use
from affray.rulesets.osr.rules.choices import Healing
from affray.rulesets.osr.rules.costs import cost_of, feet_available, paid_with
from affray.rulesets.osr.rules.morale import can_waver
from affray.rulesets.osr.rules.scores import armor_rating
from affray.rulesets.osr.rules.sheet import MELEE_RANGE, Cost, Pool, TurnKind
from affray.rulesets.osr.rules.state import Combatant, Impulse

# In the units of `worth`.
POINT = 8
CONDITION = 4 * POINT
SHAKEN = 2 * POINT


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
        case Do.HEAL if who.tactics.heal is Healing.SMART and is_hurt(target) and not target.has(Trait.NO_HEALING):
            missing = 0 if effect.item == Pool.FS else target.max_hp - target.hp
            missing += 0 if effect.item == Pool.HP else target.max_fs - target.fs
            return min(POINT * effect.dice.twice_mean // 2, POINT * missing)
        case Do.DAMAGE if aim is Aim.ENEMY:
            damage = felt(target, effect.tags, POINT * effect.dice.twice_mean // 2)
            return min(max(0, damage - POINT * armor_rating(target, effect.damage_type)), POINT * max(1, target.vigor))
        case Do.SCARE | Do.TAUNT | Do.TEMPT if can_waver(target) and target.impulse is Impulse.NONE:
            return SHAKEN
    return 0


def _rescues(who: Combatant, ability: Ability, target: Combatant) -> bool:
    for effect in ability.effects:
        if effect.do is Do.HEAL and effect.item != Pool.FS:
            return who.tactics.heal is not Healing.NEVER and not target.has(Trait.NO_HEALING)
    return False


APPRAISAL = Appraisal(
    is_open=can_use,
    costs_attack=_costs_attack,
    reach=_reach,
    direct_good=_direct_good,
    rescues=_rescues,
    condition=CONDITION,
    point=POINT,
    melee=MELEE_RANGE,
    failed_saves=(1, 2),
    fallen_first=True,
)
