"""What the players read of an `osr` fight. An event that is not listed here never reaches them."""

from dataclasses import replace
from typing import Any

from affray.core.story import Passage, deed, sequel
from affray.engine.fight import Side
from affray.rulesets.osr.narration import narrate
from affray.rulesets.osr.rules import events as on
from affray.rulesets.osr.rules.criticals import shows_maximum
from affray.rulesets.osr.rules.state import Fight, Swing

PLAIN_TO_SEE = (
    on.RoundBegan,
    on.Ended,
    on.Provoked,
    on.Fired,
    on.Checked,
    on.Maneuvered,
    on.Guarded,
    on.Tended,
    on.Did,
    on.Saved,
    on.Used,
    on.Suffers,
    on.Recovered,
    on.CheckedMorale,
)
PARTY_ONLY = (on.Harmed, on.Wounded, on.Healed, on.Recharged, on.Afflicted)


def overhear(event: Any, fight: Fight) -> Passage | None:
    match event:
        case on.Did(who, on.Deed.LEADS) if who.side is Side.ENEMIES:
            return None  # whoever rolls for them may be hidden
        case on.Swung(attacker, defender):
            return Passage(f"{attacker.name} attacks {defender.name}.", kind="prompt")
        case on.Contested(attacker, defender, swing, _, hit):
            told = narrate(event, fight)
            return told and deed(told.text + " A critical hit!" * (hit and _critical(fight, swing)))
        case on.Moved(who, origin):
            return deed(f"{who.name} moves {abs(who.position - origin)} ft.")
        case on.Afflicted(who, condition) if who.side is Side.ENEMIES:
            return sequel(f"{who.name} is {condition.name}.")
    if isinstance(event, PLAIN_TO_SEE) or (isinstance(event, PARTY_ONLY) and event.who.side is Side.PARTY):
        told = narrate(event, fight)
        return told and replace(told, working=())
    return None


def _critical(fight: Fight, swing: Swing) -> bool:
    weapon = fight.combatants[swing.attacker].weapons[swing.weapon]
    return swing.natural >= weapon.crit_on or shows_maximum(weapon, swing.faces)
