"""Fights that are kept as they are played."""

import secrets
import time
from collections.abc import Sequence
from sqlite3 import Connection
from typing import NamedTuple

from affray.core import limits
from affray.core.errors import quote
from affray.core.story import ending
from affray.files.document import dump
from affray.files.entries import rules_called
from affray.files.loader import Encounter, opening, rules_of, written
from affray.play.history import Moment, Stale
from affray.play.steps import Runner
from affray.play.storage.records import MomentRecord, StepLog, StepRecord, reading
from affray.play.storage.store import Missing, Store
from affray.play.tracker import Tracker
from affray.rulesets import register


class Heading(NamedTuple):
    """What never changes about a fight. `encounter` is the YAML that it was started from, spelled out."""

    name: str
    rules: str
    seed: int
    encounter: str


class Listing(NamedTuple):
    id: str
    name: str
    rules: str
    standing: str
    over: bool
    played: float
    shelved: bool


class SavedFight(Tracker):
    """A tracker that makes no change until the store has it. Other processes may be playing the same fight."""

    def __init__(self, store: Store, fight_id: str) -> None:
        found = store.rows("SELECT name, rules, seed, encounter FROM fights WHERE id = ?", fight_id)
        if not found:
            raise Missing(f"there is no fight {quote(fight_id)}")
        self.id, self.heading, self.revision = fight_id, Heading(*found[0]), -1
        self._set_up(self.heading.name, register.rule_set(rules_called(self.heading.rules)), self.heading.seed)
        self.store, self._log = store, StepLog(self.runner.rules)
        self.catch_up()

    def catch_up(self) -> bool:
        """Take in whatever was played elsewhere, and say whether anything was."""
        store = self.store
        with store.reading(), reading(f"the fight {quote(self.name)}"):
            [(revision, place)] = store.rows("SELECT revision, place FROM fights WHERE id = ?", self.id)
            if revision == self.revision:
                return False
            query = "SELECT record FROM {} WHERE fight = ? AND place >= ? ORDER BY place"
            for (record,) in store.rows(query.format("steps"), self.id, len(self._log)):
                self._log.read_step(StepRecord.model_validate_json(record))
            moments = store.rows(query.format("moments"), self.id, 0)
            self.moments = [self._log.read_moment(MomentRecord.model_validate_json(each)) for (each,) in moments]
            self.revision, self.place = revision, range(len(self.moments))[place]
        return True

    def expect(self, revision: int | None) -> None:
        if revision is not None and revision != self.revision:
            raise Stale("the fight has moved on since; look again before you enter that")

    def turn_to(self, place: int, new: Moment | None = None) -> None:
        written = len(self._log)
        try:
            with self.store.writing() as database:
                self.expect(*database.execute("SELECT revision FROM fights WHERE id = ?", (self.id,)).fetchone())
                database.execute(
                    "UPDATE fights SET revision = revision + 1, place = ?, standing = ?, over = ?, played = ?"
                    " WHERE id = ?",
                    (place, *_standing(new or self.moments[place]), time.time(), self.id),
                )
                if new:
                    _write(database, self.id, self._log, place, new)
        except BaseException:
            self._log.forget(written)
            raise
        self.revision += 1
        super().turn_to(place, new)


def start(store: Store, encounter: Encounter, seed: int | None = None) -> SavedFight:
    seed = limits.seed_or_random(seed)
    first = Runner(rules_of(encounter), seed).begin(opening(encounter))
    return keep(store, Heading(encounter.name, encounter.rules, seed, dump(written(encounter))), [first], 0)


def keep(store: Store, heading: Heading, moments: Sequence[Moment], place: int) -> SavedFight:
    """Put a whole history in the store, as a new fight."""
    fight_id, log = secrets.token_hex(5), StepLog(register.rule_set(heading.rules))
    with store.writing() as database:
        row = (fight_id, *heading, place, *_standing(moments[place]), time.time())
        database.execute("INSERT INTO fights VALUES (?, ?, ?, ?, ?, 0, ?, ?, ?, ?, 0)", row)
        for number, moment in enumerate(moments):
            _write(database, fight_id, log, number, moment)
    return SavedFight(store, fight_id)


def listing(store: Store) -> list[Listing]:
    """The one that was played last comes first."""
    rows = store.rows("SELECT id, name, rules, standing, over, played, shelved FROM fights ORDER BY played DESC")
    return [each._replace(over=bool(each.over), shelved=bool(each.shelved)) for each in map(Listing._make, rows)]


def find(store: Store, fight_id: str) -> SavedFight:
    """`last` is the one that was played last."""
    latest = listing(store)[:1] if fight_id == "last" else []
    return SavedFight(store, latest[0].id if latest else fight_id)


def shelve(fight: SavedFight, shelved: bool) -> None:
    """A fight is never deleted, only put out of the way."""
    with fight.store.writing() as database:
        database.execute("UPDATE fights SET shelved = ? WHERE id = ?", (shelved, fight.id))


def _write(database: Connection, fight_id: str, log: StepLog, place: int, moment: Moment) -> None:
    first = len(log)
    steps, record = log.write(moment)
    rows = [(fight_id, number, step.model_dump_json()) for number, step in enumerate(steps, first)]
    database.executemany("INSERT INTO steps VALUES (?, ?, ?)", rows)
    database.execute("DELETE FROM moments WHERE fight = ? AND place >= ?", (fight_id, place))
    database.execute("INSERT INTO moments VALUES (?, ?, ?)", (fight_id, place, record.model_dump_json()))


def _standing(moment: Moment) -> tuple[str, bool]:
    """How far it has got, in words, and whether it is over."""
    fight = moment.step.fight
    return ending(fight.outcome).text if fight.over else f"Round {max(1, fight.round)}.", fight.over
