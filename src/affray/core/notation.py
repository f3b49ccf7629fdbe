"""Reading dice as people write them."""

import re
from functools import lru_cache

from affray.core import limits
from affray.core.errors import InputError, quote
from affray.engine.dice import Dice

_TERM = r"(?:[0-9]*d(?:[0-9]+|%)|[0-9]+)"
_EXPRESSION = re.compile(rf"[+-]?{_TERM}(?:\s*[+-]\s*{_TERM})*")
_SIGNED_TERM = re.compile(r"([+-]?)\s*(?:([0-9]*)d([0-9]+|%)|([0-9]+))")
_DASHES = str.maketrans("−–—", "---")


def _tidy(text: str) -> str:
    return re.sub(r"(?<=[0-9]) ?d ?(?=[0-9])", "d", text.strip().lower().translate(_DASHES))


def looks_like_dice(text: str) -> bool:
    return re.match(r"[+-]?([0-9]|d[0-9%])", _tidy(text)) is not None


@lru_cache(maxsize=1024)
def parse_dice(text: str) -> Dice:
    """`2d6`, `D6 + 1`, `1d8+1d4-1`, `d%` or a flat number."""
    written = _tidy(text)
    if not _EXPRESSION.fullmatch(written):
        raise InputError(f"{quote(text)} is not dice; write them like 1d6 or 2d8+1")
    if re.fullmatch(r"[0-9]+\s*-\s*[0-9]+", written):
        raise InputError(f"{quote(text)} could be a range or a subtraction; write dice, such as 2d4 for 2-8")
    sides: list[int] = []
    bonus = 0
    for sign, count, faces, flat in _SIGNED_TERM.findall(written):
        if flat:
            bonus += _amount(flat) * (-1 if sign == "-" else 1)
            continue
        if sign == "-":
            raise InputError(f"{quote(text)} takes dice away; only a flat number can be subtracted")
        die, many = 100 if faces == "%" else _amount(faces), _amount(count or "1")
        if not 1 <= die <= limits.SIDES:
            raise InputError(f"{quote(text)}: a die has from 1 to {limits.SIDES:,} sides")
        if not 1 <= many <= limits.DICE - len(sides):
            raise InputError(f"{quote(text)}: an expression has from 1 to {limits.DICE} dice")
        sides += [die] * many
    if abs(bonus) > limits.NUMBER:
        raise InputError(f"{quote(text)}: the limit for a number is {limits.NUMBER:,}")
    return Dice(tuple(sides), bonus)


def _amount(digits: str) -> int:
    """The number, or one past every limit if it is too long to be worth reading."""
    return int(digits) if len(digits) < 10 else 10**10
