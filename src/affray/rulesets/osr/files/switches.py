"""House rules and tactics, as files write them."""

from collections.abc import Callable, Mapping
from typing import Annotated, Any, ClassVar

from pydantic import Field, WrapValidator

from affray.core.errors import Mistake
from affray.core.schema import Flag, Name, Number, Positive, Section, SmartOrNever, look_up, one_of, words
from affray.core.tactics import TacticsKeys
from affray.rulesets.osr.files import catalog
from affray.rulesets.osr.rules.choices import (
    Approach,
    Healing,
    Maneuver,
    PointsUse,
    Prize,
    ShieldUse,
    Tactics,
    WhenHurt,
)
from affray.rulesets.osr.rules.sheet import (
    EnemyHp,
    HitEffects,
    HouseRules,
    Initiative,
    Ties,
    TurnKind,
    Wound,
    WoundEffect,
)

WOUND_TABLES = {"table": catalog.HORRIBLE_WOUNDS, "knockout": catalog.KNOCKOUT}


class WoundRow(Section):
    up_to: Number | None = None
    effect: Annotated[WoundEffect, one_of(WoundEffect)]
    text: Name | None = None


def _wound_table(written: Any, read_rows: Callable[[Any], list[WoundRow]]) -> tuple[Wound, ...]:
    if isinstance(written, str):
        return look_up(written, WOUND_TABLES, "table")
    rows, table = read_rows(written), list[Wound]()
    for place, row in enumerate(rows):
        lowest = table[-1].up_to + 1 if table else 0
        if row.up_to is None and row is not rows[-1]:
            raise Mistake((place,), "every row but the last needs up_to")
        if row.up_to is not None and row.up_to < lowest:
            raise Mistake((place, "up_to"), "up_to must rise from each row to the next")
        table.append(Wound(row.up_to or lowest, row.effect, row.text or ""))
    return tuple(table)


class HouseRulesEntry(Section):
    initiative: Annotated[Initiative, one_of(Initiative)] = Initiative.ONCE
    turn: Annotated[TurnKind, one_of(TurnKind)] = TurnKind.STANDARD
    reactions_per_round: Number = Field(1, examples=["0", "1", "2"])
    ties: Annotated[Ties, one_of(Ties)] = Ties.DEFENDER
    natural_critical_hits: Flag = True
    horrible_wounds: Annotated[list[WoundRow], Field(min_length=1), WrapValidator(_wound_table)] = Field(
        default="table", validate_default=True, examples=list(WOUND_TABLES)
    )
    enemy_hp: Annotated[EnemyHp, one_of(EnemyHp)] = EnemyHp.ROLLED
    hit_effects: Annotated[HitEffects, one_of(HitEffects)] = HitEffects.WOUND
    max_rounds: Positive = 100

    def build(self) -> HouseRules:
        return HouseRules(**{key: value for key, value in self if key != "max_rounds"})


class TacticsEntry(TacticsKeys):
    when_sharp: ClassVar[Mapping[str, Any]] = {**TacticsKeys.when_sharp, "tend": True}

    approach: Annotated[Approach, one_of(Approach)] = Approach.SMART
    maneuver: Annotated[Maneuver, one_of(words(Maneuver, without=(Maneuver.OTHER,)))] = Maneuver.TRIP
    critical: Annotated[Prize, one_of(Prize)] = Prize.DICE
    shield: Annotated[ShieldUse, one_of(ShieldUse)] = ShieldUse.SMART
    parry: SmartOrNever = True
    opportunity: SmartOrNever = True
    action_points: Annotated[PointsUse, one_of(PointsUse)] = PointsUse.SMART
    heal: Annotated[Healing, one_of(Healing)] = Healing.SMART
    tend: SmartOrNever = False
    when_hurt: Annotated[WhenHurt, one_of(WhenHurt)] = WhenHurt.FIGHT

    def build(self) -> Tactics:
        return self.over(Tactics(**dict(self)))
