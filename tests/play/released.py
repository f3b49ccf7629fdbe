"""What the first release stored, and what it showed of that. saved/make_format_1.py says how it was made."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path
from zipfile import ZipFile

ARCHIVE = Path(__file__).with_name("saved") / "format-1.zip"


def read(name):
    with ZipFile(ARCHIVE) as archive:
        return archive.read(name)


def unpack(folder, names=("table.sqlite3", "bestiary.sqlite3")):
    """Make a data folder as that release left it."""
    folder.mkdir(parents=True, exist_ok=True)
    for name in names:
        (folder / name).write_bytes(read(f"data/{name}"))
    return folder


SHOWN = json.loads(read("shown.json"))


def cut_down(folder, *titles):
    """The same with only these fights, and only the parties and links that go with them."""
    ids = [SHOWN["fights"][title]["id"] for title in titles]
    places = ", ".join("?" * len(ids))
    with closing(sqlite3.connect(unpack(folder) / "table.sqlite3", isolation_level=None)) as database:
        for table, column in {"fights": "id", "steps": "fight", "moments": "fight", "links": "fight"}.items():
            database.execute(f"DELETE FROM {table} WHERE {column} NOT IN ({places})", ids)
        database.execute(f"DELETE FROM papers WHERE last_fight IS NOT NULL AND last_fight NOT IN ({places})", ids)
        database.execute("VACUUM")
    return folder
