"""Live odds. They are worked out in another process, so that they can never hold up an entry."""

import asyncio
import pickle
import sys
from asyncio.subprocess import DEVNULL, PIPE, Process
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from affray.encounters import register
from affray.play.history import Step
from affray.play.storage.fights import SavedFight
from affray.simulation import cache, compiler
from affray.simulation.odds import Odds
from affray.web import odds_worker

PATIENCE_SECONDS = 30


class Reading(NamedTuple):
    """The odds from one step on, or None if they could not be had."""

    step: Step
    odds: Odds | None


class Oracle:
    """Only the latest step of each fight is worked on: any that was overtaken while it waited is skipped."""

    def __init__(self, announce: Callable[[], None]) -> None:
        self._announce = announce
        self._wanted: dict[str, SavedFight] = {}
        self._readings: dict[str, Reading] = {}
        self._work = asyncio.Event()
        self._worker: Process | None = None

    def reading(self, fight: SavedFight) -> Reading | None:
        """The latest that there is. If it is out of date, a new one is announced when it comes."""
        reading = self._readings.get(fight.id)
        if not reading or reading.step is not fight._now.rest:
            self._wanted[fight.id] = fight
            self._work.set()
        return reading

    async def serve(self) -> None:
        try:
            while await self._work.wait():
                self._work.clear()
                while self._wanted:
                    await self._answer(self._wanted.pop(next(iter(self._wanted))))
        finally:
            await self._dismiss_worker()

    async def compile(self) -> None:
        """One rule set after another. Rough odds are worked out afresh when theirs is ready."""
        for rules in map(register.rule_set, register.PACKAGES):
            if await asyncio.to_thread(cache.is_compiled, rules):
                continue
            process = compiler.compile_in_background(rules)
            try:
                await asyncio.to_thread(process.wait)
            finally:
                process.kill()
            self._readings.clear()
            self._announce()

    async def _answer(self, fight: SavedFight) -> None:
        step, known = fight._now.rest, self._readings.get(fight.id)
        if known and known.step is step:
            return
        try:
            odds = await asyncio.wait_for(self._ask(fight.heading.rules, step, fight.seed), PATIENCE_SECONDS)
        except (TimeoutError, OSError, EOFError):
            await self._dismiss_worker()
            odds = None
        self._readings[fight.id] = Reading(step, odds)
        self._announce()

    async def _ask(self, rules: str, step: Step, seed: int) -> Odds:
        worker = self._worker = self._worker or await asyncio.create_subprocess_exec(
            sys.executable, "-P", "-m", odds_worker.__name__, stdin=PIPE, stdout=PIPE, stderr=DEVNULL
        )
        assert worker.stdin
        assert worker.stdout
        worker.stdin.write(pickle.dumps((rules, step.fight, seed)))
        await worker.stdin.drain()
        length = int.from_bytes(await worker.stdout.readexactly(odds_worker.LENGTH_BYTES))
        odds: Odds = pickle.loads(await worker.stdout.readexactly(length))
        return odds

    async def _dismiss_worker(self) -> None:
        if worker := self._worker:
            self._worker = None
            with suppress(ProcessLookupError):
                worker.kill()
            await worker.communicate(b"")
