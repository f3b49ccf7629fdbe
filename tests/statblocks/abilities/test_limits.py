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


@pytest.mark.parametrize(
    "words",
    [
        "Spells cannot harm such a creature.",
        "It can spit venom at any foe within 40 feet, and if the target is struck it must save vs. Poison or die.",
        "The barbs stay in the wound, so that extracting one deals an extra 1d6 damage.",
        "Its spines are hooked, and pulling one out causes an additional 1d3 damage.",
        "There is a 5% chance that a newt is a fiery one; it can breathe fire twice a day for 3d6 damage.",
    ],
)
def test_what_needs_a_state_a_hit_a_removal_or_a_rare_sort_is_listed(words):
    assert is_only_listed(words)


def test_an_exception_for_those_who_see_the_invisible_is_quoted():
    found = played("Attackers suffer -3 to hit unless they can detect invisible things.")
    assert unnamed(found.creature["abilities"]) == [{"timing": "passive", "condition": {"attacked_bonus": -3}}]
    assert found.warnings == ["not modelled, of hard to hit: unless they can detect invisible things"]


def test_terror_comes_of_encountering_it():
    found = played("Encountering a newt is so awful that one must save or flee for 1d4 rounds.")
    terror = {"when": "fight starts", "targets": "all", "range": 120, "condition": "panicked", "rounds": "1d4"}
    assert unnamed(found.creature["abilities"]) == [SAVE | terror]


@pytest.mark.parametrize(
    ("words", "attack"),
    [
        ("If both claws hit a medium or small foe, it hugs for 1d8 damage each round.", "claw"),
        ("On a successful bite it constricts a victim of human size or smaller, for 1d8 damage each round.", "bite"),
    ],
)
def test_a_hold_on_the_smaller_spares_the_large(words, attack):
    (hold,) = on_hit(played(words))[attack]
    assert (hold["unless"], hold["condition"]["damage"]) == (["large"], "1d8")


def test_a_roll_to_force_a_door_frees_its_victim():
    hold = "On a successful bite it constricts for 1d8 damage each round."
    found = played(f"{hold} Escaping takes a roll like that to force a stuck door.")
    assert found.warnings == [
        "constriction: it is assumed that its victim gets free by an action and a check of strength"
    ]


def test_a_printed_throw_has_the_range_that_is_told_with_its_dice():
    words = "It can lift pots up to 20 feet away. "
    words += "It can drift them 10 feet a round, or hurl them up to 40 feet for 2d4 damage."
    found = only(block(attacks="1 bite or 1 throw", damage="1d6 bite, 2d4 throw", more=f"\n{words}"))
    assert found.creature["weapons"][1] == {"name": "throw", "damage": "2d4", "delivery": "missile", "range": 40}


@pytest.mark.parametrize(
    ("attacks", "ways"),
    [
        ("1 bite, tail, or horn", [["1d6"], ["1d4"], ["1d8"]]),
        ("1 bite, tail or horn", [["1d6"], ["1d4"], ["1d8"]]),
        ("1 bite, 1 tail, or 1 horn", [["1d6"], ["1d4"], ["1d8"]]),
        ("1 bite, 1 tail or 1 horn", [["1d6", "1d4"], ["1d8"]]),
        ("1 bite, 1 tail, or horn", [["1d6", "1d4"], ["1d8"]]),
        ("2 bites, 1 tail, or 1 horn", [["1d6", "1d6", "1d4"], ["1d8"]]),
    ],
)
def test_a_series_of_single_attacks_is_a_choice(attacks, ways):
    found = only(block(attacks=attacks, damage="1d6 bite, 1d4 tail, 1d8 horn"))
    assert routines(found) == ways
    assert ("it is taken to use one of bite, tail and horn at a time" in found.warnings) == (len(ways) == 3)
