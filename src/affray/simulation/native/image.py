"""Python objects copied into plain memory for compiled code, and back."""

from array import array
from collections.abc import Callable
from functools import cache, cached_property
from types import UnionType
from typing import Any, NamedTuple, get_origin

from affray.core.errors import quote
from affray.core.snapshot import field_types, is_mutable
from affray.simulation.native.layout import (
    END,
    FREE,
    ITEMS,
    LENGTH,
    WORD,
    Misfit,
    is_named_tuple,
    is_number,
    is_part,
    item_of,
    name_of,
    offsets,
    only_with_effects,
    width,
    without_none,
)

SPARE_WORDS = 16
"""The room that an empty list starts with, since moving it to the heap in every fight is slow."""


def address_of(memory: "array[int]") -> int:
    return memory.buffer_info()[0]


class _Live(int):
    """So many words into the run of those that may change. It becomes an address once there is memory."""


class _Fixed(int):
    """The same, for the run of those that cannot."""


_HEAP = _Live(0)


class _Stray(Exception):
    """A value that does not belong where it is. Whoever knows the field makes a `Misfit` of it."""


def _stray(value: object, kind: Any) -> _Stray:
    return _Stray(f"{quote(value)}, of class {type(value).__name__}, where {name_of(kind)} is declared")


class _Form(NamedTuple):
    """What is asked of a kind over and over. Each of `fields` has its name, its kind, `is_number` and `is_part`."""

    cls: Any
    mutable: bool
    item: Any
    fields: tuple[tuple[str, Any, bool, bool], ...]


@cache
def _form_of(kind: Any) -> _Form:
    laid_out = {} if item_of(kind) else offsets(kind)
    fields = tuple((name, field, is_number(field), is_part(kind, field)) for name, (_, field) in laid_out.items())
    return _Form(get_origin(kind) or kind, is_mutable(kind), item_of(kind), fields)


class _Packer:
    def __init__(self) -> None:
        self.live = [0, 0]  # the heap's bounds come first
        self.fixed: list[int] = []
        self.placed: list[tuple[int, Any]] = []  # each dataclass that is not part of another, and where it is
        self.plain = True
        self._mutables: set[int] = set()
        self._by_identity: dict[object, _Fixed] = {}
        self._by_value: dict[object, _Fixed] = {}

    def words(self, value: Any, kind: Any) -> list[int]:
        if is_number(kind):
            return [_number(value, kind)]
        if value is None and isinstance(kind, UnionType):
            return [0]
        kind = without_none(kind)
        if is_named_tuple(kind):
            return self._contents(value, kind)
        place = self._place(value, kind, self._contents)
        if item_of(kind) is None:
            self.placed.append((place, value))
        return [place]

    def _contents(self, value: Any, kind: Any) -> list[int]:
        # Not even a subclass will do, as the code was compiled for the declared class's fields and methods.
        form = _form_of(kind)
        if type(value) is not form.cls:
            raise _stray(value, kind)
        if form.mutable:
            if id(value) in self._mutables:
                raise _Stray(f"a value that is also held elsewhere, a mutable {type(value).__name__}")
            self._mutables.add(id(value))
        if form.item is None:
            return self._fields(value, kind, form)
        if form.mutable and not value:
            # What an empty list's room holds does not matter, so it need not be put back before each fight.
            room = _Fixed(_append(self.fixed, [0] * SPARE_WORDS))
            return [0, SPARE_WORDS // width(form.item), room, _HEAP]
        return [len(value), len(value), self._place(value, kind, self._items), _HEAP]

    def _fields(self, value: Any, kind: Any, form: _Form) -> list[int]:
        self.plain = self.plain and not any(getattr(value, name) for name in only_with_effects(kind))
        words = []
        for name, field, number, part in form.fields:
            held = getattr(value, name)
            if number and type(held) is field and held.bit_length() < 64:  # as most are
                words.append(int(held))
                continue
            try:
                words += self._contents(held, field) if part else self.words(held, field)
            except _Stray as stray:
                raise Misfit(f"{kind.__name__}.{name} holds {stray}") from None
        return words

    def _items(self, value: Any, kind: Any) -> list[int]:
        item = item_of(kind)
        if item is int and set(map(type, value)) <= {int} and max(map(abs, value), default=0) < 2**63:
            return list(value)  # a tally has hundreds
        return [word for each in value for word in self.words(each, item)]

    def _place(self, value: Any, kind: Any, pack: Callable[[Any, Any], list[int]]) -> int:
        """Pack a value at the end of the run that it belongs in, and give its place."""
        if is_mutable(kind):
            return _Live(_append(self.live, pack(value, kind)))
        identity = id(value), kind, pack
        if (place := self._by_identity.get(identity)) is None:
            words = pack(value, kind)
            # Equal frozen values share one address, so comparing addresses gives what `==` gives in Python.
            if (place := self._by_value.get((value, kind, pack))) is None:
                place = self._by_value[value, kind, pack] = _Fixed(_append(self.fixed, words))
            self._by_identity[identity] = place
        return place


def _number(value: Any, kind: Any) -> int:
    if kind is int:
        fits = isinstance(value, int) and -(2**63) <= value < 2**63
    elif kind is bool:
        fits = isinstance(value, int) and value in (0, 1)
    else:
        fits = type(value) is kind
    if not fits:
        raise _stray(value, kind)
    return int(value)


def _append(run: list[int], words: list[int]) -> int:
    """Even nothing takes a word, so that no two things have one address."""
    words = words or [0]
    run += words
    return len(run) - len(words)


class Image:
    """One object and all that it holds. Copying `pristine` over the start of `memory` puts it back as it was."""

    def __init__(self, root: object, kind: Any) -> None:
        self._kind, self._packed = kind, _Packer()
        try:
            (self._root,) = self._packed.words(root, kind)
        except _Stray as stray:
            raise Misfit(f"compiled code was given {stray}") from None
        self._heap = len(self._packed.live)
        self.plain = self._packed.plain  # every field that is only for effects is 0
        self._lay_out()

    def _lay_out(self) -> None:
        """What may change comes first, then what cannot, and then the heap, where lists that have grown go."""
        live, words = len(self._packed.live), self._packed.live + self._packed.fixed
        self.memory = array("q", [0]) * (len(words) + self._heap)
        self._start = start = address_of(self.memory)
        runs: dict[type, int] = {_Live: start, _Fixed: start + WORD * live}
        self.address = runs[type(self._root)] + WORD * self._root
        located = [word if type(word) is int else runs[type(word)] + WORD * word for word in words]
        self.memory[: len(words)] = array("q", located)
        self.memory[FREE], self.memory[END] = start + WORD * len(words), start + WORD * len(self.memory)
        self.pristine = self.memory[:live]

    def enlarge_heap(self) -> None:
        """Start afresh, at a new address."""
        self._heap *= 4
        self._lay_out()

    def reset(self) -> None:
        self.memory[: len(self.pristine)] = self.pristine

    def read(self) -> Any:
        """The object as it now is."""
        return self._follow(self.address, self._kind)

    def _value(self, address: int, kind: Any) -> Any:
        """What is kept at an address."""
        if is_named_tuple(kind):
            return kind(*(self._value(address + WORD * offset, part) for offset, part in offsets(kind).values()))
        word = self._word(address)
        if is_number(kind):
            return kind(word)
        return self._follow(word, without_none(kind)) if word else None

    def _follow(self, address: int, kind: Any) -> Any:
        """The list, tuple or dataclass whose contents are at an address."""
        if (item := item_of(kind)) is not None:
            first, length = self._word(address + WORD * ITEMS), self._word(address + WORD * LENGTH)
            if item is int:
                return get_origin(kind)(self.memory[self._index(first) : self._index(first) + length])
            stride = WORD * width(item)
            return get_origin(kind)(self._value(first + stride * place, item) for place in range(length))
        original = self._originals[self._index(address), kind]
        if not is_mutable(kind):
            return original
        fields = {name: getattr(original, name) for name in field_types(kind)}
        for name, (offset, field) in offsets(kind).items():
            fields[name] = (self._follow if is_part(kind, field) else self._value)(address + WORD * offset, field)
        return kind(**fields)

    @cached_property
    def _originals(self) -> dict[tuple[int, type], Any]:
        """The dataclass that was copied to each place in `memory`. It still has the text that was left out."""
        originals = {}

        def add(index: int, value: Any) -> None:
            cls: type = type(value)
            originals[index, cls] = value
            for name, (offset, field) in offsets(cls).items():
                if is_mutable(field) and item_of(field) is None:
                    add(index + offset, getattr(value, name))

        for place, value in self._packed.placed:
            add(place if isinstance(place, _Live) else len(self._packed.live) + place, value)
        return originals

    def _index(self, address: int) -> int:
        return (address - self._start) // WORD

    def _word(self, address: int) -> int:
        return self.memory[self._index(address)]
