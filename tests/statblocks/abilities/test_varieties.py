"""What an entry says of a kindred sort, or only as description. The creatures and sentences are made up."""

import pytest

from tests.statblocks.abilities.newts import VENOM, is_only_listed, newt, on_hit
from tests.statblocks.samples import block, only

SIZES = """
Small newts are shy. Anyone bitten must save vs. Poison or sulk.

Large newts are bold. Anyone bitten must save vs. Poison or be paralyzed for 2 rounds.

Huge newts are rare. Anyone bitten must save vs. Poison or die."""
STAGES = """
A Newt is a pond beast. It takes half damage from fire.

An Eft is the young of a newt. It takes half damage from cold."""


@pytest.mark.parametrize(
    ("size", "effects"),
    [
        ("Small", {}),
        ("Large", {"bite": [{"save": "negates", "type": "poison", "condition": "paralyzed", "rounds": "2"}]}),
        ("Huge", {"bite": [VENOM]}),
    ],
)
def test_each_size_has_the_venom_of_its_own_paragraph(size, effects):
    assert on_hit(only(block(damage="1d6 + poison", more=SIZES).replace("Newt", f"Newt, {size}", 1))) == effects


@pytest.mark.parametrize(("name", "harm", "other"), [("Newt", "fire", "cold"), ("Eft", "cold", "fire")])
def test_a_sibling_with_a_name_of_its_own_keeps_its_defences(name, harm, other):
    found = only(block(more=STAGES).replace("Newt", name, 1))
    assert found.creature["resists"] == [harm]
    assert any(each.startswith("not modelled") and f"from {other}" in each for each in found.warnings)


def test_the_defences_of_several_sorts_are_listed():
    assert is_only_listed("Clay newts take half damage from fire. Tin and brass newts are immune to acid.")


@pytest.mark.parametrize("subject", ["All newts", "Adult newts", "Naturally newts"])
def test_what_is_said_of_the_usual_sort_is_played(subject):
    assert newt(f"{subject} are immune to acid.").creature["immune"] == ["acid"]


@pytest.mark.parametrize(
    "words",
    [
        "A newt resembles a plump lizard with six legs and a flat tail.",
        "Newts are nocturnal creatures.",
        "It is light brown, with two rows of yellow spots.",
        "A heavy load for a newt is 40 pounds.",
    ],
)
def test_looks_and_habits_are_description(words):
    assert newt(words).warnings == [f"taken as description: {words}"]


@pytest.mark.parametrize(
    "words",
    [
        "A newt resembles a plump lizard, and can walk through walls.",
        "Its yellow spots dazzle opponents.",
        "Newts behave as black bears do.",
        "Its green glow wilts plants within 30 feet.",
    ],
)
def test_looks_that_come_with_a_rule_are_listed(words):
    assert is_only_listed(words)
