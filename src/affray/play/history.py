"""A fight's past. Nothing here is ever changed, so undoing is only a matter of looking at an earlier moment."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from affray.core.rules.fight import Battle
from affray.core.story import Passage
from affray.play.questions import Draft, Question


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

    def recent(self) -> Iterator[Step]:
        """The steps that can still be amended: back to the last one that anybody typed for."""
        for step in self.step.backwards():
            yield step
            if step.draft.typed:
                return
