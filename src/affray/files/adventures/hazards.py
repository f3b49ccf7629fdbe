"""Sentences that bear on a fight, and of which nothing was made: a trap, a leader's hit points, an unnamed foe."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from affray.files.adventures import words
from affray.files.adventures.sentences import Sentence
from affray.files.importer import ImportedCreature

_SAVE = (
    r"\bsav(?:e|es|ing throws?)\b[^.]{0,30}?\b(?:vs|versus|against|or)\b|\bdc ?[0-9]+|\b(?:make|fail)s? an? \w* ?sav"
)
_HARM = r"\b[0-9]*d[0-9]+(?:[-+][0-9]+)? (?:\w+ ){0,3}?(?:damage|dmg|hp|hit points)\b|\b[0-9-]+ (?:points of )?damage\b"
_NUMBERS = r"\b(?:ac|hd|hp|thac0|morale|ml):? [-+]?[0-9]|\b[0-9]+ ?(?:hp|hd|hit points|hit dice)\b"
_EDGE = r"[-+][0-9] (?:\w+ )?(?:to hit|to attack|on attack|to damage)|\bsurpris(?:e|es|ed|ing)\b"
_MAGIC = r"\bcasts?\b[^.]{0,30}\bspell"
_RULES = re.compile(f"{_SAVE}|{_HARM}|{_NUMBERS}|{_EDGE}|{_MAGIC}", re.IGNORECASE)
_FOE = re.compile(
    rf"\b(?:it|they|he|she|who|which|and) (?:\w+ly |will )?{words.ACTS}(?:s|es)?\b(?<!hides)(?<!works)"
    r"|\b(?:attacks?|attacked|attacking|hostile|fights?|combat|lurks?)\b"
    r"|\b(?:same as|identical to|as in|as) (?:room|area) \w*[0-9]",
    re.IGNORECASE,
)


class Hazard(NamedTuple):
    line: int
    sentence: str


def hazards_in(sentences: list[Sentence], blocks: list[ImportedCreature]) -> Iterator[Hazard]:
    in_blocks = defaultdict[int, list[str]](list)
    for block in blocks:
        letters = _letters(block.original)
        for line in block.lines:
            in_blocks[line].append(letters)
    for sentence in sentences:
        for found in _RULES.finditer(sentence.text):
            line = sentence.line_at(found.start())
            if not any(_letters(found[0]) in each for each in in_blocks[line]):
                yield Hazard(line, sentence.quoted(*found.span()))
                break


def sign_of_a_foe(sentences: list[Sentence]) -> Hazard | None:
    """For a room in which no creature was found: `It eats whatever falls in`, `As room 4`."""
    for sentence in sentences:
        if found := _FOE.search(sentence.text):
            return Hazard(sentence.line_at(found.start()), sentence.quoted(*found.span()))
    return None


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.lower()))
