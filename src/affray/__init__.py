"""Affray: a combat engine, table tracker and odds simulator for old-school tabletop RPG referees.

The names in `__all__` are the public API, described in docs/python.md. Everything else is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from affray.api import fight, simulate
    from affray.core.errors import InputError
    from affray.encounters.loader import Encounter, examples, load, loads
    from affray.play.tracker import Tracker
    from affray.simulation.interpreted import Story
    from affray.simulation.odds import Chance, Odds

__all__ = [
    "Chance",
    "Encounter",
    "InputError",
    "Odds",
    "Story",
    "Tracker",
    "examples",
    "fight",
    "load",
    "loads",
    "simulate",
]

# Each is imported when it is first used, so that `affray --help` loads none of them.
_HOMES = {
    "api": ("fight", "simulate"),
    "core.errors": ("InputError",),
    "encounters.loader": ("Encounter", "examples", "load", "loads"),
    "play.tracker": ("Tracker",),
    "simulation.interpreted": ("Story",),
    "simulation.odds": ("Chance", "Odds"),
}


def __getattr__(name: str) -> Any:
    for home, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"affray.{home}"), name)
    raise AttributeError(f"module 'affray' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
