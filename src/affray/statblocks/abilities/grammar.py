"""The grammar in `phrases.txt`, whose notation is explained at its top, and the phrases that it finds in a line."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

_DEFINITION = re.compile(r"^([\w.]+) =(.*(?:\n +\S.*)*)", re.MULTILINE)
_SYMBOL = re.compile(r'"[^"]+"|/[^/]+/|[&!]?<[\w.]+>|[()\[\]{}|]|[^\s()\[\]{}|]+')
_ANY_WORD = r"[^\s,:()]+ "
_NEVER_SKIPPED = r"[+-]?d?[0-9]|(?:if|unless|except|only|not|never) "
_OPERATORS = {
    "(": "(?:",
    ")": ")",
    "[": "(?:",
    "]": ")?",
    "{": "(?:",
    "}": "){0,16}?",
    "|": "|",
    "^": "^",
    "$": "$",
    "_": _ANY_WORD,
    "...": f"(?:(?!{_NEVER_SKIPPED}){_ANY_WORD}){{0,6}}?",
}
_LOOKS = {"&<": "(?=", "!<": "(?!"}


class Phrase(NamedTuple):
    """Some words of a line. In a line, every word is in lower case and has one space after it."""

    line: str
    start: int
    end: int

    @property
    def text(self) -> str:
        return self.line[self.start : self.end].strip()

    def find(self, part: str) -> "Phrase | None":
        return next(self.find_all(part), None)

    def find_all(self, part: str) -> Iterator["Phrase"]:
        for found in _pattern(part).finditer(self.line, self.start, self.end):
            yield Phrase(self.line, *found.span())

    def is_a(self, part: str) -> bool:
        return bool(_pattern(part).fullmatch(self.line, self.start, self.end))

    def is_followed_by(self, part: str) -> bool:
        return bool(self.followed_by(part))

    def followed_by(self, part: str) -> "Phrase | None":
        """Such a phrase, if one comes straight after it."""
        found = _pattern(part).match(self.line, self.end)
        return Phrase(self.line, *found.span()) if found else None

    def meaning(self, part: str) -> str:
        """That of the first such phrase in it: `fire`, for the `harm` in `immune to flames`. Empty if there is none."""
        return next(self.meanings(part), "")

    def meanings(self, part: str) -> Iterator[str]:
        for phrase in self.find_all(part):
            yield phrase.sense(part)

    def sense(self, part: str) -> str:
        """Which meaning it has, given that it is such a phrase."""
        return next(
            each
            for end in (self.end, len(self.line))  # a phrase may look at what follows it
            for each in meanings_of(part)
            if _pattern(f"{part}.{each}").match(self.line, self.start, end)
        )

    def holds(self, other: "Phrase") -> bool:
        """Whether the other starts in it."""
        return self.start <= other.start < self.end

    def before(self) -> "Phrase":
        return Phrase(self.line, 0, self.start)

    def after(self) -> "Phrase":
        return Phrase(self.line, self.end, len(self.line))

    def onwards(self) -> "Phrase":
        """It, and all that follows."""
        return Phrase(self.line, self.start, len(self.line))

    def outside_brackets(self, part: str) -> Iterator["Phrase"]:
        asides = list(self.find_all("aside"))
        return (each for each in self.find_all(part) if not any(it.start < each.start < it.end for it in asides))

    def split(self, part: str) -> list["Phrase"]:
        return self._between(self.find_all(part))

    def items(self, separator: str) -> list["Phrase"]:
        """Each keeps its brackets whole."""
        return self._between(self.outside_brackets(separator))

    def _between(self, phrases: Iterator["Phrase"]) -> list["Phrase"]:
        cuts = [self.start, *(edge for each in phrases for edge in (each.start, each.end)), self.end]
        return [Phrase(self.line, start, end) for start, end in zip(cuts[::2], cuts[1::2], strict=True) if start < end]


@cache
def definitions() -> dict[str, str]:
    text = Path(__file__).with_name("phrases.txt").read_text(encoding="utf-8")
    return {name: " | ".join(body.strip().split("\n")) for name, body in _DEFINITION.findall(text)}


def is_in_the_grammar(word: str) -> bool:
    """Any other word can only have been skipped, as `_` and `...` do."""
    words, starts = _vocabulary()
    return word in words or word.startswith(starts) or not word.islower() or not word.isalpha()


@cache
def _vocabulary() -> tuple[frozenset[str], tuple[str, ...]]:
    symbols = frozenset(symbol for body in definitions().values() for symbol in _SYMBOL.findall(body))
    return symbols, tuple(symbol[:-1] for symbol in symbols if symbol.endswith("*"))


@cache
def meanings_of(part: str) -> list[str]:
    return [name.partition(".")[2] for name in definitions() if name.startswith(f"{part}.")]


def first_meaning(part: str, found: set[str]) -> str:
    """Of several, the earliest in the grammar."""
    return next((each for each in meanings_of(part) if each in found), "")


@cache
def _pattern(part: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\S){_expression(part)}")


@cache
def _expression(part: str) -> str:
    notation = " | ".join(f"<{part}.{each}>" for each in meanings_of(part)) or definitions()[part]
    return f"(?:{''.join(map(_translate, _SYMBOL.findall(notation)))})"


def _translate(symbol: str) -> str:
    if symbol in _OPERATORS:
        return _OPERATORS[symbol]
    if symbol[:2] in _LOOKS:
        return f"{_LOOKS[symbol[:2]]}{_expression(symbol[2:-1])})"
    if symbol.startswith("<"):
        return _expression(symbol[1:-1])
    if symbol.startswith("/") and symbol != "/":
        return f"(?:{symbol[1:-1]}) "
    if symbol.endswith("*"):
        return rf"{symbol[:-1]}\w* "
    return re.escape(symbol.strip('"')) + " "
