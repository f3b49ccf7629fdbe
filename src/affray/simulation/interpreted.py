"""Playing fights with the rules as plain Python."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from affray.core.board import Board
from affray.core.rules.fight import Battle
from affray.core.ruleset import RuleSet
from affray.core.seeded import Seeded
from affray.core.snapshot import clone
from affray.core.story import Passage, tell
from affray.simulation.tally import Tally


class Interpreted:
    def __init__(self, rules: RuleSet, start: Battle[Any], seed: int) -> None:
        self._step, self._start, self._seed = rules.step, start, seed
        self._halted = False

    def play(self, numbers: range) -> Tally:
        table, tally = Seeded(), Tally.blank(self._start)
        for number in numbers:
            fight = clone(self._start)
            table.start(self._seed, number)
            while not fight.over:
                if self._halted:
                    return tally
                self._step(table, fight)
            tally.count(fight, number, table.draws)
        return tally

    def halt(self) -> None:
        self._halted = True


@dataclass(frozen=True, slots=True)
class Story:
    """One unattended fight. `outcome` is `party_wins`, `enemies_win`, `both_fall` or `stalemate`."""

    seed: int
    number: int
    outcome: str
    rounds: int
    passages: tuple[Passage, ...]
    board: Board

    def __str__(self) -> str:
        return "\n".join(passage.text for passage in self.passages)


class _Narrator(Seeded):
    def __init__(self, rules: RuleSet, fight: Battle[Any]) -> None:
        super().__init__()
        self._rules, self._fight = rules, fight
        self.story: list[Passage] = []

    def note(self, event: NamedTuple) -> None:
        tell(self.story, self._rules.narrate(event, self._fight))


def retell(rules: RuleSet, start: Battle[Any], seed: int, number: int) -> Story:
    """The very fight that a simulation with this seed counts under this number."""
    fight = clone(start)
    table = _Narrator(rules, fight)
    table.start(seed, number)
    while not fight.over:
        rules.step(table, fight)
    return Story(seed, number, fight.outcome.name.lower(), fight.round, tuple(table.story), rules.tabletop.board(fight))
