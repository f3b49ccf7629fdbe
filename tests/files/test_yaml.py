"""Where YAML 1.1 would surprise a referee, and what Affray writes."""

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

import affray
from affray.core.yaml_reader import parse
from affray.files.document import dump
from affray.files.loader import opening

TRAPS = ["No", "On", "y", "Null", "1e3", "0x10", "010", "1:30", "1_000", ".inf", "2024-01-01", "=", "<<", "🐉"]


def enemy(keys):
    return opening(affray.loads(f"party: {{name: Ash, hp: 7}}\nenemies: {{{keys}}}")).combatants[-1]


@pytest.mark.parametrize("name", [*TRAPS, "+2", "true"])
def test_a_name_is_what_was_typed(name):
    assert enemy(f"name: {name}, hp: 1").name == name


@pytest.mark.parametrize(
    ("typed", "meant"), [("010", 10), ("+2", 2), ("1_000", 1000), ("5.0", 5), ("−1", -1), ('"3"', 3), ("!!int 4", 4)]
)
def test_a_number_is_decimal(typed, meant):
    assert enemy(f"name: Orc, hp: 1, attack: {typed}").attack == meant


def test_merged_keys_give_way_to_earlier_ones_and_to_the_mappings_own():
    text = "- &a {x: a, y: a}\n- &b {x: b, y: b, z: b}\n- {y: own, <<: [*a, *b]}"
    assert parse(text, "it").plain()[-1] == yaml.safe_load(text)[-1] == {"x": "a", "y": "own", "z": "b"}


@pytest.mark.parametrize("text", [*TRAPS, "null", "~", "a: b", "a #b", "- a", "\u201ca\u201d", "\\ud83d\\udc09"])
def test_written_text_is_text_to_any_reader(text):
    entry = {"name": text, "notes": [text]}
    assert parse(dump(entry), "it").plain() == yaml.safe_load(dump(entry)) == entry


def test_numbers_and_flags_are_written_plainly_and_a_shared_list_in_full():
    claws = ["1d4", "1d4"]
    written = dump({"hp": "7", "ar": 1, "leader": True, "morale": None, "weapons": [claws, claws]})
    assert written == "hp: 7\nar: 1\nleader: true\nmorale: null\nweapons:\n- [1d4, 1d4]\n- [1d4, 1d4]\n"


texts = st.text(
    st.characters(exclude_categories=["Cs", "Cf", "Zs"]) | st.sampled_from(" :#-'\"\\\n\x85\u2028"), min_size=1
)
trees = st.recursive(
    texts, lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from("abc"), inner), max_leaves=6
)


@given(trees)
def test_what_is_written_is_read_back(tree):
    assert parse(dump([tree]), "it").plain() == [tree]
