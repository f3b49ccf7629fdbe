"""Statuses, weapons, armour and shields, as files write them."""

from collections.abc import Collection
from typing import Annotated, Any, Self

from pydantic import Field, WrapValidator, model_validator

from affray.core import limits
from affray.core.ability_schema import BasicConditionEntry, Lean
from affray.core.errors import InputError
from affray.core.notation import looks_like_dice
from affray.core.schema import (
    DiceText,
    Flag,
    Name,
    Number,
    OneOrMore,
    Section,
    Signed,
    from_catalog,
    look_up,
    one_of,
    or_word,
)
from affray.core.spelling import keyword
from affray.engine.dice import Dice, Edge
from affray.engine.sheet import Condition, Modifier, Stat, Trait
from affray.rulesets.osrplus.files import catalog
from affray.rulesets.osrplus.rules.sheet import SKILL, Aptitude, Attribute, Gear, Weapon

WHOLE_SCENE = limits.NUMBER


class ConditionEntry(BasicConditionEntry):
    known, noun = catalog.STATUSES, "status"

    rounds: Annotated[Number, WrapValidator(or_word("unlimited"))] = 1
    defense: Lean = Edge.NONE
    actions: Lean = Edge.NONE
    defense_bonus: Signed = 0
    soak: Number = 0
    slows: Flag = False
    damage: OneOrMore[Number] = []
    bleeds: Flag = False
    ended_by_action: Flag = False
    takes_action: Flag = False

    def build(self) -> Condition:
        return self._with(
            [
                Modifier(Stat.DEFENSE, self.defense_bonus, self.defense),
                Modifier(Stat.ACTION, edge=self.actions),
                Modifier(Stat.ARMOR, self.soak),
            ],
            {
                Trait.SLOWED: self.slows,
                Trait.SNARED: self.takes_action,
                Trait.BLEEDS: self.bleeds,
                Trait.ENDS_ON_HEALING: self.bleeds,
                Trait.ENDS_BY_ACTION: self.ended_by_action,
            },
            damage=tuple(Dice((), amount) for amount in self.damage),
            rounds=self.rounds,
        )


class WeaponEntry(Section):
    name: Name | None = None
    like: str = ""
    weapon_class: Annotated[str, one_of({name: name for name in catalog.WEAPON_CLASSES})] = Field("", alias="class")
    bonus: Signed | None = None
    damage: DiceText | None = None
    range: Number | None = None
    peril: ConditionEntry | None = None
    bypasses_armor: Flag = False

    @classmethod
    def expand(cls, written: Any) -> Any:
        if isinstance(written, str) and looks_like_dice(written):
            return {"damage": written}
        if isinstance(written, str) and keyword(written) in catalog.WEAPON_CLASSES:
            written = {"class": written}
        written = from_catalog(written, catalog.WEAPONS, "weapon")
        if isinstance(written, dict) and (usual := catalog.CLASS_DAMAGE.get(keyword(str(written.get("class"))))):
            return {"damage": usual} | {key: value for key, value in written.items() if value is not None}
        return written

    @model_validator(mode="after")
    def _has_damage(self) -> Self:
        if self.damage is None and self.weapon_class != "hand_to_hand":
            raise InputError("state this weapon's damage; only edged, light and hand-to-hand have a usual figure")
        return self

    def build(self, skills: Collection[str], mighty: int) -> Weapon:
        attribute = catalog.WEAPON_CLASSES.get(self.weapon_class, Attribute.MIGHTY)
        skilled = Aptitude(attribute, SKILL * (self.weapon_class in skills))
        usual_range = WHOLE_SCENE if self.weapon_class == "missile" else 0
        return Weapon(
            name=self.name or (f"{self.weapon_class.replace('_', '-')} weapon" if self.weapon_class else ""),
            aptitude=skilled if self.bonus is None else Aptitude(attribute, self.bonus, stated=True),
            damage=Dice((), max(1, mighty // 2)) if self.damage is None else self.damage,
            range=usual_range if self.range is None else self.range,
            heavy=self.weapon_class == "heavy",
            bypasses_armor=self.bypasses_armor,
            peril=self.peril.build() if self.peril else None,
        )


class ArmorEntry(Section):
    points: Number = 0
    soak: Number = 0
    mp_cost: Number = 0
    worn: Flag = True

    @classmethod
    def expand(cls, written: Any) -> Any:
        if not isinstance(written, str):
            return written
        return {"points": written} if looks_like_dice(written) else look_up(written, catalog.ARMOR, "armour")

    def build(self) -> Gear:
        return Gear(points=self.points, soak=self.soak, mp_cost=self.mp_cost)


class ShieldEntry(Section):
    bonus: Number = 1
    mp_cost: Number = 0
    worn: Flag = True

    @classmethod
    def expand(cls, written: Any) -> Any:
        if not isinstance(written, str):
            return written
        return (
            {"bonus": written}
            if looks_like_dice(written)
            else look_up(written, {**catalog.SHIELDS, "true": {}, "yes": {}}, "shield")
        )

    def build(self) -> Gear:
        return Gear(bonus=self.bonus, mp_cost=self.mp_cost)
