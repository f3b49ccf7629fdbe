import pytest

import affray
from tests.play.table import BRYN, GOBLINS, card, pools, sit_down, told, turns_left, type_in

ROUND = ["Ash", "Bryn", "Goblin 1", "Goblin 2", "Goblin 3", "Goblin 4"]


def test_damage_and_healing_have_a_shorthand_and_take_several_targets():
    tracker = sit_down("1,3-4", "goblins-1", "3+2")
    assert [pools(tracker, f"Goblin {number}") for number in (1, 2, 3)] == [(4,), (8,), (6,)]


def test_damage_has_a_type():
    tracker = sit_down("damage 1 5 fire", "damage 2 5", enemies=[{**GOBLINS, "ar": 2}])
    assert (pools(tracker, "Goblin 1"), pools(tracker, "Goblin 2")) == ((4,), (6,))


def test_any_number_can_be_set_and_no_pool_passes_its_maximum():
    tracker = sit_down("set ash hp 14", "set ash max fs 2", "set 1 hp 0")
    assert [(gauge.now, gauge.most) for gauge in card(tracker, "Ash").gauges] == [(2, 2), (14, 14)]
    assert card(tracker, "Goblin 1").state == "dead"


def test_a_condition_in_your_own_words_runs_out_on_its_bearers_turn():
    tracker = sit_down("condition bryn covered in bees 1", "n")
    assert card(tracker, "Bryn").tags == ("covered in bees (1)",)
    assert card(type_in(tracker, "n"), "Bryn").tags == ()


def test_a_known_condition_has_its_effect_until_it_is_cleared():
    tracker = sit_down("condition 1 paralysed", "1 4")
    assert pools(tracker, "Goblin 1") == (5,)
    assert card(type_in(tracker, "clear 1 para"), "Goblin 1").tags == ()


@pytest.mark.parametrize("removed", ROUND)
@pytest.mark.parametrize("turns_taken", [0, 2, 5])
def test_whoever_is_removed_every_survivor_acts_exactly_once(removed, turns_taken):
    tracker = sit_down(*["n"] * turns_taken, f"remove {removed}")
    expected = [name for name in ROUND[turns_taken:] if name != removed]
    assert (turns_left(tracker) if tracker.board.clock == "Round 1" else []) == expected


def test_reinforcements_join_the_enemies_turn_and_nobody_else_moves():
    tracker = sit_down("n", "n", "n", "add {name: Wolf, hd: 2, weapons: [bite]}")
    assert turns_left(tracker) == ["Goblin 2", "Goblin 3", "Goblin 4", "Wolf"]
    assert turns_left(tracker) == [*ROUND, "Wolf"]


def test_a_label_is_never_reused_and_a_copy_is_unhurt():
    tracker = sit_down("1-5", "remove 2", "restore 2", "remove 3", "add goblin", enemies=[{**GOBLINS, "count": 3}])
    assert [card.name for card in tracker.board.enemies] == ["Goblin 1", "Goblin 2", "Goblin 4"]
    assert pools(tracker, "Goblin 4") == (9,)


def test_killing_the_leader_leaves_the_rest_to_act_and_morale_due():
    tracker = sit_down(
        "5-9", enemies=[{**GOBLINS, "morale": 9}, {**GOBLINS, "name": "Chief", "count": 1, "leader": True}]
    )
    assert tracker.board.notices == ("Morale is due for Goblin: m rolls it",)
    assert turns_left(tracker) == ROUND
    assert type_in(tracker, "m 10").outcome == "party_wins"


def test_the_referee_can_call_any_morale_check():
    porter = {**BRYN, "name": "Porter", "employer": "Bryn", "morale": 5}
    tracker = sit_down(
        "morale taunt enemies bryn 20",
        "morale conditions",
        "",
        "6",
        party=[BRYN, porter],
        enemies=[{**GOBLINS, "morale": 9}],
    )
    assert (card(tracker, "Goblin 2").tags, card(tracker, "Porter").tags) == (("taunted",), ("balking",))


def test_monsters_can_act_in_any_order():
    assert turns_left(sit_down("n", "n", "turn 3")) == ["Goblin 3", "Goblin 1", "Goblin 2", "Goblin 4"]


def test_seats_can_be_changed():
    tracker = sit_down("seat bryn after 1")
    turns_left(tracker)
    assert turns_left(tracker) == ["Ash", *ROUND[2:], "Bryn"]


def test_the_referee_can_end_a_fight_and_take_it_up_again():
    tracker = sit_down("end party")
    assert tracker.outcome == "party_wins"
    with pytest.raises(affray.InputError, match="over"):
        tracker.enter("d")
    assert type_in(tracker, "resume").prompt == "Ash's turn"


def test_notes_saves_and_free_rolls_go_in_the_log():
    tracker = sit_down("note <b>The bridge</b> burns", "roll 3d1+1", "save ash 11")
    assert "<b>The bridge</b> burns The referee rolls 4. The referee calls for a save. Ash fails to save." in told(
        tracker
    )


def test_morale_that_is_due_is_rolled_before_the_horde_attacks():
    chief = {**GOBLINS, "name": "Chief", "count": 1, "leader": True}
    guard = {**GOBLINS, "name": "Guard", "count": 1, "morale": 9}
    tracker = sit_down("3-9", "n", "n", enemies=[{**GOBLINS, "count": 1}, guard, chief])
    assert [nudge.line for nudge in tracker.board.nudges] == ["morale"]
    assert type_in(tracker, "a").prompt == "Guard: morale d20"
    assert type_in(tracker, "10").prompt == "Goblin: attack d20"
    assert card(tracker, "Guard").state == "fleeing"


def test_a_horde_that_all_loses_its_nerve_makes_no_attack():
    tracker = sit_down("1,2-9", "n", "n", "a 20", enemies=[{**GOBLINS, "morale": 9}])
    assert tracker.outcome == "party_wins"


def test_a_late_player_acts_last_in_that_round_and_has_a_seat_after_it():
    tracker = sit_down("n", "ally {name: Finn, hp: 6, fs: 2, weapons: [sword]}")
    assert (card(tracker, "Finn").label, pools(tracker, "Finn")) == ("p3", (2, 6))
    assert turns_left(tracker) == [*ROUND[1:], "Finn"]
    assert turns_left(tracker) == [*ROUND, "Finn"]


def test_a_summoned_beast_acts_after_its_master():
    assert turns_left(sit_down("ally {like: wolf, employer: ash}", "3 4"))[:3] == ["Ash", "Wolf", "Bryn"]


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("ally {name: ash, hp: 3}", "already has a 'ash'"),
        ("ally {name: Finn, hp: 3, employer: Ashe}", "did you mean 'ash'"),
        ("ally {name: Finn}", "needs hp or hd"),
        ("remove 2 ⏎ 2 14 5", r"Goblin 2 is out of it \(removed\)"),
        ("2-9 ⏎ 2 14 5", r"Goblin 2 is out of it \(dead\)"),
        ("attack ash", "Ash cannot be chosen for that"),
        ("attack zed", "nobody here goes by 'zed'"),
    ],
)
def test_whoever_cannot_be_brought_in_or_attacked_the_reason_is_given(line, complaint):
    with pytest.raises(affray.InputError, match=complaint):
        sit_down(*line.split(" ⏎ "))


def test_damage_before_initiative_comes_off_the_hit_points_that_are_shown():
    tracker = affray.Tracker(affray.load("toll-bridge"), seed=1)
    (shown,) = pools(tracker, "Ogre")
    type_in(tracker, "note a pit", "ogre-3", "20 1 1 1")
    assert (pools(tracker, "Ogre"), tracker.prompt) == ((shown - 2,), "Ash's turn")  # its armour takes 1


@pytest.mark.parametrize("example", ["toll-bridge", "mill-race"])
@pytest.mark.parametrize(
    ("line", "outcome"),
    [("enemies-99", "party_wins"), ("remove enemies", "party_wins"), ("status party dead", "enemies_win")],
)
def test_a_side_that_is_beaten_before_initiative_has_lost(example, line, outcome):
    assert type_in(affray.Tracker(affray.load(example), seed=1), line).outcome == outcome


def test_damage_before_a_players_hit_dice_are_in_asks_for_them():
    tracker = type_in(affray.Tracker(affray.load("barrow-stair"), seed=1), "linkboy-1", "4")
    assert (card(tracker, "Linkboy").state, pools(tracker, "Linkboy")) == ("fighting", (3,))
