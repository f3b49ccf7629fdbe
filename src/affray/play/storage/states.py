"""A fight's state as plain data, by the names of its fields and of its enums' members."""

from dataclasses import fields, is_dataclass, replace
from enum import IntEnum
from functools import cache
from types import UnionType
from typing import Any, get_args, get_origin

from affray.core.errors import quote
from affray.core.snapshot import field_types, is_frozen
from affray.engine.hints import DERIVED

_LARGEST = 2**62
_SHORT = 4
"""A list no longer than this is written whole."""


def write(kind: Any, value: Any) -> Any:
    if kind in (int, bool, str):
        return kind(value)
    if isinstance(kind, UnionType):
        return None if value is None else write(get_args(kind)[0], value)
    if get_origin(kind) in (list, tuple):
        return [write(get_args(kind)[0], item) for item in value]
    if issubclass(kind, IntEnum):
        return kind(value).name.lower()
    return {name: write(each, getattr(value, name)) for name, each, _ in _fields(kind)}


def read(kind: Any, data: Any) -> Any:
    """A field that the data lacks takes its default. Raises ValueError, TypeError or KeyError if it does not fit."""
    if kind in (int, bool, str):
        if kind is int and abs(_expect(int, data)) > _LARGEST:
            raise ValueError(f"{quote(data)} is too large")
        return _expect(kind, data)
    if isinstance(kind, UnionType):
        return None if data is None else read(get_args(kind)[0], data)
    if (origin := get_origin(kind)) in (list, tuple):
        return origin(read(get_args(kind)[0], item) for item in _expect(list, data))
    if issubclass(kind, IntEnum):
        return kind[_expect(str, data).upper()]
    kinds = field_types(kind)
    return kind(**{name: read(kinds[name], each) for name, each in _expect(dict, data).items()})


def read_alike(kind: Any, data: Any, other_data: Any, other: Any) -> Any:
    """As `read` does with a whole fight, but sharing each creature that is just the same in another fight."""
    (creature,) = get_args(field_types(kind)["combatants"])
    fight, others = read(kind, data | {"combatants": []}), other_data["combatants"]
    for place, each in enumerate(_expect(list, data["combatants"])):
        same = place < len(others) and others[place] == each
        fight.combatants.append(other.combatants[place] if same else read(creature, each))
    return fight


def changes(kind: Any, old: Any, new: Any) -> dict[str, Any]:
    """The fields that differ between two states. For a list, `"3"` is one place in it and `"3:5"` a stretch."""
    found: dict[str, Any] = {}
    if old is new:
        return found
    for name, each, how in _fields(kind):
        was, now = getattr(old, name), getattr(new, name)
        if was is now:
            continue
        if how == "record":
            if inner := changes(each, was, now):
                found[name] = inner
        elif how == "records":
            if inner := _record_changes(each, was, now):
                found[name] = inner
        elif was != now:
            found[name] = _stretch(each, was, now) if how == "values" and len(now) > _SHORT else write(each, now)
    return found


def _record_changes(kind: Any, old: list[Any], new: list[Any]) -> dict[str, Any]:
    """What differs in each place that both lists have, and then what is added at the end or taken from it."""
    (item,) = get_args(kind)
    pairs = enumerate(zip(old, new, strict=False))
    found: dict[str, Any] = {str(place): differs for place, pair in pairs if (differs := changes(item, *pair))}
    if len(old) != len(new):
        both = min(len(old), len(new))
        found[f"{both}:{len(old)}"] = write(kind, new[both:])
    return found


def _stretch(kind: Any, old: list[Any], new: list[Any]) -> dict[str, Any]:
    """What lies between the beginning and the end that two lists have in common."""
    start = _in_common(old, new)
    end = _in_common(old[start:][::-1], new[start:][::-1])
    return {f"{start}:{len(old) - end}": write(kind, new[start : len(new) - end])}


def _in_common(old: list[Any], new: list[Any]) -> int:
    pairs = enumerate(zip(old, new, strict=False))
    return next((place for place, (was, now) in pairs if was != now), min(len(old), len(new)))


def changed(kind: Any, old: Any, data: Any) -> Any:
    """The state that `changes` lead to. It shares with the old one all that they leave alone."""
    if _is_record(kind):
        kinds = field_types(kind)
        return replace(
            old, **{name: changed(kinds[name], getattr(old, name), each) for name, each in _expect(dict, data).items()}
        )
    if get_origin(kind) is not list or not isinstance(data, dict):
        return read(kind, data)
    new = list(old)
    for key, each in data.items():
        place = _place_in(new, key)
        new[place] = read(kind, each) if isinstance(place, slice) else changed(get_args(kind)[0], new[place], each)
    return new


def changed_data(old: Any, data: Any) -> Any:
    """The same for a state that is plain data, and so for one whose classes are long gone."""
    if not isinstance(data, dict) or not isinstance(old, dict | list):
        return data
    if isinstance(old, dict):
        return old | {name: changed_data(old.get(name), each) for name, each in data.items()}
    new = list(old)
    for key, each in data.items():
        place = _place_in(new, key)
        new[place] = _expect(list, each) if isinstance(place, slice) else changed_data(new[place], each)
    return new


def _place_in(items: list[Any], key: str) -> int | slice:
    start, colon, end = key.partition(":")
    if not 0 <= int(start) <= int(end or start) <= len(items):
        raise IndexError(f"a list of {len(items)} has no place {quote(key)}")
    return slice(int(start), int(end)) if colon else int(start)


def _is_record(kind: Any) -> bool:
    return is_dataclass(kind) and not is_frozen(kind)


@cache
def _fields(kind: Any) -> list[tuple[str, Any, str]]:
    def how(each: Any) -> str:
        if get_origin(each) is list:
            return "records" if _is_record(get_args(each)[0]) else "values"
        return "record" if _is_record(each) else "value"

    derived = {field.name for field in fields(kind) if field.metadata.keys() & DERIVED} if is_dataclass(kind) else set()
    return [(name, each, how(each)) for name, each in field_types(kind).items() if name not in derived]


def _expect(kind: type, data: Any) -> Any:
    if type(data) is not kind:
        raise TypeError(f"expected {kind.__name__}, not {quote(data)}")
    return data
