"""One number of an encounter that can be turned up and down."""

import re
from dataclasses import dataclass
from typing import Any

from affray.core import limits
from affray.core.errors import InputError, quote
from affray.core.schema import look_up
from affray.files.loader import Encounter, opening, rules_of, written
from affray.files.veterans import revised
from affray.prep.changes import dismiss, entry_called, restate

UNITS = {"count": "Count", "hd": "Hit Dice", "hp": "HP", "threshold": "Threshold"}


@dataclass(frozen=True)
class Parameter:
    encounter: Encounter
    name: str
    side: str
    place: int
    key: str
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
        elif self.key == "hd":
            bonus = re.search(r"[-+−–].*", entry.get("hd") or "")
            restate(entry, "hd", f"{value}{bonus[0] if bonus else ''}")
        else:
            restate(entry, self.key, value)
        return revised(self.encounter, file)


def parameter_for(encounter: Encounter, name: str, key: str) -> Parameter:
    return dial_at(encounter, *entry_called(written(encounter), name), key)


def dial_at(encounter: Encounter, side: str, place: int, key: str) -> Parameter:
    file, key = written(encounter), look_up(key, {unit: unit for unit in UNITS}, "thing to vary")
    entry = file[side][place]
    if key not in rules_of(encounter).tabletop.enemy_schema.model_fields:
        raise InputError(f"creatures under {encounter.rules} have no {key}; vary count or hp")
    if entry.get("threshold") and key in ("hd", "hp"):
        raise InputError(f"{quote(entry['name'])} has a Damage Threshold in place of {key}; vary threshold")
    least, most, now = 1, limits.DICE if key == "hd" else limits.NUMBER, _whole(entry.get(key))
    if key == "count":
        now = now or 1
        least = 0 if side == "enemies" and len(file[side]) > 1 else 1
        most = limits.COMBATANTS - len(opening(encounter).combatants) + now
    return Parameter(encounter, entry["name"], side, place, key, least, most, now)


def usual_parameter(encounter: Encounter) -> Parameter:
    """The count of the largest group of enemies or, if each is one of a kind, the toughness of the first."""
    enemies = written(encounter)["enemies"]
    counts = [_whole(entry.get("count")) or 1 for entry in enemies]
    if max(counts) > 1:
        return dial_at(encounter, "enemies", counts.index(max(counts)), "count")
    key = next((key for key in ("threshold", "hp", "hd") if enemies[0].get(key)), "hp")
    return dial_at(encounter, "enemies", 0, key)


def _whole(stated: Any) -> int | None:
    found = re.fullmatch(r"([0-9]+) ?(?:[-+−–].*)?", stated or "")
    return int(found[1]) if found else None
