"""Everything about a fight that can change while it is fought."""

from dataclasses import dataclass, field
from typing import NamedTuple

from affray.engine.dice import Edge
from affray.engine.fight import NOBODY, Affliction, Battle, Creature
from affray.engine.sheet import Trait
from affray.engine.table import Verdict
from affray.engine.tags import Tags
from affray.engine.threats import deals
from affray.rulesets.osrplus.rules.choices import Tactics, Verb
from affray.rulesets.osrplus.rules.sheet import Aptitude, Gear, Kind, Temperament, Weapon, Wounds

UNARMED = 0
"""The place of bare hands in everyone's `weapons`."""


@dataclass(slots=True)
class Intent:
    """An action that has been declared, and has yet to resolve."""

    verb: Verb = Verb.DODGE
    item: int = 0  # as in an `Action`
    targets: list[int] = field(default_factory=list)
    pending: bool = False  # an action is set aside for it
    delayed: bool = False


@dataclass(slots=True)
class Turn:
    """A creature's part in the present round."""

    count: int = 0  # its initiative
    actions: int = 0
    spare_attacks: int = 0
    moved: bool = False
    begun: bool = False
    acted: bool = False
    dodging: bool = False


@dataclass(slots=True, kw_only=True, eq=False)
class Combatant(Creature):
    kind: Kind
    temperament: Temperament
    tactics: Tactics
    rolls_apart: bool  # it has its own initiative, not the enemy group's

    mighty: int
    deft: int
    smart: int
    edges: tuple[Edge, ...]  # on each attribute's checks
    initiative: int
    defense: Aptitude
    athletics: Aptitude
    medicine: Aptitude
    actions_per_round: int

    hp: int
    max_hp: int
    mp: int
    max_mp: int
    fate: int
    wounds: int = 0
    penalty: int = 0  # the wounds that it feels, which lag behind in a tie

    soak: int
    soaked: int = 0  # how many hits soak has wholly absorbed
    armor: Gear
    armor_worn: bool
    armor_points: int
    max_armor_points: int
    shield: Gear
    has_shield: bool
    shield_worn: bool

    weapons: tuple[Weapon, ...]
    in_hand: int
    maleficence: int
    focus: int

    slain: bool = False  # outright, though in a tie it has yet to fall
    incoming: list[Affliction] = field(default_factory=list)  # suffered in a tie that has yet to close
    turn: Turn = field(default_factory=Turn)
    intent: Intent = field(default_factory=Intent)

    @property
    def vigor(self) -> int:
        spare_wounds = max(0, self.wound_limit - self.wounds) if self.takes_wounds else 0
        return self.armor_points + self.hp + spare_wounds

    @property
    def can_act(self) -> bool:
        return self.fighting and not self.has(Trait.LOSES_TURN) and not self.has(Trait.HELPLESS)

    def wields(self, tags: Tags) -> bool:
        return deals(self.weapons, tags)

    @property
    def lost_health(self) -> int:
        return self.max_hp - self.hp

    @property
    def bloodied(self) -> bool:
        return 2 * self.hp < self.max_hp

    @property
    def charging(self) -> bool:
        return self.turn.moved

    @property
    def has_mp(self) -> bool:
        return self.mp > 0

    @property
    def takes_wounds(self) -> bool:
        return self.kind is Kind.HERO or self.kind is Kind.BBEG

    @property
    def wound_limit(self) -> int:
        return max(1, self.mighty)

    @property
    def doomed(self) -> bool:
        """It has taken enough to fall, though in a tie it has not fallen yet."""
        return self.slain or (self.wounds >= self.wound_limit if self.takes_wounds else self.hp == 0)

    @property
    def weapon(self) -> Weapon:
        return self.weapons[self.in_hand]

    @property
    def shielded(self) -> bool:
        return self.has_shield and self.shield_worn and not self.weapon.heavy


class Check(NamedTuple):
    """A d6 with its explosions, and what is added to it. `die` is 0 if only the total was given."""

    die: int
    total: int
    edge: Edge
    fumbled: bool


class Swing(NamedTuple):
    """The attacker's half of an attack."""

    attacker: int
    defender: int
    weapon: int
    verdict: Verdict
    check: Check
    damage_bonus: int


@dataclass(slots=True, kw_only=True, eq=False)
class Fight(Battle[Combatant]):
    combatants: list[Combatant] = field(default_factory=list)
    wounds: Wounds
    tactics: Tactics  # for newcomers
    spaces: int

    waiting: list[int] = field(default_factory=list)  # those whose count has not come up this round
    slot: list[int] = field(default_factory=list)  # those yet to act on the present count, last first
    count: int = 0
    tied: bool = False
    tie_has_rolled: bool = False
    holding: list[int] = field(default_factory=list)  # highest initiative first
    declared: list[int] = field(default_factory=list)  # a stack: each has interrupted the one before
    between_rounds: bool = True

    swings: list[Swing] = field(default_factory=list)  # the horde's attacks, until each is defended

    # For a chain of Counterspells. They are empty between steps.
    casters: list[int] = field(default_factory=list)
    have_countered: list[int] = field(default_factory=list)

    @property
    def rounds_to_die(self) -> int:
        return 1

    @property
    def awaits_defense(self) -> bool:
        return len(self.swings) > 0 and not self.horde

    @property
    def simultaneous(self) -> bool:
        """Whether consequences wait for a tie to close. A holder who interrupts it is quicker than the tie."""
        return self.tied and (self.actor == NOBODY or len(self.declared) == 0)
