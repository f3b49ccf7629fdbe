"""The stance that is the focus."""

from affray.engine.conditions import bear, place_of
from affray.engine.fight import NOTHING
from affray.engine.hints import seldom
from affray.engine.sheet import UNLIMITED, Timing
from affray.engine.table import Table
from affray.rulesets.osrplus.rules.events import Focused
from affray.rulesets.osrplus.rules.state import Combatant

FOCUS_COST = 1


def can_switch_focus(who: Combatant) -> bool:
    return who.fighting and who.mp >= FOCUS_COST and not who.turn.acted


@seldom
def switch_focus(table: Table, who: Combatant, stance: int) -> None:
    who.mp -= FOCUS_COST
    set_focus(who, stance)
    table.note(Focused(who, who.powers[stance].ability))


def set_focus(who: Combatant, stance: int) -> None:
    """A passive stance is a condition that lasts for as long as it is the focus."""
    if who.focus != NOTHING:
        old = who.powers[who.focus].ability
        if old.timing is Timing.PASSIVE and old.condition is not None and place_of(who, old.condition) != NOTHING:
            who.afflictions.pop(place_of(who, old.condition))
    who.focus = stance
    new = who.powers[stance].ability
    if new.timing is Timing.PASSIVE and new.condition is not None:
        bear(who, new.condition, UNLIMITED)
