"""Everything that the rules ask of a table: what a creature does, why a die is rolled, and what can be decided."""

from dataclasses import dataclass
from enum import IntEnum

from affray.engine import tactics


class Verb(IntEnum):
    """The actions. Each says what an `Action`'s item is, if it has one."""

    ATTACK = 0  # a routine
    THROW = 1  # a routine
    DEFEND = 2
    MOVE = 3  # a position
    DASH = 4  # a position
    DISENGAGE = 5  # a position
    USE = 6  # a power
    TEND = 7
    STAND = 8
    PICKUP = 9  # a weapon
    RELOAD = 10  # a weapon
    IMPROVISE = 11
    FLEE = 12  # its target is whom it carries
    NEXT = 13
    STRUGGLE = 14  # an affliction
    SWAP = 15


VERBS = tuple(Verb)


class Roll(IntEnum):
    HIT_POINTS = 0
    INITIATIVE = 1
    ATTACK = 2
    DAMAGE = 3
    DEFENSE = 4
    CRITICAL = 5
    EXTRA_DAMAGE = 6
    SAVE = 7
    CHECK = 8
    SHIELD = 9
    PARRY = 10
    HORRIBLE_WOUND = 11
    MORALE = 12


class Offer(IntEnum):
    SHIELD = 0
    SHATTER = 1
    PARRY = 2
    CHECK = 3  # settle a manoeuvre by the attacker's check, not the victim's save
    MORE = 4  # keep the turn open after the action


class Prize(IntEnum):
    """What a critical's 4 to 6 is taken as."""

    DICE = 0
    MANEUVER = 1


class Maneuver(IntEnum):
    TRIP = 0
    DISARM = 1
    SHOVE = 2
    OTHER = 3
    NONE = 4


class Opening(IntEnum):
    """What to do about a foe who leaves melee, or who closes on a weapon with Reach."""

    STRIKE = 0
    PASS = 1


class Band(IntEnum):
    CLOSE = 0
    MEDIUM = 1
    LONG = 2


class ShieldUse(IntEnum):
    SMART = 0
    PARRY = 1
    NEVER = 2


class Approach(IntEnum):
    SMART = 0
    CLOSE = 1
    SHOOT = 2
    STAND = 3


class PointsUse(IntEnum):
    SMART = 0
    SPEND = 1
    SAVE = 2


class WhenHurt(IntEnum):
    FIGHT = 0
    DEFEND = 1
    RETREAT = 2


class Healing(IntEnum):
    SMART = 0
    FALLEN = 1
    NEVER = 2


@dataclass(frozen=True, slots=True, kw_only=True)
class Tactics(tactics.Tactics):
    approach: Approach
    maneuver: Maneuver
    critical: Prize
    shield: ShieldUse
    parry: bool
    opportunity: bool
    action_points: PointsUse
    heal: Healing
    tend: bool
    when_hurt: WhenHurt
