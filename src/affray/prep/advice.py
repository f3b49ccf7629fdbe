"""Advice for whoever is up: each action is played out on the same seeds, and the best few are played again."""

import os
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, Future, ThreadPoolExecutor, wait
from dataclasses import asdict, dataclass, replace
from math import ceil, log2
from typing import Any, TypeVar

from affray.core.actions import Phrase
from affray.core.errors import InputError
from affray.core.ruleset import RuleSet
from affray.core.snapshot import clone
from affray.core.spelling import listed
from affray.engine.creature import Side
from affray.engine.fight import Battle
from affray.prep import midfight
from affray.prep.candidates import Candidate, candidates, in_retreat
from affray.prep.compare import Difference, differences
from affray.rulesets import register
from affray.simulation.odds import Chance, chance
from affray.simulation.percent import roughly
from affray.simulation.progress import Progress
from affray.simulation.runs import NAP_SECONDS, quickest_player
from affray.simulation.tally import DIED, ESCAPED, WON

T = TypeVar("T")

FIGHTS = 5 * midfight.FIGHTS // 2
SECONDS = 3 * midfight.SECONDS
"""In all. A machine that cannot play so many fights in so long plays fewer."""
SIFTING = 0.4
"""The share of them that goes on finding the best few. Their figures come from the rest, so luck does not flatter."""
BEST_FEW = 3
FEWEST = 4
"""Fights for each action, each time that it is tried."""
SLIM = 0.01
"""A chance below this is next to none."""
_USUAL = Phrase("what tactics would do", "auto")


@dataclass(frozen=True, slots=True)
class Course:
    """One thing to do, and the `line` that does it. Its `differences` are from what tactics would do."""

    action: str
    line: str
    party_wins: Chance
    anyone_dies: Chance
    escape: Chance
    differences: dict[str, Difference]


@dataclass(frozen=True, slots=True)
class Advice:
    """`courses` has the best first, for the side that `who` is on. Each figure is from so many `fights`."""

    who: str
    verdict: str
    courses: tuple[Course, ...]
    usual: Course
    retreat: Course | None
    time_to_run: bool
    considered: int
    fights: int

    def as_dict(self) -> dict[str, Any]:
        return asdict(self)


class Trial:
    """One candidate's fights. Like every other's, they are numbered on from wherever it is told to begin."""

    def __init__(self, rules: RuleSet, candidate: Candidate, seed: int) -> None:
        self.phrase, self.favored, self.marks = candidate.phrase, candidate.favored, b""
        self._player = quickest_player(rules, candidate.start, seed)

    def play(self, numbers: range) -> None:
        self.marks += self._player.play(numbers).marks

    def halt(self) -> None:
        self._player.halt()

    def share(self, mark: int) -> Chance:
        return chance(sum(self.marks.count(each) for each in range(2 * ESCAPED) if each & mark), len(self.marks))

    @property
    def merit(self) -> float:
        """To the party, for which a win is worth as much as a fight with no death."""
        return self.share(WON).p - self.share(DIED).p


def advice_job(rules: str, fight: Battle[Any], seed: int, progress: Progress) -> Advice:
    return advise(register.rule_set(rules), fight, seed, progress)


def advise(rules: RuleSet, fight: Battle[Any], seed: int, progress: Progress = lambda done, total: None) -> Advice:
    if fight.over or not (who := rules.tabletop.awaits(fight)):
        raise InputError(
            "the fight is over" if fight.over else "advice is for a creature's turn; finish the rolls first"
        )
    fight, sign = clone(fight), 1 if who.fights_for is Side.PARTY else -1
    fight.max_rounds = min(fight.max_rounds, fight.round + midfight.ROUNDS)
    trials = [Trial(rules, each, seed) for each in candidates(rules, fight)]
    favored = [trial for trial in trials if trial.favored]
    usual = favored[0] if len(favored) == 1 else Trial(rules, Candidate(_USUAL, fight), seed)
    way_out = in_retreat(fight) if sign > 0 else None
    running = Trial(rules, way_out, seed) if way_out else None

    def merit(trial: Trial) -> float:
        return sign * trial.merit

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        (budget,) = _results({pool.submit(_affordable, usual): usual}, progress)
        seeded = favored[:1]  # which bad luck in the heats must not put out
        rest = [trial for trial in trials if trial not in seeded]
        best, played = sift(pool, rest, round(SIFTING * budget), BEST_FEW - len(seeded), merit, progress)
        best = seeded + best
        finalists = list(dict.fromkeys([*best, usual, *([running] if running else [])]))
        fights = max(FEWEST, round((1 - SIFTING) * budget) // len(finalists))
        for trial in finalists:
            trial.marks = b""
        _play(pool, finalists, range(played + 1, played + 1 + fights), progress)
    best.sort(key=merit, reverse=True)
    time_to_run = bool(running and _pays_to_run(best[0], running))
    if running and time_to_run:
        verdict = _time_to_run(best[0], running)
    elif sign > 0 and all(trial.share(WON).p < SLIM for trial in finalists):
        verdict = _all_but_lost(best, running)
    else:
        verdict = _verdict(best)
    courses = tuple(_course(trial, usual) for trial in best)
    named = f"{_USUAL.text}: {usual.phrase.text}" if usual.favored else _USUAL.text
    by_tactics = replace(_course(usual, usual), action=named, line=_USUAL.line)
    retreat = _course(running, usual) if running else None
    return Advice(who.name, verdict, courses, by_tactics, retreat, time_to_run, len(trials), fights)


def _affordable(trial: Trial) -> int:
    began, played = time.thread_time(), 0
    while (spent := time.thread_time() - began) < SECONDS / 200 and played < FIGHTS // 50:
        trial.play(range(played + 1, 2 * played + 2))
        played = 2 * played + 1
    return min(FIGHTS, round(played * SECONDS / max(spent, 1e-6)))


def sift(
    pool: Executor, trials: list[Trial], budget: int, keep: int, merit: Callable[[Trial], float], progress: Progress
) -> tuple[list[Trial], int]:
    """Drop the worse half, again and again. Gives those that are left, and the last fight that was played."""
    played, heats = 0, ceil(log2(max(1, len(trials) / keep)))
    while len(trials) > keep:
        fights = max(FEWEST, budget // heats // len(trials))
        _play(pool, trials, range(played + 1, played + 1 + fights), progress)
        played += fights
        trials = sorted(trials, key=merit, reverse=True)[: max(keep, ceil(len(trials) / 2))]
    return trials, played


def _play(pool: Executor, trials: Sequence[Trial], numbers: range, progress: Progress) -> None:
    _results({pool.submit(trial.play, numbers): trial for trial in trials}, progress)


def _results(under_way: dict[Future[T], Trial], progress: Progress) -> list[T]:
    """However long one fight takes, Ctrl-C or `progress` can stop it."""
    try:
        while True:
            done, waiting = wait(under_way, NAP_SECONDS)
            progress(len(done), len(under_way))
            if not waiting:
                return [each.result() for each in under_way]
    except BaseException:
        for trial in under_way.values():
            trial.halt()
        raise


def _course(trial: Trial, usual: Trial) -> Course:
    changes = differences(usual.marks, trial.marks)
    del changes["anyone_down"]
    return Course(*trial.phrase, trial.share(WON), trial.share(DIED), trial.share(ESCAPED), changes)


def _can_be_told_apart(one: Trial, other: Trial) -> bool:
    changes = differences(one.marks, other.marks)
    return changes["party_wins"].is_clear or changes["anyone_dies"].is_clear


def _verdict(best: Sequence[Trial]) -> str:
    first, *rest = best
    alike = [trial.phrase.text for trial in rest if not _can_be_told_apart(first, trial)]
    if not alike:
        return f"Best: {first.phrase.text}."
    if len(alike) == len(rest):
        return "The best few cannot be told apart."
    return f"Best: {first.phrase.text}, though it cannot be told from: {listed(alike)}."


def _all_but_lost(best: Sequence[Trial], running: Trial | None) -> str:
    lost = f"The fight is all but lost: at best the party wins {roughly(best[0].share(WON))} of the time."
    way_out = f" If all run, they get away {roughly(running.share(ESCAPED))} of the time." if running else ""
    return f"{lost}{way_out} {_verdict(best)}"


def _pays_to_run(best: Trial, running: Trial) -> bool:
    """Not if those who try it mostly end up fighting on, however well that turns out."""
    gets_away = running.share(ESCAPED).low > max(SLIM, running.share(WON).p)
    return gets_away and running.merit > best.merit and _can_be_told_apart(running, best)


def _time_to_run(best: Trial, running: Trial) -> str:
    def points(trial: Trial, mark: int) -> str:
        return roughly(trial.share(mark))

    return (
        f"It is time to run. If all do, they get away {points(running, ESCAPED)} of the time, with a death in "
        f"{points(running, DIED)}. The next best, to {best.phrase.text}, wins {points(best, WON)} of the time, "
        f"with a death in {points(best, DIED)}."
    )
