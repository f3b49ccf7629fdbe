"""Several creatures on one line, with commas between them or with only spaces."""

import re

import pytest

import affray
from affray.play.line.guide import Guide
from affray.play.line.retyping import line_of
from tests.play.table import BRYN, GOBLINS, pools, sit_down, snapshot, told, type_in

ABILITIES = ["fireball", "sleep", "web", "bless", "burning oil"]
WREN = {"name": "Wren", "hp": 10, "str": 15, "dex": 5, "weapons": ["sword"], "abilities": ABILITIES}
ORIEL = """
rules: osrplus
party:
  - {name: Oriel, class: mage, smart: 5, mp: 20, maleficence: cold, spells: [cinder lash, leaden lids, gravel storm]}
  - {name: Bryn}
enemies: [4 bandit]
"""


def osr(*lines):
    party = WREN, BRYN | {"str": 5, "dex": 15}
    return sit_down(*lines, party=party, enemies=(GOBLINS | {"count": 8}, {"like": "ghoul", "hp": 9}))


def osrplus(*lines):
    return type_in(affray.Tracker(affray.loads(ORIEL), seed=3), "6 1", *lines)


@pytest.mark.parametrize(
    ("table", "lines", "same"),
    [
        (osr, ["cast fireball at 1 2 3"], "use fireball 1,2,3"),
        (osr, ["cast fireball at 1 2"], "use fireball 1,2"),
        (osr, ["use fireball 1 7 8"], "use fireball 1,7,8"),
        (osr, ["use fireball 1 2 3 4 5 6"], "use fireball 1..6"),
        (osr, ["use fireball 1 2 3; 4 5 6"], "use fireball 1,2,3 4 5 6"),
        (osr, ["use fireball goblin 1 goblin 2 ghoul"], "use fireball 1,2,9"),
        (osr, ["use fireball", "1 7 8"], "use fireball 1,7,8"),
        (osr, ["cast sleep on 1 2 and 3"], "use sleep 1,2,3"),
        (osr, ["use bless wren bryn"], "use bless party"),
        (osr, ["condition 1 2 3 prone"], "condition 1,2,3 prone"),
        (osr, ["set 1 2 hp 3"], "set 1,2 hp 3"),
        (osr, ["damage 1 2 3; 5"], "damage 1,2,3 5"),
        (osr, ["hide 1,2 ghoul 3 3"], "hide 1,2,9,3"),
        (osr, ["hide", "1 2"], "hide 1,2"),
        (osrplus, ["cast gravel storm at 1 2 3"], "cast gravel storm 1,2,3"),
        (osrplus, ["check oriel bryn deft 7"], "check party deft 7"),
    ],
)
def test_spaces_do_for_commas_where_the_numbers_cannot_well_be_dice(table, lines, same):
    assert snapshot(table(*lines)) == snapshot(table(same)) != snapshot(table())


@pytest.mark.parametrize(
    ("table", "line", "same"),
    [
        (osr, "throw oil at 1 5", "use burning oil 1; 5"),
        (osr, "use fireball 1 2", "use fireball 1; 2"),
        (osr, "use fireball 1 2 3 4", "use fireball 1; 2 3 4"),
        (osr, "use fireball 1,2 3", "use fireball 1,2; 3"),
        (osr, "use fireball 1 2 2", "use fireball 1; 2 2"),
        (osr, "use fireball goblins 1 2", "use fireball goblins; 1 2"),
        (osr, "cast sleep on 1; 2 3", "use sleep 1; 2 3"),
        (osr, "damage 1 2", "1-2"),
        (osrplus, "cast lash 1 2 3", "cast lash 1; 2 3"),
        (osrplus, "cast lids 1 2", "cast lids 1; 2"),
        (osrplus, "cast lids 1 2 3", "cast lids 1; 2 3"),
    ],
)
def test_what_follows_a_target_is_still_its_dice(table, line, same):
    assert snapshot(table(line)) == snapshot(table(same)) != snapshot(table())


def test_the_preview_of_a_whole_roll_says_how_to_name_several_targets():
    guide = Guide(osr())
    assert guide.preview("use sleep 1 2 3").text.endswith("(for several targets type `1,2,3`)")
    assert "several" not in guide.preview("use burning oil 1 5").text


@pytest.mark.parametrize(
    ("table", "line", "refusal"),
    [
        (osr, "cast sleep on 1 2 3", "type `use sleep 1,2,3` or `use sleep 1; 2 3`"),
        (osrplus, "cast lids at 1 2", "type `cast leaden lids 1,2` or `cast leaden lids 1; 2`"),
        (osr, "damage 1 2 5", "commas go between creatures, as in `1,2`"),
        (osr, "heal wren bryn 3", "commas go between creatures, as in `wren,bryn`"),
        (osr, "use web 1 2 3 4 5 6", "commas go between creatures"),
        (osr, "use fireball 1,2 7", "a d6 cannot show 7"),
        (osr, "use burning oil 1 9", "a d8 cannot show 9"),
        (osr, "order wren bryn zed", "nobody here goes by 'zed'"),
    ],
)
def test_numbers_that_could_be_meant_either_way_are_refused_with_the_reason(table, line, refusal):
    with pytest.raises(affray.InputError, match=re.escape(refusal)):
        table(line)


def test_an_entry_with_one_target_and_its_dice_is_typed_again_as_it_was():
    tracker = osr("dice rolled enemies", "use fireball 1; 2 3 4")
    step = next(step for step in tracker.now.step.backwards() if step.draft.command == "use")
    assert pools(osr("dice rolled enemies", line_of(tracker.runner, step)), "Goblin 1") == pools(tracker, "Goblin 1")


def test_each_of_several_checks_against_a_score_of_their_own():
    wren, bryn = "calls on Wren for a STR check. It works.", "The referee calls on Bryn for a STR check."
    assert told(osr("check party str 10 10")).endswith(f"{wren} {bryn} It fails.")
    assert told(osr("check party 10 10")).endswith(f"{wren} {bryn.replace('STR', 'DEX')} It works.")


def test_players_are_told_whose_check_each_result_is():
    heard = [each.text for each in osr("check party str 10 10").now.told(to_players=True)]
    assert heard[-2:] == [
        "The referee calls on Wren for a STR check. It works.",
        "The referee calls on Bryn for a STR check. It fails.",
    ]


def test_each_of_several_checks_against_one_target_number():
    tracker = osrplus("check party mighty 4 5 2")
    assert told(tracker).endswith("Oriel checks Mighty, and succeeds. Bryn checks Mighty, and fails.")
