"""Affray: a combat engine, table tracker and odds simulator for old-school tabletop RPG referees.

The names in `__all__` are the public API, described in docs/python.md and docs/preparing.md.
Everything else is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from affray.api import fight, simulate
    from affray.core.errors import InputError
    from affray.files.loader import Encounter, examples, load, loads
    from affray.play.tracker import Tracker
    from affray.prep.balance import balance
    from affray.prep.compare import compare
    from affray.prep.day import day
    from affray.prep.exact import attack_odds, matchups
    from affray.prep.report import report
    from affray.prep.suggest import suggest
    from affray.simulation.interpreted import Story
    from affray.simulation.odds import Chance, Odds

__all__ = [
    "Chance",
    "Encounter",
    "InputError",
    "Odds",
    "Story",
    "Tracker",
    "attack_odds",
    "balance",
    "compare",
    "day",
    "examples",
    "fight",
    "load",
    "loads",
    "matchups",
    "report",
    "simulate",
    "suggest",
]

# Each is imported when it is first used, so that `affray --help` loads none of them.
_HOMES = {
    "api": ("fight", "simulate"),
    "core.errors": ("InputError",),
    "files.loader": ("Encounter", "examples", "load", "loads"),
    "play.tracker": ("Tracker",),
    "prep.balance": ("balance",),
    "prep.compare": ("compare",),
    "prep.day": ("day",),
    "prep.exact": ("attack_odds", "matchups"),
    "prep.report": ("report",),
    "prep.suggest": ("suggest",),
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
