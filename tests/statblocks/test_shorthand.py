import json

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
    assert (found.rules, found.warnings) == ("osrplus", ["not modelled: itching, Burrows"])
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
    assert found.warnings == ["not modelled: itching, Burrows, HP 2 a round returns, Brine bolt +5: 2d6"]


def test_a_block_of_another_game_may_follow_a_card_with_no_gap():
    assert [each.rules for each in read_blocks(f"{CARD}\n{FORMS['one line']}").creatures] == ["osrplus", "osr"]
