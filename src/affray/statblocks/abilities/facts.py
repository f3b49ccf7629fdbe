"""What a block can be understood to say, in its own measures: feet, rounds, and bonuses on a d20."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, NamedTuple

from affray.statblocks.abilities.found import Quote

OUTLASTS_THE_FIGHT = "unlimited"
"""In place of a number of rounds: turns of ten minutes, hours or days."""

Modifiers = tuple[tuple[str, int], ...]
"""Each is a number, and what it is added to: `save`, `attack`, `damage`, or `attacked` for the attacks of its foes."""


@dataclass(frozen=True, slots=True)
class Defense:
    how: str
    """`only`, for all that can harm it; or `immune`, `resists`, `vulnerable` or `scratched`."""
    harms: tuple[str, ...]
    unless: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class CreatureType:
    word: str


@dataclass(frozen=True, slots=True)
class Regeneration:
    hp: str
    stopped_by: tuple[str, ...] = ()
    after: int = 0
    """The rounds that go by without it, once it is hurt."""
    setting: str = ""
    """Where it must be, as in `in water`."""


@dataclass(frozen=True, slots=True)
class Exposure:
    """Damage that it takes in each round that it spends in some setting."""

    setting: str
    dice: str


@dataclass(frozen=True, slots=True)
class Soreness:
    """Damage that comes on top of some damage that it takes."""

    harms: tuple[str, ...]
    more: str
    """Dice, or a share of that damage."""


@dataclass(frozen=True, slots=True)
class Hindrance:
    """A condition that some damage leaves it in."""

    harms: tuple[str, ...]
    condition: str
    rounds: str


@dataclass(frozen=True, slots=True)
class Scarring:
    """Damage that does not regenerate."""

    harms: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Feeding:
    """Damage that heals it, by one point in so many."""

    harms: tuple[str, ...]
    share: int


@dataclass(frozen=True, slots=True)
class Rising:
    rounds: str
    hp: int | str = 1


@dataclass(frozen=True, slots=True)
class Surprise:
    in_six: int


@dataclass(frozen=True, slots=True)
class Bonus:
    to: str
    """`save`, `attack`, `damage`, `initiative`, or `attacked` for the attacks of its foes."""
    amount: int
    against: tuple[str, ...] = ()
    pack: int = 0
    """How many of its kind must be there."""
    when: str = ""
    """A meaning of `occasion` or of `setting` in the grammar, if it has the bonus only then."""


@dataclass(frozen=True, slots=True)
class Luck:
    against: str
    """`magic_resistance` or `miss_chance`."""
    percent: int


@dataclass(frozen=True, slots=True)
class Fear:
    harms: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Splitting:
    by: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Severing:
    least_damage: int
    by: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Heads:
    hp_each: int


@dataclass(frozen=True, slots=True)
class AttacksPerFoe:
    most: int


@dataclass(frozen=True, slots=True)
class MissileRange:
    feet: int


@dataclass(frozen=True, slots=True)
class AttackTerm:
    """Something more about an attack that is printed among its numbers."""

    attack: str
    term: str
    """`feet`, `uses`, `pause`, `element` or `charge`."""
    value: Any = None


@dataclass(frozen=True, slots=True)
class Trample:
    chance: int = 0
    bonus: int = 0


@dataclass(frozen=True, slots=True)
class Spell:
    name: str
    uses: int | None = 1
    """None is at will."""
    pause: str = ""
    """The rounds that must pass between two castings."""


@dataclass(frozen=True, slots=True)
class Catalogued:
    """Something on a rule set's own card, which that rule set knows by name."""

    keys: dict[str, Any]


class Knack(StrEnum):
    """An ability with no numbers of its own."""

    FLIGHT = "flight"
    DARKVISION = "darkvision"
    INVISIBILITY = "invisibility"
    SEES_THE_UNSEEN = "sees the invisible"
    ACTS_FIRST = "acts first"
    ACTS_LAST = "acts last"
    CHARGE = "charge"
    AMBUSH = "ambush"
    SHUNS_WATER = "shuns water"
    FEARLESS = "fearless"
    DIES_HARD = "dies hard"
    RUSTS_WEAPONS = "rusts weapons"


class Delivery(StrEnum):
    HIT = "hit"
    BOTH_HIT = "both_hit"
    STRUCK = "struck"
    """It answers a blow."""
    FALLS = "falls"
    """It comes as the creature dies."""
    GAZE = "gaze"
    SIGHT = "sight"
    NEARBY = "nearby"
    BREATH = "breath"
    AREA = "area"
    AIMED = "aimed"
    """It takes an action, and no attack roll."""
    THROWN = "thrown"
    """It is a missile that the attack line leaves out."""


class Damage(NamedTuple):
    dice: str
    """Or `hp`, for as much as the creature has; or `same`, for as much as the blow did."""
    per_hit_die: bool = False


class Outcome(NamedTuple):
    """What becomes of those who make their save."""

    fate: str = ""
    damage: Damage | None = None
    rounds: str = ""


@dataclass(frozen=True, slots=True)
class Power:
    """Something that it does to others."""

    topic: str
    delivery: Delivery
    attacks: tuple[str, ...] = ()
    """The names of those that carry it, or that it takes the place of."""
    replaces: tuple[str, ...] = ()
    """Other attacks, which are only the printed form of what these carry."""
    by: tuple[str, ...] = ()
    """The only blows that it answers, if it answers some."""
    save: str = ""
    """`negates` or `half`, if there is one."""
    save_modifier: int = 0
    against_poison: bool = False
    fate: str = ""
    """A meaning of `fate` in the grammar."""
    damage: Damage | None = None
    is_unavoidable: bool = False
    """Whether the damage comes whatever the save, which is only against the rest."""
    ongoing: str = ""
    """The damage of each round that it lasts."""
    element: str = ""
    penalty: Modifiers = ()
    stacks: bool = False
    """Whether each dose adds its penalty to the last."""
    otherwise: Outcome | None = None
    save_ends: bool = False
    inures: bool = False
    """Whether those who make their save are safe from it for the rest of the fight."""
    saves_each_round: bool = False
    breaks_at: int = 0
    """The damage to the creature that frees its victim."""
    ended_by: str = ""
    """A meaning of `ending` in the grammar."""
    escapes: bool = False
    """Whether the entry gives its victim a roll to get free."""
    weapons_only: tuple[str, ...] = ()
    """All that whoever it holds can fight with."""
    chokes_in: str = ""
    """The rounds that its victim can live in its grip."""
    shares_harm: bool = False
    """Whether its victim suffers half of what the creature does."""
    holds_one: bool = False
    silences: bool = False
    lasts_while_near: bool = False
    heals: str = ""
    """What the creature regains by it: dice, or a share of the damage."""
    pulls: bool = False
    pushes: int = 0
    """In feet."""
    summons: str = ""
    """How many of what, as in `2d6 giant rats`."""
    drain: tuple[str, str] | None = None
    """What, and how much."""
    drains_each_round: bool = False
    rounds: str = ""
    delay: str = ""
    feet: int = 0
    uses: int = 0
    at_will: bool = False
    recharge: int = 0
    pause: str = ""
    """The rounds that must pass between two uses."""
    hits: int = 2
    """How many blows must land, if several must."""
    chance: int = 0
    on_roll: int = 0
    margin: int = 0
    is_a_charge: bool = False
    is_free: bool = False
    """Whether the creature can attack in the same round."""
    is_chosen: bool = False
    """Whether the creature turns its gaze on a victim, and does not wait to be looked at."""
    targets: int = 0
    """The most that it reaches at once, if that is told."""
    spares: tuple[str, ...] = ()
    only: tuple[str, ...] = ()
    needs_life: bool = False
    """Whether it works only on the living."""
    most_hit_dice: int = 0
    averting: Modifiers = ()
    """Those of whoever looks away from a gaze."""

    @property
    def is_on_a_hit(self) -> bool:
        return self.delivery in (Delivery.HIT, Delivery.BOTH_HIT)


Fact = (
    Defense
    | CreatureType
    | Regeneration
    | Exposure
    | Soreness
    | Hindrance
    | Scarring
    | Feeding
    | Rising
    | Surprise
    | Bonus
    | Luck
    | Fear
    | Splitting
    | Severing
    | Heads
    | AttacksPerFoe
    | MissileRange
    | AttackTerm
    | Trample
    | Spell
    | Catalogued
    | Knack
    | Power
)


@dataclass(slots=True)
class Reading:
    """One ability. With no facts, it was not understood."""

    name: str
    quotes: list[Quote]
    facts: list[Fact] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)
    """Words of its own that the facts do not cover."""
    assumed: list[str] = field(default_factory=list)
    """What the facts say that its words do not."""
    sources: dict[str, str] = field(default_factory=dict)
    """The sentence that gave each field of its power."""
