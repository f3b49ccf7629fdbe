"""Closing a block's ledger, once a converter has said which abilities it plays."""

from affray.statblocks.block import DESCRIPTION, StatBlock
from affray.statblocks.passages import Passage
from affray.statblocks.spans import Span, Use
from affray.statblocks.text import bare, shortened

_LONGEST_QUOTE = 1_000
_DESCRIPTION_QUOTE = 60


def close_accounts(block: StatBlock) -> list[Span]:
    """Its spans. What was not understood, or was passed over as description, is added to its notes."""
    _mark_abilities(block)
    spans = block.ledger.spans()
    if unknown := [_words(block, span) for span in spans if span.use is Use.NOT_UNDERSTOOD]:
        block.notes.append(f"not understood: {shortened('; '.join(unknown), _LONGEST_QUOTE)}")
    if described := [_words(block, span) for span in spans if (span.use, span.meaning) == (Use.SET_ASIDE, DESCRIPTION)]:
        words = sum(len(each.split()) for each in described)
        opening = shortened(described[0], _DESCRIPTION_QUOTE)
        extent = "" if opening == " ".join(described) else f" ({words:,} words in all)"
        block.notes.append(f"taken as description: {opening}{extent}")
    return spans


def _mark_abilities(block: StatBlock) -> None:
    """What is played is marked last, since one sentence may tell of two abilities."""
    for passage in {quote.passage for ability in block.abilities for quote in ability.quotes}:
        block.ledger.mark(passage.place, Use.SET_ASIDE, DESCRIPTION)
    for ability in sorted(block.abilities, key=lambda ability: ability.played):
        for quote in ability.quotes:
            for place in _places(block, quote.passage, quote.text):
                block.ledger.mark(place, Use.PLAYED if ability.played else Use.LISTED, ability.name)


def _places(block: StatBlock, passage: Passage, sentence: str) -> list[range]:
    """A sentence, and the name of the passage that it is in."""
    within = [passage.place]
    return [block.ledger.find(passage.name, within), block.ledger.find(sentence, within) or passage.place]


def _words(block: StatBlock, span: Span) -> str:
    return " ".join(filter(None, map(bare, block.text[span.start : span.end].split("\n"))))
