"""The keys of a condition that change a number, forbid something, or say when it ends."""

import pytest

from affray.engine.abilities import is_possible
from affray.engine.dice import Edge
from affray.engine.targeting import Bar, bar_between
from affray.rulesets.osr.rules.events import Contested, Deed, Did, Saved
from affray.rulesets.osr.rules.scores import attack_edge, speed
from tests.effects.scenes import BOB, FAIL, always, armed, attacks, conditions, hits, knowing, misses, next_round, uses
from tests.osr.scenes import duel, scene


def contest(fight, attacker, target):
    """The attacker's bonus, and the defender's."""
    (told,) = hits(fight, attacker, target).seen(Contested)
    return told.swing.bonus, told.defense.total - told.defense.natural - told.defense.faces


@pytest.mark.parametrize(
    ("key", "attacking", "attacked"),
    [("attack_bonus", (2, 0), (0, 2)), ("attacked_bonus", (0, 0), (2, 0)), ("defense_bonus", (0, 0), (0, 2))],
)
def test_each_bonus_counts_on_its_own_side_of_a_contest(key, attacking, attacked):
    fight, ash, orc = duel({**armed(), **always(**{key: 2})}, armed())
    assert (contest(fight, ash, orc), contest(fight, orc, ash)) == (attacking, attacked)


def test_advantage_can_be_on_its_attacks_or_on_attacks_against_it():
    _, ash, orc = duel(always(attacks="advantage", attacked="disadvantage"))
    assert (attack_edge(ash, orc), attack_edge(orc, ash)) == (Edge.ADVANTAGE, Edge.DISADVANTAGE)


def test_damage_bonuses_add_up_and_only_the_best_multiplier_counts():
    ways = [
        {"name": name, "timing": "passive", "condition": {"damage_bonus": 1, "damage_times": times}}
        for name, times in (("fury", 2), ("spite", 3))
    ]
    fight, ash, orc = duel({**armed(), "abilities": ways}, {"ar": 1})
    hits(fight, ash, orc)
    assert 30 - orc.hp == (3 + 1 + 1) * 3 - 1


def test_a_bonus_against_a_type_counts_against_no_other():
    slayer = always(attack_bonus=1, damage_bonus=2, against="undead")
    fight, ash, ghoul, orc = scene([{**armed(), **slayer}], [{"types": "undead"}, {}])
    assert (contest(fight, ash, ghoul), contest(fight, ash, orc)) == ((1, 0), (0, 0))
    assert (ghoul.hp, orc.hp) == (25, 27)


@pytest.mark.parametrize(("kind", "faces", "needed"), [("poison", [FAIL, FAIL], 14), ("fire", [FAIL], 10)])
def test_a_dwarf_saves_better_against_poison_alone(kind, faces, needed):
    hardy = always(save_bonus=4, saves="advantage", against="poison")
    fight, ash, orc = duel(hardy, knowing(damage=1, type=kind, save="half"))
    (saved,) = uses(fight, orc, ash, save=faces).seen(Saved)
    assert saved.needed == needed


def test_a_bonus_against_persons_does_not_count_for_being_one():
    fight, ash, turret = duel(always(save_bonus=4, against="person"), armed(delivery="gun"))
    (saved,) = attacks(fight, turret, ash, save=FAIL).seen(Saved)
    assert saved.needed == 10


@pytest.mark.parametrize(("key", "feet"), [("slows", 15), ("rooted", 0)])
def test_a_condition_can_halve_speed_or_take_it_all(key, feet):
    _, ash, _ = duel(always(**{key: True}))
    assert speed(ash) == feet


def test_one_who_loses_its_turns_still_defends_itself():
    fight, ash, orc = duel({**armed(), **knowing(condition={"loses_turn": True}, rounds=2)})
    uses(fight, ash, orc)
    misses(fight, ash, orc)
    lost = Did(orc, Deed.LOSES_TURN) in next_round(fight).seen(Did)
    assert (orc.hp, orc.record.downed, lost) == (30, False, True)


def test_a_condition_can_make_its_bearer_count_as_unaware():
    fight, ash, orc = duel({**armed(), **always(damage_times=2, against="unaware")}, always(unaware=True))
    hits(fight, ash, orc)
    assert orc.hp == 24


def test_silence_stops_spells_and_nothing_else():
    knacks = [{"name": "bolt", "damage": 1, "spell": True}, {"name": "flask", "damage": 1}]
    fight, ash, orc = duel({"abilities": knacks}, knowing(condition={"silences": True}))
    uses(fight, orc, ash)
    assert [is_possible(fight, ash, power.ability) for power in ash.powers] == [False, True]


def test_the_pacified_will_attack_anyone_but_whoever_calmed_them():
    fight, ash, bob, orc = scene([knowing(condition={"pacifies": True}), BOB])
    uses(fight, ash, orc)
    assert (bar_between(orc, ash, False), bar_between(orc, bob, True)) == (Bar.PACIFIED, Bar.NONE)


@pytest.mark.parametrize("ending", ["ends_on_damage", "ends_on_attack", "ends_on_healing"])
def test_a_condition_ends_on_what_it_names_and_on_nothing_else(ending):
    hexer = {**armed(), **knowing(condition={"rounds": "unlimited", ending: True})}
    for event in ("ends_on_damage", "ends_on_attack", "ends_on_healing"):
        fight, ash, orc = duel({**armed(), **knowing(heal=1)}, hexer)
        uses(fight, orc, ash)
        deed, *who = {"ends_on_damage": (hits, orc, ash), "ends_on_attack": (misses, ash, orc)}.get(
            event, (uses, ash, ash)
        )
        deed(fight, *who)
        assert bool(conditions(ash)) is (event != ending)


@pytest.mark.parametrize(
    ("own", "stated", "turns"), [({}, {}, 1), ({"rounds": 3}, {}, 3), ({"rounds": 3}, {"rounds": 2}, 2)]
)
def test_a_condition_has_its_own_rounds_unless_the_ability_says(own, stated, turns):
    fight, ash, orc = duel(knowing(condition={"damage": 1, **own}, **stated))
    uses(fight, ash, orc)
    for _ in range(4):
        next_round(fight)
    assert (30 - orc.hp, conditions(orc)) == (turns, [])
