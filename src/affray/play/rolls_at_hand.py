"""The rolls that the referee can still change: the one that is asked for, the next, and those just made."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, NamedTuple

from affray.core.errors import InputError
from affray.core.horde import HORDE, monsters_are_up
from affray.core.roster import known, named
from affray.core.ruleset import Tabletop
from affray.play.adjustments import EVERY, in_words, read, take_adjustment, written
from affray.play.amendments import Amendment, amendments
from affray.play.history import Moment, Step
from affray.play.line.naming import take_creature
from affray.play.line.words import Words
from affray.play.questions import Draft, Key, Purpose

LAST = "last"
MOST_OFFERED = 2
"""Of the rolls that were just made."""


class RollAtHand(NamedTuple):
    """`adv`, `dis` or a signed number after the `prefix` makes a line that changes it."""

    caption: str
    prefix: str
    standing: str = ""


def rolls_at_hand(tabletop: Tabletop[Any], moment: Moment) -> list[RollAtHand]:
    step = moment.step
    made = _made(moment, moment.since_the_last_deed() if tabletop.attacked(moment.rest.fight) else moment.recent())
    if step.question:
        coming = [RollAtHand(each.question.prompt, "", each.question.adjustment) for each in _asked_for(moment)]
    elif not step.fight.over and (actor := tabletop.awaits(step.fight)):
        coming = [RollAtHand(f"{actor.name}'s next roll", f"adjust {actor.label};", step.held.get(actor.label, ""))]
        coming += [RollAtHand("The horde attacks now, with", HORDE)] if monsters_are_up(step.fight) else []
    else:
        coming = []
    horde = [each for each in made if not each.question.who]
    contests = [each for each in made if each.question.purpose is Purpose.CONTEST]
    others = [each for each in made if each.question.purpose is Purpose.OTHER]
    past = {_prefix(each): each.question for each in reversed((horde or contests or others)[:MOST_OFFERED])}
    return coming + [RollAtHand(roll.prompt, prefix, roll.adjustment) for prefix, roll in past.items()]


def roll_just_made(moment: Moment) -> Amendment | None:
    """The horde's attacks, or else the last contest with typed dice, or else the first that the app rolled."""
    contests = [each for each in _made(moment, moment.recent()) if each.question.purpose is Purpose.CONTEST]
    typists = {who.label for who in moment.step.fight.combatants if who.types_dice and not who.autopilot}
    horde = [each for each in contests if not each.question.who]
    typed = [each for each in contests if each.question.who in typists]
    return next(iter(horde or typed or contests[-1:]), None)


def roll_named(moment: Moment, words: Words) -> Amendment:
    """After `last`: `horde`, a creature, a kind of roll, a creature's roll of that kind, or nothing."""
    rolls, taken = _made(moment, moment.since_the_last_deed()), words.taken
    if words.take_if(HORDE):
        rolls = [each for each in rolls if not each.question.who]
    else:
        topics = dict.fromkeys(each.question.topic for each in rolls if each.question.topic)
        if not any(map(words.begins_with, topics)) and (who := take_creature(words, known(moment.step.fight))):
            rolls = [each for each in rolls if each.question.who == who.label]
            words.take_if(";")
        if topic := words.take_named(topics, asked=False):
            rolls = [each for each in rolls if each.question.topic == topic]
        elif words.taken == taken and (usual := roll_just_made(moment)):
            return usual
    if not rolls:
        raise InputError("no such roll has just been made; `correct` reaches further back")
    return next((each for each in rolls if each.question.purpose is Purpose.CONTEST), rolls[0])


def readjust(roll: Amendment, words: Words) -> tuple[Draft, str]:
    """The draft with the line's adjustment added, and that in words. A total is asked again if its edge changes."""
    key, was = roll.question.key, read(roll.question.adjustment)
    now = take_adjustment(words, was)
    answers = roll.step.draft.answers | {key: written(now)}
    if now.edge is not was.edge:
        answers.pop(Key(key.who, f"{roll.question.topic} total", key.occurrence), None)
    return replace(roll.step.draft, answers=answers), f"{roll.question.prompt} just made: {in_words(now)}"


def roll_changed(was: Moment, step: Step) -> str:
    """`Ash's attack`, `Every save` or `The next roll of Ash`: what a line adjusted, in making that step."""
    earlier = next((each for each in was.step.backwards() if each.number <= step.number), was.step)
    is_a_rerun = earlier.number == step.number and earlier.draft.command == step.draft.command
    for key in step.draft.answers:
        if key.topic.startswith(f"{EVERY} ") and not (is_a_rerun and key in earlier.draft.answers):
            return key.topic.removesuffix(" adjustment").capitalize()
    stood = {each.key: each.adjustment for each in earlier.amendable if is_a_rerun}
    for roll in step.amendable:
        if roll.kind == "roll" and roll.adjustment != stood.get(roll.key, ""):
            return roll.prompt
    waiting = [who for who in known(step.fight) if step.held.get(who.label) != was.rest.held.get(who.label)]
    return f"The next roll of {named(waiting)}" if waiting else ""


def _asked_for(moment: Moment) -> list[Amendment]:
    """The roll whose die is the open question, if it can be changed."""
    question = moment.step.question
    rolls = (each for each in amendments(moment, [moment.step]) if each.question.kind == "roll")
    return [each for each in rolls if question and each.question.key == question.roll]


def _made(moment: Moment, within: Iterable[Step]) -> list[Amendment]:
    """The latest first."""
    under_way = {each.key for each in _asked_for(moment)}
    return [each for each in amendments(moment, within) if each.question.kind == "roll" and each.key not in under_way]


def _prefix(roll: Amendment) -> str:
    return f"{LAST} {roll.question.who}; {roll.question.topic}" if roll.question.who else f"{LAST} {HORDE}"
