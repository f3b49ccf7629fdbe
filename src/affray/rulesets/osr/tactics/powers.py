"""When an ability is worth using, and on whom."""

from affray.engine.abilities import Aim
from affray.engine.fight import NOBODY, UNLIMITED
from affray.engine.table import Table
from affray.engine.targeting import Targeting, pick
from affray.rulesets.osr.rules.abilities import can_use, use_ability
from affray.rulesets.osr.rules.choices import Healing
from affray.rulesets.osr.rules.costs import feet_available, paid_with
from affray.rulesets.osr.rules.morale import can_waver
from affray.rulesets.osr.rules.scores import armor_rating
from affray.rulesets.osr.rules.sheet import Ability, Cause, Cost, Pool, SaveEffect, TurnKind
from affray.rulesets.osr.rules.state import BARE_HANDS, Combatant, Fight, Impulse, Power
from affray.rulesets.osr.rules.status import has_condition
from affray.rulesets.osr.tactics.weapons import close_in, feet_to_quarry, routine_for, worth

# In the units of `worth`: eight to a point of damage.
RESCUE = 1_000_000_000
CONDITION = 32
SHAKEN = 16

MANY = 100
"""No more extra attacks than this are counted, so that their worth fits in 64 bits."""


def is_hurt(who: Combatant) -> bool:
    """Down to half of what keeps it alive."""
    return 2 * (who.hp + who.fs) <= who.max_hp + who.max_fs


def use_best_ability(table: Table, fight: Fight, who: Combatant) -> bool:
    """Use the ability that does most good, if it costs no attack or does more than one. Says whether it did."""
    routine = routine_for(who, feet_to_quarry(fight, who))
    attack = 0 if routine == NOBODY else worth(who, routine)
    best, most = NOBODY, 0
    for place in range(len(who.powers)):
        power = who.powers[place]
        if power.ability.timing is Cost.REACTION or not can_use(who, power):
            continue
        good = _good_done(fight, who, power.ability)
        if who.tactics.abilities:
            good += min(power.ability.extra_attacks, MANY) * attack
        if paid_with(who.turn, power.ability.timing) is Cost.ACTION:
            good -= attack
        elif good > 0:
            good += RESCUE  # it comes first, as the action would end the turn
        if good > most:
            best, most = place, good
    if best != NOBODY:
        who.turn.routine = max(routine, BARE_HANDS)  # for any extra attacks that it gives
        _use(table, fight, who, who.powers[best])
    return best != NOBODY


def _reach(who: Combatant, ability: Ability) -> int:
    """A helper who has a move to spare will walk to a single friend."""
    walks = ability.aim is Aim.ALLY and ability.targets == 1 and who.turn.kind is TurnKind.STANDARD
    return ability.range + (feet_available(who) if walks else 0)


def _shortlist(fight: Fight, who: Combatant, ability: Ability) -> list[int]:
    """Everyone in reach on whom it would do some good."""
    if ability.aim is Aim.SELF:
        _consider(fight, who, ability, who)
        return fight.shortlist
    if ability.aim is Aim.ALLY:
        for each in fight.fallen:
            _consider(fight, who, ability, fight.combatants[each])
    for each in (fight.allies(who) if ability.aim is Aim.ALLY else fight.foes(who)).standing:
        _consider(fight, who, ability, fight.combatants[each])
    return fight.shortlist


def _consider(fight: Fight, who: Combatant, ability: Ability, target: Combatant) -> None:
    right_side = (target.side is who.side) != (ability.aim is Aim.ENEMY)
    if right_side and who.distance_to(target) <= _reach(who, ability) and _good_to(who, ability, target) > 0:
        fight.shortlist.append(target.id)


def _good_done(fight: Fight, who: Combatant, ability: Ability) -> int:
    candidates = _shortlist(fight, who, ability)
    count = len(candidates) if ability.targets == UNLIMITED else min(len(candidates), ability.targets)
    total = 0
    for place in range(count):
        total += _good_to(who, ability, fight.combatants[candidates[place]])
    candidates.clear()
    return total


def _good_to(who: Combatant, ability: Ability, target: Combatant) -> int:
    good = _healing_good(who, ability, target) if ability.healing else 0
    if not who.tactics.abilities or not target.fighting:
        return good
    if ability.damage and ability.aim is Aim.ENEMY:
        damage = max(0, 4 * ability.damage.twice_mean - 8 * armor_rating(target, ability.damage_type))
        good += min(damage, 8 * max(1, target.vigor))
    if ability.condition is not None and not has_condition(target, ability.condition) and not target.helpless:
        good += CONDITION * (3 if ability.rounds == UNLIMITED else min(ability.rounds, 3))
    if ability.morale is not Cause.NONE and can_waver(target) and target.impulse is Impulse.NONE:
        good += SHAKEN
    match ability.save:
        case SaveEffect.HALF:
            return good * 3 // 4
        case SaveEffect.NEGATES:
            return good // 2
    return good


def _healing_good(who: Combatant, ability: Ability, target: Combatant) -> int:
    if who.tactics.heal is Healing.NEVER:
        return 0
    if target.revivable:
        return 0 if ability.restores is Pool.FS else RESCUE
    if who.tactics.heal is Healing.FALLEN or not is_hurt(target):
        return 0
    missing = 0 if ability.restores is Pool.FS else target.max_hp - target.hp
    missing += 0 if ability.restores is Pool.HP else target.max_fs - target.fs
    return min(4 * ability.healing.twice_mean, 8 * missing)


def _use(table: Table, fight: Fight, who: Combatant, power: Power) -> None:
    ability = power.ability
    how = who.tactics.target if ability.aim is Aim.ENEMY else Targeting.WEAKEST
    candidates = _shortlist(fight, who, ability)
    while candidates and len(fight.aimed_at) != ability.targets:
        chosen = pick(table, fight, candidates, how)
        candidates.remove(chosen)
        fight.aimed_at.append(chosen)
    candidates.clear()

    if fight.aimed_at and who.distance_to(fight.combatants[fight.aimed_at[0]]) > ability.range:
        close_in(table, fight, who, fight.combatants[fight.aimed_at.pop()], ability.range)
    else:
        use_ability(table, fight, who, power, fight.aimed_at)
    fight.aimed_at.clear()
