"""A scene is a row of melee spaces, numbered from 1."""

from affray.engine.fight import NOBODY
from affray.engine.table import Table
from affray.rulesets.osrplus.rules.events import Moved
from affray.rulesets.osrplus.rules.scores import is_slowed
from affray.rulesets.osrplus.rules.state import NOTHING, Combatant, Fight
from affray.rulesets.osrplus.rules.statuses import snare


def stride(who: Combatant) -> int:
    """The spaces that it can still move for nothing this turn. Half of one is none."""
    return 0 if who.turn.moved or is_slowed(who) or snare(who) != NOTHING else 1


def run_length(fight: Fight, who: Combatant) -> int:
    whole_scene = fight.spaces - 1
    return (whole_scene + 1) // 2 if is_slowed(who) else whole_scene


def move(table: Table, fight: Fight, who: Combatant, space: int, running: bool) -> None:
    origin = who.space
    fight.spread |= space != origin
    who.space = space
    who.turn.moved |= not running
    table.note(Moved(who, origin, running))


def toward(who: Combatant, other: Combatant, spaces: int) -> int:
    return who.space + (spaces if other.space > who.space else -spaces)


def nearest_foe(fight: Fight, who: Combatant) -> int:
    nearest, least = NOBODY, 0
    for each in fight.foes(who).standing:
        spaces = who.distance_to(fight.combatants[each])
        if nearest == NOBODY or spaces < least:
            nearest, least = each, spaces
        if least == 0:
            break
    return nearest
