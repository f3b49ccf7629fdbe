"""Everything that the rules ask of a table: what a creature does, why a die is rolled, and what can be decided."""

from dataclasses import dataclass
from enum import IntEnum

from affray.engine import tactics


class Verb(IntEnum):
    """The actions. Each says what an `Action`'s item is, if it has one."""

    ATTACK = 0  # a weapon
    HOLD = 1
    DODGE = 2
    CAST = 3  # a power, as for the next three
    PERFORM = 4
    USE = 5
    STANCE = 6
    MOVE = 7  # a space
    RUN = 8  # a space
    STABILIZE = 9  # an attribute, if it is not the usual one
    RECOVER = 10  # an affliction
    EQUIP = 11  # ARMOR or SHIELD
    IMPROVISE = 12
    FREE = 13
    DELAY = 14  # a number of counts
    NEXT = 15
    LOCATE = 16
    FLEE = 17  # its target is whom it carries
    SWAP = 18


VERBS = tuple(Verb)

ARMOR, SHIELD = 0, 1


def uses_power(verb: Verb) -> bool:
    return verb is Verb.CAST or verb is Verb.PERFORM or verb is Verb.USE or verb is Verb.STANCE


def is_an_errand(verb: Verb) -> bool:
    """An action that is neither combat nor casting."""
    return verb is Verb.USE or Verb.RUN <= verb <= Verb.IMPROVISE or verb >= Verb.LOCATE


class Origin(IntEnum):
    """What an attack is made with, or why."""

    RIPOSTE = 0
    PARTING = 1

    # On the attacker's own turn
    ACTION = 2
    SPARE = 3
    TOUCH = 4


class Roll(IntEnum):
    INITIATIVE = 0
    ATTACK = 1
    DEFENSE = 2
    PARRY = 3
    DAMAGE = 4
    SPELL = 5
    RESISTANCE = 6
    COUNTERSPELL = 7
    STABILIZE = 8
    CHECK = 9
    EXPLOSION = 10
    CONFIRMATION = 11
    FATE = 12
    CHAOS = 13
    CHASE = 14


class Offer(IntEnum):
    PARRY = 0
    SHIELD = 1
    MALEFICENCE = 2
    SACRIFICE = 3
    FATE = 4
    MORE = 5  # keep the turn open when no action is left
    STRIKE = 6  # a foe who is leaving
    SLIP = 7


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


class Statistic(IntEnum):
    """What can be learnt of a foe."""

    HP = 0
    DEFENSE = 1
    SOAK = 2
    ATTACK = 3
    MP = 4


class Holding(IntEnum):
    SMART = 0
    ALWAYS = 1
    NEVER = 2


class WhenHurt(IntEnum):
    FIGHT = 0
    DODGE = 1


@dataclass(frozen=True, slots=True, kw_only=True)
class Tactics(tactics.Tactics):
    hold: Holding
    parry: bool
    fate: bool
    tend: bool
    when_hurt: WhenHurt
    opportunity: bool = False
    subdue: bool = False
