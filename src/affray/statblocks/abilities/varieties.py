"""The parts of an entry that are about something other than the creature: a kindred sort, or one row of a table."""

import re
from collections.abc import Iterable

from affray.statblocks.abilities.statements import SELF, Statement
from affray.statblocks.clauses import stems
from affray.statblocks.passages import Passage, PassageKind

_INTRODUCTION = re.compile(r"(?:\b(?:An?|The) |^(?=[\w -]{6,60}s are ))((?:[A-Z][\w-]{2,20} ){2,4})")
_OPENING_NAME = re.compile(r"(?:^|(?<=\. ))(?:An? |The )?+((?:[A-Z][\w-]{2,20} ){2,4})")
_SIZED_NAME = re.compile(r"(?:An? |The )?(tiny|small|large|huge|giant|lesser|greater|common) (\w+)", re.IGNORECASE)
_DEFINED_NAME = re.compile(r"(?:An?|The) ((?:[A-Z][\w-]{2,20} ){1,3})is (?:an?|the) ")
_ROW = re.compile(r"[0-9]{1,2}(?:-[0-9]{1,2})?(?:[.)] | [A-Z])")


def other_varieties(passages: Iterable[Passage], creature: str) -> set[str]:
    """`bog`, if the entry of a Cave Newt says `A Bog Newt is...`. For a plain Newt, a lone variety is itself."""
    names = (name for each in passages if each.kind is PassageKind.PROSE for name in _INTRODUCTION.findall(each.text))
    phrases = (Statement.of(name, creature).words.text.split() for name in names)
    varieties = {words[-2] for words in phrases if len(words) > 1 and words[-1] == SELF}
    return varieties if len(varieties) > 1 or " " in creature else set()


def openings_of_sorts(passages: Iterable[Passage], creature: str) -> dict[str, bool]:
    """The `bog newts` and the `cave newts` with which sentences open, each with whether it is another sort than this.

    None, unless one of them is this.
    """
    prose = [each.text for each in passages if each.kind is PassageKind.PROSE]
    own = stems(creature)
    return _named_in_full(prose, own) | _named_by_size(prose, own) | _named_otherwise(prose, own)


def _named_in_full(prose: list[str], own: frozenset[str]) -> dict[str, bool]:
    """`Bog Newts`, in the entry of a Cave Newt."""
    names = {found[0].lower(): stems(found[1]) for text in prose for found in _OPENING_NAME.finditer(text)}
    others = [opening for opening, name in names.items() if name & own and name - own and own - name]
    return _told_apart([opening for opening, name in names.items() if name == own], others)


def _named_by_size(prose: list[str], own: frozenset[str]) -> dict[str, bool]:
    """A paragraph on `Large newts`, in the entry of a Huge Newt that has a paragraph of its own."""
    sized = [found for text in prose if (found := _SIZED_NAME.match(text)) and stems(found[2]) & own]
    its_own = [found[0].lower() for found in sized if stems(found[1]) & own]
    return _told_apart(its_own, [found[0].lower() for found in sized if not stems(found[1]) & own])


def _named_otherwise(prose: list[str], own: frozenset[str]) -> dict[str, bool]:
    """A paragraph that begins `An Eft is`, in the entry of a Newt that has such a paragraph of its own."""
    names = {found[1].lower() for text in prose if (found := _DEFINED_NAME.match(text))}
    openings = {f"{article}{name}": name for name in names for article in ("", "a ", "an ", "the ")}
    its_own = [opening for opening, name in openings.items() if stems(name) <= own]
    return _told_apart(its_own, [opening for opening, name in openings.items() if not stems(name) & own])


def _told_apart(its_own: list[str], others: list[str]) -> dict[str, bool]:
    return dict.fromkeys(others, True) | dict.fromkeys(its_own, False) if its_own else {}


def is_about_another(statement: Statement, varieties: set[str]) -> bool:
    """Whether it speaks of one of those, and never of the creature's own."""
    words = statement.words.text.split()
    before = [first for first, second in zip(["", *words], words, strict=False) if second == SELF]
    return bool(before) and set(before) <= varieties


def is_a_row(passage: Passage) -> bool:
    """A numbered paragraph is one of several things that a die chooses from."""
    return passage.kind is PassageKind.PROSE and bool(_ROW.match(passage.text))
