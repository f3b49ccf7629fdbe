"""Whatever the text, the importer gives creatures that can fight or says what is wrong."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import affray
from affray.files.entries import as_yaml
from affray.files.importer import read_blocks
from affray.statblocks.labels import Label
from tests.statblocks.samples import CARD, FORMS, PASTES, actor, block

PIECES = [
    *(spelling.upper() for label in Label for spelling in label.spellings[:2]),
    *"()[]{}|,;:*/-+×½\"'#\t\n \0\x1b\u202e\ud800\u0663²",
    *("\n\n7\n\n", "M: ", "HP: ", "(A)", " +3: ", "6 HP, ", " breath ", "....."),
    *("\n\n", " or ", "1d6", "2-8", "0", "7", "0d0", "9" * 5000, "by weapon", "```statblock\n", "&a ", "*a", "&#27;"),
]
OWN_YAML = (
    "rules: osr\nenemies:\n  - {name: Newt, hd: 2, ar: 1, weapons: [1d6]}\n  - name: Eel\n    hp: 4\n  - 3 goblins"
)
PAGE = f"# Lurker\n\n- **Poison:** Save or die.\n\n#{FORMS['Markdown table']}\n\nActions\nBite. It attacks (1d6).\n"
pieces = st.sampled_from(PIECES) | st.text(max_size=4)
soup = st.lists(pieces, max_size=12).map("".join)
json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | soup,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["name", "hd", "max", "type"]), inner),
    max_leaves=5,
)


@st.composite
def garbled(draw, texts):
    text = "\n".join(draw(st.lists(st.sampled_from(texts), min_size=1, max_size=2)))
    for _ in range(draw(st.integers(1, 6))):
        place = draw(st.integers(0, len(text)))
        text = text[:place] + draw(pieces) + text[place + draw(st.integers(0, 8)) :]
    return text


def outcome(text):
    try:
        return read_blocks(text)
    except affray.InputError as error:
        return str(error)


def check(text):
    imported = outcome(text)
    if isinstance(imported, str):
        assert imported.isprintable()
        return
    assert all(str(failure).isprintable() for failure in imported.failures)
    for found in imported.creatures:
        assert "\x1b" not in found.name + found.original + "".join(found.warnings)
        entry = found.creature | {"count": 1}
        encounter = affray.loads(f"rules: {found.rules}\nparty: [{{name: Ash, hp: 6}}]\nenemies:\n{as_yaml(entry)}")
        assert affray.simulate(encounter, 1, seed=1, engine="python").fights == 1


@given(garbled(list(FORMS.values())))
def test_garbled_blocks(text):
    check(text)


@given(garbled([text for text, *_ in PASTES.values()]))
def test_garbled_pastes(text):
    check(text)


@given(garbled([CARD, *(text for title, (text, *_) in PASTES.items() if "OSR+" in title)]))
def test_garbled_cards(text):
    check(text)


@given(garbled([OWN_YAML, PAGE]))
def test_garbled_yaml_and_pages(text):
    check(text)


@given(st.lists(pieces, max_size=40).map(" ".join))
def test_a_soup_of_labels_and_punctuation(text):
    check(text)


@given(st.dictionaries(st.sampled_from(["ac", "hd", "attacks", "damage", "morale"]), soup, max_size=2))
def test_nonsense_in_a_field(fields):
    check(block(**fields))


@given(st.sampled_from(["name", "system", "items", "_id"]), st.sampled_from(["hp", "ac", "thac0"]), json_values)
def test_foundry_actors_of_the_wrong_shape(key, inner, value):
    check(json.dumps(actor() | {key: value}))
    check(json.dumps(actor() | {"system": actor()["system"] | {inner: value}}))
    check(json.dumps(actor(items=[{"type": "weapon", "name": value, "system": {"damage": value, "pattern": value}}])))


@pytest.mark.parametrize(
    "text",
    [
        '{"a":' * 50_000,
        "```statblock\nname: " + "[" * 50_000,
        "```statblock\na0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60)),
        *(
            f"Newt: AC 5, HD 1, Att {unit * 20_000}"
            for unit in ("(", "[", "*a", "1", "1d6+", "AC ", " ", "\n", "a or ")
        ),
    ],
    ids=lambda text: repr(text[-12:]),
)
def test_text_made_to_exhaust_a_parser(text):
    check(text)
