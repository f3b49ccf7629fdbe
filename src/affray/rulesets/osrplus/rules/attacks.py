"""An attack, by weapon or maleficence, and all that can answer it."""

from affray.engine.abilities import absorb, react, takes_up
from affray.engine.dice import Edge
from affray.engine.fight import Power
from affray.engine.modifiers import bonus_to, multiplied
from affray.engine.moments import has_hit
from affray.engine.rolls import roll_dice
from affray.engine.sheet import Do, Stat, Timing
from affray.engine.table import UNSTATED, Table, Verdict
from affray.engine.triggers import Blow
from affray.rulesets.osrplus.rules.abilities import MECHANICS, trigger
from affray.rulesets.osrplus.rules.checks import answer_check, beats, oppose, roll_check
from affray.rulesets.osrplus.rules.choices import Guard, Offer, Roll
from affray.rulesets.osrplus.rules.events import Contested, Deed, Did, Swung
from affray.rulesets.osrplus.rules.harm import harm
from affray.rulesets.osrplus.rules.parries import can_sacrifice_shield, choose_guard, would_fell
from affray.rulesets.osrplus.rules.scores import attack_edge, attack_modifier, guard_edge, guard_modifier
from affray.rulesets.osrplus.rules.sheet import Kind
from affray.rulesets.osrplus.rules.state import Check, Combatant, Fight, Swing


def swing_at(table: Table, attacker: Combatant, slot: int, defender: Combatant) -> Swing:
    """The attacker's check. Those who are out of the fight are simply hit."""
    weapon = attacker.weapons[slot]
    verdict = table.verdict(attacker, Roll.ATTACK) if defender.fighting else Verdict.HIT
    check = Check(0, UNSTATED, Edge.NONE, False)
    if verdict is Verdict.UNSTATED:
        edge = attack_edge(attacker, weapon, defender)
        check = roll_check(table, attacker, Roll.ATTACK, attack_modifier(attacker, weapon, defender), edge)
    return Swing(
        attacker.id,
        defender.id,
        slot,
        Verdict.MISS if check.fumbled else verdict,
        check,
        bonus_to(attacker, Stat.DAMAGE, defender),
    )


def exchange_blows(table: Table, fight: Fight, swing: Swing) -> None:
    """A riposte may itself be parried and answered. Each parry costs an action, so it comes to an end."""
    while _meet(table, fight, swing):
        parrier = fight.combatants[swing.defender]
        swing = swing_at(table, parrier, parrier.in_hand, fight.combatants[swing.attacker])


def _meet(table: Table, fight: Fight, swing: Swing) -> bool:
    """The defender answers a swing. A tie hits a defence, but not a parry. Says whether a riposte follows."""
    attacker, defender = fight.combatants[swing.attacker], fight.combatants[swing.defender]
    table.note(Swung(attacker, defender, swing))
    guard, defense, verdict = Guard.DEFENSE, Check(0, UNSTATED, Edge.NONE, False), swing.verdict
    if verdict is Verdict.UNSTATED:
        guard = choose_guard(table, defender, attacker, swing)
        verdict = table.verdict(defender, Roll.DEFENSE)
    if verdict is Verdict.UNSTATED:
        why = Roll.DEFENSE if guard is Guard.DEFENSE else Roll.PARRY
        defense = answer_check(
            table, defender, why, guard_modifier(defender, guard, attacker), guard_edge(defender, guard)
        )
        matters = defender.kind is not Kind.MINION and would_fell(defender, attacker.weapons[swing.weapon])
        check, defense = oppose(table, attacker, swing.check, defender, defense, guard is Guard.DEFENSE, matters)
        swing = Swing(swing.attacker, swing.defender, swing.weapon, swing.verdict, check, swing.damage_bonus)
        verdict = Verdict.HIT if beats(check, defense, guard is Guard.DEFENSE) else Verdict.MISS
    table.note(Contested(attacker, defender, swing, guard, defense, verdict is Verdict.HIT))

    if verdict is Verdict.HIT:
        _land(table, fight, attacker, defender, swing, defense)
        return False
    trigger(table, fight, defender, Timing.WHEN_MISSED, attacker)
    if guard is Guard.DEFENSE or not attacker.fighting or defender.distance_to(attacker) > defender.weapon.range:
        return False
    return trigger(table, fight, defender, Timing.WHEN_PARRYING, attacker) and attacker.fighting


def _land(table: Table, fight: Fight, attacker: Combatant, victim: Combatant, swing: Swing, defense: Check) -> None:
    weapon = attacker.weapons[swing.weapon]
    can_sacrifice = victim.fighting and can_sacrifice_shield(victim)
    if can_sacrifice and table.offer(victim, Offer.SACRIFICE, victim.tactics.parry and would_fell(victim, weapon)):
        victim.has_shield = False
        table.note(Did(victim, Deed.SACRIFICES_SHIELD))
        return

    damage = multiplied(attacker, victim, roll_dice(table, attacker, Roll.DAMAGE, weapon.damage) + swing.damage_bonus)
    for power in victim.powers:
        damage -= _react(table, fight, victim, power, attacker, damage)

    health = victim.hp - victim.wounds
    dealt = harm(table, fight, victim, max(0, damage), weapon.bypasses_armor, weapon.tags)
    attacker.record.dealt += dealt
    if fight.eventful:
        wounded = victim.hp - victim.wounds < health or not weapon.damage
        margin = 0 if defense.total == UNSTATED else swing.check.total - defense.total
        blow = Blow(weapon.tags, dealt, wounded, swing.check.die, margin, False)
        has_hit(table, fight, attacker, weapon.on_hit, victim, blow, MECHANICS)


def _react(table: Table, fight: Fight, victim: Combatant, power: Power, attacker: Combatant, damage: int) -> int:
    """Offer one reaction to a hit, and say how much it absorbs. Tactics do not ward what armour would stop."""
    ability = power.ability
    worthwhile = damage > victim.armor_points if ability.does(Do.ABSORB) else True
    if not takes_up(table, fight, victim, power, Timing.WHEN_HIT, attacker, worthwhile, MECHANICS):
        return 0
    absorbed = absorb(table, victim, ability)
    react(table, fight, victim, ability, attacker, MECHANICS)
    return absorbed
