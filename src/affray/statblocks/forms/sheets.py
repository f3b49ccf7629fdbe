"""What an actor's sheet says, in Foundry's OSE system."""

import re
from bisect import bisect_left
from typing import Any

from affray.statblocks.block import StatBlock
from affray.statblocks.forms.records import as_text
from affray.statblocks.labels import Label
from affray.statblocks.passages import PassageKind
from affray.statblocks.scores import PAIR_TOTAL, labelled_attack_bonus
from affray.statblocks.spans import Use
from affray.statblocks.text import is_blank, plain

_UNARMORED = 10
_TOPS = (3, 5, 8, 12, 15, 17)
"""The highest score with each modifier, from -3 up."""
_GEAR = ("weapon", "armor", "item", "container")
_LINK = re.compile(r"@\w+\[[^\[\]]{0,200}\]\{([^{}]{0,200})\}|\[\[/\w+ ([^\[\]]{0,40})\]\]")
_KNOWN = {"hp", "ac", "aac", "thac0", "saves", "movement", "initiative", "spells", "details", "attacks", "retainer"}
_KNOWN |= {"config", "scores", "exploration", "encumbrance", "languages", "isNew", "isSlow", "usesAscendingAC"}


def is_a_sheet(record: dict[str, Any]) -> bool:
    return bool(_at(_numbers(record), "hp"))


def read(block: StatBlock, actor: dict[str, Any]) -> StatBlock:
    """Most of an export is Foundry's own bookkeeping."""
    numbers = _numbers(actor)
    items = [item for item in actor["items"] if isinstance(item, dict)] if isinstance(actor.get("items"), list) else []
    block.add(Label.NAME, as_text(actor.get("name")), "name")
    if _kind(actor) == "character":
        _read_character(block, numbers, items)
    else:
        for label, path in ((Label.HD, "hp.hd"), (Label.DESCENDING_AC, "ac.value"), (Label.ASCENDING_AC, "aac.value")):
            _add(block, label, numbers, path)
    for label, path in ((Label.HP, "hp.max"), (Label.THAC0, "thac0.value"), (Label.MORALE, "details.morale")):
        _add(block, label, numbers, path)
    if _integer(numbers, "thac0.bba"):  # 0 is also what a sheet holds if only THAC0 was filled in
        _add(block, Label.BONUS, numbers, "thac0.bba")
    if biography := _prose(_at(numbers, "details.biography")):
        block.add_passage(biography, PassageKind.PROSE)
    _read_weapons(block, [item for item in items if _kind(item) == "weapon"], items)
    for item in items:
        _read_ability(block, item)
    for key in sorted(numbers.keys() - _KNOWN):
        if not is_blank(value := as_text(numbers[key])):
            block.add_passage(plain(value), PassageKind.TRAIT, name=key)
    block.ledger.mark_unclaimed(Use.SET_ASIDE, "the rest of the sheet")
    return block


def _at(record: Any, path: str) -> Any:
    for key in path.split("."):
        record = record.get(key) if isinstance(record, dict) else None
    return record


def _numbers(record: Any) -> Any:
    """Foundry 10 moved them."""
    return _at(record, "system") or _at(record, "data")


def _integer(record: Any, path: str) -> int:
    found = re.fullmatch(r"([+-]?[0-9]{1,9})(?:\.0+)?", as_text(_at(record, path)).strip())
    return int(found[1]) if found else 0


def _kind(item: Any) -> str:
    return plain(str(_at(item, "type"))).lower()


def _prose(html: Any) -> str:
    return plain(_LINK.sub(lambda link: link[1] or link[2] or "", as_text(html)))


def _add(block: StatBlock, label: Label, numbers: Any, path: str) -> None:
    value, key = as_text(_at(numbers, path)), path.rpartition(".")[2]
    if value:
        place = block.ledger.take(f"{path} {value}") or block.ledger.take(f"{key} {value}")
        block.add(label, value, at=place)


def _read_character(block: StatBlock, numbers: Any, items: list[dict[str, Any]]) -> None:
    """Foundry works out a character's armour class as it runs, so an export does not hold it."""
    _add(block, Label.HD, numbers, "details.level" if _integer(numbers, "details.level") else "hp.hd")
    owned = [item for item in items if _kind(item) == "armor"]
    worn = [item for item in owned if _at(_numbers(item), "equipped") is not False]
    shields = [_ascending(item) for item in worn if _is_a_shield(item)]
    suits = [_ascending(item) for item in worn if not _is_a_shield(item)]
    ascending = max(suits, default=_UNARMORED) + max(shields, default=0)
    ascending += _modifier(numbers, "dex") + (_integer(numbers, "aac.mod") or _integer(numbers, "ac.mod"))
    block.add(Label.ASCENDING_AC, str(ascending), at=range(0))
    for item in owned:
        if item in worn:
            block.account(f"name {as_text(item.get('name'))}", Use.USED, "armour class")
        else:
            block.notes.append(f"its {plain(as_text(item.get('name')))} is not equipped, and is left out")
    if strength := _modifier(numbers, "str"):
        block.notes.append(f"not modelled: the {strength:+} of its Strength")


def _read_ability(block: StatBlock, item: dict[str, Any]) -> None:
    """An item of a type that we do not know is one too, so that it is seen."""
    name, told = plain(as_text(item.get("name"))), _prose(_at(_numbers(item), "description"))
    if _kind(item) == "spell":
        block.add_passage(name, PassageKind.LABELLED, name="Spells", at=block.ledger.take(f"name {name}"))
    elif _kind(item) not in _GEAR or (_kind(item) == "weapon" and told):
        named = range(0) if _kind(item) == "weapon" else block.ledger.take(f"name {name}")
        block.ledger.mark(named, Use.SET_ASIDE, "heading")
        block.add_passage(told, PassageKind.TRAIT, name=name, at=block.ledger.take(told) or named)


def _is_a_shield(armor: dict[str, Any]) -> bool:
    return bool(_at(_numbers(armor), "type") == "shield")


def _ascending(armor: dict[str, Any]) -> int:
    """What a suit makes the armour class, or what a shield adds to it."""
    ascending, descending = (_integer(_numbers(armor), f"{key}.value") for key in ("aac", "ac"))
    if _is_a_shield(armor):
        return min(abs(ascending or descending), abs(descending or ascending)) or 1
    return ascending if ascending > _UNARMORED or not _at(_numbers(armor), "ac") else PAIR_TOTAL - descending


def _modifier(numbers: Any, score: str) -> int:
    return bisect_left(_TOPS, _integer(numbers, f"scores.{score}.value") or 10) - 3


def _read_weapons(block: StatBlock, weapons: list[dict[str, Any]], items: list[dict[str, Any]]) -> None:
    """As a book would print them. Weapons whose `pattern` is the same colour are used together."""
    usual = labelled_attack_bonus(block) or 0
    explained = {as_text(_at(_numbers(item), "save")) for item in items if _kind(item) == "ability"}
    routines: dict[str, list[str]] = {}
    for weapon in weapons:
        numbers, printed = _numbers(weapon), plain(as_text(weapon.get("name")))
        name, damage = re.sub(r"[()\[\],;/+&]|\b(?:or|and)\b", " ", printed), as_text(_at(numbers, "damage"))
        to_hit = f"{usual + bonus:+} to hit " if (bonus := _integer(numbers, "bonus")) else ""
        attack = f"{_integer(numbers, 'counter.max') or 1} × {name} {to_hit}({damage})"
        pattern = as_text(_at(numbers, "pattern")) or "transparent"
        routines.setdefault(attack if pattern == "transparent" else pattern, []).append(attack)
        for words in (f"name {printed}", f"damage {damage}", f"bonus {bonus}" if bonus else ""):
            block.places.setdefault(Label.ATTACKS, []).append(block.account(words, Use.USED, "attacks"))
        if (save := as_text(_at(numbers, "save"))) and save not in explained:
            block.notes.append(f"not modelled: the save versus {plain(save)} that its {printed} calls for")
    block.add(Label.ATTACKS, " or ".join(f"[{', '.join(routine)}]" for routine in routines.values()), at=range(0))
