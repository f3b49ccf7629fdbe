"""Armour class, morale and the attack bonus, as books print them."""

import re
from typing import Literal, NamedTuple

from affray.statblocks.block import Block
from affray.statblocks.labels import Label
from affray.statblocks.text import is_blank

Direction = Literal["ascending", "descending"]

MIRROR = 19
"""An ascending and a descending armour class add up to this. So do THAC0 and the attack bonus."""

_NUMBER = r"[+-]?[0-9]{1,9}(?![0-9]|d[0-9])"
_ARMOR = re.compile(rf"({_NUMBER})(?:[.,]0\b)?(?: ?(?:\[ ?({_NUMBER}) ?\]|\(({_NUMBER})\)|/ ?({_NUMBER})))?")
_IN_BRACKETS = re.compile(r"[(\[](?:ab ?)?([+-] ?[0-9]{1,9}|0)(?![0-9d])", re.IGNORECASE)
_BEFORE_ATTACKS = re.compile(r"[(\[]?([+-][0-9]{1,9})(?![0-9d])[)\]]?(?: to hit)?[,:;]? ?")
_AFTER_AN_ATTACK = re.compile(r"(?<=[a-z] )([+-][0-9]{1,2})(?= (?:melee|missile|ranged|to hit))")
_BEFORE_ITS_DICE = re.compile(r"(?<=[a-z] )\(?([+-][0-9]{1,2})\)?(?= \([0-9]*d)")
"""In other games this is a magic weapon's bonus, as in `sword +1 (1d8+1)`."""
_SAVE_AS = re.compile(r"(?:^| )(?:[A-Z]{1,2}[0-9]{1,2}|NM)$")


class ArmorClass(NamedTuple):
    ascending: int | None = None
    descending: int | None = None


def number(text: str) -> int | None:
    """The one that a field starts with."""
    found = re.match(_NUMBER, re.sub(r"^([+-]) ", r"\1", text))
    return int(found[0]) if found else None


def unlabelled_damage(block: Block) -> None:
    """Some one-line blocks put the damage, and then the saves, after the armour class: `AC 7 1d6/1d6 F2`."""
    armor = _ARMOR.match(block[Label.AC])
    if not armor or Label.ATTACKS in block.fields or Label.DAMAGE in block.fields:
        return
    rest = block[Label.AC][armor.end() :].strip(" ,;")
    if _SAVE_AS.search(rest) or re.search(r"d[0-9]", rest):
        block.fields[Label.AC], block.fields[Label.DAMAGE] = armor[0], _SAVE_AS.sub("", rest)


def armor_class(block: Block, direction: Direction | None) -> ArmorClass:
    labelled = ArmorClass(number(block[Label.ASCENDING_AC]), number(block[Label.DESCENDING_AC]))
    printed = block[Label.AC]
    found = _ARMOR.match(printed) or re.match(rf"[a-z +]{{1,30}}\(({_NUMBER})\)()()()", printed, re.IGNORECASE)
    if not found:
        if labelled == ArmorClass():
            block.notes.append(
                f"AC '{printed}' is taken as no armour" if printed else "no AC is given, so it has no armour"
            )
        return labelled
    first, second = int(found[1]), next((int(each) for each in found.groups()[1:] if each), None)
    paired = second is not None and (bool(found[2]) or first + second in (MIRROR, MIRROR + 1))
    if printed[found.end() :].strip() or (second is not None and not paired):
        block.notes.append(f"AC {printed} is taken as {found[0] if paired else first}{_immunity(printed)}")
    if paired and second is not None:
        if first <= max(second, 10):
            return ArmorClass(second, first)
        block.notes.append(f"in AC {found[0]}, {first} is taken as the ascending one")
        return ArmorClass(first, second)
    if labelled != ArmorClass():
        return ArmorClass(*(first if each is None else each for each in labelled))
    if not direction:
        direction = _likely_direction(first, block)
        block.notes.append(f"AC {first} is taken as {direction}")
    return ArmorClass(ascending=first) if direction == "ascending" else ArmorClass(descending=first)


def _immunity(printed: str) -> str:
    """Basic Fantasy's marks for what only some weapons can hurt."""
    return ", though only magic or silver should hurt it" if re.search(r"\([ms]\)", printed) else ""


def _likely_direction(value: int, block: Block) -> Direction:
    """No armour is 9 or 10 going down, and 10 or 11 going up. So only a 10 needs the rest of the block."""
    if value != 10:
        return "ascending" if value > 10 else "descending"
    like_basic_fantasy = Label.THAC0 not in block.fields and block[Label.SAVES].lower().startswith(
        ("fighter", "normal")
    )
    return "ascending" if like_basic_fantasy or Label.BONUS in block.fields else "descending"


def morale(block: Block) -> int | None:
    """The first score, which may follow a word: `Steady (11-12)`."""
    printed = block[Label.MORALE] or block[Label.MOR]
    found = re.match(r"(?:[A-Za-z ]{1,20}\()?([0-9]{1,9})(?![0-9]|d[0-9])(?:[.,]0\b)?", printed)
    if not found or not int(found[1]):
        given = f"morale '{printed}' is not a score" if printed and not is_blank(printed) else "no morale is given"
        block.notes.append(f"{given}, so it has the usual 12 on a d20")
        return None
    if found[0] != printed and not printed.startswith("%", found.end()):
        block.notes.append(f"morale {printed} is taken as {found[1]}")
    return int(found[1])


def take_attack_bonus(block: Block, ours: bool) -> int | None:
    """The printed bonus, or the one that THAC0 gives. One that is among the attacks is taken out of them."""
    attacks = block[Label.ATTACKS]
    among_attacks = _BEFORE_ATTACKS.match(attacks) or (_BEFORE_ITS_DICE if ours else _AFTER_AN_ATTACK).search(attacks)
    if among_attacks:
        block.fields[Label.ATTACKS] = among_attacks.re.sub("", attacks, count=1)
    if (labelled := number(block[Label.BONUS])) is not None:
        return labelled
    if found := _IN_BRACKETS.search(block[Label.THAC0]) or _IN_BRACKETS.search(block[Label.HD]):
        return int(found[1].replace(" ", ""))
    if (thac0 := number(block[Label.THAC0])) is not None:
        return thac0 if block[Label.THAC0].startswith("+") else MIRROR - thac0
    return int(among_attacks[1]) if among_attacks else None
