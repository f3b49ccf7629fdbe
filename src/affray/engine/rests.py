"""What the party does between two fights. Each rule set says what a rest gives back."""

from enum import IntEnum

from affray.engine.conditions import bear
from affray.engine.fight import NOBODY, Affliction, Battle, C, Creature, Status
from affray.engine.sheet import Trait
from affray.engine.status import set_status_quietly


class Rest(IntEnum):
    NONE = 0
    SHORT = 1
    LONG = 2


def carried(left: int, was_most: int, most: int) -> int:
    """What is in a pool as the next fight begins. Whatever it has grown by meanwhile is there too."""
    return min(most, left + max(0, most - was_most))


def carry_uses(before: Creature, who: Creature) -> None:
    """An ability with the same name and the same number of uses has as many as were left."""
    for power in who.powers:
        for earlier in before.powers:
            if earlier.ability.called == power.ability.called and earlier.ability.uses == power.ability.uses:
                power.uses = earlier.uses


def carry_conditions(before: Creature, fight: Battle[C], who: C) -> None:
    """Such as a disease, or being a statue, whose friends have already seen it go."""
    for condition, turns, age, _, magic, hostile, _ in before.afflictions:
        if Trait.FATAL in condition.traits:
            set_status_quietly(fight, who, Status.DEAD)
        if Trait.LASTING in condition.traits or Trait.FATAL in condition.traits:
            bear(fight, who, Affliction(condition, turns, age, NOBODY, magic, hostile))


def restores_nothing(who: Creature, length: Rest) -> None:
    """For a rule set that has no rests."""
