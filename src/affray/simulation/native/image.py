"""Python objects copied into plain memory for compiled code, and back."""

from array import array
from collections.abc import Callable
from dataclasses import is_dataclass
from typing import Any, get_origin

from affray.core.snapshot import is_frozen
from affray.simulation.native.layout import (
    END,
    FREE,
    ITEMS,
    LENGTH,
    WORD,
    is_named_tuple,
    is_part,
    item_of,
    offsets,
    without_none,
)


def address_of(memory: "array[int]") -> int:
    return memory.buffer_info()[0]


class _Live(int):
    """So many words into the run of those that may change. It becomes an address once there is memory."""


class _Fixed(int):
    """The same, for the run of those that cannot."""


class _Packer:
    def __init__(self) -> None:
        self.live = [0, 0]  # the heap's bounds come first
        self.fixed: list[int] = []
        self._shared: dict[object, _Fixed] = {}

    def words(self, value: Any, kind: Any) -> list[int]:
        if isinstance(value, int):
            return [int(value)]
        if value is None:
            return [0]
        kind = without_none(kind)
        if is_named_tuple(kind):
            return self._contents(value, kind)
        return [self._place(value, kind, self._contents)]

    def _contents(self, value: Any, kind: Any) -> list[int]:
        if item_of(kind) is not None:
            return [len(value), len(value), self._place(value, kind, self._items), _Live(0)]
        words = []
        for name, (_, field) in offsets(kind).items():
            words += (self._contents if is_part(kind, field) else self.words)(getattr(value, name), field)
        return words

    def _items(self, value: Any, kind: Any) -> list[int]:
        item = item_of(kind)
        return [word for each in value for word in self.words(each, item)]

    def _place(self, value: Any, kind: Any, pack: Callable[[Any, Any], list[int]]) -> int:
        """Pack a value at the end of the run that it belongs in, and give its place."""
        if get_origin(kind) is list or (is_dataclass(kind) and not is_frozen(kind)):
            return _Live(_append(self.live, pack(value, kind)))
        # Equal frozen values share one address, so comparing addresses gives what `==` gives in Python.
        key = value, kind, pack
        if (place := self._shared.get(key)) is None:
            place = self._shared[key] = _Fixed(_append(self.fixed, pack(value, kind)))
        return place


def _append(run: list[int], words: list[int]) -> int:
    run += words
    return len(run) - len(words)


class Image:
    """One object and all that it holds. Copying `pristine` over the start of `memory` puts it back as it was."""

    def __init__(self, root: object, kind: Any) -> None:
        self._kind, self._packed = kind, _Packer()
        (self._root,) = self._packed.words(root, kind)
        self._heap = len(self._packed.live)
        self._lay_out()

    def _lay_out(self) -> None:
        """What may change comes first, then what cannot, and then the heap, where lists that have grown go."""
        live, words = len(self._packed.live), self._packed.live + self._packed.fixed
        self.memory = array("q", [0]) * (len(words) + self._heap)
        self._start = start = address_of(self.memory)
        runs: dict[type, int] = {_Live: start, _Fixed: start + WORD * live}

        def located(word: int) -> int:
            return runs[type(word)] + WORD * word if type(word) in runs else word

        self.address = located(self._root)
        self.memory[: len(words)] = array("q", map(located, words))
        self.memory[FREE], self.memory[END] = start + WORD * len(words), start + WORD * len(self.memory)
        self.pristine = self.memory[:live]

    def enlarge_heap(self) -> None:
        """Start afresh, at a new address."""
        self._heap *= 4
        self._lay_out()

    def reset(self) -> None:
        self.memory[: len(self.pristine)] = self.pristine

    def read(self) -> Any:
        """The object as it now is, for one made of numbers, lists and dataclasses like itself."""
        return self._follow(self.address, self._kind)

    def _follow(self, word: int, kind: Any) -> Any:
        if isinstance(kind, type) and issubclass(kind, int):
            return kind(word)
        if (item := item_of(kind)) is None:
            fields = {}
            for name, (offset, field) in offsets(kind).items():
                at = word + WORD * offset
                fields[name] = self._follow(at if is_part(kind, field) else self._word(at), field)
            return kind(**fields)
        first = (self._word(word + WORD * ITEMS) - self._start) // WORD
        words = self.memory[first : first + self._word(word + WORD * LENGTH)].tolist()
        return words if item is int else [self._follow(each, item) for each in words]

    def _word(self, address: int) -> int:
        return self.memory[(address - self._start) // WORD]
