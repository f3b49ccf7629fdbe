"""What must hold under any rules, over generated encounters."""

import random
from contextlib import suppress

import pytest

import affray
from affray.core.seeded import Seeded
from affray.core.snapshot import clone
from affray.files.loader import opening, rules_of
from affray.play.guide import Guide
from affray.play.history import Step
from affray.play.people import People
from affray.play.questions import Draft
from affray.play.steps import Runner
from affray.play.words import Words
from affray.rulesets import register
from tests.conformance.generated import check, generated, state

pytestmark = pytest.mark.parametrize("rules", register.PACKAGES)

STEPS_PER_TURN = 50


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
        self.faces.append(super().random_below(sides) + 1)
        return self.faces[-1]

    def random_below(self, count):
        return count - 1


def test_pausing_at_every_question_changes_nothing(rules, monkeypatch):
    """The people's table, stopping for every single die, against the same dice rolled straight through."""
    monkeypatch.setattr(People, "_types", lambda self, who: True)
    monkeypatch.setattr(People, "random_below", Recorder.random_below)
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
