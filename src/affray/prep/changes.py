"""What-ifs in a few words: `ties=attacker`, `enemies.target=weakest`, `Ash.weapons=maul`, `without Dara`."""

import re
from collections.abc import Iterator
from typing import Any

from affray.core.errors import InputError, quote, suggest
from affray.core.settings import settings
from affray.core.spelling import fold, keyword
from affray.core.yaml_reader import parse
from affray.files.entries import Entry
from affray.files.loader import Encounter, rules_of, written
from affray.files.veterans import revised
from affray.prep.names import meant
from affray.prep.removals import removals_called, without
from affray.prep.variables import restate

SIDES = ("party", "enemies")
_ROSTER = re.compile(r"(with|without)\s+(.+)", re.IGNORECASE)
_OWNS = re.compile(r"(?<=.)['’]s?\s+(?=.)")
_SECTION = re.compile(r"\b(house_rules|tactics)\.")
"""It may be spelled out, but the key alone tells which it is."""
_FORMS = "write KEY=VALUE, NAME.KEY=VALUE, `without NAME`, `without NAME's ABILITY` or `with 2 CREATURE`"


def is_a_change(text: str) -> bool:
    return "=" in text or _ROSTER.fullmatch(text.strip()) is not None


def changed(encounter: Encounter, changes: str) -> Encounter:
    """The encounter with one change, or with several that have semicolons between them."""
    losses = []
    try:
        for change in map(str.strip, changes.strip().removesuffix(";").split(";")):
            file = written(encounter)
            if loss := _ability_lost(file, change):
                losses.append(loss)
            else:
                _apply(encounter, file, change)
                encounter = revised(encounter, file)
        for owner, ability in losses:  # last, since no file says what they do
            encounter = without(encounter, removals_called(encounter, owner, ability))
    except InputError as error:
        raise InputError(f"in {quote(changes)}: {error}") from None
    return encounter


def _ability_lost(file: Entry, change: str) -> tuple[str, str] | None:
    """Whose and which, in `without Ghoul's paralysis`.

    An entry may be called `Ogre's pet`, and an ability `hawk's eye`.
    """
    roster = _ROSTER.fullmatch(change)
    if not roster or roster[1].lower() == "with" or not (joints := list(_OWNS.finditer(roster[2]))):
        return None
    names = [fold(entry["name"]) for side in SIDES for entry in file[side]]
    if any(name.startswith(fold(roster[2])) for name in names):
        return None
    readings = [(roster[2][: joint.start()], roster[2][joint.end() :]) for joint in joints]
    return next((each for each in reversed(readings) if fold(each[0]) in names), readings[0])


def entry_called(file: Entry, typed: str) -> tuple[str, int]:
    """The side and the place of the first entry that a name means."""
    return next(_entries_called(file, typed))


def _entries_called(file: Entry, typed: str) -> Iterator[tuple[str, int]]:
    """The enemies come first."""
    places = [(side, place, entry["name"]) for side in SIDES[::-1] for place, entry in enumerate(file[side])]
    wanted = meant(typed, (name for _, _, name in places), "creature")
    return ((side, place) for side, place, name in places if name == wanted)


def _apply(encounter: Encounter, file: Entry, change: str) -> None:
    roster = _ROSTER.fullmatch(change)
    if roster and roster[1].lower() == "with":
        file["enemies"].append(_value(roster[2]))
    elif roster:
        for side, place in reversed(list(_entries_called(file, roster[2]))):
            dismiss(file, side, place)
    elif match := re.fullmatch(r"(.+?)\s*=\s*([^=]+)", change):
        *whom, key = (part.strip() for part in _SECTION.sub("", match[1]).rsplit(".", 1))
        _set(encounter, file, whom[0] if whom else None, keyword(key), _value(match[2]))
    else:
        raise InputError(f"that is not a change; {_FORMS}")


def _value(text: str) -> Any:
    return parse(text, "the value").plain()


def dismiss(file: Entry, side: str, place: int) -> None:
    """A hero takes its seat and its hirelings with it, and anyone its place in the marching order."""
    name = fold(file[side].pop(place)["name"])
    if side == "party":
        file[side] = [entry for entry in file[side] if fold(entry.get("employer") or "") != name]
        if file.get("seats"):
            file["seats"] = [seat for seat in file["seats"] if fold(seat) != name]
    keep_to_those_present(file)


def keep_to_those_present(file: Entry) -> None:
    """Drop from the marching order whoever is no longer in the file.

    As the numbers may have changed, `Goblin 3` gives way to its whole entry.
    """
    if order := file.get("marching_order"):
        names = {fold(entry["name"]): entry["name"] for side in SIDES for entry in file[side]}
        listed = map(fold, [order] if isinstance(order, str) else order)
        entries = (names.get(each) or names.get(each.rpartition(" ")[0]) for each in listed)
        file["marching_order"] = list(dict.fromkeys(filter(None, entries)))


def _set(encounter: Encounter, file: Entry, whom: str | None, key: str, value: Any) -> None:
    rules = rules_of(encounter)
    sections: dict[str, Any] = {name: field.annotation for name, field in rules.schema.model_fields.items()}
    rulings, tactics = sections["house_rules"].model_fields, sections["tactics"].model_fields
    if whom is None and key in rulings:
        _section(file, "house_rules")[key] = value
    elif whom is None and key in tactics:
        _section(file, "tactics")[key] = value
    elif whom is None:
        if key not in sections:
            raise InputError(
                f"no house rule or tactic is called {quote(key)}{suggest(key, [*rulings, *tactics, *sections])}"
            )
        file[key] = value
    else:
        # `shield` is both a tactic and a piece of gear, and the value tells which is meant.
        words = settings(rules.schema, "tactics").get(key, ())
        is_tactic = key in tactics and (keyword(str(value)) in words or key not in _keys_of(sections["party"]))
        for entry in _everyone_called(file, whom):
            if is_tactic:
                _section(entry, "tactics")[key] = value
            else:
                restate(rules, entry, key, value)


def _keys_of(entries: Any) -> Any:
    """The fields of the items of a list of entries."""
    return entries.__args__[0].model_fields


def _everyone_called(file: Entry, typed: str) -> list[Entry]:
    if keyword(typed) in SIDES:
        return list(file[keyword(typed)])
    return [file[side][place] for side, place in _entries_called(file, typed)]


def _section(owner: Entry, key: str) -> Entry:
    section: Entry = owner.get(key) or {}
    owner[key] = section
    return section
