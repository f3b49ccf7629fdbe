"""Reading the lines of an OSR+ card into its parts."""

import re
from functools import lru_cache
from typing import Any

import pyparsing as pp

from affray.statblocks.block import StatBlock
from affray.statblocks.card import Card, CardItem, Edge
from affray.statblocks.damage import take_dice
from affray.statblocks.passages import PassageKind
from affray.statblocks.spans import Use
from affray.statblocks.text import bare, items_of
from affray.statblocks.values import LONGEST_FIELD

_KEYS = {
    **{spelling: key for key in ("mighty", "deft", "smart") for spelling in (key, key[0])},
    "hp": "hp",
    "ap": "armor_points",
    "def": "defense",
    "defense": "defense",
    "defence": "defense",
    "mp": "mp",
    "soak": "soak",
    "init": "initiative",
    "apr": "actions",
}
_EDGES: dict[str, Edge] = {**dict.fromkeys("Aa⮝▲↑⬆", "advantage"), **dict.fromkeys("Dd⮟▼↓⬇", "disadvantage")}
_LISTS = ("skills", "spells", "boons", "banes", "gear")
"""Sections in which commas part one item from the next."""

LEVEL_LINE = re.compile(
    r"(?P<description>[^()]{0,80})\(L(?:evel|vl)?:? ?(?P<level>[0-9]{1,3})(?:,? (?P<kit>[^()]{1,80}))?\)", re.IGNORECASE
)
HEADING = re.compile(
    r"(?P<section>skills|attacks?|abilities|spells|gear|pattern|traits|phases|passive|active|boons|banes)"
    r"(?: (?P<bonus>[+-][0-9]{1,3}))?(?: ?\((?P<edge>[^()])\))?(?:: ?|$)",
    re.IGNORECASE,
)
_NEXT_ATTACK = re.compile(r"[,;] (?=[^,;:()]{1,100} [+-][0-9]{1,9}(?: ?\(.\))? ?:)")
_PATTERN = re.compile(r"\|\s*\||[?:]")

_edge = pp.Suppress("(") + pp.Char("".join(_EDGES))("edge") + pp.Suppress(")")
_number = (
    pp.Regex(r"\b(?:" + "|".join(_KEYS) + r")\b", re.IGNORECASE)("key")
    + pp.Opt(":")
    + pp.Regex(r"[+-]?[0-9]{1,9}\b")("value")
    + pp.Opt("/" + pp.Regex("[0-9]{1,9}")("armor"))
    + pp.Opt(_edge)
)
_icon = pp.Regex(r"[^\w\s(\[\"']+|[A-Z]\ufe0f")("icon")
_name = pp.Regex(r"(?:[A-Za-z]{1,9}: (?=[A-Z]))?(?:(?! [+-][0-9])[^:(\[*])+")("name")
_bonus = pp.Regex(r"[+-][0-9]{1,9}\b")("bonus")
_damage = ":" + pp.Regex(r"(?:[0-9]*d[0-9]+(?: ?[+-] ?[0-9]+)?|[0-9]+)\b", re.IGNORECASE)("damage") + pp.Opt("damage")
_brackets = pp.QuotedString("(", end_quote_char=")")("brackets*")
_source = pp.QuotedString("[", end_quote_char="]")("source")
_part = _bonus | _edge | _damage | _brackets | _source | pp.Literal("*")("explodes")
_item = pp.Opt(_icon) + _name + _part[...] + pp.rest_of_line("rest")


def read_card(block: StatBlock, lines: list[str]) -> None:
    """From the lines under its name."""
    block.card = card = Card()
    section, shared = "attacks", dict[str, Any]()
    for line in filter(None, (bare(line[:LONGEST_FIELD]) for line in lines)):
        if heading := HEADING.match(line):
            section, shared = _section(block, heading)
            line = line[heading.end() :]
        if not card.numbers and (found := LEVEL_LINE.match(line)):
            _read_level(block, card, found)
        elif not heading and section in ("attacks", "skills") and _number.can_parse_next(line, 0):
            _read_numbers(block, card, line)
        elif aside := _aside_section(line):
            _add_whole(block, card, aside, line[1:-1].replace("| |", "||"))
        elif section in ("gear", "pattern") and line:
            _add_whole(block, card, section, line.replace("| |", "||"))
        else:
            card.items += [_read_item(block, section, text, shared) for text in _items(section, line)]
        if heading and line and section in ("skills", "gear", "pattern"):
            section = "attacks"


def _section(block: StatBlock, heading: re.Match[str]) -> tuple[str, dict[str, Any]]:
    """Its name, and the parts that it gives to all its items: `Spells +10:` gives a bonus."""
    block.account(heading[0], Use.USED, "heading")
    section = heading["section"].lower()
    return "attacks" if section == "attack" else section, {
        key: heading[key] for key in ("bonus", "edge") if heading[key]
    }


def _read_level(block: StatBlock, card: Card, found: re.Match[str]) -> None:
    card.description, card.level, card.kit = found["description"].strip(), int(found["level"]), found["kit"] or ""
    block.account(found[0], Use.USED, "kind and level")


def _read_numbers(block: StatBlock, card: Card, line: str) -> None:
    for found, start, end in _number.scan_string(line):
        key = _KEYS[found["key"].lower()]
        if key not in card.numbers:
            card.numbers[key] = int(found["value"])
            block.account(line[start:end], Use.USED, key.replace("_", " "))
            if "armor" in found and key == "hp":
                card.numbers["armor_points"] = int(found["armor"])
            if "edge" in found:
                card.edges[key] = _EDGES[found["edge"]]


def _aside_section(line: str) -> str:
    """`(Shell Armor)` is gear, `(Gaze ? Claw || Bite)` a pattern, and `"Friend of Eels"` an epithet."""
    if line.startswith("(") and line.endswith(")"):
        return "pattern" if _PATTERN.search(line) else "gear"
    return "epithet" if line.startswith('"') and line.endswith('"') else ""


def _add_whole(block: StatBlock, card: Card, section: str, text: str) -> None:
    card.items.append(CardItem(block.add_passage(text, PassageKind.CARD), section, text))


def _items(section: str, line: str) -> list[str]:
    if section in _LISTS and ":" not in line.partition(" +")[2].partition(",")[0] and not _icon.can_parse_next(line, 0):
        return items_of(line)
    return list(filter(None, _NEXT_ATTACK.split(line)))


def _read_item(block: StatBlock, section: str, text: str, shared: dict[str, Any]) -> CardItem:
    parts = shared | _parts(text)
    return CardItem(
        block.add_passage(text, PassageKind.CARD),
        section,
        name=parts["name"].strip(),
        bonus=int(parts["bonus"]) if "bonus" in parts else None,
        edge=_EDGES.get(parts.get("edge", "")),
        damage=next(iter(take_dice(parts.get("damage", ""))[0]), parts.get("damage", "")),
        brackets=tuple(item for each in parts.get("brackets", ()) for item in items_of(each)),
        source=parts.get("source", ""),
        explodes="explodes" in parts,
        icon=parts.get("icon", ""),
        rest=parts.get("rest", "").strip(" :,."),
    )


@lru_cache(maxsize=1024)
def _parts(text: str) -> dict[str, Any]:
    try:
        return dict(_item.parse_string(text).as_dict())
    except pp.ParseException:
        return {"name": text}
