"""The process that plays a fight on from its present state. It ends when the server's pipe to it closes."""

import os
import pickle
import sys
from contextlib import suppress
from typing import Any

from affray.core.assumptions import notes_on
from affray.engine.fight import Battle
from affray.prep.exact import hit_chances
from affray.rulesets import register
from affray.simulation.odds import Odds, summarize
from affray.simulation.runs import Run, engine_at_hand

FIGHTS = 10_000
"""Enough for one point either way, at 95%, whatever the chance."""
SECONDS = 0.75
"""No more time than this goes on one state, and the odds are then as good as they have got."""
ROUNDS = 100
"""A fight that has not ended after this many more counts as a stalemate."""
LENGTH_BYTES = 4


class _TimeIsUp(Exception):
    pass


def odds_from(rules_name: str, fight: Battle[Any], seed: int) -> Odds:
    rules = register.rule_set(rules_name)
    fight.max_rounds = min(fight.max_rounds, fight.round + ROUNDS)
    run = Run(rules, fight, seed)

    def watch_the_time(played: int) -> None:
        if run.seconds > SECONDS:
            raise _TimeIsUp

    with suppress(_TimeIsUp):
        run.play(FIGHTS, engine_at_hand(rules), None, watch_the_time)
    cut_short = run.tally.fights < FIGHTS
    left_out = notes_on(fight.combatants)
    return summarize(
        run.tally, fight, seed=seed, engine=run.engine, seconds=run.seconds, interrupted=cut_short, assumptions=left_out
    )


def chances_in(rules_name: str, fight: Battle[Any]) -> dict[str, float]:
    return hit_chances(register.rule_set(rules_name), fight)


def main() -> None:
    """Each request is a call to one of the above, and each reply is its length and then its result."""
    if sys.platform != "win32":
        os.nice(10)  # the table comes first
    with suppress(EOFError, KeyboardInterrupt):
        while True:
            reply = pickle.dumps(pickle.load(sys.stdin.buffer)())
            sys.stdout.buffer.write(len(reply).to_bytes(LENGTH_BYTES) + reply)
            sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()
