"""Spreadsheets and Markdown tables, with a creature to a row or to a column."""

import csv
import re
from collections.abc import Callable, Iterator
from itertools import chain, repeat

from affray.statblocks.block import Setting, StatBlock
from affray.statblocks.forms.records import fill
from affray.statblocks.labels import FIGHTING, LIFE, Label, label_of
from affray.statblocks.ledger import Ledger
from affray.statblocks.text import plain

_SEPARATORS = "|\t;,"
_MENTIONS_LIFE = re.compile(r"h\.?[dp]|hit|threshold", re.IGNORECASE)
_GIVES_LIFE = re.compile(r"\bH[DP]:? [1-9]")
_NO_HEADING = re.compile(r"[0-9]|[-*•] |[^:]*:\S* \w|.{60}")
_RULE = re.compile(r"[-:| ]*")
_TOTAL = re.compile(r"(?:grand |sub)?totals?:?", re.IGNORECASE)
_SPREADSHEET_FORMATS: tuple[tuple[re.Pattern[str], Callable[[re.Match[str]], str]], ...] = (
    (re.compile(r"'([-+0-9].*)|=\"(.*)\""), lambda text: text[1] or text[2]),
    (re.compile(r"[1-9][0-9]{0,2}(?:[,.\s][0-9]{3})+"), lambda thousands: re.sub(r"\D", "", thousands[0])),
    (re.compile(r"\(([0-9]+)\)|([0-9]+)-"), lambda negative: f"-{negative[1] or negative[2]}"),
    (re.compile(r"-?[0-9](?:\.[0-9]+)?[eE][+-][0-9]{2}"), lambda exponent: f"{float(exponent[0]):.10g}"),
)
_WIDEST = 20_000
_TALLEST = 30


def by_rows(lines: list[str]) -> Iterator[StatBlock]:
    """Under a row of headings. These may change further down, and are blanked so that no other form sees them."""
    place = 0
    while place < len(lines):
        header, place = _header(lines[place]), place + 1
        if not header:
            continue
        separator, headings = header
        lines[place - 1] = ""
        while place < len(lines) and not _header(lines[place]) and not _ends_table(lines[place], separator):
            end = _end_of_row(lines, place, separator)
            cells = _cells(" ".join(lines[place:end]), separator)
            if len(cells) > 1 and not _RULE.fullmatch("".join(cells)) and not _TOTAL.fullmatch(cells[0]):
                yield _row(range(place, end), headings, cells)
            place = end


def by_columns(lines: list[str]) -> Iterator[StatBlock]:
    """Labels down the side, and the names of two or more creatures along the top."""
    place = 0
    while place < len(lines):
        top, separator = place, next((each for each in _SEPARATORS if each in lines[place]), "")
        rows, place = list[list[str]](), place + 1
        while separator and place < len(lines) and len(rows) < len(Label):
            labelled = label_of(lines[place].lstrip("| ").partition(separator)[0])
            if labelled and len(cells := _cells(lines[place], separator)) > 2:
                rows.append(cells)
            elif not lines[place] or not _RULE.fullmatch(lines[place]):
                break
            place += 1
        if not rows or not {label_of(row[0]) for row in rows} & LIFE or any(label_of(row[2]) for row in rows[:2]):
            continue
        names = _cells(lines[top], separator)
        names = names[1:] if len(names) == len(rows[0]) else names
        if len(names) == len(rows[0]) - 1 and all(names):
            for column, name in enumerate(names, 1):
                pairs = [("Name", name), *((row[0], row[column]) for row in rows if column < len(row))]
                yield _block(range(top, place), pairs, Setting.LINE)


def _block(lines: range, pairs: list[tuple[str, str]], setting: Setting = Setting.RECORD) -> StatBlock:
    """Its text has each cell beside its heading, as neither makes sense alone."""
    pairs = [(plain(key[:60]).rstrip(":"), value) for key, value in pairs if value]
    return fill(StatBlock(lines, Ledger("\n".join(f"{key}: {value}" for key, value in pairs)), setting), pairs)


def _cells(line: str, separator: str) -> list[str]:
    if separator == "|":
        line = line.strip().removeprefix("|").removesuffix("|")
    cells = next(csv.reader([line[:_WIDEST]], delimiter=separator, skipinitialspace=True), [])
    return [_unformatted(cell.strip()) for cell in cells]


def _unformatted(cell: str) -> str:
    for form, meaning in _SPREADSHEET_FORMATS:
        if found := form.fullmatch(cell):
            return meaning(found)
    return cell


def _header(line: str) -> tuple[str, list[str]] | None:
    """The separator and the headings, if that is what the line holds."""
    if len(line) > 2_000 or not _MENTIONS_LIFE.search(line) or _GIVES_LIFE.search(line):
        return None
    for separator in (each for each in _SEPARATORS if each in line):
        cells = _cells(line, separator)
        labels = {label_of(cell) for cell in cells}
        if labels & LIFE and len(labels & (FIGHTING | {Label.NAME})) > 1 and not any(map(_NO_HEADING.match, cells)):
            return separator, cells if Label.NAME in labels else _with_a_name(cells)
    return None


def _with_a_name(headings: list[str]) -> list[str]:
    """The first column that is nothing else."""
    unknown = next((place for place, heading in enumerate(headings) if not label_of(heading)), None)
    return ["name" if place == unknown else heading for place, heading in enumerate(headings)]


def _ends_table(line: str, separator: str) -> bool:
    """A spreadsheet may have empty rows, but a Markdown table may not."""
    return line.startswith(("# ", "##", "```")) or (separator == "|" and "|" not in line and bool(line.strip()))


def _end_of_row(lines: list[str], first: int, separator: str) -> int:
    """A cell in quotes may run over several lines. If the quotes are never closed, it does not."""
    rows = csv.reader(lines[first : first + _TALLEST], delimiter=separator, strict=True)
    try:
        next(rows)
    except csv.Error:
        return first + 1
    return first + rows.line_num


def _row(lines: range, headings: list[str], cells: list[str]) -> StatBlock:
    block = _block(lines, list(zip(chain(headings, repeat("?")), cells, strict=False)))
    if any(cells[len(headings) :]):
        block.fault = "the row has more cells than headings; put quotes round a cell that holds the separator"
    return block
