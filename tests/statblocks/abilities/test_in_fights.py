"""The keys that the importer writes do, in a fight, what the block says."""

import json

import pytest

import affray
from tests.statblocks.samples import block, only

BOTH_RULES = pytest.mark.parametrize("rules", ["osr", "osrplus"])


def encounter(text, hero, rules="osr", **more):
    enemy = only(text, rules=rules).creature
    return affray.loads(json.dumps({"rules": rules, "party": {"name": "Ash"} | hero, "enemies": enemy, **more}))


def wins(*arguments, **more):
    odds = affray.simulate(encounter(*arguments, **more), 10, seed=1, engine="python")
    return odds.outcomes["party_wins"].p


@BOTH_RULES
def test_only_silver_beats_what_only_silver_harms(rules):
    text = block(hd="1", damage="1", morale="12", more="Special: only harmed by silver or magic")
    assert wins(text, {"hp": 500, "weapons": "dagger"}, rules) == 0
    assert wins(text, {"hp": 500, "weapons": "silver dagger"}, rules) == 1


def test_magical_fire_gets_past_an_immunity_to_normal_fire():
    text = block(hd="1", damage="1", morale="12", more="Hide: Unharmed by non-magical fire, or blunt weapons.")
    torch = {"name": "brand", "damage": "2d6", "type": "fire"}
    assert wins(text, {"hp": 500, "weapons": torch}) == 0
    assert wins(text, {"hp": 500, "weapons": torch | {"magic": True}}) == 1


@BOTH_RULES
def test_tentacles_that_do_no_damage_still_win(rules):
    text = block(hd="9", attacks="8 tentacles", damage="paralysis", morale="12")
    assert wins(text, {"hp": 5000, "weapons": "1d6"}, rules) <= 0.1


def test_one_breath_can_fell_a_whole_party():
    fight = encounter(block(hd="90", more="Special: fiery breath (50d6, once a day)"), {"hp": 1, "count": 6})
    assert affray.fight(fight, seed=1).rounds == 1


def test_under_osrplus_a_breath_takes_all_of_a_creatures_actions():
    text = block(hd="9", attacks="2 claws, 1 bite or breath", damage="1d4 claw, 1d4 bite, 9d8 breath", morale="12")
    fight = encounter(text, {"hp": 900, "count": 3}, "osrplus", house_rules={"max_rounds": 1})
    story = str(affray.fight(fight, seed=1))
    assert ("breath" in story, "claw" in story) == (True, False)


@BOTH_RULES
def test_a_breath_waits_as_long_as_the_block_says(rules):
    text = block(hd="90", morale="12", more="Breath: 2d6 fire, once every three rounds.")
    fight = affray.fight(encounter(text, {"hp": 200, "weapons": "1d6"}, rules), seed=1)
    rounds = str(fight).split("\nRound ")[:7]
    assert [number for number, told in enumerate(rounds, 1) if "uses breath" in told] == [1, 4, 7]


@BOTH_RULES
def test_whoever_it_smothers_dies_when_the_rounds_run_out(rules):
    prose = "\nOn a successful bite the victim is held, and suffocates in 1 round."
    text = block(hd="90", damage="1", morale="12", more=prose)
    assert wins(text, {"hp": 5000, "weapons": "1d6"}, rules) == 0


@BOTH_RULES
def test_a_bite_heals_what_feeds_on_it(rules):
    text = block(hd="9", morale="12", more="\nEach bite heals the newt by the same amount.")
    assert "Newt regains" in str(affray.fight(encounter(text, {"hp": 200, "weapons": "1d6"}, rules), seed=1))


def test_what_feeds_on_the_living_gains_nothing_from_the_undead():
    prose = "\nWhen it bites a living target, it heals the same amount."
    text = block(hd="9 (hp 30)", damage="10", morale="12", more=prose)
    hero = {"hp": 5000, "attack": 10, "weapons": {"damage": "3"}}
    assert wins(text, hero) == 0
    assert wins(text, hero | {"types": ["undead"]}) == 1
