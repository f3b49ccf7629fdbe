import json

import pytest

import affray
from tests.statblocks.samples import block, only, routines

USUAL = {"name": "breath", "type": "magic", "targets": "all", "range": 30, "save": "half"}


@pytest.mark.parametrize(
    ("parts", "expected"),
    [
        ({"attacks": "1 bite or breath", "damage": "1d6 bite, 3d6 breath"}, {"damage": "3d6", "recharge": 5}),
        ({"attacks": "1 bite (1d6) or breath (1d6 per HD)", "damage": None}, {"damage": "2d6", "recharge": 5}),
        ({"more": "Special: breathes fire (3/day, 2-12)"}, {"damage": "2d6", "type": "fire", "uses": 3}),
        (
            {"more": "Breath Weapon: A 60' cone of frost, twice a day, for damage equal to its hit points."},
            {"damage": "2d8", "type": "cold", "range": 60, "uses": 2},
        ),
    ],
)
def test_a_breath_is_an_ability_and_no_weapon(parts, expected):
    found = only(block(**parts))
    assert (found.creature["abilities"], routines(found)) == ([USUAL | expected], [["1d6"]])
    assert [warning.split(" to ")[0] for warning in found.warnings] == [f"its breath is taken as {expected['damage']}"]


def test_only_a_dragons_breath_has_damage_when_none_is_given():
    text = block(hd="7", attacks="1 bite or breath")
    assert only(text.replace("Newt", "Fen Dragon")).creature["abilities"][0]["damage"] == "7d8"
    assert only(text).warnings == ["not modelled: breath"]


@pytest.mark.parametrize("special", ["breathes water", "sleep breath", "spines (save vs breath or 1d6)"])
def test_what_is_no_wounding_breath_is_only_noted(special):
    found = only(block(more=f"Special: {special}").replace("Newt", "Fen Dragon"))
    assert "abilities" not in found.creature
    assert found.warnings == [f"not modelled: {special}"]


def test_other_special_abilities_are_still_noted():
    assert only(block(more="Special: venom and icy breath (2d6), regenerates")).warnings[1:] == [
        "not modelled: venom, regenerates"
    ]


def test_one_breath_can_fell_a_whole_party():
    enemy = only(block(hd="90", more="Special: fiery breath (50d6, once a day)")).creature
    encounter = affray.loads(json.dumps({"party": {"name": "Ash", "hp": 1, "count": 6}, "enemies": enemy}))
    assert affray.fight(encounter, seed=1).rounds == 1
