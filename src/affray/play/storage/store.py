"""The SQLite file in which the table keeps everything. Its `user_version` is the format."""

import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self

from affray.core import folders
from affray.core.errors import InputError
from affray.play.storage.records import FORMAT

_TABLES = """
    CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE fights (
        id TEXT PRIMARY KEY, name TEXT NOT NULL, rules TEXT NOT NULL, seed INTEGER NOT NULL, encounter TEXT NOT NULL,
        revision INTEGER NOT NULL, place INTEGER NOT NULL, standing TEXT NOT NULL, over INTEGER NOT NULL,
        played REAL NOT NULL, shelved INTEGER NOT NULL DEFAULT 0
    );
    CREATE TABLE steps (
        fight TEXT NOT NULL, place INTEGER NOT NULL, record TEXT NOT NULL, PRIMARY KEY (fight, place)
    );
    CREATE TABLE moments (
        fight TEXT NOT NULL, place INTEGER NOT NULL, record TEXT NOT NULL, PRIMARY KEY (fight, place)
    );
    CREATE TABLE links (key TEXT PRIMARY KEY, fight TEXT NOT NULL, seat TEXT NOT NULL, UNIQUE (fight, seat));
    CREATE TABLE papers (
        kind TEXT NOT NULL, name TEXT NOT NULL, rules TEXT NOT NULL, text TEXT NOT NULL, last_fight TEXT,
        rest TEXT NOT NULL, PRIMARY KEY (kind, name)
    )
"""


class NotSaved(InputError):
    """The store would not take a change, which has therefore not been made."""


class Missing(InputError):
    """The store has nothing by that name."""


class Store:
    """Opening it makes the file if there is none. One that is damaged, or from a later release, is left as it is.

    Its transactions belong to its one connection, so only the thread that opened it may use it.
    """

    def __init__(self, folder: Path | None = None) -> None:
        self.path = (folder or folders.data()) / "table.sqlite3"
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            if not self.path.exists():
                self.path.touch(0o600)  # it holds the referee's token
            self._database = sqlite3.connect(self.path, timeout=5, isolation_level=None)
        except (OSError, sqlite3.Error) as error:
            raise InputError(f"cannot open {self.path}: {getattr(error, 'strerror', error)}") from None
        try:
            self._prepare()
        except InputError:
            self.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._database.close()

    def rows(self, query: str, *values: object) -> list[Any]:
        try:
            return self._database.execute(query, values).fetchall()
        except sqlite3.Error as error:
            raise InputError(f"cannot read {self.path}, which has been left as it is: {error}") from None

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Several queries that see the store as it was at one instant."""
        self.rows("BEGIN")
        try:
            yield
        finally:
            self._database.rollback()

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """One transaction, which is on the disk by the time the block ends."""
        try:
            with self._database:
                self._database.execute("BEGIN IMMEDIATE")
                yield self._database
        except sqlite3.Error as error:
            raise NotSaved(f"not saved, and so not done: {error} ({self.path})") from None

    def token(self, *, renew: bool = False) -> str:
        """The referee's, made when it is first wanted."""
        query = "SELECT value FROM settings WHERE name = 'token'"
        if renew or not self.rows(query):
            with self.writing() as database:
                database.execute("REPLACE INTO settings VALUES ('token', ?)", (secrets.token_urlsafe(24),))
        return str(self.rows(query)[0][0])

    def _prepare(self) -> None:
        [(version,)] = self.rows("PRAGMA user_version")
        if version > FORMAT:
            raise InputError(f"{self.path} was written by a later release; upgrade Affray to use it")
        [(health,)] = self.rows("PRAGMA quick_check(1)")
        if health != "ok" or (not version and self._has_tables()):
            raise InputError(f"{self.path} is damaged or is not Affray's, and has been left as it is; move it away")
        self.rows("PRAGMA synchronous = FULL")
        self.rows("PRAGMA fullfsync = ON")  # without it, macOS lets the drive keep a commit in its cache
        if not version:
            self.rows("PRAGMA journal_mode = WAL")
            with self.writing() as database:
                for table in () if self._has_tables() else _TABLES.split(";"):
                    database.execute(table)
                database.execute(f"PRAGMA user_version = {FORMAT}")

    def _has_tables(self) -> bool:
        return bool(self.rows("SELECT 1 FROM sqlite_master"))
