"""Long work for a request: sized to the machine, watched as it goes, and stopped when nobody is waiting."""

import asyncio
import json
import time
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from typing import Any

from fastapi.responses import StreamingResponse

from affray.core.errors import InputError
from affray.files.loader import Encounter, opening, rules_of
from affray.simulation.runs import Run, engine_at_hand

USUAL_SECONDS = 4
"""The number of fights is chosen to take about this long."""
MOST_SECONDS = 30
TRIAL_SECONDS = 0.1
TICK_SECONDS = 0.15
SIZES = (50, 100, 200, 500, 1_000, 2_000, 5_000, 10_000, 20_000)
SEED = 1
"""Always the same, so that a figure moves only when the encounter does."""

Answer = dict[str, Any]
"""Its `html`, and perhaps `offers`: for each thing that could be adopted, the keys of the file that it would set."""


class _Abandoned(Exception):
    pass


class _TrialOver(Exception):
    pass


class Job:
    def __init__(self) -> None:
        self.share = 0.0
        self.abandoned = False
        self._deadline = time.monotonic() + MOST_SECONDS
        self._advice = "the command line has no limit"

    def progress(self, done: int, total: int) -> None:
        """The work calls this often, and it is here that the work is stopped."""
        if self.abandoned:
            raise _Abandoned
        if time.monotonic() > self._deadline:
            raise InputError(f"that needs more than this page's {MOST_SECONDS} seconds; {self._advice}")
        self.share = done / max(1, total)

    def plan(self, encounter: Encounter, runs: float) -> tuple[int, dict[str, Any]]:
        """How many fights there is time for in each of that many runs, and the arguments that all long work takes."""
        engine = engine_at_hand(rules_of(encounter))
        if engine == "python":
            self._advice = "try again in a minute, when the simulator is compiled"
        trial = Run(rules_of(encounter), opening(encounter), SEED)

        def watch(played: int) -> None:
            self.progress(0, 1)
            if played and trial.seconds > TRIAL_SECONDS:
                raise _TrialOver

        with suppress(_TrialOver):
            trial.play(SIZES[-1], engine, None, watch)
        affordable = USUAL_SECONDS * trial.tally.fights / trial.seconds / runs
        fights = max((size for size in SIZES if size <= affordable), default=SIZES[0])
        return fights, {"seed": SEED, "engine": engine, "progress": self.progress}


def stream(work: Callable[[Job], Answer]) -> StreamingResponse:
    """Lines of JSON: any number with `progress`, and then the answer, or a `detail` of why there is none."""
    return StreamingResponse(_lines(work), media_type="application/x-ndjson")


async def _lines(work: Callable[[Job], Answer]) -> AsyncIterator[str]:
    job = Job()

    def attempt() -> Answer:
        try:
            return work(job)
        except InputError as error:
            return {"detail": str(error)}
        except _Abandoned:
            return {}

    answer = asyncio.ensure_future(asyncio.to_thread(attempt))
    try:
        while not (await asyncio.wait([answer], timeout=TICK_SECONDS))[0]:
            yield f"{json.dumps({'progress': round(job.share, 3)})}\n"
        yield f"{json.dumps(answer.result())}\n"
    finally:
        job.abandoned = True
