"""What a sheet or a card names: kits, talents, boons, phases and the like. Each is shorthand for shared effects."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from affray.core.effects.natures import RisingEntry
from affray.core.effects.places import OwnAbilities
from affray.core.effects.words import Words
from affray.core.errors import InputError
from affray.core.schema import Flag, Name, Number, OneOrMore, Section, Text, one_of, words
from affray.core.spelling import keyword, listed
from affray.engine.sheet import Ability, Aim, DamageType, Timing
from affray.engine.tags import Tag
from affray.rulesets.osrplus.files import catalog, kits
from affray.rulesets.osrplus.files.checks import Skills, near_none_of
from affray.rulesets.osrplus.files.feats import feat
from affray.rulesets.osrplus.files.gear import WeaponEntry
from affray.rulesets.osrplus.files.powers import AbilityEntry, SpellEntry
from affray.rulesets.osrplus.rules.sheet import Feat

SIZES = ("tiny", "personal", "melee", "encounter", "swarm")
PHASES = ("rage", "resurrects")
REACTIONS = (*kits.REACTIONS, *kits.PROOFS)

_REPLACE = ("reflect", "heal")
"""Unless the file says, these come instead of the peril, and the rest come with it."""
_BOOST = re.compile(r"\+ ?([0-9]{1,6}) ?(hp|mp|soak)|(soak) ?([0-9]{1,6})", re.IGNORECASE)


class Feature(Section):
    """What one adds to a creature."""

    hp: Number = 0
    mp: Number = 0
    soak: Number = 0
    skills: Skills = []
    weapons: OneOrMore[WeaponEntry] = []
    spells: OwnAbilities[SpellEntry] = []
    abilities: OwnAbilities[AbilityEntry] = []
    notes: OneOrMore[Text] = []


def feature_named(name: str, kind: str) -> Feature:
    """One that Affray does not know is a note."""
    if keyword(name) in kits.FEATURES:
        return _known(keyword(name))
    if boost := _BOOST.fullmatch(name):
        return Feature.model_validate({(boost[2] or boost[3]).lower(): boost[1] or boost[4]})
    return Feature(notes=[f"{name} ({kind})"])


@cache
def _known(name: str) -> Feature:
    return Feature.model_validate(kits.FEATURES[name])


def _one_of(*known: str) -> Any:
    return one_of({word: word for word in known})


class ReactionEntry(Section):
    """A boon or a bane."""

    by: Words
    reaction: Annotated[str, _one_of(*REACTIONS)] = Field(examples=list(REACTIONS))
    replaces: Flag | None = None

    @classmethod
    def expand(cls, written: Any) -> Any:
        """`{fire: taunt}`."""
        if isinstance(written, str):
            raise InputError("a boon or a bane is a peril and a reaction, such as {fire: taunt}")
        if isinstance(written, dict) and len(written) == 1 and not written.keys() & cls.model_fields.keys():
            return {"by": next(iter(written)), "reaction": next(iter(written.values()))}
        return written

    @model_validator(mode="after")
    def _is_possible(self) -> Self:
        if self.replaces is not None and self.reaction in kits.PROOFS:
            raise InputError(f"{self.reaction} is a change to the peril itself, so it has no replaces")
        if not self.by:
            raise InputError("by names no peril")
        self.feature()
        return self

    def feature(self) -> Feature:
        name = f"{self.reaction} ({listed(self.by, 'or')})"[:60]
        replaces = self.reaction in _REPLACE if self.replaces is None else self.replaces
        abilities: list[dict[str, Any]] = []
        if proof := "immune" if replaces else kits.PROOFS.get(self.reaction):
            abilities.append({"name": name, "timing": "passive", "status": {proof: self.by}})
        if self.reaction in kits.REACTIONS:
            types = [word for word in self.by if word in words(DamageType)] if self.reaction == "reflect" else []
            abilities.append(
                {"name": name, "by": self.by, "type": min(types, default=None), **kits.REACTIONS[self.reaction]}
            )
        return Feature.model_validate({"abilities": abilities})


class DeedsEntry(Section):
    mighty: Number = 0
    deft: Number = 0
    smart: Number = 0

    @classmethod
    def expand(cls, written: Any) -> Any:
        return {keyword(written): "1"} if isinstance(written, str) else written

    def build(self) -> Iterator[Ability]:
        for attribute, dice in self:
            if dice:
                name, stunt = f"{attribute} deed", (feat(Feat.STUNT),)
                yield Ability(
                    name=name, called=Tag(keyword(name)), timing=Timing.FREE, uses=dice, aim=Aim.SELF, effects=stunt
                )


FeatureName = Annotated[Name, near_none_of(kits.FEATURES, "name")]


class FeatureKeys(Section):
    origin: FeatureName | None = None
    talent: OneOrMore[FeatureName] = []
    technique: OneOrMore[FeatureName] = []
    kit: FeatureName | None = Field(None, examples=[name for name in kits.FEATURES if name not in catalog.ABILITIES])
    perks: OneOrMore[FeatureName] = []
    traits: OneOrMore[FeatureName] = []
    deeds: DeedsEntry = Field(default_factory=DeedsEntry)

    size: Annotated[str, _one_of(*SIZES)] = Field("personal", examples=list(SIZES))
    boons: OneOrMore[ReactionEntry] = []
    banes: OneOrMore[ReactionEntry] = []
    phases: OneOrMore[Annotated[str, _one_of(*PHASES)]] = Field([], examples=list(PHASES))
    gear: OneOrMore[Text] = []
    pattern: OneOrMore[Text] = []

    @property
    def is_huge(self) -> bool:
        return self.size in ("melee", "encounter")

    @property
    def size_types(self) -> list[str]:
        return ["large"] if self.is_huge else [] if self.size == "personal" else [self.size]

    def features(self) -> Iterator[Feature]:
        named = {
            "origin": [self.origin] if self.origin else [],
            "talent": self.talent,
            "technique": self.technique,
            "kit": [self.kit] if self.kit else [],
            "perk": self.perks,
            "trait": self.traits,
        }
        yield from (feature_named(name, kind) for kind, names in named.items() for name in names)
        yield from (each.feature() for each in (*self.boons, *self.banes))
        if self.is_huge:
            yield Feature.model_validate({"abilities": kits.BULK})
        if "rage" in self.phases:
            yield Feature.model_validate({"abilities": kits.RAGE})
        reminders = [
            f"{key}: {', '.join(said)}" for key, said in (("gear", self.gear), ("pattern", self.pattern)) if said
        ]
        if reminders:
            yield Feature(notes=reminders)

    def resurrection(self, vulnerable: list[str]) -> RisingEntry | None:
        """It is up again for the next round, unless what it is vulnerable to has finished it."""
        if "resurrects" not in self.phases:
            return None
        banes = [word for each in (*self.boons, *self.banes) if each.reaction == "vulnerable" for word in each.by]
        return RisingEntry.model_validate({"after": "0", "unless": [*vulnerable, *banes]})
