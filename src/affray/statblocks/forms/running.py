"""Labelled fields in running text: on one line or many, wrapped or not, amid headings and prose.

Every label is found first. The text from each to the next is its value, up to whatever shows that the value has
ended. Labels belong to one block until one of them comes round again, or other text comes between.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate, pairwise

from affray.statblocks.block import Block
from affray.statblocks.forms.marks import Mark, marks_in
from affray.statblocks.forms.names import christen, is_title, title_above
from affray.statblocks.labels import ARMOR_CLASSES, FIGHTING, LIFE, Label
from affray.statblocks.text import plain

_OPENERS = ARMOR_CLASSES | {Label.HD, Label.SHP}
"""No block has one of these twice."""
_MARGIN = re.compile(r"(?:[>|•▶►▸] ?|[-*+] )*")
_RULE = re.compile(r"[-=_*|: ]{3,}")
_STOPS = re.compile(
    r"[()\[\]]|(?P<paragraph>\n\n|\n#+ )|(?P<label>\n[A-Z][\w /%.'-]{0,30}(?::| \|))"
    r"|(?P<sentence>(?<!\b(?:vs|ft|in|no|pt))[.!?](?= [A-Z0-9]|\n))"
)
_UNFINISHED = re.compile(r"(?:[+×/&]|\b(?:or|and|by|plus|x)|[a-z0-9]-)$")
_CARRIED_ON = re.compile(r"[(\[+×/]|(?:or|and|plus|weapon) |[0-9]*d[0-9]+\b(?! [A-Za-z]+s\b)")
_TRAIT = re.compile(
    r" *+(?:[-*•▶►▸] *+|(?=\*\*))[*_]*+(?P<listed>[^\W\d][\w ,'’-]{1,40})[*_]*:[*_ ]*+\w"
    r"|(?P<stated>(?:Immune|Resistant|Vulnerable) to [\w ,]{1,100})"
)
_MOST_WRAPS = 4


def blocks(lines: list[str]) -> Iterator[Block]:
    page = _Page(lines)
    groups = [group for group in page.groups() if page.is_a_block(group)]
    since = 0
    for place, group in enumerate(groups):
        limit = groups[place + 1][0].start if place + 1 < len(groups) else len(page.text)
        block, since = page.block(group, since, limit)
        yield block


def _bare(line: str) -> str:
    """Without bullets or a table's frame. Between cells, whether of Markdown or tabs, there is ` | `."""
    line = plain(line.strip().replace("\t", "|").replace("|", " | "))
    margin = _MARGIN.match(line)
    return "" if _RULE.fullmatch(line) else line[margin.end() if margin else 0 :].rstrip("| ")


def _stop(gap: str) -> tuple[int, str]:
    """Where the value at the start of a gap must have ended, and what shows it."""
    depth = 0
    for found in _STOPS.finditer(gap, len(gap) - len(gap.lstrip())):
        if found.lastgroup:
            if not depth or found.lastgroup == "paragraph":
                return found.start(), found.lastgroup
        elif (depth := depth + (1 if found[0] in "([" else -1)) < 0:
            return found.start(), "bracket"
    return len(gap), ""


def _last_value(gap: str) -> str:
    """With no label after it, a value runs on to another line only if it is plainly unfinished."""
    first, *rest = gap.lstrip().split("\n", _MOST_WRAPS)
    for line in rest[: _MOST_WRAPS - 1]:
        if not (first.count("(") > first.count(")") or _UNFINISHED.search(first[-9:]) or _CARRIED_ON.match(line)):
            break
        first += f"\n{line}"
    return gap[: len(gap) - len(gap.lstrip())] + first


def _unwrapped(value: str) -> str:
    value = re.sub(r"(?<=[a-z])-\n(?=[a-z])|(?<=[0-9]-)\n", "", value)
    return value.strip(" \n,;|./·•")


class _Page:
    def __init__(self, lines: list[str]) -> None:
        self.lines = lines
        self.bare = [line and _bare(line) for line in lines]
        self.text = "\n".join(self.bare)
        self.starts = [0, *accumulate(len(line) + 1 for line in self.bare)]

    def line_at(self, position: int) -> int:
        return bisect_right(self.starts, position) - 1

    def runs(self) -> Iterator[list[Mark]]:
        """Labels that follow one another along a line."""
        run: dict[Label, Mark] = {}
        opening = last = None
        for mark in marks_in(self.text):
            if last:
                gap = self.text[last.end : mark.start]
                if "\n" in gap or self.parted(last, mark) or mark.label is opening:
                    yield list(run.values())
                    run, opening = {}, None
            if not opening and mark.label in _OPENERS and not (run and next(iter(run.values())).leads):
                opening = mark.label
            run.setdefault(mark.label, mark)
            last = mark
        if run:
            yield list(run.values())

    def groups(self) -> Iterator[list[Mark]]:
        group: list[Mark] = []
        seen: set[Label] = set()
        for run in self.runs():
            if group and self.starts_afresh(run, group[-1], seen):
                yield group
                group, seen = [], set()
            group += [mark for mark in run if mark.label not in seen & _OPENERS]
            seen.update(mark.label for mark in run)
        if group:
            yield group

    def parted(self, before: Mark, mark: Mark) -> bool:
        """Whether other text comes between two labels."""
        gap = self.text[before.end : mark.start]
        end, cause = _stop(gap)
        if not re.search(r"\w", gap[end:]):
            return False
        if before.leads and mark.leads:
            return "\n\n" in gap.strip() or "\n#" in gap or gap.count("\n") > 2 * _MOST_WRAPS
        return cause != "label" or gap.count("\n") > _MOST_WRAPS or not mark.leads

    def starts_afresh(self, run: list[Mark], before: Mark, seen: set[Label]) -> bool:
        first, line = run[0], self.line_at(run[0].start)
        if self.parted(before, first) or line - self.line_at(before.end) > 2 * _MOST_WRAPS:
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

    def block(self, group: list[Mark], since: int, limit: int) -> tuple[Block, int]:
        """The block, and where it ends. The one before it ended at `since`, and the next starts by `limit`."""
        gaps = [self.text[mark.end : after.start] for mark, after in pairwise(group)]
        tail = self.text[group[-1].end : limit]
        gaps.append("" if group[-1].colon and tail.startswith("\n") and not group[0].alone else _last_value(tail))
        values = [gap[: _stop(gap)[0]] for gap in gaps]
        end = group[-1].end + len(values[-1])

        first = self.line_at(group[0].start)
        lead = self.text[max(since, self.starts[first]) : group[0].start]
        above = range(self.line_at(since) + bool(since), first)
        title = None if is_named(lead) else title_above(self.lines, self.bare, above)
        traits, after = self.traits(self.line_at(end) + 1, self.line_at(limit) + (limit == len(self.text)))

        place = range(first if title is None else title, after)
        shares_a_line = since > self.starts[place.start] or limit < self.starts[after] - 1
        own_part = self.text[max(since, self.starts[place.start]) : end].lstrip(").,; ")
        block = Block(place, own_part) if shares_a_line else Block.at(self.lines, place.start, after)
        christen(block, lead if title is None else self.bare[title], in_prose=title is None)
        for mark, value in zip(group, values, strict=True):
            block.add(mark.label, _unwrapped(value))
        for trait in traits:
            block.add(Label.SPECIAL, trait)
        return block, max(end, self.starts[after] - 1) if traits else end

    def traits(self, first: int, limit: int) -> tuple[list[str], int]:
        """The names in a list of special abilities under a block, and the line after the last of them."""
        names, after = list[str](), first
        for line in range(first, limit):
            if found := _TRAIT.match(self.lines[line]):
                names.append(found["listed"] or found["stated"])
                after = line + 1
            elif text := self.bare[line]:
                wraps = names and self.bare[line - 1] and (text[0].islower() or not is_title(text))
                if not wraps:
                    break
        return names, after


def is_named(lead: str) -> bool:
    """Whether the text before a block's first label could hold its name."""
    return bool(re.search(r"[^\W\d]", lead)) and lead.lower().strip(" :(-") not in ("stats", "statistics")
