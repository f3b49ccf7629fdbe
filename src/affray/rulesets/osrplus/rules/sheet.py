"""What is written on a character sheet or in the house rules, and stays as written through a fight."""

from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from affray.engine.dice import Dice
from affray.engine.sheet import Ability, Save
from affray.engine.tags import Tags

SKILL = 2


class Attribute(IntEnum):
    MIGHTY = 0
    DEFT = 1
    SMART = 2


ATTRIBUTES = tuple(Attribute)


class Aptitude(NamedTuple):
    """What is added to one kind of check: an attribute and a bonus or, if the file `stated` it, the bonus alone."""

    attribute: Attribute
    bonus: int = 0
    stated: bool = False


def aptitude_in(save: Save) -> Aptitude:
    """The user's side of an opposed check."""
    return Aptitude(ATTRIBUTES[save.score], save.bonus, save.stated)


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
    tags: Tags = ()
    on_hit: tuple[Ability, ...] = ()
    mp: int = 0


@dataclass(frozen=True, slots=True)
class Gear:
    """A suit of armour or a shield."""

    points: int = 0
    soak: int = 0
    bonus: int = 0
    mp_cost: int = 0


class Wounds(IntEnum):
    PER_HIT = 0
    PER_POINT = 1
