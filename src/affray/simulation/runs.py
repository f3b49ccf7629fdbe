"""Playing many fights: in batches, over threads, on whichever engine is best."""

import os
import time
from collections import deque
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import closing
from queue import SimpleQueue
from typing import Any, Literal, Protocol

from affray.core.rules.fight import Battle
from affray.core.ruleset import RuleSet
from affray.simulation import cache, compiler
from affray.simulation.interpreted import Interpreted
from affray.simulation.tally import Tally

EngineName = Literal["auto", "compiled", "python"]

BATCH_SECONDS = 0.05
"""Batches grow to about this long: short enough to show progress, long enough to cost nothing."""


class Engine(Protocol):
    def play(self, numbers: range) -> Tally: ...

    def halt(self) -> None:
        """Make `play` return at once, from another thread."""


class Run:
    """Fights 1, 2, 3 and on. However it is stopped, `tally` holds an unbroken run of them from the first."""

    def __init__(self, rules: RuleSet, start: Battle[Any], seed: int) -> None:
        self._rules, self._start, self._seed = rules, start, seed
        self.tally = Tally.blank(start)
        self.engine: EngineName = "python"
        self.seconds = 0.0

    def play(self, fights: int, engine: EngineName, threads: int | None, progress: Callable[[int], None]) -> None:
        if engine == "python" or (engine == "auto" and not cache.is_compiled(self._rules)):
            self._interpret(fights, progress, until_compiled=engine == "auto")
        if self.tally.fights < fights:
            from affray.simulation.native.engine import Compiled

            count = min(threads or os.cpu_count() or 1, fights)
            engines = [Compiled(self._rules, self._start, self._seed) for _ in range(count)]
            self.engine = "compiled"
            with closing(self._batches(engines, fights)) as batches:
                for played in batches:
                    progress(played)

    def _interpret(self, fights: int, progress: Callable[[int], None], until_compiled: bool) -> None:
        """Nobody waits for the compiler. If the job would repay it, it works alongside until it is ready."""
        helper = None
        try:
            with closing(self._batches([Interpreted(self._rules, self._start, self._seed)], fights)) as batches:
                for played in batches:
                    progress(played)
                    if not until_compiled or self.seconds < 5 * BATCH_SECONDS:
                        continue
                    left = self.seconds * (fights - played) / played
                    if helper is None and left > compiler.USUAL_SECONDS:
                        helper = compiler.compile_in_background(self._rules)
                    if helper and helper.poll() == 0:
                        return
        finally:
            if helper:
                helper.kill()
                helper.wait()

    def _batches(self, engines: Sequence[Engine], fights: int) -> Generator[int, None, None]:
        """Keep every engine busy, and count their batches in order. Yields how many fights are in."""
        began = time.perf_counter() - self.seconds
        idle = SimpleQueue[Engine]()
        for engine in engines:
            idle.put(engine)

        def play(numbers: range) -> tuple[Tally, float]:
            engine, start = idle.get(), time.perf_counter()
            try:
                return engine.play(numbers), time.perf_counter() - start
            finally:
                idle.put(engine)

        under_way = deque[Future[tuple[Tally, float]]]()
        handed_out, size = self.tally.fights, 1
        with ThreadPoolExecutor(len(engines)) as pool:
            try:
                while self.tally.fights < fights:
                    while handed_out < fights and len(under_way) < 2 * len(engines):
                        share = -(-(fights - handed_out) // len(engines))
                        numbers = range(handed_out + 1, handed_out + 1 + min(size, share))
                        under_way.append(pool.submit(play, numbers))
                        handed_out += len(numbers)
                    batch, seconds = _wait_for(under_way.popleft())
                    self.tally = self.tally.plus(batch)
                    self.seconds = time.perf_counter() - began
                    size = max(1, min(32 * batch.fights, int(batch.fights * BATCH_SECONDS / max(seconds, 1e-6))))
                    yield self.tally.fights
            finally:
                for engine in engines:
                    engine.halt()


def _wait_for(batch: Future[tuple[Tally, float]]) -> tuple[Tally, float]:
    """In short naps, since on Windows Ctrl-C cannot break into a wait that has no end."""
    while not wait([batch], timeout=0.2).done:
        pass
    return batch.result()
