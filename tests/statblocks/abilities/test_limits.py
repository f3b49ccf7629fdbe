"""What limits an ability is understood, or the ability is listed. The creatures and sentences are made up."""

import pytest

from tests.statblocks.abilities.newts import SAVE, VENOM, is_only_listed, newt, on_hit, played, unnamed
from tests.statblocks.samples import block, only, routines

NUMBS = "Anyone bitten must save vs. Poison or be paralyzed"
KILLS = "Anyone bitten must save vs. Poison or die."
LIFELESS = ["undead", "construct"]


@pytest.mark.parametrize(
    "words",
    [
        f"{NUMBS}. The numbness is gone 1d4 rounds later.",
        f"{NUMBS} for as many rounds as the damage dealt.",
        "On a natural 20 it swallows its prey, for 1d6 damage per round. After 3 rounds it spits the victim out.",
        "It takes half damage from edged weapons. This protection lasts for 1d6 rounds.",
        "It gains +2 to hit, which lasts 3 rounds.",
        "Its hiss cheers it, giving it a +2 bonus to hit and +2 morale for 1d4 rounds.",
        "A newt that is wounded flies into a rage for 3 rounds. While in its rage it has +2 to hit.",
    ],
)
def test_an_unread_duration_has_it_listed(words):
    assert is_only_listed(words)


@pytest.mark.parametrize(
    "words",
    [
        f"{KILLS} The newt has only enough venom for two bites.",
        f"{KILLS} Only the first bite of a fight is venomous.",
        "It can breathe fire for 3d6 damage. Afterwards it needs an hour to refill its glands.",
        "Once a day it is immune to fire.",
        "It regenerates 3 hit points per round, up to 15 points a day.",
        "Attackers suffer -4 to hit. This effect can be used once per day.",
    ],
)
def test_an_unread_frequency_has_it_listed(words):
    assert is_only_listed(words)


@pytest.mark.parametrize(
    "words",
    [
        f"{NUMBS} until the newt looks away.",
        "Anyone bitten must save vs. Poison or fall asleep. Any damage wakes the victim.",
        "Anyone bitten is engulfed unless they save vs. Spells. If the save is made, the victim takes 1d4 damage,"
        " otherwise they take 1d6 damage each round until they escape.",
    ],
)
def test_an_unread_way_out_has_it_listed(words):
    assert is_only_listed(words)


@pytest.mark.parametrize(
    "words",
    [
        f"{KILLS} Creatures larger than a goat are immune.",
        f"{KILLS} The venom only affects creatures smaller than a dog.",
        "Any spellcaster bitten must save vs. Poison or die.",
        "An unarmored victim who is bitten must save vs. Poison or die.",
        "When bitten, creatures the size of a cat must save vs. Poison or die.",
    ],
)
def test_an_unread_choice_of_victims_has_it_listed(words):
    assert is_only_listed(words)


def test_an_unread_extra_leaves_it_played():
    found = newt(f"{NUMBS} for 3 rounds. The victim also loses a tooth.")
    assert on_hit(found) == {"bite": [SAVE | {"type": "poison", "condition": "paralyzed", "rounds": "3"}]}
    assert any("loses a tooth" in each for each in found.warnings)


@pytest.mark.parametrize(
    "words", ["Twice a day it can cast web.", "It can hold its breath for 10 rounds.", "Newts hide until prey is near."]
)
def test_the_limit_of_something_else_is_not_its_own(words):
    (effect,) = on_hit(newt(f"{NUMBS}. {words}"))["bite"]
    assert (effect["condition"], effect["rounds"]) == ("paralyzed", "unlimited")


def test_a_stench_that_lasts_within_so_many_feet_ends_beyond_them():
    words = (
        "It has a stench. All within 15 feet must save vs. Poison or suffer -2 to hit while they are within 15 feet."
    )
    assert played(words).creature["abilities"][0]["condition"]["within"] == 15


def test_what_works_on_the_living_spares_the_lifeless():
    found = played("Any living creature bitten must save vs. Poison or die.")
    assert on_hit(found) == {"bite": [VENOM | {"unless": LIFELESS}]}


def test_it_feeds_only_on_the_living():
    found = played("When it bites a living target, it heals the same amount.")
    assert on_hit(found) == {"bite": [{"not_against": LIFELESS, "aim": "self", "heal": "same"}]}


def test_a_printed_power_takes_its_limits_from_the_prose():
    prose = (
        "\nEvery third hour it hums. Once every 3 rounds it can produce a slow effect; a save vs. Spells is allowed."
    )
    prose += " This effect lasts for 1d4 rounds, and has a range of 20 feet."
    found = only(block(attacks="1 bite or slow", damage="1d6 bite, slow", more=prose))
    rest = {"while_not": "out of slow", "also": {"aim": "self", "rounds": "2", "condition": {"name": "out of slow"}}}
    assert routines(found) == [["1d6"]]
    assert unnamed(found.creature["abilities"]) == [SAVE | {"range": 20, "condition": "slowed", "rounds": "1d4"} | rest]


def test_the_time_that_a_breath_takes_to_come_back_is_a_rest():
    found = played("It can breathe fire for 3d6 damage. It takes 4 rounds before it can use this attack again.")
    assert found.creature["abilities"][0]["also"]["rounds"] == "4"


def test_a_standing_effect_that_is_likened_to_a_spell_is_not_cast():
    assert is_only_listed("Its slime turns arrows aside in a way similar to the spell protection from normal missiles.")


def test_a_defence_that_lapses_whenever_it_attacks_is_listed():
    words = "It can only be hit by magic weapons. When it attacks, it can be harmed by normal weapons for a moment."
    found = newt(words)
    assert "harmed_only_by" not in found.creature
    assert "not modelled: It can only be hit by magic weapons." in found.warnings


@pytest.mark.parametrize("gap", [" ", "\n\n"])
def test_a_save_does_not_borrow_the_outcome_of_a_later_sentence(gap):
    first = "Anyone bitten must save vs. Poison. Failure means bad luck."
    assert on_hit(newt(f"{first}{gap}Later the poison makes the victim fall asleep.")) == {}


def test_the_state_that_its_prey_is_already_in_is_no_outcome():
    assert on_hit(newt("It feeds by biting paralyzed victims, who must save vs. Poison.")) == {}


def test_a_rage_that_a_wound_starts_gives_its_bonus_from_then_on():
    found = played("A newt that takes damage goes into a frenzy. While in its frenzy it has +3 to hit.")
    assert unnamed(found.creature["abilities"]) == [
        {"when": "damaged", "aim": "self", "condition": {"name": "enraged"}, "rounds": "unlimited"},
        {"timing": "passive", "while": "enraged", "condition": {"attack_bonus": 3}},
    ]
