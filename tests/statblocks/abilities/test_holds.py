"""Holds, and other effects that go on from round to round. The creatures and sentences are made up."""

import pytest

from tests.statblocks.abilities.newts import ALL_FIGHT, SAVE, is_only_listed, newt, on_hit, played, unnamed
from tests.statblocks.samples import block, only

GRABBED = {"name": "grabbed", "like": "grabbed"}
SWALLOWED = {"name": "swallowed", "like": "swallowed"}
GULP = "On a natural 20 it swallows its victim. "
SMALL_ARMS = ["small", "dagger", "short sword"]


@pytest.mark.parametrize(
    ("words", "effect"),
    [
        ("If its bite hits, the victim is held.", {"condition": GRABBED}),
        (
            "Anyone bitten must save vs. Death or be swallowed. The swallowed take 1d8 damage per round.",
            SAVE | {"condition": SWALLOWED | {"damage": "1d8"}},
        ),
        (
            "On a successful bite the victim is engulfed, and suffocates in 1d6 rounds unless freed.",
            {"condition": SWALLOWED | {"triggers": [{"when": "runs out", "kills": True}]}, "rounds": "1d6"},
        ),
        (
            "When its bite hits, it locks its jaws. Thereafter it does 3 points of damage.",
            {"condition": GRABBED | {"damage": "3"}},
        ),
        (
            "If its bite hits, the victim is caught, and takes 1d4 damage each round with no need to roll to hit.",
            {"condition": GRABBED | {"damage": "1d4"}},
        ),
        (
            "If its bite hits, the victim is held, and loses one level each round.",
            {"condition": GRABBED | {"triggers": [{"when": "turn starts", "drains": {"level": 1}}]}},
        ),
        (
            "If its bite hits, the victim is held.\n\nA held victim can attack only with a dagger, at -3.",
            {"condition": GRABBED | {"attack_bonus": -3, "weapons_only": SMALL_ARMS}},
        ),
        (
            "If its bite hits, the victim is held. Held victims cannot cast spells.",
            {"condition": GRABBED | {"silences": True}},
        ),
        (
            GULP + "It can swallow only one victim at a time.",
            {"on_roll": 20, "while_not": "holding", "condition": SWALLOWED},
        ),
        (
            GULP + "A victim can escape by making a save vs. Paralysis.",
            {"on_roll": 20, "condition": SWALLOWED | {"struggle": True}},
        ),
    ],
)
def test_the_terms_of_a_hold(words, effect):
    assert on_hit(played(words)) == {"bite": [effect]}


def test_a_save_to_escape_is_no_save_against_the_hold():
    found = played("If its bite hits, the victim is held. Breaking free requires a save vs. Death.")
    assert on_hit(found) == {"bite": [{"condition": GRABBED}]}
    assert found.warnings == ["grab: it is assumed that its victim gets free by an action and a check of strength"]


def test_what_both_claws_do_each_round_is_a_hold():
    found = played("It tries to grab prey with its claws. If both claws hit, it does 2d4 damage per round.")
    assert on_hit(found) == {"claw": [{"hits": 2, "condition": GRABBED | {"damage": "2d4"}}]}


def test_its_victim_shares_its_hurts():
    found = played(GULP + "The victim takes half of any damage done to it.")
    assert unnamed(found.creature["abilities"]) == [{"when": "damaged", "aim": "held", "damage": "same/2"}]


def test_a_hold_goes_on_the_attack_that_the_sentence_before_names():
    prose = "\nA hit with its tail means trouble. Each round thereafter it squeezes for 2d4 damage."
    found = only(block(attacks="1 bite, 1 tail", damage="1d6 bite, 1d3 tail", more=prose))
    assert on_hit(found) == {"tail": [{"condition": GRABBED | {"damage": "2d4"}}]}


def test_the_bonus_of_a_constriction_is_not_taken_for_constitution():
    found = only(block(attacks="1 bite + constrict", damage="1d6 bite, 2d4+3 constrict"))
    assert on_hit(found)["bite"][0]["condition"]["damage"] == "2d4+3"


def test_a_limb_can_be_cut_off():
    (sever,) = unnamed(newt("Each claw can be severed by 7 points of damage.").creature["abilities"])
    assert sever == {"when": "struck", "by": "weapon", "min_damage": 7, "severs": True}


@pytest.mark.parametrize(
    ("ending", "key"),
    [("the wound is bound", "ends_on_healing"), ("it is washed off", "ended_by_action"), ("the newt is slain", "held")],
)
def test_damage_each_round_has_an_end(ending, key):
    found = played(f"Anyone bitten loses 2 hit points per round until {ending}.")
    assert on_hit(found) == {"bite": [ALL_FIGHT | {"condition": {"name": "special attack", "damage": "2", key: True}}]}


@pytest.mark.parametrize(
    ("words", "effect"),
    [
        ("Each bite heals the newt by the same amount.", {"aim": "self", "heal": "same"}),
        (
            "Its bite drains one level, and it regains 1d4 hit points whenever it does so.",
            {"drains": {"level": 1}, "then": {"aim": "self", "heal": "1d4"}},
        ),
    ],
)
def test_it_feeds_on_what_it_does(words, effect):
    assert on_hit(played(words)) == {"bite": [effect]}


@pytest.mark.parametrize(
    "words",
    [
        "Its bite can swallow a man whole.",
        "A victim can escape by making a save vs. Paralysis.",
        "Anyone lost in its tunnels will suffocate in 2d6 rounds.",
        "If both claws miss, it is stuck for a round.",
        "Its touch heals 1d6 hit points.",
    ],
)
def test_the_terms_of_a_hold_that_nothing_starts_are_listed(words):
    assert is_only_listed(words)
