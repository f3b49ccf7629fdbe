"""A creature's standing answers, for when nobody plays it. A rule set adds its own."""

from dataclasses import dataclass, field
from enum import IntEnum

from affray.engine.hints import ONLY_WITH_EFFECTS
from affray.engine.sheet import Targeting


class Style(IntEnum):
    PLAIN = 0
    SHARP = 1


class Policy(IntEnum):
    SMART = 0
    ALWAYS = 1
    NEVER = 2


@dataclass(frozen=True, slots=True, kw_only=True)
class Tactics:
    style: Style = field(default=Style.PLAIN, metadata=ONLY_WITH_EFFECTS)
    target: Targeting = Targeting.RANDOM
    abilities: bool = True
    retreat: bool = field(default=False, metadata=ONLY_WITH_EFFECTS)
    carry: Policy = Policy.SMART
    pursue: Policy = Policy.SMART

    insists: tuple[str, ...] = ()
    """Those that its file states, of the ones that its style would otherwise decide."""
    concentrates: bool = field(default=False, metadata=ONLY_WITH_EFFECTS)
    """It pays no heed to `target`, and goes for whomever it is best rid of."""

    @property
    def sharp(self) -> bool:
        return self.style is Style.SHARP
