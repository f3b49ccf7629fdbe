"""The keys that say whom an ability affects."""

from typing import Annotated

from pydantic import WrapValidator

from affray.core.effects.words import Words, tags_of
from affray.core.errors import Mistake
from affray.core.schema import DiceText, Flag, Number, Positive, Rolled, Section, one_of, or_dice, or_word
from affray.engine.dice import Dice
from affray.engine.sheet import UNLIMITED, Aim, Selection, Timing


class ReachKeys(Section):
    aim: Annotated[Aim, one_of(Aim)] | None = None
    targets: Annotated[Positive, WrapValidator(or_dice), WrapValidator(or_word("all"))] = 1
    range: Number = 0
    area: Flag = False
    only: Words = []
    unless: Words = []
    min_hd: Number = 0
    max_hd: Number | None = None
    hd_pool: DiceText = Dice()

    def check_reach(self, timing: Timing) -> None:
        if self.aim in (Aim.OTHER, Aim.EVERYONE, Aim.HELD) and timing < Timing.FIGHT_STARTS:
            raise Mistake(("aim",), f"aim: {self.aim.name.lower()} is for what happens by itself; give it a when")
        if self.aim in (Aim.SELF, Aim.OTHER) and timing >= Timing.FIGHT_STARTS and self.has_several_targets:
            raise Mistake(("targets",), f"aim: {self.aim.name.lower()} is one creature, so it cannot have more targets")
        if self.aim is Aim.HELD and timing in (Timing.FIGHT_STARTS, Timing.FALLS):
            raise Mistake(("aim",), "at this moment it holds nobody")
        if self.aim is Aim.HELD and "range" in self.model_fields_set:
            raise Mistake(("range",), "aim: held reaches whoever it holds, so it has no range")
        if self.aim is Aim.SELF and self.area:
            raise Mistake(("area",), "aim: self is one creature, so it is no area")
        if both := set(self.only) & set(self.unless):
            raise Mistake(("unless",), f"{min(both)} is under only too, so it could affect nobody")
        if self.max_hd is not None and self.max_hd < self.min_hd:
            raise Mistake(("max_hd",), "max_hd is below min_hd, so it could affect nobody")

    @property
    def has_several_targets(self) -> bool:
        return self.targets != 1 or bool(self.hd_pool)

    def most_targets(self) -> int:
        """Unless it says, there is no limit to a pool of Hit Dice or to what reaches everyone or the held."""
        boundless = bool(self.hd_pool) or self.aim in (Aim.EVERYONE, Aim.HELD)
        return UNLIMITED if boundless and "targets" not in self.model_fields_set else int(self.targets)

    def selection(self) -> Selection | None:
        selection = Selection(
            only=tags_of(*self.only),
            unless=tags_of(*self.unless),
            least_level=self.min_hd,
            most_level=UNLIMITED if self.max_hd is None else self.max_hd,
            count=self.targets.dice if isinstance(self.targets, Rolled) else Dice(),
            pool=self.hd_pool,
            area=self.area,
        )
        return None if selection == Selection() else selection
