"""Where each value sits in memory. Everything is made of 64-bit words.

An int, a bool or an IntEnum is one word. A NamedTuple is its fields' words in a row. A dataclass, a list or
a tuple is one word too: the address of its contents, or 0 for None. But a dataclass holds the contents of its
own parts in place, which saves following an address. Text is left out.
"""

import sys
from dataclasses import fields, is_dataclass
from enum import IntEnum
from functools import cache
from inspect import formatannotation, isfunction
from types import NoneType, UnionType
from typing import Any, get_args, get_origin

from affray.core.snapshot import field_types, is_frozen, is_mutable
from affray.engine.hints import ONLY_WITH_EFFECTS

WORD = 8

# A list's contents: its length, its capacity, and the addresses of its items and of the heap.
HEADER = LENGTH, CAPACITY, ITEMS, HEAP = range(4)

# What the heap's address leads to: the first free address, and the end.
FREE, END = range(2)

_TEXT = str, str | None, tuple[str, ...], list[str]
_NEVER_CALLED = "__annotate_func__", "__format__", "__hash__", "__init__", "__post_init__", "__repr__", "__str__"


class HeapFull(MemoryError):
    """A list has outgrown the room that its image has."""


class NotPlain(Exception):
    """A fight has come to have effects, while it was being played by the code for those that have none."""


class Misfit(TypeError):
    """A class that cannot be laid out, or a value that is not what its field declares."""


@cache
def is_named_tuple(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, tuple) and hasattr(kind, "_fields")


@cache
def is_enum(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, IntEnum)


@cache
def is_number(kind: Any) -> bool:
    return kind is int or kind is bool or is_enum(kind)


def name_of(kind: Any) -> str:
    return kind.__name__ if isinstance(kind, type) else formatannotation(kind)


@cache
def item_of(kind: Any) -> Any:
    """The type of a list's or a tuple's items, or None for anything else."""
    return get_args(kind)[0] if get_origin(kind) in (list, tuple) else None


@cache
def without_none(kind: Any) -> Any:
    if isinstance(kind, UnionType):
        (kind,) = (each for each in get_args(kind) if each is not NoneType)
    return kind


@cache
def width(kind: Any) -> int:
    if is_named_tuple(kind):
        return sum(width(each) for each in field_types(kind).values())
    return 0 if kind in _TEXT else 1


@cache
def is_part(owner: type, kind: Any) -> bool:
    """Whether a field of this kind belongs to its owner alone, unlike a frozen dataclass, which is shared."""
    return is_dataclass(owner) and (item_of(kind) is not None or is_mutable(kind))


@cache
def only_with_effects(cls: type) -> frozenset[str]:
    """The fields that are marked so."""
    marked = (each for each in fields(cls) if each.metadata.keys() & ONLY_WITH_EFFECTS) if is_dataclass(cls) else ()
    return frozenset(each.name for each in marked)


def _room(owner: type, kind: Any) -> int:
    if not width(kind) or not is_part(owner, kind):
        return width(kind)
    return len(HEADER) if item_of(kind) else sum(_room(kind, each) for each in field_types(kind).values())


@cache
def offsets(cls: type) -> dict[str, tuple[int, Any]]:
    """The position and the type of each field that is laid out."""
    _check_class(cls)
    placed, position = {}, 0
    for name, kind in field_types(cls).items():
        if width(kind):
            placed[name] = position, kind
            position += _room(cls, kind)
    return placed


def _check_class(cls: type) -> None:
    if method := unheeded_method(cls):
        raise Misfit(f"compiled code cannot heed {method}")
    for name, kind in field_types(cls).items():
        if kind in _TEXT and is_dataclass(cls):
            continue
        if not _can_hold(cls, kind):
            raise Misfit(f"compiled code cannot hold {name_of(kind)} in {cls.__name__}.{name}")
        if isinstance(getattr(cls, name, None), property):
            raise Misfit(f"compiled code cannot heed a property over the field {cls.__name__}.{name}")
    if is_dataclass(cls) and is_frozen(cls):
        for field in fields(cls):
            if not field.compare:
                raise Misfit(f"compiled code cannot leave {cls.__name__}.{field.name} out of comparisons")


def _can_hold(owner: Any, kind: Any) -> bool:
    """What never changes is shared by every copy of a state, so it may hold nothing that does."""
    if is_mutable(kind) and not is_mutable(owner):
        return False
    if isinstance(kind, UnionType):
        others = [each for each in get_args(kind) if each is not NoneType]
        return len(others) == 1 and is_dataclass(others[0]) and is_frozen(others[0])
    if (item := item_of(kind)) is not None:
        return set(get_args(kind)) <= {item, ...} and _can_hold(kind, item)
    return is_number(kind) or is_named_tuple(kind) or is_dataclass(kind)


@cache
def unheeded_method(cls: type) -> str | None:
    """A special method written for this class, such as `__eq__`, that Python would call and compiled code would not."""
    allowed = (*_NEVER_CALLED, "__bool__") if is_dataclass(cls) else _NEVER_CALLED
    for base in cls.__mro__:
        for name, member in vars(base).items():
            if name.startswith("__") and name not in allowed and _is_handwritten(member):
                return f"{base.__name__}.{name}"
    return None


def _is_handwritten(member: object) -> bool:
    """Whether it is a function that Python neither generated nor supplied, as it does for a dataclass."""
    if not isfunction(member) or member.__code__.co_filename != member.__globals__.get("__file__"):
        return False
    return member.__globals__["__name__"] not in sys.stdlib_module_names
