"""Using an ability: paying for it, its effect on each target, reactions, and getting it back."""

from collections.abc import Callable
from typing import Any, Generic, NamedTuple

from affray.engine.events import Recharged, Used, Warded
from affray.engine.fight import Battle, C, Creature, F, P, Power
from affray.engine.rolls import EffectRoll, roll_dice
from affray.engine.sheet import UNLIMITED, A, Ability, Aim, Condition, Save, Timing
from affray.engine.table import Table


class Mechanics(NamedTuple, Generic[F, C, P, A]):
    """A rule set's part in an ability, since its costs, its saves and its harm are its own."""

    can_use: Callable[[C, P], bool]
    pay: Callable[[C, A], int]
    """Gives the points that it cost, if the rules have any."""
    saves: Callable[[Table, C, A, C], bool]
    """For the user, the ability and one target."""
    harm: Callable[[Table, F, C, A, int], int]
    """Gives how much of the damage got through."""
    heal: Callable[[Table, F, C, A, int], None]
    afflict: Callable[[Table, F, C, C, Condition, int], None]
    """For the user and one target."""
    finish: Callable[[Table, F, C, A, list[int]], None]
    """Whatever happens once and not to each target, such as extra attacks for the user."""


AnyMechanics = Mechanics[Any, Any, Any, Any]


def expend(table: Table, who: Creature, power: Power, points: int) -> None:
    """Count a use that has been paid for."""
    ability = power.ability
    if power.uses != UNLIMITED:
        power.uses = max(0, power.uses - 1)
    power.ready = ability.recharge == 0 and not ability.once_a_turn
    table.note(Used(who, ability, points))


def recharge(table: Table, who: Creature) -> None:
    for power in who.powers:
        if power.ready or power.uses == 0:
            continue
        if power.ability.recharge == 0:
            power.ready = True
        elif table.roll(who, EffectRoll.RECHARGE, 6) >= power.ability.recharge:
            power.ready = True
            table.note(Recharged(who, power.ability))


def take_effect(
    table: Table, fight: Battle[C], who: C, ability: Ability, targets: list[int], mechanics: AnyMechanics
) -> None:
    """Damage and healing are rolled once for all the targets, and each saves for itself."""
    damage = roll_dice(table, who, EffectRoll.DAMAGE, ability.damage)
    healing = roll_dice(table, who, EffectRoll.HEALING, ability.healing)
    for each in targets:
        target = fight.combatants[each]
        saved = ability.save is not Save.NONE and mechanics.saves(table, who, ability, target)
        if saved and ability.save is Save.NEGATES_ALL:
            continue
        if ability.damage and not (saved and ability.save is Save.NEGATES):
            dealt = mechanics.harm(table, fight, target, ability, damage // 2 if saved else damage)
            who.record.dealt += dealt
        if ability.heals:
            mechanics.heal(table, fight, target, ability, healing)
        if ability.condition is not None and target.afoot and not saved:
            mechanics.afflict(table, fight, who, target, ability.condition, ability.rounds)
    mechanics.finish(table, fight, who, ability, targets)


def takes_up(
    table: Table, who: Creature, power: Power, moment: Timing, other: Creature, advice: bool, mechanics: AnyMechanics
) -> bool:
    """Offer a power if this is its moment, and pay for it if it is taken. `other` is the foe concerned."""
    ability = power.ability
    if ability.timing is not moment or not who.can_act or not mechanics.can_use(who, power):
        return False
    if ability.aim is Aim.ENEMY and (other is who or who.distance_to(other) > ability.range):
        return False
    if not table.offer(who, ability, advice and who.tactics.abilities):
        return False
    expend(table, who, power, mechanics.pay(who, ability))
    return True


def absorb(table: Table, who: Creature, ability: Ability) -> int:
    """How much a reaction takes off the hit that it answers."""
    if not ability.absorb:
        return 0
    amount = roll_dice(table, who, EffectRoll.WARD, ability.absorb)
    table.note(Warded(who, ability, amount))
    return amount


def react(table: Table, fight: Battle[C], who: C, ability: Ability, other: C, mechanics: AnyMechanics) -> None:
    """The effect of a power that was taken up: on the foe concerned, or else on its user."""
    fight.aimed_at.append(other.id if ability.aim is Aim.ENEMY else who.id)
    take_effect(table, fight, who, ability, fight.aimed_at, mechanics)
    fight.aimed_at.clear()
