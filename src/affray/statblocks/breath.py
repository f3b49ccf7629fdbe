"""A breath weapon, wherever the block mentions it, as an ability."""

import re
from typing import Any

from affray.core import limits
from affray.core.notation import parse_dice
from affray.statblocks.damage import NUMBER_WORDS, amount, take_dice

USUAL_RANGE = 30
USUAL_RECHARGE = 5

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
_TYPES = {
    "fire": r"fire|fiery|flam|steam",
    "cold": r"cold|frost|ic[ey]\b",
    "lightning": r"lightning|electric",
    "acid": r"acid",
    "poison": r"poison|chlorine|gas\b",
    "thunder": r"thunder|sonic",
}


def among(specials: str) -> str:
    """The phrase about it in a list of special abilities."""
    found = _AMONG_SPECIALS.search(specials) if "breath" in specials.lower() else None
    return found[0].strip() if found else ""


def without(phrase: str, specials: str) -> str:
    """The rest of the list."""
    parts = (_LOOSE_ENDS.sub("", part) for part in (specials.split(phrase) if phrase else [specials]))
    return ", ".join(filter(None, parts))


def as_ability(description: str, creature: str, hit_dice: int, notes: list[str]) -> dict[str, Any] | None:
    """None if there is no telling what damage it does."""
    if not (dice := _damage(description, creature, hit_dice)):
        return None
    feet, daily = _FEET.search(description), _DAILY.search(description)
    reach = int(feet[1]) if feet else USUAL_RANGE
    limit = {"uses": amount(_TIMES.get(daily[1].lower(), daily[1]))} if daily else {"recharge": USUAL_RECHARGE}
    kind = next((kind for kind, words in _TYPES.items() if re.search(rf"\b(?:{words})", description.lower())), "magic")
    notes.append(f"its breath is taken as {dice} to every foe within {reach} feet, with a save for half")
    return {"name": "breath", "damage": dice, "type": kind, "targets": "all", "range": reach, "save": "half"} | limit


def _damage(description: str, creature: str, hit_dice: int) -> str:
    """Unless told otherwise, a dragon's does as much as the dragon has hit points."""
    if printed := take_dice(description)[0]:
        times = hit_dice if hit_dice and _PER_HIT_DIE.search(description) else 1
        return str(parse_dice("+".join(printed[:1] * min(times, limits.DICE + 1))))
    is_a_dragons = "dragon" in creature.lower() and not _NO_WOUND.search(description)
    return f"{hit_dice}d8" if hit_dice and (is_a_dragons or _BY_HIT_POINTS.search(description)) else ""
