"""The tactics that a file can state under any rules."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, Any, ClassVar, TypeVar

from affray.core.schema import Section, SmartOrNever, one_of
from affray.engine.sheet import Targeting
from affray.engine.tactics import Policy, Style, Tactics

T = TypeVar("T", bound=Tactics)


class TacticsKeys(Section):
    when_sharp: ClassVar[Mapping[str, Any]] = {"retreat": True}
    """What `style: sharp` puts in place of the defaults."""

    style: Annotated[Style, one_of(Style)] = Style.PLAIN
    target: Annotated[Targeting, one_of(Targeting)] = Targeting.RANDOM
    abilities: SmartOrNever = True
    retreat: SmartOrNever = False
    carry: Annotated[Policy, one_of(Policy)] = Policy.SMART
    pursue: Annotated[Policy, one_of(Policy)] = Policy.SMART

    def over(self, inherited: T, dauntless: bool = False) -> T:
        """What is stated here wins over what is inherited, and whatever either states wins over a style.

        No style makes a `dauntless` creature run.
        """
        tactics = replace(inherited, **self.stated())
        insists = {*inherited.insists, *self.model_fields_set} & {"target", *self.when_sharp}
        by_style = {
            key: value
            if tactics.sharp and not (dauntless and key == "retreat")
            else type(self).model_fields[key].default
            for key, value in self.when_sharp.items()
            if key not in insists
        }
        concentrates = tactics.sharp and "target" not in insists
        return replace(tactics, **by_style, insists=tuple(sorted(insists)), concentrates=concentrates)

    def as_played(self) -> dict[str, Any]:
        """Every key, with what its style makes of it."""
        if self.style is Style.PLAIN:
            return dict(self)
        return dict(self) | {"target": "the most dangerous", **self.when_sharp} | self.stated()
