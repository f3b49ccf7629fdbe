"""What a page tells once, under its own heading, for all the creatures below it."""

import re
from bisect import bisect_right
from typing import NamedTuple

from affray.statblocks.block import Setting, StatBlock
from affray.statblocks.clauses import stems
from affray.statblocks.entries import read_paragraphs
from affray.statblocks.labels import Label
from affray.statblocks.paragraphs import Paragraph, heading_level, paragraphs
from affray.statblocks.text import bare, without_asides

_LONGEST = 6_000
_NO_FAMILY = re.compile(
    r"[0-9]|\b(?:monsters?|creatures|bestiary|appendix|chapter|encounters?|npcs|stat|introduction|room|level)\b",
    re.IGNORECASE,
)
_VARIETY = re.compile(
    r"lesser|greater|intermediate|common|normal|giant|huge|large|medium|small|young|adult|old|elder|ancient",
    re.IGNORECASE,
)


class Family(NamedTuple):
    name: str
    lines: range
    """Its heading, and what is told before any creature or other heading."""
    told: list[Paragraph]


class Families:
    def __init__(self, lines: list[str], blocks: list[StatBlock]) -> None:
        self._lines = lines
        self._headings = [place for place, line in enumerate(lines) if heading_level(line)]
        self._starts = sorted({*self._headings, *(block.lines.start for block in blocks), len(lines)})
        self._titles = {block.lines.start for block in blocks}
        self._parents = self._find_parents()
        self._known: dict[int, Family | None] = {}

    def share_with(self, block: StatBlock) -> range:
        """Gives it what its family's page tells, and returns those lines."""
        family = self._family_of(block) if block.setting is not Setting.SENTENCE and block.entry is None else None
        if not family:
            return range(0)
        if _VARIETY.fullmatch(block[Label.NAME]):
            block.fields[Label.NAME] = f"{family.name}, {block[Label.NAME]}"
        is_namesake = stems(without_asides(family.name).partition(",")[0]) <= stems(block[Label.NAME])
        has_traits = any(paragraph.name for paragraph in family.told[1:])
        if len(family.told) < 2 or not (is_namesake or (has_traits and heading_level(block.text[:9]))):
            return range(0)
        if not is_namesake:
            block.notes.append(f"it is taken to share what is told under '{family.name}'")
        block.ledger.prepend("\n".join(self._lines[family.lines.start : family.lines.stop]).rstrip() + "\n\n")
        own, block.passages = block.passages, []
        read_paragraphs(block, family.told, shared=True)
        block.passages += own
        return family.lines

    def _family_of(self, block: StatBlock) -> Family | None:
        if not (index := bisect_right(self._headings, block.lines.start)):
            return None
        nearest = self._headings[index - 1]
        heading = self._parents[nearest] if nearest == block.lines.start else nearest
        if heading is not None and heading not in self._known:
            self._known[heading] = self._family_at(heading)
        return None if heading is None else self._known[heading]

    def _family_at(self, heading: int) -> Family | None:
        name, end = bare(self._lines[heading]).strip("# "), self._starts[bisect_right(self._starts, heading)]
        lines = self._lines[heading:end]
        if heading in self._titles or not stems(name) or _NO_FAMILY.search(name) or sum(map(len, lines)) > _LONGEST:
            return None
        return Family(name, range(heading, end), list(paragraphs(lines)))

    def _find_parents(self) -> dict[int, int | None]:
        parents: dict[int, int | None] = {}
        above: list[int] = []
        for heading in self._headings:
            while above and heading_level(self._lines[above[-1]]) >= heading_level(self._lines[heading]):
                above.pop()
            parents[heading] = above[-1] if above else None
            above.append(heading)
        return parents
