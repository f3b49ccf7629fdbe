"""Spells, kit abilities, items and stances, as files write them."""

from collections.abc import Collection
from typing import Annotated, Any, ClassVar, Self

from pydantic import WrapValidator, model_validator

from affray.core.ability_schema import BasicAbilityEntry
from affray.core.errors import InputError, Mistake
from affray.core.schema import Flag, Number, Signed, from_catalog, one_of, or_word, words
from affray.engine.sheet import UNLIMITED, Aim, Save, Timing
from affray.rulesets.osrplus.files import catalog
from affray.rulesets.osrplus.files.gear import WHOLE_SCENE, ConditionEntry
from affray.rulesets.osrplus.rules.sheet import SKILL, Ability, Aptitude, Attribute, Source

When = Annotated[Timing, one_of({**words(Timing), "reaction": Timing.WHEN_HIT})]


class PowerEntry(BasicAbilityEntry):
    source: ClassVar[Source]
    known: ClassVar[catalog.Catalog]

    timing: When = Timing.ACTION
    mp: Number = 0
    check: Annotated[Attribute, one_of(Attribute)] | None = None
    bonus: Signed | None = None
    bypasses_armor: Flag = False
    status: ConditionEntry | None = None
    mends: Number = 0
    delay: Number = 0
    riposte: Flag = False

    @classmethod
    def expand(cls, written: Any) -> Any:
        written = written.replace("'", "").replace("’", "") if isinstance(written, str) else written
        return from_catalog(written, cls.known, cls.source.name.lower())

    @model_validator(mode="after")
    def _hangs_together(self) -> Self:
        timing = self._timing()
        effects = (self.damage, self.heal, self.mends, self.status, self.absorb, self.extra_attacks, self.riposte)
        if any(effects) == (timing is Timing.WHEN_SPELL_IS_CAST):
            raise InputError(
                "one that answers a spell counters it, and does nothing else"
                if any(effects)
                else "it does nothing; give it damage, heal, mends, status, absorb, extra_attacks or riposte"
            )
        needs = {"absorb": Timing.WHEN_HIT, "riposte": Timing.WHEN_PARRYING, "delay": Timing.ACTION}
        for key, needed in needs.items():
            if getattr(self, key) and timing is not needed:
                raise Mistake((key,), f"{key} needs timing: {needed.name.lower()}")
        if timing is Timing.PASSIVE and (self.source is not Source.STANCE or not self.status):
            raise Mistake(("timing",), "only a stance can be passive, and it needs a status")
        if timing > Timing.FREE and (self.aim is Aim.ALLY or self.targets != 1):
            raise Mistake(("timing",), "with this timing it affects only its user, or the one foe concerned")
        if timing > Timing.FREE and self.extra_attacks and self.uses < 0 and self.source is not Source.STANCE:
            raise Mistake(("extra_attacks",), "with this timing, extra attacks need a number of uses")
        return self

    def _timing(self) -> Timing:
        return self.timing

    def _usual_aim(self) -> Aim:
        own_affair = self._timing() in (Timing.PASSIVE, Timing.WITH_DODGE, Timing.WITH_RUN)
        if not own_affair and (self.damage or (self.status and not (self.heal or self.absorb))):
            return Aim.ENEMY
        return Aim.ALLY if (self.heal or self.mends) and self._timing() <= Timing.FREE else Aim.SELF

    def _aptitude(self, skills: Collection[str]) -> Aptitude:
        return Aptitude(Attribute.SMART if self.check is None else self.check)

    def _is_resisted(self, aim: Aim) -> bool:
        return self.check is not None

    def build(self, skills: Collection[str]) -> Ability:
        basics, aptitude, timing = self.basics(self._usual_aim()), self._aptitude(skills), self._timing()
        return Ability(
            **basics,
            source=self.source,
            timing=timing,
            once_a_turn=timing is Timing.BONUS or (timing is Timing.FREE and self.uses == UNLIMITED),
            mp=self.mp,
            aptitude=aptitude if self.bonus is None else Aptitude(aptitude.attribute, self.bonus, stated=True),
            save=Save.NEGATES_ALL if self._is_resisted(basics["aim"]) else Save.NONE,
            bypasses_armor=self.bypasses_armor,
            condition=self.status.build() if self.status else None,
            rounds=self.status.rounds if self.status else 1,
            mends=self.mends,
            delay=self.delay,
            riposte=self.riposte,
        )


class AbilityEntry(PowerEntry):
    """From a kit, a talent, a technique or a skill."""

    source, known = Source.ABILITY, catalog.ABILITIES


class SpellEntry(PowerEntry):
    source, known = Source.SPELL, catalog.SPELLS

    mp: Number = 1
    range: Number = WHOLE_SCENE
    school: Annotated[str, one_of({name: name for name in catalog.SCHOOLS})] = "sorcery"
    resisted: Flag = True

    def _aptitude(self, skills: Collection[str]) -> Aptitude:
        attribute = catalog.SCHOOLS[self.school] if self.check is None else self.check
        return Aptitude(attribute, SKILL * (self.school in skills or "arcana" in skills))

    def _is_resisted(self, aim: Aim) -> bool:
        return self.resisted and aim is Aim.ENEMY


class ItemEntry(PowerEntry):
    """Only one that calls for finesse costs the action."""

    source, known = Source.ITEM, catalog.ITEMS

    timing: When = Timing.FREE
    uses: Annotated[Number, WrapValidator(or_word("unlimited"))] = 1
    finesse: Flag = False

    def _timing(self) -> Timing:
        return Timing.ACTION if self.finesse else self.timing


class StanceEntry(PowerEntry):
    """One that does not say when it is used is a bonus action. An active one works once between rests."""

    source, known = Source.STANCE, catalog.STANCES

    timing: When = Timing.BONUS
    uses: Number = 1
