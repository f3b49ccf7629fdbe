"""From a block's words to the keys that play them. The creatures and sentences are made up."""

import pytest

from affray.statblocks.abilities.facts import Knack, Surprise
from affray.statblocks.abilities.powers import Subject
from affray.statblocks.abilities.reader import read_abilities
from affray.statblocks.passages import Passage, PassageKind
from tests.statblocks.samples import block, only, routines

CLAWS_AND_BITE = {"attacks": "2 claws, 1 bite", "damage": "1d4 claw, 1d6 bite"}
SAVE = {"save": "negates"}
VENOM = SAVE | {"type": "poison", "kills": True}
ALL_FIGHT = {"rounds": "unlimited"}


def newt(words, **options):
    """A line with a label follows the numbers directly, and a paragraph after a gap."""
    is_labelled = ":" in words[:25]
    return only(block(**CLAWS_AND_BITE, more=words if is_labelled else f"\n{words}"), **options)


def unnamed(abilities):
    return [{key: value for key, value in each.items() if key != "name"} for each in abilities]


def on_hit(found):
    ways = (way if isinstance(way, list) else [way] for way in found.creature["weapons"])
    return {each["name"]: unnamed(each["on_hit"]) for way in ways for each in way if "on_hit" in each}


@pytest.mark.parametrize(
    ("words", "keys"),
    [
        ("Regeneration: 3hp per round", {"regenerates": {"heal": "3"}}),
        ("Special: regenerates 3 a round unless burned", {"regenerates": {"heal": "3", "unless": ["fire"]}}),
        (
            "Newts heal 2 hit points each round. Damage from acid cannot be regenerated.",
            {"regenerates": {"heal": "2", "except": ["acid"]}},
        ),
        ("Rebirth: If killed, it will rise again in 1d4 rounds.", {"rises": {"after": "1d4", "hp": 1}}),
        ("Special: only harmed by silver or magic", {"harmed_only_by": ["silver", "magic"]}),
        ("Special: +1 or better weapon to hit", {"harmed_only_by": ["magic"]}),
        ("Newts cannot be harmed except by silver or magic weapons.", {"harmed_only_by": ["silver", "magic"]}),
        ("Slimy: Unharmed by all attacks but fire.", {"harmed_only_by": ["fire"]}),
        (
            "Normal weapons do not harm them. Silver weapons inflict only half damage.",
            {"harmed_only_by": ["magic", "silver"], "resists": ["silver"]},
        ),
        ("Newts are immune to fire and take double damage from cold.", {"immune": ["fire"], "vulnerable": ["cold"]}),
        ("Immunities: fire, poison", {"immune": ["fire", "poison"]}),
        ("They are immune to poison, as well as to charm and sleep.", {"immune": ["poison", "charmed", "asleep"]}),
        ("They take only a single point from arrows.", {"scratched_by": ["missile"]}),
        ("Newts are undead horrors that never rest.", {"types": ["undead"]}),
        ("Only magical weapons will harm one.", {"harmed_only_by": ["magic"]}),
        ("Newts are mindless and rather crude constructs.", {"types": ["construct"]}),
        ("Newts have a hide that reduces all fire damage by half.", {"resists": ["fire"]}),
        ("Newts are magically created automatons.", {"types": ["construct"]}),
        ("Special: undead", {"types": ["undead"]}),
        ("Immune to Poison: Venom does it no harm.", {"immune": ["poison"]}),
        ("Heads: For every 6hp damage taken, one head is lost.", {"head_hp": 6}),
        ("Movement: 30' (10') / 180' (60') flying", {"flies": True, "speed": 60}),
        ("Movement: 120' (40')", {"speed": 40}),
        ("A newt only takes half damage from fire.", {"resists": ["fire"]}),
        ("Magic weapons, fire, or acid are needed to harm a newt.", {"harmed_only_by": ["magic", "fire", "acid"]}),
        ("A newt is immune to cold, and it heals 2 hp a round when it is snowing.", {"immune": ["cold"]}),
        ("Some newts are blue. A newt is immune to acid.", {"immune": ["acid"]}),
        ("It will rise again 1d4 rounds later.", {"rises": {"after": "1d4", "hp": 1}}),
        (
            "A newt regenerates 2 hp a round. Wounds from magic weapons cannot be regenerated.",
            {"regenerates": {"heal": "2", "except": ["magic"]}},
        ),
        ('Movement: 6"', {"speed": 20}),
    ],
)
def test_what_a_creature_is(words, keys):
    plain = newt("").creature
    assert {key: value for key, value in newt(words).creature.items() if key not in {*plain, "notes"}} == keys


@pytest.mark.parametrize(
    ("words", "attacks", "effect"),
    [
        ("Those bitten by a newt must save versus poison or die.", "bite", VENOM),
        (
            "A victim of its bite must make a saving throw versus Poison with a +4 bonus or die in 1d6 rounds.",
            "bite",
            VENOM | {"save_modifier": 4, "after": "1d6"},
        ),
        (
            "Those bitten must save vs. Poison or die; it is weak, and grants a bonus of +2 on the saving throw.",
            "bite",
            VENOM | {"save_modifier": 2},
        ),
        ("Those bitten have a 50% chance to notice, and must save vs. Poison or die.", "bite", VENOM),
        ("Special: poison bite (save at +2)", "bite", VENOM | {"save_modifier": 2}),
        (
            "Paralyze: DC 12 CON or paralyzed 1d4 rounds.",
            "claw bite",
            SAVE | {"condition": "paralyzed", "rounds": "1d4"},
        ),
        (
            "Anyone hit by its claws must save vs. Paralysis or be paralysed for 2d4 turns. Elves are unaffected.",
            "claw",
            SAVE | ALL_FIGHT | {"condition": "paralyzed", "unless": ["elf"]},
        ),
        (
            "Anyone bitten must save vs. Spells or be slowed for 3 rounds.",
            "bite",
            SAVE | {"condition": "slowed", "rounds": "3"},
        ),
        (
            "A hit with two or more claws tears the victim for an extra 1d8 damage.",
            "claw",
            {"hits": 2, "damage": "1d8"},
        ),
        (
            "If it successfully bites with a natural 20, it destroys any armor.",
            "bite",
            {"on_roll": 20, "ruins": "armor"},
        ),
        ("Anyone struck by its claws loses one level.", "claw", {"drains": {"level": 1}}),
        ("Special: level drain (2 levels)", "claw bite", {"drains": {"level": 2}}),
        ("The newt is undead, and its bite drains 1d4 points of Strength.", "bite", {"drains": {"str": "1d4"}}),
        ("If both claws hit, the newt rakes for an additional 2d6 damage.", "claw", {"hits": 2, "damage": "2d6"}),
        (
            "Its bite inflicts 1d6 points of damage, and the victim must save vs. Poison or die.",
            "bite",
            VENOM,
        ),
        (
            "Gulp: A natural 19 or 20 means that the victim is swallowed. It suffers 2d6 damage per round.",
            "bite",
            {"on_roll": 19, "condition": {"name": "swallowed", "like": "swallowed", "damage": "2d6"}},
        ),
    ],
)
def test_what_a_hit_does(words, attacks, effect):
    assert on_hit(newt(words)) == {attack: [effect] for attack in attacks.split()}


@pytest.mark.parametrize(
    ("damage", "effect"),
    [
        ("1d3 + paralysis", SAVE | ALL_FIGHT | {"condition": "paralyzed"}),
        ("1d4 + poison", VENOM),
        ("1d4 + petrification", SAVE | {"condition": "petrified"}),
        ("1d6 + energy drain (1 level)", {"drains": {"level": 1}}),
        ("1d6 + 1d8 fire", {"damage": "1d8", "type": "fire"}),
    ],
)
def test_a_word_on_the_attack_line_is_the_usual_thing(damage, effect):
    assert on_hit(only(block(damage=damage))) == {"bite": [effect]}


def test_an_attack_of_any_name_may_have_only_an_effect():
    assert on_hit(only(block(attacks="1 × feeler (rusting)", damage=None))) == {"feeler": [{"ruins": "armor"}]}


def test_a_rider_keeps_its_save():
    found = only(block(attacks="1 sting (1d4 + 2d6 poison, save for half)", damage=None))
    assert on_hit(found) == {"sting": [{"save": "half", "damage": "2d6", "type": "poison"}]}


def test_what_the_prose_says_of_a_poison_replaces_the_usual():
    found = only(block(damage="1d6 + poison", more="\nThose bitten must save vs. Poison at -2 or die."))
    assert (on_hit(found), found.warnings) == ({"bite": [VENOM | {"save_modifier": -2}]}, [])


def test_a_poison_that_the_prose_says_paralyses_does_not_also_kill():
    found = only(block(damage="1d6 + poison", more="\nIts venom paralyses, unless a save vs. Poison is made."))
    assert on_hit(found) == {"bite": [SAVE | ALL_FIGHT | {"type": "poison", "condition": "paralyzed"}]}


@pytest.mark.parametrize("words", ["Its bite is a strong hallucinogen.", "Small animals bitten must save or die."])
def test_a_poison_is_not_taken_to_kill_heroes_if_the_prose_casts_doubt_on_it(words):
    assert on_hit(only(block(damage="1d6 + poison", more=f"\n{words}"))) == {}


def test_the_damage_that_frees_the_swallowed_is_not_done_to_them():
    found = newt("On a natural 20 it swallows a foe. A swallowed foe can cut its way out by dealing 25 damage.")
    assert on_hit(found) == {"bite": [{"on_roll": 20, "condition": {"name": "swallowed", "like": "swallowed"}}]}


def test_a_save_that_only_elves_get_is_not_given_to_all():
    found = newt("If both claws hit, it hugs for 2d6 damage. Elves get a save vs. Death against its curse.")
    assert on_hit(found) == {"claw": [{"hits": 2, "damage": "2d6"}]}


def test_a_spell_of_a_rare_sort_is_not_given_to_all():
    text = block(more="\nOne in every ten is a marsh lord. A marsh lord can cast sleep.")
    assert "abilities" not in only(text.replace("Newt", "Marsh Newt")).creature


def test_a_save_is_not_lent_to_the_effect_before_it():
    found = newt("Its bite deals an extra 1d6 cold damage. Those bitten must save vs. Death or fall prone.")
    assert on_hit(found) == {"bite": [{"damage": "1d6", "type": "cold"}, SAVE | {"condition": "prone"}]}


def test_a_penalty_for_averting_the_eyes_keeps_its_minus():
    traits = "Gaze: Save vs stone or be petrified.\nAverting eyes: -4 penalty to-hit."
    assert newt(traits).creature["abilities"][0]["avoid"] == {"name": "averting", "attack_bonus": -4}


def test_a_poison_that_does_something_unknown_is_not_taken_to_kill():
    found = only(block(damage="1d6 + poison", more="\nThose bitten must save vs. Poison or grow feathers."))
    assert on_hit(found) == {}
    assert "not modelled: Those bitten must save vs. Poison or grow feathers." in found.warnings


BREATH = {"targets": "all", "range": 30, "save": "half", "type": "magic"}


@pytest.mark.parametrize(
    ("words", "ability"),
    [
        ("Special: breathes fire (3/day, 2-12)", BREATH | {"damage": "2d6", "type": "fire", "uses": 3}),
        (
            "Breath Weapon: A 60' cone of frost, twice a day, for damage equal to its hit points.",
            BREATH | {"damage": "hp", "type": "cold", "range": 60, "uses": 2},
        ),
        (
            "Those who meet its gaze must save vs. Stone or be turned to stone. Averting eyes gives -4 to hit.",
            SAVE
            | {"when": "attacked", "range": 30, "tags": "gaze", "condition": "petrified"}
            | {"avoid": {"name": "averting", "attack_bonus": -4}},
        ),
        (
            "All creatures within 20 feet of the newt suffer 1d8 points of fire damage per round.",
            {"when": "turn starts", "targets": "all", "range": 20, "damage": "1d8", "type": "fire"},
        ),
        (
            "Spines: Anyone who strikes it in melee takes 1d4 damage.",
            {"when": "struck", "by": "melee", "aim": "other", "damage": "1d4"},
        ),
        (
            "When a newt charges it does double damage.",
            {"timing": "passive", "while": "charging", "condition": {"damage_times": 2}},
        ),
        (
            "Newts exhale poison that fills a 10-foot cube. All must save or die. This can be done twice per day.",
            VENOM | {"targets": "all", "range": 10, "uses": 2},
        ),
        (
            "Lightning heals it 1 point for every 3 points that it would deal.",
            {"when": "damaged", "by": ["lightning"], "heal": "same/3"},
        ),
        ("Rust: Weapons that hit it crumble.", {"when": "struck", "by": "melee", "aim": "other", "ruins": "weapon"}),
        (
            "Twice a day a newt can roar. Anyone within 40 feet must save vs. Spells or run away in terror.",
            SAVE | {"targets": "all", "range": 40, "uses": 2, "routs": True},
        ),
        (
            "When a newt dies it bursts, for 2d6 damage to all within 15 feet (save vs. Breath for half).",
            {"when": "falls", "aim": "everyone", "range": 15, "save": "half", "damage": "2d6"},
        ),
        (
            "Creatures of less than 4th level who look upon a newt must save vs. Spells or flee.",
            SAVE | {"when": "fight starts", "targets": "all", "range": 120, "max_hd": 3, "routs": True},
        ),
        (
            "A newt can breathe fire once every three rounds, for 2d6 damage.",
            BREATH
            | {"damage": "2d6", "type": "fire", "while_not": "out of breath"}
            | {"also": {"aim": "self", "rounds": "2", "condition": {"name": "out of breath"}}},
        ),
        ("It can levitate at will, and once a day can cast sleep.", {"like": "sleep", "uses": 1}),
        (
            "Twice a day it can fire a hail of quills in a 20 feet long cone, for 2d6 damage.",
            {"targets": "all", "range": 20, "uses": 2, "damage": "2d6"},
        ),
        ("Lucky: +2 bonus to all saves.", {"timing": "passive", "condition": {"save_bonus": 2}}),
        ("It can cast sleep twice a day.", {"like": "sleep", "uses": 2}),
    ],
)
def test_what_it_does_besides_attacking(words, ability):
    assert unnamed(newt(words).creature["abilities"]) == [ability]


@pytest.mark.parametrize(
    ("attacks", "damage", "dice"),
    [("1 bite or breath", "1d6 bite, 3d6 breath", "3d6"), ("1 bite (1d6) or breath (1d6 per HD)", None, "2d6")],
)
def test_a_breath_is_an_ability_and_no_weapon(attacks, damage, dice):
    found = only(block(attacks=attacks, damage=damage))
    assert unnamed(found.creature["abilities"]) == [BREATH | {"damage": dice, "recharge": 5}]
    assert routines(found) == [["1d6"]]
    assert found.warnings == [
        "breath: it is assumed that a save halves it, it reaches 30 feet and it recharges on a 5 or 6"
    ]


def test_only_a_dragons_breath_has_damage_when_none_is_given():
    text = block(hd="7", attacks="1 bite or breath")
    assert only(text.replace("Newt", "Fen Dragon")).creature["abilities"][0]["damage"] == "7d8"
    assert only(text).warnings == ["not modelled: breath"]


@pytest.mark.parametrize("special", ["breathes water", "sleep breath", "spines (save vs breath or 1d6)"])
def test_a_dragon_gets_no_fire_from_what_is_no_wounding_breath(special):
    found = only(block(more=f"Special: {special}").replace("Newt", "Fen Dragon"))
    assert not any("damage" in ability for ability in found.creature.get("abilities", ()))
    assert [each.sentence for each in found.abilities] == [special]


@pytest.mark.parametrize(
    "words",
    [
        "Newts are never poisonous, and their bite does not cause paralysis.",
        "The lair of a newt holds a chest with a poison needle (save vs. Poison or die).",
        "Newts are immune to fire while in lava.",
        "Elves are immune to sleep, which angers newts.",
        "A few newts can breathe fire, for 3d6 damage.",
        "Queen: Those bitten by the queen must save vs poison or die.",
        "Chorus: 10 newts together can charm a victim, who must save vs spells.",
        "Newts deal an extra 1d8 damage to creatures that are wet.",
        "It may drain blood from a sleeping victim, for 1d4 damage per round.",
        "Its bite deals 1d6 damage, and it ignores the bites of creatures if they are immune to cold.",
        "Special: regenerates",
        "A newt is resistant to magic.",
        "It takes an additional 1d6 damage per hit from whatever rusts metal.",
        "A newt is immune to its own breath, and to all spells or poisons that are like it.",
        "A newt has two breath weapons, of which one does 3d6 damage.",
        "A newt is immune to fire, but only at night.",
        "A newt is vulnerable to edged weapons, unlike its kin.",
        "Its victims arise as undead, and can be Turned as zombies.",
        "Silver weapons can harm them.",
        "Newts cannot cross running water.",
        "Spells: summon teapot",
        "Regeneration: 500d6 hp per round",
    ],
)
def test_what_is_denied_doubtful_or_anothers_is_listed_in_its_own_words(words):
    found = newt(words)
    assert found.creature == newt("").creature | {"notes": [f"not modelled: {words.removeprefix('Special: ')}"]}
    assert [each.played for each in found.abilities] == [False]


@pytest.mark.parametrize(
    "words",
    [
        "Newts are not undead, though they look it.",
        "Newts hunt the undead by smell.",
        "Newts are ferocious killers, attacking anything that moves.",
        "The hide of a newt is worth 2d6 x 10 gp.",
    ],
)
def test_description_is_no_ability_for_having_a_word_of_the_rules(words):
    found = newt(words)
    assert found.creature == newt("").creature | {"notes": [f"taken as description: {words}"]}
    assert not found.abilities


@pytest.mark.parametrize(
    ("words", "left_out"),
    [
        ("Special: immune to fire, tickling", "tickling"),
        ("Spells: sleep, summon teapot", "summon teapot"),
        ("Newts are immune to fire, but can teleport at will.", "can teleport at will"),
        ("Regeneration: 3hp per round. It dies in bright light.", "It dies in bright light"),
    ],
)
def test_the_rest_of_a_played_ability_is_noted(words, left_out):
    found = newt(words)
    assert found.abilities[0].played
    assert any(each.startswith("not modelled") and each.endswith(left_out) for each in found.warnings)


HOLD = {"condition": {"name": "grabbed", "like": "grabbed", "occupies": True, "damage": "1d8"}}


@pytest.mark.parametrize(
    ("attacks", "damage", "words"),
    [
        ("1 bite + hold", "1d4 + 1d8/round", ""),
        (
            "1 bite, 1 constrict",
            "1d4 bite, 1d8 constrict",
            "After a successful bite it constricts, for 1d8 damage a round.",
        ),
        ("1 bite + hold", "1d4 + 1d8/round", "- Jaws: It can hold on; a DC 12 STR check is needed to escape."),
    ],
)
def test_a_hold_that_is_told_in_several_places_is_played_once(attacks, damage, words):
    found = only(block(attacks=attacks, damage=damage, more=f"\n{words}"))
    assert (routines(found), on_hit(found)) == ([["1d4"]], {"bite": [HOLD]})


@pytest.mark.parametrize(
    ("attacks", "damage", "words", "name"),
    [
        ("1 bite + cold", "1d6 bite, 1d8/round cold", "All within 20' suffer 1d8 damage per round.", "aura"),
        ("1 bite or charm", "1d6 bite", "All who hear the song of a newt must save vs. Spells or be charmed.", "song"),
    ],
)
def test_what_the_prose_shows_to_be_no_blow_is_not_also_on_a_hit(attacks, damage, words, name):
    found = only(block(attacks=attacks, damage=damage, more=f"\n{words}"))
    assert (routines(found), on_hit(found)) == ([["1d6"]], {})
    assert [each["name"] for each in found.creature["abilities"]] == [name]


def test_damage_each_round_is_listed_if_nothing_would_end_it():
    found = only(block(damage="1d6 + 1d8/round"))
    assert (on_hit(found), found.warnings) == ({}, ["not modelled: 1d8/round"])


def test_an_attack_that_only_paralyses_does_no_damage():
    (routine,) = only(block(attacks="8 tentacles", damage="paralysis")).creature["weapons"]
    assert [(each["damage"], each["on_hit"][0]["condition"]) for each in routine] == [(0, "paralyzed")] * 8


def test_a_caster_with_no_weapon_and_no_named_spell_has_a_stand_in():
    found = only(block(hd="3", attacks="1 spell", damage=None))
    assert found.creature["abilities"] == [{"like": "magic missile", "uses": 3}]
    assert "magic missile" in found.warnings[0]
    armed = only(block(attacks="1 dagger (1d4) or 1 spell", damage=None))
    assert ("abilities" in armed.creature, armed.warnings) == (False, ["not modelled: 1 spell"])


VENOMOUS = block(damage="1d6 + poison", more="Regeneration: 3hp per round")


def test_each_ability_has_a_key_and_its_sentence():
    assert {each.key: each.sentence for each in only(VENOMOUS).abilities} == {
        "newt/poison": "poison",
        "newt/regeneration": "Regeneration: 3hp per round",
    }


@pytest.mark.parametrize("which", ["newt/poison", "Poison"])
def test_an_ability_that_is_turned_off_stays_on_the_card(which):
    found = only(VENOMOUS, without=[which])
    assert (on_hit(found), found.warnings) == ({}, ["turned off: poison"])
    assert {each.key: each.played for each in found.abilities} == {"newt/poison": False, "newt/regeneration": True}


def test_an_aura_that_is_turned_off_is_no_weapon():
    text = block(attacks="1 bite (1d6), 1 heat aura (1d8)", damage=None, more="Heat aura: Burns all within 20'.")
    assert routines(only(text)) == routines(only(text, without=["heat aura"])) == [["1d6"]]


def test_a_correction_is_read_in_place_of_the_old_words():
    corrections = {"newt/poison": "save at +2 or be paralysed for 3 rounds", "newt/regeneration": "1 a round"}
    found = only(VENOMOUS, corrections=corrections)
    paralysis = SAVE | {"save_modifier": 2, "type": "poison", "condition": "paralyzed", "rounds": "3"}
    assert (on_hit(found), found.creature["regenerates"]) == ({"bite": [paralysis]}, {"heal": "1"})
    assert {each.key: each.sentence for each in found.abilities} == corrections


def test_a_correction_can_name_a_casters_spells():
    found = only(block(attacks="1 spell", damage=None), corrections={"newt/spells": "sleep, web (2)"})
    assert found.creature["abilities"] == [{"like": "sleep", "uses": 1}, {"like": "web", "uses": 2}]


def test_a_correction_that_is_not_understood_is_not_played():
    found = only(VENOMOUS, corrections={"newt/poison": "makes you see sounds"})
    assert (on_hit(found), found.warnings) == ({}, ["not modelled: makes you see sounds"])


def test_a_flight_that_is_slower_than_its_walk_is_listed():
    assert newt("Movement: 120' (40') / 60' (20') flying").warnings == [
        "not modelled: Movement: 120' (40') / 60' (20') flying"
    ]


@pytest.mark.parametrize(
    ("words", "facts"),
    [
        ("Newts are so quiet that they surprise their foes on 1-4 on 1d6.", [Surprise(4)]),
        ("Newts are surprised only on a 1.", []),
        ("Newts have darkvision to 60 feet.", [Knack.DARKVISION]),
    ],
)
def test_surprise_and_darkvision_are_read(words, facts):
    (reading,) = read_abilities([Passage(words, PassageKind.PROSE)], Subject("Newt"))
    assert reading.facts == facts


@pytest.mark.parametrize("first", ["Int Low", "Int Average (8)", "Init (always last)", "Size Large"])
def test_a_first_field_in_words_is_no_part_of_the_name(first):
    found = only(f"Newts (4): {first}; AL N; AC 6; HD 1; #AT 1; Dmg 1-8; ML 7")
    assert (found.name, found.creature["count"]) == ("Newts", 4)


@pytest.mark.parametrize("paralysis", ["paralysis", "paralysis for 1d4 rounds"])
def test_the_item_after_a_stench_is_another_ability(paralysis):
    found = newt(f"Special: stench (save vs. poison or attack at -3), {paralysis}")
    (stench,) = found.creature["abilities"]
    assert stench["condition"] == {"name": "stench", "attack_bonus": -3}
    assert "save_modifier" not in stench
    assert on_hit(found)["bite"][0]["condition"] == "paralyzed"


def test_a_burst_and_a_blow_of_one_element_keep_their_own_dice():
    burst = "\nWhen it dies it bursts, dealing 3d6 cold damage to everyone within 10' (save for half)."
    found = only(block(damage="1d6 + 1d4 cold", more=burst))
    assert [(each["when"], each["damage"]) for each in found.creature["abilities"]] == [("falls", "3d6")]
    assert on_hit(found) == {"bite": [{"damage": "1d4", "type": "cold"}]}


@pytest.mark.parametrize(
    ("words", "keys"),
    [
        ("Special: +2 or better weapon to hit", {"harmed_only_by": ["+2", "spell"]}),
        ("Newts can only be hit by +3 weapons.", {"harmed_only_by": ["+3", "spell"]}),
        ("Lesser Undead: Only damaged by silver or magical sources.", {"harmed_only_by": ["silver", "magic"]}),
        ("A newt's cuts heal themselves at a rate of 2 hit points per round.", {"regenerates": {"heal": "2"}}),
    ],
)
def test_what_harms_it_and_how_it_mends(words, keys):
    assert newt(words).creature.items() >= keys.items()


def test_damage_that_is_only_an_effect_is_carried_by_every_attack():
    (routine,) = only("Newt: AC 7, HD 3, #AT 6, D paralysis, ML 9").creature["weapons"]
    assert [(each["damage"], each["on_hit"][0]["condition"]) for each in routine] == [(0, "paralyzed")] * 6


@pytest.mark.parametrize(
    ("words", "effect"),
    [
        ("poison (DC 12 Fort save or 2d4 damage, half on a success)", {"save": "half", "damage": "2d4"}),
        ("poison (save or 2d4 damage, half if successful)", {"save": "half", "damage": "2d4"}),
        ("poison bite (+2 save or die)", VENOM | {"save_modifier": 2}),
        ("double energy drain", {"drains": {"level": 2}}),
    ],
)
def test_the_terms_of_an_effect_on_a_hit(words, effect):
    (found,) = on_hit(newt(f"Special: {words}"))["bite"]
    assert found.items() >= effect.items()


@pytest.mark.parametrize("foot", ["CHAPTER II: BEASTS 31", "31 | Appendix B", "Page 31 of 90"])
def test_the_foot_of_a_page_is_not_read(foot):
    found, whole = (
        newt(f"Anyone bitten by the{gap}newt must save vs poison or die.") for gap in (f"\n\n{foot}\n\n", " ")
    )
    assert found.creature == whole.creature
    assert on_hit(found) == {"bite": [VENOM]}


def test_prose_tells_which_of_the_unnamed_attacks_stings():
    prose = (
        "Special Attacks: Poison sting\n\nIt tries to grab its prey while its tail curls over with poison. "
        "The sting does 1-3 points of damage, and if a poison saving throw fails the victim dies at once."
    )
    ((*claws, sting),) = only(block(attacks="3", damage="1-8/1-8/1-3", more=prose)).creature["weapons"]
    assert claws == ["1d8", "1d8"]
    assert unnamed(sting["on_hit"]) == [VENOM]


def test_it_is_said_when_nothing_tells_which_attack_stings():
    found = only(block(attacks="2", damage="1-8/1-3", more="Special Attacks: Poison sting"))
    assert any("every attack carries it" in note for note in found.warnings)


def test_its_own_death_after_a_blow_is_listed():
    found = newt("Poison: Anyone bitten must save or die. The newt dies after it bites.")
    assert "not modelled, of poison: The newt dies after it bites" in found.warnings
