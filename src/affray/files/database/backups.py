"""The folder of backups, beside the database. Nothing in it is ever written over."""

import filecmp
import os
from contextlib import suppress
from itertools import count
from pathlib import Path

from affray.core.errors import InputError
from affray.files.database.connection import Database

FOLDER = "backups"


def back_up(database: Database) -> Path:
    """The caller holds the lock for writing, so the copy is of just what is about to be upgraded."""
    folder = database.path.with_name(FOLDER)
    unfinished = folder / "unfinished"
    try:
        folder.mkdir(exist_ok=True)
        unfinished.unlink(missing_ok=True)
        unfinished.touch(0o600)
        with Database(database.path) as reader:  # SQLite cannot copy from a connection that is writing
            reader.copy_to(unfinished)
        return move_in(unfinished, folder, f"{database.path.stem}-format-{database.format}")
    except OSError as error:
        with suppress(OSError):
            unfinished.unlink()
        raise InputError(
            f"{database.path} must be backed up before it is upgraded, and has been left as it is:"
            f" cannot write in {folder}: {error.strerror}"
        ) from None


def move_in(file: Path, folder: Path, name: str) -> Path:
    """It gets a number if a different file has that name. Raises OSError."""
    folder.mkdir(exist_ok=True)
    paths = (folder / (f"{name}.sqlite3" if number == 1 else f"{name}-{number}.sqlite3") for number in count(1))
    backup = next(path for path in paths if not path.exists() or filecmp.cmp(file, path, shallow=False))
    file.replace(backup)
    _flush(folder)
    _flush(folder.parent)
    return backup


def _flush(folder: Path) -> None:
    """So that a new name outlasts a power cut. Not every system can."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
