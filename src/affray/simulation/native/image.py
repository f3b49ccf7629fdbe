"""Python objects copied into plain memory for compiled code, and back."""

from dataclasses import is_dataclass
from typing import Any, get_origin

import numpy as np

from affray.core.snapshot import is_frozen
from affray.simulation.native.layout import ITEMS, LENGTH, WORD, is_named_tuple, item_of, offsets, width, without_none

HEAP_WORDS_PER_WORD = 64
"""Room for lists to grow. Pages that are never touched cost nothing."""


class _Packer:
    """Lays objects out in two runs of words: those that may change, and those that cannot."""

    def __init__(self, live_at: int, fixed_at: int) -> None:
        self.live_at, self.fixed_at = live_at, fixed_at
        self.live = [0, 0]  # the heap's bounds come first
        self.fixed: list[int] = []
        self._shared: dict[tuple[Any, Any], int] = {}

    def words(self, value: Any, kind: Any) -> list[int]:
        if isinstance(value, int):
            return [int(value)]
        if value is None:
            return [0]
        kind = without_none(kind)
        if is_named_tuple(kind):
            return self._fields(value, kind)
        if get_origin(kind) is list or (is_dataclass(kind) and not is_frozen(kind)):
            return [self._place(value, kind, self.live, self.live_at)]
        # Equal frozen values share one address, so comparing addresses gives what `==` gives in Python.
        if (kind, value) not in self._shared:
            self._shared[kind, value] = self._place(value, kind, self.fixed, self.fixed_at)
        return [self._shared[kind, value]]

    def _fields(self, value: Any, cls: type) -> list[int]:
        return [word for name, (_, kind) in offsets(cls).items() for word in self.words(getattr(value, name), kind)]

    def _place(self, value: Any, kind: Any, run: list[int], run_at: int) -> int:
        if (item := item_of(kind)) is None:
            contents = self._fields(value, kind)
        else:
            items = [word for each in value for word in self.words(each, item)]
            contents = [len(value), len(value), run_at + WORD * (len(run) + 4), self.live_at, *items]
        run += contents
        return run_at + WORD * (len(run) - len(contents))


class Image:
    """One object and all that it holds. Copying `pristine` over `live` puts it back as it was."""

    def __init__(self, root: object, kind: Any) -> None:
        self._kind = kind
        trial = _Packer(0, 0)
        trial.words(root, kind)
        live, fixed = len(trial.live), len(trial.fixed)

        self._memory = np.empty(live + fixed + live * HEAP_WORDS_PER_WORD, np.int64)
        self._start = start = self._memory.ctypes.data
        packer = _Packer(start, start + WORD * live)
        (self.address,) = packer.words(root, kind)
        packer.live[:2] = start + WORD * (live + fixed), start + self._memory.nbytes
        self._memory[: live + fixed] = packer.live + packer.fixed
        self.live = self._memory[:live]
        self.pristine = self.live.copy()

    def reset(self) -> None:
        self.live[:] = self.pristine

    def read(self) -> Any:
        """The object as it now is, for one made of numbers, lists and dataclasses like itself."""
        return self._follow(self.address, self._kind)

    def _follow(self, word: int, kind: Any) -> Any:
        if isinstance(kind, type) and issubclass(kind, int):
            return kind(word)
        at = (word - self._start) // WORD
        if (item := item_of(kind)) is None:
            return kind(**{name: self._follow(self._memory.item(at + n), k) for name, (n, k) in offsets(kind).items()})
        first = (self._memory.item(at + ITEMS) - self._start) // WORD
        words = self._memory[first : first + self._memory.item(at + LENGTH) * width(item)].tolist()
        return words if item is int else [self._follow(each, item) for each in words]
