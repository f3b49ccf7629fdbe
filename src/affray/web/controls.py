"""The referee's buttons. They are made from what the table asks, so touch can do all that keys can."""

from dataclasses import dataclass, field
from typing import NamedTuple

from affray.core.board import Board
from affray.engine.fight import NOBODY
from affray.play.amendments import Amendment, amend, amendments
from affray.play.entry import AUTO
from affray.play.guide import Guide
from affray.play.questions import Purpose, Question
from affray.play.tracker import Tracker

LARGEST_PAD = 20
"""A die with more sides than this is keyed in digit by digit."""
USUAL_TOTALS = 30
TOPICS = {
    "The scene": ("frontage", "order", "behind", "cover", "darkness", "surprise", "arrive", "getaway"),
    "Other ends": ("retreat", "pursue", "surrender", "truce", "defect", "end", "resume"),
}
"""The overrides that have a heading of their own in the referee's menu."""


class Button(NamedTuple):
    """With `amends`, the key of an amendment, the line is the new answer to that."""

    label: str
    line: str
    hint: str = ""
    amends: str = ""


@dataclass(slots=True)
class Controls:
    """`picks` are the labels of those who can be tapped. If `several` are wanted, taps gather on the line."""

    hint: str = ""
    answers: list[Button] = field(default_factory=list)
    faces: range = range(0)
    keypad: bool = False
    picks: set[str] = field(default_factory=set)
    several: bool = False
    options: list[Button] = field(default_factory=list)
    changes: dict[str, list[Button]] = field(default_factory=dict)
    undo: str = ""
    redo: str = ""


def controls(tracker: Tracker, board: Board) -> Controls:
    guide, question = Guide(tracker), tracker.question
    made = _answering(question) if question else _acting(tracker, guide)
    made.options += [Button(nudge.caption, nudge.line) for nudge in board.nudges if not nudge.hero]
    made.options += [] if question else _for_the_players(guide, board)
    for amendment in amendments(tracker.now):
        _offer(made, amendment)
    made.undo, made.redo = (preview.text if preview.ok else "" for preview in map(guide.preview, ("undo", "redo")))
    return made


def menus(guide: Guide) -> dict[str, list[Button]]:
    """Every override, under headings."""
    buttons = {command.name: Button(command.name, command.name, command.summary) for command in guide.overrides()}
    topics = {topic: [buttons.pop(name) for name in names if name in buttons] for topic, names in TOPICS.items()}
    return {"At any time": list(buttons.values())} | {topic: found for topic, found in topics.items() if found}


def _for_the_players(guide: Guide, board: Board) -> list[Button]:
    """One button for each override that some seat is offered, such as `react`. It goes on to ask for whom."""
    offered = {nudge.line.split()[0] for nudge in board.nudges if nudge.hero}
    return [Button(f"{each.name}…", each.name, each.summary) for each in guide.overrides() if each.name in offered]


def _acting(tracker: Tracker, guide: Guide) -> Controls:
    if tracker.over:
        return Controls()
    actions = [Button(command.name, command.name, command.summary) for command in guide.actions()]
    fight = tracker.now.step.fight
    foes = [who for who in fight.combatants if fight.actor != NOBODY and not who.is_friend_of(fight.acting)]
    return Controls(
        hint=guide.usual(),
        answers=[*actions, Button(AUTO, AUTO, "Play one step by tactics, rolling every die.")],
        picks={who.label for who in foes if who.afoot},
    )


def _answering(question: Question) -> Controls:
    hints = [question.hint] if question.hint else []
    if question.suggestion:
        hints.append(f"Enter: {question.suggestion}")
    made = Controls(hint=" · ".join(hints))
    match question.kind:
        case "die" if question.sides <= LARGEST_PAD:
            made.faces = range(1, question.sides + 1)
        case "total":
            made.faces = range(1, USUAL_TOTALS + 1)
        case "die" | "number":
            made.keypad = True
        case "choice":
            made.answers = [Button(choice.name, choice.word) for choice in question.choices]
        case "creature" | "creatures":
            made.picks = {choice.word for choice in question.choices}
            made.several = question.kind == "creatures"
            if made.several:
                made.answers = [Button(side, side) for side in ("party", "enemies")]
    if question.suggestion and question.kind != "choice":
        made.answers.insert(0, Button(question.suggestion, ""))
    return made


def _offer(made: Controls, amendment: Amendment) -> None:
    step, question, _ = amendment
    ways = [Button(choice.name, choice.word, amends=amendment.key) for choice in question.choices]
    if question.kind == "option":
        made.options.append(ways[0]._replace(label=f"{question.prompt}: {ways[0].label}"))
    elif question.purpose is Purpose.VERDICT:
        asked = step.question  # a plain hit or miss stands in for the dice that are being asked for
        if asked and asked.sides and asked.who == question.who and question.key not in step.draft.answers:
            made.answers += ways
    elif question.kind == "choice":
        made.changes.setdefault(question.prompt, ways)
    elif question.purpose is Purpose.TARGET:
        made.changes.setdefault(question.prompt, [Button("choose again", "", amends=amendment.key)])


def press(tracker: Tracker, line: str, amends: str = "") -> None:
    if amends:
        amend(tracker, amends, line)
    else:
        tracker.enter(line)
