"""How well the tactics play, by the measure of the advice: python benchmarks/tactics.py [PART ...]

The parts are sharp, plain, targets, extras and speed. Exits with 1 if a figure misses its target. The encounters are
drawn by the seed: docs/performance.md reports those of the default one, so tune with any other --seed. For a quicker
and rougher run, lower --decisions and --fights.
"""

import argparse
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from functools import partial
from itertools import count, islice
from math import sqrt
from random import Random
from statistics import mean, median, stdev
from typing import Any, NamedTuple

from drawn_encounters import Entry, drawn, load, wins

import affray
from affray.core.actions import Phrase
from affray.core.ruleset import RuleSet
from affray.core.seeded import Seeded
from affray.core.snapshot import clone
from affray.engine.creature import Side
from affray.engine.fight import Battle
from affray.files.loader import opening, rules_of
from affray.prep import midfight
from affray.prep.advice import Trial, sift
from affray.prep.candidates import Candidate, candidates
from affray.rulesets import register
from affray.simulation.tally import WON

REPORTED = 6553
ENCOUNTERS = {"osr": 7, "osrplus": 5}
CHOOSING, SCORING = 1_500, 400
"""Fights to choose among all of one decision's actions, and then others for each of the best and the one taken."""
SUSPECT = 6
"""A decision that seems to give up so many points is scored again on five times the fights, to judge it a blunder."""
TARGETS = ("random", "weakest", "strongest", "first")
CATALOGUED = {"osr": ("weapons", "abilities"), "osrplus": ("weapons", "spells", "abilities", "items", "stances")}


class Sample(NamedTuple):
    seed: int = REPORTED
    decisions: int = 170  # from each encounter
    fights: int = 5_000  # to compare two ways of playing one, before the longer runs that settle it

    @property
    def noise(self) -> float:
        """In points: the 95% margin of a difference between runs of twice and four times as many, at even odds."""
        return 1.96 * 50 * sqrt(1 / (2 * self.fights) + 1 / (4 * self.fights))


class Regret(NamedTuple):
    points: float
    blunder: bool
    best: str


def report(name: str, value: float, met: bool = True, target: str = "") -> bool:
    print(f"  {name:<72}{value:7.2f}   {target}{'' if met else '   MISSED'}", flush=True)
    return met


def decisions(encounter: affray.Encounter, seed: int) -> Iterator[Battle[Any]]:
    """About a third of the party's, in fight after fight."""
    rules, random, table = rules_of(encounter), Random(seed), Seeded()
    for number in count(1):
        fight = opening(encounter)
        table.start(seed, number)
        while not fight.over:
            who = rules.tabletop.awaits(fight)
            if who and who.fights_for is Side.PARTY and random.random() < 1 / 3:
                yield clone(fight)
            rules.step(table, fight)


def regret(pool: Executor, rules: RuleSet, fight: Battle[Any], seed: int) -> Regret:
    """The points of winning chance that the tactics' own choice gives up."""
    trials = [Trial(rules, each, seed) for each in candidates(rules, fight)]
    (best,), played = sift(pool, trials, CHOOSING, 1, lambda trial: trial.share(WON).p, lambda done, total: None)
    taken = Trial(rules, Candidate(Phrase("", ""), fight), seed)

    def score(numbers: range) -> float:
        best.marks = taken.marks = b""
        list(pool.map(lambda trial: trial.play(numbers), (best, taken)))
        return 100 * (best.share(WON).p - taken.share(WON).p)

    points, later = score(range(played + 1, played + 1 + SCORING)), played + 1 + SCORING
    return Regret(points, points > SUSPECT and score(range(later, later + 5 * SCORING)) > 10, best.phrase.text)


def measure_regret(files: list[Entry], sample: Sample, style: str) -> bool:
    """Only sharp has targets to meet."""
    print(f"What {style} gives up, in points of winning chance")
    regrets: list[Regret] = []
    with ThreadPoolExecutor() as pool:
        for file in files:
            encounter = load(file, style=style)
            states = enumerate(islice(decisions(encounter, sample.seed), sample.decisions))
            own = [regret(pool, rules_of(encounter), fight, number) for number, fight in states]
            report(f"{file['rules']}: {file['name']}", mean(each.points for each in own))
            regrets += own
    lost, held = [each.points for each in regrets], style == "sharp"
    margin, blunders = 1.96 * stdev(lost) / len(lost) ** 0.5, 200 * mean(each.blunder for each in regrets)
    name = f"a decision, over {len(lost):,} (±{margin:.2f})"
    met = report(name, mean(lost), not held or mean(lost) <= 0.5, "at most 0.5" * held)
    return report("decisions in 200 that give up over 10", blunders, not held or blunders < 1, "under 1" * held) and met


def measure_targets(files: list[Entry], sample: Sample) -> bool:
    print("Points by which sharp wins more often than plain with its best target")
    met, seed, fights = True, sample.seed, sample.fights
    for file in files:
        plain = {target: wins(load(file, target=target), fights, seed) for target in TARGETS}
        best = max(plain, key=plain.__getitem__)
        lead = 100 * (
            wins(load(file, style="sharp"), 4 * fights, seed + 1) - wins(load(file, target=best), 4 * fights, seed + 1)
        )
        met &= report(f"{file['rules']}: {file['name']}", lead, lead >= 0, "at least 0")
    return met


def extras(file: Entry, random: Random) -> Iterator[tuple[str, Entry]]:
    """The encounter with each thing in the catalogue, given to one hero."""
    rules = register.rule_set(file["rules"])
    hero_keys = rules.tabletop.ally_schema.model_fields
    for key in CATALOGUED[rules.name]:
        for name in next(
            names for kind, names in rules.catalogs.items() if kind.__name__ in str(hero_keys[key].annotation)
        ):
            place = random.randrange(len(file["party"]))
            hero = file["party"][place]
            party = [*file["party"][:place], hero | {key: [*hero.get(key, []), name]}, *file["party"][place + 1 :]]
            yield f"{hero['name']} with {name}", file | {"party": party}


def measure_extras(files: list[Entry], sample: Sample) -> bool:
    """Each thing is tried in one encounter under each style. What looks costly is then played again, on other seeds."""
    print("Points that one more weapon or ability costs, where it clearly costs more than 1")
    seed, fights = sample.seed, sample.fights
    random, tried, costly = Random(seed), 0, 0
    for rules in ENCOUNTERS:
        own = [file for file in files if file["rules"] == rules]
        for turn, (file, style) in enumerate((file, style) for file in own for style in ("plain", "sharp")):
            before = wins(load(file, style=style), 4 * fights, seed + 1)
            for name, armed in islice(extras(file, random), turn // 2, None, len(own)):
                tried += 1
                if before - wins(load(armed, style=style), fights // 5, seed) > 0.01:
                    cost = 100 * (before - wins(load(armed, style=style), 2 * fights, seed + 1))
                    costly += cost > 1 + sample.noise and not report(
                        f"{style} {name}, {file['name']}"[:72], cost, False
                    )
    return report(f"of {tried} that were tried", costly, costly == 0, "none")


def measure_speed(files: list[Entry], sample: Sample) -> bool:
    print("Advice on toll-bridge, in the time of its live odds")
    tracker, ratios = affray.Tracker(affray.load("toll-bridge"), seed=sample.seed), []
    while not tracker.over and len(ratios) < 12:
        if not tracker.question:
            began = time.perf_counter()
            midfight.odds_from("osr", clone(tracker.now.rest.fight), sample.seed, lambda done, total: None)
            halfway = time.perf_counter()
            tracker.advice()
            ratios.append((time.perf_counter() - halfway) / (halfway - began))
        tracker.auto()
    return report(f"the median of {len(ratios)} turns", median(ratios), median(ratios) <= 4, "at most 4")


PARTS: dict[str, Callable[[list[Entry], Sample], bool]] = {
    "sharp": partial(measure_regret, style="sharp"),
    "plain": partial(measure_regret, style="plain"),
    "targets": measure_targets,
    "extras": measure_extras,
    "speed": measure_speed,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("parts", nargs="*", default=PARTS)
    for key, default in Sample()._asdict().items():
        parser.add_argument(f"--{key}", type=int, default=default)
    given = parser.parse_args()
    chosen = [file for rules, number in ENCOUNTERS.items() for file in islice(drawn(rules, given.seed), number)]
    results = [PARTS[part](chosen, Sample(given.seed, given.decisions, given.fights)) for part in given.parts]
    sys.exit(not all(results))
