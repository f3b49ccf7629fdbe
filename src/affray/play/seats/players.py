"""A fight as the players see it. Their pages are drawn from this alone, and it holds only what is copied in here."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from affray.core.board import Board, Card, Gauge, Place
from affray.core.ruleset import RuleSet
from affray.core.story import PassageKind, ending
from affray.core.strip import Strip, setting, strip
from affray.engine.creature import Creature, Status
from affray.engine.fight import Battle
from affray.play.cards import conditions_in_words
from affray.play.seats.asks import Ask
from affray.play.seats.seat import Seat
from affray.play.seats.sight import fight_seen_by, heard_by
from affray.play.seats.veil import Veil, veil
from affray.play.seats.waiting import waited_for
from affray.play.tracker import Tracker

LOG_LENGTH = 40
_NEW_HERO = "To play another hero, ask the referee for that hero's link."
NAME = "The fight"
"""An encounter's own name may give it away."""


@dataclass(frozen=True, slots=True)
class Sentence:
    """What an ability or a condition of that name does."""

    name: str
    text: str


@dataclass(frozen=True, slots=True)
class Friend:
    """Only a seat's own hero has its `gear`, its `features` and its `conditions` listed."""

    name: str
    state: str
    gauges: tuple[Gauge, ...]
    signs: tuple[str, ...]
    gear: tuple[str, ...] = ()
    features: tuple[Sentence, ...] = ()
    conditions: tuple[Sentence, ...] = ()


@dataclass(frozen=True, slots=True)
class Foe:
    """`health` is `unhurt`, `hurt` or `near death`."""

    name: str
    state: str
    health: str
    signs: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Turn:
    name: str
    current: bool
    tied: bool


@dataclass(frozen=True, slots=True)
class Line:
    text: str
    kind: PassageKind


@dataclass(frozen=True, slots=True)
class Way:
    """A move on the strip. A `costly` one takes more than an ordinary move. `mark` is what its stop shows."""

    text: str
    mark: int
    costly: bool


@dataclass(frozen=True, slots=True)
class View:
    """On a seat's page, `hero` is whose seat it is and `asks` is what that player can answer now.

    On that hero's turn, `moves` says where on the strip it can go, by place. Each place is an answer to the action ask.
    `waiting` names those whom the table waits for, `ending` says who won, and `notice` that a seat's hero is out of it.
    """

    name: str
    clock: str
    over: bool
    order: list[Turn]
    held: list[str]
    party: list[Friend]
    enemies: list[Foe]
    log: list[Line]
    hero: str
    asks: list[Ask]
    setting: list[str]
    strip: Strip | None
    moves: dict[str, Way]
    waiting: list[str]
    ending: str
    notice: str


class Resting(NamedTuple):
    """One of a party between fights. `label` is the one that it had in the last, if it was there."""

    who: Creature
    card: Card
    label: str


def view(tracker: Tracker, seat: Seat | None = None) -> View:
    rules, step, own = tracker.runner.rules, tracker.now.step, seat.label if seat else ""
    fight = fight_seen_by(step.fight, own)
    board, veiled = rules.tabletop.board(fight), veil(rules, fight)
    asks, moves = (seat.asks(), seat.moves()) if seat else ([], {})
    in_sight = {who.label: who for who in fight.combatants if not who.hidden}
    names = {card.label: card.name for card in board.cards if card.label in in_sight}
    party = [
        _own(rules, in_sight[own], card, veiled) if card.label == own else _friend(card, veiled)
        for card in board.party
        if card.label in names
    ]
    return View(
        name=NAME,
        clock=board.clock,
        over=tracker.over,
        order=_order(board, names),
        held=[names[label] for label in board.held if label in names],
        party=party,
        enemies=[_foe(card, veiled) for card in board.enemies if card.label in names],
        log=[Line(veiled(told.text), told.kind) for told in heard_by(tracker.runner, step, own, LOG_LENGTH)],
        hero=seat.name if seat else "",
        asks=[replace(ask, scene=veiled(ask.scene), hint=veiled(ask.hint)) for ask in asks],
        setting=setting(fight, for_players=True),
        strip=strip(rules.tabletop.ground, fight, for_players=True),
        moves={place: Way(move.text, move.mark, move.costly) for place, move in moves.items()},
        waiting=waited_for(tracker, in_sight, board.order),
        ending=ending(tracker.now.rest.fight).text if tracker.over else "",
        notice=_notice(step.fight, own),
    )


def view_between_fights(tracker: Tracker, seat: Seat | None, party: list[Resting]) -> View:
    """The end of the last fight, with the party as it now stands."""
    rules, own = tracker.runner.rules, seat.label if seat else None
    fight = fight_seen_by(tracker.now.step.fight, own or "")
    veiled, hidden = veil(rules, fight), {who.label for who in fight.combatants if who.hidden}
    friends = [
        _own(rules, who, card, veiled) if label == own else _friend(card, veiled)
        for who, card, label in party
        if label == own or not (who.hidden or label in hidden)
    ]
    seen = replace(view(tracker, seat), party=friends, order=[], held=[], strip=None)
    if not seat:
        return seen
    if not (hero := next((each for each in party if each.label == own), None)):
        return replace(seen, notice=f"{seat.name} is no longer in the party. {_NEW_HERO}")
    name = hero.card.name
    return replace(seen, hero=name, notice=f"{name} is dead. {_NEW_HERO}" if hero.who.status is Status.DEAD else "")


def _notice(fight: Battle[Any], label: str) -> str:
    who = next((who for who in fight.combatants if who.label == label), None)
    if label and (not who or who.status is Status.REMOVED):
        return f"{who.name if who else 'Your hero'} is no longer in this fight. {_NEW_HERO}"
    if who and who.status is Status.DEAD:
        return f"{who.name} is dead. {_NEW_HERO}"
    return f"{who.name} is hidden from the other players." if who and who.hidden else ""


def _foe(card: Card, veiled: Veil) -> Foe:
    return Foe(card.name, veiled(card.state), _health(card), tuple(map(veiled, card.signs)))


def _friend(card: Card, veiled: Veil) -> Friend:
    return Friend(card.name, veiled(card.state), card.gauges, tuple(map(veiled, card.signs)))


def _own(rules: RuleSet, who: Creature, card: Card, veiled: Veil) -> Friend:
    features = tuple(Sentence(*each) for each in rules.features(who))
    conditions = tuple(Sentence(*map(veiled, each)) for each in dict.fromkeys(conditions_in_words(rules, who)))
    return replace(_friend(card, veiled), gear=(card.arms, *card.gear), features=features, conditions=conditions)


def _health(card: Card) -> str:
    left = min((gauge.now / gauge.most for gauge in card.gauges if gauge.vital and gauge.most), default=1)
    return "unhurt" if left >= 1 else "hurt" if left > 1 / 4 else "near death"


def _order(board: Board, names: dict[str, str]) -> list[Turn]:
    """While a hidden creature acts, it already seems to be the turn of whoever comes next."""
    present = next((number for number, place in enumerate(board.order) if place.current), None)
    secret = {card.name for card in board.cards} - set(names.values())
    seen = {number: called for number, place in enumerate(board.order) if (called := _called(place, names, secret))}
    current = None if present is None else next((number for number in seen if number >= present), max(seen, default=0))
    return [Turn(" + ".join(called), number == current, len(called) > 1) for number, called in seen.items()]


def _called(place: Place, names: dict[str, str], secret: set[str]) -> list[str]:
    """A hireling goes by its employer's name in the order, but by its own if the employer is hidden."""
    called = (names[label] if name in secret else name for label, name in place.members if label in names)
    return list(dict.fromkeys(called))
