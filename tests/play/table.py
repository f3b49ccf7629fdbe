"""Small fights to type at."""

import affray
from tests.scripted import encounter

ASH = {"name": "Ash", "hp": 10, "fs": 5, "weapons": ["sword", "sling"], "shield": True}
BRYN = {"name": "Bryn", "hp": 10, "weapons": ["1d8"]}
GOBLINS = {"name": "Goblin", "count": 4, "hp": 9, "weapons": ["1d6"], "morale": 20}


def sit_down(*lines, party=(ASH, BRYN), enemies=(GOBLINS,), **keys):
    """A fight in which every die is typed and the first hero has won the initiative."""
    tracker = affray.Tracker(encounter(party=list(party), enemies=list(enemies), **keys), seed=1)
    heroes = [hero for hero in party if "employer" not in hero]
    return type_in(tracker, "dice typed all", "20" + " 1" * len(heroes), *lines)


def type_in(tracker, *lines):
    for line in lines:
        tracker.enter(line)
    return tracker


def card(tracker, name):
    return next(card for card in (*tracker.board.party, *tracker.board.enemies) if card.name == name)


def pools(tracker, name):
    return tuple(gauge.now for gauge in card(tracker, name).gauges)


def snapshot(tracker):
    return tracker.board, tracker.story, tracker.question, tracker.prompt


def told(tracker):
    return " ".join(passage.text for passage in tracker.story)


def turns_left(tracker):
    names, clock = [], tracker.board.clock
    while tracker.board.clock == clock:
        names.append(tracker.prompt.removesuffix("'s turn"))
        tracker.enter("n")
    return names
