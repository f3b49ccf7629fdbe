"""Morale and the attack bonus, as books print them."""

import re
from typing import Literal, NamedTuple

from affray.statblocks.block import StatBlock
from affray.statblocks.labels import Label

AcDirection = Literal["ascending", "descending"]

PAIR_TOTAL = 19
"""An ascending and a descending armour class add up to this. So do THAC0 and the attack bonus."""

NUMBER = r"[+-]?[0-9]{1,9}(?![0-9]|d[0-9])"
_LEADING_NUMBER = re.compile(rf"(?:[+-] (?=[0-9]))?{NUMBER}")
_IN_BRACKETS = re.compile(r"[(\[](?:ab ?)?([+-] ?[0-9]{1,9}|0)(?![0-9d])", re.IGNORECASE)
_BEFORE_ATTACKS = re.compile(r"^[(\[]?([+-][0-9]{1,9})(?![0-9d])[)\]]?(?: to hit)?[,:;]? ?")
_MAGIC_WEAPON = re.compile(r"(\+[1-5]) [a-z -]{1,30}\([0-9]*d[0-9]+ ?\+", re.IGNORECASE)
_AFTER_AN_ATTACK = re.compile(r"(?<=[a-z] )([+-][0-9]{1,2})(?= (?:melee|missile|ranged|to hit))")
_BEFORE_ITS_DICE = re.compile(r"(?<=[a-z)] )\(?([+-][0-9]{1,2})\)?(?= \([0-9]*d)|(?<=\()([+-][0-9]{1,2}), ")
"""In the older games this is a magic weapon's bonus, as in `sword +1 (1d8+1)`."""


class Morale(NamedTuple):
    score: int
    """As printed."""
    scale: Literal["2d6", "d20", "percent"]


def number(text: str) -> int | None:
    """The one that a field starts with."""
    found = _LEADING_NUMBER.match(text)
    return int(found[0].replace(" ", "")) if found else None


def morale(block: StatBlock) -> int | None:
    """The first score, which may follow a word: `Steady (11-12)`."""
    printed = block[Label.MORALE] or block[Label.MOR]
    found = re.match(r"(?:[A-Za-z ]{1,20}\()?([0-9]{1,9})(?![0-9]|d[0-9])(?:[.,]0\b)?", printed)
    if not found or not int(found[1]):
        return None
    if found[0] != printed and not printed.startswith("%", found.end()):
        block.notes.append(f"morale {printed} is taken as {found[1]}")
    return int(found[1])


def read_morale(block: StatBlock, *, is_native: bool) -> Morale | None:
    """A score over 12 cannot be for 2d6, and one over 20 must be a percentage."""
    if (score := morale(block)) is None:
        return None
    if score > 20 or f"{score}%" in block[Label.MORALE]:
        return Morale(score, "percent")
    return Morale(score, "d20" if is_native or score > 12 else "2d6")


def take_attack_bonus(block: StatBlock, *, magic_weapons: bool) -> int | None:
    """The printed bonus, or the one that THAC0 gives. One that is among the attacks is taken out of them.

    In a game with `magic_weapons`, the number in `+1 sword (1d8+1)` belongs to the sword, and is no attack bonus.
    """
    attacks = block[Label.ATTACKS]
    if magic_weapons and (magic := _MAGIC_WEAPON.match(attacks)):
        attacks = block.fields[Label.ATTACKS] = attacks[magic.end(1) :].lstrip()
    beside_each = _AFTER_AN_ATTACK if magic_weapons and not block[Label.LEVEL] else _BEFORE_ITS_DICE
    if among_attacks := _BEFORE_ATTACKS.match(attacks) or beside_each.search(attacks):
        block.fields[Label.ATTACKS] = among_attacks.re.sub("", attacks)
    if (labelled := number(block[Label.BONUS])) is not None:
        return labelled
    if found := _IN_BRACKETS.search(block[Label.THAC0]) or _IN_BRACKETS.search(block[Label.HD]):
        return int(found[1].replace(" ", ""))
    if (thac0 := number(block[Label.THAC0])) is not None:
        return thac0 if block[Label.THAC0].startswith("+") else PAIR_TOTAL - thac0
    return int(among_attacks[among_attacks.lastindex or 0]) if among_attacks else None
