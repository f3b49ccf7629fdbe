"""From a stat block to an `osrplus` creature. A card keeps its numbers, and any other block goes by rulings."""

from affray.rulesets.osrplus.converter import blocks, cards
from affray.statblocks.abilities.dialect import Keys
from affray.statblocks.block import PrintedNumbers, StatBlock
from affray.statblocks.scores import AcDirection


def takes(block: StatBlock) -> bool:
    return block.is_card


def can_convert(block: StatBlock) -> bool:
    return True


def convert(block: StatBlock, direction: AcDirection | None) -> tuple[Keys, PrintedNumbers]:
    """An entry for `enemies`, short of its name, count and notes. What is assumed goes in the block's notes."""
    return cards.convert(block, block.card) if block.card else blocks.convert(block, direction)
