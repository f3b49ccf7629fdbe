"""When a spell, an ability, an item or a stance is worth using."""

from affray.engine.actions import Action
from affray.engine.choosing import best_power, choose_targets, has_a_choice
from affray.engine.fight import NOTHING, Power, Status
from affray.engine.natures import felt
from affray.engine.sheet import Ability, Aim, Do, Effect, Timing
from affray.engine.table import Table
from affray.engine.worth import Appraisal
from affray.rulesets.osrplus.rules.abilities import can_use, verb_for
from affray.rulesets.osrplus.rules.choices import Verb
from affray.rulesets.osrplus.rules.instincts import is_hurt
from affray.rulesets.osrplus.rules.spaces import stride
from affray.rulesets.osrplus.rules.state import Combatant, Fight
from affray.rulesets.osrplus.tactics.weapons import END_TURN, best_weapon, worth

# In the units of `worth`.
POINT = 72
CONDITION = 2 * POINT
WOUND = 4 * POINT


def best_ability(table: Table, fight: Fight, who: Combatant, spaces: int) -> Action[Verb]:
    """With the nearest foe that many spaces off."""
    if not who.tactics.abilities or not has_a_choice(who, APPRAISAL):
        return END_TURN
    slot = best_weapon(who, max(0, spaces - stride(who)))
    best = best_power(fight, who, 0 if slot == NOTHING else worth(who, slot), APPRAISAL)
    if best == NOTHING:
        return END_TURN
    ability = who.powers[best].ability
    return Action(verb_for(ability), best, choose_targets(table, fight, who, ability, APPRAISAL))


def _is_open(who: Combatant, power: Power) -> bool:
    return can_use(who, power) and (who.turn.actions > 0 or not _costs_attack(who, power.ability))


def _costs_attack(who: Combatant, ability: Ability) -> bool:
    return ability.timing is Timing.ACTION


def _reach(who: Combatant, ability: Ability) -> int:
    """For one target, it is worth taking a step."""
    return ability.range + (stride(who) if ability.targets == 1 else 0)


def _direct_good(who: Combatant, aim: Aim, effect: Effect, target: Combatant) -> int:
    if effect.do is Do.DAMAGE and aim is Aim.ENEMY:
        return min(felt(target, effect.tags, POINT * effect.dice.twice_mean // 2), POINT * target.vigor + WOUND)
    if effect.do is Do.HEAL and aim is not Aim.ENEMY:
        missing = target.max_hp - target.hp if is_hurt(target) else 0
        return WOUND * min(effect.item, target.wounds) + min(POINT * effect.dice.twice_mean // 2, POINT * missing)
    return 0


def _rescues(who: Combatant, ability: Ability, target: Combatant) -> bool:
    """Any healing saves the dying, but only enough mending brings back the stable."""
    for effect in ability.effects:
        if effect.do is Do.HEAL:
            return target.status is Status.DYING or (
                effect.item > 0 and target.wounds - effect.item < target.wound_limit
            )
    return False


APPRAISAL = Appraisal(
    is_open=_is_open,
    costs_attack=_costs_attack,
    reach=_reach,
    direct_good=_direct_good,
    rescues=_rescues,
    condition=CONDITION,
    point=POINT,
    melee=0,
    failed_saves=(3, 5),
    fallen_first=False,
)
