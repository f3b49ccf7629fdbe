"""Sentences that look like a rule that they are not, each beside one that is. All of them are made up."""

import pytest

from tests.statblocks.abilities.newts import newt, on_hit
from tests.statblocks.samples import block, only


@pytest.mark.parametrize(
    "words",
    [
        "Applying salt can force it to release its prey, who must save vs. Death or take 1d4 damage.",
        "A pinch of salt can force it to release its prey, who must save vs. Death or take 1d4 damage.",
        "Using brute strength to free a bitten victim causes an extra 1d6 points of damage.",
        "A cornered newt never checks morale.",
        "Anyone striking it with a conductive weapon takes 1d8 points of lightning damage.",
        "Its bite deals 1d6 points of acid damage and the victim must save vs. Spells.",
        "It surprises on 1-3 on 1d4.",
        "A newt heals 2 hit points each turn.",
        "A slain newt will rise in 1d4 rounds if the moon is full.",
        "A victim reduced to 0 hit points will rise after 1d4 rounds.",
        "It regenerates 2 hit points per round from the third round after it is hurt, if it is wet.",
    ],
)
def test_it_is_listed(words):
    found = newt(words)
    assert found.creature | {"notes": []} == newt("").creature | {"notes": []}
    assert found.warnings == [f"not modelled: {words}"]


@pytest.mark.parametrize(
    ("words", "key", "value"),
    [
        ("A newt never checks morale.", "morale", 20),
        ("A wounded newt regains 2 hit points each round.", "regenerates", {"heal": "2"}),
        (
            "Its regeneration restores 2 hit points per round, starting on the second round after it is hurt.",
            "regenerates",
            {"heal": "2", "after": 1},
        ),
        ("3 rounds after being hurt, it starts regaining 2hp per round.", "regenerates", {"heal": "2", "after": 2}),
        (
            "It regenerates 2 hp a round, starting two rounds after it is hurt.",
            "regenerates",
            {"heal": "2", "after": 1},
        ),
        ("The newt regains 5 hit points at the start of its turn.", "regenerates", {"heal": "5"}),
        ("A slain newt rises again in 1d4 rounds.", "rises", {"after": "1d4", "hp": 1}),
        (
            "A newt reduced to 0 hit points will reassemble after 1d6 rounds with all its hit points.",
            "rises",
            {"after": "1d6", "hp": "all"},
        ),
        (
            "A slain newt rises in 2 rounds. Acid overcomes its regeneration.",
            "rises",
            {"after": "2", "hp": 1, "unless": ["acid"]},
        ),
        ("It can only be hurt by weapons with a +3 or better enchantment.", "harmed_only_by", ["+3", "spell"]),
        ("It can only be hurt by silver and can be Turned as a wight.", "types", ["undead"]),
    ],
)
def test_it_is_played(words, key, value):
    assert newt(words).creature[key] == value


@pytest.mark.parametrize(
    "words",
    [
        "A newt is not truly undead. It can only be hurt by silver and can be Turned as a wight.",
        "Though it is not undead, it can be Turned as a wight.",
        "It cannot be Turned by a cleric.",
    ],
)
def test_turning_does_not_make_the_living_undead(words):
    found = newt(words)
    assert "types" not in found.creature
    assert any("Turned" in warning for warning in found.warnings)


@pytest.mark.parametrize(("what", "holds"), [("its victim", ["grab"]), ("an item", [])])
def test_to_grab_a_thing_is_not_to_hold_its_owner(what, holds):
    more = f"\nOn a hit it grabs {what}. A save vs. Death is allowed."
    assert list(on_hit(only(block(attacks="1 bite or 1 grab", damage="1d6 bite, grab", more=more)))) == holds


def test_two_attacks_with_one_name_do_not_share_an_effect():
    more = "\nIts rear tentacles constrict for 1d4 damage per round."
    found = only(block(attacks="4 tentacles, 1 bite or 2 tentacles", damage="grab, 1d8, constrict", more=more))
    assert on_hit(found) == {}
    assert any("rear tentacles" in warning for warning in found.warnings)


@pytest.mark.parametrize(("name", "is_its_own"), [("Bog Newt", True), ("Cave Newt", False), ("Newt Cave", False)])
def test_what_follows_the_name_of_a_kindred_sort_is_that_sorts(name, is_its_own):
    more = "\nNewts are damp. Bog Newts wallow in peat. They are immune to fire.\n\nCave Newts shun the day."
    assert ("immune" in only(block(more=more).replace("Newt", name, 1)).creature) == is_its_own


def test_printed_dice_that_are_not_played_are_quoted():
    found = only(block(attacks="1 bite", damage="1d6 + 1d3/round", more="\nIf it is left in peace, it drains blood."))
    assert on_hit(found) == {}
    assert any("1d3/round" in warning for warning in found.warnings)
