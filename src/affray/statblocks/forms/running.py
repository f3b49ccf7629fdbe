"""Labelled fields in running text: on one line or many, wrapped or not, amid headings and prose.

The text from each label to the next is its value, up to whatever shows that the value has ended.
"""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from affray.statblocks.block import Setting, StatBlock
from affray.statblocks.entries import read_paragraphs
from affray.statblocks.forms.gaps import own_lines, stop, unwrapped
from affray.statblocks.forms.marks import Mark
from affray.statblocks.forms.names import give_name, is_title, name_by_title, split_lead, title_above
from affray.statblocks.forms.page import Page
from affray.statblocks.labels import ARMOR_CLASSES, SET_ASIDE
from affray.statblocks.ledger import Ledger
from affray.statblocks.paragraphs import paragraphs
from affray.statblocks.spans import Use
from affray.statblocks.text import bare, has_words

_NEXT_NAME = re.compile(r"[;,] [^\W\d][\w '-]{1,40}[:(] ?\Z")
"""`; leader: `, before another block's numbers."""
_SENTENCE_END = re.compile(r"[.!?;] (?=\w)")


class _Opening(NamedTuple):
    """What comes before a block's first label."""

    line: int
    name: str
    """The words that may hold its name."""
    remarks: str
    title: int | None
    """The line that names it, if those words do not."""
    free: int
    """The first line that is not the last block's."""

    @property
    def top(self) -> int:
        return self.line if self.title is None else self.title

    @property
    def setting(self) -> Setting:
        if self.title is not None:
            return Setting.ENTRY
        return Setting.SENTENCE if self.name.endswith(("(", "[")) else Setting.LINE


def blocks(lines: list[str]) -> Iterator[StatBlock]:
    page, since = Page(lines), 0
    groups = page.blocks()
    for group, limit in zip(groups, [*(after[0].start for after in groups[1:]), len(page.text)], strict=False):
        block, since = _block(page, group, since, limit)
        yield block


def _block(page: Page, group: list[Mark], since: int, limit: int) -> tuple[StatBlock, int]:
    """The block, and where it ends. The one before it ended at `since`, and the next starts by `limit`."""
    values = [*(_value(page, mark, after) for mark, after in pairwise(group)), _last_value(page, group, limit)]
    end = group[-1].end + len(values[-1])
    opening, below = _opening(page, group[0], since), page.line_at(end) + 1
    is_crowded = limit < min(page.starts[below], len(page.text))
    tail = _shared_tail(page.text[end:limit]) if is_crowded else page.text[end : page.starts[below]].rstrip("\n")

    if since > page.starts[opening.top] or is_crowded:
        own_part = page.text[max(since, page.starts[opening.top]) : end + len(tail)].lstrip(").,; ")
        block = StatBlock(range(opening.top, below), Ledger(own_part), opening.setting)
    else:
        block = StatBlock.at(page.lines, opening.top, below, opening.setting)
    block.tail, block.is_crowded = tail.lstrip(")].,;!?| ") if has_words(tail) else "", is_crowded
    _read_opening(block, page, opening)
    _read_values(block, page, group, values)
    return block, end + len(tail)


def _opening(page: Page, mark: Mark, since: int) -> _Opening:
    """A sentence that brings in a block may start on the line above."""
    line, free = page.line_at(mark.start), page.line_at(since) + 1 if since else 0
    lead = page.text[max(since, page.starts[line]) : mark.start]
    above = page.text[max(since, page.starts[line - 1]) : page.starts[line]].rstrip("\n") if line else ""
    if lead.endswith("(") and (lead[0].islower() or lead == "(") and above[-1:].isalpha() and not is_title(above):
        line, lead = line - 1, f"{above} {lead}"
    name, remarks = split_lead(lead, is_under_a_title=line > free and is_title(bare(page.lines[line - 1])))
    is_named = re.search(r"[^\W\d]", name) and name.lower().strip(" :(-") not in ("stats", "statistics")
    return _Opening(line, name, remarks, None if is_named else title_above(page.lines, range(free, line)), free)


def _read_opening(block: StatBlock, page: Page, opening: _Opening) -> None:
    if opening.title is None:
        give_name(block, opening.name, in_prose=True)
    else:
        name_by_title(block, page.lines, opening.title, opening.free)
        read_paragraphs(block, paragraphs(page.lines[opening.title + 1 : opening.line]))
        block.account(opening.name, Use.SET_ASIDE, "heading")
    block.add_remarks(opening.remarks)


def _read_values(block: StatBlock, page: Page, group: list[Mark], values: list[str]) -> None:
    """And whatever comes between each and the next label. A dash after AC is a minus, if no other label has one."""
    keys = [page.text[mark.start : mark.end].rstrip() for mark in group]
    dashes = sum(key.endswith("-") for key in keys)
    for mark, after, key, value in zip(group, [*group[1:], None], keys, values, strict=True):
        sign = "-" if key.endswith("-") and dashes == 1 and mark.label in ARMOR_CLASSES else ""
        is_in_a_column = group[0].leads and (mark.colon or group[1].leads)
        is_alone = is_in_a_column and _has_its_own_line(mark, value, after)
        block.add(mark.label, sign + unwrapped(value), key.rstrip(" :=|-"), is_alone=is_alone)
        if after and has_words(between := page.text[mark.end + len(value) : after.start]):
            read_paragraphs(block, paragraphs(between.lstrip(").,; ").split("\n")))


def _has_its_own_line(mark: Mark, value: str, after: Mark | None) -> bool:
    value = value.strip()
    return mark.leads and (not after or after.leads) and "\n" not in value and not value.endswith((",", ";"))


def _value(page: Page, mark: Mark, after: Mark) -> str:
    gap = page.text[mark.end : after.start]
    if (mark.leads or after.leads) and not gap.rstrip().endswith((",", ";")):
        gap = own_lines(gap, may_wrap=not (mark.leads and mark.label in SET_ASIDE))
    return gap[: stop(gap)[0]]


def _last_value(page: Page, group: list[Mark], limit: int) -> str:
    gap = page.text[group[-1].end : limit]
    if group[-1].colon and gap.startswith("\n") and not group[0].alone:
        return ""
    if limit < len(page.text) and "\n" not in gap:
        gap = _NEXT_NAME.sub("", gap)
    gap = own_lines(gap, may_wrap=False)
    return gap[: stop(gap)[0]]


def _shared_tail(between: str) -> str:
    """Of the words between two blocks on a line, all but the sentence that brings in the second."""
    end = max((found.end() for found in _SENTENCE_END.finditer(between)), default=0)
    return between[:end] if has_words(between[:end]) else ""
