"""Telling a label from the same word in a sentence."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from affray.statblocks.armor import SUIT
from affray.statblocks.labels import Label, label_of

_ONLY_AS_HEADINGS = {"weapon", "weapons", "hits", "to hit", "armor", "moral", "threshold", "notes"}
"""Too common in a block's own values to be labels without a colon."""
_SHORT_FOR_WORDS = {"att", "atk", "#at", "#att", "dmg", "sv"}
"""No sentence has these, so anything may follow them."""


def _pattern(spelling: str) -> str:
    words = re.escape(spelling).replace("armor", "armou?r").replace("defenses", "defen[sc]es")
    return words.replace(r"\ ", r"[\s_.]{0,2}")


def _any_spelling() -> str:
    """The longest first. Grouping by the first letter spares the engine most of them at each word."""
    keys_only = (Label.NAME, Label.COUNT, Label.BREATH)
    spellings = [each for label in Label if label not in keys_only for each in label.spellings]
    groups = groupby(sorted(spellings, key=lambda each: (each[0], -len(each))), key=lambda each: each[0])
    return "|".join(f"(?={re.escape(letter)})(?:{'|'.join(map(_pattern, group))})" for letter, group in groups)


_LABEL = re.compile(
    rf"(?<![\w#'])(?=[a-z#%])(?!(?<=breath )weapon)(?P<word>{_any_spelling()})(?![^\W\d])"
    r"(?:\.(?=[ :]))?(?P<colon> ?[:=](?: \|)?| \|)? ?",
    re.IGNORECASE,
)
_NUMBER = re.compile(r"\n{0,2}[(\[]?(?:[-+] ?)?d?[0-9]")
_NOT_DAMAGE = re.compile(r"[0-9]+,? W ?[0-9]|[+-]")
"""D is also Death among saving throws, and Dexterity among modifiers."""
_LEVEL_IN_A_BLOCK = re.compile(r"[0-9]+[,;]? (?:AC|HP|Armou?r)\b")
_DICE_ON_THE_LINE = re.compile(r"[^\n.]{0,60}d[0-9]")
_ASIDE = re.compile(r"\([^()]{1,160}\)")


class Mark(NamedTuple):
    label: Label
    start: int
    end: int
    """Where its value starts."""
    leads: bool
    """Whether it starts its line."""
    colon: bool
    alone: bool
    """Whether it has the line to itself."""


def marks_in(text: str) -> Iterator[Mark]:
    """Labels in brackets are part of a value, as in `AC 5 (AC 7 from behind)`, unless a whole block is there."""
    place = 0
    for aside in _ASIDE.finditer(text):
        yield from _marks(text, place, aside.start())
        inside = list(_marks(text, *aside.span()))
        labels = {mark.label for mark in inside}
        if len(labels) > 2 or labels == {Label.AC, Label.HD}:
            yield from inside
        place = aside.end()
    yield from _marks(text, place, len(text))


def _marks(text: str, start: int, end: int) -> Iterator[Mark]:
    last = None
    for found in _LABEL.finditer(text, start, end):
        label = label_of(found["word"])
        if not label or not _is_label(found, text):
            continue
        wanted_as_value = last and not found["colon"] and not text[last.end : found.start()].strip()
        if wanted_as_value and label in (Label.SPECIAL, Label.APPEARING):
            continue
        leads = _leads(found, text)
        last = Mark(label, *found.span(), leads, bool(found["colon"]), leads and text.startswith("\n", found.end()))
        yield last


def _leads(found: re.Match[str], text: str) -> bool:
    return found.start() == 0 or text[found.start() - 1] == "\n"


def _is_label(found: re.Match[str], text: str) -> bool:
    word, after = found["word"], found.end()
    spaced = after > found.end("word") or text.startswith("\n", after)
    before = text[max(0, found.start() - 2) : found.start()]
    set_apart = _leads(found, text) or before in (", ", "; ", "| ") or (word[0].isupper() and before in (") ", "] "))
    number_follows = bool(_NUMBER.match(text, after))
    if word.lower() == "d":
        return spaced and number_follows and not _NOT_DAMAGE.match(text, after) and (word == "D" or set_apart)
    if word.lower() == "level" and not found["colon"]:
        return bool(_LEVEL_IN_A_BLOCK.match(text, after))
    if word.lower() in ("ac", "armor", "armour") and spaced and SUIT.match(text, after):
        return set_apart or not word.islower()
    if found["colon"]:
        return set_apart or not word.islower() or number_follows
    if word.lower() in _ONLY_AS_HEADINGS:
        return False
    if number_follows:
        in_a_sentence = word.islower() and len(word) > 3 and not set_apart
        return not in_a_sentence and (spaced or len(word) < 4)
    if word.lower() in _SHORT_FOR_WORDS:
        return spaced
    if word.islower() or not spaced or not set_apart:
        return word.isupper() and label_of(word) in (Label.ALIGNMENT, Label.SPECIAL) and spaced
    if text.startswith("\n", after):
        return _leads(found, text) or word.isupper()
    return word.isupper() or not text[after : after + 1].islower() or bool(_DICE_ON_THE_LINE.match(text, after))
