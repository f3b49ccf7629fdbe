"""How many rooms of some chapters are read rightly, and how many of the rest say that something is amiss.

Usage: python benchmarks/adventures_accuracy.py FOLDER, which has the chapters and their keys.yaml.
"""

import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import yaml

from affray.files.adventures.adventure import Room, read_adventure
from affray.files.adventures.names import stem
from affray.files.adventures.sightings import Sighting

RIGHT, WARNED, LISTED, SILENT = "right", "wrong, with a warning", "wrong, but named as not counted", "silently wrong"
MISSED, SPURIOUS = "not found as a room", "found, but no room"


def is_named(sighting: Sighting, wanted: str) -> bool:
    return stem(wanted.split()[1]) in map(stem, sighting.name.replace(",", " ").split())


def fits(sighting: Sighting, wanted: str) -> bool:
    count = wanted.split()[0]
    return is_named(sighting, wanted) and (
        sighting.count.is_guessed if count == "some" else sighting.count.value == count
    )


def judge(room: Room, key: list[str]) -> str:
    """A creature with no stats is found rightly if the referee is told that it is left out."""
    extra, lacking = [*room.counted, *room.without_stats], []
    for wanted in key:
        if found := next((each for each in extra if fits(each, wanted)), None):
            extra.remove(found)
        else:
            lacking.append(wanted)
    if not (extra or lacking):
        return RIGHT
    warned = [each for each in (*room.counted, *room.without_stats) if each.doubts or not each.stats]
    unwarned = [wanted for wanted in lacking if not any(is_named(each, wanted) for each in warned)]
    if any(each not in warned for each in extra):
        return SILENT
    if not unwarned or (room.sign_of_a_foe and not room.counted and not room.without_stats):
        return WARNED
    return LISTED if all(any(is_named(each, wanted) for each in room.passed_over) for wanted in unwarned) else SILENT


def verdicts(folder: Path) -> Iterator[tuple[str, str, str]]:
    """For each room: the verdict, which room it is, and what was found there."""
    for file, keys in yaml.safe_load((folder / "keys.yaml").read_text(encoding="utf-8")).items():
        rooms = {
            room.id: room for room in read_adventure((folder / file).read_text(encoding="utf-8"), file, "osr").rooms
        }
        for place in keys | rooms:
            room = rooms.get(place)
            verdict = MISSED if not room else SPURIOUS if place not in keys else judge(room, keys[place])
            found = [f"{each} [{each.passed_over or each.standing}]" for each in room.sightings] if room else []
            yield verdict, f"{file} {place}", f"wanted {keys.get(place)}, found {found}"


if __name__ == "__main__":
    results = list(verdicts(Path(sys.argv[1])))
    for verdict, place, found in results:
        if verdict != RIGHT:
            print(f"{place}: {verdict}: {found}")
    for verdict, count in Counter(verdict for verdict, *_ in results).most_common():
        print(f"{count:>4} {verdict}")
