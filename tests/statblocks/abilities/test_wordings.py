"""One rule may be told in many ways, and over several sentences. The creatures and sentences are made up."""

import pytest

from tests.statblocks.abilities.newts import ALL_FIGHT, SAVE, VENOM, is_only_listed, newt, on_hit, played, unnamed
from tests.statblocks.samples import block, only


@pytest.mark.parametrize(
    ("wordy", "plain"),
    [
        ("It has the innate ability to cast web twice a day.", "It can cast web twice a day."),
        ("Newts are not only utterly immune to fire.", "Newts are immune to fire."),
        (
            "Any hapless victim bitten must roll his or her saving throw vs. Poison or be completely paralyzed.",
            "Anyone bitten must save vs. Poison or be paralyzed.",
        ),
    ],
)
def test_soft_words_and_long_ways_round_change_nothing(wordy, plain):
    assert newt(wordy).creature == newt(plain).creature


@pytest.mark.parametrize(
    ("words", "effect"),
    [
        ("A bitten victim who fails a save vs. Poison will die in 2 rounds.", VENOM | {"after": "2"}),
        ("Anyone bitten must save vs. Poison. Failure means death.", VENOM),
        ("Anyone bitten must save or stand transfixed for 2 rounds.", SAVE | {"condition": "stunned", "rounds": "2"}),
        ("Its bite will knock a foe down unless it saves vs. Death.", SAVE | {"condition": "prone"}),
        (
            "Anyone bitten must save or be unable to attack for 3 rounds.",
            SAVE | {"condition": {"name": "special attack", "peaceful": True}, "rounds": "3"},
        ),
        (
            "Its bite is a nuisance. The victim must save vs. Spells or be slowed.",
            SAVE | ALL_FIGHT | {"condition": "slowed"},
        ),
        (
            "The venom of a newt does 2d6 damage, or half as much if a save vs. Poison is made.",
            {"save": "half", "damage": "2d6", "type": "poison"},
        ),
        (
            "Anyone bitten must save vs. Death or take 2d8 damage. On a success they take half damage.",
            {"save": "half", "damage": "2d8"},
        ),
        (
            "Its bite paralyses unless a save is made, in which case the victim is slowed for 2 rounds.",
            SAVE | ALL_FIGHT | {"condition": "paralyzed", "otherwise": {"condition": "slowed", "rounds": "2"}},
        ),
        (
            "Each bite causes a cumulative -1 penalty to attack rolls.",
            ALL_FIGHT | {"condition": {"name": "special attack", "attack_bonus": -1, "stacks": True}},
        ),
    ],
)
def test_what_comes_of_a_bite(words, effect):
    assert on_hit(played(words)) == {"bite": [effect]}


def test_a_condition_in_a_later_clause_costs_only_that_clause():
    found = played("Anyone bitten must save vs. Poison or die, and will smell of mint if it rains.")
    assert on_hit(found) == {"bite": [VENOM]}
    assert found.warnings == ["not modelled, of poison: and will smell of mint if it rains"]


def test_a_venom_is_not_taken_to_kill_when_a_later_clause_gives_it_dice():
    prose = "\nThe poison is mild (+2 to the save), and does 1d4 damage if the moon is up."
    assert not any("kills" in each for each in on_hit(only(block(damage="1d6 + poison", more=prose))).get("bite", ()))


@pytest.mark.parametrize(
    ("words", "keys"),
    [
        (
            "Twice a day it can thump. Anyone standing within 20 feet must save vs. Death or fall prone.",
            {"targets": "all", "range": 20, "uses": 2, "condition": "prone"},
        ),
        (
            "Once a day it can roar. The noise is hard on the ears. All within 40 feet must save or be stunned.",
            {"targets": "all", "range": 40, "uses": 1, "condition": "stunned"},
        ),
        (
            "Once a day it can hum, with an effect similar to hold person. All within 20 feet must save or be rapt.",
            {"targets": "all", "range": 20, "uses": 1, "condition": "paralyzed"},
        ),
        (
            "In addition to its attacks, it can fix its gaze on one foe, who must save or be slowed.",
            {"timing": "free", "condition": "slowed"},
        ),
        (
            "Any creature that starts its turn within 5 feet of it takes 1d4 necrotic damage.",
            {"when": "turn starts", "range": 5, "damage": "1d4", "type": "necrotic"},
        ),
        (
            "Its stench fills the air. Those within 10 feet must save or have -1 to hit for as long as they stay near.",
            {"when": "turn starts", "condition": {"name": "stench", "within": 10, "attack_bonus": -1}},
        ),
    ],
)
def test_a_power_that_needs_no_blow(words, keys):
    (ability,) = played(words).creature["abilities"]
    assert ability.items() >= keys.items()


def test_a_spit_that_only_the_prose_gives_it_is_a_weapon():
    found = played("It can spit at a foe up to 40 feet away, for 2d4 acid damage on a hit.")
    spit = {"name": "spit", "damage": "2d4", "delivery": "missile", "range": 40, "type": "acid"}
    assert (found.creature["weapons"][-1], on_hit(found)) == (spit, {})


def test_what_follows_a_shot_is_not_put_on_its_blows():
    words = "It can fire a pip 30 feet. It aims against the eyes; if it hits, the target must save or be blinded."
    assert on_hit(newt(words)) == {}


@pytest.mark.parametrize(
    ("words", "spells"),
    [
        ("It can use sleep twice a day.", {"sleep": 2}),
        ("At will it can use web and hold person.", {"web": "unlimited", "hold person": "unlimited"}),
        ("Once a day it can cast both sleep and web.", {"sleep": 1, "web": 1}),
        ("Three times a day it can make an effect identical to a sleep spell.", {"sleep": 3}),
    ],
)
def test_spells_that_it_is_not_said_to_cast(words, spells):
    assert {each["like"]: each["uses"] for each in played(words).creature["abilities"]} == spells


def test_a_summons_after_a_spell_has_its_own_limit():
    spell, call = newt("It can cast web at will, and twice a day it can summon 1d4 wolves.").creature["abilities"]
    assert (spell, call["summons"]["name"], call["uses"]) == ({"like": "web", "uses": "unlimited"}, "Wolf", 2)


@pytest.mark.parametrize(
    ("words", "keys"),
    [
        ("Only silver weapons can hurt them.", {"harmed_only_by": ["silver"]}),
        ("It can only be hurt by weapons made of silver.", {"harmed_only_by": ["silver"]}),
        ("Ordinary weapons pass right through it.", {"harmed_only_by": ["magic"]}),
        ("Weapons of less than +3 cannot harm it.", {"harmed_only_by": ["+3", "spell"]}),
        ("It is immune to mind control, including charm and fear.", {"immune": ["mind", "charmed", "fear"]}),
        ("It is immune to effects such as sleep or charm.", {"immune": ["asleep", "charmed"]}),
        ("These undead creatures smell of peat.", {"types": ["undead"]}),
        (
            "Unless its body is burned, a slain newt will revive in 1d4 rounds.",
            {"rises": {"unless": ["fire"], "after": "1d4", "hp": 1}},
        ),
    ],
)
def test_what_harms_it(words, keys):
    assert played(words).creature.items() >= keys.items()


def test_a_paragraph_comes_back_from_a_kindred_sort():
    more = "\nBog Newts wallow in peat. They are immune to fire. Cave Newts are immune to cold."
    assert only(block(more=more).replace("Newt", "Cave Newt", 1)).creature["immune"] == ["cold"]


def test_a_stench_that_is_saved_against_each_round_inures_nobody():
    (stench,) = unnamed(
        newt("It has a stench. All within 5 feet must save each round or be slowed.").creature["abilities"]
    )
    assert "otherwise" not in stench


@pytest.mark.parametrize(
    "words",
    [
        "Anyone bitten must save vs. Poison or be unable to sleep.",
        "A newt that fails a save vs. Death will die in 1d6 rounds.",
        "Newts are kept by hermits who use charm monster at will.",
        "It moans, and has a stench. Anyone within 20 feet must save vs. Poison or have -2 to hit.",
        "It will fight to the death to guard its pond.",
    ],
)
def test_the_same_words_in_another_sense_are_listed(words):
    assert is_only_listed(words)
