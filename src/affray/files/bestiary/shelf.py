"""Where the referee's own creatures are kept: a table of the database. Each use has its own connection."""

import json
from collections.abc import Iterator
from contextlib import contextmanager

from affray.core import folders
from affray.core.errors import quote
from affray.files.database import format_1, opening
from affray.files.database.connection import Damaged, Database
from affray.files.database.tables import CreatureRow, checksum, is_sound
from affray.files.entries import Entry


class DamagedCreature(Damaged):
    """`remains` is what is left of its entry."""

    def __init__(self, row: CreatureRow) -> None:
        self.name, self.remains = str(row.name), ascii(row.entry)
        command = f"affray bestiary --rules {row.rules} --remove {quote(self.name)}"
        super().__init__(
            f"your creature {quote(self.name)} is damaged; `{command}` takes it out and shows what is left"
        )


def read(rules: str) -> list[tuple[Entry, str]]:
    """Each entry, and the stat block that it was made from. It neither makes the database nor upgrades it."""
    # The old file comes first: if another process takes it in meanwhile, its creatures are in the database by then.
    old = [(row, is_sound(row, checksum(row))) for row in format_1.creatures(folders.data())]
    return _entries(rules, old + _stored())


def _stored() -> list[tuple[CreatureRow, bool]]:
    path = folders.data() / opening.FILE
    if not path.exists():
        return []
    with Database(path) as database, database.reading():
        if opening.known_format(database) <= 1:
            return []
        opening.check(database, only=CreatureRow)
        return database.inspect(CreatureRow)


class Shelf:
    """The creatures, within one transaction."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def read(self, rules: str) -> list[tuple[Entry, str]]:
        return _entries(rules, self._database.inspect(CreatureRow))

    def put(self, rules: str, entry: Entry, original: str) -> None:
        self._database.put([CreatureRow(rules, entry["name"], json.dumps(entry), original)])

    def drop(self, rules: str, name: str) -> None:
        self._database.delete(CreatureRow, "rules = ? AND name = ?", rules, name)


@contextmanager
def changing() -> Iterator[Shelf]:
    """All of it happens or none, and other writers wait."""
    with Database(opening.made_in(folders.data())) as database:
        opening.make_ready(database)
        opening.check(database)
        format_1.take_in_bestiary(database)
        with database.writing():
            yield Shelf(database)


def _entries(rules: str, rows: list[tuple[CreatureRow, bool]]) -> list[tuple[Entry, str]]:
    latest = {row.name: (row, sound) for row, sound in rows if row.rules == rules}
    entries = []
    for row, sound in latest.values():
        try:
            entry = json.loads(row.entry) if sound else None
        except ValueError:  # it was damaged before it had a checksum
            entry = None
        if not isinstance(entry, dict) or entry.get("name") != row.name:
            raise DamagedCreature(row)
        entries.append((entry, row.original))
    return entries
