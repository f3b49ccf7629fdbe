"""Doorways and corridors."""

import pytest

import affray
from tests.ground.scenes import BLADE, BOW, OUT_OF_RANK, PIKE, THREE, under_both

pytestmark = under_both

ORCS = ({"count": 4},)


def test_only_so_many_of_each_side_are_in_front(sit_down, rules):
    assert sit_down(rules, THREE, ORCS, frontage=2).front == ["Ash", "Bryn", "Orc 1", "Orc 2"]


def test_a_large_creature_fills_two_places_but_can_always_squeeze_through(sit_down, rules):
    enemies = [{"name": "Ogre", "types": "large"}, {"count": 2}]
    assert sit_down(rules, [{}], enemies, frontage=3).front == ["Ash", "Ogre", "Orc 2"]
    assert sit_down(rules, [{}], enemies, frontage=2).front == ["Ash", "Ogre"]
    assert sit_down(rules, [{}], enemies, frontage=1).front == ["Ash", "Ogre"]


@pytest.mark.parametrize("line", ["1-99", "surrender 1", "remove 1", "condition 1 paralyzed 3"])
def test_the_next_steps_up_as_a_place_opens(sit_down, rules, line):
    assert sit_down(rules, [{}], ORCS, frontage=2).type(line).front == ["Ash", "Orc 2", "Orc 3"]


def test_the_horde_attacks_only_with_its_front_rank_and_only_ours(sit_down, rules):
    game = sit_down(rules, THREE, ORCS, frontage=2).until("Orc 1").type("aim enemies cato").horde()
    assert [attacker for attacker, _ in game.attacked] == ["Orc 1", "Orc 2"]
    assert {defender for _, defender in game.attacked} <= {"Ash", "Bryn"}


def test_a_blow_at_the_second_rank_is_warned_of(sit_down, rules):
    game = sit_down(rules, enemies=ORCS, frontage=2)
    assert game.type("2 hit").warnings == ""
    assert f"Bryn cannot get at Orc 3, as {OUT_OF_RANK}" in game.until("Bryn").type("3 hit").warnings


@pytest.mark.parametrize(
    ("weapons", "attacker", "target", "barred"),
    [
        (dict.fromkeys(PIKE, BLADE), "Bryn", 1, True),
        (PIKE, "Bryn", 1, False),
        (PIKE, "Bryn", 2, True),
        (PIKE, "Cato", 1, True),
        (BOW, "Cato", 4, False),
    ],
)
def test_the_second_rank_may_use_reach_and_any_rank_missiles(sit_down, rules, weapons, attacker, target, barred):
    game = sit_down(rules, [{"weapons": [weapons[rules]]}] * 3, ORCS, frontage=1)
    assert (OUT_OF_RANK in game.until(attacker).type(f"{target} hit").warnings) == barred


def test_any_rank_may_use_an_ability_at_range(sit_down, rules):
    dart = {"name": "dart", "damage": 4, "range": 30 if rules == "osr" else 2}
    game = sit_down(rules, [{}, {"abilities": [dart]}], ORCS, frontage=1).until("Bryn")
    assert game.type("use dart 4" if rules == "osr" else "perform dart 4").warnings == ""
    assert game["Orc 4"].hp == 16


def test_from_behind_the_front_rank_the_weapon_that_can_be_used_is_taken(sit_down, rules):
    game = sit_down(rules, [{}, {"weapons": [BLADE, BOW[rules]]}], frontage=1).until("Bryn").type("1 hit")
    assert ("with the bow" in game.told, game.warnings) == (True, "")


def test_the_marching_order_says_who_leads_on_either_side(sit_down, rules):
    game = sit_down(rules, THREE, ORCS, frontage=1, marching_order=["cato", "Orc 3", "Bryn"])
    assert game.front == ["Cato", "Orc 3"]
    assert game.type("status cato dead").front == ["Bryn", "Orc 3"]


def test_foes_from_behind_meet_the_last_of_the_column(sit_down, rules):
    game = sit_down(rules, THREE, [{"count": 2}, {"name": "Imp", "count": 2, "behind": True}], frontage=1)
    game.until("Orc 1").horde()
    assert game.attacked == [("Orc 1", "Ash"), ("Imp 3", "Cato")]


def test_each_end_of_the_column_can_strike_only_its_own_foes(sit_down, rules):
    game = sit_down(rules, THREE, [{}, {"name": "Imp", "behind": True}], frontage=1)
    assert game.until("Cato").type("imp hit").warnings == ""
    assert OUT_OF_RANK in game.until("Ash").type("imp hit").warnings


def test_a_swap_costs_the_action_and_changes_who_is_in_front(sit_down, rules):
    game = sit_down(rules, THREE, frontage=1).type("swap cato")
    assert (game.front, game.prompt) == (["Cato", "Orc"], "Bryn's turn")
    assert game.type("status cato dead").front == ["Bryn", "Orc"]
    assert "Ash changes places with Cato." in game.heard


def test_those_in_one_rank_have_no_places_to_change(sit_down, rules):
    with pytest.raises(affray.InputError, match="no friend in another rank"):
        sit_down(rules).type("swap bryn")
    with pytest.raises(affray.InputError, match="Bryn cannot be chosen"):
        sit_down(rules, THREE, frontage=2).type("swap bryn")


def test_the_referee_can_change_all_of_it_in_the_middle_of_a_fight(sit_down, rules):
    game = sit_down(rules, THREE, [{"count": 2}]).type("n")
    assert game.type("frontage 1").front == ["Ash", "Orc 1"]
    assert game.type("order bryn,2").front == ["Bryn", "Orc 2"]
    assert game.type("behind 1").front == ["Bryn", "Orc 1", "Orc 2"]
    assert [game[name].rear_rank for name in ("Bryn", "Ash", "Cato")] == [2, 1, 0]
    assert game.type("behind 1 no").front == ["Bryn", "Orc 2"]
    assert len(game.type("frontage open").front) == 5
    assert (game.prompt, game.warnings) == ("Bryn's turn", "")


@pytest.mark.parametrize("line", ["order bryn", "behind 1"])
def test_the_referee_is_told_when_an_order_counts_for_nothing(sit_down, rules, line):
    assert "nothing until there is a `frontage`" in sit_down(rules).type(line).warnings


def test_newcomers_wait_at_the_back(sit_down, rules):
    game = sit_down(rules, frontage=1).type("add orc", "ally {name: Finn, hp: 5}")
    assert game.front == ["Ash", "Orc"]


def test_tactics_close_from_a_distance_without_passing_those_ahead(sit_down, rules):
    game = sit_down(rules, [{}] * 4, ORCS, frontage=2, distance=40 if rules == "osr" else 2).type("autopilot all")
    blows = [passage.text for passage in game.tracker.story if "Orc" in passage.text and "Ash" in passage.text]
    first_fall = game.told.index("falls" if rules == "osr" else "drops")
    assert blows
    assert game.tracker.over
    assert not [name for name in ("Cato hits", "Dara hits", "Orc 4 hits") if name in game.told[:first_fall]]
