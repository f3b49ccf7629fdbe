"""What the first release stored, and what it showed of that. saved/make_format_1.py says how it was made."""

import json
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
