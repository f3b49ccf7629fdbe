import pytest

from affray.rulesets.osr.rules import actions
from affray.rulesets.osr.rules.choices import Band
from affray.rulesets.osr.rules.hands import can_wield
from affray.rulesets.osr.tactics.turn import step
from tests.osr.scenes import duel, strike
from tests.scripted import script

GUNNER = {"weapons": ["pistol"]}
MADE, FAILED = 10, 11


def shoot(feet=0, **plan):
    fight, ash, orc = duel(GUNNER, {"save": 10}, distance=feet)
    with script(**plan) as table:
        strike(table, fight, ash, orc)
    return 30 - orc.hp


@pytest.mark.parametrize(("feet", "made", "failed"), [(0, 2, 5), (30, 2, 5), (31, 0, 5), (90, 0, 5), (91, 0, 2)])
def test_the_range_and_the_save_decide_the_damage_and_half_rounds_down(feet, made, failed):
    assert (shoot(feet, damage=4, save=MADE), shoot(feet, damage=4, save=FAILED)) == (made, failed)


def test_the_referee_can_name_the_range():
    assert shoot(damage=4, save=FAILED, choose=[Band.LONG]) == 2


def test_maximum_dice_are_critical_only_when_full_damage_lands():
    assert shoot(damage=6, save=MADE) == 3
    assert shoot(damage=6, save=FAILED, critical=4, extra_damage=2) == 9


@pytest.mark.parametrize("action", [actions.defend, actions.dash])
def test_defend_and_dash_give_advantage_on_the_save(action):
    fight, ash, orc = duel(GUNNER, {"save": 10}, distance=50)
    with script(damage=4, save=[20, MADE]) as table:
        action(table, orc)
        strike(table, fight, ash, orc)
    assert orc.hp == 30


@pytest.mark.parametrize(("face", "empty"), [(5, False), (6, True)])
def test_a_damage_roll_of_seven_empties_a_pistol_even_if_it_misses(face, empty):
    fight, ash, orc = duel(GUNNER, distance=50)
    with script(damage=face, save=1) as table:
        strike(table, fight, ash, orc)
    assert can_wield(ash, 1) is not empty


def test_reloading_takes_the_action():
    fight, ash, orc = duel(GUNNER, distance=50)
    ash.unready.append(1)
    with script() as table:
        step(table, fight)
    assert (ash.unready, fight.actor) == ([], orc.id)


def test_a_gun_takes_the_whole_action_however_many_attacks_its_bearer_has():
    fight, _, orc = duel({**GUNNER, "attacks": 3})
    with script(damage=1, save=1) as table:
        step(table, fight)
    assert fight.actor == orc.id


def test_a_gun_costs_one_action_point():
    fight, ash, orc = duel(GUNNER, house_rules={"turn": "action_points"})
    with script(damage=1, save=1) as table:
        strike(table, fight, ash, orc)
    assert ash.turn.actions == 2


@pytest.mark.parametrize(
    ("enemy", "save"),
    [({"hd": 1}, 8), ({"hd": "1/2"}, 7), ({"hd": "4+1"}, 11), ({"hd": 13}, 19), ({"hp": 9}, 9), ({"save": 3}, 3)],
)
def test_the_party_saves_on_ten_and_enemies_by_their_hit_dice(enemy, save):
    _, ash, orc = duel(enemy=enemy)
    assert (ash.save, orc.save) == (10, save)
