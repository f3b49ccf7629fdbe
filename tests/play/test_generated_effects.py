"""What holds at the table for encounters with every kind of effect."""

import json
import random
from collections import Counter
from contextlib import suppress
from importlib import import_module

import pytest

import affray
from affray.play.storage import fights
from affray.play.storage.store import Store
from affray.rulesets import register
from tests.play.table import snapshot


def no_dice(key, sides):
    raise AssertionError(f"the app rolled a d{sides} for {key}")


def line_for(rng, tracker):
    question = tracker.question
    if not question:
        return rng.choice(["a", "a", "attack", "attack", "use", "n"])
    return rng.choice(question.choices).word if question.choices else str(rng.randint(1, question.sides))


@pytest.mark.parametrize("rules", register.PACKAGES)
def test_effects_need_only_typed_dice_and_every_entry_can_be_undone_and_reopened(rules):
    generate, met = import_module(f"tests.{rules}.generate"), Counter()
    with Store() as store:
        for seed in range(8):
            rng = random.Random(seed)
            fight = fights.start(store, affray.loads(json.dumps(generate.encounter(rng))), seed)
            fight.enter("dice typed all")
            fight.runner.dice, seen = no_dice, [snapshot(fight)]
            for _ in range(60):
                with suppress(affray.InputError):
                    fight.enter(line_for(rng, fight))
                    seen.append(snapshot(fight))
                    met["a save with stakes"] += bool(fight.question and fight.question.stakes)
                    met["a condition"] += any(card.conditions for card in fight.board.cards)
            reopened = fights.find(store, fight.id)
            for before in reversed(seen):
                assert snapshot(reopened) == before, f"encounter {seed}"
                reopened.undo()
    assert min(met.values()) >= 5, met
