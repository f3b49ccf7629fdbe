from importlib import import_module
from itertools import cycle
from random import Random

import pytest

import affray
from affray.engine.rests import Rest
from affray.files.loader import opening, rules_of
from affray.prep.changes import changed
from affray.rulesets import register
from affray.rulesets.osr.rules import aftermath as osr
from affray.rulesets.osrplus.rules import aftermath as osrplus
from affray.simulation.days import Sequel
from affray.simulation.interpreted import Interpreted
from affray.simulation.native.engine import Compiled
from tests.prep.scenes import compiled, every_rule_set, mortal
from tests.scripted import encounter as loaded
from tests.scripted import muster


@pytest.mark.parametrize("rules", register.PACKAGES)
def test_compiled_and_interpreted_days_are_identical(rules):
    reached, rests = 0, cycle(Rest)
    for seed in range(150):
        encounter = loaded(**import_module(f"tests.{rules}.generate").encounter(Random(seed)))
        start = opening(encounter)
        sequels = [Sequel(next(rests), start) for _ in range(2)]
        engines = (engine(rules_of(encounter), start, seed, sequels) for engine in (Interpreted, Compiled))
        interpreted, native = (engine.play(range(1, 4)) for engine in engines)
        assert native == interpreted, f"encounter {seed}"
        reached += native.tallies[-1].fights
    assert reached > 50


@every_rule_set
def test_a_day_of_one_fight_is_a_simulation(example, mob):
    day, odds = affray.day(compiled(example), days=2_000, seed=1), affray.simulate(compiled(example), 2_000, seed=1)
    assert (day.survives, day.anyone_dies) == (odds.outcomes["party_wins"], odds.anyone.dead)
    assert day.deaths == {hero.name: hero.dead for hero in odds.heroes}


@every_rule_set
def test_harm_tells_and_each_longer_rest_helps_more(example, mob):
    fight = changed(compiled(example), f"{mob}.count=6")
    none, short, long = (
        affray.day(fight, *rest, fight, days=100_000, seed=1).legs[1] for rest in ([], ["short rest"], ["Long-Rest"])
    )
    assert none.wins.high < short.wins.low
    assert short.wins.high < long.wins.low
    assert long.wins.high < long.wins_fresh.low


@every_rule_set
def test_every_day_ends_once_and_nobody_dies_twice(example, mob):
    fight = mortal(example)
    day = affray.day(fight, fight, "rest", fight, days=3_000, seed=1)
    assert sum(leg.breaks.count for leg in day.legs) + day.survives.count == 3_000
    assert [leg.reached.count for leg in day.legs[1:]] == [leg.wins.count for leg in day.legs[:-1]]
    deaths = [each.count for each in day.deaths.values()]
    assert 0 < max(deaths) <= day.anyone_dies.count <= min(3_000, sum(deaths))
    assert day.legs[1].short_handed.count > 0
    assert "fight 2" in day.verdict


def test_the_first_party_goes_through_them_all():
    bridge, duel = compiled("toll-bridge"), affray.load("duel")
    day = affray.day(bridge, duel, days=1_000, seed=1)
    assert list(day.deaths) == ["Ash", "Bryn", "Cato", "Dara"]
    assert day.legs[1].wins_fresh.p > 0.99  # four against the knight


@pytest.mark.parametrize(
    ("plan", "message"),
    [
        ([], "begins and ends"),
        (["rest", "duel"], "begins and ends"),
        (["duel", "long rest"], "begins and ends"),
        (["duel", "nap", "duel"], "'nap' is not an encounter"),
        (["duel", "mill-race"], "began under osr"),
        (["duel"] * 21, "limit for a day is 20"),
    ],
)
def test_a_bad_plan_is_refused(plan, message):
    with pytest.raises(affray.InputError, match=message):
        affray.day(*(affray.load(item) if item in affray.examples() else item for item in plan))


@pytest.mark.parametrize(("length", "after"), [(Rest.NONE, (1, 0, 0)), (Rest.SHORT, (1, 4, 0)), (Rest.LONG, (9, 4, 2))])
def test_what_an_osr_rest_restores(length, after):
    hero = {"name": "Ash", "hp": 9, "fs": 4, "abilities": ["mend wounds"]}
    ash = muster(party=[hero], enemies=["orc"]).combatants[0]
    ash.hp, ash.fs, ash.powers[0].uses, ash.wounds = 1, 0, 0, 1
    osr.rest(ash, length)
    assert (ash.hp, ash.fs, ash.powers[0].uses, ash.wounds) == (*after, 1)


@pytest.mark.parametrize(
    ("length", "after"),
    [(Rest.NONE, (0, 0, 1, [0, 0, 0])), (Rest.SHORT, (4, 0, 1, [0, 0, 1])), (Rest.LONG, (4, 3, 0, [2, 0, 1]))],
)
def test_what_an_osrplus_rest_restores(length, after):
    power = {"name": "knack", "heal": 1, "aim": "self"}
    hero = {"name": "Ilse", "mighty": 3, "armor_points": 4, "abilities": [power | {"uses": 2}]}
    fight = muster(rules="osrplus", party=[hero | {"items": [power], "stances": [power]}], enemies=[{"name": "Rat"}])
    ilse = fight.combatants[0]
    ilse.hp = ilse.mp = ilse.armor_points = ilse.fate = 0
    ilse.wounds = 1
    for each in ilse.powers:
        each.uses = 0
    osrplus.rest(ilse, length)
    assert (ilse.hp, ilse.mp, ilse.wounds, [each.uses for each in ilse.powers]) == after
    assert (ilse.armor_points, ilse.fate) == (0, 0)
