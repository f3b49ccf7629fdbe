"""The odds of each fight that is being watched, kept up with its latest step."""

import asyncio
from collections.abc import Callable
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

    @property
    def is_rough(self) -> bool:
        """Compiled rules might do better."""
        return not self.odds or self.odds.engine == "python"


class LiveOdds:
    """Only the latest step of each fight is worked on: any that was overtaken while it waited is skipped."""

    def __init__(self, workers: Workers, announce: Callable[[], None]) -> None:
        self._workers, self._announce = workers, announce
        self._wanted: dict[str, SavedFight] = {}
        self._known: dict[str, StepOdds] = {}
        self._work = asyncio.Event()
        self._compiles = 0  # that have ended

    def latest(self, fight: SavedFight) -> StepOdds | None:
        """If these are out of date, new ones are announced when they come."""
        known = self._known.get(fight.id)
        if not known or known.step is not fight.now.rest:
            self._wanted[fight.id] = fight
            self._work.set()
        return known

    def redo_rough(self) -> None:
        """For when a compile has ended. Those that are being worked out are included."""
        self._compiles += 1
        self._known = {fight_id: known for fight_id, known in self._known.items() if not known.is_rough}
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
        compiles = self._compiles
        found = await self._odds_from(fight, step)
        if found.is_rough and compiles != self._compiles:
            self._wanted[fight.id] = fight
            return
        self._publish(fight, found)
        if found.odds and fight.now.rest is step:
            chances = await self._chances_in(fight, step)
            if chances and self._known.get(fight.id) is found:
                self._publish(fight, found._replace(chances=chances))

    async def _odds_from(self, fight: SavedFight, step: Step) -> StepOdds:
        job = partial(midfight.odds_from, fight.heading.rules, step.fight, fight.seed)
        try:
            return StepOdds(step, await self._workers.run(job, seconds=MOST_SECONDS), {})
        except (InputError, JobFailed) as error:
            return StepOdds(step, None, {}, str(error))

    async def _chances_in(self, fight: SavedFight, step: Step) -> dict[str, float]:
        """The odds stand without them."""
        job = partial(midfight.chances_in, fight.heading.rules, step.fight)
        try:
            return await self._workers.run(job, seconds=MOST_SECONDS)
        except (InputError, JobFailed):
            return {}

    def _publish(self, fight: SavedFight, found: StepOdds) -> None:
        self._known.pop(fight.id, None)
        self._known[fight.id] = found
        if len(self._known) > FIGHTS_KEPT:
            del self._known[next(iter(self._known))]
        self._announce()
