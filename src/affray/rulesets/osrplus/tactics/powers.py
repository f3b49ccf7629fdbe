"""When a spell, an ability, an item or a stance is worth using, and on whom."""

from affray.engine.abilities import Aim
from affray.engine.fight import UNLIMITED
from affray.engine.table import Table
from affray.engine.targeting import Targeting, pick
from affray.rulesets.osrplus.rules.actions import use_power
from affray.rulesets.osrplus.rules.holding import declare
from affray.rulesets.osrplus.rules.instincts import is_hurt
from affray.rulesets.osrplus.rules.powers import can_use
from affray.rulesets.osrplus.rules.sheet import Ability, Timing, Verb
from affray.rulesets.osrplus.rules.spaces import move, stride, toward
from affray.rulesets.osrplus.rules.state import NOTHING, Combatant, Fight, State
from affray.rulesets.osrplus.rules.statuses import place_of
from affray.rulesets.osrplus.tactics.weapons import best_weapon, gap, worth

# In the units of `worth`.
POINT = 72
RESCUE = 1_000_000_000
STATUS = 2 * POINT
WOUND = 4 * POINT


def use_best_power(table: Table, fight: Fight, who: Combatant) -> bool:
    """Use what costs no action and does any good, or else what does more than an attack. Says whether it did."""
    slot = best_weapon(who, max(0, gap(fight, who) - stride(who)))
    attack = 0 if slot == NOTHING else worth(who, slot)
    best, most = NOTHING, 0
    for place in range(len(who.powers)):
        ability = who.powers[place].ability
        if ability.timing > Timing.FREE or not can_use(who, who.powers[place]):
            continue
        good = _good_done(fight, who, ability) + ability.extra_attacks * attack
        if ability.timing is Timing.ACTION:
            good = good - attack if who.turn.actions > 0 else 0
        elif good > 0:
            good += RESCUE
        if good > most:
            best, most = place, good
    if best != NOTHING:
        _use(table, fight, who, best)
    return best != NOTHING


def _shortlist(fight: Fight, who: Combatant, ability: Ability) -> list[int]:
    """Everyone on whom it would do some good. For one target, it is worth taking a step."""
    reach = ability.range + (stride(who) if ability.targets == 1 else 0)
    for target in fight.combatants:
        friend = target is who if ability.aim is Aim.SELF else target.side is who.side
        if friend != (ability.aim is Aim.ENEMY) and who.distance_to(target) <= reach and _good_to(ability, target) > 0:
            fight.shortlist.append(target.id)
    return fight.shortlist


def _good_done(fight: Fight, who: Combatant, ability: Ability) -> int:
    candidates = _shortlist(fight, who, ability)
    count = len(candidates) if ability.targets == UNLIMITED else min(len(candidates), ability.targets)
    total = 0
    for place in range(count):
        total += _good_to(ability, fight.combatants[candidates[place]])
    candidates.clear()
    return total


def _good_to(ability: Ability, target: Combatant) -> int:
    hostile = ability.aim is Aim.ENEMY
    if not target.fighting:
        return RESCUE if not hostile and _rescues(ability, target) else 0
    if hostile and target.doomed:
        return 0
    if hostile:
        good = min(POINT * ability.damage.twice_mean // 2, POINT * target.vigor + WOUND)
    else:
        missing = target.max_hp - target.hp if is_hurt(target) else 0
        good = WOUND * min(ability.mends, target.wounds) + min(POINT * ability.healing.twice_mean // 2, POINT * missing)
    if ability.status is not None and place_of(target, ability.status) == NOTHING:
        good += STATUS * (3 if ability.status.rounds == UNLIMITED else max(1, min(ability.status.rounds, 3)))
    return good * 3 // 5 if ability.resisted else good


def _rescues(ability: Ability, target: Combatant) -> bool:
    """Any healing saves the dying, but only enough mending brings back the stable."""
    if target.state is State.DYING:
        return ability.mends > 0 or bool(ability.healing)
    return target.state is State.STABLE and ability.mends > 0 and target.wounds - ability.mends < target.wound_limit


def _use(table: Table, fight: Fight, who: Combatant, place: int) -> None:
    ability, targets = who.powers[place].ability, who.intent.targets
    candidates = _shortlist(fight, who, ability)
    while candidates and len(targets) != ability.targets:
        targets.append(
            pick(table, fight, candidates, who.tactics.target if ability.aim is Aim.ENEMY else Targeting.WEAKEST)
        )
        candidates.remove(targets[-1])
    candidates.clear()

    if targets and who.distance_to(fight.combatants[targets[0]]) > ability.range:
        move(table, fight, who, toward(who, fight.combatants[targets[0]], 1), False)
    if ability.timing is Timing.ACTION:
        declare(table, fight, who, Verb.POWER, place)
    else:
        use_power(table, fight, who, who.powers[place], targets)
        targets.clear()
