"""A fight's past. Nothing here is ever changed, so undoing is only a matter of looking at an earlier moment."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain, islice
from typing import Any

from affray.core.errors import InputError
from affray.core.story import Passage
from affray.engine.fight import Battle
from affray.play.questions import Draft, Question


class Stale(InputError):
    """An entry that was meant for a moment which has passed."""


@dataclass(frozen=True, slots=True, eq=False)
class Step:
    """One run of a draft: how it left the fight, and how it is told. With a `question`, it stopped there."""

    before: "Step | None" = field(repr=False)
    number: int
    draft: Draft
    fight: Battle[Any]
    story: tuple[Passage, ...] = ()
    amendable: tuple[Question, ...] = ()
    question: Question | None = None
    heard: tuple[Passage, ...] = ()  # the story as the players have it

    def backwards(self) -> Iterator["Step"]:
        step: Step | None = self
        while step:
            yield step
            step = step.before


@dataclass(frozen=True, slots=True, eq=False)
class Moment:
    """The table between one entry and the next."""

    step: Step
    put_off: tuple[Draft, ...] = ()  # steps that were under way when an unfinished override went in before them
    entry: str = ""  # what led here, in words

    @property
    def rest(self) -> Step:
        """The last step that finished."""
        return self.step.before if self.step.question and self.step.before else self.step

    @property
    def unfinished(self) -> tuple[Draft, ...]:
        return (self.step.draft, *self.put_off) if self.step.question else ()

    def told(self, *, last: int | None = None, to_players: bool = False) -> list[Passage]:
        """The story so far, or only the end of it."""
        backwards = (reversed(step.heard if to_players else step.story) for step in self.step.backwards())
        return list(islice(chain.from_iterable(backwards), last))[::-1]

    def recent(self) -> Iterator[Step]:
        """The steps that can still be amended: back to the last one that anybody typed for."""
        for step in self.step.backwards():
            yield step
            if step.draft.typed:
                return
