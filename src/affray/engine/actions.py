"""An action as a value. Each rule set has its verbs, one `objection` and one `perform`, for all who act."""

from enum import IntEnum
from typing import Generic, NamedTuple, TypeVar

from affray.engine.fight import NOBODY, NOTHING, Battle, C, Power
from affray.engine.sheet import UNLIMITED

V = TypeVar("V", bound=IntEnum, covariant=True)


class Action(NamedTuple, Generic[V]):
    """`item` is whatever the verb needs: a weapon, a power, a destination.

    Compiled code cannot make a list, so an ability that has several targets has them all in `Battle.aimed_at`.
    """

    verb: V
    item: int = NOTHING
    target: int = NOBODY


class Objection(IntEnum):
    """Why the rules would not allow an action. The referee is warned by it, and a player is stopped."""

    NONE = 0
    NO_ACTION = 1
    NO_BONUS_ACTION = 2
    NO_MOVE = 3
    NO_REACTION = 4
    TOO_FAR = 5  # to move
    OUT_OF_RANGE = 6
    TOO_MANY_TARGETS = 7
    NOT_READY = 8
    USED_UP = 9
    TOO_COSTLY = 10
    SNARED = 11
    TOO_LATE = 12


def aim(fight: Battle[C], action: Action[V]) -> list[int]:
    """Everyone that an action is aimed at. Whoever performs it empties the list afterwards."""
    if not fight.aimed_at and action.target != NOBODY:
        fight.aimed_at.append(action.target)
    return fight.aimed_at


def farthest_target(fight: Battle[C], who: C, action: Action[V]) -> C:
    """`who` itself, if there is none."""
    farthest = who if action.target == NOBODY else fight.combatants[action.target]
    for each in fight.aimed_at:
        if who.distance_to(fight.combatants[each]) > who.distance_to(farthest):
            farthest = fight.combatants[each]
    return farthest


def objection_to_power(fight: Battle[C], who: C, power: Power, action: Action[V], step: int) -> Objection:
    """Those that hold under any rules. `step` is how far its user can first move for nothing."""
    ability = power.ability
    if power.uses == 0:
        return Objection.USED_UP
    if not power.ready:
        return Objection.NOT_READY
    if ability.targets != UNLIMITED and len(fight.aimed_at) > ability.targets:
        return Objection.TOO_MANY_TARGETS
    if who.distance_to(farthest_target(fight, who, action)) > ability.range + step:
        return Objection.OUT_OF_RANGE
    return Objection.NONE
