"""The state that a fight has under any rules. A rule set adds its own fields, by subclassing."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any, Generic, NamedTuple, TypeVar

from affray.engine.dice import Edge, Leanings
from affray.engine.hints import seldom
from affray.engine.sheet import Ability, Condition, Stat, Tactics, Trait

NOBODY = -1
"""In place of a creature's id."""

NOTHING = -1
"""In place of a weapon, a power or an affliction."""


class Side(IntEnum):
    PARTY = 0
    ENEMIES = 1


class Outcome(IntEnum):
    PARTY_WINS = 0
    ENEMIES_WIN = 1
    BOTH_FALL = 2
    STALEMATE = 3
    UNDECIDED = 4


class Status(IntEnum):
    """Whether a creature is in the fight, from best to worst. A rule set need not use them all."""

    FIGHTING = 0
    FLEEING = 1
    YIELDED = 2
    FLED = 3
    UNCONSCIOUS = 4
    MAIMED = 5
    DYING = 6
    DEAD = 7
    REMOVED = 8


class Affliction(NamedTuple):
    """A condition on its bearer."""

    condition: Condition
    turns: int  # of its bearer's, not counting one under way
    age: int  # how many times its damage has fallen due


@dataclass(slots=True)
class Power:
    """An ability, and what is left of it."""

    ability: Ability
    uses: int
    ready: bool = True

    @property
    def at_hand(self) -> bool:
        return self.ready and self.uses != 0


@dataclass(slots=True)
class Record:
    """What befell a creature in this fight, even if it was mended later."""

    wounded: bool = False
    downed: bool = False
    died: bool = False
    dealt: int = 0
    taken: int = 0


@dataclass(slots=True, kw_only=True, eq=False)
class Creature:
    id: int = NOBODY  # its place in `Battle.combatants`, which nobody ever leaves
    name: str
    entry: str  # the name in the file, which a group shares
    label: str = ""  # what to type for it
    notes: tuple[str, ...] = ()
    side: Side
    hero: bool = False  # a player's character
    tactics: Tactics
    powers: Sequence[Power]  # a rule set declares a list of its own kind

    status: Status = Status.FIGHTING
    status_when_removed: Status = Status.FIGHTING
    dies_after: int = 0  # the round whose end it will not outlive, if it is dying
    afflictions: list[Affliction] = field(default_factory=list)
    position: int = 0  # along a line, in the rule set's own unit
    target: int = NOBODY  # whom it last went for
    record: Record = field(default_factory=Record)

    # How people run it. The simulator pays these no heed.
    types_dice: bool = False
    autopilot: bool = False
    hidden: bool = False

    @property
    def vigor(self) -> int:
        """How much more damage it can take, by which tactics tell the weak from the strong."""
        raise NotImplementedError

    @property
    def fighting(self) -> bool:
        return self.status is Status.FIGHTING

    @property
    def afoot(self) -> bool:
        return self.status is Status.FIGHTING or self.status is Status.FLEEING

    @property
    def fallen(self) -> bool:
        """Down, but not past helping."""
        return self.status is Status.UNCONSCIOUS or self.status is Status.DYING

    @property
    def helpless(self) -> bool:
        return not self.afoot or (len(self.afflictions) > 0 and _is_made_helpless(self))

    @property
    def can_act(self) -> bool:
        return not self.helpless

    @property
    def doomed(self) -> bool:
        """It has taken enough to fall, under rules that let it stay on its feet a while longer."""
        return False

    def distance_to(self, other: "Creature") -> int:
        return abs(self.position - other.position)

    def has(self, trait: Trait) -> bool:
        for affliction in self.afflictions:
            if trait in affliction.condition.traits:
                return True
        return False

    def leanings(self, stat: Stat, so_far: Leanings) -> Leanings:
        """Those that are known already, with what its conditions add."""
        return _add_leanings(self.afflictions, stat, so_far) if self.afflictions else so_far

    def bonus_to(self, stat: Stat) -> int:
        return _total_bonus(self.afflictions, stat) if self.afflictions else 0


# Most creatures bear no condition, and so never come as far as these.


@seldom
def _is_made_helpless(who: Creature) -> bool:
    return who.has(Trait.HELPLESS)


@seldom
def _add_leanings(afflictions: list[Affliction], stat: Stat, so_far: Leanings) -> Leanings:
    advantage, disadvantage = so_far
    for affliction in afflictions:
        for modifier in affliction.condition.modifiers:
            advantage |= modifier.stat is stat and modifier.edge is Edge.ADVANTAGE
            disadvantage |= modifier.stat is stat and modifier.edge is Edge.DISADVANTAGE
    return Leanings(advantage, disadvantage)


@seldom
def _total_bonus(afflictions: list[Affliction], stat: Stat) -> int:
    """Bonuses add up, but of several kinds of armour only the best counts."""
    total = 0
    for affliction in afflictions:
        for modifier in affliction.condition.modifiers:
            if modifier.stat is stat:
                total = max(total, modifier.bonus) if stat is Stat.ARMOR else total + modifier.bonus
    return total


C = TypeVar("C", bound=Creature)
P = TypeVar("P", bound=Power)


@dataclass(slots=True)
class Ranks:
    """One side's count of heads, kept up as creatures fall so that nobody has to search for a foe."""

    standing: list[int] = field(default_factory=list)
    mustered: int = 0


@dataclass(slots=True, kw_only=True, eq=False)
class Battle(Generic[C]):
    combatants: list[C] = field(default_factory=list)
    party: Ranks = field(default_factory=Ranks)
    enemies: Ranks = field(default_factory=Ranks)
    fallen: list[int] = field(default_factory=list)  # in the order of their falling
    spread: bool = False  # False for as long as everyone stands in one spot

    round: int = 0
    max_rounds: int
    actor: int = NOBODY
    horde: bool = False  # while True the monsters take their turns in a row, and defences are left for afterwards
    outcome: Outcome = Outcome.UNDECIDED
    routed: bool = False  # whether any enemy has lost its nerve

    # Compiled code cannot make lists, so it works in these. They are empty between steps.
    shortlist: list[int] = field(default_factory=list)
    aimed_at: list[int] = field(default_factory=list)
    suffered: list[Affliction] = field(default_factory=list)

    @property
    def over(self) -> bool:
        return self.outcome is not Outcome.UNDECIDED

    @property
    def acting(self) -> C:
        """Whose turn it is, while it is anybody's."""
        return self.combatants[self.actor]

    @property
    def rounds_to_die(self) -> int:
        """How many rounds the dying last, after the one in which they fell."""
        return 0

    def allies(self, who: Creature) -> Ranks:
        return self.party if who.side is Side.PARTY else self.enemies

    def foes(self, who: Creature) -> Ranks:
        return self.enemies if who.side is Side.PARTY else self.party

    def result(self) -> Outcome:
        """A side is beaten when nobody on it is still fighting."""
        if self.party.standing:
            return Outcome.UNDECIDED if self.enemies.standing else Outcome.PARTY_WINS
        return Outcome.ENEMIES_WIN if self.enemies.standing else Outcome.BOTH_FALL


F = TypeVar("F", bound=Battle[Any])
