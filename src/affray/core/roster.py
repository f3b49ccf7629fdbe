"""Bringing creatures into a fight, under labels that are never used twice."""

from collections.abc import Iterable, Sequence
from typing import Any

from affray.core import limits
from affray.core.errors import Mistake, quote
from affray.core.schema import CreatureEntry
from affray.core.snapshot import clone
from affray.core.spelling import fold, listed
from affray.engine.fight import NOBODY, Battle, C, Creature, Record, Side, Status


def enlist(fight: Battle[C], who: C, *, one_of_several: bool) -> None:
    """Enemies are labelled 1, 2, 3 and the party p1, p2, p3. Those who share a name take the number too."""
    ranks = fight.allies(who)
    number = 1 + sum(each.side is who.side for each in fight.combatants)
    who.id = len(fight.combatants)
    who.label = str(number) if who.side is Side.ENEMIES else f"p{number}"
    who.name = f"{who.entry} {number}" if one_of_several else who.entry
    who.types_dice = who.side is Side.PARTY
    fight.combatants.append(who)
    ranks.standing.append(who.id)
    ranks.mustered += 1


def check_head_count(party: Sequence[CreatureEntry], enemies: Sequence[CreatureEntry]) -> None:
    heads = 0
    for side, entries in (("party", party), ("enemies", enemies)):
        if not entries:
            raise Mistake((side,), f"{side} lists nobody")
        for place, entry in enumerate(entries):
            heads += entry.count
            if heads > limits.COMBATANTS:
                raise Mistake((side, place, "count"), f"count: the limit is {limits.COMBATANTS:,} combatants in all")
    names: set[str] = set()
    for place, entry in enumerate(party):
        if fold(entry.name) in names:
            raise Mistake(("party", place, "name"), f"the party already has a {quote(entry.name)}")
        names.add(fold(entry.name))


def shares_name(entry: CreatureEntry, entries: Sequence[Any]) -> bool:
    return entry.count > 1 or sum(other.name == entry.name for other in entries) > 1


def first_on(fight: Battle[C], side: Side) -> C:
    """Whom newcomers turn up beside: the first who still stands, if any does."""
    ranks = fight.party if side is Side.PARTY else fight.enemies
    if ranks.standing:
        return fight.combatants[ranks.standing[0]]
    return next(who for who in fight.combatants if who.side is side)


def present(fight: Battle[C]) -> list[C]:
    return [who for who in fight.combatants if who.status is not Status.REMOVED]


def fresh_copy(model: C) -> C:
    """With all that the engine keeps as it would be at the start of a fight. The rule set sees to the rest."""
    who = clone(model)
    who.status, who.target, who.afflictions, who.record = Status.FIGHTING, NOBODY, [], Record()
    for power in who.powers:
        power.uses, power.ready = power.ability.uses, True
    return who


def named(creatures: Iterable[Creature]) -> str:
    """`Ash, Bryn and Cato`."""
    return listed([who.name for who in creatures])
