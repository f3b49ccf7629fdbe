"""The state that every rule set's fight has, which is all that the simulator and the table look at."""

from dataclasses import dataclass, field
from enum import IntEnum
from typing import Generic, TypeVar

NOBODY = -1
"""In place of a creature's id."""

UNLIMITED = -1
"""In place of a number of uses, rounds or targets."""


class Side(IntEnum):
    PARTY = 0
    ENEMIES = 1


class Outcome(IntEnum):
    PARTY_WINS = 0
    ENEMIES_WIN = 1
    BOTH_FALL = 2
    STALEMATE = 3
    UNDECIDED = 4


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
    id: int = NOBODY  # its place in `Fight.combatants`, which nobody ever leaves
    name: str
    entry: str  # the name in the file, which a group shares
    label: str = ""  # what to type for it
    notes: tuple[str, ...] = ()
    side: Side
    hero: bool = False  # a player's character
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


C = TypeVar("C", bound=Creature)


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
    round: int = 0
    max_rounds: int
    outcome: Outcome = Outcome.UNDECIDED
    routed: bool = False  # whether any enemy has lost its nerve

    @property
    def over(self) -> bool:
        return self.outcome is not Outcome.UNDECIDED

    def allies(self, who: Creature) -> Ranks:
        return self.party if who.side is Side.PARTY else self.enemies

    def foes(self, who: Creature) -> Ranks:
        return self.enemies if who.side is Side.PARTY else self.party

    def set_standing(self, who: Creature, standing: bool) -> None:
        """Put a creature in or out of its side's ranks, which stay in file order."""
        ids = self.allies(who).standing
        place = 0
        while place < len(ids) and ids[place] < who.id:
            place += 1
        listed = place < len(ids) and ids[place] == who.id
        if standing and not listed:
            ids.insert(place, who.id)
        elif listed and not standing:
            ids.pop(place)

    def result(self) -> Outcome:
        """A side is beaten when nobody on it is still fighting."""
        if self.party.standing:
            return Outcome.UNDECIDED if self.enemies.standing else Outcome.PARTY_WINS
        return Outcome.ENEMIES_WIN if self.enemies.standing else Outcome.BOTH_FALL
