"""Hit Dice and hit points, as books print them."""

from collections.abc import Mapping
from typing import NamedTuple

from affray.core.errors import InputError, quote
from affray.core.notation import parse_dice
from affray.statblocks.damage import take_dice
from affray.statblocks.labels import Label
from affray.statblocks.text import is_blank
from affray.statblocks.values import integer, read_value

_MEAN_HIT_DIE = 4.5


class Life(NamedTuple):
    hd: float | None = None
    bonus: int | None = None
    hp: int | None = None

    @property
    def written(self) -> str:
        """The Hit Dice in their usual notation: `3`, `3+1` or `1/2`, which is the least."""
        whole, part = divmod(self.hd or 0, 1)
        dice = f"{whole:.0f} 1/2".removeprefix("0 ") if part or self.hd == 0 else f"{whole:.0f}"
        return f"{dice}{self.bonus:+}" if self.bonus else dice


def read_life(hit_dice: str, hit_points: str, notes: list[str]) -> Life:
    """Printed hit points count if there is one number for them, and the creature comes in one size."""
    dice, points = read_value(Label.HD, hit_dice).parts, read_value(Label.HP, hit_points).parts
    hp = _printed_hit_points(dice, points, notes)
    if "points" in dice:
        return _from_points(dice["points"], hp, notes)
    if (hd := _count(dice)) is None or (hp and not hd):
        return _without_hit_dice(hit_dice, hit_points, hp, notes)

    bonus = integer(dice.get("bonus")) or 0
    is_range = hd >= 1 and -bonus > hd  # `1-1` takes one away, but `6-8` is a range
    if is_range or "varies" in dice:
        life = Life(hd, 0 if is_range else bonus)
        notes.append(f"Hit Dice of {hit_dice} are taken as {life.written}")
        return life
    if hd < 0.5 and not hp:
        hp = max(1, round(hd * _MEAN_HIT_DIE) + bonus)
        notes.append(f"Hit Dice of {hit_dice} are taken as 1/2, with hit points of {hp}")
    if dice.get("sides") not in (None, "8") and not hp:
        notes.append(f"its Hit Dice are d{dice['sides']}s, and are taken as d8s")
    if not hp and not is_blank(several := dice.get("each", hit_points)):
        notes.append(f"hit points are rolled, in place of {several}")
    return Life(hd, bonus, hp)


def _count(dice: Mapping[str, str]) -> float | None:
    if share := integer(dice.get("share")):
        return 1 / share
    if "half" in dice:
        return 0.5
    if (count := integer(dice.get("count"))) is None:
        return 1 if dice.get("sides") else None
    return count + 0.5 if "and_a_half" in dice else count


def _printed_hit_points(dice: Mapping[str, str], points: Mapping[str, str], notes: list[str]) -> int | None:
    beside, labelled = integer(dice.get("hp")), None if "varies" in points else integer(points.get("hp"))
    if beside and labelled and beside != labelled:
        notes.append(f"it has hit points of both {beside} and {labelled}, and the first counts")
    return beside or labelled or None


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
    points = read_value(Label.HP, hit_points).parts
    if first := integer(points.get("hp")):
        notes.append(f"hit points of {hit_points} are taken as {first}")
        return Life(hp=first)
    if "points" in points:
        return _from_points(points["points"], None, notes)
    if hit_dice:
        raise InputError(f"{quote(hit_dice)} is not Hit Dice; write them like 3, 3+1 or 1/2")
    raise InputError("it has no Hit Dice or hit points that can be read")
