"""Fighting an encounter unattended, once or many times."""

from collections.abc import Callable
from contextlib import suppress

from affray.core import limits
from affray.files.loader import Encounter, assumptions, opening, rules_of
from affray.prep.caveats.survey import caveats
from affray.simulation.interpreted import Story, retell
from affray.simulation.odds import Odds, summarize
from affray.simulation.runs import EngineName, Run, check_engine


def fight(encounter: Encounter, *, seed: int | None = None, number: int = 1) -> Story:
    """Play one fight by tactics and tell it. It is fight `number` of a simulation with the same seed."""
    limits.check("number", number, 1, limits.FIGHTS)
    return retell(rules_of(encounter), opening(encounter), limits.seed_or_random(seed), number)


def simulate(
    encounter: Encounter,
    fights: int = 10_000,
    *,
    seed: int | None = None,
    engine: EngineName = "auto",
    threads: int | None = None,
    progress: Callable[[int], None] | None = None,
) -> Odds:
    """Play many fights and give the odds, which depend on the seed and not on the engine or the threads.

    `progress` is called now and then with the number played. Ctrl-C stops early, with `interrupted` set.
    """
    limits.check("fights", fights, 1, limits.FIGHTS)
    limits.check("threads", 1 if threads is None else threads, 1, limits.THREADS)
    check_engine(engine)
    start, seed = opening(encounter), limits.seed_or_random(seed)
    run = Run(rules_of(encounter), start, seed)
    with suppress(KeyboardInterrupt):
        run.play(fights, engine, threads, progress or (lambda played: None))
    return summarize(
        rules_of(encounter),
        run.tally,
        start,
        seed=seed,
        engine=run.engine,
        seconds=run.seconds,
        interrupted=run.tally.fights < fights,
        assumptions=assumptions(encounter),
        caveats=caveats(encounter, run.tally),
    )
