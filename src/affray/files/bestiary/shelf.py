"""The referee's own creatures, in an SQLite file among their data.

Its `user_version` is the format. In format 1 there is one table, and an entry is JSON, as a file would write it.
"""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from affray.core import folders
from affray.core.errors import InputError
from affray.files.entries import Entry

FORMAT = 1
_TABLE = """
    CREATE TABLE creatures (
        rules TEXT NOT NULL,
        name TEXT NOT NULL,
        entry TEXT NOT NULL,
        original TEXT NOT NULL,
        PRIMARY KEY (rules, name)
    )
"""


def path() -> Path:
    return folders.data() / "bestiary.sqlite3"


class Shelf:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def rows(self, rules: str) -> list[tuple[Entry, str]]:
        """Each entry, and the stat block that it was made from."""
        rows = self._database.execute("SELECT entry, original FROM creatures WHERE rules = ?", (rules,))
        return [(json.loads(entry), original) for entry, original in rows]

    def put(self, rules: str, entry: Entry, original: str) -> None:
        row = (rules, entry["name"], json.dumps(entry), original)
        self._database.execute("INSERT INTO creatures VALUES (?, ?, ?, ?)", row)

    def drop(self, rules: str, name: str) -> None:
        self._database.execute("DELETE FROM creatures WHERE rules = ? AND name = ?", (rules, name))


@contextmanager
def opened(*, to_write: bool = False) -> Iterator[Shelf]:
    """One transaction: all of it happens or none, and other writers wait. Reading never makes the file."""
    file = path()
    try:
        if to_write:
            file.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(file if to_write or file.exists() else ":memory:", timeout=30)) as database:
            database.execute("BEGIN IMMEDIATE" if to_write else "BEGIN")
            _prepare(database)
            yield Shelf(database)
            if to_write:
                database.commit()
    except (OSError, sqlite3.Error, json.JSONDecodeError) as error:
        raise InputError(f"cannot use the bestiary {file}: {getattr(error, 'strerror', error)}") from None


def _prepare(database: sqlite3.Connection) -> None:
    (version,) = database.execute("PRAGMA user_version").fetchone()
    if version > FORMAT:
        raise InputError(f"the bestiary {path()} was written by a later release; upgrade Affray to use it")
    if not version:
        database.execute(_TABLE)
        database.execute(f"PRAGMA user_version = {FORMAT}")
