import json

import pytest

import affray
from affray.core.notation import parse_dice
from affray.files.importer import read_all
from affray.statblocks.damage import dice_for_range
from tests.statblocks.samples import actor, block, only, routines


@pytest.mark.parametrize(
    ("printed", "ascending", "descending", "rating"),
    [
        ("7 [12]", 12, 7, 0),
        ("6[13]", 13, 6, 1),
        ("−2 [21]", 21, -2, 5),
        ("-8 [27]", 27, -8, 5),
        ("9 [10]", 10, 9, 0),
        ("15 [4]", 15, 4, 2),
        ("4 (15)", 15, 4, 2),
        ("3 [16] (9 [10] asleep)", 16, 3, 2),
        ("15 (11)", 15, None, 2),
        ("18 (m)", 18, None, 3),
        ("2", None, 2, 3),
        ("4/2", None, 4, 2),
        ("Can always be hit", None, None, 0),
    ],
)
def test_armor_class(printed, ascending, descending, rating):
    found = only(block(ac=printed))
    assert (found.read.ac_ascending, found.read.ac_descending, found.creature["ar"]) == (ascending, descending, rating)


def test_a_lone_armor_class_is_judged_with_a_warning_unless_its_direction_is_given():
    assert only(block(ac="8")).warnings == ["AC 8 is taken as descending"]
    told = only(block(ac="8"), ac="ascending")
    assert (told.read.ac_ascending, told.read.ac_descending, told.warnings) == (8, None, [])
    assert only(block(ac="4 [15]"), ac="ascending").read.ac_ascending == 15


def test_an_armor_class_of_10_is_judged_from_the_rest_of_the_block():
    assert only(block(ac="10", more="Save As: Fighter: 1")).read.ac_ascending == 10
    assert only(block(ac="10", more="THAC0: 19")).read.ac_descending == 10


@pytest.mark.parametrize(
    ("printed", "hd", "bonus", "written"),
    [
        ("3", 3, 0, 3),
        ("4 + 2**", 4, 2, "4+2"),
        ("1-1", 1, -1, "1-1"),
        ("1–1", 1, -1, "1-1"),
        ("11** (+9)", 11, 0, 11),
        ("½", 0.5, 0, "1/2"),
        ("1½", 1.5, 0, "1 1/2"),
        ("1/2 (1d4 hit points)", 0.5, 0, "1/2"),
        ("1d8 / 2", 0.5, 0, "1/2"),
        ("1d4", 0.5, 0, "1/2"),
        ("6d8+1", 6, 1, "6+1"),
    ],
)
def test_hit_dice(printed, hd, bonus, written):
    found = only(block(hd=printed))
    assert (found.read.hd, found.read.hp_bonus, found.creature["hd"]) == (hd, bonus, written)
    assert "hp" not in found.creature


@pytest.mark.parametrize("printed", ["6–8", "6 to 9", "6 / 12 / 16 (27 / 54 / 72hp)", "6 (or more)"])
def test_a_range_of_hit_dice_is_its_lowest_with_a_warning(printed):
    found = only(block(hd=printed))
    assert (found.creature["hd"], found.read.hp_bonus, found.creature.get("hp")) == (6, 0, None)
    assert found.warnings[0].endswith("are taken as 6")


@pytest.mark.parametrize(("printed", "hp"), [("1hp", 1), ("1 Hit Point", 1), ("1d6 hp", 3), ("1-4 hp", 2)])
def test_some_blocks_give_only_hit_points(printed, hp):
    found = only(block(hd=printed))
    assert (found.creature["hp"], found.read.hd, found.read.hp_bonus) == (hp, None, None)


def test_morale_keeps_the_nearest_chance_to_stand():
    converted = [only(block(morale=score)).creature["morale"] for score in range(2, 13)]
    assert converted == [2, 2, 3, 6, 8, 12, 14, 17, 18, 19, 20]


@pytest.mark.parametrize(
    ("printed", "read", "converted"),
    [
        ("7 (12 on its nest)", 7, 12),
        ("N/A", None, None),
        ("Varies", None, None),
        ("Elite (14)", 14, 14),
        ("50%", 50, 10),
    ],
)
def test_any_other_morale_is_a_warning(printed, read, converted):
    found = only(block(morale=printed))
    assert (found.read.morale, found.creature.get("morale")) == (read, converted)
    assert "morale" in found.warnings[0]


@pytest.mark.parametrize(
    ("parts", "attack"),
    [
        ({"hd": "11** (+9)"}, 9),
        ({"hd": "30 (AB +15)"}, 15),
        ({"more": "THAC0: 20 [-1]"}, -1),
        ({"more": "THAC0: 15"}, 4),
        ({"more": "THAC0: 15\nAttack Bonus: +6"}, 6),
        ({"attacks": "bite +5 melee"}, 5),
        ({"attacks": "sword +1 (1d8+1)"}, 2),
        ({"hd": "7+3"}, 7),
        ({"hd": "14"}, 10),
        ({"hd": "1/2"}, 0),
    ],
)
def test_attack_is_the_printed_bonus_or_from_thac0_or_the_hit_dice(parts, attack):
    assert only(block(**parts)).creature["attack"] == attack


def test_a_foundry_sheet_with_only_thac0_filled_in_uses_it():
    sheet = actor()
    sheet["system"]["thac0"] = {"value": 14, "bba": 0}
    assert only(json.dumps(sheet)).creature["attack"] == 5


@pytest.mark.parametrize(
    ("low", "high", "dice"),
    [(1, 6, "1d6"), (2, 8, "2d4"), (2, 7, "1d6+1"), (3, 12, "3d4"), (4, 14, "2d6+2"), (5, 8, "1d4+4"), (1, 2, "1d2")],
)
def test_a_range_is_the_usual_dice(low, high, dice):
    assert routines(only(block(damage=f"{low}-{high}"))) == [[dice]]


def test_the_dice_for_any_range_have_that_range():
    for high in range(1, 61):
        for low in range(high):
            dice = parse_dice(dice_for_range(low, high))
            assert (len(dice.sides) + dice.bonus, dice.highest_faces + dice.bonus) == (low, high)


@pytest.mark.parametrize(
    ("attacks", "damage", "expected"),
    [
        ("2", "2-8", "2d4 2d4"),
        ("3 or 1", "1-4/1-4/1-8 or 2-12", "1d4 1d4 1d8 | 2d6"),
        ("3 (2 claws, 1 bite)", "1d3/1d3/1d6", "1d3 1d3 1d6"),
        ("2 claws, 1 bite", "1d8 bite, 1d4+1 claw", "1d4+1 1d4+1 1d8"),
        ("2 claws / 1 bite", "1d4 all", "1d4 1d4 1d4"),
        ("2 hooves, 1 stinger", "1 point sting, 1d6 hoof", "1d6 1d6 1"),
        ("1 gore or 1 trample", "1d8 or 2d8", "1d8 | 2d8"),
        ("2 claws, 1 bite or breath, 1 tail", "1d4 claw, 2d8 bite or breath, 1d6 tail", "1d4 1d4 2d8 1d6"),
        ("1 bite or 1 weapon", "1d4 bite, by weapon +1", "1d4 | 1d6+1"),
        ("1 weapon", "2d4 or by weapon +1", "2d4"),
        ("1 touch", "1d4 + 1 point of Strength", "1d4"),
        ("5 to 12 bites", "1d10 per bite", "1d10 1d10 1d10 1d10 1d10"),
        ("[2 × claw (1d4 + 1), 1 × bite (2d10)] or 2 × spike (1d6)", None, "1d4+1 1d4+1 2d10 | 1d6 1d6"),
        ("1 × talons or beak (1d2)", None, "1d2"),
        ("2 hooves (+3 to hit, 2d4) and horn (3d6)", "-", "2d4 2d4 3d6"),
        ("Two fists (1d6/1d8)", None, "1d6 1d8"),
        ("1 × bite (1d6 × 10)", None, "10d6"),
        (None, "1d6 (x2)", "1d6 1d6"),
        ("None", "None", ""),
    ],
)
def test_routines_keep_their_dice_and_or_gives_alternatives(attacks, damage, expected):
    assert " | ".join(map(" ".join, routines(only(block(attacks=attacks, damage=damage))))) == expected


@pytest.mark.parametrize(
    ("parts", "warning"),
    [
        ({"damage": "1d6 + poison"}, "poison: it is assumed that it kills and a save avoids it"),
        ({"damage": "1d6 + hiccups"}, "not modelled: hiccups"),
        ({"attacks": "1 bite + hug", "damage": "1d6 bite, 2d8 hug"}, "not modelled: 2d8 hug"),
        ({"more": "Special: regenerates"}, "not modelled: regenerates"),
        ({"hd": "2**"}, "not modelled: the special abilities that ** marks"),
        ({"attacks": "1 weapon", "damage": "By weapon"}, "damage by weapon is taken as 1d6"),
        ({"attacks": "1-3 canes"}, "1-3 attacks are taken as 1"),
        ({"attacks": None, "damage": None}, "no damage is given, so it has the 1d4 of empty hands"),
        (
            {"attacks": "1 club or 1 fist, 1 bite", "damage": "1d6 club, 1d4 fist, 1d3 bite"},
            "its attacks are taken as club, or else fist and bite",
        ),
    ],
)
def test_what_is_assumed_or_left_out_is_a_warning_and_a_note(parts, warning):
    found = only(block(**parts))
    assert found.warnings == found.creature["notes"] == [warning]


def test_a_block_with_nothing_doubtful_has_no_notes():
    assert only(block()).creature == {
        "name": "Newt",
        "hd": 2,
        "attack": 2,
        "ar": 2,
        "weapons": [{"name": "bite", "damage": "1d6", "natural": True}],
        "morale": 12,
    }


def test_the_odds_mention_the_warnings():
    enemy = only(block(damage="1d6 + hiccups")).creature
    encounter = affray.loads(json.dumps({"party": [{"name": "Ash", "hp": 6}], "enemies": [enemy]}))
    assert "not modelled: hiccups" in affray.simulate(encounter, 2, seed=1, engine="python").assumptions.values()


@pytest.mark.parametrize("between", ["\n", " / ", ", ", " "])
def test_this_games_own_blocks_are_not_converted(between):
    found = only("Ash Knight\n" + between.join(["HD 3", "AR 7", "Atk (+1) Sword (1d8+1)", "Mor 9", "Saves 11 or less"]))
    weapons = [{"name": "sword", "damage": "1d8+1"}]
    assert found.creature == {
        "name": "Ash Knight",
        "hd": 3,
        "attack": 1,
        "ar": 7,
        "weapons": weapons,
        "morale": 9,
        "save": 11,
    }


@pytest.mark.parametrize("life", ["SHP 6", "Damage Threshold 6", "SHP 6\nDamage Threshold: 6"])
def test_super_hit_points_and_a_damage_threshold_are_one_number(life):
    found = only(f"Wyrm\n{life}\nAR none\nAtk Bite +5 (2d8)\nMor 20\nSaves (7+HD) or less\nImmune to fire")
    assert [found.creature.get(key) for key in ("threshold", "hd", "ar", "attack", "save")] == [6, None, 0, 5, None]
    assert (found.creature["immune"], found.warnings) == (["fire"], [])


@pytest.mark.parametrize(("mark", "harms"), [("(m)", ["magic"]), ("(s)", ["silver", "magic"])])
def test_a_mark_beside_the_armor_class_says_what_harms_it(mark, harms):
    assert only(block(ac=f"4 [15] {mark}")).creature["harmed_only_by"] == harms


@pytest.mark.parametrize(("dice", "keys"), [("1d8+1", {"magic": True, "attack_bonus": 1}), ("1d8", {"magic": 1})])
def test_a_magic_weapons_bonus_counts_once(dice, keys):
    found = only(block(attacks=f"sword +1 ({dice})", damage=None))
    assert found.creature["weapons"] == [{"name": "sword", "damage": dice} | keys]


@pytest.mark.parametrize(
    ("ac", "printed", "feet", "is_a_guess"),
    [
        ("4 [15]", "60' (20')", 20, False),
        ("4 [15]", "(60')", 60, False),
        ("4 [15]", "12", 40, False),
        ("15", "60' (10')", 60, False),
        ("15", "20' Swim 40'", 20, False),
        ("15", "12m", 36, False),
        ("15", "double near", 60, False),
        ("15", "120'", 40, True),
        ("4", "40'", 40, True),
        ("4", "20, Burrow 10", 20, True),
        ("4", "2", 30, True),
    ],
)
def test_speed_is_feet_in_a_round_with_a_warning_if_its_unit_is_a_guess(ac, printed, feet, is_a_guess):
    found = only(block(ac=ac, more=f"Movement: {printed}"))
    assert found.creature.get("speed", 30) == feet
    assert (f"movement {printed} is taken as {feet} feet a round" in found.warnings) == is_a_guess


def test_the_bonus_of_a_weapon_is_added_once_and_is_not_also_listed():
    found = only(block(attacks="1 weapon", damage="By weapon + 3"))
    assert (routines(found), found.warnings) == ([["1d6+3"]], ["damage by weapon + 3 is taken as 1d6+3"])


@pytest.mark.parametrize(("hd", "attack"), [("8", 8), ("1", 1), ("12 (+9)", 9)])
def test_a_bonus_to_hit_beside_one_attack_is_added_to_that_attack_alone(hd, attack):
    found = only(block(hd=hd, attacks="1 claw, 1 sting (+2 to hit)", damage="1d4 claw, 1d6 sting"))
    assert found.creature["attack"] == attack
    assert [each.get("attack_bonus") for each in found.creature["weapons"][0]] == [None, 2]
    assert "the +2 to hit among its attacks is taken as added to its usual bonus" in found.warnings


def test_a_bonus_to_hit_that_every_attack_has_is_whole_unless_it_is_too_small():
    whole, small = (only(block(hd=hd, attacks="1 bite (+4 to hit)")).creature for hd in ("3", "7"))
    assert (whole["attack"], whole["weapons"][0].get("attack_bonus")) == (4, None)
    assert (small["attack"], small["weapons"][0].get("attack_bonus")) == (7, 4)


def test_an_added_bonus_to_hit_counts_under_osrplus():
    plain, keen = (only(block(hd="6", attacks=each), rules="osrplus") for each in ("1 bite", "1 bite (+3 to hit)"))
    assert keen.creature["weapons"][0]["bonus"] == plain.creature["weapons"][0]["bonus"] + 1


@pytest.mark.parametrize(
    ("attacks", "damage", "expected"),
    [
        ("1 weapon", "1d8+2, by weapon +2", [["1d8+2"]]),
        ("2 claws or 1 weapon", "1d4, 1d8+1, by weapon +1", [["1d4", "1d4"], ["1d8+1"]]),
        ("1 claw or 1 weapon", "1d4, by weapon", [["1d4"], ["1d6"]]),
    ],
)
def test_dice_before_by_weapon_are_the_weapons_unless_another_attack_needs_them(attacks, damage, expected):
    assert routines(only(block(attacks=attacks, damage=damage))) == expected


@pytest.mark.parametrize(
    ("attacks", "damage"),
    [
        ("1 bite (1d6), 1 horn (+3 to hit, 2d4)", None),
        ("1 bite (1d6), 1 horn (2d4, +3 to hit)", None),
        ("1 bite, 1 horn", "1d6 bite, horn (+3 to hit, 2d4)"),
    ],
)
def test_a_bonus_in_the_brackets_of_one_attacks_dice_is_only_that_attacks(attacks, damage):
    creature = only(block(hd="6", attacks=attacks, damage=damage)).creature
    assert creature["attack"] == 6
    assert [(each["damage"], each.get("attack_bonus")) for each in creature["weapons"][0]] == [
        ("1d6", None),
        ("2d4", 3),
    ]


@pytest.mark.parametrize("rules", ["osr", "osrplus"])
@pytest.mark.parametrize(
    ("name", "prose", "warned"), [("Skeleton", "", True), ("Skeleton", "\nIt is undead.", False), ("Orc", "", False)]
)
def test_what_is_undead_only_by_its_name_is_said_to_be_played_as_living(rules, name, prose, warned):
    (creature,) = read_all(f"{name}: AC 7, HD 1, Att 1d6, ML 12{prose}", rules=rules).creatures
    assert any("played as living" in warning for warning in creature.warnings) == warned
    assert ("undead" in creature.creature.get("types", ())) == bool(prose)
