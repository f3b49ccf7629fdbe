"""The entry language: what a line means, given what the table is waiting for.

A line is, in this order of preference: an answer to the open question; a command; a change to what was just
done; or a creature, which implies the usual thing to do with one. If it is none of these, it may be reworded.
"""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from affray.core.commands import Command
from affray.core.errors import InputError, quote
from affray.core.roster import known
from affray.core.spelling import closest, fold, listed
from affray.engine.creature import Creature
from affray.play.adjustments import is_adjustment
from affray.play.amendments import Amendment
from affray.play.backlog import goes_by_itself
from affray.play.history import Moment, Step
from affray.play.line.asides import detail_meant, not_eligible, side_meant, why_no_targets
from affray.play.line.casting import Casting, has_a_verb
from affray.play.line.deeds import deed_in
from affray.play.line.hints import ORDINARY_WORDS, line_meant
from affray.play.line.lists import (
    are_too_few_dice,
    both_ways,
    could_be_targets,
    ends_plainly,
    takes_only_a_list,
    too_many_targets,
)
from affray.play.line.naming import take_creatures, word_for
from affray.play.line.rewordings import Rewording, rewordings
from affray.play.line.shorthand import doubts, spell_out, without_pronoun, without_reason
from affray.play.line.words import Spaced, Words
from affray.play.questions import Draft, Purpose, Question
from affray.play.rolls_at_hand import LAST, readjust, roll_changed, roll_just_made, roll_named
from affray.play.steps import Runner

AUTO, CANCEL = "auto", "cancel"
LONGEST_LINE = 2_000

_RETARGET = ("target", "targets")
_AFTER_A_ROUT = {"pursue": "the chase is already on", "resume": "the parting blows are already being struck"}


class Puzzling(InputError):
    """A line with a word that has no place in it, and not one that was understood and refused."""


class TypedLine:
    """One line, read at one moment. Reading it changes nothing, so the same reading serves as a preview.

    If it takes the place of an earlier entry, that one's command starts from what is `inherited`.
    """

    def __init__(self, runner: Runner, moment: Moment, line: str, inherited: Draft | None = None) -> None:
        if len(line) > LONGEST_LINE:
            raise InputError(f"the limit for a line is {LONGEST_LINE:,} characters")
        self._runner, self._moment, self._inherited = runner, moment, inherited
        self._typed = without_pronoun(line, moment.step, runner.commands)
        self._start(self._typed)

    def _start(self, line: str) -> None:
        runner, moment = self._runner, self._moment
        self._note = ""
        line, self._reason = without_reason(line, moment.step, runner.commands)
        spelled_out = spell_out(line, moment.step, runner.commands)
        self._ends_a_pause = False
        self._at_hand = runner.commands.get(moment.step.draft.command) if moment.step.question else None
        self._words = Words(spelled_out, shorthands=runner.rules.tabletop.shorthands)
        self.understood = list(doubts(line, moment.step)) if spelled_out != line else []

    def read(self) -> Moment:
        """The moment that the line leads to. Raises InputError, naming the first thing that makes no sense."""
        moment = self.glance()
        note = f"{self._note} {self._reason_in_full(moment.step)}".strip()
        return self._runner.play_on(moment, note, was=None if self._ends_a_pause else self._moment)

    def glance(self) -> Moment:
        """The same, but only as far as the line's own step."""
        try:
            return self._as_it_stands()
        except InputError as refusal:
            if not (found := self._reworded(is_a_puzzle=isinstance(refusal, Puzzling))):
                raise
        if found.advice:
            raise InputError(found.advice)
        self._start(found.line)
        moment = self._as_it_stands(is_reworded=True)
        if advice := too_many_targets(moment.step, self.understood):
            raise InputError(advice)
        return moment

    def _reworded(self, *, is_a_puzzle: bool) -> Rewording | None:
        """One that makes sense or, failing that, one whose refusal will name the true cause.

        `throw holy water` is no puzzle, as it is understood to be about a weapon.
        """
        fight = self._moment.rest.fight
        actor = None if fight.over else self._runner.rules.tabletop.awaits(fight)
        if not is_a_puzzle and not (actor and has_a_verb(self._typed, actor)):
            return None
        casting = Casting(self._typed, self._runner, fight, actor) if actor else None
        meant = list(casting.rewordings()) if casting else []
        meant += rewordings(self._typed, actor) if is_a_puzzle else ()
        if found := next((each for each in meant if self._makes_sense(each.line)), None):
            return found
        if casting and (lack := casting.lack()):
            return Rewording("", lack)
        if actor and is_a_puzzle and (advice := self._whose_deed(actor)):
            return Rewording("", advice)
        return next((each for each in meant if not each.advice), None)

    def _whose_deed(self, actor: Creature) -> str:
        """Advice, if the line begins with who does something. Raises InputError if the actor could not do it."""
        if not (deed := deed_in(self._typed, self._moment.rest.fight, self._runner.commands)):
            return ""
        if deed.who.id != actor.id:
            turn = f"turn {word_for(deed.who, known(self._moment.rest.fight))}"
            remedy = f"; to let {deed.who.name} act now, type `{turn}`" if self._makes_sense(turn) else ""
            return f"it is {actor.name}'s turn, not {deed.who.name}'s{remedy}"
        if deed_in(deed.line, self._moment.rest.fight, self._runner.commands):
            return ""
        TypedLine(self._runner, self._moment, deed.line, self._inherited).glance()
        return f"it is {actor.name}'s turn, so leave the name out; type `{deed.line}`"

    def _makes_sense(self, line: str) -> bool:
        try:
            TypedLine(self._runner, self._moment, line, self._inherited)._as_it_stands()
        except InputError:
            return False
        return True

    def _as_it_stands(self, *, is_reworded: bool = False) -> Moment:
        """Spaces will do for commas, where the numbers cannot well be dice."""
        try:
            moment = self._word_for_word()
        except InputError as refusal:
            if not (spaced := self._words.spaced):
                raise
            return self._despite(refusal, spaced)
        spaced = self._words.spaced
        if not spaced or not could_be_targets(spaced, moment.step):
            return moment
        if is_reworded and are_too_few_dice(spaced, moment.step):
            return self._with_commas(spaced)
        if is_reworded:
            raise InputError(both_ways(spaced))
        return replace(moment, entry=f"{moment.entry} (for several targets type `{','.join(spaced.items)}`)")

    def _despite(self, refusal: InputError, spaced: Spaced) -> Moment:
        """The line with commas, if it can mean nothing else."""
        if takes_only_a_list(self._at_hand):
            return self._with_commas(spaced)
        if isinstance(refusal, Puzzling) and len(self._words.rest()) > len(spaced.after):
            refusal = Puzzling(f"{refusal}; commas go between creatures, as in `{','.join(spaced.items[:2])}`")
        with suppress(InputError):
            moment = self._with_commas(spaced)
            if could_be_targets(spaced, moment.step) or (ends_plainly(spaced) and not moment.step.draft.actor):
                return moment
        raise refusal

    def _with_commas(self, spaced: Spaced) -> Moment:
        self._words = Words(spaced.with_commas, shorthands=self._runner.rules.tabletop.shorthands)
        self.understood = []
        return self._word_for_word()

    def _word_for_word(self) -> Moment:
        moment = self._cancellation() or self._answer() or self._adjustment() or self._command() or self._amendment()
        moment = moment or self._implied() or self._abbreviated()
        if moment is None:
            raise self._puzzled(self._moment.step)
        return replace(moment, entry=", ".join(self.understood))

    def as_a_change(self) -> Moment | None:
        """If the line does no more than change what was just done."""
        moment = self._roll_just_made() or self._amendment()
        return moment and replace(moment, entry=", ".join(self.understood))

    def _reason_in_full(self, step: Step) -> str:
        """It names the roll, as by the time that it is read somebody else may be up."""
        if not self._reason:
            return ""
        roll = roll_changed(self._moment, step)
        return f"{roll}: {self._reason}." if roll else f"{self._reason[0].upper()}{self._reason[1:]}."

    def _cancellation(self) -> Moment | None:
        """A command's question may have no answer, and undo would take back whatever went in before it meanwhile."""
        if fold(self._words.line) != CANCEL:
            return None
        moment, draft = self._moment, self._moment.step.draft
        if not moment.step.question or not draft.command:
            raise InputError("no command is waiting for an answer; `undo` takes back the last entry")
        if draft.dice_cast or draft.origin:
            self._note = f"The unfinished “{draft.command}” is dropped{', with its dice' if draft.dice_cast else ''}."
        self.understood.append(f"cancel “{draft.command}”")
        return Moment(moment.rest, moment.put_off)

    def _adjustment(self) -> Moment | None:
        """`+2` alone is for the roll just made, or else for the next of whoever is up."""
        words = self._words
        if moment := self._roll_just_made():
            return moment
        length = words.count_while(is_adjustment)
        if not length:
            return None
        if words.peek(length).kind == "end":
            actor = self._runner.rules.tabletop.awaits(self._moment.rest.fight)
            if actor is None or self._moment.rest.fight.over:
                raise InputError("there is no roll at hand; `adjust CREATURES +2` changes their next")
            self._words = Words(f"{actor.label}; {words.rest()}")
            return self._begin(self._runner.commands["adjust"])
        words.put_first(length)
        if moment := self._command():
            return moment
        self._words = Words(words.line, shorthands=self._runner.rules.tabletop.shorthands)
        return None if self._moment.step.question else self._begin(self._runner.commands["attack"])

    def _roll_just_made(self) -> Moment | None:
        words, moment = self._words, self._moment
        found: Amendment | None = None
        if words.peek().text == LAST and is_adjustment(words.last()):
            words.take()
            found = roll_named(moment, words)
        elif words and words.peek(words.count_while(is_adjustment)).kind == "end":
            found = roll_just_made(moment)
        if not found:
            return None
        draft, understood = readjust(found, words)
        self.understood.append(understood)
        return self._finish(self._run(found.step.before or found.step, draft), found.later)

    def _answer(self) -> Moment | None:
        moment, words = self._moment, self._words
        question = moment.step.question
        blank = not words.line.strip()
        if question is None:
            return self._auto() if blank and goes_by_itself(self._runner.rules.tabletop, moment.step.fight) else None
        if fold(words.line) == AUTO:
            return None
        if blank and not question.suggestion:
            raise InputError(f"{question.prompt} needs an answer{why_no_targets(moment.step, question)}")
        if question.kind == "text" and question.choices and question.key.topic == moment.step.draft.command:
            words.take_if(question.key.topic)  # `terrain lava`, when `terrain` has asked which
        step, understood = self._runner.run(moment.rest, replace(moment.step.draft, typed=True), words, enter=blank)
        if not blank and not words.taken and step.question and step.question.key == question.key:
            return None
        self.understood += understood or ["roll"]
        return self._finish(step, moment.put_off)

    def _command(self) -> Moment | None:
        typed = self._words.peek().text
        if self._words.take_if(AUTO):
            return self._auto()
        if any(self._words.begins_with(option.choices[0].word) for option in self._options()):
            return None  # such as the `check` that can settle a manoeuvre, or `roll with it`
        for command in self._runner.commands.values():
            if typed and typed in (command.name, command.key):
                self._words.take()
                return self._begin(command)
        return None

    def _abbreviated(self) -> Moment | None:
        """`stab` is short for `stabilize` only if that makes sense."""
        typed = self._words.peek().text
        if not (name := self._words.take_named(self._runner.commands)):
            return None
        try:
            return self._begin(self._runner.commands[name])
        except InputError:
            if typed not in ORDINARY_WORDS:
                raise
        self._words.taken = 0
        return None

    def _implied(self) -> Moment | None:
        fight = self._moment.rest.fight
        command = self._runner.commands[self._runner.rules.tabletop.implied(fight)]
        words = Words(self._words.line)
        named = take_creatures(words, known(fight))
        is_only_a_change = bool(words) and all(map(is_adjustment, words.remaining()))
        if named and is_only_a_change and not command.override and self._is_a_friend(named[0]):
            raise Puzzling(f"{named[0].name} is no foe; `attack` goes before the name of a friend")
        return self._begin(command) if named and (command.override or not self._moment.step.question) else None

    def _is_a_friend(self, who: Creature) -> bool:
        """Of whoever is up."""
        fight = self._moment.rest.fight
        actor = None if fight.over else self._runner.rules.tabletop.awaits(fight)
        return actor is not None and who.is_friend_of(actor)

    def _auto(self) -> Moment:
        moment = self._moment
        step, draft = moment.step, replace(moment.step.draft, unattended=True, typed=True)
        if step.question:
            step, _ = self._runner.run(moment.rest, draft, Words())
        if step is moment.step or step.question:  # tactics know nothing of a command's own questions
            if moment.rest.fight.over:
                advice = f"; answer the open question, or `{CANCEL}` it" if step.question else ""
                raise InputError(f"the fight is over{advice}")
            step, _ = self._runner.run(moment.rest, replace(self._draft("", ""), unattended=True), Words())
        self._ends_a_pause = True
        self.understood.append("one step by tactics")
        return self._finish(step, moment.put_off)

    def _refuse_to_repeat(self, command: Command[Any]) -> None:
        """An override goes in before what is under way, so the same one again would start afresh, without its dice."""
        question = self._moment.step.question
        if not question or not command.override:
            return
        advice = f"answer the open question ({question.prompt}), or undo"
        for draft in self._moment.unfinished:
            if command.name in _AFTER_A_ROUT and draft.command in _AFTER_A_ROUT:
                raise InputError(f"{_AFTER_A_ROUT[draft.command]}; {advice}")
            is_whole = not self._words and command.usage[:1] in ("", "[")
            if draft.command == command.name and draft.dice_cast and is_whole:
                raise InputError(f"`{command.name}` is already under way; {advice}")

    def _begin(self, command: Command[Any]) -> Moment:
        self._refuse_to_repeat(command)
        self._at_hand = command
        moment, runner = self._moment, self._runner
        self.understood.append(command.name)
        fight, question = moment.rest.fight, moment.step.question
        if command.override:
            if question and moment.step.draft.dice_cast and command.name == runner.rules.tabletop.implied(fight):
                # Another defence would go in before this one, whose dice would then be lost.
                raise InputError(f"first answer the open question ({question.prompt}), or undo")
            step = self._run(moment.rest, self._draft(command.name, ""))
            backlog = runner.backlog(moment.unfinished)
            # `bryn 17` brings Bryn's defence forward and then answers it.
            if self._words and backlog.drafts and not step.question and (draft := backlog.take(step.fight)):
                step = self._run(step, replace(draft, typed=True))
            return self._finish(step, tuple(backlog.drafts))

        if fight.over:
            raise InputError("the fight is over")
        actor = runner.rules.tabletop.awaits(fight)
        if question and (actor is None or moment.step.story):
            raise InputError(f"first answer the open question ({question.prompt}), or undo")
        if actor is None:
            raise InputError("nobody is up; Enter or `auto` plays on")
        if question and moment.step.draft.dice_cast:
            self._note = f"{actor.name}'s unfinished “{moment.step.draft.command}” is dropped, with its dice."
            self.understood.append(f"({self._note})")
        replayed = tuple(draft for draft in moment.put_off if draft.origin)
        return self._finish(self._run(moment.rest, self._draft(command.name, actor.label)), replayed)

    def _draft(self, command: str, actor: str) -> Draft:
        if self._inherited and self._inherited.command == command:
            return replace(self._inherited, actor=actor)
        return Draft(command, actor, typed=True)

    def _amendment(self) -> Moment | None:
        """Run a recent step again with one answer changed, and then the steps that followed it."""
        later: list[Draft] = list(self._moment.put_off)
        whose, name_length = self._whose_option()
        for step in self._moment.recent():
            for question in reversed(step.amendable):
                if step.before and whose in ("", question.who) and (draft := self._amended(step.draft, question)):
                    self._words.taken += name_length
                    return self._finish(self._run(step.before, draft), tuple(later))
            later.insert(0, step.draft)
        return None

    def _options(self) -> list[Question]:
        return [question for step in self._moment.recent() for question in step.amendable if question.kind == "option"]

    def _whose_option(self) -> tuple[str, int]:
        """In `shield ash 7`, the name says whose shield. Gives that label, and how many words the name took."""
        words = Words(self._words.line)
        words.taken = 1
        holders = {option.who for option in self._options()}
        among = [who for who in self._moment.step.fight.combatants if who.label in holders]
        retargeting = self._words.peek().text in _RETARGET
        named = take_creatures(words, among) if words.peek().kind == "name" and not retargeting else []
        return (named[0].label, words.taken - 1) if named else ("", 0)

    def _amended(self, draft: Draft, question: Question) -> Draft | None:
        answers = dict(draft.answers)
        if question.wants_creatures:
            if question.purpose is not Purpose.TARGET or self._words.peek().text not in _RETARGET:
                return None
            self._words.take()
            del answers[question.key]  # it is asked again, and the rest of the line answers it
            self.understood.append("change the target")
        elif name := self._words.take_named({choice.word: choice for choice in question.choices}, asked=False):
            answers[question.key] = name
            self.understood.append(f"{question.prompt}: {name}")
        else:
            return None
        return replace(draft, answers=answers)

    def _run(self, before: Step, draft: Draft) -> Step:
        step, understood = self._runner.run(before, draft, self._words)
        self.understood += understood
        return step

    def _finish(self, step: Step, later: tuple[Draft, ...]) -> Moment:
        if self._words:
            raise self._puzzled(step, step_is_done=True)
        return Moment(step, later)

    def _puzzled(self, step: Step, *, step_is_done: bool = False) -> Puzzling:
        typed, question = self._words.peek().text, step.question
        if not typed:
            return Puzzling("type a command, or ? for help")
        rest = self._words.line[self._words.peek(1).start :].strip()
        if not self._words.taken and (advice := line_meant(typed, rest, self._runner.commands, self._makes_sense)):
            return Puzzling(
                f"{quote(self._words.rest() if typed in ('undo', 'redo') else typed)} is not a command; {advice}"
            )
        if question and question.wants_creatures:
            cause = not_eligible(self._runner.rules, self._moment.rest.fight, self._words, typed, step.draft.command)
            return Puzzling(f"{question.prompt}: {cause}")
        if is_adjustment(self._words.peek()):
            return Puzzling(f"there is no roll here for {quote(typed)} to change")
        if question and (step_is_done or self._words.peek().kind in ("number", "insisted")):
            wanted = listed([choice.name for choice in question.choices], "or") or "a number"
            aside = side_meant(step, self._words) or detail_meant(step, self._words)
            return Puzzling(f"{question.prompt}: expected {wanted}, not {quote(typed)}{aside}")
        if step_is_done and takes_only_a_list(self._at_hand) and self._words.peek().kind in ("name", "number"):
            return Puzzling(f"nobody here goes by {quote(typed)}")
        if step_is_done:
            return Puzzling(f"nothing asks for {quote(self._words.rest())}{detail_meant(step, self._words)}")
        if self._words.peek().kind == "number":
            return Puzzling(f"nobody here has the number {typed}")
        meant = closest(typed, [*self._runner.commands, AUTO, CANCEL, "undo", "redo"])
        advice = f"did you mean {meant!r}?" if meant else "? gives help"
        return Puzzling(f"{quote(typed)} means nothing here; {advice}")
