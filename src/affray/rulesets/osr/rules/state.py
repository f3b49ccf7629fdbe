"""Everything about a fight that can change while it is fought."""

from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

from affray.engine.dice import Dice, Edge
from affray.engine.fight import NOBODY, Battle, Creature
from affray.engine.table import Verdict
from affray.rulesets.osr.rules.choices import Tactics
from affray.rulesets.osr.rules.sheet import (
    Ability,
    Armor,
    ArmorRating,
    Cause,
    Condition,
    DamageType,
    HouseRules,
    Routine,
    Trial,
    TurnKind,
    Weapon,
)

ACTION_POINTS = 3
BARE_HANDS = 0
"""The place of bare hands in everyone's `weapons`, and of punching in their `routines`."""


class Role(IntEnum):
    HERO = 0
    HIRELING = 1
    ENEMY = 2


class Status(IntEnum):
    """From best to worst."""

    FIGHTING = 0
    FLEEING = 1
    FLED = 2
    UNCONSCIOUS = 3
    MAIMED = 4
    DYING = 5
    DEAD = 6
    REMOVED = 7


class Impulse(IntEnum):
    """What a creature does instead of keeping discipline."""

    NONE = 0
    TAUNTED = 1
    LOOTING = 2
    SHELTERING = 3
    BALKING = 4


class Affliction(NamedTuple):
    condition: Condition
    turns: int  # of its bearer's, not counting one under way


@dataclass(slots=True)
class Power:
    """An ability, and what is left of it."""

    ability: Ability
    uses: int
    ready: bool = True


@dataclass(slots=True)
class Turn:
    """What a creature has left to spend. With Action Points, `actions` are the points and pay for everything."""

    kind: TurnKind
    actions: int = 0
    bonus_actions: int = 0
    moves: int = 0
    reactions: int = 0
    strides: int = 0  # moves paid for, each good for the creature's speed
    feet_moved: int = 0
    routine: int = 0
    blows: int = 0  # attacks left in the Attack action under way
    disengaged: bool = False


@dataclass(slots=True, kw_only=True, eq=False)
class Combatant(Creature):
    role: Role
    seat: int
    leader: bool = False
    tactics: Tactics

    attack: int
    dex: int
    strength: int
    save: int
    speed: int
    morale: int

    hit_dice: Dice
    rolls_hp: bool
    hp: int  # Super Hit Points, if it has a threshold
    max_hp: int  # 0 until the Hit Dice are rolled
    fs: int
    max_fs: int
    threshold: int
    wounds: int = 0

    armor: Armor
    shield: bool
    owns_shield: bool  # its sheet has one, whole or not
    helmet: bool
    ratings: tuple[ArmorRating, ...]

    weapons: tuple[Weapon, ...]
    routines: tuple[Routine, ...]
    in_hand: int
    unready: list[int] = field(default_factory=list)  # weapons that are empty or thrown
    powers: list[Power]

    status: Status = Status.FIGHTING
    status_when_removed: Status = Status.FIGHTING
    dies_after: int = 0  # the round whose end it will not outlive, if it is dying
    impulse: Impulse = Impulse.NONE
    afflictions: list[Affliction] = field(default_factory=list)
    defending: bool = False
    dashing: bool = False
    prone: bool = False
    dropped: int = BARE_HANDS  # the weapon knocked from its hand
    stunned: bool = False
    position: int
    turn: Turn

    @property
    def vigor(self) -> int:
        return self.hp * max(1, self.threshold) + self.fs

    @property
    def fighting(self) -> bool:
        return self.status is Status.FIGHTING

    @property
    def afoot(self) -> bool:
        return self.status is Status.FIGHTING or self.status is Status.FLEEING

    @property
    def revivable(self) -> bool:
        return self.status is Status.UNCONSCIOUS or self.status is Status.DYING

    @property
    def disarmed(self) -> bool:
        return self.dropped != BARE_HANDS

    @property
    def weapon(self) -> Weapon:
        return self.weapons[self.in_hand]

    @property
    def physical_rating(self) -> int:
        return max((armor.rating for armor in self.ratings if DamageType.PHYSICAL in armor.covers), default=0)

    @physical_rating.setter
    def physical_rating(self, rating: int) -> None:
        others = [armor for armor in self.ratings if armor.covers != (DamageType.PHYSICAL,)]
        self.ratings = (*others, ArmorRating(rating)) if rating else tuple(others)

    @property
    def helpless(self) -> bool:
        for affliction in self.afflictions:
            if affliction.condition.helpless:
                return True
        return not self.afoot

    def distance_to(self, other: "Combatant") -> int:
        return abs(self.position - other.position)


@dataclass(slots=True)
class Group:
    """The creatures of one entry in the file, who share a morale roll."""

    members: tuple[int, ...]
    due: Cause = Cause.NONE


class Swing(NamedTuple):
    """The attacker's half of a contest."""

    attacker: int
    defender: int
    weapon: int
    edge: Edge
    verdict: Verdict
    natural: int
    faces: int
    bonus: int


@dataclass(slots=True, kw_only=True, eq=False)
class Fight(Battle[Combatant]):
    combatants: list[Combatant] = field(default_factory=list)
    rules: HouseRules
    tactics: Tactics  # for newcomers
    trials: tuple[Trial, ...] = ()
    groups: list[Group] = field(default_factory=list)
    morale_due: bool = False
    party_shaken: bool = False  # losses call for a check only the first time
    enemies_shaken: bool = False
    fallen: list[int] = field(default_factory=list)  # those whom healing would bring back

    seating: list[int] = field(default_factory=list)  # everyone, clockwise
    first_seat: int = 0
    waiting: list[int] = field(default_factory=list)  # who has yet to act this round, last first
    actor: int = NOBODY
    interrupted: list[int] = field(default_factory=list)  # turns that the referee has put on hold

    spread: bool = False  # False for as long as everyone stands in one spot
    horde: bool = False  # while True, attacks are left in `swings` to be defended afterwards
    swings: list[Swing] = field(default_factory=list)

    # Compiled code cannot make lists, so it works in these. They are empty between steps.
    shortlist: list[int] = field(default_factory=list)
    aimed_at: list[int] = field(default_factory=list)
    suffered: list[Condition] = field(default_factory=list)
