"""A room as an encounter file, for whichever party comes."""

from affray.core import limits
from affray.files.adventures.adventure import Adventure, Room, unique
from affray.files.adventures.sightings import Sighting
from affray.files.entries import Entry


def encounter_name(adventure: Adventure, room: Room) -> str:
    return f"{adventure.name}: {room.label}"[: limits.NAME_LENGTH].rstrip()


def is_a_room_of(adventure: str, encounter: str) -> bool:
    """By their names."""
    return encounter.startswith(f"{adventure}: ")


def encounter_of(adventure: Adventure, room: Room) -> Entry:
    """Its notes say where each creature came from, and what is in doubt. Surprise is rolled if one is stealthy."""
    names = unique(each.name for each in room.groups)
    is_stealthy = any(each.stats and each.stats.surprises for each in room.counted)
    return {
        "name": encounter_name(adventure, room),
        "rules": adventure.rules,
        **({"surprised": "roll"} if is_stealthy else {}),
        **({"frontage": room.ground.frontage} if room.ground.frontage else {}),
        "notes": [*(f"{each}: {origin_of(each)}." for each in room.counted), *room.doubts],
        "enemies": [_enemy(each, name) for each, name in zip(room.groups, names, strict=True)],
    }


def origin_of(sighting: Sighting) -> str:
    """`number from “three” at line 12; stats from the bestiary's Ghoul`."""
    count = sighting.count
    where = f" at line {sighting.line}" if count.basis.startswith("“") else ""
    number = f"number from {count.basis}{where}"
    return f"{number}; stats from {sighting.stats}" if sighting.stats else f"{number}; no stats"


def _enemy(sighting: Sighting, name: str) -> Entry:
    assert sighting.stats
    count, entry = sighting.count.value, dict(sighting.stats.entry)
    entry.pop("name", None)
    if sighting.arrives > 1:
        entry["arrives"] = sighting.arrives
    return {"name": name, **({} if count == "1" else {"count": count}), **entry}
