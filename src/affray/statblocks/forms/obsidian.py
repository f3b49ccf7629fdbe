"""Obsidian's Fantasy Statblocks: YAML in a `statblock` fence, or in a note's front matter."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from affray.core.errors import InputError, quote
from affray.core.spelling import fold
from affray.core.yaml_reader import parse
from affray.statblocks.block import Setting, StatBlock
from affray.statblocks.forms.records import as_text, fill
from affray.statblocks.labels import LIFE, label_of
from affray.statblocks.spans import Use

_FENCE = re.compile(r"(?P<margin>[> ]*+)(?:`{3,}+|~{3,}+) *+(?P<language>\S*+)")
_KEY = re.compile(r"([\w-]+):\s(.*)")
_BORROWS = ("extends", "monster", "creature")

Keys = dict[str, Any]


def blocks(lines: list[str]) -> Iterator[StatBlock]:
    """A fence that is never closed ends where the next one opens."""
    fences = [(place, found) for place, line in enumerate(lines) if (found := _FENCE.match(line))]
    earlier: dict[str, Keys] = {}
    for (first, fence), (last, closing) in zip(fences, [*fences[1:], (len(lines), None)], strict=False):
        if fence["language"].lower() == "statblock":
            is_closed = closing and not closing["language"]
            block = StatBlock.at(lines, first, last + 1 if is_closed else last, Setting.LINE)
            block.account(fence["language"], Use.SET_ASIDE, "bookkeeping")
            keys = _keys(block, [line.removeprefix(fence["margin"]) for line in lines[first + 1 : last]])
            keys = earlier[fold(as_text(keys.get("name")))] = _extended(block, keys, earlier)
            yield fill(block, keys.items())


def front_matter(lines: list[str]) -> Iterator[StatBlock]:
    rules = [place for place, line in enumerate(lines) if line.rstrip() == "---"]
    for first, last in pairwise(rules):
        body = lines[first + 1 : last]
        if any(line.startswith("statblock:") for line in body):
            block = StatBlock.at(lines, first, last + 1, Setting.ENTRY)
            if fill(block, _extended(block, _keys(block, body), {}).items()).fields.keys() & LIFE:
                yield block


def _keys(block: StatBlock, body: list[str]) -> Keys:
    try:
        keys = parse("\n".join(body), "the block").plain()
    except InputError:
        keys = None
    if isinstance(keys, dict):
        return keys
    block.notes.append("it is not valid YAML, so only its one-line fields were read")
    return {found[1]: found[2].strip("\"' ") for found in map(_KEY.match, body) if found}


def _extended(block: StatBlock, keys: Keys, earlier: dict[str, Keys]) -> Keys:
    """With the keys of the creature that it is built on, if that is further up. Its own keys win."""
    if not (key := next((each for each in _BORROWS if keys.get(each)), None)):
        return keys
    model, own = as_text(keys[key]), {label_of(each) or each for each in keys}
    if fold(model) in earlier:
        inherited = {each: value for each, value in earlier[fold(model)].items() if (label_of(each) or each) not in own}
        return keys | {each: value for each, value in inherited.items() if each not in _BORROWS}
    missing = f"it is built on {quote(model)}, which is not above it in the text"
    if not own & LIFE:
        block.fault = f"{missing}; paste that block first"
    elif key == "extends" or "name" in keys:
        block.notes.append(f"{missing}, so it has only its own keys")
    return keys
