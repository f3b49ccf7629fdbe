"""Weapons and Armour Ratings, as files write them."""

from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from affray.core import limits
from affray.core.errors import InputError, Mistake
from affray.core.notation import looks_like_dice
from affray.core.schema import (
    DiceText,
    Flag,
    Name,
    Number,
    OneOrMore,
    Positive,
    Section,
    from_catalog,
    look_up,
    one_of,
    spaced,
    words,
)
from affray.core.spelling import keyword
from affray.engine.sheet import DamageType
from affray.rulesets.osr.files import catalog
from affray.rulesets.osr.rules.sheet import MELEE_RANGE, REACH_RANGE, ArmorRating, Delivery, Weapon

THROW_RANGE = 30

Type = Annotated[DamageType, one_of(DamageType)]


class WeaponEntry(Section):
    name: Name | None = None
    kind: Annotated[Any, one_of(catalog.WEAPONS)] = None
    damage: DiceText
    type: Type = DamageType.PHYSICAL
    delivery: Annotated[Delivery, one_of(Delivery)] = Delivery.MELEE
    range: Positive | None = None
    adds_attack: Flag = False
    adds_str: Flag = False
    masterwork: Flag = False
    crit_on: Annotated[int, Field(ge=2, le=20)] = 20
    reach: Flag = False
    throwable: Flag = False
    reload_on: Number = 0
    natural: Flag = False

    @classmethod
    def expand(cls, written: Any) -> Any:
        if isinstance(written, str):
            return {"damage": written} if looks_like_dice(written) else from_catalog(written, catalog.WEAPONS, "weapon")
        if not isinstance(written, dict):
            return written
        # `{name: Spear, masterwork: true}` needs no `kind`.
        kind = written.get("kind") or (None if "damage" in written else written.get("name"))
        if isinstance(kind, str) and keyword(kind) in catalog.WEAPONS:
            return {"name": spaced(kind), **catalog.WEAPONS[keyword(kind)], **written}
        return written

    @model_validator(mode="after")
    def _hangs_together(self) -> Self:
        for key in ("reach", "throwable"):
            if getattr(self, key) and self.delivery is not Delivery.MELEE:
                raise Mistake((key,), f"{key} is for melee weapons")
        if self.range and self.delivery is Delivery.MELEE and not self.throwable:
            raise Mistake(("range",), "a melee weapon has no range; give it reach, throwable or another delivery")
        if self.reload_on and self.delivery is Delivery.MELEE:
            raise Mistake(("reload_on",), "reload_on is for a missile or a gun")
        return self

    def build(self) -> Weapon:
        melee_range = REACH_RANGE if self.reach else MELEE_RANGE
        name = self.name or ""
        return Weapon(
            name=f"{name} weapon" if keyword(name) in catalog.KINDS else name,
            dice=self.damage,
            adds_attack=self.adds_attack,
            adds_strength=self.adds_str,
            masterwork=self.masterwork,
            damage_type=self.type,
            delivery=self.delivery,
            range=melee_range if self.delivery is Delivery.MELEE else self.range or 2 * limits.NUMBER,
            throw_range=(self.range or THROW_RANGE) if self.throwable else 0,
            crit_on=self.crit_on,
            reload_on=self.reload_on,
            natural=self.natural,
        )


def _covered(written: Any) -> Any:
    """`all`, one type or a list of them."""
    known = {**words(DamageType), "all": None}
    types = [look_up(each, known, "damage type") for each in (written if isinstance(written, list) else [written])]
    if not types:
        raise InputError("it covers nothing")
    return tuple(DamageType) if None in types else types


class RatingEntry(Section):
    rating: Number
    covers: Annotated[tuple[DamageType, ...], BeforeValidator(_covered)] = (DamageType.PHYSICAL,)

    @classmethod
    def expand(cls, written: Any) -> Any:
        return {"rating": written} if isinstance(written, str) else written

    def build(self) -> ArmorRating:
        return ArmorRating(self.rating, self.covers)


Routines = OneOrMore[Annotated[OneOrMore[WeaponEntry], Field(min_length=1)]]
"""Each item is one way to attack: a weapon, or a list of them used in turn."""
