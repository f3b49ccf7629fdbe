import pytest

from affray.engine.sheet import DamageType
from affray.rulesets.osr.rules.abilities import can_use, use_ability
from affray.rulesets.osr.rules.harm import harm
from affray.rulesets.osr.rules.state import Impulse
from affray.rulesets.osr.rules.turns import begin_turn, end_turn
from affray.rulesets.osr.tactics.turn import step
from tests.osr.scenes import duel, hit, scene, strike
from tests.scripted import script


def use(fight, who, *targets, **dice):
    with script(**dice) as table:
        use_ability(table, fight, who, who.powers[0], [target.id for target in targets])


def knowing(**ability):
    return {"abilities": [{"name": "knack", **ability}]}


@pytest.mark.parametrize(("save", "left"), [("half", [27, 23]), ("negates", [30, 23])])
def test_damage_is_rolled_once_and_each_target_saves(save, left):
    fight, ash, *orcs = scene([knowing(damage="2d6", targets=2, save=save)], [{"count": 2, "save": 10}])
    use(fight, ash, *orcs, damage=[3, 4], save=[10, 11])
    assert [orc.hp for orc in orcs] == left


def test_typed_damage_passes_armor_that_does_not_cover_it():
    fight, ash, orc = duel(knowing(damage=5, type="fire"), {"ar": 4})
    use(fight, ash, orc)
    assert orc.hp == 25


def test_uses_run_out():
    fight, ash, orc = duel(knowing(damage=1, uses=1))
    use(fight, ash, orc)
    with script() as table:
        begin_turn(table, fight, ash)
    assert not can_use(ash, ash.powers[0])


def test_a_breath_weapon_recharges_on_its_number():
    fight, ash, orc = duel(enemy=knowing(damage=1, recharge=5))
    use(fight, orc, ash)
    for face, ready in ((4, False), (5, True)):
        with script(recharge=face) as table:
            begin_turn(table, fight, orc)
        assert can_use(orc, orc.powers[0]) is ready


@pytest.mark.parametrize(("timing", "left"), [("action", (0, 1)), ("bonus", (1, 0)), ("free", (1, 1))])
def test_timing_says_what_it_costs_and_even_a_free_one_works_once_a_turn(timing, left):
    fight, ash, orc = duel(knowing(damage=1, timing=timing))
    use(fight, ash, orc)
    assert (ash.turn.actions, ash.turn.bonus_actions) == left
    assert not can_use(ash, ash.powers[0])


def test_a_potion_heals():
    fight, ash, _ = duel({"abilities": ["healing potion"]})
    ash.hp = 1
    use(fight, ash, ash, healing=4)
    assert ash.hp == 6


def test_a_condition_lasts_through_that_many_of_its_bearers_turns():
    fight, ash, orc = duel(knowing(condition="paralysed", rounds=2))
    use(fight, ash, orc)
    with script() as table:
        for acts in (False, False, True):
            begin_turn(table, fight, orc)
            assert (fight.actor == orc.id) is acts


def test_a_condition_on_yourself_does_not_count_the_turn_under_way():
    fight, ash, orc = duel(knowing(aim="self", condition="raging", rounds=1))
    use(fight, ash, ash)
    with script(**hit(1)) as table:
        end_turn(table, fight)
        begin_turn(table, fight, ash)
        strike(table, fight, ash, orc)
        end_turn(table, fight)
    assert (orc.hp, ash.afflictions) == (27, [])


def test_a_second_dose_does_not_stack():
    fight, ash, orc = duel(knowing(condition="poisoned", rounds=3))
    use(fight, ash, orc)
    use(fight, ash, orc)
    with script(damage=4) as table:
        begin_turn(table, fight, orc)
    assert orc.hp == 26


def test_sleep_ends_on_damage():
    fight, ash, orc = duel({"abilities": ["sleep"]}, {"hd": 4})
    use(fight, ash, orc, hit_dice=[2, 2])
    assert orc.helpless
    with script() as table:
        harm(table, fight, orc, 1, DamageType.PHYSICAL)
    assert not orc.helpless


def test_a_blessing_helps_the_contest_and_saves():
    fight, ash, orc = duel({"abilities": ["bless"]}, knowing(damage=4, save="negates"))
    use(fight, ash, ash)
    with script(attack=10, damage=2, defense=[10, 2]) as table:
        strike(table, fight, ash, orc)
    use(fight, orc, ash, save=[20, 10])
    assert (orc.hp, ash.hp) == (28, 10)


def test_a_helmet_helps_against_an_ability_aimed_at_the_head():
    fight, ash, orc = duel({"helmet": True}, knowing(condition="stunned", save="negates", head=True))
    use(fight, orc, ash, save=[20, 10])
    assert ash.afflictions == []


def test_a_reaction_can_absorb_a_hit():
    fight, ash, orc = duel({"abilities": ["ward"]})
    with script(**hit(5), ward=[1, 2]) as table:
        strike(table, fight, orc, ash)
    assert (ash.hp, ash.turn.reactions, ash.powers[0].uses) == (8, 0, 0)


def test_a_reaction_can_strike_back():
    fight, ash, orc = duel(knowing(timing="reaction", damage=3))
    with script(**hit(5)) as table:
        strike(table, fight, orc, ash)
    assert (ash.hp, orc.hp) == (5, 27)


def test_a_taunt_tests_discipline():
    fight, ash, orc = duel({"abilities": ["taunt"]}, {"morale": 9})
    use(fight, ash, orc, morale=10)
    assert (orc.impulse, orc.target) == (Impulse.TAUNTED, ash.id)


def test_a_bonus_action_can_give_an_extra_attack():
    fight, ash, orc = duel({"abilities": ["flurry"]})
    with script(attack=[19, 19], damage=[1, 2], defense=[1] * 4) as table:
        while fight.actor == ash.id:
            step(table, fight)
    assert orc.hp == 27
