"""A sentence as words, with an account of which of them have been understood."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import groupby, islice

from affray.statblocks.abilities.grammar import Phrase, is_in_the_grammar, meanings_of
from affray.statblocks.clauses import singular

MOST_WORDS = 150
"""A longer statement is not read."""
SELF = "SELF"
"""The one word that stands for the creature's name, so that a fire beetle is not taken for a fire."""

_Word = tuple[str, tuple[int, int]]
"""And where it is in the text."""
_A_WORD = re.compile(r"\S+")
_WORD = re.compile(
    r"[0-9]{0,3}d[0-9]{1,4}"
    r"(?: ?[+-] ?[0-9]{1,3}(?![0-9d]| (?:(?:points? (?:of )?)?(?:str|dex|con(?!str))|levels?|to hit)))?"
    r"|[0-9]{1,4}-[0-9]{1,4}(?![0-9d])|[0-9]+(?:st|nd|rd|th)\b"
    r"|(?<!\w)[+-][0-9]{1,3}(?![0-9d])|[0-9]{1,6}"
    r"|e\.g\.|[^\W\d_]+(?:'t\b)?(?:'s\b|(?<=s)')?|[,:()/%&'×<]",
    re.IGNORECASE,
)


@dataclass(slots=True, eq=False)
class Statement:
    """A sentence, or its part between semicolons. The first of a trait starts with the trait's name."""

    text: str
    words: Phrase
    places: dict[int, tuple[int, int]]
    """Where each word is in the text, by where it starts in `words`."""
    creature: str = ""
    understood: set[int] = field(default_factory=set)
    unknown: list[Phrase] = field(default_factory=list)
    """The items of a list that were not understood, when others were."""
    names: list[Phrase] = field(default_factory=list)
    """Those of spells and creatures, which may be any words."""
    is_terse: bool = False
    """Whether it is a note among the numbers, such as `2d8 hug`, and no sentence."""
    heading: str = ""
    """The name of the trait that it is part of."""
    previous: Phrase | None = None
    """The words of the statement before it, in its passage."""
    tail: str = ""
    """Its last clauses, if they were set aside unread."""

    @classmethod
    def of(cls, text: str, creature: str = "") -> "Statement":
        line, places = "", {}
        words = [(_plain_word(found[0]), found.span()) for found in islice(_WORD.finditer(text), MOST_WORDS + 1)]
        for word, place in _reworded(_with_self(words, creature)) if len(words) <= MOST_WORDS else ():
            places[len(line)] = place
            line += f"{word} "
        return cls(text, Phrase(line, 0, len(line)), places, creature)

    def afresh(self) -> "Statement":
        """With nothing understood."""
        return replace(self, understood=set(), unknown=[], names=[])

    def up_to(self, head: Phrase) -> "Statement":
        """Its first words, with nothing understood. The rest are kept only to be quoted."""
        tail = self.printed(head.after()).strip(", ")
        return replace(self.afresh(), words=head._replace(line=head.line[: head.end]), tail=tail)

    def clauses(self) -> list["Statement"]:
        """Its parts that could each be a sentence."""
        return [Statement.of(self.printed(part), self.creature) for part in self.words.split("new_clause")]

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

    def skipped_words(self) -> Iterator[Phrase]:
        """Those that are in a phrase that was understood, and that mean nothing to the grammar."""
        within = (each for each in self.words.find_all("word") if self._is_understood(each))
        strange = (each for each in within if not is_in_the_grammar(each.text))
        return (each for each in strange if not any(name.holds(each) for name in self.names))

    def is_about(self, part: str) -> bool:
        """Whether it has such a phrase, or the name of its trait does."""
        return bool(self.words.find(part) or Statement.of(self.heading).words.find(part))

    def printed(self, phrase: Phrase) -> str:
        """As the page has it."""
        starts = self._starts(phrase)
        return self.text[self.places[starts[0]][0] : self.places[starts[-1]][1]] if starts else ""

    def _starts(self, phrase: Phrase) -> list[int]:
        return [word.start() for word in _A_WORD.finditer(phrase.line, phrase.start, phrase.end)]

    def _is_understood(self, phrase: Phrase) -> bool:
        return phrase.start in self.understood


def _reworded(words: Iterable[_Word]) -> list[_Word]:
    """`It has the innate ability to` is read as `it can`, so that no phrase need allow for every way of saying it."""
    return _replaced(_replaced(list(words), "soft_word"), "reads_as")


def _replaced(words: list[_Word], part: str) -> list[_Word]:
    """Each such phrase becomes its meaning. One that has no meanings is left out."""
    line = "".join(f"{word} " for word, _ in words)
    for phrase in reversed(list(Phrase(line, 0, len(line)).find_all(part))):
        first, end = line.count(" ", 0, phrase.start), line.count(" ", 0, phrase.end)
        place = (words[first][1][0], words[end - 1][1][1])
        words[first:end] = [(phrase.sense(part), place)] if meanings_of(part) else []
    return words


def _with_self(words: list[_Word], creature: str) -> Iterator[_Word]:
    """In a Giant Fire Beetle's entry, `fire beetles` and `beetle` are both its name."""
    kinds, others = _spellings(creature)
    for is_of_the_name, together in groupby(words, key=lambda word: word[0] in kinds or word[0] in others):
        run = list(together)
        last = max((place for place, (word, _) in enumerate(run, 1) if is_of_the_name and word in kinds), default=0)
        if last:
            yield SELF, (run[0][1][0], run[last - 1][1][1])
        yield from run[last:]


@lru_cache(maxsize=64)
def _spellings(creature: str) -> tuple[frozenset[str], frozenset[str]]:
    """Those of its kind, which is `wolf` for a Dire Wolf or a `Wolf, Dire`; and the other words of its name."""
    name = creature.lower().partition("(")[0]
    family, _, own = name.partition(",")
    nouns = re.findall(r"\w{3,}", family)[-1:] + [each for each in re.findall(r"\w{3,}", own)[-1:] if _is_a_name(each)]
    kinds = {each for word in nouns for each in (word, singular(word))}
    plurals = {plural for kind in kinds for plural in (f"{kind}s", *(kind[:-1] + end for end in ("es", "ies", "ves")))}
    return frozenset(kinds | plurals), frozenset(re.findall(r"\w{3,}", name)) - {"the", "and"}


def _is_a_name(word: str) -> bool:
    """As the second word of `Demon, Glubber` is, and not that of `Newt, Fire` or `Newt, Giant`."""
    return not Phrase(f"{word} ", 0, len(word) + 1).find("common_word")


def _plain_word(word: str) -> str:
    word = word.lower().replace(" ", "").replace("×", "x").removesuffix("'s")
    return word.rstrip("'") or word
