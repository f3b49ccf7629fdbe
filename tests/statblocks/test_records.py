"""Blocks that come as keys and values: Obsidian's, Foundry's, a spreadsheet's, and Affray's own."""

import json
import textwrap

import pytest

from affray.files.entries import as_yaml
from affray.files.importer import read_all
from tests.statblocks.samples import CARD, FORMS, actor, only, routines, weapon

NEWT = "```statblock\nname: Newt\nac: 6 [13]\nhit_dice: 2\ndamage: 1d6\nmorale: 7\n```"


def armor(name, ascending, descending, kind="heavy", equipped=True):
    numbers = {"aac": {"value": ascending}, "ac": {"value": descending}, "type": kind, "equipped": equipped}
    return {"name": name, "type": "armor", "system": numbers}


def character(*items, dexterity=10):
    sheet = actor("Sir Pell", hd="1d8", items=[weapon("Sword", "1d8"), *items], type="character")
    sheet["system"] |= {"ac": {"value": 9}, "aac": {"value": 10}, "scores": {"dex": {"value": dexterity}}}
    sheet["system"]["details"] = {"level": 4}
    return json.dumps(sheet)


@pytest.mark.parametrize("form", ["[{}, {}]", "{{name: {}, desc: {}}}"])
def test_obsidian_traits_and_actions_may_be_pairs_or_mappings(form):
    trait, action = form.format("Regeneration", "3hp per round"), form.format("Bite", "1d8 damage")
    found = only(
        f"```statblock\nname: Newt\nac: 6 [13]\nhit_dice: 2\nmorale: 7\ntraits: [{trait}]\nactions: [{action}]\n```"
    )
    assert (routines(found), "regenerates" in found.creature, found.warnings) == ([["1d8"]], True, [])


def test_an_obsidian_block_extends_one_above_it():
    _, king = read_all(f"{NEWT}\n```statblock\nname: King Newt\nextends: newt\nhd: 5\n```").creatures
    assert (king.name, king.creature["hd"], king.creature["ar"], routines(king)) == ("King Newt", 5, 1, [["1d6"]])


def test_extending_a_block_that_is_not_there_is_said():
    found = only("```statblock\nname: King Newt\nextends: Newt\nhd: 5\n```")
    assert "it is built on 'Newt', which is not above it in the text, so it has only its own keys" in found.warnings
    (failure,) = read_all("```statblock\nmonster: Newt\n```").failures
    assert "paste that block first" in failure.reason


def test_a_foundry_weapons_bonus_adds_to_its_attack():
    sword = weapon("Sword", "1d8")
    sword["system"]["bonus"] = 2
    found = only(json.dumps(actor(items=[sword, weapon("Bite", "1d4", count=1.0)])))
    assert found.creature["attack"] == 3
    assert [each.get("attack_bonus", 0) for each in found.creature["weapons"][0]] == [2, 0]


@pytest.mark.parametrize(
    ("items", "dexterity", "ascending"),
    [
        ([], 10, 10),
        ([armor("Plate", 16, 3)], 10, 16),
        ([armor("Plate", 10, 3)], 10, 16),
        ([armor("Plate", 16, 3), armor("Shield", 1, 1, "shield")], 13, 18),
        ([armor("Plate", 16, 3, equipped=False), armor("Leather", 12, 7, "light")], 8, 11),
    ],
)
def test_a_foundry_character_has_the_armour_that_it_wears(items, dexterity, ascending):
    found = only(character(*items, dexterity=dexterity))
    assert (found.read.ac_ascending, found.creature["hd"]) == (ascending, 4)


def test_a_foundry_item_of_an_unknown_type_is_seen():
    found = only(json.dumps(actor(items=[weapon("Claw", "1d4", count=2.0), {"name": "Tail", "type": "limb"}])))
    assert (routines(found), found.warnings) == ([["1d4", "1d4"]], ["not modelled: Tail"])


def test_a_foundry_abilitys_description_is_read():
    ability = {"name": "Regeneration", "type": "ability", "system": {"description": "<p>Heals 3hp per round.</p>"}}
    assert "regenerates" in only(json.dumps(actor(items=[weapon("Bite", "1d6"), ability]))).creature


@pytest.mark.parametrize("text", [FORMS["one line"], FORMS["classic module"] + "\nPoison: Save or die.", CARD])
def test_what_import_prints_imports_as_itself(text):
    first = only(text)
    again = only(textwrap.indent(first.original, "# ") + "\n" + as_yaml(first.creature))
    assert (again.rules, again.warnings) == (first.rules, [])
    assert as_yaml(again.creature).replace("'", "") == as_yaml(first.creature).replace("'", "")


def test_an_encounter_file_gives_its_enemies():
    imported = read_all(
        "name: Ford\nparty:\n  - {name: Ash, hp: 7, weapons: [sword]}\nenemies:\n"
        "  - {name: Newt, hd: 2, attack: 4, ar: 1, weapons: [1d6], morale: 9}\n  - 3 goblins\nfrontage: 2"
    )
    newt, goblins = imported.creatures
    assert newt.creature == {"name": "Newt", "hd": 2, "attack": 4, "ar": 1, "weapons": ["1d6"], "morale": 9}
    assert (goblins.name, goblins.creature["count"], goblins.line, imported.unread) == ("Goblin", 3, 6, [range(2, 3)])


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("- name: Newt\n  hd: 2\n  ar: 1\n  moral: 9", "did you mean 'morale'"),
        ("- name: Newt\n  hd: 2\n  weapons: [1d6", "its YAML, line"),
        ("rules: osr\nenemies: []", "it has no enemies"),
    ],
)
def test_a_mistake_in_affrays_own_yaml_is_named(text, reason):
    (failure,) = read_all(text).failures
    assert reason in failure.reason


def test_a_yaml_list_with_another_games_keys_is_converted():
    found = only("- name: Newt\n  ac: 4 [15]\n  hd: 2\n  damage: 1d6\n  morale: 9")
    assert (found.creature["ar"], found.creature["morale"]) == (2, 17)
