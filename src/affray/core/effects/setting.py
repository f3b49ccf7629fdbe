"""What an ability takes from whatever it is written inside."""

from collections.abc import Collection
from dataclasses import dataclass

from affray.engine.sheet import Save, Timing


@dataclass(frozen=True)
class Setting:
    name: str = ""  # to go by, if it has none
    timing: Timing | None = None  # None for a creature's own ability, or a condition's
    magic: bool = False
    tags: tuple[str, ...] = ()
    save: Save = Save()
    skills: Collection[str] = ()  # its user's, under rules that have them
    in_condition: bool = False
