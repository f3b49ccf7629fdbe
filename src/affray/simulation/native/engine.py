"""The compiled loop that plays fights, and the engine that feeds it."""

import threading
from collections.abc import Callable, Sequence
from functools import cache
from inspect import getmembers, isfunction
from types import GenericAlias
from typing import Any

import numba
import numpy as np
from numba import types
from numba.core.imputils import lower_builtin
from numba.extending import type_callable

from affray.core import seeded
from affray.core.rules.fight import Battle
from affray.core.rules.rests import Rest
from affray.core.ruleset import RuleSet
from affray.simulation import cache as disk
from affray.simulation.days import Batch, Sequel, play_day
from affray.simulation.native import functions, lists  # noqa: F401
from affray.simulation.native.image import Image
from affray.simulation.native.objects import I64, at
from affray.simulation.tally import Tally

WORDS = types.int64[::1]
_compiling = threading.Lock()


@type_callable(seeded.splitmix)
def _type_splitmix(typing: Any) -> Any:
    return lambda stream, position: types.int64


@lower_builtin(seeded.splitmix, types.Integer, types.Integer)
def _splitmix(context: Any, builder: Any, sig: Any, args: Any) -> Any:
    """The generator in the machine's wrapping arithmetic, which Python can only imitate with masks."""
    z = builder.add(args[0], builder.mul(args[1], I64(seeded.GAMMA)))
    for shift, multiplier in zip((30, 27), seeded.MULTIPLIERS, strict=True):
        z = builder.mul(builder.xor(z, builder.lshr(z, I64(shift))), I64(multiplier))
    return builder.lshr(builder.xor(z, builder.lshr(z, I64(31))), I64(1))


def _path(cls: type) -> str:
    return f"{cls.__module__}:{cls.__qualname__}"


_TABLE, _RESTS, _TALLIES = _path(seeded.Seeded), f"{_path(Rest)}[]", f"{_path(Tally)}[]"


@cache
def _loop(rules: RuleSet) -> Callable[..., None]:
    step, rest, carry_over, kind = rules.step, rules.rest, rules.carry_over, f"{_path(rules.state)}[]"

    def play_days(addresses: Any, live: Any, pristine: Any, halt: Any, seed: int, first: int, marks: Any) -> None:
        table, fights = at(addresses[0], _TABLE), at(addresses[1], kind)
        rests, tallies = at(addresses[2], _RESTS), at(addresses[3], _TALLIES)
        for day in range(len(marks)):
            if halt[0]:
                return
            for word in range(len(live)):
                live[word] = pristine[word]
            table.start(seed, first + day)
            marks[day] = play_day(step, rest, carry_over, table, fights, rests, tallies, first + day, halt)
        functions.link()

    functions.admit(play_day)
    for module in disk.compiled_modules(rules):
        for _, function in getmembers(module, isfunction):
            if function.__module__ == module.__name__:
                functions.admit(function)
    functions.start_afresh()
    signature = types.none(WORDS, WORDS, WORDS, WORDS, types.int64, types.int64, types.uint8[::1])
    with disk.folder_for(rules) as folder:
        usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder)
        try:
            loop: Callable[..., None] = numba.njit(signature, nogil=True, cache=True, **functions.OPTIONS)(play_days)
        finally:
            numba.config.CACHE_DIR = usual
    return loop


def load(rules: RuleSet) -> Callable[..., None]:
    """A rule set's compiled loop: from memory, from the cache on disk, or else by compiling it."""
    with _compiling:
        return _loop(rules)


class Compiled:
    """Plays fights on one thread, without holding the interpreter's lock."""

    def __init__(self, rules: RuleSet, start: Battle[Any], seed: int, sequels: Sequence[Sequel] = ()) -> None:
        self._loop, self._seed = load(rules), seed
        starts = [start, *(sequel.start for sequel in sequels)]
        self._table = Image(seeded.Seeded(), seeded.Seeded)
        self._fights = Image(starts, GenericAlias(list, rules.state))
        self._rests = Image([sequel.rest for sequel in sequels], list[Rest])
        self._tallies = Image(list(map(Tally.blank, starts)), list[Tally])
        images = self._table, self._fights, self._rests, self._tallies
        self._addresses = np.array([image.address for image in images], np.int64)
        self._halt = np.zeros(1, np.int64)

    def play(self, numbers: range) -> Batch:
        self._tallies.reset()
        fights, marks = self._fights, np.zeros(len(numbers), np.uint8)
        self._loop(self._addresses, fights.live, fights.pristine, self._halt, self._seed, numbers.start, marks)
        return Batch(self._tallies.read(), marks.tobytes())

    def halt(self) -> None:
        self._halt[0] = 1
