"""Live odds. They are worked out in another process, so that they can never hold up an entry."""

import asyncio
import pickle
import sys
from asyncio.subprocess import DEVNULL, PIPE, Process
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple, TypeVar

from affray.play.history import Step
from affray.play.storage.fights import SavedFight
from affray.rulesets import register
from affray.simulation import cache, compiler
from affray.simulation.odds import Odds
from affray.web import odds_worker

T = TypeVar("T")

PATIENCE_SECONDS = 30
READINGS_KEPT = 32


class Reading(NamedTuple):
    """The odds from one step on, or None if they could not be had, and the actor's chance to hit each foe."""

    step: Step
    odds: Odds | None
    chances: dict[str, float]


class LiveOdds:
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
        if not reading or reading.step is not fight.now.rest:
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
        step, known = fight.now.rest, self._readings.get(fight.id)
        if known and known.step is step:
            return
        rules = fight.heading.rules
        odds = await self._ask(partial(odds_worker.odds_from, rules, step.fight, fight.seed))
        self._publish(fight, Reading(step, odds, {}))
        if fight.now.rest is step and (chances := await self._ask(partial(odds_worker.chances_in, rules, step.fight))):
            self._publish(fight, Reading(step, odds, chances))

    def _publish(self, fight: SavedFight, reading: Reading) -> None:
        self._readings.pop(fight.id, None)
        self._readings = dict([*self._readings.items(), (fight.id, reading)][-READINGS_KEPT:])
        self._announce()

    async def _ask(self, call: Callable[[], T]) -> T | None:
        try:
            return await asyncio.wait_for(self._exchange(call), PATIENCE_SECONDS)
        except (TimeoutError, OSError, EOFError):
            await self._dismiss_worker()
            return None

    async def _exchange(self, call: Callable[[], T]) -> T:
        worker = self._worker = self._worker or await asyncio.create_subprocess_exec(
            sys.executable, "-P", "-m", odds_worker.__name__, stdin=PIPE, stdout=PIPE, stderr=DEVNULL
        )
        assert worker.stdin
        assert worker.stdout
        worker.stdin.write(pickle.dumps(call))
        await worker.stdin.drain()
        length = int.from_bytes(await worker.stdout.readexactly(odds_worker.LENGTH_BYTES))
        result: T = pickle.loads(await worker.stdout.readexactly(length))
        return result

    async def _dismiss_worker(self) -> None:
        if worker := self._worker:
            self._worker = None
            with suppress(ProcessLookupError):
                worker.kill()
            await worker.communicate(b"")
