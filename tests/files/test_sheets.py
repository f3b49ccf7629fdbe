"""What the sheets are told: captions, templates, totals, sentences and mistakes."""

import random
import re
from importlib import import_module

import pytest

from affray.core.errors import InputError
from affray.core.yaml_reader import Node
from affray.files.bestiary.book import Bestiary
from affray.files.document import dump
from affray.files.loader import example_text, examples, loads, opening
from affray.files.sheets.annotations import SIDES
from affray.files.sheets.comments import with_comments
from affray.files.sheets.mistakes import mistakes_under
from affray.files.sheets.shapes import shapes_of
from affray.play.campaign.drafts import check
from affray.play.storage.library import as_document
from affray.rulesets import register
from tests.files.picking import choices
from tests.schema import fields_of, words_of

every_rule_set = pytest.mark.parametrize("rules", register.PACKAGES)


def fields(rules):
    shapes = shapes_of(rules)
    for name, section in shapes.sections.items():
        for key, shape in section["fields"].items():
            yield shapes.classes[name], key, shape


def read(text, kind="encounter"):
    return check(kind, None, text)


def hero(keys, rules="osr"):
    checked = read(f"rules: {rules}\nparty: {{name: Wren, {keys}}}", "party")
    assert checked.remarks == []
    return {path[2:]: annotation for path, annotation in checked.annotations.items()}


def totals(annotations):
    return {
        label: f"{figure} ({working})" if working else figure for label, figure, working in annotations[()]["totals"]
    }


def remarks(text):
    return {"/".join(map(str, path)): message for path, message in read(text).remarks}


# Captions and templates


@every_rule_set
def test_every_box_has_a_label_and_explains_itself(rules):
    for section, key, shape in fields(rules):
        if key != "rules":
            assert shape["help"].endswith("."), (section, key)
            assert "_" not in shape["label"] + shape["help"], (section, key)
            assert shape["kind"] not in ("list", "section") or shape.get("adds") or key == "seats", (section, key)


@every_rule_set
def test_a_choice_offers_every_word_that_its_key_takes_and_no_other(rules):
    for section, key, shape in fields(rules):
        if shape["kind"] == "choice":
            assert [word for word in shape["options"] if mistakes_under(section, key, word)] == [], (section, key)
            assert words_of(fields_of(section)[key]) - {"reaction"} <= set(shape["options"]), (section, key)
            assert shape.get("default", "") in ("", *shape["options"]), (section, key)


@every_rule_set
def test_every_template_can_be_used_as_it_comes_and_its_blanks_are_keys(rules):
    shapes = shapes_of(rules)
    for section, key, shape in fields(rules):
        offered = {each.template for each in choices(rules, section.__name__, key, "")} if "templates" in shape else ()
        for place, template in enumerate(shape.get("templates", ())):
            assert place in offered, (section, key, template)
            for blank in re.findall(r"{([\w.]+)}", template.get("says", "")):
                inner = shape
                for step in blank.split("."):
                    inner = shapes.field(shapes.held_by(inner), step)
                assert inner, (template, blank)
        assert shape.get("templates") or not shapes.held_by(shape) or shape["kind"] == "settings" or key in SIDES


# Whatever a file can say


def sound_documents(rules):
    yield from (each for each in map(as_document, map(example_text, examples())) if each.get("rules", "osr") == rules)
    generate = import_module(f"tests.{rules}.generate").encounter
    yield from (Node.of(generate(random.Random(seed))).plain() for seed in range(15))
    yield {"rules": rules, "party": {"name": "Wren", "hp": "4"}, "enemies": [each.name for each in Bestiary(rules)]}


@every_rule_set
def test_a_sound_file_has_no_remarks_and_every_creature_has_its_totals(rules):
    for document in sound_documents(rules):
        checked = check("encounter", None, "", document)
        assert (checked.mistake, checked.remarks) == ("", [])
        assert all(annotation["totals"] for path, annotation in checked.annotations.items() if len(path) == 2)
        named = ("weapons", "abilities", "spells", "items", "stances", "on_hit")
        for path, annotation in checked.annotations.items():
            key = next(step for step in reversed(path) if isinstance(step, str))
            assert key not in named or annotation["says"], path


def spoiled(value, chance):
    if chance.random() < 0.04:
        return chance.choice(["", "zzz", "-1", "0", None, [], {}, [[]], [{}], {"like": []}, {"zzz": "1"}, ["1", {}]])
    if isinstance(value, dict):
        return {key: spoiled(each, chance) for key, each in value.items()}
    return [spoiled(each, chance) for each in value] if isinstance(value, list) else value


@every_rule_set
def test_a_spoiled_file_has_a_remark_just_when_it_has_a_mistake(rules):
    generate = import_module(f"tests.{rules}.generate").encounter
    for seed in range(40):
        chance = random.Random(seed)
        document = {key: spoiled(each, chance) for key, each in Node.of(generate(chance)).plain().items()}
        checked = read(dump(document | {"rules": rules}))
        assert bool(checked.remarks) == bool(checked.mistake), (seed, checked.mistake, checked.remarks)


@every_rule_set
def test_opening_a_name_from_a_catalogue_leaves_it_as_it_was(rules):
    shapes = shapes_of(rules)
    schema = shapes.rules.tabletop.ally_schema
    for key, shape in shapes.sections[schema.__name__]["fields"].items():
        for word in shapes.sections[section.__name__]["words"] if (section := shapes.held_by(shape)) else ():
            file = {
                "rules": rules,
                "party": {"name": "Wren", "hp": "4", key: word},
                "enemies": {"name": "Eel", "hp": "3"},
            }
            opened = next(each["opened"] for each in read(dump(file)).annotations.values() if each.get("word") == word)
            after = file | {"party": file["party"] | {key: opened}}
            assert repr(opening(loads(dump(after)))) == repr(opening(loads(dump(file)))), word


# Totals and sentences


def test_an_osr_sheet_adds_up_its_gear_and_each_attack():
    sheet = hero(
        "hp: 7, fs: 4, attack: 2, dex: 14, str: 16, armor: medium, shield: true, weapons: [sword +1, super heavy]"
    )
    assert totals(sheet)["FS with gear"] == "9 (4 + 4 for armour + 1 for the shield)"
    assert totals(sheet)["Initiative"] == "+1"
    assert sheet["weapons", 0, 0]["says"] == "+3 to hit, 1d6+3 damage, magic."
    assert sheet["weapons", 1, 0]["says"] == "+2 to hit, 1d8+4 damage."


def test_a_hand_made_spell_says_what_it_was_given_by_default():
    says = hero("hp: 4, abilities: {name: zap, damage: 1d6}")["abilities", 0]["says"]
    assert says == "A foe in melee takes 1d6 damage. There is no save. It can be used without limit."


@pytest.mark.parametrize(
    ("ability", "words"),
    [
        ("backstab", "+4 on attacks against unaware foes"),
        ("turn undead", "(only undead, not if they are unmoved, HD 4 or less)"),
        ("{like: paralysis, unless: [elf, large]}", "(not elves, not if they are large)"),
        ("{name: bane, timing: passive, condition: {attack_bonus: 1, against: dragon}}", "against dragons"),
    ],
)
def test_whom_an_ability_is_for_is_said_in_english(ability, words):
    assert words in hero(f"hp: 4, abilities: [{ability}]")["abilities", 0]["says"]


def test_a_spell_of_ones_own_begins_with_a_range_and_one_use():
    _, own, *_ = choices("osr", "Companion", "abilities", "Rime lance")
    assert own.says == "A foe within 60 ft takes 2d6 magic damage (save for half). A spell, 1 use."


@pytest.mark.parametrize(
    ("skill", "weapon"),
    [
        ("Edged Weapons", "Long Sword"),
        ("MISSILE WEAPONS", "longbow"),
        ("Archery", "bow"),
        ("Edge Weapons", "axe"),
        ("Missle Weapons", "sling"),
        ("Weapons (Blunt)", "War Hammer"),
        ("Heavy weapon +6", "two-handed sword"),
        ("Hand-to-Hand Combat", "hand to hand"),
    ],
)
def test_a_skill_counts_under_the_name_that_a_sheet_gives_it(skill, weapon):
    sheet = hero(f"mighty: 4, deft: 4, skills: '{skill}', weapons: {weapon}", "osrplus")
    assert sheet["weapons", 0]["says"].startswith("+6 to hit")


def test_an_osrplus_sheet_says_what_each_spell_is_cast_with():
    sheet = totals(hero("deft: 1, smart: 4, skills: sorcery, spells: [cinder lash, knit flesh]", "osrplus"))
    assert (sheet["Sorcery"], sheet["Thaumaturgy"]) == ("+6 (Smart, for cinder lash)", "+1 (Deft, for knit flesh)")


def test_an_osrplus_sheet_says_which_skills_count_and_what_is_not_played():
    sheet = hero(
        "mighty: 2, skills: 'Perception, Light Magic', kit: Pirate, armor: Light Armour, weapons: sword", "osrplus"
    )
    assert (totals(sheet)["Skills"], totals(sheet)["No use in a fight"]) == ("+2 for initiative", "light magic")
    assert sheet["weapons", 0]["says"] == "+2 to hit (Mighty 2, no edged skill), 5 damage."
    assert sheet["armor",]["says"] == "It gives nothing, as it needs Mighty 3."
    assert sheet[()]["unplayed"] == ["Pirate (kit)"]


def test_a_half_written_sheet_still_says_what_its_weapons_do():
    checked = read("party: {attack: 2, weapons: [frostbrand, sword]}", "party")
    assert checked.annotations["party", 0, "weapons", 1, 0]["says"].startswith("+2 to hit, 1d6+2 damage")


def test_spare_daggers_are_one_way_to_spend_a_turn():
    assert totals(hero("hp: 4, weapons: [staff, dagger, dagger]"))["Each turn"] == "staff, or dagger"


def test_a_monster_with_no_attack_bonus_is_told_what_is_usual():
    checked = read("enemies: [{name: Crawler, hd: 3+1}, {name: Slug, hd: 3, attack: 0}]")
    crawler, slug = (totals({(): checked.annotations["enemies", place]}) for place in (0, 1))
    assert (crawler["Attack"], slug.get("Attack")) == ("+0 (+3 is usual for its Hit Dice)", None)


# Mistakes


def test_every_mistake_is_told_at_once_with_its_creature_and_its_box():
    assert remarks(
        """
        frontage: wide
        party:
          - {name: Ash, hp: 0, weapons: [swrod, sword, {name: Sting}]}
          - {name: Bryn}
          - {hp: 3}
        enemies: [{like: goblin, morale: 30}, gobblin, {name: Hag, hd: 2, abilities: {name: call, summons: zzz}}]
        """
    ) == {
        "frontage": "Frontage: expected a whole number, not 'wide'",
        "party/0/hp": "Ash, HP: '0' is too low; the least is 1",
        "party/0/weapons/0/0": "Ash, Weapons: unknown weapon 'swrod'; did you mean 'sword'?",
        "party/0/weapons/2/0/damage": "Ash, Damage: this must be filled in",
        "party/1/hp": "Bryn, HP: it needs HP or Hit Dice",
        "party/2/name": "Hero 3, Name: this must be filled in",
        "enemies/0/morale": "goblin, Morale: '30' is over the limit of 20",
        "enemies/1/like": "gobblin, Based on: 'gobblin' is not in the bestiary; did you mean 'goblin'?",
        "enemies/2/abilities/0/summons": "Hag, Summons: 'zzz' is not in the bestiary",
    }


def test_a_mistake_in_a_party_is_said_to_be_in_the_party():
    with pytest.raises(InputError, match=r"^the party, line 2"):
        read("name: Us\nparty: {name: Ash, hp: 7]", "party")
    assert read("name: Us\nparty: {name: Ash, hp: 0}", "party").mistake.startswith("the party, line 2")


def test_present_and_full_hp_are_told_apart():
    [told] = remarks("party: {name: Ash, hp: 14/18}\nenemies: goblin").values()
    assert told.startswith("Ash, HP: give one figure, the most that it can have")


def test_a_mistake_between_two_sheets_is_placed_past_any_blank_ones():
    ash = {"name": "Ash", "hp": "4"}
    checked = check("party", None, "", {"party": [{}, ash, {}, ash]})
    assert checked.remarks == [(("party", 3, "name"), "Ash, Name: the party already has a 'Ash'")]


# Comments


def test_comments_stay_with_what_they_were_about():
    before = """# For Tuesday
name: "Weir #2"
party:
  # the new player's
  - {name: Ash, hp: 7}
  - name: Bryn
    hp: 6  # after the curse
"""
    document = as_document(before)
    after = with_comments(dump(document | {"party": document["party"][::-1]}), before)
    assert after == (
        "# For Tuesday\nname: 'Weir #2'\nparty:\n"
        "# after the curse\n- {name: Bryn, hp: 6}\n# the new player's\n- {name: Ash, hp: 7}\n"
    )
