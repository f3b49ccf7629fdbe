"""A typed line, read one word at a time."""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple, TypeVar

from affray.core.errors import InputError, quote
from affray.core.notation import plain_dashes
from affray.core.spelling import british, fold, listed
from affray.engine.dice import Edge

T = TypeVar("T")

_WORD = re.compile(
    r"""
      (?P<quoted>"[^"]*"?)
    | (?P<dice>(?<![^\W\d_])[0-9]*d(?:[0-9]+|%)!?(?:[-+−–]{1,2}[0-9]*d?[0-9]+!?)*)
    | (?P<insisted>(?:(?<!\S)[-−–])?[0-9]+!)
    | (?P<signed>(?:[-+−–]|(?<!\S)[-+−–]\ )[0-9]+)
    | (?P<number>[0-9]+)
    | (?P<name>(?:[^\W0-9_]|[\u0300-\u036f])+)
    | (?P<mark>[,;]|\.\.)
    """,
    re.VERBOSE | re.IGNORECASE,
)
EDGES = {
    **dict.fromkeys(("adv", "advantage"), Edge.ADVANTAGE),
    **dict.fromkeys(("dis", "disadv", "disadvantage"), Edge.DISADVANTAGE),
}
_LETTERS_UNASKED = 3
"""How many letters it takes to name something that was not asked for."""


class Word(NamedTuple):
    kind: str
    text: str
    start: int


class Spaced(NamedTuple):
    """Creatures with only spaces between them, and the rest of their line.

    It `is_plain` if it begins with no comma, names nobody twice, and has no number after it.
    """

    before: str
    items: tuple[str, ...]
    after: str
    is_plain: bool

    @property
    def with_commas(self) -> str:
        return f"{self.before}{','.join(self.items)}{self.after}"


class _Fit(NamedTuple):
    """How well the next words fit a name. The greater of two is the better."""

    words: int = 0
    is_whole_name: bool = False
    is_beginning: bool = False


def split(line: str) -> list[Word]:
    """Letters and digits part by themselves, so `s7` and `gob3` are two words each."""
    return [Word(str(found.lastgroup), _text_of(found), found.start()) for found in _WORD.finditer(line)]


def _text_of(found: re.Match[str]) -> str:
    if found.lastgroup in ("name", "quoted"):
        return fold(found[0]) if found.lastgroup == "name" else found[0].lower()
    return plain_dashes(found[0].lower()).replace(" ", "")


@lru_cache(maxsize=4096)
def _parts(name: str) -> tuple[Word, ...]:
    return tuple(word for word in split(name.replace('"', " ")) if word.kind != "mark")


class Words:
    """With `only_if_asked`, the line answers the open question and cannot be taken for an option or a detail."""

    def __init__(
        self, line: str = "", *, only_if_asked: bool = False, shorthands: Mapping[str, str] | None = None
    ) -> None:
        self._shorthands = shorthands or {}
        self.line, self.only_if_asked = line, only_if_asked
        self._words = split(line)
        self.taken = 0
        self.spaced: Spaced | None = None  # if a list that was taken could have run on

    def __bool__(self) -> bool:
        return self.taken < len(self._words)

    def peek(self, ahead: int = 0) -> Word:
        place = self.taken + ahead
        return self._words[place] if place < len(self._words) else Word("end", "", len(self.line))

    def remaining(self) -> list[Word]:
        return self._words[self.taken :]

    def last(self) -> Word:
        return self._words[-1] if self else self.peek()

    def count_while(self, fits: Callable[[Word], bool]) -> int:
        """How many of the next words fit."""
        return sum(1 for _ in takewhile(fits, self.remaining()))

    def take(self) -> Word:
        self.taken += 1
        return self.peek(-1)

    def begins_with(self, name: str) -> bool:
        """Whether the next words are that whole name."""
        return self._fit(_parts(name), asked=True).is_whole_name

    def take_if(self, text: str) -> bool:
        if self.peek().text != text:
            return False
        self.taken += 1
        return True

    def take_number(self) -> int | None:
        """With a sign or without."""
        return self._take_integer("number", "signed")

    def take_face(self) -> int | None:
        return self._take_integer("number")

    def take_signed(self) -> int | None:
        return self._take_integer("signed")

    def take_insisted(self) -> int | None:
        """`40!`"""
        return self._take_integer("insisted")

    def _take_integer(self, *kinds: str) -> int | None:
        if self.peek().kind not in kinds:
            return None
        if len(self.peek().text) > 12:
            raise InputError(f"{quote(self.peek().text)} is too large a number")
        return int(self.take().text.removesuffix("!"))

    def put_first(self, ahead: int) -> None:
        """Bring a later word forward, to be the next."""
        self._words.insert(self.taken, self._words.pop(self.taken + ahead))

    def read_as(self, name: str) -> None:
        """Put a word in place of the next."""
        self._words[self.taken] = Word("name", name, self.peek().start)

    def part_digits(self) -> None:
        """Read the next number as one word to a digit, so that `3543` is four dice."""
        word = self.peek()
        if word.text.isdigit():
            digits = [Word("number", digit, word.start + place) for place, digit in enumerate(word.text)]
            self._words[self.taken : self.taken + 1] = digits

    def take_phrase(self, ends: Callable[[str, str], bool] | None = None) -> str:
        """What is in quotes or braces, or else all up to the next number or dice and any `for` before those.

        It `ends` sooner, if that says so of the text so far and the next word.
        """
        first = self.peek()
        if self.line[: first.start].rstrip().endswith("{") and "}" in self.rest():
            opening, closing = self.line.rindex("{", 0, first.start), self.line.rindex("}")
            self.taken += self.count_while(lambda word: word.start < closing)
            return self.line[opening : closing + 1]
        if first.kind == "quoted":
            return self.line[first.start : first.start + len(self.take().text)].strip('"')
        while self and self.peek().kind not in ("number", "signed", "dice"):
            if self.peek().text == "for" and self.peek(1).kind in ("number", "dice"):
                break
            if ends and ends(self.line[first.start : self.peek().start].strip(), self.peek().text):
                break
            self.take()
        return self.line[first.start : self.peek().start]

    def rest(self) -> str:
        """What is left, as it was typed."""
        return self.line[self.peek().start :].strip()

    def take_rest(self) -> str:
        """The same, but from the end of the last word taken, so that it may begin with any character."""
        before = _WORD.match(self.line, self.peek(-1).start) if self.taken else None
        self.taken = len(self._words)
        return self.line[before.end() if before else 0 :].strip()

    def take_all_named(self, options: Mapping[str, T], *, asked: bool = True) -> list[T]:
        """The options that the next words fit best. Each word may be cut short, and early words left out.

        Unless the options were `asked` for, one or two letters are not enough.
        """
        best, found = _Fit(), list[T]()
        for name, option in options.items():
            fit = self._fit(_parts(name), asked=asked)
            if "," in name and (as_shown := self._fit(tuple(split(name)), asked=asked)).is_whole_name:
                fit = as_shown
            if fit > best:
                best, found = fit, []
            if fit == best and fit.words:
                found.append(option)
        self.taken += best.words
        return found

    def take_named(self, options: Mapping[str, T], *, asked: bool = True) -> str | None:
        """The name of the one option that the next words fit."""
        typed = self.peek().text
        names = self.take_all_named({name: name for name in options}, asked=asked)
        if len(names) > 1:
            raise ambiguous(typed, names)
        return names[0] if names else None

    def _fit(self, parts: tuple[Word, ...], *, asked: bool) -> _Fit:
        first = self.peek()
        if not asked and first.kind in ("number", "signed"):
            return _Fit()
        opening = first.text if asked else self._shorthands.get(first.text, first.text)
        best = _Fit()
        for start, part in enumerate(parts):
            if not _shortens(opening, part) or (start and part.kind in ("number", "signed")):
                continue
            if not asked and len(opening) < _LETTERS_UNASKED and opening != part.text:
                continue
            count = 1
            while start + count < len(parts) and _shortens(self.peek(count).text, parts[start + count]):
                count += 1
            typed = [opening, *(self.peek(ahead).text for ahead in range(1, count))]
            whole = typed == [each.text for each in parts]
            best = max(best, _Fit(count, is_whole_name=whole, is_beginning=start == 0))
        return max(best, self._fit_but_for_spaces(parts))

    def _fit_but_for_spaces(self, parts: tuple[Word, ...]) -> _Fit:
        """`fireball` is `fire ball`, and the other way about."""
        left, count = "".join(part.text for part in parts), 0
        while left and (word := self.peek(count)).kind == "name" and left.startswith(word.text):
            left, count = left.removeprefix(word.text), count + 1
        return _Fit() if left else _Fit(count)


def _shortens(typed: str, part: Word) -> bool:
    if part.kind == "name":
        return bool(typed) and (part.text.startswith(typed) or british(part.text).startswith(typed))
    return typed in (part.text, part.text.lstrip("+-"))


def ambiguous(typed: str, names: list[str]) -> InputError:
    shown = names if len(names) <= 6 else [*names[:5], "others"]
    return InputError(f"{quote(typed)} could be {listed(shown, 'or')}")
