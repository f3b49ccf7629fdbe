"""Labelled fields in running text: on one line or many, wrapped or not, amid headings and prose.

Every label is found first. The text from each to the next is its value, up to whatever shows that the value has
ended. Labels belong to one block until one of them comes round again, or other text comes between.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate, pairwise

from affray.statblocks.block import StatBlock
from affray.statblocks.forms.marks import Mark, marks_in
from affray.statblocks.forms.names import give_name, is_title, title_above
from affray.statblocks.forms.traits import traits_in
from affray.statblocks.forms.values import MOST_WRAPS, last_value, stop, unwrapped
from affray.statblocks.labels import ARMOR_CLASSES, FIGHTING, LIFE, Label, label_of
from affray.statblocks.text import bare

_OPENERS = ARMOR_CLASSES | {Label.HD, Label.SHP}
"""No block has one of these twice."""
_PAGE_NUMBER = re.compile(r"(?:page )?[0-9]{1,3}", re.IGNORECASE)


def blocks(lines: list[str]) -> Iterator[StatBlock]:
    page = _Page(lines)
    groups = [group for group in page.groups() if page.is_a_block(group)]
    since = 0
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
            if group and self.starts_new_block(run, group[-1], seen):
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
        titled = first.leads and before.leads and any(map(is_title, between))
        if first.leads and first.label not in _OPENERS:
            return titled and first.label in seen
        return titled or any(mark.label in seen & _OPENERS for mark in run)

    def is_a_block(self, group: list[Mark]) -> bool:
        """Prose may mention a number or two."""
        labels = {mark.label for mark in group}
        before = self.text[max(0, group[0].start - 3) : group[0].start].rstrip(" ")
        set_apart = group[0].leads or before.endswith((":", "(", "[", "-", "|"))
        if len(labels & FIGHTING) < 2 or not labels & (LIFE | ARMOR_CLASSES | {Label.AR}):
            return False
        return len(labels) > 2 or set_apart

    def block(self, group: list[Mark], since: int, limit: int) -> tuple[StatBlock, int]:
        """The block, and where it ends. The one before it ended at `since`, and the next starts by `limit`."""
        gaps = [self.text[mark.end : after.start] for mark, after in pairwise(group)]
        tail = self.text[group[-1].end : limit]
        gaps.append("" if group[-1].colon and tail.startswith("\n") and not group[0].alone else last_value(tail))
        values = [gap[: stop(gap)[0]] for gap in gaps]
        end = group[-1].end + len(values[-1])

        first = self.line_at(group[0].start)
        lead = self.text[max(since, self.starts[first]) : group[0].start]
        above = range(self.line_at(since) + 1 if since else 0, first)
        title = None if _is_named(lead) else title_above(self.lines, above)
        is_last = limit == len(self.text)
        below = range(self.line_at(end) + 1, self.line_at(limit) + 1 if is_last else self.line_at(limit))
        traits = traits_in(self.lines, below)
        after = traits[-1].end if traits else below.start

        place = range(first if title is None else title, after)
        shares_a_line = since > self.starts[place.start] or limit < self.starts[after] - 1
        own_part = self.text[max(since, self.starts[place.start]) : end].lstrip(").,; ")
        block = StatBlock(place, own_part) if shares_a_line else StatBlock.at(self.lines, place.start, after)
        give_name(block, lead if title is None else bare(self.lines[title]), in_prose=title is None)
        for mark, value in zip(group, values, strict=True):
            block.add(mark.label, unwrapped(value), self.text[mark.start : mark.end].strip(" :=|"))
        for trait in traits:
            block.add_trait(trait.name, " ".join(trait.lines))
        return block, max(end, self.starts[after] - 1) if traits else end


def _is_named(lead: str) -> bool:
    """Whether the text before a block's first label could hold its name."""
    return bool(re.search(r"[^\W\d]", lead)) and lead.lower().strip(" :(-") not in ("stats", "statistics")
