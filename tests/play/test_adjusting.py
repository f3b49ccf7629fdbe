"""`adv`, `dis` and a signed number change one roll."""

import pytest

import affray
from affray.core.errors import InputError
from affray.play.line.guide import Guide
from affray.play.line.retyping import line_of
from affray.play.seats.seat import Seat
from tests.play.table import ASH, BRYN, GOBLINS, card, pools, sit_down, snapshot, told, type_in


def sums(tracker):
    return [working for passage in tracker.story for working in passage.working]


def contest(tracker):
    return [working for working in sums(tracker) if " against " in working][-1]


def bridge(*lines):
    return type_in(affray.Tracker(affray.load("toll-bridge"), seed=11), "19 3 4 8", *lines)


def mill(*lines):
    return type_in(affray.Tracker(affray.load("mill-race"), seed=1), "6543", *lines)


@pytest.mark.parametrize(
    "lines",
    [
        ["3 +2 9 5", "15"],
        ["+2 3 9 5", "15"],
        ["3 + 2 9 5", "15"],
        ["3 sword +2 9 5", "15"],
        ["3 9+2 5", "15"],
        ["3 9 5 +2", "15"],
        ["3", "9+2", "5", "15"],
        ["3", "+1", "9", "+1", "5", "15"],
        ["+2", "3 9 5", "15"],
        ["+2 for the high ground", "3 9 5", "15"],
        ["3 +2 for the high ground", "9 5", "15"],
        ["attack", "+2", "3 9 5 15"],
        ["3 9 5", "last +2", "15"],
        ["3 9 5 15", "last ash +2"],
        ["3 9 5 15", "last attack -1", "last attack +0 +2"],
    ],
    ids=" / ".join,
)
def test_a_number_changes_an_attack_before_during_or_after_it_and_not_its_damage(lines):
    tracker = sit_down(*lines)
    assert (contest(tracker), pools(tracker, "Goblin 3")) == ("9 + 5 + 2 = 16 against 15", (4,))


def test_a_reason_goes_in_the_log_and_a_note_is_left_whole():
    assert told(sit_down("adv for the high ground")).endswith("The next roll of Ash: adv for the high ground.")
    assert sit_down("note +2 for effort").story[-1].text == "+2 for effort"


def test_it_is_for_that_roll_alone():
    tracker = sit_down("+2", "3 9 5 15", "3 9 5 15")
    assert (contest(tracker), tracker.board.notices) == ("9 + 5 = 14 against 15", ())


def test_a_bonus_does_not_make_a_natural_twenty_and_a_penalty_does_not_spoil_one():
    assert sit_down("3 18 +2 5").prompt == "Goblin 3: defence total"
    assert sit_down("3 20 -4 5").prompt == "Ash: critical d6"


@pytest.mark.parametrize(("word", "kept"), [("adv", 17), ("dis", 4), ("ADVANTAGE", 17)])
def test_an_edge_asks_for_a_second_die_and_keeps_the_first(word, kept):
    for lines in ([f"3 {word} 4 17 5", "15"], ["3 4 5 15", f"last ash {word}", "17"]):
        assert contest(sit_down(*lines)).startswith(f"{kept} + 5 = {kept + 5} against 15, with {word[:3].lower()}")


def test_an_edge_cancels_the_one_that_the_rules_give():
    assert contest(sit_down("condition 3 prone", "3 dis 9 5 15")) == "9 + 5 = 14 against 15"


def test_a_defence_takes_a_number_on_top_of_its_total_and_an_edge_asks_for_the_total_again():
    tracker = sit_down("3 9 5", "13", "+2")
    assert (contest(tracker), pools(tracker, "Goblin 3")) == ("9 + 5 = 14 against 13 + 2 = 15", (9,))
    assert type_in(tracker, "adv").question.hint == "d20+1d6; of the d20, the higher of two counts; Affray adds the +2"
    assert contest(type_in(tracker, "3 11 4")) == "9 + 5 = 14 against 11 + 4 + 2 = 17 (advantage)"


def test_a_save_is_helped_by_a_plus_though_it_is_rolled_under():
    tracker = sit_down("save ash,bryn", "+2", "12", "adv 19 3")
    assert sums(tracker)[-2:] == ["save: 12 against 10 + 2 = 12", "save: 3 against 10, with advantage"]
    assert "fails" not in told(tracker)


def test_rolls_for_which_the_rules_ask_no_adjustment_take_one_too():
    assert sums(sit_down("check ash str 12 +2"))[-2:] == ["Ash's check: 12 − 2 = 10", "check: 10 against 10"]
    shielded = sit_down("n", "n", "ash 15 5 9", "shield 1 +2")
    assert ("Ash's shield: 1 + 2 = 3" in sums(shielded), pools(shielded, "Ash")) == (True, (4, 10))
    tracker = type_in(affray.Tracker(affray.load("toll-bridge"), seed=11), "3 adv 19 3 4 8")
    assert (sums(tracker)[0], tracker.prompt) == ("Ash's initiative: 19, with advantage (3, 19)", "Ash's turn")


def test_the_apps_dice_stay_as_they_fell():
    tracker = bridge("ogre 5 3")
    _, defence = contest(tracker).split(" against ")
    total = int(defence.rpartition(" ")[2])
    assert contest(type_in(tracker, "last ogre -2")).endswith(f"{defence.partition(' =')[0]} − 2 = {total - 2}")


def needs(tracker):
    return [total for defense in tracker.board.defenses for total in defense.needs]


@pytest.mark.parametrize("lines", [["a +2"], ["+2 a"], ["a", "last +2"], ["a +1", "last horde +1"]], ids=" / ".join)
@pytest.mark.parametrize(("table", "turns"), [(bridge, 4), (mill, 5)])
def test_the_whole_horde(table, turns, lines):
    plain = needs(table(*["n"] * turns, "a"))
    assert len(plain) > 2
    assert needs(table(*["n"] * turns, *lines)) == [total + 2 for total in plain]


def test_an_edge_on_one_of_a_monsters_attacks_leaves_its_others_as_they_were_read_out():
    tracker = sit_down("dice rolled enemies", "n", "n", "a", enemies=[{**GOBLINS, "count": 1, "attacks": 6}])
    before = needs(tracker)
    after = needs(type_in(tracker, "last adv"))
    assert after != before
    assert all(new >= old for new, old in zip(after, before, strict=True))


def test_the_log_says_what_the_horde_was_given_and_whom_that_leaves_out():
    assert "The monsters attack, with disadvantage. " in told(bridge(*["n"] * 4, "a dis"))
    assert "only for the monsters who act now" in told(mill("n", "n", "a dis"))


def test_under_osrplus_a_bonus_makes_no_die_explode():
    assert contest(mill("1 4 +2")).startswith("4 + 6 + 2 = 12 against")
    assert contest(mill("1 adv 3 6 2")).startswith("8 + 6 = 14 (advantage) against")


def test_one_that_waits_is_shown_outlasts_other_entries_and_reaches_a_seat():
    tracker = sit_down("dice rolled enemies", "adjust ash +2 adv", "1-1", "adjust ash dis")
    assert tracker.board.notices == ("Next roll of Ash: +2",)
    seat = Seat(tracker, "p1")
    for word in ("attack", "Goblin 3", "9", "5"):
        seat.answer(seat.asks()[0].key, [word])
    assert contest(tracker).startswith("9 + 5 + 2 = 16")


def test_the_buttons_lines_change_the_rolls_that_they_name():
    tracker = sit_down("3 9 5 15")
    assert [roll.caption for roll in Guide(tracker).rolls()] == [
        "Bryn's next roll",
        "Ash's attack",
        "Goblin 3's defence",
    ]
    for place in range(3):
        tracker.enter(f"{Guide(tracker).rolls()[2 - place].prefix} +{place + 1}")
    assert contest(tracker) == "9 + 5 + 2 = 16 against 15 + 1 = 16"
    assert Guide(tracker).rolls()[0].standing == "+3"


@pytest.mark.parametrize(
    ("line", "message"),
    [("d +2", "no roll here"), ("last ash +2", "no such roll"), ("3 +9999999 4 4", "over the limit")],
)
def test_one_with_nothing_to_change_is_refused(line, message):
    tracker = sit_down("n", "note quiet")
    before = snapshot(tracker)
    with pytest.raises(InputError, match=message):
        tracker.enter(line)
    assert snapshot(tracker) == before


def test_a_minus_at_a_dies_prompt_is_damage_only_if_somebody_has_that_number():
    tracker = sit_down("3")
    assert Guide(tracker).preview("2-1").text.startswith("NOT the die (for a roll of 2 with −1 type `2 -1`), damage")
    assert contest(type_in(tracker, "14-2", "5", "9")) == "14 + 5 − 2 = 17 against 9"


@pytest.mark.parametrize(
    ("line", "attack", "hp"),
    [("attack +2", 5, 10), ("attack 2", 2, 10), ("attack -1", -1, 10), ("attack by -1", 2, 10), ("hp -3", 3, 7)],
)
def test_set_changes_a_number_by_a_signed_one(line, attack, hp):
    tracker = sit_down(f"set ash {line}", party=[{**ASH, "attack": 3}, BRYN])
    assert (card(tracker, "Ash").arms.rpartition(" ")[2], pools(tracker, "Ash")[1]) == (f"{attack:+}", hp)


# Totals


@pytest.mark.parametrize("total", [1, 2, 4, 30, 999])
def test_a_total_that_the_dice_cannot_give_is_refused_unless_the_referee_insists(total):
    tracker = bridge("n", "n", "n", "n", "ash")
    assert tracker.question.totals == list(range(5, 30))
    with pytest.raises(InputError, match=f"cannot come to {total}: the dice give 5 to 29; type `{total}!`"):
        tracker.enter(str(total))
    assert contest(type_in(tracker, f"{total}!")).endswith(f"against {total}")


def test_under_osrplus_no_total_stops_where_the_die_would_explode():
    tracker = mill("dice typed enemies", "1 5")
    assert tracker.question.totals[:12] == [3, 4, 5, 6, 7, 9, 10, 11, 12, 13, 15, 16]
    for total, why in ((2, "3 or more"), (8, "explode"), (999, "past belief")):
        with pytest.raises(InputError, match=why):
            tracker.enter(str(total))


def horde_at_the_bridge(*lines):
    return bridge("n", "n", "n", "n", "aim enemies bryn", "a", *lines)


def horde_at_the_mill(*lines):
    return mill("n", "n", "n", "aim enemies joram", "turn 1", "a", *lines)


@pytest.mark.parametrize(
    ("horde", "line"),
    [
        (horde_at_the_bridge, "condition bryn cover -2"),
        (horde_at_the_bridge, "condition enemies sickened 3"),
        (horde_at_the_mill, "condition joram cover -2"),
    ],
)
def test_a_ruling_that_is_too_late_for_the_hordes_attacks_says_so_and_gives_the_line_that_counts_it(horde, line):
    tracker = horde()
    rolled = needs(tracker)
    assert "already rolled" in Guide(tracker).preview(line).text
    assert needs(type_in(tracker, line)) == rolled != []
    remedy = told(tracker).split("`")[-2]
    assert needs(type_in(tracker, "undo", remedy)) == [total - 2 for total in rolled]


@pytest.mark.parametrize("line", ["hide 2", "condition ash cover -2", "condition bryn shielded", "ogre-3"])
def test_a_ruling_that_would_not_have_changed_them_says_nothing_of_them(line):
    assert "already rolled" not in told(horde_at_the_bridge(line))


@pytest.mark.parametrize("lines", [["hide 2"], ["ogre-3", "note a shout"], ["+1"], ["defense bryn"]], ids=" / ".join)
def test_last_reaches_past_the_referees_word_and_keeps_it(lines):
    tracker, twin = horde_at_the_bridge(*lines), horde_at_the_bridge("last horde +2", *lines)
    assert "last horde" in [roll.prefix for roll in Guide(tracker).rolls()]
    assert snapshot(type_in(tracker, "last horde +2")) == snapshot(twin)


@pytest.mark.parametrize(
    ("lines", "roll"),
    [
        (["ogre 10 5", "+2"], "Ash's attack"),
        (["ogre 10 5 +2"], "Ash's attack"),
        (["ogre +1 10 5", "last ogre +2"], "Ogre's defence"),
        (["ogre", "+2"], "Ash's attack"),
        (["adjust bryn,cato +2"], "The next roll of Bryn and Cato"),
        (["n", "n", "n", "n", "a +2"], "The horde's attacks"),
    ],
)
def test_a_reason_names_the_roll_that_it_is_for(lines, roll):
    tracker = bridge(*lines[:-1], f"{lines[-1]} for the high ground")
    while tracker.question:
        tracker.enter("")
    assert f"{roll}: +2 for the high ground." in told(tracker)


@pytest.mark.parametrize(
    ("call", "dice"),
    [
        ("save party", "10 10 10 10"),
        ("save 1..3", None),
        ("save 1,ash", "10"),
        ("check party str", "10 10 10 10"),
    ],
)
def test_a_modifier_on_a_call_is_for_everyone_called_on(call, dice):
    rest = [] if dice is None else [dice]
    first = "note so that the app rolls the same dice"
    together, each = bridge(first, f"{call} -2", *rest), bridge(f"adjust {call.split()[1]}; -2", call, *rest)
    assert sums(together) == sums(each) != sums(bridge(first, call, *rest))


def test_so_is_one_on_checks_against_a_target_number():
    assert told(mill("set party deft 3", "check party deft 7 5 5 5 5")).count("checks Deft, and succeeds") == 4
    assert told(mill("set party deft 3", "check party deft 7 -2", "5 5 5 5")).count("Deft at −2, and fails") == 4


def test_a_modifier_at_a_prompt_is_added_for_that_creature_alone():
    assert sums(sit_down("save party -2", "+1", "9", "9"))[-2:] == [
        "save: 9 against 10 − 1 = 9",
        "save: 9 against 10 − 2 = 8",
    ]
    assert sums(sit_down("save party", "-2 9 9"))[-2:] == ["save: 9 against 10 − 2 = 8", "save: 9 against 10"]


def test_a_modifier_on_a_call_is_typed_again_corrected_and_explained_as_everyones():
    tracker = sit_down("save party -2 9 9 +1")
    step = tracker.now.step
    assert sums(sit_down(line_of(tracker.runner, step))) == sums(tracker)
    tracker.enter(f"correct {step.number} save party +3 9 9")
    assert sums(tracker)[-2:] == ["save: 9 against 10 + 3 = 13"] * 2
    assert "Every save: -2 for the fumes." in told(sit_down("save party -2 for the fumes", "9 9"))
