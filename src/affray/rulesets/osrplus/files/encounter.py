"""Creatures and the encounter as a whole, as files write them."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from affray.core.effects.abilities import OwnAbilities
from affray.core.effects.natures import NatureKeys
from affray.core.errors import InputError, Mistake, quote
from affray.core.schema import (
    CreatureEntry,
    EncounterFile,
    Flag,
    Name,
    Number,
    OneOrMore,
    Positive,
    Section,
    Signed,
    SmartOrNever,
    one_of,
    words,
)
from affray.core.spelling import keyword
from affray.engine.sheet import Targeting
from affray.rulesets.osrplus.files import catalog
from affray.rulesets.osrplus.files.gear import ArmorEntry, ShieldEntry, WeaponEntry
from affray.rulesets.osrplus.files.powers import AbilityEntry, ItemEntry, PowerEntry, SpellEntry, StanceEntry
from affray.rulesets.osrplus.rules.choices import Holding, Tactics, WhenHurt
from affray.rulesets.osrplus.rules.sheet import Attribute, Kind, Temperament, Wounds

CLASSES = {
    "mage": (Attribute.SMART, Attribute.SMART),
    "cleric": (Attribute.DEFT, Attribute.SMART),
    "psychic": (Attribute.MIGHTY, Attribute.SMART),
    "other": (Attribute.MIGHTY, Attribute.DEFT),
}
"""The two attributes that add up to each one's MP."""


def _as_skills(items: list[str]) -> list[str]:
    """As a sheet has them: several to a line, and perhaps with their bonuses, which the attributes already give."""
    return [_as_skill(each) for item in items for each in re.findall(r"[^\W\d][^\d,;/+(]*", item)]


def _as_skill(written: str) -> str:
    """A sheet lists skills that no fight uses, so only a near miss for one that it does is refused."""
    skill = keyword(written)
    if skill not in catalog.SKILLS and (meant := get_close_matches(skill, catalog.SKILLS, n=1, cutoff=0.8)):
        raise InputError(f"unknown skill {quote(written)}; did you mean {meant[0]!r}?")
    return skill


def _unless_false(written: Any) -> Any:
    return None if isinstance(written, str) and keyword(written) in ("false", "no", "none") else written


class HouseRulesEntry(Section):
    wounds: Annotated[Wounds, one_of(Wounds)] = Wounds.PER_HIT
    max_rounds: Positive = 100


class TacticsEntry(Section):
    target: Annotated[Targeting, one_of(Targeting)] = Targeting.RANDOM
    hold: Annotated[Holding, one_of(Holding)] = Holding.SMART
    parry: SmartOrNever = True
    fate: SmartOrNever = True
    abilities: SmartOrNever = True
    tend: SmartOrNever = False
    when_hurt: Annotated[WhenHurt, one_of(WhenHurt)] = WhenHurt.FIGHT

    def build(self) -> Tactics:
        return Tactics(**dict(self))


class Fighter(NatureKeys, CreatureEntry):
    """What the party and its enemies have alike."""

    kind: Annotated[Kind, one_of(Kind)] = Kind.HERO
    calling: Annotated[str, one_of({name: name for name in CLASSES})] = Field(
        "other", alias="class", examples=list(CLASSES)
    )
    level: Positive = 1
    mighty: Number = 0
    deft: Number = 0
    smart: Number = 0
    advantage: OneOrMore[Annotated[Attribute, one_of(Attribute)]] = []
    disadvantage: OneOrMore[Annotated[Attribute, one_of(Attribute)]] = []
    skills: Annotated[OneOrMore[Name], AfterValidator(_as_skills)] = Field([], examples=list(catalog.SKILLS))
    hp: Positive | None = None
    mp: Number | None = None
    fate: Number | None = None
    defense: Signed | None = None
    initiative: Signed | None = None
    actions: Positive = 1
    soak: Number = 0
    armor_points: Number | None = None
    armor: Annotated[ArmorEntry | None, BeforeValidator(_unless_false)] = None
    shield: Annotated[ShieldEntry | None, BeforeValidator(_unless_false)] = None
    weapons: OneOrMore[WeaponEntry] = []
    maleficence: Annotated[str, one_of({name: name for name in catalog.MALEFICENCES})] | None = Field(
        None, examples=list(catalog.MALEFICENCES)
    )
    spells: OwnAbilities[SpellEntry] = []
    abilities: OwnAbilities[AbilityEntry] = []
    items: OwnAbilities[ItemEntry] = []
    stances: OwnAbilities[StanceEntry] = []
    temperament: Annotated[Temperament, one_of(Temperament)] = Temperament.MINDLESS
    space: Positive | None = None
    tactics: TacticsEntry = Field(default_factory=TacticsEntry)

    @model_validator(mode="after")
    def _hangs_together(self) -> Self:
        if self.armor_points is not None and self.armor and self.armor.points:
            raise Mistake(("armor_points",), "its armour already has points; give one or the other")
        return self

    @property
    def powers(self) -> tuple[PowerEntry, ...]:
        return (*self.spells, *self.abilities, *self.items, *self.stances)

    def reserves(self) -> Iterator[tuple[CreatureEntry, int]]:
        for power in self.powers:
            yield from power.reserves(self)


class Enemy(Fighter):
    kind: Annotated[Kind, one_of(words(Kind, without=(Kind.HERO,)))] = Kind.STANDARD
    own_initiative: Flag | None = None


class OsrPlusFile(EncounterFile):
    house_rules: HouseRulesEntry = Field(default_factory=HouseRulesEntry)
    tactics: TacticsEntry = Field(default_factory=TacticsEntry)
    distance: Number = 0
    spaces: Positive | None = None
    party: OneOrMore[Fighter]
    enemies: OneOrMore[Enemy]
