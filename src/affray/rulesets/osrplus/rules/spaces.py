"""A scene is a row of melee spaces, numbered from 1."""

from affray.engine.ground import place
from affray.engine.sheet import Trait
from affray.engine.table import Table
from affray.rulesets.osrplus.rules.events import Ran, Stepped
from affray.rulesets.osrplus.rules.state import Combatant, Fight


def stride(who: Combatant) -> int:
    """The spaces that it can still move for nothing this turn. Half of one is none."""
    return 0 if who.turn.moved or who.has(Trait.SLOWED) or who.has(Trait.SNARED) or who.has(Trait.ROOTED) else 1


def run_length(fight: Fight, who: Combatant) -> int:
    whole_scene = fight.spaces - 1
    return (whole_scene + 1) // 2 if who.has(Trait.SLOWED) else whole_scene


def step_to(table: Table, fight: Fight, who: Combatant, space: int) -> None:
    place(fight, who, space)
    who.turn.moved = True
    table.note(Stepped(who))


def run_to(table: Table, fight: Fight, who: Combatant, space: int) -> None:
    origin = who.position
    place(fight, who, space)
    table.note(Ran(who, origin))
