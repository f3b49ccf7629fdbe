"""The odds of each fight that is being watched, kept up with its latest step."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from affray.core.errors import InputError
from affray.play.history import Step
from affray.play.storage.fights import SavedFight
from affray.prep import midfight
from affray.simulation.jobs import JobFailed, Workers
from affray.simulation.odds import Odds

MOST_SECONDS = 30
FIGHTS_KEPT = 32


class StepOdds(NamedTuple):
    """The odds from one step on, or the `failure` that left none, and the actor's chance to hit each foe."""

    step: Step
    odds: Odds | None
    chances: dict[str, float]
    failure: str = ""


class LiveOdds:
    """Only the latest step of each fight is worked on: any that was overtaken while it waited is skipped."""

    def __init__(self, workers: Workers, announce: Callable[[], None]) -> None:
        self._workers, self._announce = workers, announce
        self._wanted: dict[str, SavedFight] = {}
        self._known: dict[str, StepOdds] = {}
        self._work = asyncio.Event()

    def latest(self, fight: SavedFight) -> StepOdds | None:
        """If these are out of date, new ones are announced when they come."""
        known = self._known.get(fight.id)
        if not known or known.step is not fight.now.rest:
            self._wanted[fight.id] = fight
            self._work.set()
        return known

    def forget(self) -> None:
        """Have every fight's odds worked out afresh."""
        self._known.clear()
        self._announce()

    async def serve(self) -> None:
        while await self._work.wait():
            self._work.clear()
            while self._wanted:
                await self._work_out(self._wanted.pop(next(iter(self._wanted))))

    async def _work_out(self, fight: SavedFight) -> None:
        step, known = fight.now.rest, self._known.get(fight.id)
        if known and known.step is step:
            return
        rules, run = fight.heading.rules, self._workers.run
        try:
            odds = await run(partial(midfight.odds_from, rules, step.fight, fight.seed), seconds=MOST_SECONDS)
        except (InputError, JobFailed) as error:
            self._publish(fight, StepOdds(step, None, {}, str(error)))
            return
        self._publish(fight, StepOdds(step, odds, {}))
        if fight.now.rest is step:
            with suppress(InputError, JobFailed):  # the odds stand without the chances to hit
                if chances := await run(partial(midfight.chances_in, rules, step.fight), seconds=MOST_SECONDS):
                    self._publish(fight, StepOdds(step, odds, chances))

    def _publish(self, fight: SavedFight, found: StepOdds) -> None:
        self._known.pop(fight.id, None)
        self._known[fight.id] = found
        if len(self._known) > FIGHTS_KEPT:
            del self._known[next(iter(self._known))]
        self._announce()
