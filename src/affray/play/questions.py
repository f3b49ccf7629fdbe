"""What a step asks, and the answers that it has been given."""

from dataclasses import dataclass, field
from typing import Literal

Answer = int | str | list[int]
QuestionKind = Literal["die", "total", "choice", "creature", "creatures", "number", "text", "option"]


@dataclass(frozen=True, slots=True)
class Choice:
    """One possible answer: what to type for it, and what to call it."""

    word: str
    name: str


@dataclass(frozen=True, slots=True)
class Question:
    """Something that the table is asked. An `option` never holds up play, and can be taken up afterwards.

    `key` says who is asked, why, and for which time in the step, so an answer can never land on the wrong
    question. `who` is a creature's label, or empty for the referee. `suggestion` is what an empty line gives.
    `hint` says what goes into a total, or that a die is one of two.
    """

    key: str
    kind: QuestionKind
    who: str
    prompt: str
    choices: tuple[Choice, ...] = ()
    sides: int = 0
    suggestion: str = ""
    hint: str = ""


class Unanswered(Exception):
    """Raised through the rules, to stop a step at the first question that nobody has answered."""

    def __init__(self, question: Question) -> None:
        super().__init__(question.prompt)
        self.question = question


@dataclass(frozen=True, slots=True)
class Draft:
    """A step that can be run, and run again: its command and its answers so far.

    With no command, it is whatever the rules or the tactics do next.
    """

    command: str = ""
    actor: str = ""  # the label of the creature whose action it is
    answers: dict[str, Answer] = field(default_factory=dict)
    unattended: bool = False  # the app rolls every die and tactics make every choice
    typed: bool = False  # somebody began it or answered it, so amending reaches no further back
