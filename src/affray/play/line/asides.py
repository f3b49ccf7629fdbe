"""What a refusal adds, to say why some words will not do or what may have been meant."""

from typing import Any

from affray.core.errors import quote
from affray.core.roster import known
from affray.core.ruleset import RuleSet
from affray.core.spelling import listed
from affray.engine.creature import Side
from affray.engine.fight import Battle
from affray.play.history import Step
from affray.play.line.hints import WHO_CAN
from affray.play.line.lists import ability_used
from affray.play.line.naming import take_creatures
from affray.play.line.words import Words
from affray.play.questions import Purpose, Question

_DETAILS = ("score", "edge", "weapon")


def detail_meant(step: Step, words: Words) -> str:
    """For a word where the command could have been given one of its own, as in `check party wis`."""
    details = [each for each in step.amendable if each.purpose is Purpose.DETAIL and each.prompt in _DETAILS]
    unsaid = [each for each in details if not step.draft.answers.get(each.key)]
    is_past_them = step.draft.dice_cast and (step.question or step.draft.actor)
    if not unsaid or is_past_them or words.peek().kind != "name":
        return ""
    return f"; the {unsaid[0].prompt} can be {listed([choice.name for choice in unsaid[0].choices], 'or')}"


def side_meant(step: Step, words: Words) -> str:
    """For creatures that are named where only a whole side will do, as in `surprise bandits`."""
    offered = {choice.word for choice in step.question.choices} if step.question else set()
    if not step.draft.command or not {"party", "enemies"} <= offered:
        return ""
    if not (meant := take_creatures(Words(words.rest()), known(step.fight))):
        return ""
    side = "party" if meant[0].loyalty is Side.PARTY else "enemies"
    return f"; it goes by whole sides, so type `{step.draft.command} {side}`"


def not_eligible(rules: RuleSet, fight: Battle[Any], words: Words, typed: str, command: str) -> str:
    meant = take_creatures(Words(words.rest()), known(fight))
    if not meant:
        return f"nobody here goes by {quote(typed)}"
    who = meant[0]
    if who.id in fight.allies(who).standing:
        return f"{who.name} cannot be chosen for that" + (f": {WHO_CAN[command]}" if command in WHO_CAN else "")
    cards = rules.tabletop.board(fight).cards
    state = next((card.state for card in cards if card.label == who.label), "removed")
    return f"{who.name} is out of it ({state})"


def why_no_targets(step: Step, question: Question) -> str:
    if question.purpose is not Purpose.TARGET or not (ability := ability_used(step)):
        return ""
    limits = f" ({question.hint})" if question.hint else ""
    return f", as {ability.name} has no fit target within range{limits}; name one anyway, or type `cancel`"
