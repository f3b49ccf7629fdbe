"""What can happen under any rules. An event names every creature that its telling gives away."""

from typing import NamedTuple

from affray.engine.fight import Creature, Outcome
from affray.engine.sheet import Ability, Condition


class RoundBegan(NamedTuple):
    round: int


class Ended(NamedTuple):
    outcome: Outcome


class Used(NamedTuple):
    who: Creature
    ability: Ability
    points: int  # what it cost, under rules that have magic points


class Recharged(NamedTuple):
    who: Creature
    ability: Ability


class Warded(NamedTuple):
    who: Creature
    ability: Ability
    amount: int


class Afflicted(NamedTuple):
    who: Creature
    condition: Condition
    rounds: int


class Suffers(NamedTuple):
    who: Creature
    condition: Condition


class Recovered(NamedTuple):
    who: Creature
    condition: Condition
