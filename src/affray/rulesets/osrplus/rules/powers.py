"""Spells, kit abilities, items and stances, all read from data."""

from affray.engine.abilities import Aim
from affray.engine.dice import roll_dice
from affray.engine.fight import UNLIMITED
from affray.engine.table import Table
from affray.rulesets.osrplus.rules.checks import action_check, answer_check, beats, oppose
from affray.rulesets.osrplus.rules.choices import Roll
from affray.rulesets.osrplus.rules.events import Focused, Resisted, Used
from affray.rulesets.osrplus.rules.harm import harm, heal, imperil
from affray.rulesets.osrplus.rules.scores import check_edge, is_stunned, magic_cost, score
from affray.rulesets.osrplus.rules.sheet import Ability, Source, Timing
from affray.rulesets.osrplus.rules.state import NOTHING, Combatant, Fight, Power
from affray.rulesets.osrplus.rules.statuses import afflict, bear, place_of

FOCUS_COST = 1


def cost(who: Combatant, ability: Ability) -> int:
    return magic_cost(who, ability.mp) if ability.source is Source.SPELL else ability.mp


def is_at_hand(who: Combatant, power: Power) -> bool:
    """It is not used up and, if it is a stance, it is the focus."""
    focused = power.ability.source is not Source.STANCE or who.powers[who.focus] is power
    return focused and power.ready and power.uses != 0


def can_use(who: Combatant, power: Power) -> bool:
    return is_at_hand(who, power) and cost(who, power.ability) <= who.mp


def expend(table: Table, who: Combatant, power: Power, mp: int) -> None:
    """A bonus action works once a round, and so does a free one that would never run out."""
    who.mp = max(0, who.mp - mp)
    timing = power.ability.timing
    power.ready = timing is not Timing.BONUS and not (timing is Timing.FREE and power.uses == UNLIMITED)
    if power.uses != UNLIMITED:
        power.uses = max(0, power.uses - 1)
    table.note(Used(who, power.ability, mp))


def take_effect(table: Table, fight: Fight, who: Combatant, ability: Ability, targets: list[int]) -> None:
    """Damage and healing are rolled once for all the targets. Each who can resist does so for itself."""
    damage = roll_dice(table, who, Roll.DAMAGE, ability.damage)
    healing = roll_dice(table, who, Roll.HEALING, ability.healing)
    for each in targets:
        target = fight.combatants[each]
        if ability.resisted and target.fighting and _resists(table, who, ability, target):
            continue
        if ability.damage:
            dealt = harm(table, fight, target, damage, ability.bypasses_armor)
            who.record.dealt += dealt
        if ability.healing or ability.mends > 0:
            heal(table, fight, target, healing, ability.mends)
        if ability.status is not None and target.fighting:
            if target.side is who.side:
                afflict(table, target, ability.status)
            else:
                imperil(table, fight, target, ability.status)
    who.turn.spare_attacks += ability.extra_attacks


def _resists(table: Table, who: Combatant, ability: Ability, target: Combatant) -> bool:
    """An opposed check on one attribute. The caster wins ties."""
    attribute = ability.aptitude.attribute
    check = action_check(table, who, Roll.SPELL, ability.aptitude)
    edge = check_edge(target, attribute, False, False, False)
    resistance = answer_check(table, target, Roll.RESISTANCE, score(target, attribute) - target.penalty, edge)
    check, resistance = oppose(table, who, check, target, resistance, True, True)
    resisted = not beats(check, resistance, True)
    table.note(Resisted(target, check, resistance, resisted))
    return resisted


def takes_up(table: Table, who: Combatant, power: Power, timing: Timing, other: Combatant, advice: bool) -> bool:
    """Offer a power whose moment has come, and pay for it if it is taken. None of these costs the action."""
    ability = power.ability
    if ability.timing is not timing or not who.fighting or not can_use(who, power) or is_stunned(who):
        return False
    if ability.aim is Aim.ENEMY and (other is who or who.distance_to(other) > ability.range):
        return False
    if not table.offer(who, ability, advice and who.tactics.abilities):
        return False
    expend(table, who, power, cost(who, ability))
    return True


def affect_one(table: Table, fight: Fight, who: Combatant, ability: Ability, other: Combatant) -> None:
    """The effect of a power that was taken up, on its user or on the other party to the moment."""
    fight.aimed_at.append(other.id if ability.aim is Aim.ENEMY else who.id)
    take_effect(table, fight, who, ability, fight.aimed_at)
    fight.aimed_at.clear()


def trigger(table: Table, fight: Fight, who: Combatant, timing: Timing, other: Combatant) -> bool:
    """Offer every power that has this timing, and say whether one that was taken gives a riposte."""
    riposte = False
    for power in who.powers:
        if takes_up(table, who, power, timing, other, True):
            affect_one(table, fight, who, power.ability, other)
            riposte |= power.ability.riposte
    return riposte


def can_switch_focus(who: Combatant) -> bool:
    return who.fighting and who.mp >= FOCUS_COST and not who.turn.acted


def switch_focus(table: Table, who: Combatant, stance: int) -> None:
    who.mp -= FOCUS_COST
    set_focus(who, stance)
    table.note(Focused(who, who.powers[stance].ability))


def set_focus(who: Combatant, stance: int) -> None:
    """A passive stance is a status that lasts for as long as it is the focus."""
    if who.focus != NOTHING:
        old = who.powers[who.focus].ability
        if old.timing is Timing.PASSIVE and old.status is not None and place_of(who, old.status) != NOTHING:
            who.afflictions.pop(place_of(who, old.status))
    who.focus = stance
    new = who.powers[stance].ability
    if new.timing is Timing.PASSIVE and new.status is not None:
        bear(who, new.status, UNLIMITED)
