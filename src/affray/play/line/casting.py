"""An ability used in ordinary words: `cast sleep on the goblins`, `drink a potion`, `turn undead`."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from affray.core.errors import quote
from affray.engine.creature import Creature
from affray.engine.fight import Battle
from affray.play.line.rewordings import Rewording
from affray.play.line.words import Words
from affray.play.steps import Runner

_ON_ONESELF = ("drink", "quaff")
_ONLY_FOR_ABILITIES = (*_ON_ONESELF, "cast", "invoke")
VERBS = (*_ONLY_FOR_ABILITIES, "use", "perform", "read", "throw", "hurl", "give", "feed")

_OPENING = re.compile(rf"(?P<verb>{'|'.join(VERBS)})s?\s+(?:(?:an?|the|my|his|her|their)\s+)?", re.IGNORECASE)
_VESSEL = re.compile(r"^\w+ of ", re.IGNORECASE)
_FILLERS = re.compile(r"^(?:on|upon|at|to|against)\s+|(?<!\S)(?:the|both|all)(?: of)?\s+", re.IGNORECASE)
_ONESELF = re.compile(r"(?<![^\s,])(?:me|(?:my|him|her|it|them)?self)(?![^\s,])", re.IGNORECASE)
_AND = re.compile(r",?\s+and\s+", re.IGNORECASE)
_POINTS = re.compile(r"(?:\b(?:for|with) )?([0-9]+) ?mp\b", re.IGNORECASE)


class Casting:
    """A line, as far as it can be read as the use of an ability by whoever is up."""

    def __init__(self, typed: str, runner: Runner, fight: Battle[Any], actor: Creature) -> None:
        self._actor, self._commands = actor, runner.commands
        self._by_ability = _commands_by_ability(runner, fight, actor)
        line = _without_name(typed, actor)
        opening = None if _begins_with_any(line, self._by_ability) else _OPENING.match(line)
        self._verb = opening["verb"].lower() if opening else ""
        self._rest = line[opening.end() :] if opening else line

    def rewordings(self) -> Iterator[Rewording]:
        """Likeliest first. There are none unless the line names just one ability."""
        is_sure = bool(self._verb) or _begins_with_any(self._rest, self._by_ability)
        if not is_sure and Words(self._rest).peek().text in self._commands:
            return  # `turn 1` is not the beginning of Turn Undead
        for words in self._readings():
            if len(names := _take_named(words, self._by_ability)) == 1:
                for line in self._lines(names[0], words.rest()):
                    yield Rewording(line, "" if is_sure else f"to use {names[0]}, type `{line}`")

    def lack(self) -> str:
        """Why nothing comes of it, if it names something that is not among the actor's abilities."""
        actor = self._actor
        if any(_take_named(words, self._by_ability) for words in self._readings() if self._verb):
            return ""
        is_for_a_weapon = self._verb == "throw" and self._verb in self._commands
        may_be_a_note = (self._verb and not is_for_a_weapon) or _begins_with_any(self._rest, actor.notes)
        if may_be_a_note and (notes := _take_named(Words(self._rest), actor.notes)):
            return f"{quote(notes[0])} is only a note, which is not played; `improvise` spends the action on it"
        if self._verb in _ONLY_FOR_ABILITIES and self._verb not in self._commands:
            return f"{actor.name} has nothing called {quote(Words(self._rest).peek().text)}; `use` lists what there is"
        return ""

    def _readings(self) -> Iterator[Words]:
        """`flask of oil` is also read as `oil`."""
        return map(Words, dict.fromkeys((self._rest, _VESSEL.sub("", self._rest))))

    def _lines(self, ability: str, aimed: str) -> Iterator[str]:
        using, oneself = f"{self._by_ability[ability]} {ability}", self._actor.label
        whom = _POINTS.sub(r"; \1", _AND.sub(",", _ONESELF.sub(oneself, _FILLERS.sub("", aimed))))
        if self._verb in _ON_ONESELF:
            yield f"{using} {oneself}; {whom}"
        yield f"{using} {whom}".strip()
        if whom == oneself:
            yield using  # it asks for no target, if it can have no other


def has_a_verb(typed: str, actor: Creature) -> bool:
    """Such as `cast` or `drink`."""
    return bool(_OPENING.match(_without_name(typed, actor)))


def _without_name(typed: str, actor: Creature) -> str:
    return re.sub(rf"(?i)^{re.escape(actor.name)}\s+(?={_OPENING.pattern})", "", typed.strip())


def _begins_with_any(line: str, names: Iterable[str]) -> bool:
    return any(map(Words(line).begins_with, names))


def _take_named(words: Words, names: Iterable[str]) -> list[str]:
    return words.take_all_named({name: name for name in names}, asked=False)


def _commands_by_ability(runner: Runner, fight: Battle[Any], actor: Creature) -> dict[str, str]:
    actions = runner.rules.tabletop.actions
    return {
        actor.powers[place].ability.name: command.name
        for command in runner.commands.values()
        if command.verb is not None and actions.uses_power(command.verb)
        for place in actions.items(fight, actor, command.verb)
    }
