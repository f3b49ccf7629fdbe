import json

import affray
from affray.encounters.bestiary.book import Book
from affray.statblocks.importer import read_blocks
from tests.statblocks.samples import FORMS, only

CARD = """Salt Crawler
Beast (L: 4)
M: 4(A), D: 2, S: 1(D)
HP: 7/3, DEF: +2, MP: 6, SOAK: 1, INIT: +1, APR: 2
Skills: Athletics +6, Perception +3
Attacks:
- Pincer +6: 1d6 (Bleeding)
- Spray +4: 3 (Itching)
Abilities:
- Burrows"""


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
    haul = read_blocks(f"{CARD}\n{CARD.replace('7/3', 'lots')}\n\n{FORMS['one line']}")
    assert [each.rules for each in haul.creatures] == ["osrplus", "osr"]
    assert [(each.name, each.line) for each in haul.failures] == [("Salt Crawler", 11)]


def test_every_bundled_osrplus_creature_fights():
    assert [fights(f"2 {beast.name}") for beast in Book("osrplus")] == [3] * 15
