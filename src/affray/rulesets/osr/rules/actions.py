"""The actions that need no dice."""

from affray.engine.table import Table
from affray.rulesets.osr.rules.costs import pay
from affray.rulesets.osr.rules.events import Deed, Did, Tended
from affray.rulesets.osr.rules.hands import take_in_hand
from affray.rulesets.osr.rules.sheet import Cost, TurnKind
from affray.rulesets.osr.rules.state import BARE_HANDS, Combatant, Fight, Status
from affray.rulesets.osr.rules.status import set_status


def defend(table: Table, who: Combatant) -> None:
    pay(who, Cost.ACTION)
    who.defending = True
    table.note(Did(who, Deed.DEFENDS))


def dash(table: Table, who: Combatant) -> None:
    _pay_and_set_off(who)
    who.dashing = True
    table.note(Did(who, Deed.DASHES))


def disengage(table: Table, who: Combatant) -> None:
    _pay_and_set_off(who)
    who.turn.disengaged = True
    table.note(Did(who, Deed.DISENGAGES))


def _pay_and_set_off(who: Combatant) -> None:
    """Where a move would itself cost an action, Dash and Disengage include one."""
    pay(who, Cost.ACTION)
    if who.turn.kind is not TurnKind.STANDARD:
        who.turn.strides += 1


def stand_up(table: Table, who: Combatant) -> None:
    pay(who, Cost.MOVE)
    who.prone = False
    table.note(Did(who, Deed.STANDS_UP))


def pick_up(table: Table, who: Combatant, weapon: int) -> None:
    """Take up a weapon that was knocked away or thrown."""
    pay(who, Cost.MOVE)
    who.dropped = BARE_HANDS
    if weapon in who.unready and who.weapons[weapon].reload_on == 0:
        who.unready.remove(weapon)
    take_in_hand(who, weapon)
    table.note(Did(who, Deed.PICKS_UP))


def tend(table: Table, fight: Fight, who: Combatant, patient: Combatant) -> None:
    """The dying stop dying, and stay unconscious."""
    pay(who, Cost.ACTION)
    set_status(fight, patient, Status.UNCONSCIOUS)
    table.note(Tended(who, patient))


def improvise(who: Combatant) -> None:
    """The referee says what comes of it."""
    pay(who, Cost.ACTION)
