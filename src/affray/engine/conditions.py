"""Conditions: taking hold, taking their toll, running their course, and ending."""

from collections.abc import Callable

from affray.engine.dice import Dice, Leanings
from affray.engine.events import Afflicted, Recovered, Suffers
from affray.engine.fight import NOTHING, Affliction, C, Creature, F
from affray.engine.hints import seldom
from affray.engine.rolls import EffectRoll, roll_dice
from affray.engine.sheet import Condition, Stat, Trait
from affray.engine.table import Table


def place_of(who: Creature, condition: Condition) -> int:
    """Among its afflictions, or NOTHING."""
    for place in range(len(who.afflictions)):
        if who.afflictions[place].condition == condition:
            return place
    return NOTHING


def first_with(who: Creature, trait: Trait) -> int:
    """The place of an affliction that has the trait, or NOTHING."""
    for place in range(len(who.afflictions)):
        if trait in who.afflictions[place].condition.traits:
            return place
    return NOTHING


def attack_leanings(attacker: Creature, defender: Creature, so_far: Leanings) -> Leanings:
    """With what the conditions on both of them add."""
    return attacker.leanings(Stat.ATTACK, defender.leanings(Stat.ATTACKED, so_far))


def afflict(table: Table, who: Creature, condition: Condition, rounds: int) -> None:
    table.note(Afflicted(who, condition, rounds))
    bear(who, condition, rounds)


def bear(who: Creature, condition: Condition, turns: int) -> None:
    """It lasts through that many of the bearer's turns. A second dose starts that count afresh, but not its age."""
    place = place_of(who, condition)
    if place == NOTHING:
        who.afflictions.append(Affliction(condition, turns, 0))
    else:
        who.afflictions[place] = Affliction(condition, turns, who.afflictions[place].age)


def recover(table: Table, who: Creature, place: int) -> None:
    table.note(Recovered(who, who.afflictions.pop(place).condition))


@seldom
def recover_from_all(table: Table, who: Creature, trait: Trait) -> None:
    for place in range(len(who.afflictions) - 1, -1, -1):
        if trait in who.afflictions[place].condition.traits:
            recover(table, who, place)


def count_down(who: Creature) -> None:
    """As the bearer's turn begins."""
    for place in range(len(who.afflictions)):
        condition, turns, age = who.afflictions[place]
        if turns > 0:
            who.afflictions[place] = Affliction(condition, turns - 1, age)


@seldom
def expire(table: Table, who: Creature) -> None:
    """As the bearer's turn ends."""
    for place in range(len(who.afflictions) - 1, -1, -1):
        if who.afflictions[place].turns == 0:
            recover(table, who, place)


def next_damage(affliction: Affliction) -> Dice:
    """For a condition that deals any."""
    damage = affliction.condition.damage
    return damage[min(affliction.age, len(damage) - 1)]


@seldom
def suffer(table: Table, fight: F, who: C, harm: Callable[[Table, F, C, Condition, int], None]) -> None:
    """Take a round's damage from every condition. They are listed first, since the damage may end some."""
    for place in range(len(who.afflictions)):
        affliction = who.afflictions[place]
        if affliction.condition.damage:
            fight.suffered.append(affliction)
            who.afflictions[place] = Affliction(affliction.condition, affliction.turns, affliction.age + 1)
    for affliction in fight.suffered:
        dice = next_damage(affliction)
        if dice and who.afoot:
            table.note(Suffers(who, affliction.condition))
            harm(table, fight, who, affliction.condition, roll_dice(table, who, EffectRoll.DAMAGE, dice))
    fight.suffered.clear()
