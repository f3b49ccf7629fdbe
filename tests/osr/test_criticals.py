import pytest

from affray.rulesets.osr.rules import actions
from affray.rulesets.osr.rules.choices import Maneuver, Prize
from affray.rulesets.osr.tactics.turn import act
from tests.osr.scenes import MISS, duel, hit, strike
from tests.scripted import script

TWENTY = {"attack": 20, "damage": 2}


def test_a_natural_20_hits_with_no_defence_and_is_critical():
    fight, ash, orc = duel(enemy={"attack": 50})
    with script(**TWENTY, critical=4, extra_damage=3) as table:
        strike(table, fight, ash, orc)
    assert orc.hp == 25


def test_with_the_switch_off_a_natural_20_must_win_the_contest():
    fight, ash, orc = duel(house_rules={"natural_critical_hits": False})
    with script(**TWENTY, defense=[19, 6]) as table:
        strike(table, fight, ash, orc)
    with script(**TWENTY, defense=[1, 1], critical=4, extra_damage=1) as table:
        strike(table, fight, ash, orc)
    assert orc.hp == 27


@pytest.mark.parametrize("crit_on", [18, 19])
def test_a_keen_weapon_is_critical_from_its_own_number_up(crit_on):
    fight, ash, orc = duel({"weapons": [{"kind": "quick", "crit_on": crit_on}]})
    with script(attack=[crit_on, crit_on - 1], damage=[2, 2], defense=[1, 1], critical=5, extra_damage=1) as table:
        strike(table, fight, ash, orc)
        strike(table, fight, ash, orc)
    assert orc.hp == 25


def test_maximum_dice_are_critical_only_on_a_hit():
    fight, ash, orc = duel()
    with script(attack=[1, 15], damage=[6, 6], defense=[20, 1, 1, 1], critical=4, extra_damage=1) as table:
        strike(table, fight, ash, orc)
        strike(table, fight, ash, orc)
    assert orc.hp == 23


def test_every_die_must_show_its_maximum():
    fight, ash, orc = duel({"weapons": ["2d4"]})
    with script(attack=15, damage=[4, 3], defense=[1, 1]) as table:
        strike(table, fight, ash, orc)
    assert orc.hp == 23


def test_both_triggers_give_one_die_and_added_dice_take_no_bonus_and_cannot_crit():
    fight, ash, orc = duel({"attack": 2, "weapons": ["balanced"]})
    with script(attack=20, damage=6, critical=6, extra_damage=[6, 6]) as table:
        strike(table, fight, ash, orc)
    assert 30 - orc.hp == 6 + 2 + 12


def test_flat_damage_has_no_maximum_to_roll():
    fight, ash, orc = duel({"weapons": ["dart"]})
    with script(attack=15, defense=[1, 1]) as table:
        strike(table, fight, ash, orc)
    assert orc.hp == 29


def test_enemies_crit_too():
    fight, ash, orc = duel()
    with script(**TWENTY, critical=5, extra_damage=4) as table:
        strike(table, fight, orc, ash)
    assert ash.hp == 4


@pytest.mark.parametrize(("face", "prone"), [(10, False), (11, True)])
def test_a_low_critical_is_a_maneuver_that_works_unless_the_victim_saves(face, prone):
    fight, ash, orc = duel(enemy={"save": 10}, tactics={"maneuver": "trip"})
    with script(**TWENTY, critical=3, save=face) as table:
        strike(table, fight, ash, orc)
    assert (orc.hp, orc.prone) == (28, prone)


@pytest.mark.parametrize(("face", "prone"), [(14, True), (15, False)])
def test_the_referee_may_ask_the_attacker_for_a_check_instead(face, prone):
    fight, ash, orc = duel({"str": 14})
    with script(**TWENTY, critical=1, choose=[Maneuver.TRIP], take=["check"], check=face) as table:
        strike(table, fight, ash, orc)
    assert orc.prone is prone


def test_a_4_or_5_can_be_taken_as_one_maneuver_and_a_shove_goes_ten_feet():
    fight, ash, orc = duel()
    with script(**TWENTY, critical=5, choose=[Prize.MANEUVER, Maneuver.SHOVE], save=20) as table:
        strike(table, fight, ash, orc)
    assert (orc.hp, orc.position) == (28, 10)


def test_a_6_can_be_taken_as_two_maneuvers():
    fight, ash, orc = duel()
    with script(**TWENTY, critical=6, choose=[Prize.MANEUVER, Maneuver.TRIP, Maneuver.DISARM], save=[20, 20]) as table:
        strike(table, fight, ash, orc)
    assert (orc.hp, orc.prone, orc.weapon.name) == (28, True, "bare hands")


def test_any_other_maneuver_is_saved_against_and_left_to_the_referee():
    fight, ash, orc = duel()
    with script(**TWENTY, critical=2, choose=[Maneuver.OTHER], save=20) as table:
        strike(table, fight, ash, orc)
    assert (orc.prone, orc.disarmed, orc.position) == (False, False, 0)


def test_standing_up_spends_the_move():
    _, ash, _ = duel()
    ash.prone = True
    with script() as table:
        actions.stand_up(table, ash)
    assert (ash.prone, ash.turn.moves, ash.turn.actions) == (False, 0, 1)


def test_the_disarmed_spend_their_move_picking_the_weapon_up_and_then_attack():
    fight, ash, orc = duel(enemy={"weapons": ["1d12"]}, tactics={"maneuver": "disarm"})
    with script(**TWENTY, critical=1, save=20) as table:
        strike(table, fight, ash, orc)
    with script(**{**MISS, "damage": 11}) as table:
        fight.actor = orc.id
        act(table, fight, orc)
    assert (orc.disarmed, orc.turn.moves) == (False, 0)


def test_claws_cannot_be_knocked_away():
    fight, ash, orc = duel(enemy={"weapons": ["claw"]})
    with script(**TWENTY, critical=1, choose=[Maneuver.DISARM], save=20) as table:
        strike(table, fight, ash, orc)
    assert orc.weapon.name == "claw"


def test_no_maneuver_is_tried_on_the_slain():
    fight, ash, orc = duel(enemy={"hp": 6}, tactics={"maneuver": "trip"})
    with script(**hit(6), critical=1) as table:
        strike(table, fight, ash, orc)
    assert orc.hp == 0
