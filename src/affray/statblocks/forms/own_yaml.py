"""Affray's own YAML, as `import` prints it or an encounter file has it. Other games' keys in a list are read too."""

import re
from collections.abc import Iterator
from typing import Any

from affray.core.errors import InputError
from affray.core.spelling import keyword
from affray.core.yaml_reader import Node, parse
from affray.statblocks.block import StatBlock
from affray.statblocks.forms.records import as_text, fill
from affray.statblocks.labels import ARMOR_CLASSES, Label, label_of
from affray.statblocks.spans import Use

_OPENS = re.compile(r"""(?P<margin> *+)(?:- ++\{? *+["']?(?:name|like)["']?: |(?:name|rules|party|enemies):(?: |$))""")
_CARRIES_ON = re.compile(r"$|[ #\]}]|- +(?:\{|[a-z_]+:|[0-9]*[\w ,'-]*$)|[a-z_]+:(?: |$)")
_OWN_KEYS = re.compile(r"^enemies:|\b(?:like|ar|threshold|mighty|defense):|\bweapons: *(?:\[|$)", re.MULTILINE)
_FOREIGN = ARMOR_CLASSES | {Label.DAMAGE, Label.THAC0}
_TEXT = ("name", "notes", "like")


def blocks(lines: list[str]) -> Iterator[StatBlock]:
    """The comments are blanked, since `import` prints each block as one, over its entry."""
    for first, end, margin in list(_stretches(lines)):
        text = "\n".join(line[margin:] for line in lines[first:end])
        if not text.startswith("-") and not _OWN_KEYS.search(text):
            continue
        try:
            found = list(_entries(parse(text, "its YAML"), lines, first, end))
        except InputError as error:
            found = [StatBlock.at(lines, first, end)] if _OWN_KEYS.search(text) else []
            for block in found:
                block.fault = str(error)
        if found:
            while first and lines[first - 1].lstrip().startswith("#"):
                first -= 1
            lines[first:end] = [line if _is_of_the_party(line) else "" for line in lines[first:end]]
        yield from found


def _is_of_the_party(line: str) -> bool:
    """That one line is left, so that the party is seen not to have been read."""
    return line.startswith("party:") and not line.removeprefix("party:").strip()


def _stretches(lines: list[str]) -> Iterator[tuple[int, int, int]]:
    """The first line of each, its end, and its margin."""
    first = 0
    while first < len(lines):
        end = first + 1
        if opening := _OPENS.match(lines[first]):
            margin = opening["margin"]
            while end < len(lines) and _CARRIES_ON.match(lines[end].removeprefix(margin)):
                end += 1
            yield first, _without_comments(lines, first, end), len(margin)
        first = end


def _without_comments(lines: list[str], first: int, end: int) -> int:
    while end - 1 > first and lines[end - 1].strip()[:1] in ("", "#"):
        end -= 1
    return end


def _entries(document: Node, lines: list[str], first: int, end: int) -> Iterator[StatBlock]:
    keys = document.value if isinstance(document.value, dict) else {}
    if "party" in keys and "enemies" not in keys:
        raise InputError("it has a party and no enemies; only enemies are imported")
    enemies = keys.get("enemies", document)
    items = enemies.value if isinstance(enemies.value, list) else [enemies]
    if not items or not enemies.value:
        raise InputError("it has no enemies")
    later = [first + node.line - 1 for node in keys.values() if enemies is not document and node.line > items[-1].line]
    starts = [first + item.line - 1 for item in items]
    for item, start, limit in zip(items, starts, [*starts[1:], min(later, default=end)], strict=True):
        block = StatBlock.at(lines, start, _without_comments(lines, start, max(limit, start + 1)))
        entry = item.plain() if isinstance(item.value, dict) else {"like": item.plain()}
        if enemies is document and _is_foreign(entry):
            yield fill(block, entry.items())
        elif len(entry) > 1 or "like" in entry:
            block.entry, block.rules = entry, as_text(keys["rules"].plain()) if "rules" in keys else ""
            block.fields[Label.NAME] = as_text(entry.get("name") or entry.get("like"))
            block.ledger.mark_unclaimed(Use.USED, "Affray's own keys")
            yield block


def _is_foreign(entry: dict[str, Any]) -> bool:
    has_a_blow = not re.fullmatch(r"[+-]?[0-9]*", as_text(entry.get("attack")) + as_text(entry.get("attacks")))
    return has_a_blow or any(label_of(key) in _FOREIGN and keyword(key) != "armor" for key in entry)


def typed(value: Any) -> Any:
    """The reader keeps every scalar as text, which would be printed again in quotes."""
    if isinstance(value, dict):
        return {key: each if key in _TEXT else typed(each) for key, each in value.items()}
    if isinstance(value, list):
        return list(map(typed, value))
    if isinstance(value, str) and re.fullmatch(r"0|-?[1-9][0-9]{0,8}", value):
        return int(value)
    return {"true": True, "false": False}.get(value, value)
