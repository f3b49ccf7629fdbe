"""Blocks that put a number before its label and leave attacks unlabelled: `6 HP, 1 Armor, 14 STR, claws (d8)`."""

import re
from collections.abc import Iterator

from affray.statblocks.block import Setting, StatBlock
from affray.statblocks.entries import read_paragraphs
from affray.statblocks.forms.names import give_name, name_by_title, title_above
from affray.statblocks.labels import FIGHTING, LIFE, Label
from affray.statblocks.paragraphs import paragraphs
from affray.statblocks.remarks import field_of, is_an_attack
from affray.statblocks.text import bare, items_of, sentences_of
from affray.statblocks.values import LONGEST_FIELD

_LIFE = re.compile(r"[0-9½] ?(?:hp|hd|hit dice|hit die|hit points)\b[*_]*(?:[,;]| \(|\.(?: |$)|$)", re.IGNORECASE)
_LIFE_LABELLED_FIRST = re.compile(r"\b(?:hp|hd|hit dice|hit points)[*_:]* ?[*_]*[0-9½]", re.IGNORECASE)
_LEAD = re.compile(
    r"(?P<named>[^:]{1,200}?)(?::| -|\.) "
    r"|(?P<bracketed>[^:,(0-9]{1,200}(?:\([0-9]+\) )?)\((?=[^()]*$)"
    r"|(?P<listed>[^:,0-9]{1,60}), (?=[0-9/]*$)"
)
_ATTACKS = re.compile(r"\W{0,5}attacks?[*_]*:", re.IGNORECASE)
_MOST_LINES = 3


def blocks(lines: list[str]) -> Iterator[StatBlock]:
    since = 0
    for first, line in enumerate(lines):
        if first < since or len(line) > LONGEST_FIELD or not _LIFE.search(line) or _LIFE_LABELLED_FIRST.search(line):
            continue
        end = _end(lines, first)
        text = ", ".join(bare(each).rstrip(" ,") for each in lines[first:end])
        lead = _LEAD.match(_LIFE.split(text)[0])
        numbers, tail = _apart(text[lead.end() if lead else 0 :], is_bracketed=bool(lead and lead["bracketed"]))
        if not _are_a_block(items_of(numbers)):
            continue
        title = None if lead else title_above(lines, range(since, first))
        setting = (
            Setting.ENTRY if title is not None else Setting.SENTENCE if lead and lead["bracketed"] else Setting.LINE
        )
        block = StatBlock.at(lines, first if title is None else title, end, setting)
        if lead:
            give_name(block, lead[lead.lastindex or 0], in_prose=True)
        elif title is not None:
            name_by_title(block, lines, title, since)
            read_paragraphs(block, paragraphs(lines[title + 1 : first]))
        block.add_remarks(numbers)
        block.tail, since = tail, end
        yield block


def _end(lines: list[str], first: int) -> int:
    """A block runs on after a comma, and to a line of attacks."""
    end, last = first + 1, min(len(lines), first + _MOST_LINES)
    while end < last and (lines[end - 1].rstrip().endswith(",") or _ATTACKS.match(lines[end])):
        end += 1
    return end


def _apart(text: str, *, is_bracketed: bool) -> tuple[str, str]:
    """The numbers, and what follows their closing bracket or their full stop."""
    if is_bracketed and (closed := re.match(r"((?:[^()]|\([^()]*\))*+)\)", text)):
        return closed[1], text[closed.end() :].lstrip(".,; ")
    numbers, *others = sentences_of(text) or [""]
    return numbers.rstrip("."), " ".join(others)


def _are_a_block(items: list[str]) -> bool:
    labels = [
        found[0] if (found := field_of(item)) else Label.ATTACKS if is_an_attack(item) else None for item in items
    ]
    return bool(LIFE.intersection(labels) and labels[0]) and len((FIGHTING | {Label.SCORES}).intersection(labels)) > 1
