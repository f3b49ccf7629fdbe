"""Variants of an encounter side by side, fight for fight on the same seeds."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from math import sqrt
from typing import Any

from affray.core.errors import InputError, quote
from affray.core.settings import settings
from affray.files.loader import Encounter, assumptions, opening, rules_of
from affray.prep.changes import SIDES, changed
from affray.prep.experiment import Experiment
from affray.prep.goals import MEASURES, Stakes, stakes
from affray.rulesets.register import preparation_of
from affray.simulation.odds import Z95
from affray.simulation.progress import Progress, watched
from affray.simulation.runs import EngineName, Run
from affray.simulation.tally import DIED, DOWNED, WON

MOST_VARIANTS = 50
SCREENING = 10
"""A ranking drops a change that makes no difference at all to the first tenth of the fights."""


@dataclass(frozen=True, slots=True)
class Difference:
    """A variant's chance less the original's, with a 95% interval."""

    change: float
    low: float
    high: float

    @property
    def is_clear(self) -> bool:
        return self.low > 0 or self.high < 0


@dataclass(frozen=True, slots=True)
class Variant(Stakes):
    name: str
    differences: dict[str, Difference]


@dataclass(frozen=True, slots=True)
class Comparison:
    """If it is `ranked`, the variants were chosen for you, and `no_effect` names those that changed nothing."""

    baseline: Stakes
    variants: tuple[Variant, ...]
    ranked: bool
    no_effect: tuple[str, ...]
    seed: int
    assumptions: dict[str, str]

    def as_dict(self) -> dict[str, Any]:
        return asdict(self)


def compare(
    encounter: Encounter,
    *variants: str | Encounter,
    fights: int = 20_000,
    seed: int | None = None,
    engine: EngineName = "auto",
    progress: Progress | None = None,
) -> Comparison:
    """Each variant is a change in words, or another encounter. With none, rank the rulings and tactics."""
    if len(variants) > MOST_VARIANTS:
        raise InputError(f"that is {len(variants):,} variants, and the limit is {MOST_VARIANTS}")
    rivals = [_rival(encounter, variant) for variant in watched(variants or _what_ifs(encounter), progress)]
    if not variants:
        as_written = repr(opening(encounter))
        rivals = [(name, rival) for name, rival in rivals if repr(opening(rival)) != as_written]
    with Experiment(encounter, fights, seed, engine, progress) as experiment:
        experiment.expect(1 + len(rivals) * (1 if variants else 0.6))
        runs = [(name, experiment.begin(rival, marked=True)) for name, rival in rivals]
        baseline = experiment.begin(encounter, marked=True)
        idle = [] if variants else _without_effect(experiment, baseline, runs)
        experiment.play(baseline)
        results = [_variant(name, baseline, experiment.play(run)) for name, run in runs if name not in idle]
    if not variants:
        results.sort(key=lambda result: -max(abs(each.change) for each in result.differences.values()))
    plain = Stakes(*stakes(baseline.tally))
    return Comparison(plain, tuple(results), not variants, tuple(idle), experiment.seed, assumptions(encounter))


def _rival(encounter: Encounter, variant: str | Encounter) -> tuple[str, Encounter]:
    if isinstance(variant, str):
        name, rival = " ".join(variant.split()), changed(encounter, variant)
    else:
        name, rival = variant.name, variant
    if rival.rules != encounter.rules:
        raise InputError(f"{quote(name)} is for {rival.rules}, but the encounter is for {encounter.rules}")
    return name, rival


def _what_ifs(encounter: Encounter) -> list[str]:
    """Every setting of each ruling, and of each tactic for each side."""
    rules = rules_of(encounter)
    rulings, tactics = (
        [f"{key}={word}" for key, words in settings(rules.schema, section).items() for word in words]
        for section in ("house_rules", "tactics")
    )
    return [*rulings, *(f"{side}.{tactic}" for side in SIDES for tactic in tactics), *preparation_of(rules).nerve]


def _without_effect(experiment: Experiment, baseline: Run, runs: Sequence[tuple[str, Run]]) -> list[str]:
    fights = max(1, experiment.fights // SCREENING)
    experiment.play(baseline, fights)
    return [name for name, run in runs if experiment.play(run, fights).tally == baseline.tally]


def _variant(name: str, baseline: Run, run: Run) -> Variant:
    pairs = Counter(zip(baseline.marks, run.marks, strict=True))
    differences = {}
    for measure, mark in zip(MEASURES, (WON, DOWNED, DIED), strict=True):
        gained = sum(count for (before, after), count in pairs.items() if after & mark and not before & mark)
        lost = sum(count for (before, after), count in pairs.items() if before & mark and not after & mark)
        differences[measure] = difference(gained, lost, run.tally.fights)
    return Variant(*stakes(run.tally), name, differences)


def difference(gained: int, lost: int, pairs: int) -> Difference:
    """Bonett and Price's interval for paired proportions, in which only the pairs that disagree count."""
    up, down = (gained + 1) / (pairs + 2), (lost + 1) / (pairs + 2)
    spread = Z95 * sqrt((up + down - (up - down) ** 2) / (pairs + 2))
    return Difference((gained - lost) / pairs, max(-1.0, up - down - spread), min(1.0, up - down + spread))
