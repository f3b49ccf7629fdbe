"""Advice, for a terminal."""

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from affray.prep.advice import Advice
from affray.prep.render.courses import HEADINGS, basis, course_rows


def advice_table(advice: Advice) -> RenderableType:
    table = Table(box=None, pad_edge=False, header_style="bold")
    table.add_column(Text(f"For {advice.who}"), overflow="fold")
    for heading in HEADINGS:
        table.add_column(heading, justify="right", no_wrap=True)
        table.add_column(no_wrap=True)
    table.add_column("Type", style="cyan", overflow="fold")
    for row in course_rows(advice):
        figures = ((Text(stake.chance), Text(stake.change, "" if stake.clear else "dim")) for stake in row.stakes)
        table.add_row(Text(row.action), *(cell for cells in figures for cell in cells), Text(row.line))
    return Group(
        Text(advice.verdict, "bold yellow" if advice.time_to_run else "bold"), table, Text(basis(advice), "dim")
    )
