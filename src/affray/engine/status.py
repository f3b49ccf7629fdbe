"""Entering and leaving the fight."""

from affray.engine.fight import NOBODY, Battle, C, Ranks, Side, Status
from affray.engine.sheet import Timing
from affray.engine.triggers import announce, announce_fall


def set_status(fight: Battle[C], who: C, status: Status) -> None:
    if fight.eventful and who.afoot and Status.UNCONSCIOUS <= status <= Status.DEAD:
        announce_fall(fight, who)
    elif who.awaits(Timing.FLEES) and who.fighting and (status is Status.FLEEING or status is Status.FLED):
        announce(fight, who, Timing.FLEES, NOBODY)
    set_status_quietly(fight, who, status)


def set_status_quietly(fight: Battle[C], who: C, status: Status) -> None:
    """Nothing is set off by it."""
    if who.fallen:
        fight.fallen.remove(who.id)
    who.status = status
    fight.stirred |= fight.eventful
    _list_in(fight.allies(who), who.id, who.fighting)
    if who.fallen:
        fight.fallen.append(who.id)
    if status is Status.DYING:
        who.dies_after = fight.round + fight.rounds_to_die
    who.record.downed |= who.fallen or status is Status.MAIMED or status is Status.DEAD
    who.record.died = status is Status.DEAD


def leave_behind(fight: Battle[C], who: C, status: Status) -> None:
    """It takes no part, and so does not count as a loss."""
    set_status_quietly(fight, who, status)
    own_side(fight, who).mustered -= 1


def remove(fight: Battle[C], who: C) -> None:
    if who.status is not Status.REMOVED:
        who.status_when_removed = who.status
        leave_behind(fight, who, Status.REMOVED)


def restore(fight: Battle[C], who: C) -> None:
    if who.status is Status.REMOVED:
        set_status(fight, who, who.status_when_removed)
        own_side(fight, who).mustered += 1


def own_side(fight: Battle[C], who: C) -> Ranks:
    """The one that it came with, even while it is charmed."""
    return fight.party if who.side is Side.PARTY else fight.enemies


def change_ranks(fight: Battle[C], who: C) -> None:
    """After a charm has begun or ended."""
    fight.bewitched = True
    _list_in(fight.foes(who), who.id, False)
    _list_in(fight.allies(who), who.id, who.fighting)


def _list_in(ranks: Ranks, who: int, stands: bool) -> None:
    """They stay in file order."""
    standing = ranks.standing
    place = 0
    while place < len(standing) and standing[place] < who:
        place += 1
    listed = place < len(standing) and standing[place] == who
    if stands and not listed:
        standing.insert(place, who)
    elif listed and not stands:
        standing.pop(place)
