"""Entering and leaving the fight."""

from affray.engine.fight import Battle, C, Status


def set_status(fight: Battle[C], who: C, status: Status) -> None:
    if who.fallen:
        fight.fallen.remove(who.id)
    who.status = status
    _update_ranks(fight, who)
    if who.fallen:
        fight.fallen.append(who.id)
    if status is Status.DYING:
        who.dies_after = fight.round + fight.rounds_to_die
    who.record.downed |= who.fallen or status is Status.MAIMED or status is Status.DEAD
    who.record.died = status is Status.DEAD


def leave_behind(fight: Battle[C], who: C, status: Status) -> None:
    """It takes no part, and so does not count as a loss."""
    set_status(fight, who, status)
    fight.allies(who).mustered -= 1


def remove(fight: Battle[C], who: C) -> None:
    if who.status is not Status.REMOVED:
        who.status_when_removed = who.status
        leave_behind(fight, who, Status.REMOVED)


def restore(fight: Battle[C], who: C) -> None:
    if who.status is Status.REMOVED:
        set_status(fight, who, who.status_when_removed)
        fight.allies(who).mustered += 1


def _update_ranks(fight: Battle[C], who: C) -> None:
    """They stay in file order."""
    standing = fight.allies(who).standing
    place = 0
    while place < len(standing) and standing[place] < who.id:
        place += 1
    listed = place < len(standing) and standing[place] == who.id
    if who.fighting and not listed:
        standing.insert(place, who.id)
    elif listed and not who.fighting:
        standing.pop(place)
