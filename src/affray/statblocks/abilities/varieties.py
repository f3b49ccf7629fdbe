"""The parts of an entry that are about something other than the creature: a kindred sort, or one row of a table."""

import re
from collections.abc import Iterable

from affray.statblocks.abilities.statements import SELF, Statement
from affray.statblocks.clauses import stems
from affray.statblocks.passages import Passage, PassageKind

_INTRODUCTION = re.compile(r"(?:\b(?:An?|The) |^(?=[\w -]{6,60}s are ))((?:[A-Z][\w-]{2,20} ){2,4})")
_OPENING_NAME = re.compile(r"(?:^|(?<=\. ))(?:An? |The )?+((?:[A-Z][\w-]{2,20} ){2,4})")
_ROW = re.compile(r"[0-9]{1,2}(?:-[0-9]{1,2})?(?:[.)] | [A-Z])")


def other_varieties(passages: Iterable[Passage], creature: str) -> set[str]:
    """`bog`, if the entry of a Cave Newt says `A Bog Newt is...`. For a plain Newt, a lone variety is itself."""
    names = (name for each in passages if each.kind is PassageKind.PROSE for name in _INTRODUCTION.findall(each.text))
    phrases = (Statement.of(name, creature).words.text.split() for name in names)
    varieties = {words[-2] for words in phrases if len(words) > 1 and words[-1] == SELF}
    return varieties if len(varieties) > 1 or " " in creature else set()


def openings_of_sorts(passages: Iterable[Passage], creature: str) -> dict[str, bool]:
    """The `Bog Newts` and the `Cave Newts` with which sentences open, each with whether it is another sort than this.

    None, unless one of them is the whole name of this.
    """
    prose = (each.text for each in passages if each.kind is PassageKind.PROSE)
    names = {found[0]: stems(found[1]) for text in prose for found in _OPENING_NAME.finditer(text)}
    own = stems(creature)
    others = {opening: True for opening, name in names.items() if name & own and name - own and own - name}
    its_own = {opening: False for opening, name in names.items() if name == own}
    return others | its_own if its_own else {}


def is_about_another(statement: Statement, varieties: set[str]) -> bool:
    """Whether it speaks of one of those, and never of the creature's own."""
    words = statement.words.text.split()
    before = [first for first, second in zip(["", *words], words, strict=False) if second == SELF]
    return bool(before) and set(before) <= varieties


def is_a_row(passage: Passage) -> bool:
    """A numbered paragraph is one of several things that a die chooses from."""
    return passage.kind is PassageKind.PROSE and bool(_ROW.match(passage.text))
