"""Blocks that come as keys and values: a row under its headings, or an object of YAML or JSON."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from affray.core.errors import quote
from affray.core.spelling import keyword
from affray.statblocks.block import StatBlock
from affray.statblocks.clauses import stems
from affray.statblocks.damage import ROLLED
from affray.statblocks.labels import FIGHTING, TELLING_KIND, Label, label_of
from affray.statblocks.passages import PassageKind
from affray.statblocks.spans import Use
from affray.statblocks.text import is_blank, plain

_BOOKKEEPING = re.compile(
    r"statblock|stats|modifier|roll_\w+|image|img|token|columns?\w*|dice|bestiary|aliases|cssclass(?:es)?|date|author"
    r"|_?id|no|page|book|url|cr|extends|monster|creature"
)
_PROSE = frozenset({"description", "desc", "flavor", "flavour", "biography"})
_KINDS = frozenset({"type", "subtype", "kind", "category"})
_OF_A_BLOW = stems("hit damage dmg attack melee ranged weapon points each per and plus bonus")
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
_DATE = re.compile(
    rf"[0-9]+[-. ]+{_MONTH}\b|{_MONTH}[- ][0-9]+$|[0-9]{{4}}-[0-9]+-[0-9]+|[0-9]+[/.][0-9]+[/.][0-9]{{4}}",
    re.IGNORECASE,
)
_DEEPEST = 4


def fill(block: StatBlock, pairs: Iterable[tuple[str, Any]]) -> StatBlock:
    """A key that means nothing to us is a trait, so that it is seen."""
    actions = []
    for key, value in pairs:
        label, text, word = label_of(key), as_text(value), keyword(key)
        if _BOOKKEEPING.fullmatch(word) and not (label and not block[label]):
            block.account(f"{key} {' '.join(_words(value))}", Use.SET_ASIDE, "bookkeeping")
        elif described := _described(value):
            block.account(key, Use.SET_ASIDE, "heading")
            traits = [(name, told, _place(block, item, name, told)) for item, name, told in described]
            if word == "actions" or label is Label.ATTACKS:
                actions += traits
            else:
                _add_traits(block, traits)
        elif label:
            block.add(label, text, key)
            if label in FIGHTING and _DATE.match(text):
                block.fault = f"a spreadsheet has made a date of {quote(text)}; format the column as text"
        elif is_blank(text) or (word in _KINDS and not TELLING_KIND.search(text)):
            block.account(f"{key} {text}", Use.SET_ASIDE, "background")
        elif word in _KINDS:
            block.add_passage(plain(text), PassageKind.REMARK, at=block.take(key, text))
        elif word in _PROSE:
            block.add_passage(plain(text), PassageKind.PROSE, at=block.take(key, text))
        else:
            block.add_passage(plain(text), PassageKind.TRAIT, name=key)
    _add_actions(block, actions)
    return block


def as_text(value: Any) -> str:
    return ", ".join(_words(value))


def _words(value: Any, depth: int = 0) -> Iterator[str]:
    """Its keys and its scalars, in order."""
    if isinstance(value, str | int | float):
        yield str(value)
    elif isinstance(value, list | dict) and depth < _DEEPEST:
        for each in value if isinstance(value, list) else (part for pair in value.items() for part in pair):
            yield from _words(each, depth + 1)


def _described(value: Any) -> list[tuple[Any, str, str]]:
    """Each item of a list of `{name, desc}` or of `[name, desc]`, with those two."""
    found: list[tuple[Any, str, str]] = []
    for item in value if isinstance(value, list) else []:
        if isinstance(item, dict) and "name" in item:
            found.append((item, as_text(item["name"]), as_text(item.get("desc") or item.get("description"))))
        elif isinstance(item, list) and item:
            found.append((item, as_text(item[0]), as_text(item[1:])))
    return [(item, plain(name).rstrip(".:"), plain(told)) for item, name, told in found]


def _place(block: StatBlock, item: Any, name: str, told: str) -> range:
    """With its keys, if it has no others."""
    is_plain = isinstance(item, list) or len(item) <= 2
    return (is_plain and block.ledger.take(" ".join(_words(item)))) or block.take(name, told)


def _add_traits(block: StatBlock, traits: Iterable[tuple[str, str, range]]) -> None:
    for name, told, place in traits:
        block.add_passage(told, PassageKind.TRAIT, name=name, at=place)


def _add_actions(block: StatBlock, actions: list[tuple[str, str, range]]) -> None:
    """Some layouts give the attacks only as actions, each with its dice in its description. Others repeat them."""
    printed = f"{block[Label.ATTACKS]} {block[Label.DAMAGE]}"
    is_armed = block.has((Label.ATTACKS, Label.DAMAGE))
    for name, told, place in actions:
        blow = re.sub(r"(?i)\b1?d20(?: ?[+-] ?[0-9]+)? to hit,?", "", told).strip(" .")
        dice = {found[0] for found in ROLLED.finditer(blow)}
        if (
            is_armed
            and stems(f"{name} {blow}") <= stems(printed) | _OF_A_BLOW
            and all(each in printed for each in dice)
        ):
            block.ledger.mark(place, Use.SET_ASIDE, "its attacks again")
        elif not is_armed and dice:
            block.add(Label.OTHER_ATTACKS, f"{name} ({blow})", at=place)
        else:
            _add_traits(block, [(name, told, place)])
