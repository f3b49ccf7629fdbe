"""Cards in brief, whole and in groups, which are made in the same way under any rules."""

from collections import defaultdict
from dataclasses import replace
from typing import Any, NamedTuple

from affray.core.board import Board, Card, PendingDefense
from affray.core.errors import InputError, quote
from affray.core.plights import borne
from affray.core.roster import present
from affray.core.ruleset import RuleSet
from affray.core.sentences.wording import Feature
from affray.core.spelling import plural
from affray.engine.creature import Affliction, Creature
from affray.engine.fight import Battle
from affray.engine.sheet import UNLIMITED, Trait
from affray.play.line.naming import take_creatures
from affray.play.line.words import Words

_UNSAID = ("untyped", "armored", "metal")
"""Types that say nothing, or only what the gear does."""


class WholeCard(NamedTuple):
    """All about one creature. `traits` are its types and its gear, and `conditions` include labels."""

    card: Card
    traits: tuple[str, ...]
    numbers: tuple[Feature, ...]
    conditions: tuple[Feature, ...]
    attacks: tuple[Feature, ...]


class Lookalikes(NamedTuple):
    """Creatures of one kind, or one that is alone of its kind."""

    kind: str
    cards: tuple[Card, ...]

    @property
    def afoot(self) -> list[Card]:
        return [card for card in self.cards if card.afoot]

    @property
    def model(self) -> Card:
        """The one whose card stands for them all."""
        return (self.afoot or self.cards)[0]

    @property
    def tags(self) -> dict[str, list[str]]:
        """The labels of those who have each tag. There are none beside a tag that they all have."""
        bearers, afoot = defaultdict[str, list[str]](list), self.afoot
        for card in afoot:
            for tag in card.tags if card.fighting else (card.state, *card.tags):
                bearers[tag].append(card.label)
        return {tag: labels if len(labels) < len(afoot) else [] for tag, labels in bearers.items()}

    @property
    def singled_out(self) -> set[str]:
        """The labels of those who have a tag that not all have."""
        return {label for labels in self.tags.values() for label in labels}


def defenses_by_label(board: Board) -> dict[str, list[PendingDefense]]:
    """Those that each creature has yet to make against the horde."""
    theirs = defaultdict[str, list[PendingDefense]](list)
    for defense in board.defenses if board.needs else ():
        theirs[defense.defender].append(defense)
    return dict(theirs)


def in_groups(cards: tuple[Card, ...]) -> list[Lookalikes]:
    kinds = defaultdict[str, list[Card]](list)
    for card in cards:
        kinds[card.kind or card.name].append(card)
    return [Lookalikes(kind, tuple(alike)) for kind, alike in kinds.items()]


def whole_card(rules: RuleSet, fight: Battle[Any], board: Board, called: str = "") -> WholeCard:
    """For a label or a name, as it would be typed. With neither, it is for whoever is up, or else the first enemy."""
    who = _called(fight, called) if called.strip() else _foremost(fight, board)
    card = next(card for card in board.cards if card.label == who.label)
    numbers, attacks = rules.tabletop.particulars(who)
    types = [tag.word.replace("_", " ") for tag in who.types if tag != who.species and tag.word not in _UNSAID]
    conditions = (_in_full(rules, each) for each in borne(who))
    return WholeCard(
        card, tuple(dict.fromkeys((*types, *card.gear))), numbers, tuple(dict.fromkeys(conditions)), attacks
    )


def _called(fight: Battle[Any], called: str) -> Creature:
    """Of several, the first who is still in the fight."""
    words = Words(called)
    found: list[Creature] = take_creatures(words, present(fight))
    if not found or words:
        raise InputError(f"nobody here goes by {quote(called.strip())}")
    return next((who for who in found if who.afoot), found[0])


def _foremost(fight: Battle[Any], board: Board) -> Creature:
    if not board.cards:
        raise InputError("nobody is left in the fight")
    card = min((*board.enemies, *board.party), key=lambda card: (not card.acting, not card.afoot))
    return _called(fight, card.label)


def _in_full(rules: RuleSet, affliction: Affliction) -> Feature:
    text = rules.wording.condition(affliction.condition) or "It is a label, with no effect."
    return Feature(affliction.condition.name, f"{text} {_time_left(affliction)}".strip())


def described(rules: RuleSet, fight: Battle[Any]) -> Board:
    """The rule set's board, with what each creature can do and what its conditions do to it."""
    board, creatures = rules.tabletop.board(fight), {who.label: who for who in fight.combatants}
    last: tuple[object, tuple[Feature, ...]] = (None, ())

    def describe(card: Card) -> Card:
        nonlocal last  # a group's members stand together, and are put into words once
        who = creatures[card.label]
        sheet = who.entry, rules.weapons(who), [power.ability for power in who.powers]
        last = last if last[0] == sheet else (sheet, rules.features(who))
        features, conditions = last[1], tuple(dict.fromkeys(conditions_in_words(rules, who)))
        return replace(card, features=features, conditions=conditions) if features or conditions else card

    return replace(board, party=tuple(map(describe, board.party)), enemies=tuple(map(describe, board.enemies)))


def conditions_in_words(rules: RuleSet, who: Creature) -> list[Feature]:
    """A label that does nothing needs no sentence."""
    return [_in_full(rules, each) for each in borne(who) if rules.wording.condition(each.condition)]


def _time_left(affliction: Affliction) -> str:
    if affliction.turns == UNLIMITED:
        return ""
    if Trait.COUNTDOWN in affliction.condition.traits:
        return f"{plural(affliction.turns, 'round')} to go, after this one."
    return f"{plural(affliction.turns, 'more turn')}." if affliction.turns else "It ends with this turn."


def in_brief(rules: RuleSet, who: Creature, card: Card) -> list[str]:
    """For a closed card: the names of the weapons and the features that its arms and its gear do not mention."""
    weapons = rules.weapons(who)[1:]  # the first is its bare hands
    names = [*(each.name for each in weapons), *(each.name for each in card.features)]
    shown = [f"{each} " for each in (*card.arms.split(" or "), *card.routine.split(", "), *card.gear)]
    return [name for name in dict.fromkeys(names) if name and not any(each.startswith(f"{name} ") for each in shown)]


def news_in(cards: tuple[Card, ...]) -> dict[str, Card]:
    """By label, each card with only the sentences that no card above it has. The fallen need no abilities."""
    said, borne_above, fresh = set[Feature](), set[str](), dict[str, Card]()
    for card in cards:
        features = tuple(each for each in card.features if card.afoot and each not in said)
        conditions = tuple(each for each in card.conditions if each.name not in borne_above)
        said.update(features)
        borne_above.update(each.name for each in conditions)
        fresh[card.label] = replace(card, features=features, conditions=conditions)
    return fresh
