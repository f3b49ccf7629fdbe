"""When an ability is worth using."""

from affray.engine.actions import Action
from affray.engine.fight import NOBODY, NOTHING
from affray.engine.sheet import Aim
from affray.engine.table import Table
from affray.engine.worth import Appraisal, best_power, choose_targets, has_a_choice
from affray.rulesets.osr.rules.abilities import can_use
from affray.rulesets.osr.rules.choices import Healing, Verb
from affray.rulesets.osr.rules.costs import feet_available, paid_with
from affray.rulesets.osr.rules.morale import can_waver
from affray.rulesets.osr.rules.scores import armor_rating
from affray.rulesets.osr.rules.sheet import Ability, Cause, Cost, Pool, TurnKind
from affray.rulesets.osr.rules.state import BARE_HANDS, Combatant, Fight, Impulse
from affray.rulesets.osr.tactics.weapons import END_TURN, close_in, feet_to_quarry, routine_for, worth

# In the units of `worth`.
POINT = 8
CONDITION = 4 * POINT
SHAKEN = 2 * POINT


def is_hurt(who: Combatant) -> bool:
    """Down to half of what keeps it alive."""
    return 2 * (who.hp + who.fs) <= who.max_hp + who.max_fs


def best_ability(table: Table, fight: Fight, who: Combatant) -> Action[Verb]:
    """Using the one that does most good, or first walking to the friend who needs it."""
    if not has_a_choice(who, APPRAISAL):
        return END_TURN
    routine = routine_for(who, feet_to_quarry(fight, who))
    best = best_power(fight, who, 0 if routine == NOBODY else worth(who, routine), APPRAISAL)
    if best == NOTHING:
        return END_TURN
    who.turn.routine = max(routine, BARE_HANDS)  # for any extra attacks that it gives
    ability = who.powers[best].ability
    first = choose_targets(table, fight, who, ability, APPRAISAL)
    if first != NOBODY and who.distance_to(fight.combatants[first]) > ability.range:
        fight.aimed_at.clear()
        return close_in(who, fight.combatants[first], ability.range)
    return Action(Verb.USE, best, first)


def _costs_attack(who: Combatant, ability: Ability) -> bool:
    return paid_with(who.turn, ability.cost) is Cost.ACTION


def _reach(who: Combatant, ability: Ability) -> int:
    """A helper who has a move to spare will walk to a single friend."""
    walks = ability.aim is Aim.ALLY and ability.targets == 1 and who.turn.kind is TurnKind.STANDARD
    return ability.range + (feet_available(who) if walks else 0)


def _direct_good(who: Combatant, ability: Ability, target: Combatant) -> int:
    good = 0
    if ability.healing and who.tactics.heal is Healing.SMART and is_hurt(target):
        missing = 0 if ability.restores is Pool.FS else target.max_hp - target.hp
        missing += 0 if ability.restores is Pool.HP else target.max_fs - target.fs
        good += min(POINT * ability.healing.twice_mean // 2, POINT * missing)
    if not who.tactics.abilities:
        return good
    if ability.damage and ability.aim is Aim.ENEMY:
        damage = POINT * ability.damage.twice_mean // 2 - POINT * armor_rating(target, ability.damage_type)
        good += min(max(0, damage), POINT * max(1, target.vigor))
    if ability.morale is not Cause.NONE and can_waver(target) and target.impulse is Impulse.NONE:
        good += SHAKEN
    return good


def _rescues(who: Combatant, ability: Ability, target: Combatant) -> bool:
    return ability.heals and ability.restores is not Pool.FS and who.tactics.heal is not Healing.NEVER


APPRAISAL = Appraisal(
    is_open=can_use,
    costs_attack=_costs_attack,
    reach=_reach,
    direct_good=_direct_good,
    rescues=_rescues,
    condition=CONDITION,
    failed_saves=(1, 2),
    fallen_first=True,
)
