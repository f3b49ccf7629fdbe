"""Damage as books print it: `1d6+1`, `2-8`, `1 point`."""

import re

from affray.core.notation import parse_dice

NUMBER_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_USUAL_SIDES = (3, 4, 6, 8, 10, 12, 20)
_NOT_A_BONUS = r"(?! ?(?:d[0-9]|points?|pts?|hp|levels?|str(?:en|\b)|dex|con\b|to hit|/ ?r|per\b))"
_NOT_DAMAGE = r"(?! ?(?:rounds?|turns?|days?|hours?|levels?|hd)\b|')"
ROLLED = re.compile(
    r"(?<![\w.])(?:"
    rf"(?P<dice>(?:[0-9]++ ?)?d[0-9]++(?:\+[0-9]*+d[0-9]++)*+(?: ?[+-] ?[0-9]++{_NOT_A_BONUS})?+)"
    r"(?: ?[x×] ?(?P<times>[0-9]{2,3})\b)?"
    r"|(?P<low>[0-9]{1,3}) ?(?:-|to) ?(?P<high>[0-9]{1,3})(?![0-9d])(?P<plus> ?\+ ?[0-9]{1,3}\b)?"
    rf"){_NOT_DAMAGE}",
    re.IGNORECASE,
)
FLAT = re.compile(r"([1-9][0-9]*)(?:\.0)? ?(?:(?:hp|points?|pts?|damage|dmg)\b|$|(?=[+(]|plus|each))", re.IGNORECASE)


def amount(word: str) -> int:
    return NUMBER_WORDS.index(word.lower()) + 1 if word.lower() in NUMBER_WORDS else int(word)


def dice_for_range(low: int, high: int) -> str:
    """The usual dice that need the smallest bonus: 2-8 is 2d4, and 2-7 is 1d6+1."""
    spread = high - low
    fits = [(spread // (sides - 1), sides) for sides in _USUAL_SIDES if spread % (sides - 1) == 0]
    count, sides = max((fit for fit in fits if fit[0] <= low), default=(1, spread + 1))
    return f"{count}d{sides}{low - count:+}".removesuffix("+0")


def take_dice(text: str) -> tuple[list[str], str]:
    """Every amount of damage in a text, and the text without the first."""
    rolled = [found for found in ROLLED.finditer(text) if found["dice"] or int(found["low"]) < int(found["high"])]
    dice = [_written_out(found) for found in rolled]
    if flat := FLAT.match(text):
        return [str(parse_dice(flat[1])), *dice], text[flat.end() :]
    return dice, f"{text[: rolled[0].start()]} {text[rolled[0].end() :]}" if rolled else text


def _written_out(found: re.Match[str]) -> str:
    """`1d6 × 10` becomes 10d6, which has the same mean."""
    written = found["dice"] or dice_for_range(int(found["low"]), int(found["high"])) + (found["plus"] or "")
    return str(parse_dice("+".join([written] * max(1, int(found["times"] or 1)))))
