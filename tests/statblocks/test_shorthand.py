import json

import pytest

import affray
from affray.files.bestiary.book import Bestiary
from affray.files.importer import read_blocks
from tests.statblocks.samples import CARD, FORMS, only, routines


def fights(enemy):
    text = json.dumps({"rules": "osrplus", "party": [{"name": "Ilse", "mighty": 3}], "enemies": [enemy]})
    return affray.simulate(affray.loads(text), 3, seed=1, engine="python").fights


def test_a_card_keeps_its_numbers_and_fights():
    found = only(CARD)
    keys = ("name", "mighty", "deft", "smart", "hp", "armor_points", "defense", "mp", "soak", "initiative", "actions")
    assert [found.creature[key] for key in keys] == ["Salt Crawler", 4, 2, 1, 7, 3, 2, 6, 1, 1, 2]
    assert (found.creature["advantage"], found.creature["disadvantage"]) == (["mighty"], ["smart"])
    assert found.creature["skills"] == ["athletics", "perception"]
    assert found.creature["weapons"][0] == {"name": "Pincer", "bonus": 6, "damage": "1d6", "peril": "bleeding"}
    assert (found.rules, found.warnings) == ("osrplus", ["not modelled: Itching", "not modelled: Burrows"])
    assert fights(found.creature) == 3


def test_cards_may_stand_among_other_blocks_and_a_bad_one_is_named():
    imported = read_blocks(f"{CARD}\n{CARD.replace('7/3', 'lots')}\n\n{FORMS['one line']}")
    assert [each.rules for each in imported.creatures] == ["osrplus", "osr"]
    assert [(each.name, each.line) for each in imported.failures] == [("Salt Crawler", 11)]


def test_every_bundled_osrplus_creature_fights():
    assert [fights(f"2 {beast.name}") for beast in Bestiary("osrplus")] == [3] * 35


def test_what_is_listed_under_spells_or_abilities_is_neither_a_weapon_nor_a_number():
    found = only(f"{CARD}\n- HP 2 a round returns\nSpells:\n- Brine bolt +5: 2d6")
    assert (found.creature["hp"], routines(found)) == (7, [["1d6"], ["3"]])
    assert found.warnings == [
        f"not modelled: {words}" for words in ("Itching", "Burrows", "HP 2 a round returns", "Brine bolt +5: 2d6")
    ]


def test_a_block_of_another_game_may_follow_a_card_with_no_gap():
    assert [each.rules for each in read_blocks(f"{CARD}\n{FORMS['one line']}").creatures] == ["osrplus", "osr"]


def witch(*lines):
    return only("\n".join(["Fen Witch", "Human Mage (L: 3)", "M: 1, D: 2, S: 5", "HP: 6, MP: 10", *lines]))


@pytest.mark.parametrize(("mark", "edge"), [("⮝", "advantage"), ("⮟", "disadvantage"), ("A", "advantage")])
def test_an_edge_on_every_attack_is_played(mark, edge):
    creature = witch("Attacks:", f"- Staff +3 ({mark}): 3").creature
    assert (creature["weapons"][0]["bonus"], creature["abilities"][0]["status"]) == (3, {"attacks": edge})


def test_an_edge_on_one_attack_of_several_is_a_point_of_bonus():
    found = witch("Attacks:", "- Staff +3 (⮝): 3", "- Knife +2: 2")
    assert [weapon["bonus"] for weapon in found.creature["weapons"]] == [4, 2]
    assert found.warnings == ["the advantage on Staff is taken as +1"]


def test_a_school_is_a_skill_and_gives_its_bonus_to_the_spells():
    found = witch("Skills: Sorcery +10, W: Edged +3", "Attacks:", "- Staff +3: 3", "Spells: Counterspell, Hold Fast")
    assert (found.creature["skills"], found.warnings) == (["sorcery", "edged"], [])
    assert found.creature["spells"] == [{"like": "counterspell", "bonus": 10}, {"like": "hold fast", "bonus": 10}]
    assert fights(found.creature) == 3


@pytest.mark.parametrize(
    "attack", ["Fire Maleficence +7: 1d6", "Maleficence +7: 1d6 (Fire)", "Ember +7: 1d6 (Fire, Melee)"]
)
def test_maleficence_is_no_weapon(attack):
    found = witch("Skills: Sorcery +7", "Attacks:", f"- {attack}")
    assert (found.creature["maleficence"], "weapons" in found.creature, found.warnings) == ("fire", False, [])


def test_a_cards_own_words_are_read_too():
    creature = witch("Banes: Fire (Taunt)", "Passive:", "- Immune to cold").creature
    assert (creature["banes"], creature["immune"]) == ([{"by": ["fire"], "reaction": "taunt"}], ["cold"])
