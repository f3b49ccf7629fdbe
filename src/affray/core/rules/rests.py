"""What the party does between two fights. Each rule set says what a rest gives back."""

from enum import IntEnum

from affray.core.rules.fight import Creature


class Rest(IntEnum):
    NONE = 0
    SHORT = 1
    LONG = 2


def restores_nothing(who: Creature, length: Rest) -> None:
    """For a rule set that has no rests."""
