"""A sentence as words, with an account of which of them have been understood."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from affray.statblocks.abilities.grammar import Phrase

MOST_WORDS = 150
"""A longer statement is not read."""

_WORD = re.compile(
    r"[0-9]{0,3}d[0-9]{1,4}(?: ?[+-] ?[0-9]{1,3}(?![0-9d]| (?:points?|levels?|str|to hit)))?"
    r"|[0-9]{1,4}-[0-9]{1,4}(?![0-9d])|[0-9]+(?:st|nd|rd|th)\b"
    r"|(?<!\w)[+-][0-9]{1,3}(?![0-9d])|[0-9]{1,6}"
    r"|e\.g\.|[^\W\d_]+(?:'t\b)?(?:'s\b|(?<=s)')?|[,:()/%&'×]",
    re.IGNORECASE,
)


@dataclass(slots=True, eq=False)
class Statement:
    """A sentence, or its part between semicolons. The first of a trait starts with the trait's name."""

    text: str
    words: Phrase
    places: dict[int, tuple[int, int]]
    """Where each word is in the text, by where it starts in `words`."""
    understood: set[int] = field(default_factory=set)
    unknown: list[Phrase] = field(default_factory=list)
    """The items of a list that were not understood, when others were."""
    is_terse: bool = False
    """Whether it is a note among the numbers, such as `2d8 hug`, and no sentence."""
    heading: str = ""
    """The name of the trait that it is part of."""

    @classmethod
    def of(cls, text: str) -> "Statement":
        line, places = "", {}
        for found in _WORD.finditer(text):
            places[len(line)] = found.span()
            line += f"{_plain_word(found[0])} "
            if len(places) > MOST_WORDS:
                return cls(text, Phrase("", 0, 0), {})
        return cls(text, Phrase(line, 0, len(line)), places)

    def afresh(self) -> "Statement":
        """With nothing understood."""
        return Statement(self.text, self.words, self.places, is_terse=self.is_terse, heading=self.heading)

    def clauses(self) -> list["Statement"]:
        """Its parts that could each be a sentence."""
        return [Statement.of(self.printed(part)) for part in self.words.split("new_clause")]

    def find(self, part: str) -> Phrase | None:
        """The first such phrase that has not been understood as something else."""
        return next(self.find_all(part), None)

    def find_all(self, part: str) -> Iterator[Phrase]:
        return (each for each in self.words.find_all(part) if not self._is_understood(each))

    def take(self, part: str) -> Phrase | None:
        if phrase := self.find(part):
            self.understand(phrase)
        return phrase

    def take_all(self, part: str) -> list[Phrase]:
        phrases = list(self.find_all(part))
        for phrase in phrases:
            self.understand(phrase)
        return phrases

    def take_meaning(self, part: str) -> str:
        phrase = self.take(part)
        return phrase.meaning(part) if phrase else ""

    def understand(self, phrase: Phrase) -> None:
        self.understood.update(self._starts(phrase))

    def has_understood(self, phrase: Phrase) -> bool:
        return not self.understood.isdisjoint(self._starts(phrase))

    def is_about(self, part: str) -> bool:
        """Whether it has such a phrase, or the name of its trait does."""
        return bool(self.words.find(part) or Statement.of(self.heading).words.find(part))

    def printed(self, phrase: Phrase) -> str:
        """As the page has it."""
        starts = self._starts(phrase)
        return self.text[self.places[starts[0]][0] : self.places[starts[-1]][1]] if starts else ""

    def _starts(self, phrase: Phrase) -> list[int]:
        return [start for start in self.places if phrase.start <= start < phrase.end]

    def _is_understood(self, phrase: Phrase) -> bool:
        return phrase.start in self.understood


def _plain_word(word: str) -> str:
    word = word.lower().replace(" ", "").replace("×", "x").removesuffix("'s")
    return word.rstrip("'") or word
