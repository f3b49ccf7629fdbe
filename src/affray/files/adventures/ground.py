"""What a room says of its ground: how many can fight abreast, and how far off its creatures are."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from affray.files.adventures.counts import AMOUNT, count_of
from affray.files.adventures.fields import BlockWords
from affray.files.adventures.mentions import Mention
from affray.files.adventures.sentences import Sentence

_FLAGS = re.IGNORECASE | re.ASCII
_FIGHTERS = r"(?: (?:characters?|people|persons?|m[ae]n|creatures?|attackers?|heroe?s?))?"
_WAY = r"(?:corridor|passage(?:way)?|tunnel|bridge|ledge|doorway|stair(?:s|way|case)?|walkway|causeway)"
_LENGTH = rf"(?:{AMOUNT})[ -]?(?:'|ft\b\.?|feet|foot|yards?|paces|met(?:re|er)s?)"
_ABREAST = re.compile(
    rf"\b(?:(?P<number>{AMOUNT})(?:[ -](?!(?:{AMOUNT}) )[a-z]+){{0,4}}?[ -](?:abreast|side[ -]by[ -]side)"
    rf"|only (?P<only>{AMOUNT}){_FIGHTERS} "
    r"(?:(?:can|may) (?:fight|attack) at (?:a time|once)|at a time (?:can|may) fight)"
    rf"|wide enough for (?:only |just )?(?P<enough>{AMOUNT}){_FIGHTERS}(?=[,.;]| to | at a time)|single[ -]file)",
    _FLAGS,
)
_IS_A_LIMIT = re.compile(r"\b(?:wide|width|narrows?|only|room for|allows?|permits?|must|forc\w+|can)\b", _FLAGS)
_NOT_PLAIN = re.compile(
    r"\b(?:not|cannot|too|if|unless|except|(?:north|south|east|west)\w*|lead(?:s|ing)|beyond|exit"
    r"|(?:room|area) \w*[0-9])\b|n't\b",
    _FLAGS,
)
_WIDTH = re.compile(
    rf"\b{_LENGTH}[ -]wide (?:\w+ )?{_WAY}\b|\b{_WAY}\b[^.;]{{0,30}}?\b{_LENGTH} wide|\babreast\b", _FLAGS
)
_DISTANCE = re.compile(
    rf"\b{_LENGTH} (?:away|off|distant|ahead|(?:in |back )?from)\b|\bdistance(?: of| is|:) {_LENGTH}", _FLAGS
)


@dataclass(frozen=True, slots=True)
class Ground:
    frontage: int = 0
    """0 in the open."""
    notes: tuple[str, ...] = ()


def ground_of(sentences: list[Sentence], in_blocks: BlockWords) -> Ground:
    """A width is played if it is plainly stated, and the room has no other. All else is quoted."""
    abreast = {quoted: _width(found) for quoted, found in _said(_ABREAST, sentences, in_blocks)}
    plain = {quoted: width for quoted, width in abreast.items() if width and _is_plain(quoted)}
    played = plain if len(set(plain.values())) == 1 else {}
    widths = (*abreast, *(quoted for quoted, _ in _said(_WIDTH, sentences, in_blocks)))
    notes = (
        *(f"Played with a frontage of {width}: “{quoted}”" for quoted, width in played.items()),
        *(f"The width is not played: “{quoted}”" for quoted in widths if quoted not in played),
        *(f"The distance is not played: “{quoted}”" for quoted, _ in _said(_DISTANCE, sentences, in_blocks)),
    )
    return Ground(max(played.values(), default=0), tuple(dict.fromkeys(notes)))


def _said(
    pattern: re.Pattern[str], sentences: list[Sentence], in_blocks: BlockWords
) -> Iterator[tuple[str, re.Match[str]]]:
    for sentence in sentences:
        for found in pattern.finditer(sentence.text):
            if in_blocks.without([Mention(sentence, *found.span(), None)]):
                yield sentence.quoted(*found.span()), found


def _is_plain(sentence: str) -> bool:
    """Not `skeletons march four abreast`, nor `a passage for two abreast leads north`."""
    counts = {_width(found) for found in _ABREAST.finditer(sentence)}
    return len(counts) == 1 and bool(_IS_A_LIMIT.search(sentence)) and not _NOT_PLAIN.search(sentence)


def _width(found: re.Match[str]) -> int:
    number = count_of((found["number"] or found["only"] or found["enough"] or "1").lower()).value
    return int(number) if number.isdigit() else 0
