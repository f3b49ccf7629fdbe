"""An ability is listed when its entry says more of it than is understood. The creatures and sentences are made up."""

import pytest

from tests.statblocks.abilities.newts import VENOM, newt, on_hit, unnamed
from tests.statblocks.samples import block, only, routines


@pytest.mark.parametrize(
    "words",
    [
        "A newt can curl into a ball. It then takes only half damage from edged weapons.",
        "Once per day a newt can enter a rage. It gains a +2 bonus to attack rolls.",
        "A newt can harden its skin for 1d6 rounds, becoming immune to normal weapons.",
        "Its eggs are immune to fire.",
        "Armor made from its hide is immune to fire.",
        "A newt can heal 2d6 hit points per round with its touch.",
        "It regenerates 3 hit points per round in contact with mud.",
        "It has a +2 bonus to hit tinkers.",
        "It attacks at +2 from ambush.",
        "Evil creatures within 20 feet must save vs. Spells or flee. It can do this at will.",
        "Anyone bitten must save vs. Poison or suffer 2d6 damage over the next day.",
        "A second bite on the same victim requires a save vs. Poison or die.",
        "If struck, the newt sheds spores. Anyone within 10 feet must save vs. Poison or take 1d8 damage.",
        "Anyone striking it with a wooden weapon takes 1d6 damage.",
        "Anyone who touches it takes 1d6 points of acid damage.",
        "It can pipe. All within 60 feet must save vs. Spells or be charmed, slowed, or stunned.",
        "A newt can breathe fire for 3d6 damage. In a dry year, if it has fed, it can use this attack twice a day.",
        "When its mate is near it gnashes. This attack deals an extra 2d4 points of damage.",
        "A newt can breathe fire for 2d6 damage. It must wait until the moon is up to breathe again.",
        "A person with a glass eye can spot it, as though by a detect invisible spell.",
        "2 On a natural 20, the eater must save vs. Poison or die.",
        "3. Anyone bitten must save vs. Poison or die.",
    ],
)
def test_what_holds_only_sometimes_or_for_others_is_not_played(words):
    found = newt(words)
    assert found.creature | {"notes": []} == newt("").creature | {"notes": []}
    assert found.warnings == [f"not modelled: {words}"]


def test_a_word_on_the_attack_line_is_not_played_in_place_of_what_the_prose_says_of_it():
    found = only(block(damage="1d6 + disease", more="\nIts disease costs 1d8 points of damage per hour."))
    assert on_hit(found) == {}


def test_dice_on_the_attack_line_are_not_played_if_the_prose_gives_them_a_condition():
    prose = "\nWhile it dives, it does 5d6 points of electrical damage."
    assert on_hit(only(block(damage="1d6 + 5d6 lightning", more=prose))) == {}


def test_what_is_said_of_another_variety_is_not_played():
    prose = (
        "\nA Bog Newt is brown. A bog newt is immune to acid.\n\nA Cave Newt is pale. A cave newt is immune to cold."
    )
    assert only(block(more=prose).replace("Newt", "Newt, Cave", 1)).creature["immune"] == ["cold"]


@pytest.mark.parametrize(
    ("words", "left_out"),
    [
        ("Its bite deals an extra 1d6 cold damage, healing the newt as much.", "healing the newt as much"),
        ("It surprises on 1-4 in foggy conditions.", "in foggy conditions"),
        ("It can breathe fire 20 feet away for 2d6 damage. The smoke has a range of 50 feet.", "a range of 50 feet"),
    ],
)
def test_a_clause_that_is_not_played_is_named(words, left_out):
    found = newt(words)
    assert found.abilities[0].played
    assert any(each.startswith("not modelled") and each.rstrip(".").endswith(left_out) for each in found.warnings)


@pytest.mark.parametrize("words", ["It smears its fangs with mud.", "Newts are often armed with nets."])
def test_a_sentence_is_description_only_if_it_reads_as_one(words):
    assert newt(words).warnings == [f"not modelled: {words}"]


def test_the_attack_that_a_power_is_printed_as_is_no_weapon():
    prose = "\nTwice a day it can fire its quills in a 20 foot cone. Victims may save vs. Breath for half."
    found = only(block(attacks="1 bite or quills", damage="1d6 bite, 4d6 quills", more=prose))
    assert routines(found) == [["1d6"]]
    assert unnamed(found.creature["abilities"]) == [
        {"targets": "all", "range": 20, "uses": 2, "save": "half", "damage": "4d6"}
    ]


def test_attacks_whose_names_start_alike_keep_their_own_dice():
    found = only(block(attacks="1 thornwhip, 1 thornclub", damage="1d4 thornwhip, 2d6 thornclub"))
    assert routines(found) == [["1d4", "2d6"]]


def test_a_power_does_not_take_the_dice_of_a_lesser_attack_of_its_element():
    prose = "\nOnce a day it may send out flame in a 30 foot radius. Victims may save vs. Breath for half."
    found = only(block(attacks="1 fire dart or 1 scorch", damage="1d4 fire dart, 9d6 scorch", more=prose))
    assert ("abilities" in found.creature, routines(found)) == (False, [["1d4"], ["9d6"]])


def test_a_label_that_is_said_twice_does_not_part_a_block():
    assert only(block(hd="HD 3")).creature == only(block(hd="3")).creature


def test_dashes_round_a_value_are_no_part_of_it():
    assert routines(only(block(attacks="\N{EN DASH} 2 fists \N{EN DASH}", damage="1d6 fist"))) == [["1d6", "1d6"]]


@pytest.mark.parametrize("touch", ["Save Drain (Poison)", "numbing (poison)"])
@pytest.mark.parametrize("bite", ["1d6 bite + poison", "1d6 bite"])
def test_an_attack_with_a_poison_of_its_own_sort_does_not_take_the_venom_of_another(touch, bite):
    prose = "\nAnyone bitten must save vs. Poison or die."
    found = only(block(attacks="1 touch or 1 bite", damage=f"{touch} or {bite}", more=prose))
    assert on_hit(found) == {"bite": [VENOM]}
    assert found.warnings == [f"not modelled: 1 touch {touch}"]


def test_two_attacks_that_print_plain_poison_share_one_venom():
    prose = "\nAnyone bitten must save vs. Poison or die."
    found = only(block(attacks="1 touch or 1 bite", damage="poison or 1d6 bite + poison", more=prose))
    assert on_hit(found) == {"touch": [VENOM], "bite": [VENOM]}


def test_an_effect_beside_the_damage_is_not_put_on_a_blow_if_the_prose_gives_it_to_a_gaze():
    prose = "\nNewts rely on their gaze. They pick out one foe. The foe must save vs. Paralysis or be paralyzed."
    found = only(block(attacks="1 weapon + gaze", damage="1d8 + paralysis", more=prose))
    assert on_hit(found) == {}
    assert any("The foe must save" in warning for warning in found.warnings)


def test_a_gaze_casts_no_doubt_on_what_is_said_of_a_hit():
    prose = "\nNewts have an unsettling gaze. Anyone hit must save vs. Paralysis or be paralyzed."
    assert list(on_hit(only(block(damage="1d8 + paralysis", more=prose)))) == ["bite"]


@pytest.mark.parametrize("rules", ["osr", "osrplus"])
@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("It is immune to fire.", "It takes double damage from fire."),
        ("It is immune to fire.", "It takes half damage from fire."),
        ("It takes double damage from fire.", "It is immune to fire."),
        ("It takes half damage from fire.", "It takes double damage from fire."),
        ("It can only be harmed by fire.", "It is immune to fire."),
    ],
)
def test_two_defences_that_contradict_each_other_are_both_listed(first, second, rules):
    found = newt(f"{first} {second}", rules=rules)
    assert not found.creature.keys() & {"immune", "resists", "vulnerable", "harmed_only_by"}
    assert "the block says two things of what fire does to it, so neither is played" in found.warnings
    assert {f"not modelled: {first}", f"not modelled: {second}"} <= {*found.warnings}


def test_a_contradiction_costs_only_the_harm_that_it_is_about():
    found = newt("It is immune to fire and acid. It takes double damage from fire and cold.")
    assert (found.creature["immune"], found.creature["vulnerable"]) == (["acid"], ["cold"])


def test_defences_that_leave_nothing_to_harm_it_are_listed():
    words = "It is immune to blunt weapons, edged weapons and spells."
    found = newt(words)
    assert "immune" not in found.creature
    assert found.warnings == [
        "its defences would leave nothing that can harm it, so they are listed",
        f"not modelled: {words}",
    ]
    assert newt(f"{words} It takes double damage from fire.").creature["immune"] == ["blunt", "edged", "spell"]


@pytest.mark.parametrize("ill", ["mind-affecting magic", "fear", "disease"])
def test_resistance_to_what_does_no_damage_is_listed(ill):
    found = newt(f"It is resistant to {ill}.")
    assert "resists" not in found.creature
    assert found.warnings == [f"not modelled: It is resistant to {ill}."]


def test_a_mind_that_cannot_be_read_is_not_proof_against_all_else():
    assert newt("It is immune to sleep and mind reading.").creature["immune"] == ["asleep"]
    assert "immune" not in newt("It is immune to mind reading.").creature


def test_a_printed_spit_is_not_doubted_for_being_no_blow():
    trait = "Spit: A foul brine. 20' range. The target is drenched: save versus poison or stunned for 2 rounds."
    assert list(on_hit(only(block(attacks="1 × bite (1d6) or 1 × spit", damage=None, more=trait)))) == ["spit"]
