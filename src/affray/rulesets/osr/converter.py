"""From a block's own numbers to an `osr` creature. These rulings are ours, and docs/importing.md lists them."""

import re
from functools import cache
from typing import Any

from affray.core import limits
from affray.core.notation import parse_dice
from affray.statblocks import breath, scores
from affray.statblocks.armor import ArmorClass, armor_class, split_off_damage
from affray.statblocks.attacks import Strike, read_attacks
from affray.statblocks.block import LONGEST_FIELD, PrintedNumbers, StatBlock
from affray.statblocks.labels import ARMOR_CLASSES, Label
from affray.statblocks.life import Life, read_life
from affray.statblocks.text import is_blank

MOST_ARMOR = 5
MOST_ATTACK_FROM_HIT_DICE = 10
FEARLESS = 20
USUAL_BREATH_RANGE = 30
USUAL_BREATH_RECHARGE = 5

_NATIVE_LABELS = {Label.AR, Label.MOR, Label.SHP, Label.THRESHOLD}
_MISSILE = re.compile(r"(?:bow|sling|arrow|rock|boulder|dart|thrown|missile|ranged|spit)s?\b")
_NATURAL = re.compile(r"\b(?:bite|claw|talon|beak|horn|gore|tusk|hoof|tail|sting|tentacle|fist|touch|slam)")


def takes(block: StatBlock) -> bool:
    """Any but a card, which has no Hit Dice, armour class or morale."""
    return not block.is_card


def armor_rating(ascending: int) -> int:
    """Half of what the armour class has over 11."""
    return min(max((ascending - 11) // 2, 0), MOST_ARMOR)


@cache
def d20_morale(score: int) -> int:
    """The score with the nearest chance of standing to a 2d6 score. Only 12, which never fails, is 20."""
    stands = sum(first + second <= score for first in range(1, 7) for second in range(1, 7))
    return max(2, round(FEARLESS * stands / 36))


def convert(block: StatBlock, direction: scores.AcDirection | None) -> tuple[dict[str, Any], PrintedNumbers]:
    """An entry for `enemies`, short of its name, count and notes. What is assumed goes in the block's notes."""
    native = _is_native(block)
    split_off_damage(block)
    entry, life = _life(block)
    armor = ArmorClass() if native else armor_class(block, direction)
    entry["attack"] = _attack(block, life)
    entry["ar"] = _native_rating(block) if native else armor_rating(armor.as_ascending)

    attacks = read_attacks(block[Label.ATTACKS], block[Label.DAMAGE])
    block.notes += attacks.notes
    if attacks.routines:
        entry["weapons"] = [_routine(strikes) for strikes in attacks.routines]
    else:
        block.notes.append("no damage is given, so it has the 1d4 of empty hands")
    if ability := _take_breath(block, attacks.breath, life):
        entry["abilities"] = [ability]

    if (morale := scores.morale(block)) is None:
        _note_no_morale(block)
    else:
        entry["morale"] = morale if native else _morale(morale, block)
    if native and (save := scores.number(block[Label.SAVES])) is not None and "hd" not in block[Label.SAVES].lower():
        entry["save"] = save
    _note_the_rest(block, attacks.unmodelled)
    return entry, PrintedNumbers(life.hd, life.bonus, armor.ascending, armor.descending, morale, list(attacks.printed))


def _is_native(block: StatBlock) -> bool:
    """Whether it was written for these rules, so that its numbers need no conversion."""
    return block.has(_NATIVE_LABELS) and not block.has(ARMOR_CLASSES)


def _life(block: StatBlock) -> tuple[dict[str, Any], Life]:
    """Super Hit Points equal the Damage Threshold, so either gives both."""
    super_hp, threshold = scores.number(block[Label.SHP]), scores.number(block[Label.THRESHOLD])
    if super_hp and threshold and super_hp != threshold:
        block.notes.append(f"its {super_hp} Super Hit Points are taken as {threshold}, its Damage Threshold")
    threshold = threshold or super_hp
    has_life = not threshold or scores.number(block[Label.HD])
    life = read_life(block[Label.HD] or block[Label.LEVEL], block[Label.HP], block.notes) if has_life else Life()
    hit_dice = int(life.written) if life.written.isdigit() else life.written
    entry = {"hd": hit_dice, "hp": None if threshold else life.hp, "threshold": threshold}
    return {key: value for key, value in entry.items() if value}, life


def _attack(block: StatBlock, life: Life) -> int:
    if (printed := scores.take_attack_bonus(block, magic_weapons=not _is_native(block))) is not None:
        return printed
    if _is_native(block) or life.hd is None:
        block.notes.append("no Attack bonus is given, so it is 0")
        return 0
    return min(int(life.hd), MOST_ATTACK_FROM_HIT_DICE)


def _native_rating(block: StatBlock) -> int:
    printed, rating = block[Label.AR], scores.number(block[Label.AR])
    if not is_blank(printed) and printed != str(rating):
        block.notes.append(f"AR {printed} is taken as {rating or 0} against physical damage")
    return rating or 0


def _morale(score: int, block: StatBlock) -> int:
    if f"{score}%" in block[Label.MORALE]:
        converted = round(score / 5)
    elif score > 12:
        converted = score
    else:
        return d20_morale(score)
    converted = min(max(converted, 2), FEARLESS)
    block.notes.append(f"morale {block[Label.MORALE] or score} is not for 2d6, and is taken as {converted} on a d20")
    return converted


def _note_no_morale(block: StatBlock) -> None:
    printed = block[Label.MORALE] or block[Label.MOR]
    cause = "no morale is given" if is_blank(printed) else f"morale '{printed}' is not a score"
    block.notes.append(f"{cause}, so it has the usual 12 on a d20")


def _take_breath(block: StatBlock, among_attacks: str, life: Life) -> dict[str, Any] | None:
    """As an ability, if it can be one. Otherwise it is left among the special abilities."""
    special = breath.among(block[Label.SPECIAL][:LONGEST_FIELD])
    described = "" if is_blank(block[Label.BREATH]) else block[Label.BREATH][:LONGEST_FIELD]
    if not (description := "; ".join(filter(None, (among_attacks, described, special)))):
        return None
    if ability := _breath_ability(breath.read_breath(description), block, int(life.hd or 0)):
        block.fields[Label.SPECIAL] = breath.without(special, block[Label.SPECIAL])
    elif not special:
        block.add(Label.SPECIAL, among_attacks or "breath")
    return ability


def _breath_ability(printed: breath.Breath, block: StatBlock, hit_dice: int) -> dict[str, Any] | None:
    """None if there is no telling what damage it does."""
    if not (dice := _breath_damage(printed, block[Label.NAME], hit_dice)):
        return None
    feet, element = printed.feet or USUAL_BREATH_RANGE, printed.element or "magic"
    limit = {"uses": printed.daily_uses} if printed.daily_uses else {"recharge": USUAL_BREATH_RECHARGE}
    block.notes.append(f"its breath is taken as {dice} to every foe within {feet} feet, with a save for half")
    return {"name": "breath", "damage": dice, "type": element, "targets": "all", "range": feet, "save": "half"} | limit


def _breath_damage(printed: breath.Breath, creature: str, hit_dice: int) -> str | None:
    """Unless told otherwise, a dragon's does as much as the dragon has hit points."""
    if printed.dice:
        times = hit_dice if hit_dice and printed.per_hit_die else 1
        return str(parse_dice("+".join([printed.dice] * min(times, limits.DICE + 1))))
    is_a_dragons = "dragon" in creature.lower() and not printed.harmless
    return f"{hit_dice}d8" if hit_dice and (is_a_dragons or printed.by_hit_points) else None


def _routine(strikes: list[Strike]) -> Any:
    return _weapon(strikes[0]) if len(strikes) == 1 else [_weapon(strike) for strike in strikes]


def _weapon(strike: Strike) -> Any:
    if not strike.name:
        return strike.dice
    weapon: dict[str, Any] = {"name": strike.name[: limits.NAME_LENGTH], "damage": strike.dice}
    if _MISSILE.search(strike.name):
        weapon["delivery"] = "missile"
    elif _NATURAL.search(strike.name):
        weapon["natural"] = True
    return weapon


def _note_the_rest(block: StatBlock, unmodelled: list[str]) -> None:
    """Each thing once: `poison` goes without saying beside `poison bite`."""
    special = "" if is_blank(block[Label.SPECIAL]) else block[Label.SPECIAL][:LONGEST_FIELD]
    phrases = {each.lower(): each for each in [*unmodelled, special] if re.search(r"[^\W\d]", each)}
    rest = [each for key, each in phrases.items() if sum(f" {key} " in f" {other} " for other in phrases) == 1]
    if not special and (stars := re.findall(r"\*+", block[Label.HD])):
        rest.append(f"the special abilities that {max(stars)} marks")
    if rest:
        block.notes.append(f"not modelled: {', '.join(rest)}")
