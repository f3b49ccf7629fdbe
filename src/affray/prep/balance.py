"""Keep the ogre: how many goblins?"""

from dataclasses import asdict, dataclass
from typing import Any

from affray.encounters.loader import Encounter, assumptions
from affray.prep.curves import FULL, GLANCE, SKETCH, Curve, Point
from affray.prep.dials import UNITS, Dial, dial_for
from affray.prep.goals import FOREGONE, MEASURES, Goal, goal_of
from affray.prep.progress import Progress
from affray.prep.study import Study
from affray.simulation.odds import Chance
from affray.simulation.percent import interval, percent
from affray.simulation.runs import EngineName

USUAL_RUNS = 7
POINTS = 20


@dataclass(frozen=True, slots=True)
class Balance:
    """The setting `value` that best meets a goal. If it was not `reached`, that is the nearest that there is."""

    name: str
    by: str
    goal: Goal
    value: int
    reached: bool
    party_wins: Chance
    anyone_down: Chance
    anyone_dies: Chance
    verdict: str
    written: int | None
    curve: tuple[Point, ...]
    seed: int
    assumptions: dict[str, str]

    def as_dict(self) -> dict[str, Any]:
        """The value is also there under the name of what was varied, such as `count`."""
        return {self.by: self.value, **asdict(self)}


def balance(
    encounter: Encounter,
    vary: str,
    *,
    by: str = "count",
    win: float | None = None,
    down: float | None = None,
    death: float | None = None,
    fights: int = 20_000,
    seed: int | None = None,
    engine: EngineName = "auto",
    progress: Progress | None = None,
) -> Balance:
    """Vary an entry's `count`, `hd`, `hp` or `threshold`, to come nearest a chance to `win` or keep under a risk."""
    goal, dial = goal_of(win, down, death), dial_for(encounter, vary, by)
    with Study(encounter, fights, seed, engine, progress) as study:
        study.expect(USUAL_RUNS)
        return tune(study, dial, goal)


def tune(study: Study, dial: Dial, goal: Goal) -> Balance:
    curve = Curve(study, dial, goal)
    crossing = curve.crossing()
    finalists = curve.around(crossing)
    shown = sorted({*_spread(dial.least, _end(curve, dial, finalists[-1])), *finalists, dial.now or dial.least})

    def best_of(points: list[Point]) -> Point:
        if goal.is_risk and (safe := [each for each in points if each.value in finalists and not goal.too_hard(each)]):
            return max(safe, key=lambda point: point.value if dial.hardens else -point.value)
        return min(points, key=lambda point: (goal.miss(point), point.value not in finalists))

    # Morale can put a kink in the curve, so a setting away from the crossing may turn out best.
    best = best_of([curve.at(value, FULL if value in finalists else SKETCH) for value in shown])
    while best.fights < study.fights:
        curve.at(best.value, FULL)
        best = best_of([curve.at(value, SKETCH) for value in shown])

    points = tuple(curve.at(value, SKETCH) for value in shown)
    reached = not goal.too_hard(best) if goal.is_risk else len(finalists) == 2 or goal.in_doubt(best)
    return Balance(
        name=dial.name,
        by=dial.key,
        goal=goal,
        value=best.value,
        reached=reached,
        party_wins=best.party_wins,
        anyone_down=best.anyone_down,
        anyone_dies=best.anyone_dies,
        verdict=_verdict(dial, goal, best, reached) + _caveat(goal, best, points),
        written=dial.now,
        curve=points,
        seed=study.seed,
        assumptions=assumptions(dial.encounter),
    )


def _end(curve: Curve, dial: Dial, crossing: int) -> int:
    """Where the fight becomes a foregone conclusion, if that is within sight of the crossing."""

    def foregone(value: int) -> bool:
        wins = curve.at(value, GLANCE).party_wins.p
        return wins < FOREGONE if dial.hardens else wins > 1 - FOREGONE

    furthest = min(dial.most, 4 * max(crossing, dial.now or 0) + 8)
    return min(furthest, curve.first(foregone, min(crossing + 1, furthest), furthest))


def _spread(least: int, most: int) -> set[int]:
    return {*range(least, most, (most - least) // POINTS + 1), most}


def setting(name: str, by: str, value: int) -> str:
    return f"{value:,} × {name}" if by == "count" else f"{name} with {UNITS[by]} {value:,}"


def _verdict(dial: Dial, goal: Goal, best: Point, reached: bool) -> str:
    got = goal.of(best)
    answer = f"{setting(dial.name, dial.key, best.value)}: {MEASURES[goal.measure].lower()} {percent(got)}"
    answer += f" ({interval(got)})."
    if reached:
        return f"For {goal}, use {answer}"
    fault = "too hard" if goal.too_hard(best) else "too easy"
    return f"The goal of {goal} cannot be reached this way, as the fight stays {fault}. The nearest is {answer}"


def _caveat(goal: Goal, best: Point, points: tuple[Point, ...]) -> str:
    """A low risk is not the same as a fight that can be won."""
    if not goal.is_risk:
        return ""
    idle = all(goal.of(point).p <= goal.p for point in points)
    advice = " The risk is under the limit all along the curve, so another goal will tell you more." if idle else ""
    return f" The party wins {percent(best.party_wins)}.{advice}"
