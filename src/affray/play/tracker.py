"""A fight at the table."""

from affray.core import limits
from affray.core.board import Board
from affray.core.errors import InputError
from affray.core.ruleset import RuleSet
from affray.core.spelling import fold
from affray.core.story import Passage
from affray.encounters.loader import Encounter, opening, rules_of
from affray.play.entry import AUTO, Entry
from affray.play.history import Moment
from affray.play.questions import Question
from affray.play.steps import Runner

UNDO, REDO = ("undo", "u"), ("redo",)


class Tracker:
    """A fight played one entry at a time, in the language of `affray play`."""

    def __init__(self, encounter: Encounter, *, seed: int | None = None) -> None:
        self._sit_down(encounter.name, rules_of(encounter), limits.seed_or_random(seed))
        self._moments.append(self._runner.begin(opening(encounter)))

    def _sit_down(self, name: str, rules: RuleSet, seed: int) -> None:
        self.name, self.seed = name, seed
        self._runner = Runner(rules, seed)
        self._moments: list[Moment] = []  # those after the present one are what redo leads to
        self._place = 0

    @property
    def _now(self) -> Moment:
        return self._moments[self._place]

    def _add(self, moment: Moment) -> None:
        self._turn_to(self._place + 1, moment)

    def _turn_to(self, place: int, new: Moment | None = None) -> None:
        """Every change comes through here. A new moment takes the place of all that could have been redone."""
        if new:
            self._moments[place:] = [new]
        self._place = place

    def enter(self, line: str) -> None:
        """Take a line. If any of it makes no sense, raises InputError and changes nothing."""
        if fold(line) in UNDO:
            self.undo()
        elif fold(line) in REDO:
            self.redo()
        else:
            self._add(Entry(self._runner, self._now, line).read())

    def auto(self) -> None:
        """Play the next step by tactics, rolling every die."""
        self.enter(AUTO)

    def undo(self) -> None:
        """Take back the last entry, and all that followed from it."""
        if self._place == 0:
            raise InputError("there is nothing to undo")
        self._turn_to(self._place - 1)

    def redo(self) -> None:
        if self._place + 1 == len(self._moments):
            raise InputError("there is nothing to redo")
        self._turn_to(self._place + 1)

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
        return self._now.told()
