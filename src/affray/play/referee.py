"""The same table as commands know it, which ask for their arguments just as rules ask for dice."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TypeVar

from affray.core import limits
from affray.core.errors import InputError
from affray.core.notation import parse_dice
from affray.core.roster import named
from affray.core.schema import plain_text
from affray.core.story import Passage, add_up, sequel, tell
from affray.engine.creature import C, Creature
from affray.engine.dice import Dice, Edge
from affray.engine.table import Adjustment
from affray.play.adjustments import PLAIN, in_words, is_adjustment, read, take_adjustment, written
from affray.play.answers import choices
from affray.play.line.naming import take_creature, take_list, word_for
from affray.play.line.words import Words
from affray.play.people import People
from affray.play.questions import Choice, Key, Purpose, Question, QuestionKind, Unanswered

T = TypeVar("T")

MOST_EXPLOSIONS = 100
_MOST_NAMED = 6
"""A longer list is said by its labels."""
_USUAL_ADJUSTMENTS = ("adv", "dis", "+1", "+2", "+4", "-1", "-2", "-4")


class RefereedTable(People):
    """`core.commands.Referee` says what each of these is for."""

    def pick(self, what: str, options: Mapping[str, T], suggested: T | None = None) -> T:
        suggestion = next((name for name, option in options.items() if option is suggested), "")
        key = self._answers.key(None, what)
        question = Question(
            key, "choice", "", what.capitalize(), choices(options), suggestion=suggestion, purpose=_purpose_of(options)
        )
        return options[self._answers.chosen(question)]

    def maybe(self, what: str, options: Mapping[str, T], default: T) -> T:
        key = self._answers.key(None, what)
        if len(options) > 1:
            usual = next((name for name, option in options.items() if option == default), "")
            question = Question(
                key, "choice", "", what, choices(options), suggestion=usual, purpose=_purpose_of(options)
            )
            self._answers.amendable.append(question)
        return options.get(self._answers.mentioned(key, options), default)

    def decide(self, who: Creature, what: str, options: Mapping[str, T], usual: T, hint: str) -> T:
        key, prompt = self._answers.key(None, what), f"{who.name}: {what}"
        suggestion = next(name for name, option in options.items() if option == usual)
        secret = any(each.hidden and each.name in options for each in self._fight.combatants)
        question = Question(
            key, "choice", who.label, prompt, choices(options), suggestion=suggestion, hint=hint, secret=secret
        )
        return options[self._answers.chosen(question, by_tactics=self.autopilot(who))]

    def creature(self, what: str, among: Sequence[C], suggested: C | None = None) -> C:
        return self._some_of("creature", what, among, [suggested] if suggested else [], Purpose.OTHER)[0]

    def creatures(self, what: str, among: Sequence[C], suggested: Sequence[C] = ()) -> list[C]:
        chosen = self._some_of("creatures", what, among, suggested, Purpose.OTHER)
        self.adjustments.call_on(chosen)
        return chosen

    def target(self, among: Sequence[C], suggested: C | None = None) -> C:
        return self._aim("creature", "target", among, [suggested] if suggested else [], "")[0]

    def targets(self, among: Sequence[C], suggested: Sequence[C] = (), hint: str = "") -> list[C]:
        return self._aim("creatures", "targets", among, suggested, hint)

    def number(self, what: str, low: int = 0, high: int = limits.NUMBER, suggested: int | None = None) -> int:
        key = self._answers.key(None, what)
        if (number := self._number(key, what, low, high)) is not None:
            self._answers.say(key, str(number))
            return number
        if suggested is not None and self._answers.takes_suggestion():
            self._answers.say(key, str(suggested))
            return self._answers.keep(key, suggested, f"{what} {suggested}")
        suggestion = "" if suggested is None else str(suggested)
        raise Unanswered(Question(key, "number", "", what.capitalize(), suggestion=suggestion))

    def new_value(self, what: str, now: Sequence[int], low: int, high: int) -> list[int]:
        """A minus sign takes away, unless the number can be below 0. `by` and `to` leave no doubt."""
        answers, sign = self._answers, self._answers.words.peek().text[:1]
        key = answers.key(None, "way")
        if key not in answers.known and (sign == "+" or (sign == "-" and low >= 0)):
            way = answers.keep(key, "by")
        else:
            way = answers.mentioned(key, ("by", "to"))
            if sign == "-":
                self.caution(f"`by {answers.words.peek().text}` would take that much off")
        if way != "by":
            return [self.number(what, low, high)] * len(now)
        answers.say(key, way)
        change = self.number("change", -limits.NUMBER)
        return [max(low, min(high, each + change)) for each in now]

    def maybe_number(self, what: str, low: int, high: int, default: int) -> int:
        key = self._answers.key(None, what)
        if self._answers.words.only_if_asked and key not in self._answers.known:
            return self._answers.pass_over(key, default)
        number = self._number(key, what, low, high)
        if number not in (None, default):
            self._answers.say(key, str(number))
        return self._answers.pass_over(key, default) if number is None else number

    def amount(self, what: str, *, signed: bool = False) -> int:
        answers = self._answers
        key = answers.key(None, what)
        if key in answers.known:
            text = answers.again(key)
        elif answers.words.peek().kind in ("dice", "number", "signed"):
            text = answers.words.take().text
            answers.keep(key, text, f"{what} {text}")
        else:
            raise Unanswered(Question(key, "number", "", f"{what.capitalize()}, as a number or dice"))
        answers.say(key, text)
        dice = parse_dice(text.replace("!", ""))
        if not dice.sides and dice.bonus < 0:
            raise InputError(f"{what} cannot be below 0")
        edge, extra = self.maybe_adjustment(what) if dice.sides else PLAIN
        dice = Dice(dice.sides, dice.bonus + extra)
        totals = [self._throw(dice, what, explodes="!" in text) for _ in range(1 if edge is Edge.NONE else 2)]
        total = min(totals) if edge is Edge.DISADVANTAGE else max(totals)
        return total if signed else max(0, total)

    def maybe_dice(self, what: str) -> Dice | None:
        answers = self._answers
        key = answers.key(None, f"{what} dice")
        if key in answers.known:
            text = answers.again(key)
        elif answers.words.only_if_asked or answers.words.peek().kind != "dice":
            return None
        else:
            text = answers.keep(key, answers.words.peek().text, f"{what} {answers.words.take().text}")
        answers.say(key, text)
        return parse_dice(text)

    def throw(self, dice: Dice, what: str) -> int:
        return max(0, self._throw(dice, what, explodes=False))

    def _throw(self, dice: Dice, what: str, *, explodes: bool) -> int:
        faces = [face for sides in dice.sides for face in self._faces(sides, what, explodes=explodes)]
        if faces:
            working = f"{dice}{', exploding' if explodes else ''}: {add_up(*faces, dice.bonus)}"
            tell(
                self.paragraphs.story,
                sequel("", working) if self._has_just_thrown() else Passage("", (working,), "ruling"),
            )
        return sum(faces) + dice.bonus

    def _faces(self, sides: int, what: str, *, explodes: bool) -> list[int]:
        """Of one die, which is rolled again for as long as it explodes."""
        faces: list[int] = []
        while not faces or (explodes and faces[-1] == sides > 1 and len(faces) <= MOST_EXPLOSIONS):
            faces.append(self._app.face(self._answers.key(None, f"{what} d{sides}"), sides))
        return faces

    def _has_just_thrown(self) -> bool:
        return any(last.kind == "ruling" and not last.text for last in self.paragraphs.story[-1:])

    def adjust_attacks(self, attackers: Sequence[Creature]) -> str:
        adjustment = self.adjustments.for_the_horde(attackers)
        return "" if adjustment == PLAIN else in_words(adjustment)

    def adjust_next(self, creatures: Sequence[Creature]) -> str:
        answers = self._answers
        key = answers.key(None, "adjustment")
        if key not in answers.known and not is_adjustment(answers.words.peek()):
            raise Unanswered(Question(key, "choice", "", "Change the next roll by", choices(_USUAL_ADJUSTMENTS)))
        text = answers.again(key) or answers.keep(key, written(take_adjustment(answers.words)))
        answers.say(key, text)
        for who in creatures:
            self.adjustments.hold(who, text)
        if key not in answers.known:
            answers.understood.append(f"next roll: {in_words(read(text))}")
        return in_words(read(text))

    def maybe_adjustment(self, what: str) -> Adjustment:
        answers = self._answers
        key = answers.key(None, f"{what} adjustment")
        if key in answers.known:
            text = answers.again(key)
        elif is_adjustment(answers.words.peek()) and not answers.words.only_if_asked:
            text = written(take_adjustment(answers.words))
            answers.keep(key, text, in_words(read(text)))
        else:
            text = answers.pass_over(key, "")
        answers.say(key, text)
        return read(text)

    def phrase(
        self, what: str, ends: Callable[[str, str], bool] | None = None, usual: Iterable[str] = (), hint: str = ""
    ) -> str:
        words = self._answers.words
        return self._text(
            what, lambda: words.take_phrase(ends), choices(usual), lambda text: _as_a_phrase(text, ends), hint
        )

    def skip(self, *fillers: str) -> None:
        self._answers.words.take_named(dict.fromkeys(fillers), asked=False)

    def text(self, what: str) -> str:
        return self._text(what, self._answers.words.take_rest, (), str)

    def rule(self, text: str) -> None:
        self.paragraphs.rule(sequel(text) if self._has_just_thrown() else Passage(text, kind="ruling"))

    def describe(self, who: Creature, text: str) -> None:
        self.rule(text)
        self.audience.hear(who, text)

    def warn(self, text: str) -> None:
        self.caution(text)
        tell(self.paragraphs.story, Passage(text, kind="warning"))

    def caution(self, text: str) -> None:
        self._answers.understood.append(f"({text})")

    def point_out(self, text: str) -> None:
        self.caution(text)
        self.rule(text)

    def hand_over(self, who: Creature) -> None:
        self._handed_over.add(who.id)

    def _aim(self, kind: QuestionKind, what: str, among: Sequence[C], suggested: Sequence[C], hint: str) -> list[C]:
        """An adjustment on either side of the target is for the actor's roll."""
        self.adjustments.hold_for(self._fight.acting)
        targets = self._some_of(kind, what, among, suggested, Purpose.TARGET, hint)
        self.adjustments.hold_for(self._fight.acting)
        return targets

    def _some_of(
        self,
        kind: QuestionKind,
        what: str,
        among: Sequence[C],
        suggested: Sequence[C],
        purpose: Purpose,
        hint: str = "",
    ) -> list[C]:
        if not among:
            raise InputError(f"there is nobody to choose for {what}")
        answers = self._answers
        key = answers.key(None, what)
        candidates = tuple(Choice(who.label, who.name) for who in among)
        question = Question(
            key, kind, "", what.capitalize(), candidates, suggestion=named(suggested), hint=hint, purpose=purpose
        )
        by_id, known = {who.id: who for who in among}, answers.known.get(key)
        if isinstance(known, list) and all(each in by_id for each in known):
            chosen, understood = [by_id[each] for each in known], ""
        else:
            take = take_list if kind == "creatures" else _take_one
            chosen = take(answers.words, among) or (list(suggested) if answers.takes_suggestion() else [])
            understood = named(chosen)
        if not chosen:
            raise Unanswered(question)
        answers.keep(key, [who.id for who in chosen], understood)
        answers.say(key, ",".join(word_for(who, among) if len(chosen) <= _MOST_NAMED else who.label for who in chosen))
        answers.amendable.append(question)
        return chosen

    def _number(self, key: Key, what: str, low: int, high: int) -> int | None:
        if key in self._answers.known:
            return int(self._answers.again(key))
        if (number := self._answers.words.take_number()) is None:
            return None
        if not low <= number <= high:
            raise InputError(f"{what} must be from {low:,} to {high:,}, not {number:,}")
        return self._answers.keep(key, number, f"{what} {number}")

    def _text(
        self, what: str, take: Callable[[], str], usual: tuple[Choice, ...], typed: Callable[[str], str], hint: str = ""
    ) -> str:
        key = self._answers.key(None, what)
        if key in self._answers.known:
            text = str(self._answers.again(key))
        elif text := plain_text(take()):
            self._answers.keep(key, text, text)
        else:
            raise Unanswered(Question(key, "text", "", what[:1].upper() + what[1:], usual, hint=hint))
        self._answers.say(key, typed(text))
        return text


def _as_a_phrase(text: str, ends: Callable[[str, str], bool] | None) -> str:
    """In quotes, if it would not be read whole without them."""
    return text if Words(text).take_phrase(ends) == text else f'"{text}"'


def _take_one(words: Words, among: Sequence[C]) -> list[C]:
    who = take_creature(words, among)
    return [who] if who else []


def _purpose_of(options: Mapping[str, object]) -> Purpose:
    """A choice among creatures, such as who in a tie dodges, is more than a detail."""
    return Purpose.OTHER if any(isinstance(option, Creature) for option in options.values()) else Purpose.DETAIL
