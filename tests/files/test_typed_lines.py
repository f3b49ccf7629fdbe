"""What a line that is typed in a box on the sheets is offered, and what Enter puts on the sheet."""

import pytest

from affray.files.document import dump
from affray.files.loader import loads
from affray.play.campaign.drafts import check
from affray.play.tracker import Tracker
from affray.rulesets import register
from tests.files.picking import choices
from tests.play.table import told, type_in

every_rule_set = pytest.mark.parametrize("rules", register.PACKAGES)


PARALYSIS = {"save": "negates", "condition": "paralyzed", "rounds": "2d4"}
CLAW, BITE = {"kind": "claw", "damage": "1d4"}, {"kind": "bite", "damage": "1d8"}


@pytest.mark.parametrize(
    ("rules", "section", "key", "words", "items"),
    [
        ("osr", "Companion", "weapons", "Sword +1, SHORT BOW", ["Sword +1", "SHORT BOW"]),
        ("osr", "Companion", "weapons", "2 daggers", ["dagger", "dagger"]),
        ("osr", "Companion", "weapons", "quarters", ["quarterstaff"]),
        ("osr", "Companion", "weapons", "sword 1d8", [{"kind": "sword", "damage": "1d8", "adds_attack": "false"}]),
        ("osr", "Companion", "abilities", "Magic Missile x2, CLW", [{"like": "Magic Missile", "uses": "2"}, "CLW"]),
        ("osr", "Companion", "abilities", "firebal", ["fireball"]),
        ("osr", "Enemy", "weapons", "2 claws 1d4, bite (1d8) or sling", [[CLAW, CLAW, BITE], "sling"]),
        ("osr", "Enemy", "weapons", "sting 1d6+1", [{"name": "sting", "damage": "1d6+1"}]),
        ("osr", "Enemy", "weapons", "bite 1d8 + paralysis", [BITE | {"on_hit": [PARALYSIS]}]),
        (
            "osr",
            "Enemy",
            "weapons",
            "2 claws (1d4), bite (1d8 and paralysis)",
            [[CLAW, CLAW, BITE | {"on_hit": [PARALYSIS]}]],
        ),
        ("osr", "Enemy", "weapons", "paralysing bite", [{"kind": "bite", "on_hit": [PARALYSIS]}]),
        ("osr", "Enemy", "weapons", "bite 1d8 plus rot", [BITE | {"on_hit": ["rot"]}]),
        ("osr", "AbilityEntry", "summons", "1d4 wolves", ["1d4 wolves"]),
        ("osrplus", "Enemy", "weapons", "Bite +7: 1d6", [{"name": "Bite", "bonus": "+7", "damage": "1d6"}]),
        ("osrplus", "Fighter", "shield", "Tower Shield", ["Tower Shield"]),
        ("osrplus", "Fighter", "stances", "Hawk’s Eye", ["Hawk’s Eye"]),
    ],
)
def test_the_first_choice_is_what_was_meant(rules, section, key, words, items):
    assert choices(rules, section, key, words, "enemies" if section == "Enemy" else "party")[0].adds == {key: items}


def entered(rules, side, key, words, **entry):
    """What Enter puts on the sheet."""
    tabletop = register.rule_set(rules).tabletop
    schema = tabletop.ally_schema if side == "party" else tabletop.enemy_schema
    return choices(rules, schema.__name__, key, words, side, **entry)[0].adds


POTIONS = {"like": "healing potion", "uses": "2"}


@pytest.mark.parametrize(
    ("rules", "key", "words", "adds"),
    [
        ("osr", "abilities", "sleep, web, read magic", {"abilities": ["sleep", "web"], "notes": ["read magic"]}),
        ("osr", "abilities", "rope, holy water", {"abilities": ["holy water"], "notes": ["rope"]}),
        ("osr", "abilities", "healing potion, rope", {"abilities": ["healing potion"], "notes": ["rope"]}),
        ("osr", "abilities", "2 healing potions, rope", {"abilities": [POTIONS], "notes": ["rope"]}),
        ("osr", "abilities", "healing potion (2)", {"abilities": [POTIONS]}),
        ("osr", "abilities", "sleep, magic misile", {"abilities": ["sleep", "magic misile"]}),
        ("osr", "abilities", "potion of climbing", {"notes": ["potion of climbing"]}),
        ("osr", "weapons", "sword, bec de corbin", {"weapons": ["sword", "bec de corbin"]}),
        ("osr", "weapons", "longbow (20 arrows)", {"weapons": ["longbow"], "notes": ["longbow: 20 arrows"]}),
        ("osr", "weapons", "bow (old, yew), axe", {"weapons": ["bow", "axe"], "notes": ["bow: old, yew"]}),
        ("osr", "weapons", "sling with 20 stones", {"weapons": ["sling"], "notes": ["sling: 20 stones"]}),
        ("osr", "weapons", "bow and 20 arrows", {"weapons": ["bow"], "notes": ["20 arrows"]}),
        ("osr", "weapons", "dagger (silver)", {"weapons": ["silver dagger"]}),
        ("osr", "weapons", "sword and shield", {"weapons": ["sword"], "shield": ["true"]}),
        ("osr", "weapons", "staff, 3 darts", {"weapons": ["staff", "dart"], "notes": ["3 darts"]}),
        ("osrplus", "weapons", "shortbow, 2 daggers", {"weapons": ["shortbow", "dagger"], "notes": ["2 daggers"]}),
        ("osrplus", "items", "2 healing potions, rope", {"items": [POTIONS], "notes": ["rope"]}),
        ("osrplus", "shield", "buckler, tower shield", {"shield": ["buckler"], "notes": ["tower shield"]}),
    ],
)
def test_each_thing_in_a_list_is_read_by_itself_and_none_is_dropped(rules, key, words, adds):
    assert entered(rules, "party", key, words) == adds


@every_rule_set
@pytest.mark.parametrize(
    ("words", "adds"),
    [
        ("regeneration", {"regenerates": [{"heal": "2"}]}),
        ("Regenerates 3 hp/round unless fire or acid", {"regenerates": [{"heal": "3", "unless": ["fire", "acid"]}]}),
        ("flying", {"flies": ["true"]}),
        ("immune to poison", {"immune": ["poison"]}),
        ("immune to sleep, charm and cold, undead", {"immune": ["asleep", "charmed", "cold"], "types": ["undead"]}),
        ("fire resistance", {"resists": ["fire"]}),
        ("only harmed by silver or magic", {"harmed_only_by": ["silver", "magic"]}),
        ("immune to flattery", {"notes": ["immune to flattery"]}),
        ("keen nose", {"notes": ["keen nose"]}),
        ("lulls for 2d4 rounds", {"notes": ["lulls for 2d4 rounds"]}),
    ],
)
def test_ordinary_words_give_the_real_thing_or_a_note_and_never_an_attack(rules, words, adds):
    assert entered(rules, "enemies", "abilities", words) == adds


@pytest.mark.parametrize(
    ("key", "words", "adds"),
    [
        ("abilities", "sneak attack", {"notes": ["sneak attack"]}),
        ("spells", "Sleep", {"spells": [{"like": "leaden lids", "name": "Sleep"}]}),
        ("spells", "Cure Light Wounds", {"spells": [{"like": "knit flesh", "name": "Cure Light Wounds"}]}),
        ("spells", "Fireball", {"spells": [{"like": "gravel storm", "type": "fire", "name": "Fireball"}]}),
        ("spells", "Web", {"spells": [{"like": "binding roots", "school": "sorcery", "name": "Web"}]}),
        ("spells", "turn undead", {"abilities": [{"like": "exorcise", "name": "turn undead"}]}),
        ("items", "flask of oil", {"items": ["flask of oil"]}),
        ("spells", "light", {"notes": ["light"]}),
        ("items", "ring", {"notes": ["ring"]}),
        ("armor", "leather armor", {"armor": ["padded armour"], "notes": ["leather armor is played as padded armour"]}),
        ("armor", "chain mail", {"armor": ["piecemeal armour"], "notes": ["chain mail is played as piecemeal armour"]}),
        ("armor", "plate", {"armor": ["light armour"], "notes": ["plate is played as light armour"]}),
        ("armor", "mithril coat", {"notes": ["mithril coat"]}),
    ],
)
def test_another_games_names_are_played_as_the_nearest_in_osrplus_or_not_at_all(key, words, adds):
    assert entered("osrplus", "party", key, words) == adds


def test_an_osrplus_monsters_counted_attacks_are_its_actions():
    assert entered("osrplus", "enemies", "weapons", "2 claws 1d4, bite 1d8") == {
        "weapons": [{"name": "claw", "damage": "1d4"}, {"name": "bite", "damage": "1d8"}],
        "actions": ["3"],
    }
    assert entered("osrplus", "enemies", "weapons", "2 claws +5 3") == {
        "weapons": [{"name": "claw", "bonus": "+5", "damage": "3"}],
        "actions": ["2"],
    }
    assert "actions" not in entered("osrplus", "enemies", "weapons", "claw +5 3, bite +4 4")


@every_rule_set
@pytest.mark.parametrize("words", ["paralysing bite", "poisonous sting"])
def test_an_attack_that_is_named_only_by_its_effect_is_no_mistake(rules, words):
    monster = {"name": "Crawler", "hp": "9", **entered(rules, "enemies", "weapons", words)}
    checked = check("creature", None, "", {"rules": rules, "enemies": [monster]})
    assert checked.remarks == []
    assert monster["weapons"][0]["on_hit"]


def test_an_unknown_effect_on_a_hit_is_queried():
    assert choices("osr", "WeaponEntry", "on_hit", "mummy curse")[0].adds == {"on_hit": ["mummy curse"]}


def test_dice_beside_a_healing_name_heal():
    [item] = entered("osr", "party", "abilities", "healing hands 1d8")["abilities"]
    assert (item["heal"], item.get("damage")) == ("1d8", None)


def test_dice_that_are_typed_with_a_name_of_ones_own_are_its_dice():
    [item] = choices("osr", "Enemy", "abilities", "Acid spit (4d6)")[0].adds["abilities"]
    assert (item["name"], item["damage"]) == ("Acid spit", "4d6")


def test_what_is_typed_in_the_wrong_list_goes_to_the_right_one():
    first = choices("osrplus", "Fighter", "spells", "Potion of Healing")[0]
    assert first.adds == {"items": ["Potion of Healing"]}


def test_a_weapon_is_offered_only_what_can_come_with_a_hit():
    names = [each.name for each in choices("osr", "WeaponEntry", "on_hit", "")]
    assert "venom" in names
    assert "fireball" not in names


@every_rule_set
def test_a_blow_with_an_effect_that_is_typed_among_abilities_is_an_attack(rules):
    words = "bite 1d6 + paralysis"
    assert entered(rules, "enemies", "abilities", words) == entered(rules, "enemies", "weapons", words)
    assert list(entered(rules, "enemies", "abilities", "poison breath 2d6")) == ["abilities"]


def test_two_hooves_are_each_a_hoof():
    assert entered("osr", "enemies", "weapons", "2 hooves 1d4") == {
        "weapons": [[{"name": "hoof", "damage": "1d4"}] * 2]
    }


@every_rule_set
@pytest.mark.parametrize("words", ["paralysing bite", "Venomous sting", "bite + paralysis", "draining touch 1d4"])
def test_a_blow_that_is_named_by_its_effect_among_abilities_is_an_attack(rules, words):
    adds = entered(rules, "enemies", "abilities", words)
    assert adds == entered(rules, "enemies", "weapons", words)
    assert adds["weapons"][0]["on_hit"]


@every_rule_set
@pytest.mark.parametrize(("words", "paralyses"), [("paralysing bite", "bite"), ("paralysing claws", "claw")])
def test_the_effect_goes_with_the_attack_that_the_creature_has_and_with_no_other(rules, words, paralyses):
    ghoul = {"name": "Ghoul", "hp": "9", "weapons": [{"name": name, "damage": "3"} for name in ("claw", "bite")]}
    adds = entered(rules, "enemies", "abilities", words, **ghoul)
    assert list(adds) == ["abilities"]
    for weapon in ("claw", "bite"):
        fight = {"rules": rules, "party": {"name": "Ash", "hp": "30"}, "enemies": ghoul | adds}
        tracker = Tracker(loads(dump(fight)), seed=1)
        type_in(tracker, "dice typed all", "1 6", f"ash {weapon} hit")
        assert ("paraly" in f"{told(tracker)} {tracker.question}") == (weapon == paralyses)


@every_rule_set
def test_what_can_only_be_a_note_says_how_to_have_it_played(rules):
    note, *others = choices(rules, "Enemy", "abilities", "poison cloud", "enemies")
    assert (note.adds, "begins “Your own”" in note.says) == ({"notes": ["poison cloud"]}, True)
    assert others[0].name.startswith("Your own “poison cloud”")
