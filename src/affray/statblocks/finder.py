"""Finding the stat blocks in a text, whatever their forms."""

import re
from collections.abc import Callable, Iterable

from affray.core.errors import InputError, quote
from affray.statblocks.block import LONGEST_FIELD, StatBlock
from affray.statblocks.forms import cards, foundry, obsidian, running, tables, terse
from affray.statblocks.labels import FIGHTING, Label
from affray.statblocks.text import lines_of

_FORMS: tuple[Callable[[list[str]], Iterable[StatBlock]], ...] = (
    obsidian.blocks,
    obsidian.front_matter,
    foundry.blocks,
    cards.blocks,
    tables.by_rows,
    tables.by_columns,
    terse.blocks,
    running.blocks,
)
"""From the strictest to the most tolerant. Each sees only the lines that those before it left."""

_SIDE_BY_SIDE = re.compile(r"-?[0-9][0-9+*-]*(?: ?[(\[][^()\[\]]*[)\]])? -?[0-9]+(?![0-9d/])")
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
_DATE = re.compile(
    rf"[0-9]+[-. ]+{_MONTH}\b|{_MONTH}[- ][0-9]+$|[0-9]{{4}}-[0-9]+-[0-9]+|[0-9]+[/.][0-9]+[/.][0-9]{{4}}",
    re.IGNORECASE,
)


def find_blocks(text: str) -> list[StatBlock]:
    """In the order in which they are printed."""
    lines, found = lines_of(text), list[StatBlock]()
    for form in _FORMS:
        blocks = list(form(lines))
        for taken in {block.lines for block in blocks}:
            lines[taken.start : taken.stop] = [""] * len(taken)
        found += blocks
    return sorted(found, key=lambda block: block.lines.start)


def check_readable(block: StatBlock) -> None:
    """Raises InputError if its fields cannot be trusted to mean what they seem to."""
    if block.fault:
        raise InputError(block.fault)
    for label in FIGHTING & block.fields.keys():
        if len(block[label]) > LONGEST_FIELD:
            raise InputError(f"{quote(block[label])} is over the limit of {LONGEST_FIELD:,} characters for a field")
        if _DATE.match(block[label]):
            raise InputError(f"a spreadsheet has made a date of {quote(block[label])}; format the column as text")
    if all(_SIDE_BY_SIDE.match(block[label]) for label in (Label.AC, Label.HD)):
        raise InputError("it has creatures side by side; put a tab or a | between the columns")
