"""What is written on a character sheet or in the house rules, and stays as written through a fight."""

from dataclasses import dataclass
from enum import IntEnum

from affray.engine import sheet
from affray.engine.dice import Dice
from affray.engine.sheet import Condition, Save, Timing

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
class Weapon:
    """Anything that the Attack action can use, maleficence included."""

    name: str
    aptitude: Aptitude
    damage: Dice
    range: int = 0
    heavy: bool = False
    bypasses_armor: bool = False
    peril: Condition | None = None
    mp: int = 0


@dataclass(frozen=True, slots=True)
class Gear:
    """A suit of armour or a shield."""

    points: int = 0
    soak: int = 0
    bonus: int = 0
    mp_cost: int = 0


class Source(IntEnum):
    ABILITY = 0
    SPELL = 1
    ITEM = 2
    STANCE = 3


@dataclass(frozen=True, slots=True, kw_only=True)
class Ability(sheet.Ability):
    """A spell, a kit ability, an item or a stance."""

    source: Source
    mp: int
    aptitude: Aptitude
    bypasses_armor: bool
    mends: int  # wounds
    delay: int  # counts of initiative
    riposte: bool

    @property
    def heals(self) -> bool:
        return bool(self.healing) or self.mends > 0

    @property
    def resisted(self) -> bool:
        return self.save is not Save.NONE

    @property
    def counters(self) -> bool:
        return self.timing is Timing.WHEN_SPELL_IS_CAST


class Wounds(IntEnum):
    PER_HIT = 0
    PER_POINT = 1
