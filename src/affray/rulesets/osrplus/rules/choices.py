"""Everything that the rules ask of a table: why a die is rolled, and what can be decided."""

from dataclasses import dataclass
from enum import IntEnum

from affray.engine.targeting import Targeting


class Roll(IntEnum):
    INITIATIVE = 0
    ATTACK = 1
    DEFENSE = 2
    PARRY = 3
    DAMAGE = 4
    HEALING = 5
    WARD = 6
    SPELL = 7
    RESISTANCE = 8
    COUNTERSPELL = 9
    STABILIZE = 10
    CHECK = 11
    EXPLOSION = 12
    CONFIRMATION = 13
    FATE = 14


class Offer(IntEnum):
    PARRY = 0
    SHIELD = 1
    MALEFICENCE = 2
    SACRIFICE = 3
    FATE = 4
    MORE = 5  # keep the turn open when no action is left


class Guard(IntEnum):
    """What meets an attack."""

    DEFENSE = 0
    WEAPON = 1
    SHIELD = 2
    MALEFICENCE = 3


class Holder(IntEnum):
    """What a holder does about an action that has just been declared."""

    WAIT = 0
    INTERRUPT = 1


class Death(IntEnum):
    DEFY = 0
    ACCEPT = 1


class Holding(IntEnum):
    SMART = 0
    ALWAYS = 1
    NEVER = 2


class WhenHurt(IntEnum):
    FIGHT = 0
    DODGE = 1


@dataclass(frozen=True, slots=True, kw_only=True)
class Tactics:
    """A creature's standing answers, for when nobody plays it."""

    target: Targeting
    hold: Holding
    parry: bool
    fate: bool
    abilities: bool
    tend: bool
    when_hurt: WhenHurt
