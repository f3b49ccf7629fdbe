"""The keys that abilities and conditions have in every rule set's files."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar

from pydantic import WrapValidator

from affray.core.schema import DiceText, Flag, Name, Number, Positive, Section, Signed, from_catalog, one_of, or_word
from affray.engine.dice import Dice, Edge
from affray.engine.sheet import UNLIMITED, Aim, Condition, Modifier, Stat, Trait

Lean = Annotated[Edge, one_of(Edge)]


class BasicConditionEntry(Section):
    known: ClassVar[Mapping[str, Mapping[str, Any]]] = {}
    """The rule set's catalogue."""
    noun: ClassVar[str] = "condition"
    """What its files call one."""

    name: Name
    like: str = ""
    loses_turn: Flag = False
    attacks: Lean = Edge.NONE
    attacked: Lean = Edge.NONE
    attack_bonus: Signed = 0
    damage_bonus: Signed = 0

    @classmethod
    def expand(cls, written: Any) -> Any:
        return from_catalog(written, cls.known, cls.noun)

    def build(self) -> Condition:
        return self._with([], {})

    def _with(self, modifiers: list[Modifier], traits: Mapping[Trait, bool], **rest: Any) -> Condition:
        """Its modifiers and traits are put in order, so that two conditions which do the same are equal."""
        basic = [
            Modifier(Stat.ATTACK, self.attack_bonus, self.attacks),
            Modifier(Stat.ATTACKED, edge=self.attacked),
            Modifier(Stat.DAMAGE, self.damage_bonus),
        ]
        return Condition(
            name=self.name,
            modifiers=tuple(sorted(each for each in basic + modifiers if each.bonus or each.edge)),
            traits=tuple(sorted(trait for trait, has in {Trait.LOSES_TURN: self.loses_turn, **traits}.items() if has)),
            **rest,
        )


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
        """The fields of an `Ability` that these keys give."""
        shared = ("name", "uses", "targets", "range", "damage", "absorb", "extra_attacks")
        aim = usual_aim if self.aim is None else self.aim
        return {key: getattr(self, key) for key in shared} | {"aim": aim, "healing": self.heal}
