"""Rules that hold only in some place or state, or against some foes. The creatures and sentences are made up."""

import json

import pytest

import affray
from tests.statblocks.abilities.newts import is_only_listed, newt, on_hit, played, unnamed


def passive(during=None, **condition):
    return {"timing": "passive", "condition": condition} | ({"while": during} if during else {})


RAGE = {"when": "damaged", "aim": "self", "condition": {"name": "enraged"}, "rounds": "unlimited"}


@pytest.mark.parametrize(
    ("words", "abilities"),
    [
        ("In full daylight newts fight at -2.", [passive("in sunlight", attack_bonus=-2)]),
        ("It gains a +1 bonus to hit while underwater.", [passive("in water", attack_bonus=1)]),
        ("It has a +2 bonus to hit dwarves.", [passive(attack_bonus=2, against="dwarf")]),
        ("It has +1 to hit against elves and gnomes.", [passive(attack_bonus=1, against=["elf", "gnome"])]),
        ("Newts loathe halflings, and get +3 to hit them.", [passive(attack_bonus=3, against="halfling")]),
        ("It has a +2 bonus to AC against giants.", [passive(attacked_bonus=-2, against="giant")]),
        ("It deals double damage when attacking by surprise.", [passive(damage_times=2, against="surprised")]),
        ("A newt has a +1 bonus on initiative rolls.", [passive(initiative_bonus=1)]),
        ("It saves at +3 against fire and cold.", [passive(save_bonus=3, against=["fire", "cold"])]),
        ("It resists acid, and has a +2 bonus on such saves.", [passive(save_bonus=2, against="acid")]),
        ("When wounded, it gains +2 to hit.", [RAGE, passive("enraged", attack_bonus=2)]),
        (
            "When wounded, it sees red. In this state it has +1 to damage.",
            [RAGE, passive("enraged", damage_bonus=1)],
        ),
        (
            "It gets +2 to hit in the first round of combat.",
            [{"when": "fight starts", "rounds": 1, "condition": {"name": "first-round attack", "attack_bonus": 2}}],
        ),
        (
            "While in water it regenerates 2 hit points per round.",
            [{"when": "turn starts", "while": "in water", "aim": "self", "heal": "2"}],
        ),
        (
            "It takes 1d4 damage each round when out of water.",
            [{"when": "turn starts", "while_not": "in water", "aim": "self", "damage": "1d4", "type": "magic"}],
        ),
        (
            "Cold slows it for 1d4 rounds.",
            [{"when": "damaged", "by": ["cold"], "aim": "self", "condition": "slowed", "rounds": "1d4"}],
        ),
        (
            "It takes 50% more damage from acid.",
            [{"when": "damaged", "by": ["acid"], "aim": "self", "damage": "same/2", "type": "magic"}],
        ),
        (
            "Anyone striking it with a metal weapon takes 1d6 damage.",
            [{"when": "struck", "by": ["metal"], "aim": "other", "damage": "1d6"}],
        ),
        (
            "Whenever it is hit with a blunt weapon, the attacker takes 1d3 damage.",
            [{"when": "struck", "by": ["blunt"], "aim": "other", "damage": "1d3"}],
        ),
    ],
)
def test_a_circumstance_that_has_a_word_is_played(words, abilities):
    assert unnamed(played(words).creature["abilities"]) == abilities


def test_extra_damage_is_only_for_those_that_it_names():
    found = played("Its bite does an extra 1d8 damage to undead.")
    assert on_hit(found) == {"bite": [{"only": ["undead"], "damage": "1d8"}]}


def test_water_bars_its_way():
    assert played("Newts cannot cross running water.").creature["cannot_cross"] == "water"


@pytest.mark.parametrize("rules", ["osr", "osrplus"])
@pytest.mark.parametrize(("terrain", "burns"), [([], False), (["sunlight"], True)])
def test_the_sun_hurts_it_only_where_there_is_some(terrain, burns, rules):
    enemy = newt("It takes 1d4 damage each round in sunlight.", rules=rules).creature | {"hp": 90}
    file = {"rules": rules, "party": {"name": "Ash", "hp": 30}, "enemies": enemy, "terrain": terrain}
    assert ("exposure" in str(affray.fight(affray.loads(json.dumps(file)), seed=1)).lower()) == burns


@pytest.mark.parametrize(
    "words",
    [
        "At the new moon a newt gains a +2 bonus to hit.",
        "A newt guarding its eggs has a +2 bonus to hit.",
        "Toads led by a newt gain a +1 bonus to hit.",
        "All allies within 20 feet of it gain a +1 bonus to hit and saves.",
        "With a bow, a newt has a +2 bonus to hit.",
        "Characters gain a +2 bonus to hit a newt in sunlight.",
        "It has a +2 bonus to Armor Class.",
        "If surrounded, it gains a +2 bonus to hit.",
        "If cornered, it will fight to the death.",
        "Against elves, anyone bitten must save or die.",
        "In this form it is immune to fire.",
        "Victims dragged underwater take 1d6 damage per round.",
        "Cold slows it for 1d4 rounds unless it saves.",
        "Its frosty glare slows them for 1d4 rounds.",
        "If its bite hits an elf, the victim must save vs. Poison or die.",
    ],
)
def test_any_other_circumstance_is_listed(words):
    assert is_only_listed(words)
