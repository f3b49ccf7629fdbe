"""Saved Action Points pay for any action out of turn."""

import pytest

import affray

POINTS = {"house_rules": {"turn": "action_points"}}


def points(game, name="Ash"):
    return game[name].turn.actions


@pytest.mark.parametrize("line", ["react ash", "turn ash"])
def test_a_saved_point_pays_for_an_attack_and_whoever_was_up_carries_on(sit_down, line):
    game = sit_down("osr", [{}], **POINTS).type("1 hit", "n")
    assert (game.prompt, game.nudges) == ("Orc's turn", ["react p1"])
    assert (game.type(line).prompt, points(game)) == ("Ash's turn", 2)
    assert (game.type("1 hit").prompt, points(game), game["Orc"].hp) == ("Orc's turn", 1, 14)
    assert points(game.until("Ash")) == 3


def test_it_pays_for_any_other_action(sit_down):
    game = sit_down("osr", [{"abilities": [{"name": "dart", "damage": 4}]}], **POINTS).type("n")
    game.type("react ash", "defend", "react ash", "use dart 1")
    assert (points(game), game["Ash"].defending, game["Orc"].hp, game.prompt) == (1, True, 16, "Orc's turn")


def test_spent_points_are_not_refilled(sit_down):
    game = sit_down("osr", [{}], **POINTS).type("1 miss", "1 miss", "1 miss")
    with pytest.raises(affray.InputError, match="no hero has an Action Point saved"):
        game.type("react")
    assert (points(game.type("turn ash")), game.warnings) == (0, "Ash has no Action Points left.")


def test_it_is_no_new_turn_for_a_condition(sit_down):
    game = sit_down("osr", [{}], **POINTS).type("n", "condition ash giddy 2", "react ash", "n", "react ash", "n")
    assert game.card("Ash").tags == ("giddy (2)",)


def test_nothing_is_saved_before_a_first_turn_or_from_one_that_was_lost(sit_down):
    assert sit_down("osr", **POINTS).nudges == []
    game = sit_down("osr", surprised="party", **POINTS)
    game.finish_round()
    assert (game.prompt, game.nudges) == ("Ash's turn", [])
    assert game.type("n").nudges == ["react p1"]


def test_other_kinds_of_turn_have_no_points_to_spend(sit_down):
    with pytest.raises(affray.InputError, match="only saved Action Points"):
        sit_down("osr").type("n", "react ash")
