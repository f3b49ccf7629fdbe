"""The list of special abilities under a block."""

import re
from typing import NamedTuple

from affray.statblocks.forms.names import is_title
from affray.statblocks.text import bare

_TRAIT = re.compile(
    r" *+(?:[-*•▶►▸] *+|(?=\*\*))[*_]*+(?P<listed>[^\W\d][\w ,'’-]{1,40})[*_]*:[*_ ]*+\w"
    r"|[*_]*+(?P<breath>(?:[A-Z][a-z]{1,20} )?Breath(?: [Ww]eapon)?)[*_]*[:.][*_ ]++\w"
    r"|(?P<stated>(?:Immune|Resistant|Vulnerable) to [\w ,]{1,100})"
)


class PrintedTrait(NamedTuple):
    name: str
    lines: list[str]
    end: int
    """The line after it."""


def traits_in(lines: list[str], under: range) -> list[PrintedTrait]:
    traits: list[PrintedTrait] = []
    for place in under:
        text = bare(lines[place])
        if found := _TRAIT.match(lines[place]):
            traits.append(PrintedTrait(found[found.lastgroup or 0], [text], place + 1))
        elif text and traits and lines[place - 1].strip() and (text[0].islower() or not is_title(text)):
            traits[-1].lines.append(text)
        elif text:
            break
    return traits
