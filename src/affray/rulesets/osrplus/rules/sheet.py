"""What is written on a character sheet or in the house rules, and stays as written through a fight."""

from dataclasses import dataclass
from enum import IntEnum

from affray.engine.abilities import BasicAbility, BasicCondition
from affray.engine.dice import Dice, Edge

SKILL = 2


class Attribute(IntEnum):
    MIGHTY = 0
    DEFT = 1
    SMART = 2


@dataclass(frozen=True, slots=True)
class Aptitude:
    """What is added to one kind of check: an attribute and a bonus or, if the file `stated` it, the bonus alone."""

    attribute: Attribute
    bonus: int = 0
    stated: bool = False


class Kind(IntEnum):
    HERO = 0
    STANDARD = 1
    MINION = 2
    BOSS = 3
    BBEG = 4


class Temperament(IntEnum):
    MINDLESS = 0
    FEARLESS = 1
    RATIONAL = 2
    COWARDLY = 3


@dataclass(frozen=True, slots=True, kw_only=True)
class Status(BasicCondition):
    """What a peril, a spell or a passive stance does to its bearer."""

    rounds: int = 1  # 0 is the turn under way
    defense: Edge = Edge.NONE
    actions: Edge = Edge.NONE
    defense_bonus: int = 0
    soak: int = 0
    slows: bool = False
    damage: tuple[int, ...] = ()  # as each round ends; the last figure repeats
    bleeds: bool = False  # that damage goes straight to HP, and healing stops it
    ended_by_action: bool = False
    takes_action: bool = False  # the bearer's next action must go on ending it


@dataclass(frozen=True, slots=True, kw_only=True)
class Weapon:
    """Anything that the Attack action can use, maleficence included."""

    name: str
    aptitude: Aptitude
    damage: Dice
    range: int = 0
    heavy: bool = False
    bypasses_armor: bool = False
    peril: Status | None = None
    mp: int = 0


@dataclass(frozen=True, slots=True)
class Gear:
    """A suit of armour or a shield."""

    points: int = 0
    soak: int = 0
    bonus: int = 0
    mp_cost: int = 0


class Verb(IntEnum):
    """The actions. Cast, Perform, Use and an active stance are all a POWER, told apart by its `Source`."""

    ATTACK = 0
    POWER = 1
    DODGE = 2
    RUN = 3
    STABILIZE = 4
    RECOVER = 5
    DON_ARMOR = 6
    DON_SHIELD = 7
    IMPROVISE = 8


class Source(IntEnum):
    ABILITY = 0
    SPELL = 1
    ITEM = 2
    STANCE = 3


class Timing(IntEnum):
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


@dataclass(frozen=True, slots=True, kw_only=True)
class Ability(BasicAbility):
    """A spell, a kit ability, an item or a stance."""

    source: Source
    timing: Timing
    mp: int
    aptitude: Aptitude
    resisted: bool
    bypasses_armor: bool
    status: Status | None
    mends: int  # wounds
    delay: int  # counts of initiative
    riposte: bool

    @property
    def counters(self) -> bool:
        return self.timing is Timing.WHEN_SPELL_IS_CAST


class Wounds(IntEnum):
    PER_HIT = 0
    PER_POINT = 1
