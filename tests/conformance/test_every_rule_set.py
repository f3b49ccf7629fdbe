"""What must hold under any rules, over generated encounters."""

import dataclasses
import json
import random
from contextlib import suppress
from importlib import import_module

import pytest

import affray
from affray.core.seeded import Seeded
from affray.core.snapshot import clone
from affray.encounters import register
from affray.encounters.loader import opening, rules_of
from affray.play.guide import Guide
from affray.play.history import Step
from affray.play.people import People
from affray.play.questions import Draft
from affray.play.steps import Runner
from affray.play.words import Words
from affray.simulation.interpreted import Interpreted
from affray.simulation.native.engine import Compiled

pytestmark = pytest.mark.parametrize("rules", register.PACKAGES)

STEPS_PER_TURN = 50


def generated(rules, count):
    generate = import_module(f"tests.{rules}.generate")
    for seed in range(count):
        yield seed, affray.loads(json.dumps(generate.encounter(random.Random(seed))))


def check(rules, fight):
    import_module(f"tests.{rules}.generate").check(fight)


def state(fight):
    return dataclasses.asdict(fight)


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


def test_every_fight_ends_and_no_pool_leaves_its_bounds(rules):
    for seed, encounter in generated(rules, 600):
        fight, table = opening(encounter), Seeded(seed)
        for _ in range(STEPS_PER_TURN * len(fight.combatants) * fight.max_rounds):
            rules_of(encounter).step(table, fight)
            check(rules, fight)
            if fight.over:
                break
        assert fight.over, f"encounter {seed}"


def test_a_retold_fight_is_the_one_that_was_counted(rules):
    for seed, encounter in generated(rules, 300):
        story = affray.fight(encounter, seed=seed)
        odds = affray.simulate(encounter, 1, seed=seed, engine="python")
        assert (odds.outcomes[story.outcome].count, odds.mean_rounds) == (1, story.rounds)
        assert all(passage.text and passage.kind != "prompt" for passage in story.passages), f"encounter {seed}"


class Recorder(Seeded):
    """Plays on seeded dice, and keeps each one that it rolls."""

    def __init__(self, seed):
        super().__init__(seed)
        self.faces = []

    def roll(self, who, why, sides):
        self.faces.append(super().whim(sides) + 1)
        return self.faces[-1]

    def whim(self, count):
        return count - 1


def test_pausing_at_every_question_changes_nothing(rules, monkeypatch):
    """The people's table, stopping for every single die, against the same dice rolled straight through."""
    monkeypatch.setattr(People, "_types", lambda self, who: True)
    monkeypatch.setattr(People, "whim", Recorder.whim)
    for seed, encounter in generated(rules, 60):
        straight, table = opening(encounter), Recorder(seed)
        runner = Runner(rules_of(encounter), seed)
        paused = Step(None, 0, Draft(), clone(straight))
        while not straight.over:
            rules_of(encounter).step(table, straight)
            step, _ = runner.run(paused, Draft(unattended=True), Words())
            while step.question:
                answers = {**step.draft.answers, step.question.key: table.faces.pop(0)}
                step, _ = runner.run(paused, Draft(answers=answers, unattended=True), Words())
            assert table.faces == []
            paused = step
        assert state(paused.fight) == state(straight), f"encounter {seed}"


def plausible_line(rng, tracker):
    """Mostly a sensible answer, and otherwise any command at all."""
    question, guide = tracker.question, Guide(tracker)
    if rng.random() < 0.1 and (options := guide.options()):
        return rng.choice(options).choices[0].word
    if question and rng.random() < 0.9:
        if question.choices and rng.random() < 0.7:
            return rng.choice(question.choices).word
        return rng.choice(["", str(rng.randint(1, question.sides or 6))])
    if rng.random() < 0.5:
        return rng.choice(["auto", "a", "attack", "attack"])
    return rng.choice(guide.completions("") or guide.completions("a")).word


def test_whatever_is_typed_the_fight_stays_sound_and_undo_restores_it(rules):
    for seed, encounter in generated(rules, 80):
        rng, tracker = random.Random(seed), affray.Tracker(encounter, seed=seed)
        seen = [(state(tracker.now.step.fight), tracker.prompt)]
        for _ in range(80):
            line = plausible_line(rng, tracker)
            if line in ("undo", "redo"):
                continue
            with suppress(affray.InputError):
                tracker.enter(line)
                seen.append((state(tracker.now.step.fight), tracker.prompt))
            for card in (*tracker.board.party, *tracker.board.enemies):
                assert all(0 <= gauge.now <= gauge.most for gauge in card.gauges), f"encounter {seed}"
        for expected in reversed(seen[:-1]):
            tracker.undo()
            assert (state(tracker.now.step.fight), tracker.prompt) == expected, f"encounter {seed}"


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
