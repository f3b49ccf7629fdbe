"""Obsidian's Fantasy Statblocks: YAML in a `statblock` fence, or in a note's front matter."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from affray.core.errors import InputError
from affray.core.yaml_reader import parse
from affray.statblocks.block import StatBlock
from affray.statblocks.labels import LIFE, Label

_FENCE = re.compile(r"(?P<margin>[> ]*+)(?:`{3,}+|~{3,}+) *+(?P<language>\S*+)")
_KEY = re.compile(r"([\w-]+):\s(.*)")


def blocks(lines: list[str]) -> Iterator[StatBlock]:
    """A fence that is never closed ends where the next one opens."""
    fences = [(place, found) for place, line in enumerate(lines) if (found := _FENCE.match(line))]
    for (first, fence), (last, closing) in zip(fences, [*fences[1:], (len(lines), None)], strict=False):
        if fence["language"].lower() == "statblock":
            body = [line.removeprefix(fence["margin"]) for line in lines[first + 1 : last]]
            if not any(line.startswith(("monster:", "creature:")) for line in body) or len(body) > 2:
                is_closed = closing and not closing["language"]
                yield _read(StatBlock.at(lines, first, last + 1 if is_closed else last), body)


def front_matter(lines: list[str]) -> Iterator[StatBlock]:
    rules = [place for place, line in enumerate(lines) if line.rstrip() == "---"]
    for first, last in pairwise(rules):
        body = lines[first + 1 : last]
        if any(line.startswith("statblock:") for line in body):
            block = _read(StatBlock.at(lines, first, last + 1), body)
            if block.fields.keys() & LIFE:
                yield block


def _read(block: StatBlock, body: list[str]) -> StatBlock:
    try:
        keys = parse("\n".join(body), "the block").plain()
    except InputError:
        keys = None
    if not isinstance(keys, dict):
        block.notes.append("it is not valid YAML, so only its one-line fields were read")
        keys = {found[1]: found[2].strip("\"' ") for found in map(_KEY.match, reversed(body)) if found}
    return from_keys(block, keys)


def from_keys(block: StatBlock, keys: dict[str, Any]) -> StatBlock:
    """Some layouts give the attacks only as `actions`, each with its dice in its description."""
    block.fill(keys.items())
    for name, description in _described(keys.get("traits")):
        if "breath" in name.lower():
            block.add_trait(name, description)
    if (actions := _described(keys.get("actions"))) and not block.has((Label.ATTACKS, Label.DAMAGE)):
        block.add(Label.ATTACKS, " or ".join(f"{name} ({description})" for name, description in actions))
    return block


def _described(items: Any) -> list[tuple[str, str]]:
    listed = items if isinstance(items, list) else []
    return [(str(item.get("name")), str(item.get("desc"))) for item in listed if isinstance(item, dict)]
