"""Playing fights with the rules as machine code."""

from array import array
from collections.abc import Sequence
from functools import cache
from types import GenericAlias
from typing import Any

from affray.core.ruleset import RuleSet
from affray.core.seeded import Seeded
from affray.core.snapshot import clone
from affray.engine.fight import Battle
from affray.engine.rests import Rest
from affray.simulation.compiler import machine_code
from affray.simulation.days import Batch, Sequel
from affray.simulation.native.image import Image, address_of
from affray.simulation.native.layout import WORD, HeapFull, NotPlain
from affray.simulation.native.machine import Loaded
from affray.simulation.tally import Tally

_load = cache(Loaded)


class Compiled:
    """Plays fights on one thread, without holding the interpreter's lock."""

    def __init__(
        self, rules: RuleSet, start: Battle[Any], seed: int, sequels: Sequence[Sequel] = (), code: bytes | None = None
    ) -> None:
        self._play_days, self._seed = _load(code or machine_code(rules)), seed
        starts = [start, *(clone(sequel.start) for sequel in sequels)]  # a day may have the same fight twice
        self._table = Image(Seeded(), Seeded)
        self._fights = Image(starts, GenericAlias(list, rules.state))
        self._rests = Image([sequel.rest for sequel in sequels], list[Rest])
        self._tallies = Image(list(map(Tally.blank, starts)), list[Tally])
        self._halt = array("B", [False])
        self._plain = self._fights.plain

    def play(self, numbers: range) -> Batch:
        while True:
            try:
                return self._play(numbers)
            except HeapFull:
                self._fights.enlarge_heap()
            except NotPlain:
                self._plain = False

    def _play(self, numbers: range) -> Batch:
        self._tallies.reset()
        fights, marks = self._fights, array("B", bytes(len(numbers)))
        self._play_days(
            *(image.address for image in (self._table, fights, self._rests, self._tallies)),
            address_of(fights.memory),
            address_of(fights.pristine),
            WORD * len(fights.pristine),
            address_of(self._halt),
            address_of(marks),
            self._seed,
            numbers.start,
            len(numbers),
            plain=self._plain,
        )
        return Batch(self._tallies.read(), marks.tobytes())

    def last_day(self) -> list[Battle[Any]]:
        """The fights of the last day that was played, as they ended."""
        fights: list[Battle[Any]] = self._fights.read()
        return fights

    def halt(self) -> None:
        self._halt[0] = True

    def resume(self) -> None:
        """Once no batch is under way."""
        self._halt[0] = False
