"""One player's place at the table.

A seat has no entry line. It is shown what its hero is asked, and gives one word at a time, so nothing that it sends
can run on into another creature's dice or name a creature that it cannot see.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import takewhile

from affray.core.errors import InputError, quote
from affray.core.plights import reminders
from affray.play.actions import players_actions, ways_out
from affray.play.amendments import Amendment, amendments
from affray.play.history import Moment, Stale, Step
from affray.play.moves import Move, moves
from affray.play.questions import Draft, Purpose, Question
from affray.play.tracker import Tracker
from affray.play.words import Words

ROLL = "roll"
BACK = "start again"
_NUMBER = re.compile(r"-?[0-9]{1,7}")

Reply = Callable[[list[str]], Moment]


@dataclass(frozen=True, slots=True)
class Ask:
    """Something that a player can answer. The key outlasts what others do, but not an answer to the same thing.

    `kind` is that of a question, or `action`. `scene` says what led to it.
    """

    key: str
    kind: str
    prompt: str
    choices: tuple[str, ...] = ()
    sides: int = 0
    scene: str = ""
    hint: str = ""


class Seat:
    def __init__(self, tracker: Tracker, label: str) -> None:
        self._tracker, self._runner, self.label = tracker, tracker.runner, label

    @property
    def name(self) -> str:
        return next((who.name for who in self._tracker.now.step.fight.combatants if who.label == self.label), "")

    def asks(self) -> list[Ask]:
        return [ask for ask, _ in self._asks()]

    def moves(self) -> dict[str, Move]:
        """On the hero's turn, where on the strip the rules let it go. A place is another answer to `Your turn`."""
        now, tabletop = self._tracker.now, self._runner.rules.tabletop
        found = moves(tabletop, now.rest.fight, self.name, for_players=True) if self._has_the_turn(now) else {}
        return {place: move for place, move in found.items() if move.allowed}

    def answer(self, key: str, words: list[str]) -> None:
        """Raises Stale if it is no longer asked, and InputError if that is no answer to it."""
        ask, reply = next((pair for pair in self._asks() if pair[0].key == key), (None, None))
        if not ask or not reply:
            raise Stale("the table has moved on, and that is not asked just now")
        if not words or (len(words) > 1 and ask.kind != "creatures"):
            raise InputError(f"{ask.prompt} takes one answer")
        if ask.kind == "action" and (move := self.moves().get(words[0])):
            reply, words = partial(self._take_up, self._tracker.now, move.line), [move.text]
        elif ask.choices and (strays := [word for word in words if word not in ask.choices]):
            raise InputError(f"{quote(strays[0])} is not one of the choices")
        moment = replace(reply(words), entry=f"{self.name}'s player: {', '.join(words)}")
        self._tracker.add(moment)

    # What is asked

    def _asks(self) -> Iterator[tuple[Ask, Reply]]:
        now = self._tracker.now
        if now.step.fight.over:
            return
        moment = now if self._is_mine(now.step) else self._brought_forward(now)
        if moment and moment.step.question:
            yield self._ask(moment.step, moment.step.question), partial(self._reply, moment, moment.step.question)
        elif self._has_the_turn(now):
            actions = tuple(command.name for command in players_actions(self._runner, now.rest.fight))
            key, hint = self._key(now.step, "action", with_step=True), ". ".join(reminders(now.rest.fight))
            yield Ask(key, "action", "Your turn", actions, hint=hint), partial(self._act, now)
            for text, line in ways_out(self._runner, now.rest.fight):
                yield self._option(now, text), partial(self._take_up, now, line)
        yield from self._amendments(now)
        yield from self._nudges(now)
        if self._is_acting(now.step) and not self._another_has_chosen(now.step):
            yield self._option(now, BACK), lambda _: Moment(now.rest)

    def _option(self, now: Moment, caption: str) -> Ask:
        return Ask(self._key(now.step, caption), "option", self.name, (caption,))

    def _nudges(self, now: Moment) -> Iterator[tuple[Ask, Reply]]:
        """As of the last step that finished, so that a question which players cannot see does not take them away."""
        for nudge in self._runner.rules.tabletop.board(now.rest.fight).nudges:
            if nudge.hero == self.label:
                yield self._option(now, nudge.caption), partial(self._take_up, now, nudge.line)

    def _is_mine(self, step: Step) -> bool:
        return bool(step.question and (step.question.who or step.draft.actor) == self.label)

    def _is_acting(self, step: Step) -> bool:
        """Being asked is not enough: a hero also saves, defends and cuts in during the actions of others."""
        return self._is_mine(step) and step.draft.actor == self.label

    def _another_has_chosen(self, step: Step) -> bool:
        """Tactics do not count, since they would only choose again."""
        others = {who.label for who in step.fight.combatants if who.label != self.label and not who.autopilot}
        answers = step.draft.answers.items()
        return any(key.who in others for key, answer in answers if answer and isinstance(answer, str))

    def _has_the_turn(self, now: Moment) -> bool:
        actor = None if now.step.question else self._runner.rules.tabletop.awaits(now.step.fight)
        return bool(actor and actor.label == self.label)

    def _brought_forward(self, now: Moment) -> Moment | None:
        """Defences are made in any order, but not in the middle of somebody else's."""
        tabletop, fight = self._runner.rules.tabletop, now.rest.fight
        busy = now.step.draft.answers or now.step.draft.command or now.put_off
        if busy or all(who.label != self.label for who in tabletop.attacked(fight)):
            return None
        step, _ = self._runner.run(now.rest, Draft(tabletop.implied(fight)), Words(self.label))
        moment = self._runner.play_on(Moment(step))
        return moment if self._is_mine(moment.step) else None

    def _amendments(self, now: Moment) -> Iterator[tuple[Ask, Reply]]:
        """The hero's own options, such as a shield, and the details of an action for which no die has been cast."""
        for amendment in amendments(now, _since_anything_was_seen(now)):
            step, question, _ = amendment
            option = question.kind == "option" and question.who == self.label
            detail = question.purpose is Purpose.DETAIL and self._is_acting(step) and not step.draft.dice_cast
            if option or detail:
                yield replace(self._ask(step, question), kind="option", scene=""), partial(self._amend, amendment)

    def _ask(self, step: Step, question: Question) -> Ask:
        choices = tuple(self._choices(step, question))
        key = self._key(step, str(question.key))
        return Ask(key, question.kind, question.prompt, choices, question.sides, _scene(step), question.hint)

    def _choices(self, step: Step, question: Question) -> dict[str, str]:
        """What the player may say, and the word that it stands for."""
        if not question.wants_creatures:
            return {choice.word: choice.word for choice in question.choices}
        hidden = {who.label for who in step.fight.combatants if who.hidden}
        return {choice.name: choice.word for choice in question.choices if choice.word not in hidden}

    def _key(self, step: Step, what: str, *, with_step: bool = False) -> str:
        """It counts only this hero's steps, as a count of all would give a hidden creature's away.

        The present step is left out unless `with_step`, since the count would change while it is being answered.
        """
        this_round = takewhile(lambda each: each.fight.round == step.fight.round, step.backwards())
        mine = sum(self._took_part(each.draft) for each in this_round if each is not step or with_step)
        return f"{step.fight.round}.{mine}.{what}"

    def _took_part(self, draft: Draft) -> bool:
        return draft.actor == self.label or any(key.who == self.label for key in draft.answers)

    # What comes of an answer

    def _act(self, now: Moment, words: list[str]) -> Moment:
        step, _ = self._runner.run(now.rest, Draft(words[0], self.label, typed=True), Words())
        return self._go_on(now.rest, step, ())

    def _reply(self, moment: Moment, question: Question, words: list[str]) -> Moment:
        """The draft is not marked as typed, so one player's defence does not close another's chance of a shield."""
        line = self._line(moment.step, question, words)
        step, _ = self._runner.run(moment.rest, moment.step.draft, Words(line, only_if_asked=True))
        while words == [ROLL] and question.sides and step.question and step.question.sides and self._is_mine(step):
            step, _ = self._runner.run(moment.rest, step.draft, Words("r", only_if_asked=True))
        return self._go_on(moment.step, step, moment.put_off)

    def _line(self, step: Step, question: Question, words: list[str]) -> str:
        if question.choices:
            choices = self._choices(step, question)
            if not choices.keys() >= set(words):
                raise InputError("there is nobody in sight to choose")
            return ",".join(choices[word] for word in words)
        if question.kind == "text" and words[0].strip():
            return words[0]
        if question.sides and words == [ROLL]:
            return "r"
        if not _NUMBER.fullmatch(words[0]):
            raise InputError(f"{question.prompt}: expected a number, not {quote(words[0])}")
        if question.kind == "die" and not 1 <= int(words[0]) <= question.sides:
            raise InputError(f"a d{question.sides} cannot show {int(words[0])}")
        return str(int(words[0]))

    def _take_up(self, now: Moment, line: str, words: list[str]) -> Moment:
        """An override goes in before an open question, as the referee's does. An action would abandon it."""
        name, _, arguments = line.partition(" ")
        if now.step.question and not self._runner.commands[name].override:
            raise Stale("somebody is part way through an answer; try again in a moment")
        step, _ = self._runner.run(now.rest, Draft(name, self.label, typed=True), Words(arguments))
        return self._go_on(now.step, step, now.unfinished)

    def _amend(self, amendment: Amendment, words: list[str]) -> Moment:
        """An option outlasts what the players cannot see, but must not undo another creature's action."""
        moment = self._go_on(amendment.step, amendment.rerun(self._runner, words[0]), amendment.later)
        rerun = takewhile(lambda step: step.number > amendment.step.number, moment.step.backwards())
        if self._others_actions(amendment.later) - self._others_actions(step.draft for step in rerun):
            raise Stale("the table has moved on; ask the referee, who can undo")
        return moment

    def _others_actions(self, drafts: Iterable[Draft]) -> Counter[tuple[str, str]]:
        return Counter((draft.actor, draft.command) for draft in drafts if draft.actor not in ("", self.label))

    def _go_on(self, was: Step, step: Step, later: tuple[Draft, ...]) -> Moment:
        """The referee is warned and goes ahead. A player is stopped."""
        for passage in step.story:
            if passage.kind == "warning" and passage not in was.story:
                raise InputError("the rules do not allow that; ask the referee, who can")
        return self._runner.play_on(Moment(step, later))


def _scene(step: Step) -> str:
    """What players last heard. A save that follows a blow is told with that blow."""
    heard = step.heard[-2:] if step.heard and step.heard[-1].topic else step.heard[-1:]
    return " ".join(passage.text for passage in heard if passage.kind != "round")


def _since_anything_was_seen(now: Moment) -> Iterator[Step]:
    """An entry that players cannot see must not take an option from them, or they would know of it after all."""
    for step in now.step.backwards():
        yield step
        in_sight = any(who.label == step.draft.actor and not who.hidden for who in step.fight.combatants)
        if step.draft.typed and (step.heard or in_sight):
            return
