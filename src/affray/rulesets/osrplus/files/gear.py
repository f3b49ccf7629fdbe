"""Weapons, armour and shields, as files write them."""

from collections.abc import Collection
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from affray.core.effects.abilities import OnHit
from affray.core.effects.conditions import Type
from affray.core.effects.setting import Setting
from affray.core.effects.words import Words, tags_of
from affray.core.errors import InputError
from affray.core.notation import looks_like_dice
from affray.core.schema import (
    DiceText,
    Flag,
    Name,
    Number,
    Section,
    Signed,
    from_catalog,
    look_up,
    one_of,
)
from affray.core.spelling import keyword
from affray.engine.dice import Dice
from affray.engine.sheet import Ability, DamageType, Timing
from affray.rulesets.osrplus.files import catalog
from affray.rulesets.osrplus.files.powers import WHOLE_SCENE, AbilityEntry, ConditionEntry
from affray.rulesets.osrplus.rules.sheet import SKILL, Aptitude, Attribute, Gear, Weapon


def perils(status: ConditionEntry | None) -> tuple[Ability, ...]:
    """A peril is shorthand for a status on any hit, with no check."""
    if not status:
        return ()
    on_hit = AbilityEntry.model_construct(name=status.name, status=status, needs="hit")
    return (on_hit.build(Setting(timing=Timing.HITS)),)


class WeaponEntry(Section):
    name: Name | None = None
    like: str = ""
    weapon_class: Annotated[str, one_of({name: name for name in catalog.WEAPON_CLASSES})] = Field("", alias="class")
    bonus: Signed | None = None
    damage: DiceText | None = None
    range: Number | None = None
    peril: ConditionEntry | None = None
    bypasses_armor: Flag = False
    type: Type = DamageType.PHYSICAL
    silver: Flag = False
    magic: Flag = False
    tags: Words = []
    on_hit: OnHit[AbilityEntry] = []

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
        name = self.name or (f"{self.weapon_class.replace('_', '-')} weapon" if self.weapon_class else "")
        make = ("silver" if self.silver else "", "magic" if self.magic else "")
        delivery = "missile" if (usual_range if self.range is None else self.range) else "melee"
        within = Setting(name, Timing.HITS, self.magic, tuple(filter(None, make)), skills=skills)
        return Weapon(
            name=name,
            aptitude=skilled if self.bonus is None else Aptitude(attribute, self.bonus, stated=True),
            damage=Dice((), max(1, mighty // 2)) if self.damage is None else self.damage,
            range=usual_range if self.range is None else self.range,
            heavy=self.weapon_class == "heavy",
            bypasses_armor=self.bypasses_armor,
            tags=tags_of("weapon", delivery, self.type.name, self.weapon_class, *make, *self.tags),
            on_hit=(*perils(self.peril), *(ability.build(within) for ability in self.on_hit)),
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
