"""The database as the table uses it: checked all through, and kept open."""

import logging
import secrets
from pathlib import Path

from affray.core import folders
from affray.core.errors import InputError
from affray.files.database import format_1, opening
from affray.files.database.connection import Database, NotSaved
from affray.files.database.tables import SettingRow

__all__ = ["Missing", "NotSaved", "Store"]

WAIT_SECONDS = 5
"""For another process's lock, before an entry is refused."""

_log = logging.getLogger(__name__)


class Missing(InputError):
    """The store has nothing by that name."""


class Store(Database):
    """Opening it makes the file, or upgrades it. One that is damaged, or from a later release, is left as it is."""

    def __init__(self, folder: Path | None = None) -> None:
        super().__init__(opening.made_in(folder or folders.data()))
        try:
            opening.make_ready(self)
            opening.check(self)
            self._take_in_bestiary()
            self.rows(f"PRAGMA busy_timeout = {WAIT_SECONDS * 1000}")
        except BaseException:
            self.close()
            raise

    def token(self, *, renew: bool = False) -> str:
        """The referee's, made when it is first wanted."""
        what = "the referee's token, which `affray serve --new-token` replaces,"
        if not renew and (found := self.select(SettingRow, "name = 'token'", what=what)):
            return found[0].value
        token = secrets.token_urlsafe(24)
        with self.writing():
            self.put([SettingRow("token", token)])
        return token

    def _take_in_bestiary(self) -> None:
        """Fights can go on without it."""
        try:
            format_1.take_in_bestiary(self)
        except InputError as error:
            _log.warning("%s", error)
