"""From a card in the OSR+ NPC shorthand to an `osrplus` creature. Its numbers need no conversion."""

import re
from typing import Any

from pydantic import ValidationError

from affray.core.effects.natures import UNLIVING
from affray.core.effects.words import TYPES, meaning
from affray.core.errors import InputError
from affray.core.spelling import keyword
from affray.core.yaml_reader import Node
from affray.rulesets.osrplus.files.catalog import TACTICS
from affray.rulesets.osrplus.files.encounter import Enemy
from affray.rulesets.osrplus.files.kits import FEATURES
from affray.statblocks.block import LONGEST_FIELD, PrintedNumbers, StatBlock
from affray.statblocks.damage import take_dice
from affray.statblocks.scores import AcDirection
from affray.statblocks.text import bare

_ATTRIBUTES = {"m": "mighty", "d": "deft", "s": "smart"}
_KEYS = {
    **_ATTRIBUTES,
    "hp": "hp",
    "def": "defense",
    "mp": "mp",
    "soak": "soak",
    "init": "initiative",
    "apr": "actions",
}
_NUMBER = re.compile(
    rf"\b({'|'.join([*_KEYS, *_ATTRIBUTES.values()])})(?:: ?| )([+-]?[0-9]{{1,9}})\b"
    r"(?: ?/ ?([0-9]{1,9}))?(?: ?\(([AD])\))?",
    re.IGNORECASE,
)
_ATTACK = re.compile(r"(?P<name>[^:]{1,100}?) (?P<bonus>[+-][0-9]{1,9})(?P<edge> ?\([AD]\))? ?: ?(?P<effect>.+)")
_NEXT_ATTACK = re.compile(r"[,;] (?=[^,;:()]{1,100} [+-][0-9]{1,9}(?: ?\([AD]\))? ?:)")
_HEADING = re.compile(r"(skills|attacks?|abilities|spells|gear|pattern|traits|phases)(?:: ?|$)", re.IGNORECASE)
_KIND = re.compile(r"\b(minion|boss|bbeg)\b", re.IGNORECASE)
_LEVEL = re.compile(r"\(L(?:evel)?: ?([1-9][0-9]{0,2})\)", re.IGNORECASE)


def takes(block: StatBlock) -> bool:
    return block.is_card


def convert(block: StatBlock, direction: AcDirection | None) -> tuple[dict[str, Any], PrintedNumbers]:
    """An entry for `enemies`, short of its name, count and notes. A card has no armour class to need a `direction`."""
    lines = [text for line in block.text.split("\n") if (text := bare(line[:LONGEST_FIELD]))]
    top = next((place for place, line in enumerate(lines) if _NUMBER.match(line)), len(lines))
    entry = _read_heading(lines[top - 1] if top else "")
    unmodelled: list[str] = []
    section = ""
    for line in lines[top:]:
        if heading := _HEADING.match(line):
            section, line = heading[1].lower(), line[heading.end() :]
        if not line or line.endswith(":"):
            continue
        if section in ("abilities", "spells", "traits", "phases"):
            _read_names(section, line, entry, unmodelled)
        elif heading and section in ("gear", "pattern"):
            entry.setdefault(section, []).append(line)
        elif _NUMBER.match(line):
            _read_numbers(line, entry)
        elif heading and section == "skills":
            _read_skills(line, entry, unmodelled)
        else:
            _read_attacks(line, entry, unmodelled)
    if "hp" not in entry and entry.get("kind") != "minion":
        raise InputError("the card has no HP that can be read")
    if "weapons" not in entry:
        block.notes.append("no attack is given, so it fights unarmed")
    if unmodelled:
        block.notes.append(f"not modelled: {', '.join(unmodelled)[:LONGEST_FIELD]}")
    return entry, PrintedNumbers(damage=list(dict.fromkeys(weapon["damage"] for weapon in entry.get("weapons", []))))


def _read_heading(line: str) -> dict[str, Any]:
    """`Undead Boss (L: 6)`. Most NPCs are rational, but a boss who was would yield to any party on sight."""
    entry: dict[str, Any] = {"kind": kind[1].lower()} if (kind := _KIND.search(line)) else {}
    if level := _LEVEL.search(line):
        entry["level"] = int(level[1])
        if types := [word for word in map(meaning, re.findall(r"[A-Za-z]+", line)) if word in TYPES]:
            entry["types"] = types
    if not {*UNLIVING, "ooze"}.intersection(entry.get("types", ())):
        entry["temperament"] = "fearless" if entry.get("kind") in ("boss", "bbeg") else "rational"
    return entry


def _read_names(key: str, line: str, entry: dict[str, Any], unmodelled: list[str]) -> None:
    """A line is played only if it is nothing but names from the catalogue."""
    names = [name.strip().lower() for name in line.split(",")]
    if _is_valid({key: names}) and (key != "traits" or all(keyword(name) in FEATURES for name in names)):
        entry.setdefault(key, []).extend(names)
    else:
        unmodelled.append(line)


def _read_numbers(line: str, entry: dict[str, Any]) -> None:
    for label, value, armor, edge in _NUMBER.findall(line):
        key = _KEYS.get(label.lower(), label.lower())
        entry[key] = int(value)
        if armor and key == "hp":
            entry["armor_points"] = int(armor)
        if edge and key in _ATTRIBUTES.values():
            entry.setdefault("advantage" if edge.upper() == "A" else "disadvantage", []).append(key)


def _read_skills(line: str, entry: dict[str, Any], unmodelled: list[str]) -> None:
    """A skill's printed bonus is its attribute and 2, which the rules work out again."""
    for each in line.split(","):
        skill = re.sub(r"[+(-] ?[0-9AD]\b.*|\*", "", each).strip().lower()
        skill += "*" if skill and "*" in each else ""
        if skill and _is_valid({"skills": [skill]}):
            entry.setdefault("skills", []).append(skill)
        elif skill:
            unmodelled.append(skill)


def _read_attacks(line: str, entry: dict[str, Any], unmodelled: list[str]) -> None:
    for attack in _NEXT_ATTACK.split(line):
        if weapon := _weapon(attack, unmodelled):
            entry.setdefault("weapons", []).append(weapon)
        else:
            unmodelled.append(attack)


def _weapon(line: str, unmodelled: list[str]) -> dict[str, Any] | None:
    """`Bite +7: 1d6 (Bleeding)`."""
    found = _ATTACK.fullmatch(line)
    dice, rest = take_dice(found["effect"]) if found else ([], "")
    if not found or not dice:
        return None
    weapon = {"name": found["name"], "bonus": int(found["bonus"]), "damage": dice[0]}
    peril = rest.lower().strip().removeprefix("damage").strip(" ()+,.")
    if peril and _is_valid({"weapons": [weapon | {"peril": peril}]}):
        weapon["peril"] = peril
    elif keyword(peril) in TACTICS:
        weapon["tactics"] = [peril]
    elif peril:
        unmodelled.append(peril)
    if found["edge"]:
        unmodelled.append(f"the {found['edge'].strip()} on {found['name']}")
    return weapon


def _is_valid(keys: dict[str, Any]) -> bool:
    """Whether a file could give these to an enemy."""
    try:
        Enemy.model_validate(Node.of({"name": "Anyone", "hp": 1, **keys}).plain())
    except ValidationError:
        return False
    return True
