"""Compiled and interpreted rules agree, over generated encounters."""

import dataclasses
import random
from contextlib import suppress

import pytest

import affray
from affray.files.loader import opening, rules_of
from affray.rulesets import register
from affray.simulation.interpreted import Interpreted
from affray.simulation.native.engine import Compiled
from tests.conformance.generated import generated

pytestmark = pytest.mark.parametrize("rules", register.PACKAGES)


def test_compiled_and_interpreted_runs_are_identical(rules):
    for seed, encounter in generated(rules, 2_000):
        engines = [engine(rules_of(encounter), opening(encounter), seed) for engine in (Interpreted, Compiled)]
        interpreted, compiled = (engine.play(range(1, 3)) for engine in engines)
        assert compiled == interpreted, f"encounter {seed}"


def test_the_number_of_threads_changes_nothing(rules):
    def odds(encounter, fights, **how):
        result = affray.simulate(encounter, fights, seed=7, **how)
        return dataclasses.replace(result, seconds=0, engine="")

    for _, encounter in generated(rules, 10):
        assert odds(encounter, 40, engine="python") == odds(encounter, 40, engine="compiled", threads=3)
        alone = odds(encounter, 3_001, engine="compiled", threads=1)
        assert [odds(encounter, 3_001, engine="compiled", threads=threads) for threads in (2, 7)] == [alone, alone]


DRASTIC = (
    *("all-3", "enemies-99", "party-99", "all+9", "set all hp 0", "status party dead", "status all fighting"),
    *("remove enemies", "remove p1", "restore all", "add 2 1", "ally {name: Finn, hp: 5}", "turn p1", "end", "resume"),
    "condition all stunned 1",
)


def test_after_the_most_drastic_overrides_at_any_moment_tactics_can_finish_the_fight(rules):
    for seed, encounter in generated(rules, 150):
        rng, tracker = random.Random(seed), affray.Tracker(encounter, seed=seed)
        for line in (*["auto"] * rng.choice([0, 0, 1, 3, 9]), *rng.choices((*DRASTIC, "", "a", "auto"), k=4)):
            with suppress(affray.InputError):
                tracker.enter(line)
        now = tracker.now.rest.fight
        engines = [engine(rules_of(encounter), now, seed) for engine in (Interpreted, Compiled)]
        interpreted, compiled = (engine.play(range(1, 2)) for engine in engines)
        assert (compiled, compiled.tallies[0].fights) == (interpreted, 1), f"encounter {seed}"
