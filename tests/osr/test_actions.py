import pytest

from affray.rulesets.osr.rules import actions
from affray.rulesets.osr.rules.choices import Opening
from affray.rulesets.osr.rules.costs import can_pay, feet_available, is_spent
from affray.rulesets.osr.rules.movement import move
from affray.rulesets.osr.rules.sheet import Cost
from affray.rulesets.osr.rules.turns import begin_turn
from tests.osr.scenes import MISS, duel, hit, scene, strike
from tests.scripted import script

POINTS = {"house_rules": {"turn": "action_points"}}
SINGLE = {"house_rules": {"turn": "single_action"}}


@pytest.mark.parametrize(("action", "flag"), [(actions.defend, "defending"), (actions.dash, "dashing")])
def test_defend_and_dash_last_until_your_own_next_turn(action, flag):
    fight, ash, orc = duel()
    with script() as table:
        action(table, ash)
        begin_turn(table, fight, orc)
        assert getattr(ash, flag)
        begin_turn(table, fight, ash)
    assert not getattr(ash, flag)


def test_a_standard_turn_has_an_action_a_bonus_action_and_a_move_that_can_be_split():
    fight, ash, _ = duel(distance=100)
    with script() as table:
        move(table, fight, ash, 20)
    assert (feet_available(ash), can_pay(ash, Cost.ACTION), can_pay(ash, Cost.BONUS)) == (10, True, True)


def test_dash_doubles_speed():
    _, ash, _ = duel({"speed": 25})
    with script() as table:
        actions.dash(table, ash)
    assert feet_available(ash) == 50


def test_with_a_single_action_move_is_the_action():
    fight, ash, _ = duel(distance=100, **SINGLE)
    with script() as table:
        move(table, fight, ash, 20)
    assert is_spent(ash)
    assert not can_pay(ash, Cost.BONUS)


@pytest.mark.parametrize(("action", "feet"), [(actions.dash, 60), (actions.disengage, 30)])
def test_with_a_single_action_dash_and_disengage_include_the_move(action, feet):
    _, ash, _ = duel(**SINGLE)
    with script() as table:
        action(table, ash)
    assert feet_available(ash) == feet


def test_leaving_melee_range_gives_an_opportunity_attack_that_uses_a_reaction():
    fight, ash, orc = duel()
    with script(**hit(3)) as table:
        move(table, fight, ash, -6)
    assert (ash.hp, ash.position, orc.turn.reactions) == (7, -6, 0)


def test_moving_within_melee_range_gives_none():
    fight, ash, _ = duel()
    with script() as table:
        move(table, fight, ash, -5)
    assert ash.position == -5


def test_running_past_a_foe_gives_one():
    fight, ash, _ = duel(distance=15)
    with script(**hit(1)) as table:
        move(table, fight, ash, 30)
    assert ash.hp == 9


def test_disengage_prevents_it():
    fight, ash, _ = duel()
    with script() as table:
        actions.disengage(table, ash)
        move(table, fight, ash, -30)
    assert ash.position == -30


def test_it_can_be_passed_up():
    fight, ash, orc = duel()
    with script(choose=[Opening.PASS]) as table:
        move(table, fight, ash, -30)
    assert orc.turn.reactions == 1


def test_a_mover_who_is_cut_down_gets_nowhere():
    fight, _, orc = duel(enemy={"hp": 1})
    with script(**hit(1)) as table:
        move(table, fight, orc, 30)
    assert orc.position == 0


@pytest.mark.parametrize("reactions", [0, 1, 2])
def test_reactions_are_ready_at_the_start_and_renewed_with_your_turn(reactions):
    heroes = [{"name": name} for name in ("Ash", "Bob", "Cy")]
    fight, *party, orc = scene(heroes, house_rules={"reactions_per_round": reactions})
    with script(attack=[1] * reactions, damage=[1] * reactions, defense=[20, 1] * reactions) as table:
        for hero in party:
            move(table, fight, hero, -30)
        begin_turn(table, fight, orc)
    assert orc.turn.reactions == reactions


def test_reach_threatens_ten_feet():
    fight, ash, _ = duel(enemy={"weapons": ["pike"]})
    with script() as table:
        move(table, fight, ash, -10)
    with script(**hit(2)) as table:
        move(table, fight, ash, -11)
    assert ash.hp == 8


def test_reach_spends_a_reaction_to_strike_a_foe_as_it_closes():
    fight, ash, orc = duel(enemy={"weapons": ["pike"]}, distance=30)
    with script(**hit(2)) as table:
        move(table, fight, ash, 25)
    assert (ash.hp, orc.turn.reactions) == (8, 0)


def test_reach_has_no_first_strike_against_reach():
    fight, ash, orc = duel({"weapons": ["halberd"]}, {"weapons": ["pike"]}, distance=30)
    with script() as table:
        move(table, fight, ash, 20)
    assert orc.turn.reactions == 1


def test_attack_move_and_defend_each_cost_one_of_three_action_points():
    fight, ash, orc = duel(distance=30, **POINTS)
    with script(**MISS) as table:
        move(table, fight, ash, 25)
        strike(table, fight, ash, orc)
        assert ash.turn.actions == 1
        actions.defend(table, ash)
    assert is_spent(ash)


def test_action_points_are_full_at_the_start_and_refill_when_your_turn_starts():
    fight, _, bob, _ = scene([{}, {"name": "Bob"}], **POINTS)
    assert bob.turn.actions == 3
    bob.turn.actions = 1
    with script() as table:
        begin_turn(table, fight, bob)
    assert bob.turn.actions == 3


def test_a_saved_point_pays_for_a_parry_that_takes_off_the_weapons_dice():
    fight, ash, orc = duel(**POINTS)
    ash.turn.actions = 1
    with script(**hit(5), parry=3) as table:
        strike(table, fight, orc, ash)
    with script(**hit(1)) as table:
        strike(table, fight, orc, ash)
    assert (ash.hp, ash.turn.actions) == (7, 0)


def test_a_saved_point_pays_for_a_shield_on_each_hit():
    fight, ash, orc = duel({"shield": True}, **POINTS)
    for _ in range(3):
        with script(**hit(5), shield=12) as table:
            strike(table, fight, orc, ash)
    assert (ash.fs, ash.turn.actions) == (1, 0)


def test_there_is_no_weapon_parry_without_action_points():
    fight, ash, orc = duel()
    with script(**hit(5)) as table:
        strike(table, fight, orc, ash)
    assert table.offered == []


def test_enemies_and_hirelings_keep_standard_turns():
    _, _, porter, orc = scene([{}, {"name": "Porter", "employer": "Ash"}], **POINTS)
    assert (porter.turn.actions, orc.turn.actions) == (1, 1)
