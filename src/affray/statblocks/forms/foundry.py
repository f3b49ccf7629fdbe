"""Actors from Foundry's OSE system: one exported as JSON, a list of them, or a `.db` with one to a line."""

import json
import re
from collections.abc import Iterator
from typing import Any

from affray.core.spelling import plural
from affray.statblocks.block import StatBlock
from affray.statblocks.forms import sheets
from affray.statblocks.forms.records import fill
from affray.statblocks.labels import FIGHTING
from affray.statblocks.ledger import Ledger

_OPENING = re.compile(r'^\[?\{"|(?<![,\[]\n)^ ?(?:\[\s{0,40})?\{\s{0,40}"', re.MULTILINE)
"""A line that starts a record, and is not inside one. Reading resumes at the next if a record is broken."""
_BETWEEN = re.compile(r"[\s,\[\]]*")
_NAME = re.compile(r'"name": ?"([^"\\]{1,200})"')
_DECODER = json.JSONDecoder(parse_int=str, parse_float=str, strict=False)


def blocks(lines: list[str]) -> Iterator[StatBlock]:
    """A `.db` is a journal: a later line about an actor replaces or deletes an earlier one."""
    latest: dict[object, StatBlock] = {}
    for block, record in list(_records("\n".join(lines))):
        lines[block.lines.start : block.lines.stop] = [""] * len(block.lines)
        key = record["_id"] if isinstance(record.get("_id"), str) else id(block)
        latest[key] = sheets.read(block, record) if sheets.is_a_sheet(record) else fill(block, record.items())
    return (block for block in latest.values() if block.fault or block.fields.keys() & FIGHTING)


def _records(text: str) -> Iterator[tuple[StatBlock, dict[str, Any]]]:
    starts = [found.start() for found in _OPENING.finditer(text)]
    line, counted = 0, 0
    for start, end in zip(starts, [*starts[1:], len(text)], strict=False):
        for place, source, record in _objects(text[start:end]):
            line, counted = line + text.count("\n", counted, start + place), start + place
            block = StatBlock(range(line, line + source.count("\n") + 1), Ledger(source))
            if isinstance(record, str):
                block.fault = f"this is not valid JSON: {record}"
                record = {"name": name[1]} if (name := _NAME.search(source)) else {}
            yield block, record


def _objects(text: str) -> Iterator[tuple[int, str, dict[str, Any] | str]]:
    """Where each object starts, its text, and the object or what is wrong with it."""
    end = 0
    while (gap := _BETWEEN.match(text, end)) and text.startswith("{", start := gap.end()):
        try:
            record, end = _DECODER.raw_decode(text, start)
        except (json.JSONDecodeError, RecursionError) as error:
            yield start, text[start:].partition("\n\n")[0].rstrip(), _reason(error, start)
            return
        yield start, text[start:end], record


def _reason(error: Exception, start: int) -> str:
    if not isinstance(error, json.JSONDecodeError):
        return "it is nested too deep"
    reason = error.msg.lower().removesuffix(" at").removesuffix(" starting")
    down = error.doc.count("\n", start, error.pos)
    return f"{reason}, {plural(down, 'line')} down" if down else reason
