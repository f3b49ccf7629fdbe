"""Exact odds against published values, and against the real rules run over every face of every die."""

from collections import defaultdict

import pytest

import affray
from affray.core.snapshot import clone
from affray.engine.conditions import bear
from affray.engine.dice import Edge
from affray.engine.fight import Affliction, Status
from affray.engine.sheet import Condition, Modifier, Stat, Trait
from affray.engine.status import set_status
from affray.prep.exact import hit_chances
from affray.rulesets.osr.exact import cases
from affray.rulesets.osr.rules.choices import Band, Offer
from affray.rulesets.osr.rules.events import Contested, Critical, Harmed
from affray.rulesets.osr.rules.guns import fire
from affray.rulesets.osr.rules.melee import meet, swing_at
from affray.rulesets.osr.rules.sheet import Delivery
from affray.rulesets.osr.ruleset import RULES
from tests.osr.scenes import ASH, ORC, duel, scene
from tests.scripted import EveryFace, encounter


@pytest.mark.parametrize(
    ("hero", "enemy", "case", "expected"),
    [
        ({}, {}, "plain", (0.481319, 0.140347, 2.140185)),
        ({}, {}, "defend", (0.317767, 0.074205, 1.415037)),
        ({"attack": 2, "weapons": ["powerful"]}, {"attack": 1}, "plain", (0.567760, 0.133177, 4.317656)),
    ],
)
def test_the_known_values_are_met_to_six_places(hero, enemy, case, expected):
    odds = affray.attack_odds(encounter(party=[ASH | hero], enemies=[ORC | enemy]), "ash", "orc", case=case)
    assert (odds.hit, odds.critical, odds.mean_damage) == pytest.approx(expected, abs=5e-7)
    assert sum(odds.damage.values()) == pytest.approx(1)


class Twisted(EveryFace):
    """Takes the reaction and names the range that a case is about."""

    def __init__(self, twist):
        super().__init__()
        self.reaction = {"shield": Offer.SHIELD, "shattered shield": Offer.SHATTER, "parry": Offer.PARRY}.get(twist)
        self.band = Band.__members__.get(twist.removesuffix(" range").upper())

    def offer(self, who, what, advice):
        return what is self.reaction

    def choose(self, who, advice):
        return self.band if isinstance(advice, Band) and self.band is not None else advice

    def seen(self, kind):
        return [event for event in self.events if isinstance(event, kind)]


def played_out(fight, attacker, defender, twist):
    """The chance to hit, of a critical, and of each amount of damage."""
    table, pristine = Twisted(twist), clone(defender)
    pristine.prone |= twist == "advantage"
    pristine.defending |= twist == "Defend"

    def fresh():
        fight.combatants[defender.id] = clone(pristine)
        return fight.combatants[defender.id]

    def result(deed):
        victim = fresh()
        deed(victim)
        return bool(table.seen(Harmed)), bool(table.seen(Critical)), victim.record.taken

    if attacker.weapon.delivery is Delivery.GUN:
        ways = table.distribution(lambda: result(lambda victim: fire(table, fight, attacker, victim)))
    else:
        ways = defaultdict(float)
        for swing, p in table.distribution(lambda: swing_at(table, attacker, fresh())).items():
            for way, q in table.distribution(lambda s=swing: result(lambda _: meet(table, fight, s))).items():
                ways[way] += p * q
        assert table.seen(Contested)
    fight.combatants[defender.id] = defender
    damage = defaultdict(float)
    for (_, _, amount), p in ways.items():
        damage[amount] += p
    return sum(p for way, p in ways.items() if way[0]), sum(p for way, p in ways.items() if way[1]), damage


def check_every_case(fight, attacker, defender):
    twists = []
    for case in cases(fight, attacker, defender):
        hit, critical, damage = played_out(fight, attacker, defender, case.twist)
        blow = case.blow()
        assert (blow.hit, blow.critical) == pytest.approx((hit, critical), abs=1e-9), case.twist
        assert blow.damage == pytest.approx(damage, abs=1e-9), case.twist
        twists.append(case.twist)
    return twists


@pytest.mark.parametrize(
    ("weapon", "enemy", "house_rules"),
    [
        ({"damage": "1d3+1", "crit_on": 18, "masterwork": True, "adds_attack": True}, {"ar": 3}, {}),
        ({"damage": "2d2-3"}, {"attack": 6}, {"ties": "attacker", "natural_critical_hits": False}),
        ({"damage": "1d3", "type": "fire"}, {"ar": [5, {"rating": 1, "covers": "fire"}]}, {}),
        ({"damage": "1d4"}, {"hp": None, "threshold": 4, "ar": 1}, {}),
        ("dart", {}, {}),
    ],
)
def test_an_attack_on_an_enemy_agrees_with_the_rules(weapon, enemy, house_rules):
    fight, ash, orc = duel({"attack": 2, "weapons": [weapon]}, {"weapons": ["1"], **enemy}, house_rules=house_rules)
    assert check_every_case(fight, ash, orc) == ["plain", "advantage", "Defend"]


def test_shields_and_parries_agree_with_the_rules():
    hero = {"hp": 100, "shield": True, "weapons": ["1d2"]}
    fight, ash, orc = duel(hero, {"weapons": ["1d2+10"]}, house_rules={"turn": "action_points"})
    assert check_every_case(fight, orc, ash)[3:] == ["shield", "shattered shield", "parry"]


@pytest.mark.parametrize("saves", Edge)
def test_a_gun_at_each_range_agrees_with_the_rules(saves):
    fight, ash, orc = duel({"weapons": ["pistol"]}, {"ar": 1, "save": 8}, distance=60)
    bear(fight, orc, Affliction(Condition(name="charm", modifiers=(Modifier(Stat.SAVE, edge=saves),)), 1, 0))
    assert check_every_case(fight, ash, orc)[3:] == ["close range", "medium range", "long range"]


@pytest.mark.parametrize("weapon", ["quick", "pistol"])
def test_the_helpless_are_always_hit(weapon):
    fight, ash, orc = duel({"weapons": [weapon]})
    bear(fight, orc, Affliction(Condition(name="asleep", traits=(Trait.HELPLESS,)), 1, 0))
    check_every_case(fight, ash, orc)
    assert hit_chances(RULES, fight) == {"1": 1}


def test_the_screen_gets_the_actors_chance_against_each_standing_foe_as_they_are_now():
    fight, _, _, defending, gone = scene(enemies=[{"count": 3}])
    defending.defending = True
    set_status(fight, gone, Status.FLED)
    assert hit_chances(RULES, fight) == pytest.approx({"1": 0.481319, "2": 0.317767}, abs=5e-7)


def test_too_many_dice_are_refused_and_left_off_the_screen():
    with pytest.raises(affray.InputError, match=r"100d1000.*limit"):
        affray.attack_odds(encounter(party=[ASH | {"weapons": ["100d1000"]}], enemies=[ORC]), "ash", "orc")
    assert hit_chances(RULES, duel({"weapons": ["100d1000"]})[0]) == {}


def test_a_matrix_has_each_kind_against_each_of_its_foes():
    mob = [ORC | {"count": 3}, ORC | {"attack": 5}, ORC | {"name": "Troll"}]
    attacks = affray.matchups(encounter(party=[ASH], enemies=mob))
    foes = ["Orc 1", "Orc 4", "Troll"]
    assert [(each.attacker, each.defender) for each in attacks] == [
        *(("Ash", foe) for foe in foes),
        *((foe, "Ash") for foe in foes),
    ]
    assert attacks[1].hit < attacks[0].hit == attacks[2].hit


@pytest.mark.parametrize(
    ("typed", "name"), [("goblins", "Goblin 1"), ("GOBLIN 3", "Goblin 3"), ("9", "Ogre"), ("og", "Ogre")]
)
def test_a_creature_goes_by_its_name_its_plural_its_label_or_its_start(typed, name):
    assert affray.attack_odds(affray.load("toll-bridge"), "p1", typed).defender == name


def test_another_weapon_can_be_chosen():
    bridge = affray.load("toll-bridge")
    bow, dagger = (affray.attack_odds(bridge, "cato", "goblin", weapon=weapon) for weapon in (None, "dagger"))
    assert (bow.weapon, dagger.weapon) == ("bow", "dagger")
    assert bow.mean_damage - dagger.mean_damage == pytest.approx(2 * bow.hit)  # only the bow adds Attack
