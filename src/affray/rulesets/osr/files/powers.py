"""Abilities and conditions, as files write them."""

from typing import Annotated, Any, Self

from pydantic import Field, WrapValidator, model_validator

from affray.core.ability_schema import BasicAbilityEntry, BasicConditionEntry, Lean
from affray.core.errors import InputError, Mistake
from affray.core.schema import (
    DiceText,
    Flag,
    Number,
    Positive,
    from_catalog,
    one_of,
    or_word,
    words,
)
from affray.engine.dice import Dice, Edge
from affray.engine.sheet import Aim, Condition, DamageType, Modifier, Save, Stat, Timing, Trait
from affray.rulesets.osr.files import catalog
from affray.rulesets.osr.files.gear import Type
from affray.rulesets.osr.rules.sheet import MELEE_RANGE, Ability, Cause, Cost, Pool

_TIMINGS = {
    Cost.ACTION: Timing.ACTION,
    Cost.BONUS: Timing.BONUS,
    Cost.FREE: Timing.FREE,
    Cost.REACTION: Timing.WHEN_HIT,
}


class ConditionEntry(BasicConditionEntry):
    known = catalog.CONDITIONS

    helpless: Flag = False
    rooted: Flag = False
    saves: Lean = Edge.NONE
    ar: Number = 0
    damage: DiceText = Dice()
    type: Type = DamageType.PHYSICAL
    ends_on_damage: Flag = False

    def build(self) -> Condition:
        return self._with(
            [Modifier(Stat.SAVE, edge=self.saves), Modifier(Stat.ARMOR, self.ar)],
            {Trait.HELPLESS: self.helpless, Trait.ROOTED: self.rooted, Trait.ENDS_ON_DAMAGE: self.ends_on_damage},
            damage=(self.damage,) if self.damage else (),
            damage_type=self.type,
        )


class AbilityEntry(BasicAbilityEntry):
    timing: Annotated[Cost, one_of(words(Cost, without=(Cost.MOVE,)))] = Cost.ACTION
    recharge: Annotated[int, Field(ge=0, le=6)] = 0
    range: Number = MELEE_RANGE
    save: Annotated[Save, one_of(words(Save, without=(Save.NEGATES_ALL,)))] = Save.NONE
    head: Flag = False
    type: Type = DamageType.PHYSICAL
    restores: Annotated[Pool, one_of(Pool)] = Pool.BOTH
    condition: ConditionEntry | None = None
    rounds: Annotated[Positive, WrapValidator(or_word("unlimited"))] = 1
    morale: Annotated[Cause, one_of({"fear": Cause.FEAR, "taunt": Cause.TAUNT, "loot": Cause.LOOT})] = Cause.NONE

    @classmethod
    def expand(cls, written: Any) -> Any:
        return from_catalog(written, catalog.ABILITIES, "ability")

    @model_validator(mode="after")
    def _hangs_together(self) -> Self:
        reaction = self.timing is Cost.REACTION
        if not (self.damage or self.heal or self.condition or self.morale or self.absorb or self.extra_attacks):
            raise InputError("it does nothing; give it damage, heal, condition, morale, absorb or extra_attacks")
        if self.absorb and not reaction:
            raise Mistake(("absorb",), "absorb needs timing: reaction")
        if self.extra_attacks and reaction:
            raise Mistake(("extra_attacks",), "a reaction cannot give extra attacks")
        if reaction and (self.aim is Aim.ALLY or self.targets != 1):
            raise Mistake(("timing",), "a reaction affects only its user, or the enemy who hit its user")
        return self

    def _usual_aim(self) -> Aim:
        if self.damage or self.morale or self.save:
            return Aim.ENEMY
        if self.absorb or self.extra_attacks or (self.heal and self.timing is Cost.REACTION):
            return Aim.SELF
        return Aim.ALLY if self.heal else Aim.ENEMY

    def build(self) -> Ability:
        return Ability(
            **self.basics(self._usual_aim()),
            timing=_TIMINGS[self.timing],
            once_a_turn=self.timing is Cost.FREE,
            recharge=self.recharge,
            save=self.save,
            head=self.head,
            damage_type=self.type,
            restores=self.restores,
            condition=self.condition.build() if self.condition else None,
            rounds=self.rounds,
            morale=self.morale,
        )
