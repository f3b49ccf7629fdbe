"""Tables for tests: one that follows a script, and one that tries every face of every die."""

import json
from collections import defaultdict
from contextlib import contextmanager

import affray
from affray.core.seeded import Seeded
from affray.files.loader import opening


def encounter(**keys):
    return affray.loads(json.dumps(keys))


def muster(**keys):
    return opening(encounter(**keys))


class Script(Seeded):
    """Dice by the name of the roll. Tactics decide, except for the given choices and the offers taken."""

    def __init__(self, choose=(), take=None, **dice):
        super().__init__()
        self.dice = {why: list(faces) if isinstance(faces, list) else [faces] for why, faces in dice.items()}
        self.choices, self.take = list(choose), take
        self.events, self.offered = [], []

    def roll(self, who, why, sides):
        faces = self.dice.get(why.name.lower())
        assert faces, f"{who.name} rolled a d{sides} for {why.name.lower()}, which the script does not have"
        assert 1 <= faces[0] <= sides, f"a d{sides} cannot show {faces[0]}"
        return faces.pop(0)

    def choose(self, who, advice):
        return self.choices.pop(0) if self.choices and type(self.choices[0]) is type(advice) else advice

    def offer(self, who, what, advice):
        self.offered.append(what.name.lower())
        return advice if self.take is None else what.name.lower() in self.take

    def random_below(self, count):
        return 0

    def note(self, event):
        self.events.append(event)

    def seen(self, kind):
        return [event for event in self.events if isinstance(event, kind)]


@contextmanager
def script(**plan):
    """A script that must be used up exactly."""
    table = Script(**plan)
    yield table
    assert not {why: faces for why, faces in table.dice.items() if faces}, "dice were left over"
    assert not table.choices, "choices were left over"


class EveryFace(Seeded):
    """Runs a rule once for each way that its dice can fall."""

    def __init__(self):
        super().__init__()
        self.path, self.events = [], []

    def roll(self, who, why, sides):
        if self.draws == len(self.path):
            self.path.append([1, sides])
        self.draws += 1
        return self.path[self.draws - 1][0]

    def note(self, event):
        self.events.append(event)

    def distribution(self, rule):
        """The chance of each value that `rule()` returns."""
        chances = defaultdict(float)
        while True:
            self.draws, self.events = 0, []
            result, weight = rule(), 1.0
            for _, sides in self.path:
                weight /= sides
            chances[result] += weight
            while self.path and self.path[-1][0] == self.path[-1][1]:
                self.path.pop()
            if not self.path:
                return dict(chances)
            self.path[-1][0] += 1
