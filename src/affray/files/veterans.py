"""An encounter for a party that still bears what an earlier fight left on it."""

from collections.abc import Mapping
from dataclasses import replace

from affray.core.errors import InputError
from affray.core.roster import members
from affray.core.spelling import fold
from affray.engine.fight import Creature, Record
from affray.engine.frontage import close_ranks
from affray.files.entries import Entry
from affray.files.loader import Encounter, opening, rewritten, rules_of

Veterans = Mapping[str, Creature]
"""Members of the party as they last were, by their folded names."""


def bearing(encounter: Encounter, veterans: Veterans) -> Encounter:
    """Whoever is not among the veterans comes as written."""
    if not veterans:
        return encounter
    start = opening(encounter)
    for who in members(start):
        if fold(who.name) in veterans:
            rules_of(encounter).carry_over(veterans[fold(who.name)], start, who)
            who.record = Record()  # a death in an earlier fight is no risk in this one
    if not start.party.standing:
        raise InputError("nobody in the party is fit to fight; let it rest first")
    if start.scene.frontage:
        close_ranks(start)
    return replace(encounter, _start=start, _veterans=veterans)


def revised(encounter: Encounter, file: Entry) -> Encounter:
    """The encounter that the file describes, with its party as hurt as this one's."""
    return bearing(rewritten(file), encounter._veterans)
