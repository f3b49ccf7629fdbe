"""Spells, potions, breath weapons and class features, all read from data."""

from affray.engine.dice import Edge, roll_dice
from affray.engine.fight import UNLIMITED
from affray.engine.table import Table
from affray.rulesets.osr.rules.choices import Roll
from affray.rulesets.osr.rules.costs import can_pay, pay
from affray.rulesets.osr.rules.events import Recharged, Used
from affray.rulesets.osr.rules.harm import harm, heal
from affray.rulesets.osr.rules.morale import check_morale
from affray.rulesets.osr.rules.saves import head_edge, save
from affray.rulesets.osr.rules.sheet import Ability, Cause, Cost, SaveEffect
from affray.rulesets.osr.rules.state import Combatant, Fight, Power
from affray.rulesets.osr.rules.status import afflict


def can_use(who: Combatant, power: Power) -> bool:
    return power.ready and power.uses != 0 and can_pay(who, power.ability.timing)


def expend(table: Table, who: Combatant, power: Power) -> None:
    """Pay for an ability. A free one still works only once a turn."""
    pay(who, power.ability.timing)
    if power.uses != UNLIMITED:
        power.uses = max(0, power.uses - 1)
    power.ready = power.ability.recharge == 0 and power.ability.timing is not Cost.FREE
    table.note(Used(who, power.ability))


def recharge(table: Table, who: Combatant) -> None:
    for power in who.powers:
        if power.ready or power.uses == 0:
            continue
        if power.ability.recharge == 0:
            power.ready = True
        elif table.roll(who, Roll.RECHARGE, 6) >= power.ability.recharge:
            power.ready = True
            table.note(Recharged(who, power.ability))


def use_ability(table: Table, fight: Fight, who: Combatant, power: Power, targets: list[int]) -> None:
    expend(table, who, power)
    take_effect(table, fight, who, power.ability, targets)


def take_effect(table: Table, fight: Fight, who: Combatant, ability: Ability, targets: list[int]) -> None:
    """Damage and healing are rolled once for all the targets, and each saves for itself."""
    damage = roll_dice(table, who, Roll.DAMAGE, ability.damage)
    healing = roll_dice(table, who, Roll.HEALING, ability.healing)
    for each in targets:
        target = fight.combatants[each]
        saved = ability.save is not SaveEffect.NONE and save(
            table, target, head_edge(target) if ability.head else Edge.NONE
        )
        if ability.damage and not (saved and ability.save is SaveEffect.NEGATES):
            dealt = harm(table, fight, target, damage // 2 if saved else damage, ability.damage_type)
            who.record.dealt += dealt
        if ability.healing:
            heal(table, fight, target, healing, ability.restores)
        if ability.condition is not None and target.afoot and not saved:
            afflict(table, target, ability.condition, ability.rounds)
    if ability.morale is not Cause.NONE:
        _try_morale(table, fight, who, ability.morale, targets)
    if ability.extra_attacks > 0:
        who.turn.blows += ability.extra_attacks


def _try_morale(table: Table, fight: Fight, who: Combatant, cause: Cause, targets: list[int]) -> None:
    for group in fight.groups:
        for member in group.members:
            if member in targets:
                check_morale(table, fight, group, cause, who.id)
                break
