"""The keys that abilities and conditions have in every rule set's files."""

from typing import Annotated, Any

from pydantic import WrapValidator

from affray.core.schema import DiceText, Flag, Name, Number, Positive, Section, Signed, one_of, or_word
from affray.engine.abilities import Aim
from affray.engine.dice import Dice, Edge
from affray.engine.fight import UNLIMITED

Lean = Annotated[Edge, one_of(Edge)]


class BasicConditionEntry(Section):
    name: Name
    like: str = ""
    loses_turn: Flag = False
    attacks: Lean = Edge.NONE
    attacked: Lean = Edge.NONE
    attack_bonus: Signed = 0
    damage_bonus: Signed = 0


class BasicAbilityEntry(Section):
    name: Name
    like: str = ""
    uses: Annotated[Number, WrapValidator(or_word("unlimited"))] = UNLIMITED
    aim: Annotated[Aim, one_of(Aim)] | None = None
    targets: Annotated[Positive, WrapValidator(or_word("all"))] = 1
    range: Number = 0
    damage: DiceText = Dice()
    heal: DiceText = Dice()
    absorb: DiceText = Dice()
    extra_attacks: Number = 0

    def basics(self, usual_aim: Aim) -> dict[str, Any]:
        """The fields of a `BasicAbility`."""
        shared = ("name", "uses", "targets", "range", "damage", "absorb", "extra_attacks")
        aim = usual_aim if self.aim is None else self.aim
        return {key: getattr(self, key) for key in shared} | {"aim": aim, "healing": self.heal}
