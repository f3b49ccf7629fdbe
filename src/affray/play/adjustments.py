"""The referee's changes to single rolls: `adv`, `dis` and signed numbers."""

from collections.abc import Iterable, Mapping, Sized
from dataclasses import dataclass
from enum import IntEnum

from affray.core import limits
from affray.core.errors import InputError
from affray.core.notation import Reading
from affray.core.schema import spaced
from affray.core.spelling import british
from affray.engine.creature import Creature
from affray.engine.dice import Edge, edge_of
from affray.engine.rolls import EffectRoll
from affray.engine.table import Adjustment
from affray.play.answers import Answers
from affray.play.line.words import EDGES, Word, Words
from affray.play.questions import Key, Purpose, Question

PLAIN = Adjustment()
EVERY = "every"
_SHORT = {Edge.NONE: "", Edge.ADVANTAGE: "adv", Edge.DISADVANTAGE: "dis"}
_CANCELS = {Edge.NONE: "", Edge.ADVANTAGE: "dis", Edge.DISADVANTAGE: "adv"}


def is_adjustment(word: Word) -> bool:
    return word.kind == "signed" or word.text in EDGES


def combined(first: Edge, second: Edge) -> Edge:
    return edge_of(Edge.ADVANTAGE in (first, second), Edge.DISADVANTAGE in (first, second))


def take_adjustment(words: Words, standing: Adjustment = PLAIN) -> Adjustment:
    """What stands once the next words are added. Numbers add up, `adv` and `dis` cancel, and `+0` clears it all."""
    edge, extra = standing
    while is_adjustment(words.peek()):
        if (number := words.take_signed()) is None:
            edge = combined(edge, EDGES[words.take().text])
        else:
            edge, extra = (edge, extra + number) if number else PLAIN
    if abs(extra) > limits.NUMBER:
        raise InputError(f"{extra:+,} is over the limit of {limits.NUMBER:,}")
    return Adjustment(edge, extra)


def read(text: str, standing: Adjustment = PLAIN) -> Adjustment:
    return take_adjustment(Words(text), standing)


def written(adjustment: Adjustment) -> str:
    """As it is typed: `+2 adv`."""
    number = f"{adjustment.extra:+}" if adjustment.extra or adjustment.edge is Edge.NONE else ""
    return f"{number} {_SHORT[adjustment.edge]}".strip()


def difference(standing: Adjustment, wanted: Adjustment) -> str:
    """What to type, to get from one to the other. It takes one word to cancel an edge, and another to give one."""
    words = [f"{wanted.extra - standing.extra:+}"] if wanted.extra != standing.extra else []
    if wanted.edge is not standing.edge:
        words += [_CANCELS[standing.edge], _SHORT[wanted.edge]]
    return " ".join(filter(None, words))


def in_words(adjustment: Adjustment) -> str:
    """`+2 and advantage`."""
    number = [f"{adjustment.extra:+}".replace("-", "−")] if adjustment.extra else []
    edge = [] if adjustment.edge is Edge.NONE else [adjustment.edge.name.lower()]
    return " and ".join(number + edge) or "no change"


def roll_name(why: IntEnum) -> str:
    return "how many" if why is EffectRoll.NUMBER else british(spaced(why.name))


@dataclass(slots=True)
class Throw:
    """One creature's dice for one purpose. `usual` is the edge that the rules give it."""

    who: Creature
    why: IntEnum
    reading: Reading
    key: Key
    adjustment: Adjustment = PLAIN
    inherited: Adjustment = PLAIN  # from the horde or the command, or from what was held for it
    usual: Edge = Edge.NONE
    dice: int = 0  # that have been thrown so far

    @property
    def name(self) -> str:
        return f"{self.who.name}'s {roll_name(self.why)}"

    @property
    def edge(self) -> Edge:
        return combined(self.usual, self.adjustment.edge)


class Readjusted(Exception):
    """The line changes a roll that is under way, and so its step must be run again."""


class Adjustments:
    """For one run of one step. `held` are those that wait for a creature's next roll, by its label."""

    def __init__(self, answers: Answers, held: Mapping[str, str], attack: IntEnum | None) -> None:
        self._answers, self._attack = answers, attack
        self.held = dict(held)
        self._eager: set[str] = set()  # those whose next roll may be of any kind, as it was given with their action
        self._horde: dict[str, Adjustment] = {}
        self._is_for_several = False  # the command has called on several, and none of them has rolled
        self._shared: tuple[IntEnum | None, Adjustment] = (None, PLAIN)

    def open(self, who: Creature, why: IntEnum, reading: Reading, *, is_a_test: bool) -> Throw:
        """A test is a roll that succeeds or fails, or decides who goes first."""
        roll = Throw(who, why, reading, self._answers.key(who, f"{why.name.lower()} adjustment"))
        if reading is Reading.NATURAL:
            return roll
        standing = self._horde.get(who.label, PLAIN) if why is self._attack else PLAIN
        if is_a_test and self._is_for_several:
            self._is_for_several, self._shared = False, (why, self._for_every(why))
        if why is self._shared[0] and self._shared[1] != PLAIN:
            standing = self._shared[1]
        if is_a_test or who.label in self._eager:
            standing = read(self.held.pop(who.label, ""), standing)
        roll.inherited, roll.adjustment = standing, self._given(roll.key, roll.name, standing)
        purpose = Purpose.INITIATIVE if is_a_test else Purpose.OTHER
        purpose = Purpose.CONTEST if reading in (Reading.CONTEST, Reading.UNDER) else purpose
        self._offer(roll.key, roll.name, roll.adjustment, purpose, why.name.lower())
        return roll

    def heed(self, roll: Throw) -> None:
        """Among a roll's typed dice, as in `14 +2 5`."""
        words = self._answers.words
        means_a_choice = roll.reading is Reading.ROW and roll.dice and words.peek().kind == "name"  # `dis`, for disarm
        if self._is_next() and roll.reading is not Reading.NATURAL and not means_a_choice:
            self._take(roll.key, roll.name, roll.adjustment)
            raise Readjusted

    def hold_for(self, actor: Creature) -> None:
        """Beside an action's target, where its roll has yet to come."""
        key = self._answers.key(actor, "coming adjustment")
        if (adjustment := self._given(key, f"{actor.name}'s roll", PLAIN)) != PLAIN:
            self._answers.say(key, written(adjustment))
            self.hold(actor, written(adjustment))
            self._eager.add(actor.label)

    def hold(self, who: Creature, text: str) -> None:
        adjustment = read(text, read(self.held.pop(who.label, "")))
        if adjustment != PLAIN:
            self.held[who.label] = written(adjustment)

    def for_the_horde(self, members: Iterable[Creature]) -> Adjustment:
        key, name = self._answers.key(None, "horde adjustment"), "The horde's attacks"
        adjustment = self._given(key, name, PLAIN)
        if adjustment != PLAIN:
            self._answers.say(key, written(adjustment))
        self._horde = {who.label: adjustment for who in members}
        self._offer(key, name, adjustment, Purpose.CONTEST, "")
        return adjustment

    def call_on(self, creatures: Sized) -> None:
        self._is_for_several = len(creatures) > 1

    def _for_every(self, why: IntEnum) -> Adjustment:
        """One that comes with the command is for all whom it calls on. At the first one's prompt, it is not."""
        answers = self._answers
        key = answers.key(None, f"{EVERY} {why.name.lower()} adjustment")
        is_with_the_command = any(each not in answers.known for each in answers.kept)
        if key not in answers.known and not (is_with_the_command and self._is_next()):
            return PLAIN
        adjustment = self._given(key, f"{EVERY} {roll_name(why)}", PLAIN)
        answers.say(key, written(adjustment))
        return adjustment

    def _given(self, key: Key, name: str, standing: Adjustment) -> Adjustment:
        if key in self._answers.known:
            text = self._answers.again(key)
            return read(text) if text else standing
        if self._is_next():
            return self._take(key, name, standing)
        self._answers.pass_over(key, "")
        return standing

    def _is_next(self) -> bool:
        return is_adjustment(self._answers.words.peek()) and not self._answers.words.only_if_asked

    def _take(self, key: Key, name: str, standing: Adjustment) -> Adjustment:
        adjustment = take_adjustment(self._answers.words, standing)
        self._answers.keep(key, written(adjustment), f"{name}: {in_words(adjustment)}")
        return adjustment

    def _offer(self, key: Key, name: str, adjustment: Adjustment, purpose: Purpose, topic: str) -> None:
        standing = "" if adjustment == PLAIN else written(adjustment)
        question = Question(key, "roll", key.who, name, purpose=purpose, adjustment=standing, topic=topic)
        self._answers.amendable.append(question)
