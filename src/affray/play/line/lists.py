"""Whether creatures with only spaces between them are a list, as `1 2 3` may also be one creature and two dice."""

from collections.abc import Container
from typing import Any

from affray.core.commands import Command
from affray.core.errors import quote
from affray.core.roster import named
from affray.engine.sheet import UNLIMITED, Ability
from affray.play.history import Step
from affray.play.line.words import Spaced, Words
from affray.play.questions import Purpose


def takes_only_a_list(command: Command[Any] | None) -> bool:
    return command is not None and command.usage in ("CREATURES", "[CREATURES]")


def ends_plainly(spaced: Spaced) -> bool:
    """With a word, as in `status 1 2 fled`. In `damage 1 2 5`, the last may be a creature or the amount."""
    following = Words(spaced.after).peek()
    return following.kind == "name" or following.text == ";"


def ability_used(step: Step) -> Ability | None:
    powers = (power for who in step.fight.combatants if who.label == step.draft.actor for power in who.powers)
    return next((each.ability for each in powers if each.ability.name in step.draft.answers.values()), None)


def too_many_targets(step: Step, understood: Container[str]) -> str:
    """The lines to type, if what was `understood` names more targets than the step's ability can have."""
    ability, asked = ability_used(step), [each for each in step.amendable if each.purpose is Purpose.TARGET]
    ids = step.draft.answers.get(asked[0].key) if asked else None
    if not ability or not isinstance(ids, list):
        return ""
    most, targets = (step.before or step).fight.acting.most_targets(ability), [step.fight.combatants[at] for at in ids]
    if most == UNLIMITED or len(targets) <= most or named(targets) not in understood:
        return ""
    using, labels = f"{step.draft.command} {ability.name}", [who.label for who in targets]
    return (
        f"{ability.name} affects only {most}, so say which, as in `{using} {','.join(labels[:most])}`; "
        f"`{using} {','.join(labels)}` takes all {len(labels)} anyway"
    )


def could_be_targets(spaced: Spaced, step: Step) -> bool:
    """Of the ability that the step uses, if it can have so many."""
    ability = ability_used(step)
    if not ability or not spaced.is_plain:
        return False
    most: int = ability.targets
    return most == UNLIMITED or len(spaced.items) <= most


def are_too_few_dice(spaced: Spaced, step: Step) -> bool:
    """Nobody gives two of a fireball's three dice, though they may give one of a contest's two."""
    asked = step.question
    if not asked or not asked.sides or asked.key.occurrence != len(spaced.items):
        return False
    return not any(roll.key == asked.roll and roll.purpose is Purpose.CONTEST for roll in step.amendable)


def both_ways(spaced: Spaced) -> str:
    first, *others = spaced.items
    return (
        f"{quote(' '.join(spaced.items))} could be {len(spaced.items)} targets, or one and what is asked for next; "
        f"type `{spaced.with_commas}` or `{spaced.before}{first}; {' '.join(others)}{spaced.after}`"
    )
