"""Finding cards in the OSR+ NPC shorthand, by their attributes: `M: 5(A), D: 3, S: 2`, on one line or three."""

import re
from collections.abc import Iterator

from affray.core.errors import InputError
from affray.statblocks.block import StatBlock
from affray.statblocks.forms.card_lines import HEADING, LEVEL_LINE, read_card
from affray.statblocks.forms.names import give_name, is_title, name_by_title
from affray.statblocks.text import bare, plain

_MIGHTY = re.compile(r"\W{0,9}M(?:ighty)?\b", re.IGNORECASE)
_ATTRIBUTES = re.compile(
    r"M(?:ighty)?(?:: ?\S| [0-9]).{0,20}\bD(?:eft)?(?:: ?\S| [0-9]).{0,20}\bS(?:mart)?(?:: ?\S| [0-9])", re.IGNORECASE
)
_CARRIES_ON = re.compile(r"[-*•+] |[\w ]{1,30}:|[(\"].*[)\"]$|.{1,60} [+-][0-9]+.{0,5}:", re.IGNORECASE)


def blocks(lines: list[str]) -> Iterator[StatBlock]:
    filled = [place for place, line in enumerate(lines) if line.strip()]
    texts = [lines[place] for place in filled]
    anchors = [at for at, text in enumerate(texts) if _MIGHTY.match(text) and _are_attributes(texts[at : at + 3])]
    tops = [_top(texts, anchor, before + 1) for before, anchor in zip([-1, *anchors], anchors, strict=False)]
    lowest = 0
    for top, anchor, limit in zip(tops, anchors, [*tops[1:], len(texts)], strict=False):
        last = anchor
        while last + 1 < limit and _belongs(plain(texts[last + 1]), after_gap=filled[last + 1] > filled[last] + 1):
            last += 1
        block = StatBlock.at(lines, filled[top], filled[last] + 1)
        title = bare(texts[top])[:300] if top < anchor else ""
        has_own_line = bool(title) and not LEVEL_LINE.match(title)
        if has_own_line:
            name_by_title(block, lines, filled[top], filled[top] - 1 if top > lowest else filled[top])
        try:
            read_card(block, texts[top + has_own_line : last + 1])
        except InputError as error:
            block.fault = str(error)
        if title and not has_own_line:
            give_name(block, LEVEL_LINE.sub(r"\1", title).strip(), in_prose=False)
        lowest = last + 1
        yield block


def _are_attributes(texts: list[str]) -> bool:
    return bool(_ATTRIBUTES.match(" ".join(bare(text[:200]) for text in texts)))


def _top(texts: list[str], anchor: int, highest: int) -> int:
    """Above the attributes come the kind and level, and above those the name."""
    top = anchor
    for above in range(max(highest, anchor - 2), anchor):
        if LEVEL_LINE.search(plain(texts[above][:200])):
            top = above
    if top > highest and is_title(title := plain(texts[top - 1])) and not title.endswith("."):
        top -= 1
    return top


def _belongs(text: str, *, after_gap: bool) -> bool:
    """After a gap, only a bullet or a heading of the card's own carries it on."""
    if re.search(r"\b(?:AC|HD):? [0-9]", text):
        return False
    return bool(_CARRIES_ON.match(text) or HEADING.match(text)) if after_gap else not text.startswith(("#", "```"))
