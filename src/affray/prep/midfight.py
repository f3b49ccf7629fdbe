"""The jobs behind live odds, which look ahead from a fight that is under way."""

from typing import Any

from affray.engine.fight import Battle
from affray.prep.caveats.gaps import told
from affray.prep.caveats.survey import gaps_in
from affray.prep.exact import hit_chances
from affray.rulesets import register
from affray.simulation.odds import Odds, summarize
from affray.simulation.progress import Progress
from affray.simulation.runs import Run

FIGHTS = 10_000
"""Enough for one point either way, at 95%, whatever the chance."""
SECONDS = 0.75
"""No more time than this goes on one state, and the odds are then as good as they have got."""
ROUNDS = 100
"""A fight that has not ended after this many more counts as a stalemate."""


def odds_from(rules: str, fight: Battle[Any], seed: int, progress: Progress) -> Odds:
    fight.max_rounds = min(fight.max_rounds, fight.round + ROUNDS)
    rule_set = register.rule_set(rules)
    run = Run(rule_set, fight, seed)
    run.play_for(SECONDS, FIGHTS, lambda played: progress(played, FIGHTS))
    return summarize(
        rule_set,
        run.tally,
        fight,
        seed=seed,
        engine=run.engine,
        seconds=run.seconds,
        interrupted=run.tally.fights < FIGHTS,
        assumptions={},
        caveats=told(gaps_in(rule_set, fight, run.tally)),
    )


def chances_in(rules: str, fight: Battle[Any], progress: Progress) -> dict[str, float]:
    return hit_chances(register.rule_set(rules), fight, progress)
