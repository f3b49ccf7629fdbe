"""The exact odds of one `osr` attack, taking the dice on a critical."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any, NamedTuple

import icepool
from icepool import Die

from affray.core.distributions import MISS, Landing, blow_of, faces_of, high_roll
from affray.core.preparation import PLAIN, AttackOdds, Case
from affray.engine.dice import Dice, Edge, opposite
from affray.engine.sheet import Save
from affray.engine.table import Verdict
from affray.rulesets.osr.rules import instincts
from affray.rulesets.osr.rules.attacks import next_weapon
from affray.rulesets.osr.rules.choices import Band
from affray.rulesets.osr.rules.criticals import shows_maximum
from affray.rulesets.osr.rules.guns import FULL, NONE, halves_taken
from affray.rulesets.osr.rules.hands import routine_of
from affray.rulesets.osr.rules.hits import can_parry
from affray.rulesets.osr.rules.melee import defense_needed, is_natural_hit
from affray.rulesets.osr.rules.saves import save_edge, save_needed
from affray.rulesets.osr.rules.scores import armor_rating, attack_edge, attack_modifier, damage_bonus, defense_modifier
from affray.rulesets.osr.rules.sheet import Delivery, HouseRules, Weapon
from affray.rulesets.osr.rules.state import BARE_HANDS, Combatant, Fight, Swing
from affray.rulesets.osr.table.board import weapon_name

UNGUARDED = Dice()


def cases(fight: Fight, attacker: Combatant, defender: Combatant) -> Iterator[Case]:
    others = (weapon for slot, weapon in enumerate(attacker.weapons) if slot != BARE_HANDS)
    next_to_strike = attacker.weapons[next_weapon(attacker, routine_of(attacker, attacker.in_hand))]
    for weapon in dict.fromkeys((next_to_strike, *others)):
        for twist, keys in _twists(weapon, defender):
            blow = partial(_blow, fight.rules, attacker, weapon, **{"defender": defender, **keys})
            yield Case(weapon_name(weapon), twist, blow)


def _twists(weapon: Weapon, defender: Combatant) -> Iterator[tuple[str, dict[str, Any]]]:
    yield PLAIN, {}
    yield "advantage", {"defender": replace(defender, prone=True)}
    yield "Defend", {"defender": replace(defender, defending=True)}
    if weapon.delivery is Delivery.GUN:
        yield from ((f"{band.name.lower()} range", {"band": band}) for band in Band)
    if defender.shield:
        yield "shield", {"guard": Dice((12,))}
        yield "shattered shield", {"guard": Dice((), instincts.SHATTER)}
    if can_parry(defender, weapon):
        yield "parry", {"guard": Dice(defender.weapon.dice.sides)}


def _blow(
    rules: HouseRules,
    attacker: Combatant,
    weapon: Weapon,
    defender: Combatant,
    band: Band | None = None,
    guard: Dice = UNGUARDED,
) -> AttackOdds:
    edge, bonus = attack_edge(attacker, defender), damage_bonus(attacker, weapon, defender)
    attempt: _Shot | _Contest
    if weapon.delivery is Delivery.GUN:
        band = instincts.band(attacker.distance_to(defender)) if band is None else band
        needed = 0 if defender.helpless else save_needed(defender, Save(), defender, ())
        attempt = _Shot(band, needed, save_edge(defender, opposite(edge), defender, ()))
    else:
        verdict = Verdict.HIT if defender.helpless else Verdict.UNSTATED
        lead = attack_modifier(attacker, weapon, defender) - defense_modifier(defender, attacker)
        attempt = _Contest(rules, verdict, edge, lead, defender.weapon.dice)
    return _work_out(attempt, weapon, bonus, guard, armor_rating(defender, weapon.damage_type), defender.threshold)


class _Contest(NamedTuple):
    rules: HouseRules
    verdict: Verdict
    edge: Edge
    lead: int  # the attacker's bonus, less the defender's
    defense: Dice

    def landings(self, weapon: Weapon, bonus: int) -> Die[Landing]:
        contested = self.verdict is Verdict.UNSTATED
        defense = icepool.d(20) + faces_of(self.defense)

        def meet(natural: int, faces: int) -> Landing | Die[Landing]:
            swing = Swing(0, 0, 0, self.edge, self.verdict, natural, faces, self.lead)
            hit = Landing(True, natural >= weapon.crit_on or shows_maximum(weapon, faces), faces + bonus)
            if not contested or is_natural_hit(swing, weapon, self.rules):
                return hit
            beaten = defense.quantity("<", defense_needed(swing, self.rules))
            return Die({hit: beaten, MISS: defense.denominator() - beaten})

        return icepool.map(meet, high_roll(20, self.edge) if contested else 0, faces_of(weapon.dice))


class _Shot(NamedTuple):
    band: Band
    save: int
    edge: Edge  # on the save

    def landings(self, gun: Weapon, bonus: int) -> Die[Landing]:
        def fire(saved: bool, faces: int) -> Landing:
            halves = halves_taken(self.band, saved)
            critical = halves == FULL and shows_maximum(gun, faces)
            return MISS if halves == NONE else Landing(True, critical, (faces + bonus) * halves // FULL)

        return icepool.map(fire, high_roll(20, opposite(self.edge)) <= self.save, faces_of(gun.dice))


@lru_cache(maxsize=4096)
def _work_out(
    attempt: _Contest | _Shot, weapon: Weapon, bonus: int, guard: Dice, armor: int, threshold: int
) -> AttackOdds:
    """From numbers alone, so that like creatures share the work."""
    dice = faces_of(weapon.dice)
    spoils: Die[int] = Die([0, 0, 0, dice, dice, dice + dice])  # by the face of the critical's d6
    stopped = faces_of(guard) + guard.bonus + armor
    change = {False: -stopped, True: spoils - stopped}

    def land(landing: Landing) -> Landing | Die[Landing]:
        def through(damage: int) -> Landing:
            return Landing(True, landing.critical, damage if damage >= threshold else 0)

        return (change[landing.critical] + landing.damage).map(through) if landing.hit else MISS

    return blow_of(attempt.landings(weapon, bonus).map(land))
