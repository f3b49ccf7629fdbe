"""One number of an encounter that can be turned up and down."""

import re
from dataclasses import dataclass, replace
from typing import Any

from affray.core import limits
from affray.core.errors import InputError
from affray.core.notation import parse_dice
from affray.core.preparation import Variable
from affray.files.entries import Entry
from affray.files.loader import Encounter, opening, rules_of, written
from affray.files.veterans import revised
from affray.prep.changes import dismiss, entry_called, keep_to_those_present
from affray.prep.variables import COUNT, any_preparation, key_to_vary, restate, variables_of


@dataclass(frozen=True)
class Parameter:
    encounter: Encounter
    name: str
    side: str
    place: int
    key: str
    variable: Variable
    least: int
    most: int
    now: int | None  # what the file says, if it is a whole number

    @property
    def hardens(self) -> bool:
        """Whether turning it up makes the fight harder."""
        return self.side == "enemies"

    def at(self, value: int) -> Encounter:
        file = written(self.encounter)
        entry = file[self.side][self.place]
        if value == 0:
            dismiss(file, self.side, self.place)
        else:
            restate(rules_of(self.encounter), entry, self.key, self.variable.write(value, entry))
        if self.key == COUNT:
            keep_to_those_present(file)
        return revised(self.encounter, file)

    def describe(self, value: int) -> str:
        """`8 × Goblin`, or `Ogre with HP 87`."""
        if self.key == COUNT:
            return f"{value:,} × {self.name}"
        return f"{self.name} with {self.variable.caption} {value:,}"


def parameter_for(encounter: Encounter, name: str, key: str) -> Parameter:
    return parameter_at(encounter, *entry_called(written(encounter), name), key)


def parameter_at(encounter: Encounter, side: str, place: int, key: str) -> Parameter:
    file, rules = written(encounter), rules_of(encounter)
    entry, key = file[side][place], key_to_vary(rules, key)
    variable = variables_of(rules)[key]
    if objection := variable.objection(entry):
        raise InputError(objection)
    least, most, now = 1, variable.most, _whole(entry.get(key))
    if key == COUNT:
        now = now if entry.get(COUNT) else 1
        others_begin = any(_whole(each.get("arrives")) in (None, 1) for each in file[side] if each is not entry)
        least = 0 if side == "enemies" and others_begin else 1
    parameter = Parameter(encounter, entry["name"], side, place, key, variable, least, most, now)
    return replace(parameter, most=_room(parameter, _heads(entry))) if key == COUNT else parameter


def _heads(entry: Entry) -> int:
    """As many as are mustered, which for dice is the most that they can show."""
    return parse_dice(entry.get(COUNT) or "1").highest


def _room(count: Parameter, heads: int) -> int:
    """The most that there can be, with all that each could summon or split into."""
    everyone = opening(count.encounter).combatants
    if not any(who.summoned for who in everyone):
        return limits.COMBATANTS - len(everyone) + heads
    with_one = len(opening(count.at(1)).combatants)
    try:
        each = len(opening(count.at(2)).combatants) - with_one
    except InputError:
        return 1
    return 1 + (limits.COMBATANTS - with_one) // each


def usual_parameter(encounter: Encounter) -> Parameter:
    """The count of the largest group of enemies or, if each is one of a kind, the toughness of the first."""
    enemies, preparation = written(encounter)["enemies"], any_preparation(rules_of(encounter))
    counts = list(map(_heads, enemies))
    if max(counts) > 1 or not preparation:
        return parameter_at(encounter, "enemies", counts.index(max(counts)), COUNT)
    return parameter_at(encounter, "enemies", 0, preparation.toughness(enemies[0]))


def _whole(stated: Any) -> int | None:
    """Without any bonus that is written after it."""
    found = re.fullmatch(r"([0-9]+) ?(?:[-+−–].*)?", stated or "")
    return int(found[1]) if found else None
