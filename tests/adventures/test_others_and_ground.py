"""Creatures that are told without their name, words that tell of a whole kind, and the ground of a room."""

from dataclasses import replace

import pytest

import affray
from affray.files.adventures.encounters import encounter_of
from affray.files.document import dump
from tests.adventures.test_rooms import HOUND, counted, read, room

ORCS = "Three orcs play dice."


def groups(found):
    return [str(each) for each in found.groups]


def encounter(text, rules="osr"):
    adventure = read(f"## 1. Hall\n\n{text}", rules)
    found = encounter_of(adventure, adventure.rooms[0])
    affray.loads(dump(found | {"party": [{"name": "Zed", "hp": 6}]}))
    return found


@pytest.mark.parametrize(
    ("words", "total"),
    [
        ("A fourth hides in the loft.", 4),
        ("A fourth hides in the loft, and a fifth sleeps.", 5),
        ("In the loft lurks a fourth.", 4),
        ("Another hides in the loft.", 4),
        ("Another one stirs the pot.", 4),
        ("Another, with a scar, sleeps.", 4),
        ("One more is asleep.", 4),
        ("Two others stand by the fire.", 5),
        ("Another two sleep.", 5),
        ("A further four wait below.", 7),
        ("Two more of them doze.", 5),
        ("There are two more in the loft.", 5),
        ("Two more clamber about the rafters.", 5),
        ("Two more sleep. A sixth keeps watch.", 6),
        ("Two more hungry orcs sleep.", 5),
        ("Another orc sleeps.", 4),
        ("Another orc hides.", 4),
        ("The loft holds two more.", 5),
        ("Another, larger door leads north.", 3),
        ("The third has a key.", 3),
        ("A fourth lies dead.", 3),
        ("They shout at one another.", 3),
        ("Another door leads north.", 3),
        ("Two more doors lead north.", 3),
        ("Another 20 gp lie under the mat.", 3),
        ("A chest holds rags. Another holds rope.", 3),
        ("A third of the roof has fallen.", 3),
    ],
)
def test_more_are_counted_where_it_is_plain_what_they_are(words, total):
    found = room(f"{ORCS} {words}")
    assert (groups(found), found.doubts) == ([f"{total} × Orc"], [])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The ogre sleeps here. Another hides in the loft.", ["2 × Ogre"]),
        ("The ogre sleeps here. A second hides in the loft.", ["2 × Ogre"]),
        ("Three orcs wait with two wolves. A fourth sleeps.", ["4 × Orc", "2 × Wolf"]),
        ("Two orcs wait, and another sleeps beside four wolves.", ["3 × Orc", "4 × Wolf"]),
        (f"{ORCS} 1d4 more sleep.", ["3 × Orc", "1d4 × Orc"]),
    ],
)
def test_they_are_of_the_kind_that_was_named_before(text, expected):
    assert groups(room(text)) == expected


@pytest.mark.parametrize(
    ("first", "words"),
    [
        ("Three orcs wait with two wolves.", "Another hides in the loft."),
        (ORCS, "A sixth hides in the loft."),
        (ORCS, "Several more sleep in the loft."),
        (ORCS, "Others will come at a shout."),
        (ORCS, "A further 12 harmless young."),
        (ORCS, "More are coming."),
        (ORCS, "Another, smaller cauldron bubbles."),
        (f"{ORCS} A cauldron bubbles.", "Another stands cold."),
        (ORCS, "Two more wait in room 6."),
        (f"{ORCS} One has a key.", "Another has a horn."),
        (f"{ORCS} A statue faces them.", "Another stands in the corner."),
        ("1d6 orcs play dice.", "A fourth sleeps."),
    ],
)
def test_otherwise_the_sentence_is_quoted(first, words):
    found = room(f"{first} {words}")
    assert groups(found) == groups(room(first))
    assert any(f"add them: “{words}”" in doubt for doubt in found.doubts)


@pytest.mark.parametrize("rules", ["osr", "osrplus"])
@pytest.mark.parametrize(
    ("words", "count", "arrives"),
    [
        ("Two more join on the fourth round.", "2", 4),
        ("On round 2, two more arrive.", "2", 2),
        ("Two more orcs come in the 5th round.", "2", 5),
        ("They are joined by two more after two rounds.", "2", 3),
        ("A fourth hides in the loft and joins in round three.", None, 3),
    ],
)
def test_they_arrive_in_the_round_that_is_given(words, count, arrives, rules):
    enemies = encounter(f"{ORCS} {words}", rules)["enemies"]
    assert [(each.get("count"), each.get("arrives")) for each in enemies] == [("3", None), (count, arrives)]


@pytest.mark.parametrize("words", ["Two more arrive after 1d4 rounds.", "If the gong rings, two more attack."])
def test_with_no_certain_round_they_are_there_from_the_start_with_a_warning(words):
    found = room(f"{ORCS} {words}")
    assert (groups(found), found.doubts) == (["5 × Orc"], [f"Orc: 2 more taken to be there from the start: “{words}”"])


def test_more_damage_is_no_creature():
    words = "The fall does 1d6 damage, and 1d6 more on the spikes."
    assert room(f"{ORCS} {words}").doubts == [f"Not played: “{words}”"]


def test_latecomers_begin_the_fight_if_the_rest_are_dropped():
    found = room(f"{ORCS} Two more join on the third round.")
    assert groups(found) == ["3 × Orc", "2 × Orc (in round 3)"]
    assert groups(replace(found, sightings=found.sightings[1:])) == ["2 × Orc"]


@pytest.mark.parametrize(
    "words",
    [
        "When reduced to 3 hit points, a hound goes mad.",
        "When wounded, a hound flees.",
        "In daylight a hound blinks.",
        "The howling goes on until the hounds are slain.",
        "If a hound is slain, the rest howl.",
        "When two hounds are killed, the last howls.",
        "A hound, when slain, bursts.",
        "The hound, if slain, melts.",
    ],
)
def test_a_rule_for_the_whole_kind_is_neither_one_more_nor_a_corpse(words):
    found = room(f"Three hounds wait.\n\n**Hound:** {HOUND}. {words}")
    assert [(str(each), each.doubts) for each in found.sightings] == [("3 × Hound", ())]


def test_a_condition_that_brings_one_more_is_still_quoted():
    assert counted(room(f"{ORCS} When wounded, an orc flees.")) == ["3 × Orc"]
    assert room(f"{ORCS} When wounded, an orc flees.").doubts == []
    assert "1 more" in room(f"{ORCS} If the lid is moved, an orc leaps out.").doubts[0]


@pytest.mark.parametrize(
    ("words", "frontage"),
    [
        ("The hall is wide enough for only two to fight abreast.", 2),
        ("Only 3 characters can stand side by side here.", 3),
        ("The ledge forces everyone into single file.", 1),
        ("In the doorway only one can attack at a time.", 1),
    ],
)
def test_a_plain_width_is_played_and_quoted(words, frontage):
    found = encounter(f"{ORCS} {words}")
    assert (found["frontage"], found["notes"][1:]) == (frontage, [f"Played with a frontage of {frontage}: “{words}”"])


@pytest.mark.parametrize(
    ("words", "what"),
    [
        ("They march three abreast.", "width"),
        ("The hall is too narrow for two to fight abreast.", "width"),
        ("A passage leads north, wide enough for two abreast.", "width"),
        ("Only two can fight abreast on the stair, and only four abreast below.", "width"),
        ("The bridge is 5' wide.", "width"),
        ("They are 60’ from the arch.", "distance"),
        ("They are thirty feet away.", "distance"),
    ],
)
def test_other_ground_is_quoted(words, what):
    found = encounter(f"{ORCS} {words}")
    assert "frontage" not in found
    assert found["notes"][1:] == [f"The {what} is not played: “{words.replace('’', chr(39))}”"]


def test_ground_is_no_warning_in_an_empty_room():
    assert room("The bridge is 5' wide, and 20' from the door.").doubts == []
