"""Labelled fields in running text: on one line or many, wrapped or not, amid headings and prose.

Every label is found first. The text from each to the next is its value, up to whatever shows that the value has
ended. Labels belong to one block until one of them comes round again, or other text comes between.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate, pairwise

from affray.statblocks.block import Setting, StatBlock
from affray.statblocks.entries import read_paragraphs
from affray.statblocks.forms.gaps import MOST_WRAPS, own_lines, stop, unwrapped
from affray.statblocks.forms.marks import Mark, marks_in
from affray.statblocks.forms.names import give_name, is_a_stat, is_title, name_by_title, split_lead, title_above
from affray.statblocks.labels import ARMOR_CLASSES, FIGHTING, LIFE, SET_ASIDE, Label, label_of
from affray.statblocks.ledger import Ledger
from affray.statblocks.paragraphs import paragraphs
from affray.statblocks.spans import Use
from affray.statblocks.text import bare, has_words

_OPENERS = ARMOR_CLASSES | {Label.HD, Label.SHP}
"""No block has one of these twice."""
_PAGE_NUMBER = re.compile(r"(?:page )?[0-9]{1,3}", re.IGNORECASE)
_BULLET = re.compile(r" *[-*+•▶►▸] ")
_OF_ITS_PARTS = re.compile(r"\b(?:[Ee]ach|[Ii]t|[Tt]hey|[Tt]hese|which)(?: \w+)? (?:is|are|has|have) (?:an? )?$")
_NEXT_NAME = re.compile(r"[;,] [^\W\d][\w '-]{1,40}[:(] ?\Z")
"""`; leader: `, before another block's numbers."""
_SENTENCE_END = re.compile(r"[.!?;] (?=\w)")


def blocks(lines: list[str]) -> Iterator[StatBlock]:
    page = _Page(lines)
    groups = [group for group in page.groups() if page.is_a_block(group)]
    since = 0
    groups = groups[:1] + [group for before, group in pairwise(groups) if not page.is_an_aside(group, before)]
    for place, group in enumerate(groups):
        limit = groups[place + 1][0].start if place + 1 < len(groups) else len(page.text)
        block, since = page.block(group, since, limit)
        yield block


def _page_breaks(texts: list[str]) -> Iterator[int]:
    """A number alone between empty lines, and those lines. Under a label that stands alone it is a value instead."""
    for place in range(2, len(texts) - 1):
        alone = not texts[place - 1] and not texts[place + 1] and _PAGE_NUMBER.fullmatch(texts[place])
        if alone and texts[place - 2] and not label_of(texts[place - 2]):
            yield from (place - 1, place, place + 1)


class _Page:
    """The lines as one bare text, in which a value may run from one to the next."""

    def __init__(self, lines: list[str]) -> None:
        texts = [line and bare(line) for line in lines]
        breaks = set(_page_breaks(texts))
        texts = ["" if place in breaks else f"{text}\n" for place, text in enumerate(texts)]
        self.lines = lines
        self.text = "".join(texts).removesuffix("\n")
        self.starts = [0, *accumulate(map(len, texts))]

    def line_at(self, position: int) -> int:
        return bisect_right(self.starts, position) - 1

    def runs(self) -> Iterator[list[Mark]]:
        """Labels that follow one another along a line."""
        run: dict[Label, Mark] = {}
        opening = last = None
        for mark in marks_in(self.text):
            if last and ("\n" in self.text[last.end : mark.start] or self.parted(last, mark) or mark.label is opening):
                yield list(run.values())
                run, opening = {}, None
            if not opening and mark.label in _OPENERS and not (run and next(iter(run.values())).leads):
                opening = mark.label
            run.setdefault(mark.label, mark)
            last = mark
        if run:
            yield list(run.values())

    def groups(self) -> Iterator[list[Mark]]:
        """Runs that may be one block's."""
        group: list[Mark] = []
        seen: set[Label] = set()
        for run in self.runs():
            if group and (self.starts_new_block(run, group[-1], seen) or self.starts_a_list(run[0], group[0])):
                yield group
                group, seen = [], set()
            group += [mark for mark in run if mark.label not in seen & _OPENERS]
            seen.update(mark.label for mark in run)
        if group:
            yield group

    def parted(self, before: Mark, mark: Mark) -> bool:
        """Whether other text comes between two labels."""
        gap = self.text[before.end : mark.start]
        end, cause = stop(gap)
        if not cause or not re.search(r"\w", gap[end:]):
            return False
        if before.leads and mark.leads:
            return "\n\n" in gap.strip() or "\n#" in gap or gap.count("\n") > 2 * MOST_WRAPS
        return cause != "label" or gap.count("\n") > MOST_WRAPS or not mark.leads

    def starts_new_block(self, run: list[Mark], before: Mark, seen: set[Label]) -> bool:
        first, line = run[0], self.line_at(run[0].start)
        if self.parted(before, first) or line - self.line_at(before.end) > 2 * MOST_WRAPS:
            return True
        between = self.text[before.end : first.start].strip().split("\n")[1:]
        titled = first.leads and before.leads and any(is_title(line) and not is_a_stat(line) for line in between)
        if first.leads and first.label not in _OPENERS:
            return titled and (first.label in seen or not seen & FIGHTING)
        return titled or any(mark.label in seen & _OPENERS for mark in run)

    def starts_a_list(self, mark: Mark, first: Mark) -> bool:
        """A bullet, under numbers that have none, is a trait even if its name is a label: `- Size: 8 feet tall`.

        `Special Attacks`, on a line of its own, heads such traits.
        """
        if mark.alone and mark.label is Label.SPECIAL and not first.alone:
            return True
        return mark.leads and self.has_a_bullet(mark) and not self.has_a_bullet(first)

    def has_a_bullet(self, mark: Mark) -> bool:
        return bool(_BULLET.match(self.lines[self.line_at(mark.start)]))

    def is_an_aside(self, group: list[Mark], before: list[Mark]) -> bool:
        """`Each is LV 1, AC 12, HP 5`, soon after a block, tells of its limbs or its young, and stays in its entry."""
        start = group[0].start
        is_near = "\n#" not in self.text[before[-1].end : start]
        return is_near and bool(_OF_ITS_PARTS.search(self.text[max(0, start - 40) : start]))

    def is_a_block(self, group: list[Mark]) -> bool:
        """Prose may mention a number or two."""
        labels = {mark.label for mark in group}
        before = self.text[max(0, group[0].start - 3) : group[0].start].rstrip(" ")
        set_apart = group[0].leads or before.endswith((":", "(", "[", "-", "|"))
        if set_apart and labels & {Label.HD, Label.HP} and Label.MOVE in labels:
            return True
        if len(labels & (FIGHTING | {Label.LEVEL})) < 2 or not labels & (LIFE | ARMOR_CLASSES | {Label.AR}):
            return False
        return len(labels) > 2 or set_apart

    def block(self, group: list[Mark], since: int, limit: int) -> tuple[StatBlock, int]:
        """The block, and where it ends. The one before it ended at `since`, and the next starts by `limit`."""
        values = [self.value(mark, after) for mark, after in pairwise(group)]
        values.append(self.last_value(group, limit))
        end = group[-1].end + len(values[-1])
        last = self.line_at(end)
        is_crowded = limit < min(self.starts[last + 1], len(self.text))
        tail = self.tail(end, limit) if is_crowded else self.text[end : self.starts[last + 1]].rstrip("\n")

        first, lead = self.lead(group[0], since)
        name, others = split_lead(
            lead,
            is_under_a_title=first > 0 and since <= self.starts[first - 1] and is_title(bare(self.lines[first - 1])),
        )
        free = self.line_at(since) + 1 if since else 0
        title = None if _is_named(name) else title_above(self.lines, range(free, first))
        setting = (
            Setting.ENTRY if title is not None else Setting.SENTENCE if name.endswith(("(", "[")) else Setting.LINE
        )

        top = first if title is None else title
        if since > self.starts[top] or is_crowded:
            own_part = self.text[max(since, self.starts[top]) : end + len(tail)].lstrip(").,; ")
            block = StatBlock(range(top, last + 1), Ledger(own_part), setting)
        else:
            block = StatBlock.at(self.lines, top, last + 1, setting)
        block.tail, block.is_crowded = tail.lstrip(")].,;!?| ") if has_words(tail) else "", is_crowded
        if title is None:
            give_name(block, name, in_prose=True)
        else:
            name_by_title(block, self.lines, title, free)
            read_paragraphs(block, paragraphs(self.lines[title + 1 : first]))
            block.account(name, Use.SET_ASIDE, "heading")
        block.add_remarks(others)
        self.fill(block, group, values)
        return block, end + len(tail)

    def fill(self, block: StatBlock, group: list[Mark], values: list[str]) -> None:
        """With each value, and with whatever comes between it and the next label. A lone dash after AC is a minus."""
        dashes = sum(self.text[mark.start : mark.end].rstrip().endswith("-") for mark in group)
        for mark, after, value in zip(group, [*group[1:], None], values, strict=True):
            end = mark.end + len(value)
            is_alone = mark.leads and (not after or after.leads) and not value.rstrip().endswith((",", ";"))
            is_alone = is_alone and "\n" not in value.strip() and group[0].leads and (mark.colon or group[1].leads)
            key = self.text[mark.start : mark.end].rstrip()
            sign = "-" if key.endswith("-") and dashes == 1 and mark.label in ARMOR_CLASSES else ""
            block.add(mark.label, sign + unwrapped(value), key.rstrip(" :=|-"), is_alone=is_alone)
            if after and has_words(between := self.text[end : after.start]):
                read_paragraphs(block, paragraphs(between.lstrip(").,; ").split("\n")))

    def value(self, mark: Mark, after: Mark) -> str:
        gap = self.text[mark.end : after.start]
        if (mark.leads or after.leads) and not gap.rstrip().endswith((",", ";")):
            gap = own_lines(gap, may_wrap=not (mark.leads and mark.label in SET_ASIDE))
        return gap[: stop(gap)[0]]

    def last_value(self, group: list[Mark], limit: int) -> str:
        gap = self.text[group[-1].end : limit]
        if group[-1].colon and gap.startswith("\n") and not group[0].alone:
            return ""
        gap = own_lines(_NEXT_NAME.sub("", gap) if limit < len(self.text) and len(gap) < 200 else gap, may_wrap=False)
        return gap[: stop(gap)[0]]

    def tail(self, end: int, limit: int) -> str:
        """Of the words between two blocks on a line, all but the sentence that brings in the second."""
        ends = [found.end() for found in _SENTENCE_END.finditer(self.text, end, limit)]
        return self.text[end : ends[-1]] if ends and has_words(self.text[end : ends[-1]]) else ""

    def lead(self, mark: Mark, since: int) -> tuple[int, str]:
        """The words before a block's first label, and their first line. A sentence may start on the line above."""
        first = self.line_at(mark.start)
        lead = self.text[max(since, self.starts[first]) : mark.start]
        above = self.text[max(since, self.starts[first - 1]) : self.starts[first]].rstrip("\n") if first else ""
        is_wrapped = lead.endswith("(") and (lead[0].islower() or lead == "(") and above[-1:].isalpha()
        if is_wrapped and not is_title(above):
            return first - 1, f"{above} {lead}"
        return first, lead


def _is_named(lead: str) -> bool:
    """Whether the text before a block's first label could hold its name."""
    return bool(re.search(r"[^\W\d]", lead)) and lead.lower().strip(" :(-") not in ("stats", "statistics")
