"""Surrender, truces, charms, turncoats and a third band."""

import pytest

import affray
from tests.ground.scenes import under_both

pytestmark = under_both

RIVALS = ({}, {"name": "Wolf", "rival": True})


CHARMER = {"abilities": [{"name": "charm", "condition": {"name": "beguiled", "charms": True, "held": True}}]}


def charm(game, whom):
    return game.type(f"{'use' if game.rules == 'osr' else 'perform'} charm {whom}")


def foes_of(game, name):
    return [game.fight.combatants[each].name for each in game.fight.foes(game[name]).standing]


def test_one_who_surrenders_is_out_of_the_fight_and_alive(sit_down, rules):
    game = sit_down(rules, enemies=[{"count": 2}]).type("surrender 1")
    assert (game.card("Orc 1").state, game["Orc 1"].hp, game.finish_round()) == (
        "yielded",
        20,
        ["Ash", "Bryn", "Orc 2"],
    )
    assert game.type("surrender 2").tracker.outcome == "party_wins"


def test_a_party_that_surrenders_has_lost_but_tends_its_dying(sit_down, rules):
    game = sit_down(rules).type("status bryn dying")
    game.type("surrender ash").answer_while("stabilize", "6 5")
    assert (game.tracker.outcome, game.fight.escaped, game["Bryn"].fallen) == ("enemies_win", False, True)


def test_an_attack_of_the_horde_is_dropped_if_its_maker_surrenders(sit_down, rules):
    game = sit_down(rules, [{}], [{"count": 2}]).until("Orc 1").horde().type("surrender 1")
    game.answer_while("defence", "hit")
    assert game["Ash"].hp == 17


def test_a_truce_stops_the_fight_until_it_is_broken(sit_down, rules):
    game = sit_down(rules).type("n", "truce")
    assert game.tracker.outcome == "stalemate"
    with pytest.raises(affray.InputError, match="already over"):
        game.type("truce")
    assert game.type("resume").finish_round() == ["Bryn", "Orc"]


def test_a_charmed_foe_fights_for_its_charmer_and_is_beaten_with_its_own_side(sit_down, rules):
    game = charm(sit_down(rules, [CHARMER], [{"count": 2}]), "1")
    assert foes_of(game, "Orc 1") == ["Orc 2"]
    assert foes_of(game.type("clear 1 beguiled"), "Orc 1") == ["Ash"]
    assert game.type("undo", "2-99").tracker.outcome == "party_wins"


def test_a_party_whose_only_fighter_is_a_charmed_foe_has_lost(sit_down, rules):
    game = charm(sit_down(rules, [CHARMER], [{"count": 2}]), "1").type("status ash dead")
    assert game.tracker.outcome == "enemies_win"


def test_a_creature_changes_sides_as_its_round_begins(sit_down, rules):
    game = sit_down(rules, [{}, {"changes_sides": 2}], [{}, {"name": "Imp", "changes_sides": 3}])
    sides = []
    for _ in range(3):
        sides.append(foes_of(game, "Ash"))
        game.finish_round()
    assert sides == [["Orc", "Imp"], ["Bryn", "Orc", "Imp"], ["Bryn", "Orc"]]
    assert "Bryn goes over to the enemies." in game.heard
    assert game.card("Imp").signs == ("with the party",)


def test_a_turncoat_counts_with_its_new_side(sit_down, rules):
    game = sit_down(rules).type("defect bryn", "orc-99")
    assert not game.tracker.over
    assert game.type("defect bryn").tracker.outcome == "party_wins"


def test_in_the_horde_a_turncoat_goes_for_its_old_friends(sit_down, rules):
    game = sit_down(rules, [{}], [{"count": 2}]).type("defect 1", "aim 2 ash").until("Orc 1").type("a", "hit", "hit")
    assert [game[name].hp for name in ("Ash", "Orc 1", "Orc 2")] == [17, 20, 17]


def test_if_the_last_foe_goes_over_the_next_wave_comes_at_once(sit_down, rules):
    game = sit_down(rules, [{}], [{"changes_sides": 1}, {"name": "Imp", "arrives": 4}])
    assert game.finish_round() == ["Ash", "Orc", "Imp"]


def test_a_third_band_is_hostile_to_both_and_must_be_beaten_too(sit_down, rules):
    game = sit_down(rules, [{}], RIVALS)
    assert [foes_of(game, name) for name in ("Ash", "Orc", "Wolf")] == [
        ["Orc", "Wolf"],
        ["Ash", "Wolf"],
        ["Ash", "Orc"],
    ]
    assert not game.type("orc-99").tracker.over
    assert game.type("wolf-99").tracker.outcome == "party_wins"


def test_the_fight_is_lost_when_the_party_falls_whoever_else_is_left(sit_down, rules):
    assert sit_down(rules, [{}], RIVALS).type("status ash dead").tracker.outcome == "enemies_win"


def test_in_the_horde_the_bands_can_go_for_each_other(sit_down, rules):
    game = sit_down(rules, [{}], RIVALS).type("aim orc wolf", "aim wolf orc").until("Orc").type("a", "hit", "hit")
    assert [game[name].hp for name in ("Ash", "Orc", "Wolf")] == [20, 17, 17]


def test_a_third_band_can_be_made_or_brought_in_during_the_fight(sit_down, rules):
    game = sit_down(rules, [{}], [{"count": 2}]).type(
        "defect 2 rivals", "add {name: Wolf, hp: 5, rival: true}", "add wolf"
    )
    assert foes_of(game, "Orc 1") == ["Ash", "Orc 2", "Wolf", "Wolf 4"]
    assert foes_of(game, "Wolf 4") == ["Ash", "Orc 1"]


def test_one_whom_the_third_band_charms_fights_for_it(sit_down, rules):
    game = sit_down(rules, enemies=[{}, {**RIVALS[1], **CHARMER}]).until("Wolf")
    assert foes_of(charm(game, "ash"), "Ash") == ["Bryn", "Orc"]


def test_a_hidden_creature_changes_sides_and_surrenders_unseen(sit_down, rules):
    game = sit_down(rules, enemies=[{}, {"name": "Lurker", "hidden": True}]).type("defect lurker", "surrender lurker")
    assert "Lurker goes over to the party. Lurker surrenders." in game.told
    assert "goes over" not in game.heard
