"""Hit Dice and hit points, as books print them."""

import re
from typing import NamedTuple

from affray.core.errors import InputError, quote
from affray.core.notation import parse_dice
from affray.statblocks.damage import take_dice
from affray.statblocks.text import is_blank, without_asides

_POINTS = r"(?:hp|hit points?|points?)\b"
_ONLY_POINTS = re.compile(
    rf"([0-9]*d[0-9]+(?: ?[+-] ?[0-9]+)?|[0-9]+(?: ?- ?[0-9]+)?) ?{_POINTS}|(1?d[23])(?![0-9+])",
)
_HIT_DICE = re.compile(
    r"(?:(?P<whole>[0-9]{1,9})(?: 1/2|[.,]5)(?![0-9])"
    r"|(?P<half>(?:1/[248]|0?[.,]2?5|1?d8 ?/ ?2|1?d4)(?![0-9])|half|< ?1)"
    r"|(?P<count>[0-9]{1,9})(?![0-9])(?:[.,]0+(?![0-9]))?(?:d(?P<sides>[0-9]+))?)(?: ?hd)?"
    r"(?: ?(?P<bonus>[+-] ?[0-9]{1,9})(?![0-9d]))?"
)
_STATED = re.compile(rf"\((?:hp:? ?([0-9]{{1,9}})|([0-9]{{1,9}}) ?{_POINTS})\)")
_AVERAGE = re.compile(r"[0-9]+d[0-9]+(?:[+-][0-9]+)? ?\(([0-9]{1,9})\)")
_OTHERS = re.compile(r"^ ?(?:to|or|-|/|,|\+) ?[0-9]|^\+")
_VARIES = re.compile("or more|variable|varies")


class Life(NamedTuple):
    hd: float | None = None
    bonus: int | None = None
    hp: int | None = None

    @property
    def written(self) -> str:
        """The Hit Dice in their usual notation: `3`, `3+1` or `1/2`."""
        whole, half = divmod(self.hd or 0, 1)
        dice = f"{whole:.0f} 1/2".removeprefix("0 ") if half else f"{whole:.0f}"
        return f"{dice}{self.bonus:+}" if self.bonus else dice


def read_life(hit_dice: str, hit_points: str, notes: list[str]) -> Life:
    """Printed hit points count if there is one number for them, and the creature comes in one size."""
    text = hit_dice.lower().replace("*", "").strip()
    stated = _STATED.search(text)
    hp = int(stated[1] or stated[2]) if stated else _one_number(hit_points)
    if points := _ONLY_POINTS.match(text):
        return _from_points(points[1] or points[2], hp, notes)
    found = _HIT_DICE.match(text)
    if not found or (found["count"] and not int(found["count"])):
        return _without_hit_dice(hit_dice, hit_points, hp, notes)

    hd = int(found["count"]) if found["count"] else int(found["whole"] or 0) + 0.5
    bonus = int((found["bonus"] or "0").replace(" ", ""))
    is_range = hd >= 1 and -bonus > hd  # `1-1` takes one away, but `6-8` is a range
    if is_range or _OTHERS.search(without_asides(text[found.end() :])) or _VARIES.search(text):
        life = Life(hd, 0 if is_range else bonus)
        notes.append(f"Hit Dice of {hit_dice} are taken as {life.written}")
        return life
    if found["sides"] not in (None, "8") and not hp:
        notes.append(f"its Hit Dice are d{found['sides']}s, and are taken as d8s")
    if not hp and not is_blank(hit_points):
        notes.append(f"hit points are rolled, in place of {hit_points}")
    return Life(hd, bonus, hp)


def _one_number(text: str) -> int | None:
    """`13`, or `3d8 (13)`."""
    if average := _AVERAGE.fullmatch(text):
        return int(average[1]) or None
    found = re.fullmatch(r"([0-9]{1,9})(?:[.,]0{1,2})?(?: each| hp)?", without_asides(text.lower()))
    return int(found[1]) or None if found else None


def _from_points(printed: str, hp: int | None, notes: list[str]) -> Life:
    dice = parse_dice(next(iter(take_dice(printed)[0]), printed))
    mean = max(1, dice.twice_mean // 2)
    if dice.sides and not hp:
        notes.append(f"{printed} hit points are taken as {mean}")
    return Life(hp=hp or mean)


def _without_hit_dice(hit_dice: str, hit_points: str, hp: int | None, notes: list[str]) -> Life:
    if hp:
        if hit_dice.strip(" -0"):
            notes.append(f"Hit Dice of {hit_dice} could not be read, so its hit points are used")
        return Life(hp=hp)
    if first := re.match(r"[0-9]*d[0-9]+(?:[+-][0-9]+)?|[1-9][0-9]*", hit_points):
        if first[0].isdigit():
            notes.append(f"hit points of {hit_points} are taken as {first[0]}")
        return _from_points(first[0], None, notes)
    if hit_dice:
        raise InputError(f"{quote(hit_dice)} is not Hit Dice; write them like 3, 3+1 or 1/2")
    raise InputError("it has no Hit Dice or hit points that can be read")
