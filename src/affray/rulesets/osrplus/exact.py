"""The exact odds of one `osrplus` attack, with no fate spent. A critical is a hit on a die that explodes."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache, partial

import icepool
from icepool import Die

from affray.core.distributions import MISS, Landing, blow_of, faces_of, high_roll
from affray.core.preparation import PLAIN, AttackOdds, Case
from affray.engine.dice import Dice, Edge
from affray.engine.fight import Affliction
from affray.engine.modifiers import bonus_to
from affray.engine.sheet import Condition, Modifier, Stat
from affray.rulesets.osrplus.rules.checks import beats
from affray.rulesets.osrplus.rules.choices import Guard
from affray.rulesets.osrplus.rules.parries import is_open
from affray.rulesets.osrplus.rules.scores import attack_edge, attack_modifier, guard_edge, guard_modifier, soak
from affray.rulesets.osrplus.rules.sheet import Weapon
from affray.rulesets.osrplus.rules.state import UNARMED, Check, Combatant, Fight
from affray.rulesets.osrplus.table.board import weapon_name
from affray.rulesets.osrplus.tactics.weapons import best_weapon

EXPLOSIONS = 14
"""A die is followed through this many. It goes further less than once in 10**11 rolls."""

EXPOSED = Affliction(Condition(name="exposed", modifiers=(Modifier(Stat.ATTACKED, edge=Edge.ADVANTAGE),)), 1, 0)


def cases(fight: Fight, attacker: Combatant, defender: Combatant) -> Iterator[Case]:
    usual = best_weapon(attacker, 0) if attacker.in_hand == UNARMED else attacker.in_hand  # a mage's hands are empty
    for weapon in dict.fromkeys((attacker.weapons[usual], *attacker.weapons[UNARMED + 1 :])):
        for twist, target, guard in _twists(attacker, weapon, defender):
            yield Case(weapon_name(weapon), twist, partial(_blow, attacker, weapon, target, guard))


def _twists(attacker: Combatant, weapon: Weapon, defender: Combatant) -> Iterator[tuple[str, Combatant, Guard]]:
    yield PLAIN, defender, Guard.DEFENSE
    yield "advantage", replace(defender, afflictions=[*defender.afflictions, EXPOSED]), Guard.DEFENSE
    yield "Dodge", replace(defender, turn=replace(defender.turn, dodging=True)), Guard.DEFENSE
    beside = replace(defender, position=attacker.position) if weapon.range == 0 else defender
    for guard in (Guard.WEAPON, Guard.SHIELD, Guard.MALEFICENCE):
        if is_open(beside, guard, attacker):
            yield f"{guard.name.lower()} parry", defender, guard
    if soak(defender, weapon.bypasses_armor) >= len(weapon.damage.sides) + weapon.damage.bonus + bonus_to(
        attacker, Stat.DAMAGE, defender
    ):
        yield "after a soaked hit", replace(defender, soaked=defender.soaked + 1), Guard.DEFENSE


def _blow(attacker: Combatant, weapon: Weapon, defender: Combatant, guard: Guard) -> AttackOdds:
    contest = Die([Landing(True, False, 0)])
    if defender.fighting:
        lead = attack_modifier(attacker, weapon, defender) - guard_modifier(defender, guard, attacker)
        edges = attack_edge(attacker, weapon, defender), guard_edge(defender, guard)
        contest = _contest(lead, *edges, wins_ties=guard is Guard.DEFENSE)
    damage = _damage(
        weapon.damage,
        bonus_to(attacker, Stat.DAMAGE, defender),
        soak(defender, weapon.bypasses_armor),
        defender.soaked % 2,
    )
    return blow_of(icepool.map(lambda blow, amount: replace(blow, damage=amount * blow.hit), contest, damage))


@cache
def _die(edge: Edge) -> Die[tuple[int, bool]]:
    """What a check's die adds up to, and whether it is a critical failure."""

    def follow(face: int) -> Die[tuple[int, bool]]:
        if face == 1:
            return (2 @ icepool.d(6)).map(lambda confirmation: (1, confirmation == 2))
        more = icepool.d(6).explode(depth=EXPLOSIONS) if face == 6 else Die([0])
        return more.map(lambda extra: (face + extra, False))

    return high_roll(6, edge).map(follow)


@lru_cache(maxsize=1024)
def _contest(lead: int, edge: Edge, answering_edge: Edge, wins_ties: bool) -> Die[Landing]:
    """`lead` is the attacker's modifier, less the defender's."""

    def meet(attack: tuple[int, bool], defense: tuple[int, bool]) -> Landing:
        check = Check(attack[0], attack[0] + lead, edge, attack[1])
        answer = Check(defense[0], defense[0], answering_edge, defense[1])
        return Landing(True, check.die > 6, 0) if beats(check, answer, wins_ties) else MISS

    return icepool.map(meet, _die(edge), _die(answering_edge))


def _damage(dice: Dice, bonus: int, soaks: int, if_absorbed: int) -> Die[int]:
    """What gets past soak. Armour points are a pool like HP, so what they take counts as damage."""

    def through(faces: int) -> int:
        damage = max(0, faces + dice.bonus) + bonus
        return damage - soaks if damage > soaks else if_absorbed if damage > 0 else 0

    return faces_of(dice).map(through)
