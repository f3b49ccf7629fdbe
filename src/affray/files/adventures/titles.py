"""The titles of rooms that have neither keys nor Markdown headings."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from affray.statblocks.text import plain

FEWEST_TITLES = 3
"""Fewer lines in one style may be alike by chance."""

_WORDS = r"(?P<title>[A-Z][\w'’-]*(?: [\w'’-]+){0,5})"
_STYLES = (
    re.compile(rf"(?:[-*+] )?(?:\*\*|__){_WORDS}[.:]?(?:\*\*|__)[.:]?(?P<rest>.*)"),  # **Sea cave.** Two crabs…
    re.compile(r"(?P<title>[A-Z][A-Z'’ -]{2,40})(?:[.:](?P<rest>.*)|$)"),  # SEA CAVE
    re.compile(rf"{_WORDS}:?\s*(?P<rest>)"),  # Sea cave
    re.compile(rf"(?:[-*+] )?{_WORDS}(?::| [-–—]) (?P<rest>.*)"),  # Sea cave: two crabs…
)
"""From the one that stands out most."""
_LABEL = re.compile(r"treasure|monsters?|creatures?|traps?|exits?|doors?|development|tactics|notes?|ac|hd|hp", re.I)
_STATS = re.compile(r"\W*(?:[0-9]+ )?(?:AC|HD|HP|Armou?r Class|Init)\b")


class Title(NamedTuple):
    place: int
    title: str
    rest: str
    """Whatever follows it on the same line."""


def titles_in(lines: list[str]) -> list[Title]:
    """All are in one style."""
    in_each_style = (list(_titles(lines, style)) for style in _STYLES)
    found = next((each for each in in_each_style if len(each) >= FEWEST_TITLES), [])
    is_the_chapters = found and not found[0].rest and not "".join(lines[found[0].place + 1 : found[1].place]).strip()
    return found[1:] if is_the_chapters else found


def _titles(lines: list[str], style: re.Pattern[str]) -> Iterator[Title]:
    """Each starts a paragraph or an item of a list, and is not the name of a stat block."""
    for place, (above, line, below) in enumerate(zip(["", *lines], lines, [*lines[1:], ""], strict=False)):
        found = style.fullmatch(line) if not above.strip() or line[:2] in ("- ", "* ", "+ ") else None
        if found and not _LABEL.fullmatch(found["title"]) and not _STATS.match((found["rest"] or "").strip() or below):
            yield Title(place, plain(found["title"]), (found["rest"] or "").strip())
