"""These rules' part in spells, potions, breath weapons and class features."""

from affray.engine.abilities import Mechanics, expend, take_effect
from affray.engine.conditions import afflict
from affray.engine.dice import Edge
from affray.engine.sheet import Condition
from affray.engine.table import Table
from affray.rulesets.osr.rules.costs import can_pay, pay
from affray.rulesets.osr.rules.harm import harm, heal
from affray.rulesets.osr.rules.morale import check_morale
from affray.rulesets.osr.rules.saves import head_edge, save
from affray.rulesets.osr.rules.sheet import Ability, Cause
from affray.rulesets.osr.rules.state import Combatant, Fight, Power


def can_use(who: Combatant, power: Power) -> bool:
    return power.at_hand and can_pay(who, power.ability.cost)


def use_ability(table: Table, fight: Fight, who: Combatant, power: Power, targets: list[int]) -> None:
    expend(table, who, power, _pay(who, power.ability))
    take_effect(table, fight, who, power.ability, targets, MECHANICS)


def _pay(who: Combatant, ability: Ability) -> int:
    pay(who, ability.cost)
    return 0


def _saves(table: Table, who: Combatant, ability: Ability, target: Combatant) -> bool:
    return save(table, target, head_edge(target) if ability.head else Edge.NONE)


def _harm(table: Table, fight: Fight, target: Combatant, ability: Ability, damage: int) -> int:
    return harm(table, fight, target, damage, ability.damage_type)


def _heal(table: Table, fight: Fight, target: Combatant, ability: Ability, amount: int) -> None:
    heal(table, fight, target, amount, ability.restores)


def _afflict(table: Table, fight: Fight, who: Combatant, target: Combatant, condition: Condition, rounds: int) -> None:
    afflict(table, target, condition, rounds)


def _finish(table: Table, fight: Fight, who: Combatant, ability: Ability, targets: list[int]) -> None:
    who.turn.blows += ability.extra_attacks
    if ability.morale is Cause.NONE:
        return
    for group in fight.groups:
        for member in group.members:
            if member in targets:
                check_morale(table, fight, group, ability.morale, who.id)
                break


MECHANICS = Mechanics(can_use=can_use, pay=_pay, saves=_saves, harm=_harm, heal=_heal, afflict=_afflict, finish=_finish)
