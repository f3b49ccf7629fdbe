"""Exact odds against published values, and against the real rules run over every face of every die."""

from collections import defaultdict

import pytest

import affray
from affray.core.seeded import Seeded
from affray.core.snapshot import clone
from affray.engine.conditions import bear
from affray.rulesets.osrplus.exact import EXPOSED, cases
from affray.rulesets.osrplus.rules.attacks import exchange_blows, swing_at
from affray.rulesets.osrplus.rules.choices import Offer, Origin, Roll
from affray.rulesets.osrplus.rules.events import Contested
from tests.scripted import EveryFace, encounter, muster

DEPTH = 10
PARRIES = {"weapon parry": Offer.PARRY, "shield parry": Offer.SHIELD, "maleficence parry": Offer.MALEFICENCE}
ILSE = {"name": "Ilse", "mighty": 3, "deft": 2, "smart": 1, "hp": 50, "fate": 0}
HELD = {"name": "frozen", "timing": "passive", "status": {"helpless": True}}


def bandit(bonus, damage=3, **more):
    return {"name": "Bandit", "hp": 50, "weapons": [{"name": "club", "bonus": bonus, "damage": damage}], **more}


@pytest.mark.parametrize(("lead", "hit"), [(0, 0.570657), (2, 0.773876), (-2, 0.315807)])
def test_the_known_values_are_met_to_six_places(lead, hit):
    odds = affray.attack_odds(encounter(rules="osrplus", party=[ILSE], enemies=[bandit(2 + lead)]), "bandit", "ilse")
    assert odds.hit == pytest.approx(hit, abs=5e-7)
    assert odds.damage == pytest.approx({0: 1 - hit, 3: hit}, abs=5e-7)


def test_a_mage_with_empty_hands_attacks_with_its_maleficence():
    fight = encounter(rules="osrplus", party=[ILSE | {"maleficence": "fire"}], enemies=[bandit(2)])
    assert affray.attack_odds(fight, "ilse", "bandit").weapon == "fire maleficence"


class Twisted(EveryFace):
    """Takes the parry that a case is about. A die that has exploded many times shows a 1, so that it ends."""

    def __init__(self, twist):
        super().__init__()
        self.parry = PARRIES.get(twist)

    def roll(self, who, why, sides):
        return 1 if why is Roll.EXPLOSION and self.draws > DEPTH else super().roll(who, why, sides)

    def offer(self, who, what, advice):
        return what is self.parry


def played_out(start, twist):
    table, start = Twisted(twist), clone(start)
    ilse, foe = start.combatants
    ilse.turn.dodging = twist == "Dodge"
    ilse.soaked = int(twist == "after a soaked hit")
    if twist == "advantage":
        bear(start, ilse, EXPOSED)

    def result(swing):
        fight = clone(start)
        exchange_blows(table, fight, swing)
        return next(each.clash.hit for each in table.events if isinstance(each, Contested)), fight.combatants[
            0
        ].record.taken

    hit, critical, damage = 0, 0, defaultdict(float)
    for swing, p in table.distribution(lambda: swing_at(table, start, foe, 1, ilse, Origin.ACTION, False)).items():
        for (landed, amount), q in table.distribution(lambda swing=swing: result(swing)).items():
            hit += p * q * landed
            critical += p * q * (landed and swing.check.die > 6)
            damage[amount] += p * q
    return hit, critical, damage


@pytest.mark.parametrize(
    ("hero", "enemy", "last"),
    [
        ({"shield": "body", "maleficence": "fire", "weapons": ["sword"]}, bandit(5), "maleficence parry"),
        ({"soak": 2, "armor_points": 4}, bandit(1, "1d3", advantage="mighty"), "after a soaked hit"),
        ({"soak": 1, "resists": "weapon", "abilities": [HELD]}, bandit(1, "1d6"), "after a soaked hit"),
    ],
)
def test_every_case_agrees_with_the_rules(hero, enemy, last):
    fight = muster(rules="osrplus", party=[ILSE | hero], enemies=[enemy])
    for case in cases(fight, fight.combatants[1], fight.combatants[0]):
        hit, critical, damage = played_out(fight, case.twist)
        blow = case.blow()
        assert (blow.hit, blow.critical) == pytest.approx((hit, critical), abs=1e-7), case.twist
        assert blow.damage == pytest.approx(damage, abs=1e-7), case.twist
    assert case.twist == last


def test_a_starred_skill_and_a_warlocks_damage_are_worked_out():
    warlock = ILSE | {"kit": "warlock", "maleficence": "lightning", "skills": "sorcery*"}
    fight = encounter(rules="osrplus", party=[warlock], enemies=[bandit(0, defense=-50)])
    odds = affray.attack_odds(fight, "ilse", "bandit")
    assert (odds.hit, odds.critical) == pytest.approx((215 / 216, 1 / 3))
    assert odds.mean_damage == pytest.approx(215 / 216 * 161 / 36)


@pytest.mark.parametrize(
    "on_hit",
    [
        {"check": "deft"},
        {"difficulty": 7, "save_modifier": -1},
        {"difficulty": "attack", "by_level": True, "on_roll": 4},
        {"attempt": 4, "margin": 2},
    ],
)
def test_the_chance_that_an_effect_takes_hold_agrees_with_the_rules(on_hit):
    club = {"name": "club", "bonus": 3, "damage": "1d2", "on_hit": {"status": "slowed", **on_hit}}
    keys = {
        "rules": "osrplus",
        "party": [ILSE | {"armor_points": 1}],
        "enemies": [bandit(3) | {"weapons": [club], "level": 2}],
    }
    [effect] = affray.attack_odds(encounter(**keys), "bandit", "ilse").effects
    start, tries, slowed = muster(**keys), 4000, 0
    start.round = 1
    for seed in range(tries):
        fight, table = clone(start), Seeded(seed)
        ilse, foe = fight.combatants
        ilse.turn.actions = 0
        exchange_blows(table, fight, swing_at(table, fight, foe, 1, ilse, Origin.ACTION, False))
        slowed += bool(ilse.afflictions)
    assert slowed / tries == pytest.approx(effect.p, abs=3 * (effect.p * (1 - effect.p) / tries) ** 0.5)
    assert effect.p_worn_down == pytest.approx(2 * effect.p)
