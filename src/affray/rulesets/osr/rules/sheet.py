"""What is written on a character sheet or in the house rules, and stays as written through a fight."""

from dataclasses import dataclass
from enum import IntEnum

from affray.engine.dice import Dice
from affray.engine.sheet import Ability, DamageType, Occasion
from affray.engine.tags import Tags

MELEE_RANGE = 5
REACH_RANGE = 10


class Delivery(IntEnum):
    MELEE = 0
    MISSILE = 1  # can be evaded, so it is resolved as melee is
    GUN = 2  # cannot be evaded: the target saves


@dataclass(frozen=True, slots=True, kw_only=True)
class Weapon:
    name: str
    dice: Dice
    adds_attack: bool = False
    adds_strength: bool = False
    masterwork: bool = False
    damage_type: DamageType = DamageType.PHYSICAL
    delivery: Delivery = Delivery.MELEE
    range: int = MELEE_RANGE
    throw_range: int = 0
    crit_on: int = 20
    reload_on: int = 0
    natural: bool = False  # claws cannot be knocked away
    magic: bool = False
    plus: int = 0  # to hit and to damage
    to_hit: int = 0
    occasion: Occasion | None = None
    uses: int = 0  # in a fight, if there is a limit
    tags: Tags = ()
    on_hit: tuple[Ability, ...] = ()

    @property
    def has_reach(self) -> bool:
        return self.delivery is Delivery.MELEE and self.range > MELEE_RANGE


@dataclass(frozen=True, slots=True)
class Routine:
    """One way to use the Attack action: these weapons in turn, so many times over."""

    weapons: tuple[int, ...]
    times: int = 1
    volley: Dice = Dice()  # if that is rolled


@dataclass(frozen=True, slots=True)
class ArmorRating:
    rating: int
    covers: tuple[DamageType, ...] = (DamageType.PHYSICAL,)


class Armor(IntEnum):
    NONE = 0
    LIGHT = 1
    MEDIUM = 2
    HEAVY = 3


ARMOR_FS = (0, 3, 4, 5)
"""By `Armor`."""


class Cost(IntEnum):
    ACTION = 0
    BONUS = 1
    REACTION = 2
    FREE = 3
    MOVE = 4


class Cause(IntEnum):
    """Why morale is checked, which decides what a failure means."""

    NONE = 0
    FEAR = 1
    LOSSES = 2
    LEADER = 3
    HOPELESS = 4
    TAUNT = 5
    LOOT = 6
    WEATHER = 7
    CONDITIONS = 8
    UNPAID = 9
    PURSUIT = 10


class Pool(IntEnum):
    BOTH = 0
    HP = 1
    FS = 2


class Score(IntEnum):
    """What can be drained. HP and FS are their maximums."""

    LEVEL = 0
    HP = 1
    FS = 2
    ATTACK = 3
    STR = 4
    DEX = 5
    SAVE = 6


class Gear(IntEnum):
    """What can be ruined."""

    ARMOR = 0  # or, failing that, a shield
    WEAPON = 1
    SHIELD = 2


class SaveOn(IntEnum):
    SAVE = 0
    HEAD = 1  # a save that a helmet helps with
    STR = 2  # a check


class WoundEffect(IntEnum):
    SCAR = 0
    STUNNED = 1
    HEAD_BLOW = 2
    UNCONSCIOUS = 3
    MAIMED = 4
    DYING = 5
    DEAD = 6


@dataclass(frozen=True, slots=True)
class Wound:
    """A row of the Horrible Wounds table. The last row takes every higher total too."""

    up_to: int
    effect: WoundEffect
    text: str = ""


class Initiative(IntEnum):
    ONCE = 0
    EACH_ROUND = 1


class TurnKind(IntEnum):
    STANDARD = 0
    SINGLE_ACTION = 1
    ACTION_POINTS = 2


class Ties(IntEnum):
    DEFENDER = 0
    ATTACKER = 1


class HitEffects(IntEnum):
    WOUND = 0
    ANY_HIT = 1


class EnemyHp(IntEnum):
    ROLLED = 0
    AVERAGE = 1


@dataclass(frozen=True, slots=True, kw_only=True)
class HouseRules:
    initiative: Initiative
    turn: TurnKind
    reactions_per_round: int
    ties: Ties
    natural_critical_hits: bool
    horrible_wounds: tuple[Wound, ...]
    enemy_hp: EnemyHp
    hit_effects: HitEffects = HitEffects.WOUND


@dataclass(frozen=True, slots=True)
class Trial:
    """A morale check that the encounter brings about as a round begins, such as a storm breaking."""

    round: int
    cause: Cause
