"""A line that says who does what, as in `Pip shoots the ghoul`, and so does not begin with a target."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from affray.core.commands import Command
from affray.core.errors import InputError
from affray.core.roster import known
from affray.engine.creature import Creature
from affray.engine.fight import Battle
from affray.play.line.casting import VERBS
from affray.play.line.hints import line_for
from affray.play.line.naming import take_creature
from affray.play.line.rewordings import without_fillers
from affray.play.line.words import Words


class Deed(NamedTuple):
    who: Creature
    line: str  # to type on that creature's turn


def deed_in(typed: str, fight: Battle[Any], commands: Mapping[str, Command[Any]]) -> Deed | None:
    words = Words(typed)
    if words.peek().text in commands:
        return None
    try:
        who = take_creature(words, known(fight))
    except InputError:
        return None
    if not who or words.peek().text == "hit":  # `ogre hit 4` is a hit on the ogre
        return None
    said = words.take().text
    actions = {name for name, command in commands.items() if not command.override}
    for verb in (said, said.removesuffix("s"), said.removesuffix("es")):
        line = f"{verb} {words.rest()}".strip()
        if verb in VERBS or verb in actions or any(Words(line).begins_with(each.ability.name) for each in who.powers):
            return Deed(who, line)
        if meant := line_for(verb, actions):
            return Deed(who, meant.format(without_fillers(words.rest())).strip())
    return None
