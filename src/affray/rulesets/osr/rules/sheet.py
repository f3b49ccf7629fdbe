"""What is written on a character sheet or in the house rules, and stays as written through a fight."""

from dataclasses import dataclass
from enum import IntEnum

from affray.engine.abilities import BasicAbility, BasicCondition
from affray.engine.dice import Dice, Edge

MELEE_RANGE = 5
REACH_RANGE = 10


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

    @property
    def has_reach(self) -> bool:
        return self.delivery is Delivery.MELEE and self.range > MELEE_RANGE


@dataclass(frozen=True, slots=True)
class Routine:
    """One way to use the Attack action: these weapons in turn, so many times over."""

    weapons: tuple[int, ...]
    times: int = 1


@dataclass(frozen=True, slots=True)
class ArmorRating:
    rating: int
    covers: tuple[DamageType, ...] = (DamageType.PHYSICAL,)


class Armor(IntEnum):
    NONE = 0
    LIGHT = 1
    MEDIUM = 2
    HEAVY = 3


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


@dataclass(frozen=True, slots=True, kw_only=True)
class Condition(BasicCondition):
    helpless: bool = False
    rooted: bool = False
    saves: Edge = Edge.NONE
    ar: int = 0
    damage: Dice = Dice()  # taken as each of the bearer's turns starts
    damage_type: DamageType = DamageType.PHYSICAL
    ends_on_damage: bool = False


class SaveEffect(IntEnum):
    NONE = 0
    HALF = 1
    NEGATES = 2


class Pool(IntEnum):
    BOTH = 0
    HP = 1
    FS = 2


@dataclass(frozen=True, slots=True, kw_only=True)
class Ability(BasicAbility):
    """A spell, a potion, a breath weapon or a class feature."""

    timing: Cost
    recharge: int  # after a use it returns on a d6 of this or more; 0 if it needs no recharging
    save: SaveEffect
    head: bool  # a helmet helps with the save
    damage_type: DamageType
    restores: Pool
    condition: Condition | None
    rounds: int
    morale: Cause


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


@dataclass(frozen=True, slots=True)
class Trial:
    """A morale check that the encounter brings about as a round begins, such as a storm breaking."""

    round: int
    cause: Cause
