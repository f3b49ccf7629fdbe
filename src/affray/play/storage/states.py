"""A fight's state as plain data, by the names of its fields and of its enums' members."""

from dataclasses import is_dataclass
from enum import IntEnum
from functools import cache
from types import UnionType
from typing import Any, get_args, get_origin

from affray.core.errors import quote
from affray.core.snapshot import field_types, is_frozen

_LARGEST = 2**62


def write(kind: Any, value: Any) -> Any:
    if kind in (int, bool, str):
        return kind(value)
    if isinstance(kind, UnionType):
        return None if value is None else write(get_args(kind)[0], value)
    if get_origin(kind) in (list, tuple):
        return [write(get_args(kind)[0], item) for item in value]
    if issubclass(kind, IntEnum):
        return kind(value).name.lower()
    return {name: write(each, getattr(value, name)) for name, each in field_types(kind).items()}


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


def changes(kind: Any, old: Any, new: Any) -> dict[str, Any]:
    """What differs between two states. A list of creatures is a mapping from each place that differs."""
    found: dict[str, Any] = {}
    for name, each, how in _fields(kind):
        was, now = getattr(old, name), getattr(new, name)
        if how == "record":
            if inner := changes(each, was, now):
                found[name] = inner
        elif how == "records" and len(was) == len(now):
            (item,) = get_args(each)
            pairs = enumerate(zip(was, now, strict=True))
            if inner := {str(place): differs for place, pair in pairs if (differs := changes(item, *pair))}:
                found[name] = inner
        elif was is not now and was != now:
            found[name] = write(each, now)
    return found


def apply(kind: Any, state: Any, changed: Any) -> None:
    kinds = field_types(kind)
    for name, data in _expect(dict, changed).items():
        if _is_record(kinds[name]):
            apply(kinds[name], getattr(state, name), data)
        elif get_origin(kinds[name]) is list and isinstance(data, dict):
            for place, inner in data.items():
                apply(get_args(kinds[name])[0], getattr(state, name)[int(place)], inner)
        else:
            setattr(state, name, read(kinds[name], data))


def _is_record(kind: Any) -> bool:
    return is_dataclass(kind) and not is_frozen(kind)


@cache
def _fields(kind: Any) -> list[tuple[str, Any, str]]:
    def how(each: Any) -> str:
        if get_origin(each) is list and _is_record(get_args(each)[0]):
            return "records"
        return "record" if _is_record(each) else "value"

    return [(name, each, how(each)) for name, each in field_types(kind).items()]


def _expect(kind: type, data: Any) -> Any:
    if type(data) is not kind:
        raise TypeError(f"expected {kind.__name__}, not {quote(data)}")
    return data
