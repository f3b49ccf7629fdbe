"""Where each value sits in memory. Everything is made of 64-bit words.

An int, a bool or an IntEnum is one word. A NamedTuple is its fields' words in a row. A dataclass, a list or
a tuple is one word too: the address of its contents, or 0 for None. But a dataclass holds the contents of its
own parts in place, which saves following an address. Text is left out.
"""

from dataclasses import is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Any, get_args, get_origin

from affray.core.snapshot import field_types, is_frozen

WORD = 8

# A list's contents: its length, its capacity, and the addresses of its items and of the heap.
HEADER = LENGTH, CAPACITY, ITEMS, HEAP = range(4)

# What the heap's address leads to: the first free address, and the end.
FREE, END = range(2)


class HeapFull(MemoryError):
    """A list has outgrown the room that its image has."""


def is_named_tuple(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, tuple) and hasattr(kind, "_fields")


@cache
def item_of(kind: Any) -> Any:
    """The type of a list's or a tuple's items, or None for anything else."""
    return get_args(kind)[0] if get_origin(kind) in (list, tuple) else None


def without_none(kind: Any) -> Any:
    if isinstance(kind, UnionType):
        (kind,) = (each for each in get_args(kind) if each is not NoneType)
    return kind


@cache
def width(kind: Any) -> int:
    if is_named_tuple(kind):
        return sum(width(each) for each in field_types(kind).values())
    return 0 if kind is str or item_of(kind) is str else 1


@cache
def is_part(owner: type, kind: Any) -> bool:
    """Whether a field of this kind belongs to its owner alone, unlike a frozen dataclass, which is shared."""
    return is_dataclass(owner) and (item_of(kind) is not None or (is_dataclass(kind) and not is_frozen(kind)))


def _room(owner: type, kind: Any) -> int:
    if not width(kind) or not is_part(owner, kind):
        return width(kind)
    return len(HEADER) if item_of(kind) else sum(_room(kind, each) for each in field_types(kind).values())


@cache
def offsets(cls: type) -> dict[str, tuple[int, Any]]:
    """The position and the type of each field that is laid out."""
    placed, position = {}, 0
    for name, kind in field_types(cls).items():
        if width(kind):
            placed[name] = position, kind
            position += _room(cls, kind)
    return placed
