"""What a tally of fights says about the odds."""

from bisect import bisect_left
from collections import Counter
from dataclasses import asdict, dataclass
from itertools import accumulate
from math import sqrt
from statistics import NormalDist
from typing import Any

from affray.core.assumptions import Caveat
from affray.core.roster import members
from affray.core.ruleset import RuleSet
from affray.engine.fight import Battle, Outcome
from affray.simulation.lasting import how_they_count, lasting_harms
from affray.simulation.tally import ROUND_BINS, Fate, Tally

Z95 = NormalDist().inv_cdf(0.975)
OUTCOMES: list[Outcome] = [outcome for outcome in Outcome if outcome is not Outcome.UNDECIDED]
OUTCOME_TITLES = {
    "party_wins": "Party wins",
    "enemies_win": "Enemies win",
    "both_fall": "Both fall",
    "stalemate": "Stalemate",
}
HISTOGRAM_ROWS = 14


@dataclass(frozen=True, slots=True)
class Chance:
    """How often something happened, as a count and a share, with the share's 95% Wilson interval."""

    count: int
    p: float
    low: float
    high: float


def chance(count: int, trials: int) -> Chance:
    if trials == 0:
        return Chance(0, 0.0, 0.0, 1.0)
    p, pull = count / trials, Z95**2 / trials
    middle = (p + pull / 2) / (1 + pull)
    spread = Z95 * sqrt(p * (1 - p) / trials + pull / (4 * trials)) / (1 + pull)
    return Chance(count, p, middle - spread if count else 0.0, middle + spread if count < trials else 1.0)


@dataclass(frozen=True, slots=True)
class Risk:
    """The chance of being wounded, of going down, of dying, and of living on with each kind of `lasting` harm.

    `left` is that of being left behind alive, by friends who get away.
    """

    name: str
    wounded: Chance
    down: Chance
    dead: Chance
    lasting: dict[str, Chance]
    left: Chance


@dataclass(frozen=True, slots=True)
class Odds:
    """The results of a simulation. docs/commands.md describes each field."""

    fights: int
    seed: int
    engine: str
    seconds: float
    interrupted: bool
    outcomes: dict[str, Chance]
    rout: Chance
    rounds: dict[int, int]
    mean_rounds: float
    heroes: tuple[Risk, ...]
    anyone: Risk
    typical_fight: int | None
    worst_fight: int | None
    assumptions: dict[str, str]
    lasting_harms: dict[str, str]
    caveats: tuple[Caveat, ...]
    escape: Chance

    def as_dict(self) -> dict[str, Any]:
        """What `affray simulate --json` prints."""
        return asdict(self)


def ended(tally: Tally, outcome: Outcome) -> int:
    """How many fights ended that way."""
    return sum(_by_length(tally, outcome))


def _by_length(tally: Tally, outcome: Outcome) -> list[int]:
    return tally.endings[outcome * ROUND_BINS :][:ROUND_BINS]


def summarize(rules: RuleSet, tally: Tally, start: Battle[Any], assumptions: dict[str, str], **about: Any) -> Odds:
    fights = tally.fights
    by_outcome = {outcome: _by_length(tally, outcome) for outcome in OUTCOMES}
    lengths = [sum(counts) for counts in zip(*by_outcome.values(), strict=True)]

    # Whoever stayed behind after an earlier fight runs no risk in this one.
    party = [who for who in members(start) if who.fighting or who.record.downed]
    harms = lasting_harms(rules, start, [tally.fates[who.id] for who in party])

    def risk(name: str, fate: Fate) -> Risk:
        lasting = {harm: chance(getattr(fate, harm), fights) for harm in harms}
        wounded, down, dead, left = (
            chance(count, fights) for count in (fate.wounded, fate.downed, fate.died, fate.left)
        )
        return Risk(name, wounded, down, dead, lasting, left)

    return Odds(
        fights=fights,
        outcomes={outcome.name.lower(): chance(sum(counts), fights) for outcome, counts in by_outcome.items()},
        rout=chance(tally.routs, fights),
        escape=chance(tally.escapes, fights),
        rounds={length: count for length, count in enumerate(lengths, 1) if count},
        mean_rounds=tally.rounds / max(1, fights),
        heroes=tuple(risk(who.name, tally.fates[who.id]) for who in party),
        anyone=risk("Any hero", tally.anyone),
        typical_fight=_typical(tally, by_outcome) or None,
        worst_fight=tally.worst_fight or None,
        assumptions=assumptions | how_they_count(rules, start),
        lasting_harms=harms,
        **about,
    )


def round_bins(odds: Odds) -> dict[str, Chance]:
    """The lengths of fights, in a few rows. Long fights are rare, so the last hundredth shares one."""
    first = last = min(odds.rounds)
    while sum(count for length, count in odds.rounds.items() if length > last) > odds.fights / 100:
        last += 1
    span = (last - first) // HISTOGRAM_ROWS + 1
    rows = Counter[int]()
    for length, count in odds.rounds.items():
        rows[first + (min(length, last) - first) // span * span] += count

    def label(low: int) -> str:
        high = low + span - 1
        open_ended = high >= last and (max(odds.rounds) > high or ROUND_BINS in odds.rounds)
        return f"{low}+" if open_ended else f"{low}–{high}" if span > 1 else str(low)

    return {label(low): chance(rows[low], odds.fights) for low in sorted(rows)}


def _typical(tally: Tally, by_outcome: dict[Outcome, list[int]]) -> int:
    """The first fight that had the commonest outcome and, for that outcome, the median length."""
    outcome = max(by_outcome, key=lambda each: sum(by_outcome[each]))
    running = list(accumulate(by_outcome[outcome]))
    return tally.examples[outcome * ROUND_BINS + bisect_left(running, running[-1] / 2)]


def asides(odds: Odds) -> dict[str, Chance]:
    """By title, what is shown under the outcomes, though it is not one of them."""
    return {"Some enemies rout": odds.rout} | ({"The party gets away": odds.escape} if odds.escape.count else {})


def risks_shown(odds: Odds, wound: str) -> dict[str, str]:
    """By title, the fields of a `Risk` that are worth a column."""
    left = any(risk.left.count for risk in odds.heroes)
    return {wound: "wounded", "Goes down": "down", "Dies": "dead"} | ({"Left behind": "left"} if left else {})
