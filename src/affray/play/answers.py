"""Where a step's answers come from: those that its draft has already, and then the line that was typed."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from affray.engine.fight import Creature
from affray.play.questions import AnswerValue, Choice, Key, Question, Unanswered
from affray.play.words import Words

A = TypeVar("A", bound=AnswerValue)


class Answers:
    """For one run of one step. With `enter` the line was empty, which takes the first suggestion that is made."""

    def __init__(self, known: Mapping[Key, Any], words: Words, *, enter: bool) -> None:
        self.known, self.words = known, words
        self._enter = enter
        self._asked = Counter[tuple[str, str]]()
        self._passed: dict[Key, AnswerValue] = {}

        self.kept: dict[Key, AnswerValue] = {}
        self.amendable: list[Question] = []
        self.understood: list[str] = []
        self.dice_cast = False

    def key(self, who: Creature | None, topic: str) -> Key:
        label = who.label if who else ""
        self._asked[label, topic] += 1
        return Key(label, topic, self._asked[label, topic])

    def keep(self, key: Key, answer: A, understood: str = "") -> A:
        self.kept |= self._passed | {key: answer}
        self._passed.clear()
        if understood:
            self.understood.append(understood)
        return answer

    def keep_roll(self, key: Key, number: int, understood: str = "") -> int:
        self.dice_cast = True
        return self.keep(key, number, understood)

    def again(self, key: Key) -> Any:
        """The answer that an earlier run was given, if it was."""
        return self.keep(key, self.known[key]) if key in self.known else None

    def pass_over(self, key: Key, default: A) -> A:
        """A default, which stands once anything after it is answered."""
        self._passed[key] = default
        return default

    def takes_suggestion(self) -> bool:
        taken, self._enter = self._enter, False
        return taken

    def mentioned(self, key: Key, names: Iterable[str]) -> str:
        """Whichever of these the line names next, though nothing asked for it; or nothing."""
        if key in self.known:
            return str(self.again(key))
        name = None if self.words.only_if_asked else self.words.take_named(dict.fromkeys(names), asked=False)
        return self.pass_over(key, "") if name is None else self.keep(key, name, name)

    def chosen(self, question: Question, *, by_tactics: bool = False) -> str:
        """One of the question's choices. A line that runs straight on to dice takes the suggestion."""
        key, names, suggestion = question.key, [choice.word for choice in question.choices], question.suggestion
        if self.known.get(key) in names:
            name = str(self.again(key))
        elif by_tactics:
            name = self.keep(key, suggestion)
        elif typed := self.words.take_named(dict.fromkeys(names)):
            name = self.keep(key, typed, typed)
        elif suggestion and (self.takes_suggestion() or self.words.peek().kind == "number"):
            name = self.keep(key, suggestion, suggestion)
        else:
            raise Unanswered(question)
        self.amendable.append(question)
        return name


def choices(names: Iterable[str]) -> tuple[Choice, ...]:
    return tuple(Choice(name, name) for name in names)
