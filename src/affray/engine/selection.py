"""Whom an ability reaches."""

from affray.engine.conditions import is_a_grip
from affray.engine.creature import NOBODY, C, Creature, Cue, Status
from affray.engine.events import Counted, Unaffected
from affray.engine.fight import Battle
from affray.engine.frontage import rank_facing
from affray.engine.natures import is_eligible, is_proof_against
from affray.engine.rolls import EffectRoll, roll_dice
from affray.engine.sheet import UNLIMITED, Ability, Aim, Selection, Timing, Trait
from affray.engine.table import Table
from affray.engine.targeting import pick


def aim_trigger(table: Table, fight: Battle[C], cue: Cue) -> None:
    """Fill `aimed_at` for an ability that nobody aims."""
    who, ability = fight.combatants[cue.who], cue.ability
    if ability.aim is Aim.OTHER and ability.timing is Timing.DAMAGED and cue.other == NOBODY:
        return  # nobody dealt it
    if ability.aim is Aim.SELF or (ability.aim is Aim.OTHER and cue.other == NOBODY):
        fight.aimed_at.append(who.id)
    elif ability.aim is Aim.OTHER:
        if who.distance_to(fight.combatants[cue.other]) <= ability.range:
            fight.aimed_at.append(cue.other)
    else:
        for other in fight.combatants:
            if _is_exposed(who, ability, other):
                (fight.aimed_at if ability.targets == UNLIMITED else fight.shortlist).append(other.id)
        while fight.shortlist and len(fight.aimed_at) < ability.targets:
            fight.aimed_at.append(pick(table, fight, fight.shortlist, who.tactics.target))
            fight.shortlist.remove(fight.aimed_at[-1])
        fight.shortlist.clear()


def _is_held_by(who: Creature, other: Creature) -> bool:
    for affliction in other.afflictions:
        if affliction.source == who.id and is_a_grip(affliction.condition):
            return True
    return False


def _is_exposed(who: Creature, ability: Ability, other: Creature) -> bool:
    if other is who and ability.aim is not Aim.ALLY:
        return False
    if ability.aim is Aim.HELD:
        return other.afoot and _is_held_by(who, other)
    if not other.afoot or other.has(Trait.ENGULFED) or who.distance_to(other) > ability.range:
        return False
    if ability.selection is not None and not is_eligible(other, ability.selection):
        return False
    return ability.aim is Aim.EVERYONE or other.is_friend_of(who) == (ability.aim is Aim.ALLY)


def select(table: Table, fight: Battle[C], who: C, ability: Ability, targets: list[int], melee: int) -> None:
    """Cut the targets down to those that it can affect, and add any friends who are caught."""
    selection = ability.selection
    if selection is None:
        return
    _keep_the_eligible(table, fight, ability, selection, targets)
    if selection.count and targets:
        number = roll_dice(table, who, EffectRoll.NUMBER, selection.count)
        table.note(Counted(who, selection.count, number, False))
        while len(targets) > number:
            targets.pop()
    if selection.area:
        aimed = len(targets)
        for each in fight.allies(who).standing:
            friend = fight.combatants[each]
            caught = friend is not who and each not in targets and is_eligible(friend, selection)
            if caught and is_in_melee_with(fight, friend, targets, aimed, melee):
                targets.append(each)
    if selection.pool and targets:
        pool = roll_dice(table, who, EffectRoll.HIT_DICE, selection.pool)
        table.note(Counted(who, selection.pool, pool, True))
        _spend(fight, pool, targets)


def _keep_the_eligible(
    table: Table, fight: Battle[C], ability: Ability, selection: Selection, targets: list[int]
) -> None:
    kept = 0
    for each in targets:
        spared = bool(selection.pool) and is_proof_against(fight.combatants[each], ability)  # so none is wasted on it
        if is_eligible(fight.combatants[each], selection) and not spared:
            targets[kept] = each
            kept += 1
        elif not ability.triggered and fight.combatants[each].status < Status.DEAD:
            table.note(Unaffected(fight.combatants[each], ability))
    while len(targets) > kept:
        targets.pop()


def is_in_melee_with(fight: Battle[C], friend: C, foes: list[int], first: int, melee: int) -> bool:
    """With any of the first so many."""
    for place in range(first):
        if are_in_melee(friend, fight.combatants[foes[place]], melee):
            return True
    return False


def are_in_melee(who: Creature, foe: Creature, melee: int) -> bool:
    """They are close, each is in the front rank, and one has gone for the other."""
    have_met = who.distance_to(foe) <= melee and (who.target == foe.id or foe.target == who.id)
    return have_met and rank_facing(who, foe) + rank_facing(foe, who) == 0


def _spend(fight: Battle[C], pool: int, targets: list[int]) -> None:
    """Keep those that a pool of Hit Dice pays for, weakest first. Less than one Hit Die counts as one."""
    kept = 0
    while kept < len(targets):
        weakest = kept
        for place in range(kept + 1, len(targets)):
            if fight.combatants[targets[place]].level < fight.combatants[targets[weakest]].level:
                weakest = place
        pool -= max(1, fight.combatants[targets[weakest]].level)
        if pool < 0:
            break
        targets.insert(kept, targets.pop(weakest))
        kept += 1
    while len(targets) > kept:
        targets.pop()
