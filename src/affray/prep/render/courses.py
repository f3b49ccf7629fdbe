"""Advice as the rows of a table, for a screen or a terminal."""

from math import ceil
from typing import NamedTuple

from affray.core.spelling import plural
from affray.prep.advice import Advice, Course
from affray.prep.compare import Difference
from affray.prep.render.tables import figure
from affray.simulation.odds import Chance
from affray.simulation.percent import percent

HEADINGS = ("Party wins", "Anyone dies")


class Stake(NamedTuple):
    """A chance, and its `change` from what tactics would do. One that is not `clear` may be only luck."""

    chance: str
    change: str
    clear: bool


class CourseRow(NamedTuple):
    action: str
    line: str
    stakes: tuple[Stake, Stake]
    urged: bool


def course_rows(advice: Advice) -> list[CourseRow]:
    """The best first and what tactics would do last. A retreat is shown only when it is time for one."""
    courses = [*([advice.retreat] if advice.retreat and advice.time_to_run else []), *advice.courses, advice.usual]
    return [_row(advice, course) for course in courses]


def _row(advice: Advice, course: Course) -> CourseRow:
    changes = {} if course is advice.usual else course.differences
    wins = _stake(course.party_wins, changes.get("party_wins"))
    death = _stake(course.anyone_dies, changes.get("anyone_dies"))
    return CourseRow(course.action, course.line, (wins, death), urged=course is advice.retreat)


def _stake(chance: Chance, change: Difference | None) -> Stake:
    if not change:
        return Stake(percent(chance), "", clear=False)
    return Stake(percent(chance), f"{figure(change)} ±{ceil(1000 * change.margin) / 10:.1f}", change.is_clear)


def basis(advice: Advice) -> str:
    return (
        f"The best of {plural(advice.considered, 'action')}, over {advice.fights:,} fights each. "
        "Changes are in points, from what tactics would do, with 95% margins."
    )
