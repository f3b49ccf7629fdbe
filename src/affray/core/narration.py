"""The engine's events in prose. A rule set tells its own, and hands the rest on to here."""

from dataclasses import replace
from typing import Any

from affray.core.spelling import plural
from affray.core.story import Passage, deed, ending, sequel
from affray.engine import events as on
from affray.engine.fight import Side
from affray.engine.sheet import UNLIMITED


def narrate_engine(event: Any) -> Passage:
    match event:
        case on.RoundBegan(number):
            return Passage(f"Round {number}", kind="round")
        case on.Ended(outcome):
            return ending(outcome)
        case on.Used(who, ability):
            return (deed if ability.on_own_turn else sequel)(f"{who.name} uses {ability.name}.")
        case on.Recharged(who, ability):
            return deed(f"{who.name}'s {ability.name} is ready again.")
        case on.Warded(_, ability, amount):
            return sequel("", f"{ability.name} takes off {amount}")
        case on.Afflicted(who, condition, rounds):
            lasting = "" if rounds == UNLIMITED else f" for {plural(rounds, 'round')}"
            return sequel(f"{who.name} is {condition.name}{lasting}.")
        case on.Suffers(who, condition):
            return deed(f"{who.name} is still {condition.name}.")
        case on.Recovered(who, condition):
            return sequel(f"{who.name} is no longer {condition.name}.")
    raise TypeError(f"no words for {event!r}")


def overhear_engine(event: Any, told: Passage | None) -> Passage | None:
    """One of the engine's events as the players may read it, given how it is `told` to the referee."""
    match event:
        case on.Afflicted(who, condition) if who.side is Side.ENEMIES:
            return sequel(f"{who.name} is {condition.name}.")
        case on.RoundBegan() | on.Ended() | on.Used() | on.Afflicted() | on.Suffers() | on.Recovered():
            return without_numbers(told)
        case on.Recharged(who) if who.side is Side.PARTY:
            return without_numbers(told)
    return None


def without_numbers(passage: Passage | None) -> Passage | None:
    return passage and replace(passage, working=())
