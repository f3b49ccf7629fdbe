"""How fast a creature moves, and whether it flies."""

from collections.abc import Iterator
from typing import NamedTuple

from affray.statblocks.abilities import measures
from affray.statblocks.abilities.facts import Knack, Reading
from affray.statblocks.abilities.found import Quote
from affray.statblocks.abilities.grammar import Phrase
from affray.statblocks.abilities.statements import Statement
from affray.statblocks.block import StatBlock
from affray.statblocks.labels import Label
from affray.statblocks.passages import Passage, PassageKind
from affray.statblocks.stats import Stats

_NEAR = 30
_LEAST_PER_TURN = 90
_MOST_INCHES = 27
"""A bare number up to this is in the table's inches, of which 12 is a walk of 40 feet a round."""


class Movement(NamedTuple):
    feet: int | None
    """In a round. It is the speed of its flight, if it flies."""
    flies: bool = False


def movement(block: StatBlock, stats: Stats) -> Movement:
    """The games with a descending armour class count by the turn. So does any that prints `120' (40')`."""
    first, second, *_ = *measures.numbers(Statement.of(block[Label.MOVE]).words), 0, 0
    per_turn = stats.armor.descending is not None or first == 3 * second >= _LEAST_PER_TURN
    return read_movement(block[Label.MOVE], per_turn=per_turn)


def flight(block: StatBlock, stats: Stats) -> Iterator[Reading]:
    if movement(block, stats).flies:
        place = next(iter(block.places.get(Label.MOVE, [])), range(0))
        passage = Passage(block[Label.MOVE], PassageKind.TRAIT, "Movement", place=place)
        yield Reading("Flight", [Quote(passage, passage.text)], [Knack.FLIGHT])


def read_movement(printed: str, *, per_turn: bool) -> Movement:
    """`120' (40') / 180' (60') flying`, `30' Fly 60'`, `12"` or `near (fly)`.

    A game that counts `per_turn` prints three times a round's move. A flight with a remark after it is not taken.
    """
    words = Statement.of(printed.replace('"', " inches")).words
    rates = list(words.find_all("rate"))
    if not rates:
        return Movement(None)
    first = _feet(rates[0], per_turn)
    flight = next((each for each in rates if each.find("flying") and not each.after().find("remark")), None)
    if flight and _feet(flight, per_turn) >= first:
        return Movement(_feet(flight, per_turn), flies=True)
    return Movement(first)


def _feet(rate: Phrase, per_turn: bool) -> int:
    if near := rate.find("near"):
        return _NEAR * len(near.text.split())
    first, *bracketed = measures.numbers(rate)
    if rate.find("inches") or (first <= _MOST_INCHES and not rate.find("feet") and (per_turn or first % 5)):
        return round(first * 2 / 3) * 5
    if per_turn and bracketed:
        return bracketed[0]
    return first // 3 if per_turn else first
