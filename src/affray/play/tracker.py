"""A fight at the table: its history, and the place in it that play has reached."""

from affray.core import limits
from affray.core.board import Board
from affray.core.errors import InputError
from affray.core.ruleset import RuleSet
from affray.core.spelling import fold
from affray.core.story import Passage
from affray.files.loader import Encounter, opening, rules_of
from affray.play.cards import described
from affray.play.entry import AUTO, TypedLine
from affray.play.history import Moment
from affray.play.questions import Question
from affray.play.steps import Runner
from affray.prep.advice import Advice, advise

UNDO, REDO = ("undo", "u"), ("redo",)


class Tracker:
    """A fight played one entry at a time, in the language of `affray play`. docs/python.md lists what is public."""

    def __init__(self, encounter: Encounter, *, seed: int | None = None) -> None:
        self._set_up(encounter.name, rules_of(encounter), limits.seed_or_random(seed))
        self.moments.append(self.runner.begin(opening(encounter)))

    def _set_up(self, name: str, rules: RuleSet, seed: int) -> None:
        self.name, self.seed = name, seed
        self.runner = Runner(rules, seed)
        self.moments: list[Moment] = []  # those after the present one are what redo leads to
        self.place = 0

    @property
    def now(self) -> Moment:
        return self.moments[self.place]

    def add(self, moment: Moment) -> None:
        self.turn_to(self.place + 1, moment)

    def turn_to(self, place: int, new: Moment | None = None) -> None:
        """Every change comes through here. A new moment takes the place of all that could have been redone."""
        if new:
            self.moments[place:] = [new]
        self.place = place

    def enter(self, line: str) -> None:
        """Take a line. If any of it makes no sense, raises InputError and changes nothing."""
        if fold(line) in UNDO:
            self.undo()
        elif fold(line) in REDO:
            self.redo()
        else:
            self.add(TypedLine(self.runner, self.now, line).read())

    def auto(self) -> None:
        """Play the next step by tactics, rolling every die."""
        self.enter(AUTO)

    def advice(self) -> Advice:
        """The best few actions for whoever is up, with what each does to the odds. It changes nothing."""
        return advise(self.runner.rules, self.now.rest.fight, self.seed)

    def undo(self) -> None:
        """Take back the last entry, and all that followed from it."""
        if self.place == 0:
            raise InputError("there is nothing to undo")
        self.turn_to(self.place - 1)

    def redo(self) -> None:
        if self.place + 1 == len(self.moments):
            raise InputError("there is nothing to redo")
        self.turn_to(self.place + 1)

    @property
    def over(self) -> bool:
        return self.now.rest.fight.over

    @property
    def outcome(self) -> str | None:
        """`party_wins`, `enemies_win`, `both_fall` or `stalemate`, once it is over."""
        return self.now.rest.fight.outcome.name.lower() if self.over else None

    @property
    def question(self) -> Question | None:
        """What must be answered before play goes on. None when a creature is free to choose its action."""
        return self.now.step.question

    @property
    def prompt(self) -> str:
        if self.question:
            return self.question.prompt
        actor = None if self.over else self.runner.rules.tabletop.awaits(self.now.step.fight)
        return f"{actor.name}'s turn" if actor else "The fight is over"

    @property
    def board(self) -> Board:
        return described(self.runner.rules, self.now.step.fight)

    @property
    def story(self) -> list[Passage]:
        """Everything that has happened, a step that is under way included."""
        return self.now.told()
