"""Conditions, abilities and tactics as they are written down. None of it changes during a fight."""

from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple, TypeVar

from affray.engine.dice import Dice, Edge

UNLIMITED = -1
"""In place of a number of uses, rounds or targets."""


class DamageType(IntEnum):
    PHYSICAL = 0
    FIRE = 1
    COLD = 2
    LIGHTNING = 3
    ACID = 4
    POISON = 5
    THUNDER = 6
    RADIANT = 7
    NECROTIC = 8
    PSYCHIC = 9
    MAGIC = 10


class Stat(IntEnum):
    """What a modifier bears on. Each rule set reads those that it has, where its own rules use them."""

    ATTACK = 0
    ATTACKED = 1  # attacks on the bearer
    DAMAGE = 2
    DEFENSE = 3
    SAVE = 4
    ACTION = 5  # every roll made for an action
    ARMOR = 6


class Modifier(NamedTuple):
    stat: Stat
    bonus: int = 0
    edge: Edge = Edge.NONE


class Trait(IntEnum):
    """What a condition does, apart from changing numbers."""

    LOSES_TURN = 0
    HELPLESS = 1
    ROOTED = 2
    SLOWED = 3
    SNARED = 4  # the bearer's next action must go on ending it
    BLEEDS = 5  # its damage passes all protection
    ENDS_ON_DAMAGE = 6
    ENDS_ON_HEALING = 7
    ENDS_BY_ACTION = 8


@dataclass(frozen=True, slots=True, kw_only=True)
class Condition:
    name: str
    modifiers: tuple[Modifier, ...] = ()
    traits: tuple[Trait, ...] = ()
    damage: tuple[Dice, ...] = ()  # round by round; the last repeats
    damage_type: DamageType = DamageType.PHYSICAL
    rounds: int = UNLIMITED  # unless whatever gives it says otherwise; 0 is the turn under way


class Aim(IntEnum):
    ENEMY = 0
    ALLY = 1
    SELF = 2


class Timing(IntEnum):
    """When an ability is used. The first three are chosen on its owner's turn, and the rest wait for their moment."""

    ACTION = 0
    BONUS = 1
    FREE = 2
    PASSIVE = 3
    WITH_ATTACK = 4
    WITH_DODGE = 5
    WITH_RUN = 6
    WHEN_HIT = 7
    WHEN_MISSED = 8
    WHEN_PARRYING = 9
    WHEN_SPELL_IS_CAST = 10


class Save(IntEnum):
    """What a target gains by saving. Any save keeps off the condition."""

    NONE = 0
    HALF = 1
    NEGATES = 2
    NEGATES_ALL = 3  # even healing


@dataclass(frozen=True, slots=True, kw_only=True)
class Ability:
    """A spell, a potion, a breath weapon or a class feature. A rule set adds the terms that are its own."""

    name: str
    timing: Timing = Timing.ACTION
    uses: int = UNLIMITED
    once_a_turn: bool = False
    recharge: int = 0  # after a use it returns on a d6 of this or more; 0 if it needs no recharging

    aim: Aim = Aim.ENEMY
    targets: int = 1
    range: int = 0
    save: Save = Save.NONE

    damage: Dice = Dice()
    damage_type: DamageType = DamageType.PHYSICAL
    healing: Dice = Dice()
    condition: Condition | None = None
    rounds: int = 1
    absorb: Dice = Dice()  # comes off the hit that it is a reaction to
    extra_attacks: int = 0

    @property
    def heals(self) -> bool:
        return bool(self.healing)

    @property
    def on_own_turn(self) -> bool:
        return self.timing <= Timing.FREE


A = TypeVar("A", bound=Ability)


class Targeting(IntEnum):
    RANDOM = 0
    WEAKEST = 1
    STRONGEST = 2
    FIRST = 3


@dataclass(frozen=True, slots=True, kw_only=True)
class Tactics:
    """A creature's standing answers, for when nobody plays it. A rule set adds its own."""

    target: Targeting = Targeting.RANDOM
    abilities: bool = True
