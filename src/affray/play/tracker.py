"""A fight at the table."""

from affray.core import limits
from affray.core.board import Board
from affray.core.errors import InputError
from affray.core.spelling import fold
from affray.core.story import Passage
from affray.encounters.loader import Encounter, opening, rules_of
from affray.play.entry import AUTO, Entry
from affray.play.history import Moment, Step
from affray.play.questions import Draft, Question
from affray.play.steps import Runner

UNDO, REDO = ("undo", "u"), ("redo",)


class Tracker:
    """A fight played one entry at a time, in the language of `affray play`."""

    def __init__(self, encounter: Encounter, *, seed: int | None = None) -> None:
        self.name = encounter.name
        self.seed = limits.seed_or_random(seed)
        self._runner = Runner(rules_of(encounter), self.seed)
        self._past = [self._runner.play_on(Step(None, 0, Draft(typed=True), opening(encounter)))]
        self._future: list[Moment] = []

    @property
    def _now(self) -> Moment:
        return self._past[-1]

    def enter(self, line: str) -> None:
        """Take a line. If any of it makes no sense, raises InputError and changes nothing."""
        if fold(line) in UNDO:
            self.undo()
        elif fold(line) in REDO:
            self.redo()
        else:
            self._past.append(Entry(self._runner, self._now, line).read())
            self._future.clear()

    def auto(self) -> None:
        """Play the next step by tactics, rolling every die."""
        self.enter(AUTO)

    def undo(self) -> None:
        """Take back the last entry, and all that followed from it."""
        if len(self._past) == 1:
            raise InputError("there is nothing to undo")
        self._future.append(self._past.pop())

    def redo(self) -> None:
        if not self._future:
            raise InputError("there is nothing to redo")
        self._past.append(self._future.pop())

    @property
    def over(self) -> bool:
        return self._now.rest.fight.over

    @property
    def outcome(self) -> str | None:
        """`party_wins`, `enemies_win`, `both_fall` or `stalemate`, once it is over."""
        return self._now.rest.fight.outcome.name.lower() if self.over else None

    @property
    def question(self) -> Question | None:
        """What must be answered before play goes on. None when a creature is free to choose its action."""
        return self._now.step.question

    @property
    def prompt(self) -> str:
        if self.question:
            return self.question.prompt
        actor = None if self.over else self._runner.rules.tabletop.awaits(self._now.step.fight)
        return f"{actor.name}'s turn" if actor else "The fight is over"

    @property
    def board(self) -> Board:
        return self._runner.rules.tabletop.board(self._now.step.fight)

    @property
    def story(self) -> list[Passage]:
        """Everything that has happened, a step that is under way included."""
        story: list[Passage] = []
        for step in reversed(list(self._now.step.backwards())):
            story += step.story
        return story
