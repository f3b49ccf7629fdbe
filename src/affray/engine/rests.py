"""What the party does between two fights. Each rule set says what a rest gives back."""

from enum import IntEnum

from affray.engine.fight import Creature


class Rest(IntEnum):
    NONE = 0
    SHORT = 1
    LONG = 2


def carried(left: int, was_most: int, most: int) -> int:
    """What is in a pool as the next fight begins. Whatever it has grown by meanwhile is there too."""
    return min(most, left + max(0, most - was_most))


def carry_uses(before: Creature, who: Creature) -> None:
    """An ability that is written as it was has as many uses as were left."""
    for power in who.powers:
        for earlier in before.powers:
            if earlier.ability == power.ability:
                power.uses = earlier.uses


def restores_nothing(who: Creature, length: Rest) -> None:
    """For a rule set that has no rests."""
