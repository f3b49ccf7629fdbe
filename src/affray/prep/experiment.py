"""Several simulations that answer one question, and so share a seed, a progress bar and a compiler."""

from collections import deque
from collections.abc import Sequence
from typing import Self

from affray.core import limits
from affray.files.loader import Encounter, opening, rules_of
from affray.simulation.compiler import BackgroundCompiler
from affray.simulation.days import Sequel
from affray.simulation.progress import Progress
from affray.simulation.runs import EngineName, Run, check_engine

MOST_FIGHTS = 10_000_000

RUNS_KEPT_READY = 8
"""A search often comes back to one of its last few runs."""


class Experiment:
    def __init__(
        self,
        encounter: Encounter,
        fights: int,
        seed: int | None,
        engine: EngineName,
        progress: Progress | None,
        unit: str = "fights",
    ) -> None:
        limits.check(unit, fights, 1, MOST_FIGHTS)
        check_engine(engine)
        self.fights, self.seed = fights, limits.seed_or_random(seed)
        self.played = 0
        self._rules, self._engine, self._progress = rules_of(encounter), engine, progress
        self._ready = deque[Run]()
        self._compiler = BackgroundCompiler(self._rules, 0)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._compiler.close()

    def expect(self, runs: float) -> None:
        """Say that about that many more full runs are to come."""
        self._compiler.fights += round(runs * self.fights)

    def begin(self, encounter: Encounter, sequels: Sequence[Sequel] = (), *, marked: bool = False) -> Run:
        return Run(self._rules, opening(encounter), self.seed, sequels, marked=marked)

    def play(self, run: Run, fights: int | None = None) -> Run:
        """Bring a run up to that many fights, or to the experiment's full number."""
        others = self.played - run.tally.fights

        def advance(played: int) -> None:
            self.played = others + played
            if self._progress:
                self._progress(self.played, max(self._compiler.fights, self.played * 11 // 10))  # a search may overrun

        run.play(fights or self.fights, self._engine, None, advance, self._compiler)
        if run not in self._ready:
            self._ready.append(run)
        if len(self._ready) > RUNS_KEPT_READY:
            self._ready.popleft().release()
        return run
