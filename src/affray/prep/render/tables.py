"""A table of results, which knows nothing of where it will be shown."""

import csv
import io
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from affray.prep.compare import Difference
from affray.simulation.odds import Chance
from affray.simulation.percent import exact_percent, interval, percent

_FORMULA = ("=", "+", "-", "@", "\t", "\r")


@dataclass(frozen=True, slots=True)
class Exact:
    """A chance that was worked out, not sampled."""

    p: float


GridValue = str | int | float | Chance | Exact | Difference


class Bar(NamedTuple):
    """Each from 0 to 1 across a column: where a bar starts and ends, and where its interval does."""

    start: float
    end: float
    low: float
    high: float


@dataclass(frozen=True)
class Grid:
    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[GridValue]]
    note: str = ""
    charted: Sequence[int] = ()  # the columns that have bars
    fitted: bool = False  # the longest bar fills its column, even if it is a chance
    marked: int | None = None  # the row to draw the eye to

    @property
    def file_name(self) -> str:
        return f"{'-'.join(re.findall(r'[a-z0-9]+', self.title.lower()))}.csv"

    def is_text(self, column: int) -> bool:
        return all(isinstance(row[column], str) for row in self.rows)

    def bars(self) -> dict[int, list[Bar]]:
        """By column and row. All of a table's bars are on one scale."""
        columns = {column: [row[column] for row in self.rows] for column in self.charted}
        longest = max((_reach(cell) for cells in columns.values() for cell in cells), default=0) or 1
        scale = longest if self.fitted else 1
        return {column: [_bar(cell, scale) for cell in cells] for column, cells in columns.items()}

    def as_csv(self) -> str:
        """Chances are from 0 to 1, each with its interval. A spreadsheet takes no text in it for a formula."""
        text = io.StringIO()
        writer = csv.writer(text)
        spans = [any(isinstance(row[n], Chance | Difference) for row in self.rows) for n in range(len(self.headings))]
        headings = (
            [name, f"{name}, low", f"{name}, high"] if wide else [name]
            for name, wide in zip(self.headings, spans, strict=True)
        )
        writer.writerow(_as_text(name) for names in headings for name in names)
        for row in self.rows:
            writer.writerow(value for cell, wide in zip(row, spans, strict=True) for value in _values(cell, wide=wide))
        return text.getvalue()


def figure(cell: GridValue) -> str:
    match cell:
        case Chance():
            return percent(cell) if (cell.low, cell.high) != (0, 1) else "–"
        case Exact():
            return exact_percent(cell.p)
        case Difference():
            return _points(cell.change)
        case float():
            return f"{cell:,.2f}"
    return f"{cell:,}" if isinstance(cell, int) else cell


def margin(cell: GridValue) -> str:
    """Its 95% interval, if it has one."""
    if isinstance(cell, Difference):
        return f"{_points(cell.low)} to {_points(cell.high)}"
    return interval(cell) if isinstance(cell, Chance) and figure(cell) != "–" else ""


def _points(change: float) -> str:
    return f"{100 * change:+.1f}".replace("-0.0", "0.0").replace("+0.0", "0.0").replace("-", "−")


def _numbers(cell: GridValue) -> tuple[float, float, float]:
    """A value and the ends of its interval."""
    match cell:
        case Chance():
            return (cell.p, cell.low, cell.high) if margin(cell) else (0, 0, 0)
        case Difference():
            return cell.change, cell.low, cell.high
        case Exact():
            return cell.p, cell.p, cell.p
    return (0, 0, 0) if isinstance(cell, str) else (cell, cell, cell)


def _reach(cell: GridValue) -> float:
    return max(map(abs, _numbers(cell)))


def _bar(cell: GridValue, scale: float) -> Bar:
    """A difference runs either way from the middle."""
    shares = [number / scale for number in (0, *_numbers(cell))]
    zero, value, low, high = [(1 + share) / 2 for share in shares] if isinstance(cell, Difference) else shares
    return Bar(min(zero, value), max(zero, value), low, high)


def _values(cell: GridValue, *, wide: bool) -> Sequence[str | float]:
    width = 3 if wide else 1
    if isinstance(cell, str) or figure(cell) == "–":
        return [_as_text(cell) if isinstance(cell, str) else "", "", ""][:width]
    return [round(number, 10) for number in _numbers(cell)[:width]]


def _as_text(text: str) -> str:
    return f"'{text}" if text.startswith(_FORMULA) else text
