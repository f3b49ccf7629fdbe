"""How shared code is written once for every rule set: it is handed their functions, and their own kinds of thing."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Generic, NamedTuple, TypeVar

from tests.simulation.programs import compiled

B = TypeVar("B")


class Hooks(NamedTuple, Generic[B]):
    harm: Callable[[B, int], int]
    mend: Callable[[B], None]
    blows: int


class Twins(NamedTuple):
    first: Callable
    second: Callable


class Aim(IntEnum):
    FOE = 0
    SELF = 1


@dataclass(frozen=True, slots=True)
class Spell:
    level: int


@dataclass(frozen=True, slots=True)
class FireSpell(Spell):
    heat: int


@dataclass(slots=True)
class Power:
    spell: Spell


@dataclass(slots=True)
class FirePower(Power):
    spell: FireSpell


@dataclass(slots=True, eq=False)
class Beast:
    hp: int
    powers: Sequence[Power]

    @property
    def armor(self):
        return 0


@dataclass(slots=True, eq=False)
class Drake(Beast):
    powers: list[FirePower]
    log: list[int] = field(default_factory=list)

    @property
    def armor(self):
        return 2


class Cast(NamedTuple):
    spell: FireSpell
    aim: Aim = Aim.SELF
    times: int = 3
    loud: bool = True


def cut(who, amount):
    who.hp -= amount - who.armor
    return who.hp


def burn(who, amount):
    who.hp -= amount * who.powers[0].spell.heat
    return who.hp


def bind(who):
    who.hp += 1


def regrow(who):
    who.hp += 100


STEEL = Hooks(cut, bind, 2)
FIRE = Hooks[Drake](harm=burn, mend=regrow, blows=3)
TWINS = Twins(bind, regrow)


def strike(hooks, who):
    who.log.append(hooks.harm(who, 5))


def flurry(hooks, who):
    target: B = who
    for _ in range(hooks.blows):
        strike(hooks, target)
    hooks.mend(who)


def with_hooks(who):
    flurry(STEEL, who)
    flurry(FIRE, who)
    STEEL.mend(who)
    TWINS.first(who)
    TWINS.second(who)


def with_narrowed_fields(who):
    cast = Cast(who.powers[1].spell)
    who.log.append(cast.spell.level + cast.spell.heat * cast.times)
    who.log.append(cast.loud and cast.aim is Aim.SELF)
    who.log.append(Cast(cast.spell, Aim.FOE, 7).times)
    for power in who.powers:
        who.log.append(power is who.powers[1])


def drake():
    return Drake(1000, [FirePower(FireSpell(1, 10)), FirePower(FireSpell(2, 20))])


def both_ways(rule):
    plain = drake()
    rule(plain)
    return [(who.hp, who.log) for who in (plain, compiled(rule, Drake)(drake()))]


def test_a_constant_named_tuple_hands_functions_to_shared_code():
    assert both_ways(with_hooks) == 2 * [(1047, [997, 994, 945, 895, 845])]


def test_a_subclass_narrows_fields_and_a_named_tuple_has_defaults():
    assert both_ways(with_narrowed_fields) == 2 * [(1000, [62, 1, 7, 0, 1])]
