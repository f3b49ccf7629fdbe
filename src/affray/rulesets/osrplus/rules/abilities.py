"""These rules' part in spells, kit abilities, items and stances."""

from affray.engine.abilities import Mechanics, react, takes_up
from affray.engine.conditions import afflict
from affray.engine.sheet import Condition, Stat, Timing
from affray.engine.table import Table
from affray.rulesets.osrplus.rules.checks import action_check, answer_check, beats, oppose
from affray.rulesets.osrplus.rules.choices import Roll, Verb
from affray.rulesets.osrplus.rules.events import Resisted
from affray.rulesets.osrplus.rules.harm import harm, heal, imperil
from affray.rulesets.osrplus.rules.scores import edge_for, magic_cost, score
from affray.rulesets.osrplus.rules.sheet import Ability, Source
from affray.rulesets.osrplus.rules.state import Combatant, Fight, Power


def cost(who: Combatant, ability: Ability) -> int:
    return magic_cost(who, ability.mp) if ability.source is Source.SPELL else ability.mp


def is_at_hand(who: Combatant, power: Power) -> bool:
    """It is not used up and, if it is a stance, it is the focus."""
    focused = power.ability.source is not Source.STANCE or who.powers[who.focus] is power
    return focused and power.at_hand


def can_use(who: Combatant, power: Power) -> bool:
    return is_at_hand(who, power) and cost(who, power.ability) <= who.mp


def verb_for(ability: Ability) -> Verb:
    match ability.source:
        case Source.SPELL:
            return Verb.CAST
        case Source.ITEM:
            return Verb.USE
        case Source.STANCE:
            return Verb.STANCE
    return Verb.PERFORM


def pay(who: Combatant, ability: Ability) -> int:
    mp = cost(who, ability)
    who.mp = max(0, who.mp - mp)
    return mp


def _harm(table: Table, fight: Fight, target: Combatant, ability: Ability, damage: int) -> int:
    return harm(table, fight, target, damage, ability.bypasses_armor)


def _heal(table: Table, fight: Fight, target: Combatant, ability: Ability, amount: int) -> None:
    heal(table, fight, target, amount, ability.mends)


def _afflict(table: Table, fight: Fight, who: Combatant, target: Combatant, condition: Condition, rounds: int) -> None:
    if target.side is who.side:
        afflict(table, target, condition, rounds)
    else:
        imperil(table, fight, target, condition)


def _finish(table: Table, fight: Fight, who: Combatant, ability: Ability, targets: list[int]) -> None:
    who.turn.spare_attacks += ability.extra_attacks


def _resists(table: Table, who: Combatant, ability: Ability, target: Combatant) -> bool:
    """An opposed check on one attribute. The caster wins ties."""
    if not target.fighting:
        return False
    attribute = ability.aptitude.attribute
    check = action_check(table, who, Roll.SPELL, ability.aptitude)
    edge = edge_for(target, attribute, Stat.SAVE)
    resistance = answer_check(table, target, Roll.RESISTANCE, score(target, attribute) - target.penalty, edge)
    check, resistance = oppose(table, who, check, target, resistance, True, True)
    resisted = not beats(check, resistance, True)
    table.note(Resisted(target, check, resistance, resisted))
    return resisted


MECHANICS = Mechanics(
    can_use=can_use, pay=pay, saves=_resists, harm=_harm, heal=_heal, afflict=_afflict, finish=_finish
)


def trigger(table: Table, fight: Fight, who: Combatant, timing: Timing, other: Combatant) -> bool:
    """Offer every power that has this timing, and say whether one that was taken gives a riposte."""
    riposte = False
    for power in who.powers:
        if takes_up(table, who, power, timing, other, True, MECHANICS):
            react(table, fight, who, power.ability, other, MECHANICS)
            riposte |= power.ability.riposte
    return riposte
