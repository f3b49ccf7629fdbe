"""What a creature is, and so what harms it."""

import pytest

from affray.engine.events import Unaffected
from affray.engine.sheet import DamageType
from affray.engine.targeting import Bar, bar_between, is_aloft
from affray.rulesets.osr.rules.harm import harm
from affray.rulesets.osr.rules.movement import move
from tests.effects.scenes import BOB, always, armed, conditions, hits, knowing, misses, next_round, turn_of, uses
from tests.osr.scenes import duel, scene
from tests.scripted import script

WIGHT = {"harmed_only_by": ["silver", "magic"]}
FIRE = {"type": "fire"}


@pytest.mark.parametrize(
    ("nature", "weapon", "taken"),
    [
        ({"immune": "fire"}, FIRE, 0),
        ({"immune": "fire"}, {}, 7),
        ({"resists": "fire"}, FIRE, 3),
        ({"vulnerable": "fire"}, FIRE, 14),
        ({"resists": "weapon", "vulnerable": "fire"}, FIRE, 7),
        ({"resists": ["weapon", "fire"]}, FIRE, 3),
        ({"resists": "edged"}, {"tags": "edged"}, 3),
        ({"resists": "edged"}, {"tags": "blunt"}, 7),
        ({"immune": "missile"}, {"delivery": "missile"}, 0),
        ({"immune": "melee"}, {"delivery": "missile"}, 7),
        ({"immune": "physical", "except": "silver"}, {"silver": True}, 7),
        ({"resists": "physical", "except": "magic"}, {"magic": True}, 7),
        ({"resists": "physical", "except": "magic"}, {"silver": True}, 3),
        ({"vulnerable": "cold iron"}, {"tags": "cold iron"}, 14),
        (WIGHT, {}, 0),
        (WIGHT, FIRE, 0),
        (WIGHT, {"silver": True}, 7),
        (WIGHT, {"magic": True}, 7),
        ({**WIGHT, "vulnerable": "fire"}, FIRE, 14),
        ({"harmed_only_by": "magic"}, {"silver": True}, 0),
    ],
)
@pytest.mark.parametrize("written_as", [dict, always])
def test_what_a_blow_of_seven_comes_to_by_nature_or_by_a_condition(nature, weapon, taken, written_as):
    fight, ash, orc = duel(armed(damage=7, **weapon), written_as(**nature))
    hits(fight, ash, orc)
    assert 30 - orc.hp == taken


@pytest.mark.parametrize(("nature", "taken"), [({"resists": "physical"}, 2), ({"vulnerable": "physical"}, 14)])
def test_damage_is_halved_or_doubled_before_armor(nature, taken):
    fight, ash, orc = duel(armed(damage=8), {**nature, "ar": 2})
    hits(fight, ash, orc)
    assert 30 - orc.hp == taken


@pytest.mark.parametrize(("nature", "lost"), [({}, 0), ({"vulnerable": "physical"}, 1)])
def test_doubled_damage_may_reach_a_threshold(nature, lost):
    fight, ash, wyrm = duel(armed(), {"hp": None, "threshold": 6, **nature})
    hits(fight, ash, wyrm)
    assert wyrm.hp == 6 - lost


@pytest.mark.parametrize(("make", "taken"), [({"silver": True}, 1), ({"magic": True}, 1), ({"magic": 2}, 3)])
def test_silver_and_magic_weapons_still_meet_ordinary_armor(make, taken):
    fight, ash, wight = duel(armed(**make), {**WIGHT, "ar": 2})
    hits(fight, ash, wight)
    assert 30 - wight.hp == taken


@pytest.mark.parametrize(("face", "hp"), [(9, 30), (10, 26)])
def test_a_magic_bonus_counts_in_the_attack(face, hp):
    fight, ash, orc = duel(armed(magic=1))
    hits(fight, ash, orc, attack=face, defense=[9, 1])
    assert orc.hp == hp


@pytest.mark.parametrize(
    ("terms", "taken"),
    [({}, 0), ({"spell": True}, 4), ({"magic": True}, 4), (FIRE, 4), ({**FIRE, "magic": False}, 0)],
)
def test_any_chosen_ability_but_a_plain_blow_is_magic_unless_it_says(terms, taken):
    fight, ash, wight = duel(knowing(damage=4, **terms), WIGHT)
    uses(fight, ash, wight)
    assert 30 - wight.hp == taken


def test_a_blow_that_does_no_harm_carries_no_venom():
    fight, ash, wight = duel(armed({"kills": True}), WIGHT)
    hits(fight, ash, wight)
    assert wight.fighting


def test_damage_that_the_referee_types_ignores_every_nature():
    fight, _, wight = duel(enemy={**WIGHT, "resists": "physical"})
    with script() as table:
        harm(table, fight, wight, 8, DamageType.PHYSICAL)
    assert wight.hp == 22


@pytest.mark.parametrize("kind", ["undead", "construct"])
@pytest.mark.parametrize(
    "spell",
    [
        *({"condition": each} for each in ("asleep", "charmed", "diseased", "poisoned")),
        {"condition": "stunned", "tags": "mind"},
    ],
)
def test_the_unliving_shrug_off_sleep_charms_disease_poison_and_all_that_works_on_the_mind(kind, spell):
    fight, ash, wight = duel(knowing(save="negates", **spell), {"types": kind})
    assert uses(fight, ash, wight).seen(Unaffected)
    assert conditions(wight) == []


def test_one_who_is_immune_to_the_condition_still_takes_the_damage():
    fight, ash, orc = duel(knowing(damage=4, condition="stunned"), {"immune": "stunned"})
    uses(fight, ash, orc)
    assert (orc.hp, conditions(orc)) == (26, [])


def test_the_fireproof_do_not_catch_fire():
    fight, ash, orc = duel(knowing(condition={"name": "alight", "damage": 2, **FIRE}), {"immune": "fire"})
    uses(fight, ash, orc)
    assert conditions(orc) == []


def test_no_dispelling_takes_away_what_a_creature_is():
    fight, ash, wight = duel({**armed(), **knowing(cures=["magic", "defences"], aim="enemy")}, WIGHT)
    uses(fight, ash, wight)
    hits(fight, ash, wight)
    assert wight.hp == 30


def test_a_swarm_resists_weapons_suffers_from_areas_and_cannot_be_grabbed():
    hero = {**armed({"condition": "grabbed"}, damage=6), **knowing(damage=4, area=True)}
    fight, ash, rats = duel(hero, {"swarm": True})
    hits(fight, ash, rats)
    uses(fight, ash, rats)
    assert (rats.hp, conditions(rats)) == (30 - 3 - 8, [])


def test_a_flier_is_in_reach_only_from_when_it_strikes_until_its_next_turn():
    fight, ash, bat = duel(enemy={"flies": True, **armed()})
    assert (bar_between(ash, bat, True), bar_between(ash, bat, False)) == (Bar.ALOFT, Bar.NONE)
    turn_of(fight, bat)
    misses(fight, bat, ash)
    next_round(fight)
    assert bar_between(ash, bat, True) is Bar.NONE
    turn_of(fight, bat)
    assert bar_between(ash, bat, True) is Bar.ALOFT


def test_a_flier_that_shoots_stays_aloft():
    fight, ash, manticore = duel(enemy={"flies": True, **armed(delivery="missile")})
    hits(fight, manticore, ash)
    assert is_aloft(manticore)


def test_one_flier_can_reach_another():
    _, ash, bat = duel(always(flies=True), {"flies": True})
    assert bar_between(ash, bat, True) is Bar.NONE


@pytest.mark.parametrize("condition", ["asleep", {"rooted": True}])
def test_a_flier_that_cannot_move_is_in_reach(condition):
    fight, ash, bat = duel(knowing(condition=condition), {"flies": True})
    uses(fight, ash, bat)
    assert not is_aloft(bat)


def test_a_flier_that_has_latched_on_stays_in_reach():
    fight, ash, stirge = duel(enemy={"flies": True, **armed({"condition": {"name": "bled", "held": True}})})
    hits(fight, stirge, ash)
    turn_of(fight, stirge)
    assert not is_aloft(stirge)


def test_a_flier_stays_aloft_while_its_charm_lasts():
    fight, ash, _, harpy = scene([{}, BOB], [{"flies": True, **knowing(condition="charmed")}])
    uses(fight, harpy, ash)
    assert is_aloft(harpy)


def test_a_flier_leaves_without_an_opportunity_attack_but_stoops_to_make_one():
    fight, ash, bat = duel(enemy={"flies": True, **armed()})
    with script(attack=1, defense=[20, 1]) as table:
        move(table, fight, bat, 20)
        move(table, fight, bat, 0)
        move(table, fight, ash, -30)
    assert not is_aloft(bat)


@pytest.mark.parametrize(("face", "fights_on"), [(8, True), (9, False)])
def test_fire_calls_for_morale_from_those_that_fear_it(face, fights_on):
    fight, ash, wolf = duel(armed(**FIRE), {"fears": "fire", "morale": 8})
    hits(fight, ash, wolf, morale=face)
    assert wolf.fighting is fights_on


def test_fear_of_fire_gives_disadvantage_for_a_turn_and_steel_does_not():
    fight, ash, wolf = duel({**armed(), **knowing(damage=1, **FIRE)}, {"fears": "fire", **armed()})
    hits(fight, ash, wolf)
    assert conditions(wolf) == []
    uses(fight, ash, wolf)
    turn_of(fight, wolf)
    hits(fight, wolf, ash, attack=[19, 1])
    next_round(fight)
    assert (ash.hp, conditions(wolf)) == (10, [])
