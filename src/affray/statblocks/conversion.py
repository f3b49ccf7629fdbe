"""From a block's own numbers to an `osr` creature. These rulings are ours, and docs/importing.md lists them."""

import re
from functools import cache
from typing import Any

from affray.core import limits
from affray.core.errors import InputError, quote
from affray.statblocks import breath, scores
from affray.statblocks.armor import ArmorClass, armor_class, split_off_damage
from affray.statblocks.attacks import Blow, read_arms
from affray.statblocks.block import LONGEST_FIELD, Block, Reading
from affray.statblocks.labels import ARMOR_CLASSES, FIGHTING, Label
from affray.statblocks.life import Life, read_life
from affray.statblocks.text import is_blank

RULES = "osr"
MOST_ARMOR = 5
MOST_ATTACK_FROM_HIT_DICE = 10
FEARLESS = 20

_OUR_LABELS = {Label.AR, Label.MOR, Label.SHP, Label.THRESHOLD}
_MISSILE = re.compile(r"(?:bow|sling|arrow|rock|boulder|dart|thrown|missile|ranged|spit)s?\b")
_NATURAL = re.compile(r"\b(?:bite|claw|talon|beak|horn|gore|tusk|hoof|tail|sting|tentacle|fist|touch|slam)")
_SIDE_BY_SIDE = re.compile(r"-?[0-9][0-9+*-]*(?: ?[(\[][^()\[\]]*[)\]])? -?[0-9]+(?![0-9d/])")
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
_DATE = re.compile(
    rf"[0-9]+[-. ]+{_MONTH}\b|{_MONTH}[- ][0-9]+$|[0-9]{{4}}-[0-9]+-[0-9]+|[0-9]+[/.][0-9]+[/.][0-9]{{4}}",
    re.IGNORECASE,
)


def armor_rating(ascending: int) -> int:
    """Half of what the armour class has over 11."""
    return min(max((ascending - 11) // 2, 0), MOST_ARMOR)


@cache
def d20_morale(score: int) -> int:
    """The score with the nearest chance of standing to a 2d6 score. Only 12, which never fails, is 20."""
    stands = sum(first + second <= score for first in range(1, 7) for second in range(1, 7))
    return max(2, round(FEARLESS * stands / 36))


def convert(block: Block, direction: scores.Direction | None) -> tuple[dict[str, Any], Reading]:
    """An entry for `enemies`, short of its name and notes. What is assumed goes in the block's notes."""
    _check_fields(block)
    ours = block.has(_OUR_LABELS) and not block.has(ARMOR_CLASSES)
    split_off_damage(block)
    entry, life = _life(block)
    armor = ArmorClass() if ours else armor_class(block, direction)
    entry["attack"] = _attack(block, life, ours)
    entry["ar"] = _our_rating(block) if ours else armor_rating(armor.as_ascending)

    arms = read_arms(block[Label.ATTACKS], block[Label.DAMAGE])
    block.notes += arms.notes
    if arms.routines:
        entry["weapons"] = [_routine(blows) for blows in arms.routines]
    else:
        block.notes.append("no damage is given, so it has the 1d4 of empty hands")
    if ability := _take_breath(block, arms.breath, life):
        entry["abilities"] = [ability]

    if (morale := scores.morale(block)) is not None:
        entry["morale"] = morale if ours else _morale(morale, block)
    if ours and (save := scores.number(block[Label.SAVES])) is not None and "hd" not in block[Label.SAVES].lower():
        entry["save"] = save
    _note_the_rest(block, arms.unmodelled)
    return entry, Reading(life.hd, life.bonus, armor.ascending, armor.descending, morale, list(arms.printed))


def _check_fields(block: Block) -> None:
    for label in FIGHTING & block.fields.keys():
        if len(block[label]) > LONGEST_FIELD:
            raise InputError(f"{quote(block[label])} is over the limit of {LONGEST_FIELD:,} characters for a field")
        if _DATE.match(block[label]):
            raise InputError(f"a spreadsheet has made a date of {quote(block[label])}; format the column as text")
    if all(_SIDE_BY_SIDE.match(block[label]) for label in (Label.AC, Label.HD)):
        raise InputError("it has creatures side by side; put a tab or a | between the columns")


def _life(block: Block) -> tuple[dict[str, Any], Life]:
    """Super Hit Points equal the Damage Threshold, so either gives both."""
    super_hp, threshold = scores.number(block[Label.SHP]), scores.number(block[Label.THRESHOLD])
    if super_hp and threshold and super_hp != threshold:
        block.notes.append(f"its {super_hp} Super Hit Points are taken as {threshold}, its Damage Threshold")
    threshold = threshold or super_hp
    has_life = not threshold or scores.number(block[Label.HD])
    life = read_life(block[Label.HD] or block[Label.LEVEL], block[Label.HP], block.notes) if has_life else Life()
    entry = {"hd": life.written, "hp": None if threshold else life.hp, "threshold": threshold}
    return {key: value for key, value in entry.items() if value}, life


def _attack(block: Block, life: Life, ours: bool) -> int:
    if (printed := scores.take_attack_bonus(block, ours)) is not None:
        return printed
    if ours or life.hd is None:
        block.notes.append("no Attack bonus is given, so it is 0")
        return 0
    return min(int(life.hd), MOST_ATTACK_FROM_HIT_DICE)


def _our_rating(block: Block) -> int:
    printed, rating = block[Label.AR], scores.number(block[Label.AR])
    if not is_blank(printed) and printed != str(rating):
        block.notes.append(f"AR {printed} is taken as {rating or 0} against physical damage")
    return rating or 0


def _morale(score: int, block: Block) -> int:
    if f"{score}%" in block[Label.MORALE]:
        converted = round(score / 5)
    elif score > 12:
        converted = score
    else:
        return d20_morale(score)
    converted = min(max(converted, 2), FEARLESS)
    block.notes.append(f"morale {block[Label.MORALE] or score} is not for 2d6, and is taken as {converted} on a d20")
    return converted


def _take_breath(block: Block, among_attacks: str, life: Life) -> dict[str, Any] | None:
    """As an ability, if it can be one. Otherwise it is left among the special abilities."""
    special = breath.among(block[Label.SPECIAL][:LONGEST_FIELD])
    described = "" if is_blank(block[Label.BREATH]) else block[Label.BREATH][:LONGEST_FIELD]
    if not (description := "; ".join(filter(None, (among_attacks, described, special)))):
        return None
    if ability := breath.as_ability(description, block[Label.NAME], int(life.hd or 0), block.notes):
        block.fields[Label.SPECIAL] = breath.without(special, block[Label.SPECIAL])
    elif not special:
        block.add(Label.SPECIAL, among_attacks or "breath")
    return ability


def _routine(blows: list[Blow]) -> Any:
    return _weapon(blows[0]) if len(blows) == 1 else [_weapon(blow) for blow in blows]


def _weapon(blow: Blow) -> Any:
    if not blow.name:
        return blow.dice
    weapon: dict[str, Any] = {"name": blow.name[: limits.NAME_LENGTH], "damage": blow.dice}
    if _MISSILE.search(blow.name):
        weapon["delivery"] = "missile"
    elif _NATURAL.search(blow.name):
        weapon["natural"] = True
    return weapon


def _note_the_rest(block: Block, unmodelled: list[str]) -> None:
    """Each thing once: `poison` goes without saying beside `poison bite`."""
    special = "" if is_blank(block[Label.SPECIAL]) else block[Label.SPECIAL][:LONGEST_FIELD]
    phrases = {each.lower(): each for each in [*unmodelled, special] if re.search(r"[^\W\d]", each)}
    rest = [each for key, each in phrases.items() if sum(f" {key} " in f" {other} " for other in phrases) == 1]
    if not special and (stars := re.findall(r"\*+", block[Label.HD])):
        rest.append(f"the special abilities that {max(stars)} marks")
    if rest:
        block.notes.append(f"not modelled: {', '.join(rest)}")
