"""A fight at the table, for Python programs."""

from affray.core import limits
from affray.encounters.loader import Encounter, opening, rules_of
from affray.play.sitting import Sitting


class Tracker(Sitting):
    """A fight played one entry at a time, in the language of `affray play`. docs/python.md lists what is public."""

    def __init__(self, encounter: Encounter, *, seed: int | None = None) -> None:
        super().__init__(encounter.name, rules_of(encounter), limits.seed_or_random(seed))
        self.moments.append(self.runner.begin(opening(encounter)))
