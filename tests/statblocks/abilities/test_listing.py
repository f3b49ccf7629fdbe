"""What is not played is listed in its own words. The creatures and sentences are made up."""

import random

import pytest

from tests.statblocks.abilities.newts import newt
from tests.statblocks.samples import block, only


def test_a_spell_of_a_rare_sort_is_not_given_to_all():
    text = block(more="\nOne in every ten is a marsh lord. A marsh lord can cast sleep.")
    assert "abilities" not in only(text.replace("Newt", "Marsh Newt")).creature


@pytest.mark.parametrize(
    "words",
    [
        "Newts are never poisonous, and their bite does not cause paralysis.",
        "The lair of a newt holds a chest with a poison needle (save vs. Poison or die).",
        "Newts are immune to fire while in lava.",
        "Elves are immune to sleep, which angers newts.",
        "A few newts can breathe fire, for 3d6 damage.",
        "Queen: Those bitten by the queen must save vs poison or die.",
        "Chorus: 10 newts together can charm a victim, who must save vs spells.",
        "Newts deal an extra 1d8 damage to creatures that are wet.",
        "It may drain blood from a sleeping victim, for 1d4 damage per round.",
        "Its bite deals 1d6 damage, and it ignores the bites of creatures if they are immune to cold.",
        "Special: regenerates",
        "A newt is resistant to magic.",
        "It takes an additional 1d6 damage per hit from whatever rusts metal.",
        "A newt is immune to its own breath, and to all spells or poisons that are like it.",
        "A newt has two breath weapons, of which one does 3d6 damage.",
        "A newt is immune to fire, but only at night.",
        "A newt is vulnerable to edged weapons, unlike its kin.",
        "Its victims arise as undead, and can be Turned as zombies.",
        "Silver weapons can harm them.",
        "Newts cannot cross a line of salt.",
        "Spells: summon teapot",
        "Newts are not undead, though they look it.",
        "Newts hunt the undead by smell.",
        "Newts are ferocious killers, attacking anything that moves.",
        "Special: Poison gas",
        "Its breath is either a cone of frost for 3d6 damage or a cloud of sleep.",
        "Anyone bitten must save or be charmed, blinded or slowed.",
        "It does an extra 1d8 damage to any flying creature that it hits.",
        "Once per moon it can roar, and all within 20 feet must save or flee.",
        "Vulnerable to Fire: Each die of flame does it 1 more.",
        "Spit: It can spit venom at one target within 20 feet, with an attack roll required, who must save or die.",
        "It may summon 1d6 wolves in 2d6 turns.",
        "It can summon 1d4 teapots.",
        "It always attacks first with its tail.",
        "When touched, it gives off a cloud of spores, and all in the cloud must save or die.",
        "Regeneration: 500d6 hp per round",
    ],
)
def test_what_is_denied_doubtful_or_anothers_is_listed_in_its_own_words(words):
    found = newt(words)
    assert found.creature == newt("").creature | {"notes": [f"not modelled: {words.removeprefix('Special: ')}"]}
    assert [each.played for each in found.abilities] == [False]


@pytest.mark.parametrize(
    "words",
    [
        "Newts are 3 to 4 feet long, and weigh about 20 pounds.",
        "They can be found in bogs, and can speak a little Common.",
        "The hide of a newt is worth 2d6 x 10 gp.",
    ],
)
def test_its_size_its_price_and_its_habits_are_description(words):
    found = newt(words)
    assert found.creature == newt("").creature | {"notes": [f"taken as description: {words}"]}
    assert not found.abilities


@pytest.mark.parametrize(
    ("words", "left_out"),
    [
        ("Special: immune to fire, tickling", "tickling"),
        ("Spells: sleep, summon teapot", "summon teapot"),
        ("Newts are immune to fire, but can teleport at will.", "can teleport at will"),
        ("Regeneration: 3hp per round. It dies in bright light.", "It dies in bright light"),
    ],
)
def test_the_rest_of_a_played_ability_is_noted(words, left_out):
    found = newt(words)
    assert found.abilities[0].played
    assert any(each.startswith("not modelled") and each.endswith(left_out) for each in found.warnings)


def test_its_own_death_after_a_blow_is_listed():
    found = newt("Poison: Anyone bitten must save or die. The newt dies after it bites.")
    assert "not modelled, of poison: The newt dies after it bites" in found.warnings


SENTENCES = [
    "Newts are green.",
    "It hums at dusk.",
    "Anyone bitten must save vs. Poison or die.",
    "Its stare makes iron soft.",
    "It is immune to fire.",
    "Whoever it licks forgets a friend.",
    "If both claws hit, it hugs for 2d6 damage.",
    "It lays 40 eggs in the mud, and guards them to the death.",
]


def test_every_sentence_is_played_or_else_is_on_the_card_whole():
    chance = random.Random(14)
    for _ in range(40):
        told = chance.choices(SENTENCES[:2], k=12) + chance.sample(SENTENCES[2:], 4)
        chance.shuffle(told)
        found = newt(" ".join(told))
        seen = " ".join([*found.warnings, *(each.sentence for each in found.abilities if each.played)])
        assert [each for each in told if each.rstrip(".") not in seen] == []


def test_a_further_clause_of_a_played_sentence_is_noted_whatever_it_says():
    found = newt("Newts are immune to fire, and they sing the rain down.")
    assert found.warnings == ["not modelled, of immunity: they sing the rain down"]


@pytest.mark.parametrize(
    "words",
    [
        "Anyone bitten must save vs. Poison or die.",
        "Twice a day it can breathe fire in a 20 foot cone, for 2d6 damage.",
        "It is immune to fire and cold.",
        "It regenerates 2 hit points per round.",
        "On a natural 20 it swallows the victim, who takes 2d6 damage each round.",
        "Whoever meets its gaze must save or be turned to stone.",
    ],
)
@pytest.mark.parametrize("stranger", ["grudgingly", "77", "except"])
def test_an_unknown_word_or_number_anywhere_in_a_sentence_is_played_or_quoted(words, stranger):
    parts = words.removesuffix(".").split()
    for place in range(1, len(parts) + 1):
        found = newt(" ".join([*parts[:place], stranger, *parts[place:]]) + ".")
        assert stranger in str(found.creature), found.original


def test_a_number_that_is_read_and_has_no_key_is_quoted():
    words = "Anyone bitten must save or fall prone for 3 rounds"
    assert newt(f"{words}.").warnings == [f"not modelled, of knockdown: {words}"]
