"""Naming creatures on the entry line."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise
from string import digits
from typing import Any

from affray.core.errors import InputError, quote
from affray.engine.creature import C, Creature, Side, Status
from affray.engine.fight import Battle
from affray.play.line.words import EDGES, Spaced, Words, ambiguous

_SIDES = {"party": (Side.PARTY,), "enemies": (Side.ENEMIES,), "all": (Side.PARTY, Side.ENEMIES)}


def label_newcomers(fight: Battle[Any], first: int) -> None:
    """Enemies who arrive hidden are h1, h2, h3, so that they leave no gap in the numbers that the players see."""
    taken = Counter(_series_of(who.label) for who in fight.combatants[:first])
    for who in fight.combatants[first:]:
        if who.status is Status.RESERVE:
            who.label = f"s{who.id}"
        else:
            _label(who, taken)


def welcome(fight: Battle[Any], who: Creature, caller: Creature, *, split: bool) -> None:
    """One who is summoned takes the next label, as its place among the reserves would tell how many those are."""
    who.hidden = caller.hidden if split else who.hidden
    who.autopilot, who.types_dice = caller.autopilot, caller.types_dice and referee_types_dice(fight)
    _label(who, Counter(_series_of(each.label) for each in fight.combatants))


def referee_types_dice(fight: Battle[Any]) -> bool:
    return any(who.types_dice for who in fight.combatants if who.side is Side.ENEMIES)


def _series_of(label: str) -> str:
    return label.rstrip(digits)


def _label(who: Creature, taken: Counter[str]) -> None:
    series = "p" if who.side is Side.PARTY else "h" if who.hidden else ""
    taken[series] += 1
    who.label = f"{series}{taken[series]}"
    if who.name != who.entry:
        who.name = f"{who.entry} {taken[series] if series == 'p' else who.label}"


def _take_alike(words: Words, among: Sequence[C]) -> list[C]:
    """Whoever a label or a name fits."""
    first, second = words.peek(), words.peek(1)
    for label, length in ((first.text, 1), (first.text + second.text, 2)):
        if (first.kind == "number") == (length == 1) and (found := [who for who in among if who.label == label]):
            words.taken += length
            return found
    by_name: dict[str, list[C]] = {}
    for who in among:
        by_name.setdefault(who.name, []).append(who)
    return [who for namesakes in words.take_all_named(by_name) for who in namesakes]


def take_creature(words: Words, among: Sequence[C]) -> C | None:
    """`3`, `p2`, `ash`, `gob3` or `Goblin 3`."""
    typed = words.peek().text
    found = _take_alike(words, among)
    if len(found) > 1:
        raise ambiguous(typed, [f"{who.name} ({who.label})" for who in found])
    return found[0] if found else None


def word_for(who: C, among: Sequence[C]) -> str:
    """Its name, unless that could be read as anything else, even with a number after it. Otherwise its label."""
    words = Words(f"{who.name} 1")
    is_plain = all(word.kind in ("name", "number") and word.text not in EDGES for word in words.remaining())
    if not is_plain or any(f"{who.name} ".casefold() in each.name.casefold() for each in among):
        return who.label
    try:
        return who.name if take_creatures(words, among) == [who] and words.rest() == "1" else who.label
    except InputError:
        return who.label


def take_creatures(words: Words, among: Sequence[C]) -> list[C]:
    """The same, several with commas or `and` between, `2..5`, a group's name, `party`, `enemies` or `all`."""
    chosen = _take_some(words, among)
    while chosen and _take_joint(words, among):
        more = _take_some(words, among)
        if not more:
            raise InputError(f"nobody here goes by {quote(words.peek().text)}")
        chosen = list({who.id: who for who in (*chosen, *more)}.values())
    words.take_if(";")  # it keeps a number that follows from being read as part of a name
    return chosen


def _take_joint(words: Words, among: Sequence[C]) -> bool:
    """`and` is one only before a creature, as it may be short for Andrea."""
    has_a_comma = words.take_if(",")
    if words.peek().text == "and" and _take_some(Words(words.line[words.peek(1).start :]), among):
        return words.take_if("and")
    return has_a_comma


def take_list(words: Words, among: Sequence[C]) -> list[C]:
    """The same, and the words keep note of any more creatures that follow with no comma."""
    start = words.peek().start
    chosen = take_creatures(words, among)
    if chosen and words.peek(-1).text != ";":
        words.spaced = _spaced(Words(words.line), start, among)
    return chosen


def _spaced(words: Words, start: int, among: Sequence[C]) -> Spaced | None:
    words.taken = words.count_while(lambda word: word.start < start)
    starts, ids = [start], list[int]()
    with suppress(InputError):
        while words.peek().kind in ("name", "number") and (more := _take_some(words, among)):
            ids += [who.id for who in more]
            if not words.take_if(","):
                starts.append(words.peek().start)
    items = tuple(words.line[first:last].strip() for first, last in pairwise(starts))
    if len(items) < 2:
        return None
    after = words.line[starts[-2] + len(items[-1]) :]
    is_plain = "," not in items[0] and len(ids) == len(set(ids)) and words.peek().kind != "number"
    return Spaced(words.line[:start], items, after, is_plain)


def _take_some(words: Words, among: Sequence[C]) -> list[C]:
    typed = words.peek()
    if typed.text in _SIDES:
        words.take()
        return [who for who in among if who.side in _SIDES[typed.text]]
    if (typed.kind, words.peek(1).text, words.peek(2).kind) == ("number", "..", "number"):
        low, _, high = words.take_number() or 0, words.take(), words.take_number() or 0
        return [who for who in among if who.label.isdigit() and low <= int(who.label) <= high]
    # `goblins 5` is all of them and a number, where `goblin 5` is one of them.
    if group := [who for who in among if typed.text == f"{who.entry.casefold()}s"]:
        words.take()
        return group
    found = _take_alike(words, among)
    if len({who.entry for who in found}) > 1:
        raise ambiguous(typed.text, list(dict.fromkeys(who.entry for who in found)))
    return found
