"""Tables and charts as HTML, with no script and no inline style. Everything that goes in is escaped."""

from pathlib import Path
from typing import Any
from urllib.parse import quote

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from affray.prep.compare import Difference
from affray.prep.render.plot import Plot
from affray.prep.render.tables import Grid, figure, margin

TEMPLATES = Path(__file__).with_name("templates")
CHART_STYLE = TEMPLATES / "charts.css"


def _download(table: Grid) -> str:
    """The mark at the start tells a spreadsheet that it is UTF-8."""
    return f"data:text/csv;charset=utf-8,{quote(table.as_csv().encode('utf-8-sig'))}"


_templates = Environment(
    loader=FileSystemLoader(TEMPLATES), autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
)
_templates.filters |= {"figure": figure, "margin": margin, "download": _download, "plot": Plot}
_templates.filters["across"] = lambda share: f"{100 * share:.2f}%"
_templates.tests["difference"] = lambda cell: isinstance(cell, Difference)


def render(template: str, /, **context: Any) -> str:
    return _templates.get_template(template).render(context)
