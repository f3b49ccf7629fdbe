"""The table with people at it. It answers from what is known, then from the line typed, and otherwise stops."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from enum import IntEnum
from typing import Any, NamedTuple, TypeVar

from affray.core import limits
from affray.core.errors import InputError
from affray.core.notation import parse_dice
from affray.core.rules.fight import Battle, C, Creature
from affray.core.rules.table import UNSTATED, Named, Option, Verdict
from affray.core.ruleset import RuleSet
from affray.core.schema import plain_text, spaced
from affray.core.spelling import listed
from affray.core.story import Passage, add_up, sequel, tell
from affray.play.naming import take_creature, take_creatures
from affray.play.questions import Answer, Choice, Draft, Kind, Question, Unanswered
from affray.play.words import Words

T = TypeVar("T")

Chance = Callable[[str, int], int]
"""A number from 1 to the second argument, the same every time for the same key."""

_VERDICTS = {"hit": Verdict.HIT, "miss": Verdict.MISS}


class People:
    """One run of one step."""

    def __init__(
        self, rules: RuleSet, fight: Battle[Any], draft: Draft, words: Words, dice: Chance, whims: Chance, enter: bool
    ) -> None:
        self._rules, self._fight, self._draft, self._words = rules, fight, draft, words
        self._dice, self._whims = dice, whims
        self._enter = enter  # an empty line: it answers the first open question
        self._rolling: tuple[Creature, IntEnum] | None = None
        self._asked = Counter[str]()
        self._passed: dict[str, Answer] = {}  # defaults, which stand once anything after them is answered
        self._handed_over: set[int] = set()
        self._summable: tuple[Creature, IntEnum] | None = None

        self.answers: dict[str, Answer] = {}
        self.amendable: list[Question] = []
        self.understood: list[str] = []
        self.story: list[Passage] = []
        self.heard: list[Passage] = []

    # Keeping answers

    def _key(self, who: Creature | None, what: str) -> str:
        topic = f"{who.label if who else ''}/{what}"
        self._asked[topic] += 1
        return f"{topic}/{self._asked[topic]}"

    def _keep(self, key: str, answer: Any, understood: str = "") -> Any:
        self.answers |= self._passed
        self._passed.clear()
        self.answers[key] = answer
        if understood:
            self.understood.append(understood)
        return answer

    def _pass(self, key: str, default: Any) -> Any:
        self._passed[key] = default
        return default

    def _accepts_suggestion(self) -> bool:
        accepted, self._enter = self._enter, False
        return accepted

    def _types(self, who: Creature) -> bool:
        return who.types_dice and not who.autopilot and not self._draft.unattended

    # What the rules ask

    def roll(self, who: Creature, why: IntEnum, sides: int) -> int:
        key = self._key(who, f"{why.name.lower()} d{sides}")
        summable, self._summable = self._summable == (who, why), None
        face: int | None = self._draft.answers.get(key)  # type: ignore[assignment]
        if face is not None:
            return int(self._keep(key, face))
        if self._accepts_suggestion():
            self._rolling = who, why
        # Enter rolls the rest of that creature's dice, or the rest of that roll for everyone.
        rolling = self._rolling and (who is self._rolling[0] or why is self._rolling[1])
        if rolling or not self._types(who) or self._words.take_if("r"):
            return int(self._keep(key, self._dice(key, sides)))

        if why in self._rules.tabletop.run_together:
            self._words.part_digits()
        if (face := self._words.take_number()) is None:
            asking = f"{_purpose(why)} {'total' if summable else f'd{sides}'}"
            raise Unanswered(
                Question(key, "total" if summable else "die", who.label, f"{who.name}: {asking}", (), sides, "roll")
            )
        if not 1 <= face <= sides:
            raise InputError(f"a d{sides} cannot show {face} ({who.name}'s {_purpose(why)})")
        return int(self._keep(key, face, f"{_purpose(why)} d{sides} shows {face}"))

    def total(self, who: Creature, why: IntEnum) -> int:
        """One number alone is a total; two or more are faces."""
        key = self._key(who, f"{why.name.lower()} total")
        if key in self._draft.answers:
            return int(self._keep(key, self._draft.answers[key]))
        if (
            self._types(who)
            and self._words.peek(1).kind != "number"
            and (total := self._words.take_number()) is not None
        ):
            if abs(total) > limits.NUMBER:
                raise InputError(f"{total:,} is over the limit of {limits.NUMBER:,}")
            return int(self._keep(key, total, f"{_purpose(why)} total {total}"))
        self._summable = who, why
        return int(self._pass(key, UNSTATED))

    def verdict(self, who: Creature, why: IntEnum) -> Verdict:
        key = self._key(who, f"{why.name.lower()} verdict")
        self.amendable.append(Question(key, "choice", who.label, "verdict", _choices(_VERDICTS)))
        return _VERDICTS.get(self._optional(key, _VERDICTS, ""), Verdict.UNSTATED)

    def choose(self, who: Creature, advice: Option) -> Option:
        options = {spaced(member.name): member for member in type(advice)}
        prompt = f"{who.name}: {self._rules.tabletop.prompts[type(advice)]}"
        return self._one_of(self._key(who, type(advice).__name__.lower()), who, prompt, options, advice)

    def offer(self, who: Creature, what: Named, advice: bool) -> bool:
        name = spaced(what.name) if isinstance(what, IntEnum) else what.name
        key = self._key(who, name)
        if self.autopilot(who) and key not in self._draft.answers:
            taken = self._keep(key, name if advice else "")
        else:
            taken = self._optional(key, {name: True}, "")
        if not taken and not self.autopilot(who):
            self.amendable.append(Question(key, "option", who.label, who.name, _choices({name: True})))
        return bool(taken)

    def whim(self, count: int) -> int:
        key = self._key(None, f"whim of {count}")
        return int(self._keep(key, self._draft.answers.get(key) or self._whims(key, count))) - 1

    def autopilot(self, who: Creature) -> bool:
        return who.autopilot or self._draft.unattended or who.id in self._handed_over

    def note(self, event: NamedTuple) -> None:
        tell(self.story, self._rules.narrate(event, self._fight))
        if not any(isinstance(part, Creature) and part.hidden for part in event):
            tell(self.heard, self._rules.tabletop.overhear(event, self._fight))

    # What commands ask

    def pick(self, what: str, options: Mapping[str, T], suggested: T | None = None) -> T:
        return self._one_of(self._key(None, what), None, what.capitalize(), options, suggested)

    def maybe(self, what: str, options: Mapping[str, T], default: T) -> T:
        key = self._key(None, what)
        if len(options) > 1:
            self.amendable.append(Question(key, "choice", "", what, _choices(options)))
        return options.get(self._optional(key, options, ""), default)

    def creature(self, what: str, among: Sequence[C], suggested: C | None = None) -> C:
        def take(words: Words, among: Sequence[C]) -> list[C]:
            return [who] if (who := take_creature(words, among)) else []

        return self._some_of("creature", what, among, [suggested] if suggested else [], take)[0]

    def creatures(self, what: str, among: Sequence[C], suggested: Sequence[C] = ()) -> list[C]:
        return self._some_of("creatures", what, among, suggested, take_creatures)

    def number(self, what: str, low: int = 0, high: int = limits.NUMBER, suggested: int | None = None) -> int:
        key = self._key(None, what)
        if (number := self._number(key, what, low, high)) is not None:
            return number
        if suggested is not None and self._accepts_suggestion():
            return int(self._keep(key, suggested, f"{what} {suggested}"))
        raise Unanswered(
            Question(key, "number", "", what.capitalize(), suggestion="" if suggested is None else str(suggested))
        )

    def maybe_number(self, what: str, low: int, high: int, default: int) -> int:
        key = self._key(None, what)
        number = self._number(key, what, low, high)
        return int(self._pass(key, default)) if number is None else number

    def amount(self, what: str) -> int:
        key = self._key(None, what)
        if key in self._draft.answers:
            written = self._keep(key, self._draft.answers[key])
        elif self._words.peek().kind in ("dice", "number"):
            written = self._words.take().text
            self._keep(key, written, f"{what} {written}")
        else:
            raise Unanswered(Question(key, "number", "", f"{what.capitalize()}, as a number or dice"))
        dice = parse_dice(written)
        if not dice.sides and dice.bonus < 0:
            raise InputError(f"{what} cannot be below 0")
        faces = [self._dice(self._key(None, f"{what} d{sides}"), sides) for sides in dice.sides]
        if faces:
            tell(self.story, Passage("", (f"{dice}: {add_up(*faces, dice.bonus)}",), "ruling"))
        return max(0, sum(faces) + dice.bonus)

    def phrase(self, what: str) -> str:
        return self._text(what, self._words.take_phrase)

    def text(self, what: str) -> str:
        return self._text(what, self._words.take_rest)

    def rule(self, text: str) -> None:
        rolled = self.story and self.story[-1].kind == "ruling" and not self.story[-1].text
        tell(self.story, sequel(text) if rolled else Passage(text, kind="ruling"))

    def warn(self, text: str) -> None:
        self.understood.append(f"({text})")
        tell(self.story, Passage(text, kind="warning"))

    def hand_over(self, who: Creature) -> None:
        self._handed_over.add(who.id)

    # Reading the line

    def _optional(self, key: str, options: Mapping[str, Any], default: str) -> str:
        if key in self._draft.answers:
            return str(self._keep(key, self._draft.answers[key]))
        name = self._words.take_named(options, asked=False)
        return str(self._pass(key, default) if name is None else self._keep(key, name, name))

    def _one_of(self, key: str, who: Creature | None, prompt: str, options: Mapping[str, T], advice: T | None) -> T:
        advised = next((name for name, option in options.items() if option is advice), "")
        question = Question(key, "choice", who.label if who else "", prompt, _choices(options), suggestion=advised)
        if (known := self._draft.answers.get(key)) in list(options):
            name = self._keep(key, known)
        elif who and self.autopilot(who):
            name = self._keep(key, advised)
        elif typed := self._words.take_named(options):
            name = self._keep(key, typed, typed)
        # A line that runs straight on to more dice accepts the suggestion too.
        elif advised and (self._accepts_suggestion() or (self._words.taken and self._words.peek().kind == "number")):
            name = self._keep(key, advised, advised)
        else:
            raise Unanswered(question)
        self.amendable.append(question)
        return options[name]

    def _some_of(
        self,
        kind: Kind,
        what: str,
        among: Sequence[C],
        suggested: Sequence[C],
        take: Callable[[Words, Sequence[C]], list[C]],
    ) -> list[C]:
        if not among:
            raise InputError(f"there is nobody to choose for {what}")
        key = self._key(None, what)
        choices = tuple(Choice(who.label, who.name) for who in among)
        question = Question(key, kind, "", what.capitalize(), choices, suggestion=_names(suggested))
        by_id = {who.id: who for who in among}
        known = self._draft.answers.get(key)
        if isinstance(known, list) and all(each in by_id for each in known):
            chosen, understood = [by_id[each] for each in known], ""
        else:
            chosen = take(self._words, among) or (list(suggested) if self._accepts_suggestion() else [])
            understood = _names(chosen)
        if not chosen:
            raise Unanswered(question)
        self._keep(key, [who.id for who in chosen], understood)
        self.amendable.append(question)
        return chosen

    def _number(self, key: str, what: str, low: int, high: int) -> int | None:
        if key in self._draft.answers:
            return int(self._keep(key, self._draft.answers[key]))
        if (number := self._words.take_number()) is None:
            return None
        if not low <= number <= high:
            raise InputError(f"{what} must be from {low:,} to {high:,}, not {number:,}")
        return int(self._keep(key, number, f"{what} {number}"))

    def _text(self, what: str, take: Callable[[], str]) -> str:
        key = self._key(None, what)
        if key in self._draft.answers:
            return str(self._keep(key, self._draft.answers[key]))
        if text := plain_text(take()):
            return str(self._keep(key, text, text))
        raise Unanswered(Question(key, "text", "", what.capitalize()))


def _purpose(why: IntEnum) -> str:
    return spaced(why.name).replace("defense", "defence")


def _choices(options: Mapping[str, Any]) -> tuple[Choice, ...]:
    return tuple(Choice(name, name) for name in options)


def _names(creatures: Sequence[Creature]) -> str:
    return listed([who.name for who in creatures])
