"""Blocks that put a number before its label and leave attacks unlabelled: `6 HP, 1 Armor, 14 STR, claws (d8)`."""

import re
from collections.abc import Iterator

from affray.statblocks.block import LONGEST_FIELD, StatBlock
from affray.statblocks.forms.names import give_name, title_above
from affray.statblocks.labels import FIGHTING, LIFE, Label, label_of
from affray.statblocks.text import plain

_LIFE = re.compile(r"[0-9½] ?(?:hp|hd|hit dice|hit die|hit points)\b[*_]*(?:[,;]| \()", re.IGNORECASE)
_LIFE_LABELLED_FIRST = re.compile(r"\b(?:hp|hd|hit dice|hit points)[*_:]* ?[*_]*[0-9½]", re.IGNORECASE)
_LEAD = re.compile(r"([^:]{1,200}?)(?::| -) ")
_ITEM = re.compile(r"(?:[^,;()]|\([^()]*\))+")
_NUMBER_FIRST = re.compile(r"(?P<value>[+-]?[0-9][0-9/+-]*) ?(?P<label>[a-z][a-z ]*)(?:\(.*\))?", re.IGNORECASE)
_LABEL_FIRST = re.compile(r"(?P<label>[a-z][a-z0 ]*?):? (?P<value>.+)", re.IGNORECASE)
_ATTACKS = re.compile(r"\W{0,5}attacks?[*_]*:", re.IGNORECASE)
_DICE = re.compile(r"\b[0-9]*d[0-9]")
_BEST_OF_TWO = re.compile(r"\b(d[0-9]+)\+d[0-9]+")
_MOST_LINES = 3


def blocks(lines: list[str]) -> Iterator[StatBlock]:
    since = 0
    for first, line in enumerate(lines):
        if first < since or len(line) > LONGEST_FIELD or not _LIFE.search(line) or _LIFE_LABELLED_FIRST.search(line):
            continue
        end = _end(lines, first)
        text = (
            plain(", ".join(each.rstrip(" ,") for each in lines[first:end]))[:LONGEST_FIELD].lstrip("-*•> ").rstrip(".")
        )
        lead = _LEAD.match(_LIFE.split(text)[0])
        fields = [_field(item.strip()) for item in _ITEM.findall(text[lead.end() if lead else 0 :])]
        labels = {label for label, _ in fields}
        if not labels & LIFE or len(labels & (FIGHTING | {Label.SCORES})) < 2 or fields[0][0] is Label.SPECIAL:
            continue
        title = None if lead else title_above(lines, range(since, first))
        block = StatBlock.at(lines, first if title is None else title, end)
        if lead or title is not None:
            give_name(block, lead[1] if lead else plain(lines[block.lines.start]), in_prose=bool(lead))
        _fill(block, fields)
        since = end
        yield block


def _end(lines: list[str], first: int) -> int:
    """A block runs on after a comma, and to a line of attacks."""
    end, last = first + 1, min(len(lines), first + _MOST_LINES)
    while end < last and (lines[end - 1].rstrip().endswith(",") or _ATTACKS.match(lines[end])):
        end += 1
    return end


def _field(item: str) -> tuple[Label, str]:
    for form in (_NUMBER_FIRST, _LABEL_FIRST):
        if (found := form.fullmatch(item)) and (label := label_of(found["label"])) and label is not Label.NAME:
            return label, found["value"]
    return Label.ATTACKS if _DICE.search(item) else Label.SPECIAL, item


def _fill(block: StatBlock, fields: list[tuple[Label, str]]) -> None:
    """In Cairn and its kin, which have scores and no Hit Dice, armour takes from damage and weapons are choices."""
    labels = {label for label, _ in fields}
    like_cairn = Label.SCORES in labels and Label.HD not in labels
    attacks = [value for label, value in fields if label is Label.ATTACKS]
    block.add(Label.ATTACKS, _BEST_OF_TWO.sub(r"\1", " or ".join(attacks)) if like_cairn else ", ".join(attacks))
    for label, value in fields:
        if like_cairn and label is Label.AC and value in ("0", "1", "2", "3"):
            block.add(Label.AR, value)
        elif label is not Label.ATTACKS:
            block.add(label, value)
    if like_cairn:
        block.notes.append("it falls at 0 hit points, with no damage to STR")
