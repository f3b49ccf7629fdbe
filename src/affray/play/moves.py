"""What it means to put a piece somewhere on the strip. Each move is a line, so it is logged and can be undone."""

from functools import cache, cached_property, partial
from typing import Any, NamedTuple

from affray.core.ruleset import Tabletop
from affray.core.strip import Ground, key_of, strip
from affray.engine.actions import Action
from affray.engine.creature import Creature
from affray.engine.fight import Battle
from affray.engine.ground import toward


class Move(NamedTuple):
    """A `costly` one takes more than an ordinary move, and one that is not `allowed` would get a warning."""

    text: str
    line: str
    mark: int  # to write on its stop: the distance, or the number of a space
    costly: bool = False
    allowed: bool = True


def moves(tabletop: Tabletop[Any], fight: Battle[Any], key: str, *, for_players: bool = False) -> dict[str, Move]:
    """For the piece with that key, by place: `at 30` for a stop, and `by KEY` for another piece."""
    if not tabletop.ground or not (drawn := strip(tabletop.ground, fight, for_players=for_players)):
        return {}
    known = (who for who in fight.combatants if not (for_players and who.hidden))
    by_key = {key_of(who, for_players=for_players): who for who in known}
    creatures = {piece.key: by_key[piece.key] for piece in drawn.pieces}
    if key not in creatures:
        return {}
    mover = _Mover(tabletop, tabletop.ground, fight, creatures.pop(key))
    found = {f"at {stop}": mover.to(stop) for gap in drawn.gaps for stop in gap.stops}
    found |= {f"by {each}": mover.to_meet(other) for each, other in creatures.items()}
    return {place: move for place, move in found.items() if move}


class _Mover:
    """Whoever is up moves by its own actions, and anyone else on the referee's word."""

    def __init__(self, tabletop: Tabletop[Any], ground: Ground[Any], fight: Battle[Any], who: Creature) -> None:
        self._actions, self._ground, self._fight, self._who = tabletop.actions, ground, fight, who
        self._is_up = tabletop.awaits(fight) is who
        # A crowd stands in a few places, and the rules look over all of it for each move that they are asked about.
        self._phrase = cache(partial(self._actions.phrase, fight, who))
        self._is_allowed = cache(lambda action: not list(self._actions.objections(fight, who, action)))

    def to(self, position: int, whither: str = "") -> Move | None:
        ground, who = self._ground, self._who
        if not (distance := abs(position - who.position)):
            return None
        spot, hand = ground.spot(position), "left" if position < who.position else "right"
        way = f"to {spot}{whither}" if spot else f"{ground.length(distance)} {hand}{whither}"
        mark = position if spot else distance
        if not self._is_up:
            return Move(f"move {who.name} {way}", f"set {who.label} {ground.score} {position}", mark)
        gaits = [Action(verb, position) for verb in ground.gaits]
        action = next(filter(self._is_allowed, gaits), gaits[-1])
        return self._own(action, f"{action.verb.name.lower()} {way}", mark, costly=action is not gaits[0])

    def to_meet(self, other: Creature) -> Move | None:
        """Up to a foe, or beside a friend. Friends who stand in one column change places."""
        who = self._who
        if (
            who.id in self._column
            and other.id in self._column
            and who.rank != other.rank
            and who.distance_to(other) <= self._ground.melee
        ):
            return self._exchange(other)
        if other.is_friend_of(who):
            return self.to(other.position, f", beside {other.name}")
        gap = max(0, who.distance_to(other) - self._ground.melee)
        return self.to(toward(who, other, gap), f", up to {other.name}")

    @cached_property
    def _column(self) -> dict[int, str]:
        """The labels of its side at its end, by id, in marching order."""
        everyone, who = (self._fight.combatants[each] for each in self._fight.marching_order), self._who
        friends = (each for each in everyone if each.fighting and each.is_friend_of(who))
        return {each.id: each.label for each in friends if each.deployment.behind == who.deployment.behind}

    @cached_property
    def _swaps(self) -> dict[int, Action[Any]]:
        swaps = self._actions.possible(self._fight, self._who, self._actions.verbs["SWAP"])
        return {action.target: action for action in swaps}

    def _exchange(self, other: Creature) -> Move | None:
        who = self._who
        if self._is_up:
            action = self._swaps.get(other.id)
            return action and self._own(action, f"change places with {other.name}", 0, costly=True)
        column = list(self._column.values())
        mine, theirs = column.index(who.label), column.index(other.label)
        column[mine], column[theirs] = other.label, who.label
        leaders = ",".join(column[: max(mine, theirs) + 1])
        return Move(f"put {who.name} in {other.name}'s place", f"order {leaders}", 0)

    def _own(self, action: Action[Any], text: str, mark: int, *, costly: bool) -> Move | None:
        phrase = self._phrase(action)
        return phrase and Move(text, phrase.line, mark, costly, self._is_allowed(action))
