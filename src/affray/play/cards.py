"""The sentences on a card, which are made in the same way under any rules."""

from dataclasses import replace
from typing import Any

from affray.core.board import Board, Card
from affray.core.plights import borne
from affray.core.ruleset import RuleSet
from affray.core.sentences.wording import Feature
from affray.core.spelling import plural
from affray.engine.fight import Affliction, Battle, Creature
from affray.engine.sheet import UNLIMITED, Trait


def described(rules: RuleSet, fight: Battle[Any]) -> Board:
    """The rule set's board, with what each creature can do and what its conditions do to it."""
    board, creatures = rules.tabletop.board(fight), {who.label: who for who in fight.combatants}
    last: tuple[object, tuple[Feature, ...]] = (None, ())

    def describe(card: Card) -> Card:
        nonlocal last  # a group's members stand together, and are put into words once
        who = creatures[card.label]
        sheet = who.entry, rules.weapons(who), [power.ability for power in who.powers]
        last = last if last[0] == sheet else (sheet, rules.features(who))
        features, conditions = last[1], tuple(dict.fromkeys(_conditions(rules, who)))
        return replace(card, features=features, conditions=conditions) if features or conditions else card

    return replace(board, party=tuple(map(describe, board.party)), enemies=tuple(map(describe, board.enemies)))


def _conditions(rules: RuleSet, who: Creature) -> list[Feature]:
    """A label that does nothing needs no sentence."""
    told = [(each, rules.wording.condition(each.condition)) for each in borne(who)]
    return [Feature(each.condition.name, f"{text} {_time_left(each)}".strip()) for each, text in told if text]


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
    shown = [f"{each} " for each in (*card.arms.split(" or "), *card.gear)]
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
