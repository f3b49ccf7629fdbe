"""Unread words that say how long, how often, on whom or until when. Without them an ability would be far too strong."""

from collections.abc import Iterator

from affray.statblocks.abilities.clues import OUTCOMES, Clue
from affray.statblocks.abilities.details import Details
from affray.statblocks.abilities.hedges import unexplained
from affray.statblocks.abilities.outcomes import SNARES
from affray.statblocks.abilities.statements import Statement

_FINAL = {"dead", "diseased", "rusted", "prone"}
_ENDINGS = {"rounds", "save_ends", "ended_by", "lasts_while_near", "breaks_at", "escapes"}
_RATIONS = {"uses", "pause", "recharge"}
_VICTIMS = {"only", "spares", "most_hit_dice"}


def loses_a_limit(told: Details, used: list[Clue], unread: list[Clue]) -> bool:
    """`unread` are the sentences about it that were not used at all."""
    effects = (clue for clue in used if clue.details.keys() & {"save", *OUTCOMES})
    if any(unexplained(clue.statement, "some_victims") for clue in effects):
        return True
    return any(
        any(unexplained(clue.statement, part) for clue in used)
        or any(unexplained(clue.statement.afresh(), part) for clue in unread)
        for part in _limits_not_told(told)
    )


def _limits_not_told(told: Details) -> Iterator[str]:
    """The phrases for each kind of limit that it could have, and is played without."""
    fate = told.get("fate") or told.get("named_fate")
    lasts = fate not in _FINAL if fate else bool(told.keys() & {"penalty", "ongoing"})
    if lasts and not told.keys() & _ENDINGS:
        yield "short_time" if fate in SNARES else "any_end"
        if fate not in ("grabbed", "entangled"):  # those can always be struggled out of
            yield "way_out"
    if not told.keys() & _RATIONS:
        yield "ration"
    if not told.keys() & _VICTIMS:
        yield "only_some_victims"


def limits_a_nature(statement: Statement) -> bool:
    """`Once a day it is immune to fire`, or `It has +2 to hit, which lasts 3 rounds`."""
    return any(statement.find(part) for part in ("short_time", "ration"))


def limits_what_came_before(statement: Statement) -> bool:
    """`This protection lasts for 3 rounds`."""
    return bool(statement.words.find("this_benefit")) and limits_a_nature(statement)
