import pytest

from affray.engine.dice import Edge
from affray.rulesets.osrplus.rules.checks import roll_check
from affray.rulesets.osrplus.rules.choices import ARMOR, SHIELD, Roll, Verb
from affray.rulesets.osrplus.rules.scores import attack_modifier, defense_modifier
from tests.osrplus.scenes import HIT, MISS, actor, attack, do, duel, play, skip, statuses
from tests.scripted import script

OGRE_FIRST = (1, 6)


def check(edge=Edge.NONE, **dice):
    _, ilse, _ = duel()
    with script(**dice) as table:
        result = roll_check(table, ilse, Roll.CHECK, 2, edge)
    return result.total, result.fumbled


def test_a_6_explodes_without_limit():
    assert check(check=6, explosion=[6, 6, 1]) == (21, False)


def test_a_1_fails_critically_only_if_two_more_follow():
    assert check(check=1, confirmation=[1, 2]) == (3, False)
    assert check(check=1, confirmation=[1, 1]) == (3, True)


def test_with_an_edge_the_die_that_is_kept_explodes_or_is_confirmed():
    assert check(Edge.ADVANTAGE, check=[1, 6], explosion=2) == (10, False)
    assert check(Edge.DISADVANTAGE, check=[1, 6], confirmation=[1, 1]) == (3, True)


def test_advantage_and_disadvantage_cancel():
    fight, _, ogre = duel({"advantage": "mighty"})
    ogre.turn.dodging = True
    attack(fight, ogre, **HIT)
    assert ogre.hp == 15


@pytest.mark.parametrize(("defense", "left"), [(4, 15), (5, 20)])
def test_a_tie_hits(defense, left):
    fight, _, ogre = duel()
    attack(fight, ogre, attack=2, defense=defense)
    assert ogre.hp == left


def test_a_critical_success_adds_no_damage():
    fight, _, ogre = duel()
    attack(fight, ogre, attack=6, explosion=[6, 5], defense=2)
    assert ogre.hp == 15


def test_a_critically_failed_attack_misses_and_a_critically_failed_defence_is_hit():
    fight, ilse, ogre = duel({"deft": 30}, {"defense": -30})
    attack(fight, ogre, attack=1, confirmation=[1, 1])
    attack(fight, ilse, attack=2, defense=1, confirmation=[1, 1])
    assert (ogre.hp, ilse.hp) == (20, 16)


@pytest.mark.parametrize(
    ("kinds", "modifier"),
    [(["blunt", "edged", "heavy", "flexible", "reach", "hand-to-hand"], 5), (["light", "small", "missile"], 1)],
)
def test_each_class_of_weapon_uses_its_attribute_and_a_skill_adds_two(kinds, modifier):
    for kind in kinds:
        for skills, bonus in (([], 0), ([kind], 2)):
            _, ilse, _ = duel({"mighty": 5, "deft": 1, "skills": skills, "weapons": [{"class": kind, "damage": 1}]})
            assert attack_modifier(ilse, ilse.weapon, ilse) == modifier + bonus


def test_the_usual_damage_is_five_for_edged_three_for_light_and_half_mighty_unarmed():
    _, ilse, _ = duel({"mighty": 5, "weapons": ["edged", "light"]})
    assert [weapon.damage.bonus for weapon in ilse.weapons] == [2, 5, 3]


@pytest.mark.parametrize(
    ("hero", "modifier"),
    [
        ({}, 3),
        ({"skills": ["reflexes"]}, 5),
        ({"shield": "body"}, 5),
        ({"shield": 1, "skills": ["reflexes"]}, 5),
        ({"shield": 3, "skills": ["reflexes"]}, 6),
        ({"shield": "body", "weapons": ["greatsword"]}, 3),
        ({"shield": "body", "defense": 1}, 1),
    ],
)
def test_defence_is_deft_and_the_better_of_reflexes_and_the_shield(hero, modifier):
    _, ilse, orc = duel(hero)
    assert defense_modifier(ilse, orc) == modifier


@pytest.mark.parametrize(("face", "left"), [(5, 20), (4, 16)])
def test_a_parry_replaces_the_defence_wins_ties_and_costs_the_action(face, left):
    fight, ilse, _ = duel(initiative=OGRE_FIRST)
    attack(fight, ilse, attack=5, take=["parry"], parry=face)
    assert (ilse.hp, ilse.turn.actions, actor(fight)) == (left, 0, None)


def test_there_is_no_parry_once_the_action_is_spent():
    fight, ilse, ogre = duel()
    attack(fight, ogre, **MISS)
    assert "parry" not in attack(fight, ilse, **HIT).offered


def test_one_of_several_attacks_can_be_traded_for_a_parry_at_any_time():
    fight, _, ogre = duel(enemy={"actions": 2})
    attack(fight, ogre, attack=2, take=["parry"], parry=2)
    play(fight, **MISS)
    assert (ogre.hp, fight.between_rounds) == (20, True)


def test_a_spare_attack_can_be_kept_and_traded_after_your_turn():
    fight, ilse, ogre = duel()
    attack(fight, ogre, take=["more"], **MISS)
    ilse.turn.spare_attacks = 1
    skip(fight)
    attack(fight, ilse, attack=5, take=["parry"], parry=5)
    assert (ilse.hp, ilse.turn.spare_attacks) == (20, 0)


@pytest.mark.parametrize(("skills", "left"), [(["athletics"], 20), ([], 16)])
def test_a_shield_parries_with_mighty_and_athletics(skills, left):
    fight, ilse, _ = duel({"shield": True, "skills": skills}, initiative=OGRE_FIRST)
    attack(fight, ilse, attack=5, take=["shield"], parry=5)
    assert ilse.hp == left


@pytest.mark.parametrize(("face", "left"), [(5, 20), (2, 16)])
def test_maleficence_parries_for_one_mp_win_or_lose(face, left):
    fight, ilse, _ = duel({"maleficence": "fire", "skills": ["arcana"]}, initiative=OGRE_FIRST)
    attack(fight, ilse, attack=5, take=["maleficence"], parry=face)
    assert (ilse.hp, ilse.max_mp - ilse.mp) == (left, 1)


def test_a_shield_sacrifice_cancels_a_hit_with_no_roll_and_destroys_the_shield():
    fight, ilse, _ = duel({"shield": True}, initiative=OGRE_FIRST)
    attack(fight, ilse, take=["sacrifice"], **HIT)
    assert (ilse.hp, ilse.has_shield, actor(fight)) == (20, False, "Ilse")


def test_a_shield_cannot_be_sacrificed_after_acting():
    fight, ilse, ogre = duel({"shield": True})
    attack(fight, ogre, **MISS)
    attack(fight, ilse, take=["sacrifice"], **HIT)
    assert (ilse.hp, ilse.has_shield) == (16, True)


@pytest.mark.parametrize(
    ("kind", "peril"), [("cold", "slowed"), ("shadow", "blinded"), ("fire", "burning"), ("psychic", "confused")]
)
def test_maleficence_costs_one_mp_and_deals_a_d6_and_its_peril(kind, peril):
    fight, ilse, ogre = duel({"maleficence": kind, "smart": 4, "skills": ["sorcery"]})
    attack(fight, ogre, weapon=2, attack=2, defense=5, damage=6)
    assert (ogre.hp, statuses(ogre), ilse.max_mp - ilse.mp, ilse.weapon.name) == (14, [peril], 1, "sword")


def test_a_fate_point_explodes_the_die_of_an_attack_or_a_defence():
    fight, ilse, ogre = duel()
    attack(fight, ogre, take=["fate"], fate=1, **MISS)
    attack(fight, ilse, take=["fate"], fate=6, explosion=1, **HIT)
    assert (ogre.hp, ilse.hp, ilse.fate) == (15, 20, 1)


def test_fate_cannot_mend_a_critical_failure():
    fight, ilse, _ = duel(initiative=OGRE_FIRST)
    attack(fight, ilse, take=["fate"], attack=2, defense=1, confirmation=[1, 1])
    assert (ilse.hp, ilse.fate) == (16, 3)


def test_a_turn_allows_a_step_of_one_space_and_an_attack():
    fight, ilse, ogre = duel(distance=1)
    play(fight, **HIT)
    assert (ilse.position, ogre.hp) == (2, 15)


def test_run_spends_the_action_to_cross_the_whole_scene():
    fight, ilse, _ = duel(distance=7, tactics={"hold": "never"})
    play(fight)
    assert (ilse.position, actor(fight)) == (8, "Ogre")


def test_putting_on_armour_or_a_shield_costs_the_action():
    fight, ilse, _ = duel(
        {"armor": {"points": 9, "worn": False}, "shield": {"bonus": 2, "worn": False}}, initiative=OGRE_FIRST
    )
    attack(fight, ilse, **HIT)
    do(fight, Verb.EQUIP, ARMOR)
    play(fight, initiative=[6, 1])
    do(fight, Verb.EQUIP, SHIELD)
    attack(fight, ilse, **HIT)
    assert (ilse.hp, ilse.armor_points, defense_modifier(ilse, ilse)) == (16, 5, 5)
