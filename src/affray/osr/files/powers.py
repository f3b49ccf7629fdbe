"""Abilities and conditions, as files write them."""

from typing import Annotated, Any, Self

from pydantic import Field, WrapValidator, model_validator

from affray.core.errors import InputError, Mistake
from affray.core.rules.dice import Dice, Edge
from affray.core.rules.fight import UNLIMITED
from affray.core.schema import (
    DiceText,
    Flag,
    Name,
    Number,
    Positive,
    Section,
    Signed,
    from_catalog,
    one_of,
    or_word,
    words,
)
from affray.osr.files import catalog
from affray.osr.files.gear import Type
from affray.osr.rules.sheet import MELEE_RANGE, Ability, Aim, Cause, Condition, Cost, DamageType, Pool, SaveEffect

Lean = Annotated[Edge, one_of(Edge)]


class ConditionEntry(Section):
    name: Name
    like: str = ""
    helpless: Flag = False
    loses_turn: Flag = False
    rooted: Flag = False
    attacks: Lean = Edge.NONE
    attacked: Lean = Edge.NONE
    saves: Lean = Edge.NONE
    attack_bonus: Signed = 0
    damage_bonus: Signed = 0
    ar: Number = 0
    damage: DiceText = Dice()
    type: Type = DamageType.PHYSICAL
    ends_on_damage: Flag = False

    @classmethod
    def expand(cls, written: Any) -> Any:
        return from_catalog(written, catalog.CONDITIONS, "condition")

    def build(self) -> Condition:
        return Condition(damage_type=self.type, **{key: value for key, value in self if key not in ("like", "type")})


class AbilityEntry(Section):
    name: Name
    like: str = ""
    timing: Annotated[Cost, one_of(words(Cost, without=(Cost.MOVE,)))] = Cost.ACTION
    uses: Annotated[Number, WrapValidator(or_word("unlimited"))] = UNLIMITED
    recharge: Annotated[int, Field(ge=0, le=6)] = 0
    aim: Annotated[Aim, one_of(Aim)] | None = None
    targets: Annotated[Positive, WrapValidator(or_word("all"))] = 1
    range: Number = MELEE_RANGE
    save: Annotated[SaveEffect, one_of(SaveEffect)] = SaveEffect.NONE
    head: Flag = False
    damage: DiceText = Dice()
    type: Type = DamageType.PHYSICAL
    heal: DiceText = Dice()
    restores: Annotated[Pool, one_of(Pool)] = Pool.BOTH
    condition: ConditionEntry | None = None
    rounds: Annotated[Positive, WrapValidator(or_word("unlimited"))] = 1
    morale: Annotated[Cause, one_of({"fear": Cause.FEAR, "taunt": Cause.TAUNT, "loot": Cause.LOOT})] = Cause.NONE
    absorb: DiceText = Dice()
    extra_attacks: Number = 0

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
            name=self.name,
            timing=self.timing,
            uses=self.uses,
            recharge=self.recharge,
            aim=self._usual_aim() if self.aim is None else self.aim,
            targets=self.targets,
            range=self.range,
            save=self.save,
            head=self.head,
            damage=self.damage,
            damage_type=self.type,
            healing=self.heal,
            restores=self.restores,
            condition=self.condition.build() if self.condition else None,
            rounds=self.rounds,
            morale=self.morale,
            absorb=self.absorb,
            extra_attacks=self.extra_attacks,
        )
