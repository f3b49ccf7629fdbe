"""Finding cards in the OSR+ NPC shorthand, by their line of attributes: `M: 5(A), D: 3, S: 2`."""

import re
from collections.abc import Iterator

from affray.statblocks.block import Block
from affray.statblocks.forms.names import christen, is_title
from affray.statblocks.text import plain

KIND = re.compile(r"(?P<kind>[^()]{0,80})\(L(?:evel|vl)?:? ?[0-9]+\)", re.IGNORECASE)
_ATTRIBUTES = re.compile(r"[-*•> ]*M(?:ighty)?: ?\S.{0,20}D(?:eft)?: ?\S.{0,20}S(?:mart)?: ?\S", re.IGNORECASE)
_CARRIES_ON = re.compile(r"[-*•+] |[\w ]{1,30}:|(?:attacks|abilities|spells)$|.{1,60} [+-][0-9]+.{0,5}:", re.IGNORECASE)


def blocks(lines: list[str]) -> Iterator[Block]:
    filled = [(place, plain(line)) for place, line in enumerate(lines) if line.strip()]
    anchors = [at for at, (_, text) in enumerate(filled) if _ATTRIBUTES.match(text)]
    tops = [_top(filled, anchor) for anchor in anchors]
    for top, anchor, limit in zip(tops, anchors, [*tops[1:], len(filled)], strict=False):
        last = anchor
        while last + 1 < limit and _belongs(filled[last], filled[last + 1]):
            last += 1
        block = Block.at(lines, filled[top][0], filled[last][0] + 1)
        block.card = True
        if top < anchor:
            christen(block, KIND.sub(r"\1", filled[top][1]).strip(), in_prose=False)
        yield block


def _top(filled: list[tuple[int, str]], anchor: int) -> int:
    """Above the attributes come the kind and level, and above those the name."""
    top = anchor - bool(anchor and KIND.search(filled[anchor - 1][1]))
    return top - bool(top and is_title(filled[top - 1][1]) and not filled[top - 1][1].startswith("-"))


def _belongs(before: tuple[int, str], line: tuple[int, str]) -> bool:
    """After a gap, only a bullet or a heading of the card's own carries it on."""
    place, text = line
    if place == before[0] + 1:
        return not text.startswith(("#", "```"))
    return bool(_CARRIES_ON.match(text)) and not re.search(r"\b(?:AC|HD)\b", text)
