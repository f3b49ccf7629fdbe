"""Odds that can be worked out on paper, against the compiled rules, and exact odds against the rules' own rolls."""

from math import sqrt

import pytest

import affray
from affray.prep.exact import hit_chances
from affray.rulesets import register
from tests.ground.scenes import BLADE, BOW, Game, scene, under_both

FIGHTS = 200_000
HARMLESS = {"weapons": [{"damage": 0}]}


def near(chance, expected):
    """Within four standard errors."""
    return abs(chance.p - expected) <= 4 * sqrt(expected * (1 - expected) / FIGHTS)


def simulate(encounter):
    return affray.simulate(encounter, FIGHTS, seed=1, engine="compiled")


def one_round(rules, party, enemies, **keys):
    """Whoever of the party is hit goes down, and nobody guards against it."""
    hero = {"hp": 1, **HARMLESS} | ({} if rules == "osr" else {"kind": "standard"})
    tactics = {"target": "first"} | ({"maneuver": "none"} if rules == "osr" else {"parry": "never"})
    house_rules = {"max_rounds": 1} | ({"horrible_wounds": "knockout"} if rules == "osr" else {})
    enemies = [{"hp": 1000, **each} for each in enemies]
    return scene(rules, [hero | each for each in party], enemies, tactics=tactics, house_rules=house_rules, **keys)


@under_both
@pytest.mark.parametrize(
    ("frontage", "orc", "blows"), [("open", {}, 4), (1, {}, 1), (3, {}, 3), (4, {"types": "large"}, 2)]
)
def test_a_hero_in_a_doorway_faces_only_so_many_blows(rules, frontage, orc, blows):
    door = one_round(rules, [{}], [{"count": 4, **orc}], frontage=frontage)
    hit = affray.attack_odds(door, "1", "Ash").hit
    assert near(simulate(door).heroes[0].down, 1 - (1 - hit) ** blows)


@under_both
def test_in_a_corridor_each_end_faces_one_blow_and_the_middle_none(rules):
    party = [{}, {}, {}]
    corridor = one_round(rules, party, [{"count": 3}, {"name": "Imp", "count": 3, "behind": True}], frontage=1)
    hit, (ash, bryn, cato) = affray.attack_odds(corridor, "1", "Ash").hit, simulate(corridor).heroes
    assert near(ash.down, hit)
    assert near(cato.down, hit)
    assert bryn.down.count == 0


@under_both
@pytest.mark.parametrize(("ours", "theirs"), [(2, 2), (1, 4), (5, 0)])
def test_a_side_is_surprised_if_it_alone_rolls_its_foes_stealth_or_less(rules, ours, theirs):
    """The orc strikes in round 1 unless it is surprised, and does so the better if the hero is."""
    ambush = one_round(rules, [{"surprises": ours}], [{"surprises": theirs}], surprised="roll")
    hero_alone, orc_alone = theirs * (6 - ours) / 36, ours * (6 - theirs) / 36
    plain, surprise = (affray.attack_odds(ambush, "Orc", "Ash", case=case).hit for case in ("plain", "surprise"))
    assert (surprise > plain) == (rules == "osrplus")
    assert near(simulate(ambush).heroes[0].down, hero_alone * surprise + (1 - hero_alone - orc_alone) * plain)


@under_both
@pytest.mark.parametrize("keys", [{"cover": "party"}, {"darkness": True}, {"surprised": "party", "cover": "both"}])
def test_exact_odds_agree_with_the_rules_about_the_scene(rules, keys):
    shot = one_round(rules, [{}], [{"weapons": [BOW[rules]], "darkvision": False}], **keys)
    exact = affray.attack_odds(shot, "Orc", "Ash", case="surprise" if "surprised" in keys else "plain")
    assert near(simulate(shot).heroes[0].down, exact.hit)


@under_both
@pytest.mark.parametrize("distance", [0, 2])
def test_exact_odds_give_cover_against_each_missile_whatever_is_in_hand(rules, distance):
    def hits(weapons, **keys):
        fight = scene(rules, [{"weapons": weapons}], distance=distance * (15 if rules == "osr" else 1), **keys)
        cases = affray.attack_odds(fight, "Ash", "Orc").cases
        return {(each.weapon, each.case): each.hit for each in cases}

    hindered = "Defend" if rules == "osr" else "Dodge"
    for weapons in ([BLADE, BOW[rules]], [BOW[rules], BLADE]):
        bare, covered = hits(weapons), hits(weapons, cover="enemies")
        assert covered["blade", "plain"] == bare["blade", "plain"]
        assert covered["bow", "plain"] == bare["bow", hindered] < bare["bow", "plain"]


@under_both
def test_the_chance_shown_at_the_table_follows_the_scene(store, rules):
    game = Game(store, scene(rules))
    lit = hit_chances(register.rule_set(rules), game.fight)["1"]
    dark = hit_chances(register.rule_set(rules), game.type("darkness").fight)["1"]
    assert lit > dark == affray.attack_odds(scene(rules, darkness=True), "Ash", "Orc").hit


@under_both
def test_a_third_band_has_its_matchups_with_both_sides(rules):
    attacks = affray.matchups(scene(rules, [{}], [{}, {"name": "Wolf", "rival": True}]))
    assert len({(each.attacker, each.defender) for each in attacks}) == 6
