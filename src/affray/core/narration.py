"""The engine's events in prose. A rule set tells its own, and hands the rest on to here."""

from dataclasses import replace
from typing import Any

from affray.core.spelling import plural
from affray.core.story import Passage, deed, ending, sequel
from affray.engine import events as on
from affray.engine.fight import Creature, Side
from affray.engine.sheet import UNLIMITED, Ability, Do, Timing


def narrate_engine(event: Any) -> Passage | None:
    match event:
        case on.RoundBegan(number):
            return Passage(f"Round {number}", kind="round")
        case on.Ended(outcome):
            return ending(outcome)
        case on.Used(who, ability):
            return (deed if ability.on_own_turn else sequel)(f"{who.name} uses {ability.name}.")
        case on.Triggered(who, ability):
            return _triggered(who, ability)
        case on.Threatened(who, ability, target):
            return Passage(f"{target.name} must save against {who.name}'s {ability.name}.", kind="prompt")
        case on.Unaffected(who, ability):
            return sequel(f"{who.name} is not affected.")
        case on.Withstood(who, _, damage, felt):
            if felt == 0:
                return sequel(f"It does {who.name} no harm.", f"{damage} damage, to which it is immune")
            return sequel("", f"{damage} damage is {'doubled' if felt > damage else 'halved'}")
        case on.Counted(_, dice, number, hit_dice):
            return sequel("", f"{dice}: {number}{' Hit Dice' if hit_dice else ''}") if dice.sides else None
        case on.Summoned(who, newcomer, split):
            return sequel(f"{newcomer.name} {f'splits off from {who.name}' if split else 'appears'}.")
        case on.Overflowed(resolved):
            text = f"Effects kept setting each other off. After {resolved:,} of them, the rest are dropped."
            return Passage(text, kind="warning")
        case on.Strains(who, condition):
            return deed(f"{who.name}, who is {condition.name}, strains to be free.")
        case on.KeepsHold(who, condition, bearer):
            return deed(f"{who.name} keeps {bearer.name} {condition.name}.")
        case on.Overcome(who):
            return deed(f"{who.name} lies helpless, and no friend is left to fight.")
        case on.Succumbs(who, condition):
            return deed(f"{who.name} is {condition.name}, and past saving.")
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


def _triggered(who: Creature, ability: Ability) -> Passage | None:
    if ability.timing is Timing.FOLLOWS or not (ability.allows_save or ability.does(Do.DAMAGE)):
        return None
    follows_a_blow = Timing.HITS <= ability.timing <= Timing.FALLS
    return (sequel if follows_a_blow else deed)(f"{who.name}'s {ability.name} comes into play.")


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
