"""A breath weapon, wherever the block mentions it."""

import re
from typing import NamedTuple

from affray.statblocks.damage import NUMBER_WORDS, amount, take_dice

_AMONG_SPECIALS = re.compile(
    r"(?<![\w-])(?:(?!and |or |plus )[\w-]+ ){0,3}"
    r"(?<!vs )(?<!vs\. )(?<!versus )breath(?:es?)?\b[^,;()]*(?:\([^()]*\))?",
    re.IGNORECASE,
)
_LOOSE_ENDS = re.compile(r"^[ ,;]*(?:and )?|(?: and)?[ ,;]{0,3}$")
_BY_HIT_POINTS = re.compile(r"(?:equal|current|its)\b[^.]{0,40}\b(?:hp|hit points)", re.IGNORECASE)
_PER_HIT_DIE = re.compile(r"(?:per |/ ?)(?:hd|hit di)", re.IGNORECASE)
_NO_WOUND = re.compile(r"special|sleep|petrif|paraly|fear|confus|water|\bair\b|hold", re.IGNORECASE)
_FEET = re.compile(r"\b([1-9][0-9]{1,2})[ -]?(?:'|ft|f[eo]+t)", re.IGNORECASE)
_DAILY = re.compile(
    rf"\b([1-9][0-9]?|once|twice|thrice|{'|'.join(NUMBER_WORDS)})(?: times| ?[x×])? ?(?:/ ?day|per day|a day|daily)",
    re.IGNORECASE,
)
_TIMES = {"once": "1", "twice": "2", "thrice": "3"}
_ELEMENTS = {
    "fire": r"fire|fiery|flam|steam",
    "cold": r"cold|frost|ic[ey]\b",
    "lightning": r"lightning|electric",
    "acid": r"acid",
    "poison": r"poison|chlorine|gas\b",
    "thunder": r"thunder|sonic",
}


class Breath(NamedTuple):
    """What is printed about it. None is something that is not."""

    dice: str | None
    per_hit_die: bool
    """Whether those dice are rolled for each of the creature's Hit Dice."""
    by_hit_points: bool
    """Whether it does as much damage as the creature has hit points."""
    harmless: bool
    """Whether it is said to do something other than wound, such as bring sleep."""
    element: str | None
    feet: int | None
    daily_uses: int | None


def among(specials: str) -> str:
    """The phrase about it in a list of special abilities."""
    found = _AMONG_SPECIALS.search(specials) if "breath" in specials.lower() else None
    return found[0].strip() if found else ""


def without(phrase: str, specials: str) -> str:
    """The rest of the list."""
    parts = (_LOOSE_ENDS.sub("", part) for part in (specials.split(phrase) if phrase else [specials]))
    return ", ".join(filter(None, parts))


def read_breath(description: str) -> Breath:
    dice, feet, daily = take_dice(description)[0], _FEET.search(description), _DAILY.search(description)
    elements = (element for element, words in _ELEMENTS.items() if re.search(rf"\b(?:{words})", description.lower()))
    return Breath(
        dice=dice[0] if dice else None,
        per_hit_die=bool(_PER_HIT_DIE.search(description)),
        by_hit_points=bool(_BY_HIT_POINTS.search(description)),
        harmless=bool(_NO_WOUND.search(description)),
        element=next(elements, None),
        feet=int(feet[1]) if feet else None,
        daily_uses=amount(_TIMES.get(daily[1].lower(), daily[1])) if daily else None,
    )
