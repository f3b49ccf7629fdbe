"""What abilities and the conditions that they cause have alike in every rule set."""

from dataclasses import dataclass
from enum import IntEnum

from affray.engine.dice import Dice, Edge


class Aim(IntEnum):
    ENEMY = 0
    ALLY = 1
    SELF = 2


@dataclass(frozen=True, slots=True, kw_only=True)
class BasicCondition:
    name: str
    loses_turn: bool = False
    attacks: Edge = Edge.NONE
    attacked: Edge = Edge.NONE
    attack_bonus: int = 0
    damage_bonus: int = 0


@dataclass(frozen=True, slots=True, kw_only=True)
class BasicAbility:
    name: str
    uses: int
    aim: Aim
    targets: int
    range: int
    damage: Dice
    healing: Dice
    absorb: Dice  # comes off the hit that it is a reaction to
    extra_attacks: int
