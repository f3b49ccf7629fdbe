"""Tables of results, in a terminal or as CSV files."""

from collections.abc import Iterable, Mapping
from math import ceil
from pathlib import Path

from rich.table import Table
from rich.text import Text

from affray.cli.odds import beware
from affray.cli.screen import out
from affray.core.assumptions import Caveat
from affray.core.errors import InputError, quote
from affray.prep.compare import Difference
from affray.prep.render.tables import Grid, GridValue, figure, margin
from affray.simulation.odds import Chance

BAR = 20
FEW_COLUMNS = 6
ROOMY = 110
"""A terminal narrower than this has room for only one column's intervals."""


def show(heading: str, verdict: str, tables: Iterable[Grid], caveats: Iterable[Caveat] = ()) -> None:
    out.print(heading, style="bold")
    if verdict:
        out.print(verdict)
    beware(caveats)
    for table in tables:
        out.print()
        out.print(_grid(table) if table.rows else table.title)
        if table.note:
            out.print(table.note, style="dim")


def _grid(table: Grid) -> Table:
    """Only a lone charted column gets bars."""
    few = len(table.headings) <= FEW_COLUMNS
    roomy = few and out.width >= ROOMY
    bars = table.bars() if few and len(table.charted) == 1 else {}
    ranged = [n for n in (range(len(table.headings)) if roomy else table.charted[:1]) if _has_intervals(table, n)]
    grid = Table(box=None, pad_edge=False, header_style="bold", title=table.title, title_justify="left")
    for column, heading in enumerate(table.headings):
        grid.add_column(heading, justify="left" if table.is_text(column) else "right", overflow="fold")
        if column in ranged:
            grid.add_column("95% interval", justify="right", style="dim", no_wrap=True)
    for _ in bars:
        grid.add_column(style="blue", overflow="crop")
    width = BAR if roomy else BAR // 2
    for place, row in enumerate(table.rows):
        cells: list[Text | str] = []
        for column, cell in enumerate(row):
            cells.append(_figure(cell))
            if column in ranged:
                cells.append(margin(cell))
        drawn = ["█" * round(width * spans[place].end) for spans in bars.values()]
        grid.add_row(*cells, *drawn, style="bold" if place == table.marked else None)
    return grid


def _has_intervals(table: Grid, column: int) -> bool:
    return any(isinstance(row[column], Chance) for row in table.rows)


def _figure(cell: GridValue) -> Text:
    """A difference has its interval beside it, and is dim if that takes in 0."""
    if not isinstance(cell, Difference):
        return Text(figure(cell))
    return Text(f"{figure(cell)} ±{ceil(1000 * cell.margin) / 10:.1f}", "" if cell.is_clear else "dim")


def save(path: Path, text: str, encoding: str = "utf-8") -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding, newline="")
    except (OSError, ValueError) as error:
        raise InputError(f"cannot write {quote(str(path))}: {getattr(error, 'strerror', error)}") from None


def save_csv(folder: Path, files: Mapping[str, str]) -> None:
    """Each starts with the mark that tells a spreadsheet that it is UTF-8."""
    for name, text in files.items():
        save(folder / name, text, "utf-8-sig")
