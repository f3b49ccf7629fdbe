"""What one statement says of an effect that goes on: what its victim can do meanwhile, and how it ends."""

from collections.abc import Iterator
from typing import Any

from affray.statblocks.abilities import measures
from affray.statblocks.abilities.grammar import Phrase
from affray.statblocks.abilities.statements import Statement

CAPTIVITY = frozenset({"breaks_at", "weapons_only", "chokes_in", "shares_harm", "holds_one", "escapes"})
"""The details that can only be those of a hold."""


def captivity(statement: Statement) -> Iterator[tuple[str, Any]]:
    """`It can fight only with a dagger, and suffocates in 1d4 rounds`. A save to escape is none against the hold."""
    if cut := statement.take("cutting_free"):
        yield "breaks_at", measures.number(cut)
    if found := statement.take("cramped"):
        yield "penalty", (("attack", measures.signed(found)),)
    if found or statement.take("small_arms"):
        yield "weapons_only", ("small", "dagger", "short sword")
    if found := statement.take("choking"):
        yield "chokes_in", measures.dice(found)
    yield "shares_harm", bool(statement.take("shared_harm"))
    yield "holds_one", bool(statement.take("one_captive"))
    if (found := statement.find("breaking_free")) and not found.find("save_or"):
        statement.understand(found)
        yield "escapes", True
    if found := statement.take("escape"):
        statement.unknown.append(found)


def ending(statement: Statement) -> Iterator[tuple[str, Any]]:
    """`Until the wound is bound`, or `for as long as they stay near`."""
    yield "save_ends", bool(statement.take("saves_again"))
    yield "lasts_while_near", bool(statement.take("while_near"))
    if any(map(statement.words.find, ("victim_held", "choking"))) and _take_unless_a_save(statement, "release"):
        return  # so any hold ends
    if found := _take_unless_a_save(statement, "ending"):
        yield "ended_by", found.sense("ending")


def _take_unless_a_save(statement: Statement, part: str) -> Phrase | None:
    found = statement.find(part)
    return statement.take(part) if found and not found.find("save_word") else None
