"""Statuses, spells, kit abilities, items and stances, as files write them."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Any, ClassVar, Self

from pydantic import WrapValidator, model_validator

from affray.core import limits
from affray.core.effects.abilities import BasicAbilityEntry, CreatureSchema, Followers, Triggers
from affray.core.effects.conditions import BasicConditionEntry, Lean
from affray.core.effects.consequences import amount
from affray.core.effects.setting import Setting
from affray.core.errors import InputError, Mistake
from affray.core.schema import Flag, Number, OneOrMore, Signed, one_of, or_word
from affray.engine.dice import Dice, Edge
from affray.engine.sheet import UNLIMITED, Aim, Do, Effect, IfSaved, Modifier, Save, Source, Stat, Timing, Trait
from affray.rulesets.osrplus.files import catalog
from affray.rulesets.osrplus.rules.sheet import SKILL, Attribute

WHOLE_SCENE = limits.NUMBER

_TIMINGS = {each.name.lower(): each for each in Timing if each < Timing.FIGHT_STARTS}
When = Annotated[Timing, one_of({**_TIMINGS, "reaction": Timing.WHEN_HIT})]


class ConditionEntry(BasicConditionEntry):
    known, noun, usual_rounds = catalog.STATUSES, "status", 1

    defense: Lean = Edge.NONE
    actions: Lean = Edge.NONE
    soak: Number = 0
    damage: OneOrMore[Number] = []
    bleeds: Flag = False
    ended_by_action: Flag = False
    takes_action: Flag = False
    triggers: Triggers["AbilityEntry"] = []

    def _own_modifiers(self) -> list[Modifier]:
        return [
            Modifier(Stat.DEFENSE, self.defense_bonus, self.defense),
            Modifier(Stat.ACTION, edge=self.actions),
            Modifier(Stat.ARMOR, self.soak),
        ]

    def _own_traits(self) -> list[Trait]:
        traits = {
            Trait.SNARED: self.takes_action,
            Trait.BLEEDS: self.bleeds,
            Trait.ENDS_ON_HEALING: self.bleeds,
            Trait.ENDS_BY_ACTION: self.ended_by_action,
        }
        return [trait for trait, has in traits.items() if has]

    def _damage(self) -> tuple[Dice, ...]:
        return tuple(Dice((), amount) for amount in self.damage)

    def _escape(self, setting: Setting) -> Save:
        return Save(Attribute.MIGHTY.value) if self.struggle else setting.save

    def _triggers(self) -> Sequence[BasicAbilityEntry]:
        return self.triggers


class PowerEntry(BasicAbilityEntry):
    source: ClassVar[Source]
    own_keys = (*BasicAbilityEntry.own_keys, "timing", "mp", "delay", "riposte")

    timing: When = Timing.ACTION
    mp: Number = 0
    check: Annotated[Attribute, one_of(Attribute)] | None = None
    bonus: Signed | None = None
    bypasses_armor: Flag = False
    status: ConditionEntry | None = None
    condition: ConditionEntry | None = None
    mends: Number = 0
    delay: Number = 0
    riposte: Flag = False
    then: Followers["AbilityEntry"] = []
    otherwise: Followers["AbilityEntry"] = []
    also: Followers["AbilityEntry"] = []

    @classmethod
    def expand(cls, written: Any) -> Any:
        return super().expand(written.replace("'", "").replace("’", "") if isinstance(written, str) else written)

    @model_validator(mode="after")
    def _hangs_together(self) -> Self:
        timing = self._timing(None)
        if self.status and self.condition:
            raise Mistake(
                ("condition",), "condition is another word for status; give one, and put the other under also"
            )
        if timing is Timing.WHEN_SPELL_IS_CAST and self._effects(Setting(), timing):
            raise InputError("one that answers a spell counters it, and does nothing else")
        needs = {"absorb": Timing.WHEN_HIT, "riposte": Timing.WHEN_PARRYING, "delay": Timing.ACTION}
        for key, needed in needs.items():
            if getattr(self, key) and timing is not needed:
                raise Mistake((key,), f"{key} needs timing: {needed.name.lower()}")
        offered = Timing.FREE < timing < Timing.FIGHT_STARTS
        if offered and (self.aim is Aim.ALLY or self.targets != 1):
            raise Mistake(("timing",), "with this timing it affects only its user, or the one foe concerned")
        if offered and self.extra_attacks and self.uses < 0 and self.source is not Source.STANCE:
            raise Mistake(("extra_attacks",), "with this timing, extra attacks need a number of uses")
        return self

    @property
    def given_condition(self) -> ConditionEntry | None:
        return self.status or self.condition

    def _damage_item(self) -> int:
        return int(self.bypasses_armor)

    def _healing(self) -> Iterator[Effect]:
        if self.heal or self.mends:
            yield Effect(do=Do.HEAL, **amount(self.heal), item=self.mends)

    def _own_effects(self, setting: Setting) -> Iterator[Effect]:
        if self.riposte:
            yield Effect(do=Do.RIPOSTE)

    @classmethod
    def _creature_schema(cls) -> CreatureSchema:
        from affray.rulesets.osrplus.files.encounter import Enemy  # which has abilities in its turn

        return Enemy

    def _chosen_timing(self) -> Timing:
        return self.timing

    def _usual_aim(self) -> Aim:
        timing = self._chosen_timing()
        hostile = self.damage or self.kills or self.routs or (self.given_condition and not (self.heal or self.absorb))
        if hostile and timing not in (Timing.WITH_DODGE, Timing.WITH_RUN):
            return Aim.ENEMY
        helps = self.heal or self.mends or self.cures or self.revives
        return Aim.ALLY if helps and timing <= Timing.FREE else Aim.SELF

    def _allows_save(self, aim: Aim) -> bool:
        return self.check is not None or super()._allows_save(aim)

    def _save(self, outer: Setting) -> Save:
        usual = self._usual_save(outer)
        save = usual if self.check is None else usual._replace(score=self.check.value)
        return save if self.bonus is None else save._replace(bonus=self.bonus, stated=True)

    def _usual_save(self, outer: Setting) -> Save:
        """A hit's effects are resisted on Mighty, and what follows an ability as that ability is."""
        if outer.timing is Timing.FOLLOWS:
            return outer.save
        return Save(int(Attribute.MIGHTY if self._timing(outer.timing) is Timing.HITS else Attribute.SMART))

    def _terms(self, timing: Timing) -> dict[str, Any]:
        once = timing is Timing.BONUS or (timing is Timing.FREE and self.uses == UNLIMITED)
        return {"source": self.source, "once_a_turn": once, "mp": self.mp, "delay": self.delay}

    def _followers(self) -> Mapping[IfSaved, Sequence[BasicAbilityEntry]]:
        return {IfSaved.NONE: self.then, IfSaved.ONLY: self.otherwise, IfSaved.ALL: self.also}


class AbilityEntry(PowerEntry):
    """From a kit, a talent, a technique or a skill."""

    source, known = Source.ABILITY, catalog.ABILITIES


class SpellEntry(PowerEntry):
    source, known, noun = Source.SPELL, catalog.SPELLS, "spell"

    mp: Number = 1
    range: Number = WHOLE_SCENE
    school: Annotated[str, one_of({name: name for name in catalog.SCHOOLS})] = "sorcery"
    resisted: Flag = True

    def _usual_save(self, outer: Setting) -> Save:
        skilled = self.school in outer.skills or "arcana" in outer.skills
        return Save(catalog.SCHOOLS[self.school].value, bonus=SKILL * skilled)

    def _allows_save(self, aim: Aim) -> bool:
        return self.resisted and aim not in (Aim.ALLY, Aim.SELF)

    def _is_usually_magic(self, timing: Timing) -> bool:
        return True


class ItemEntry(PowerEntry):
    """Only one that calls for finesse costs the action."""

    source, known, noun = Source.ITEM, catalog.ITEMS, "item"

    timing: When = Timing.FREE
    uses: Annotated[Number, WrapValidator(or_word("unlimited"))] = 1
    finesse: Flag = False

    def _chosen_timing(self) -> Timing:
        return Timing.ACTION if self.finesse else self.timing


class StanceEntry(PowerEntry):
    """One that does not say when it is used is a bonus action. An active one works once between rests."""

    source, known, noun = Source.STANCE, catalog.STANCES, "stance"

    timing: When = Timing.BONUS
    uses: Number = 1
