"""The first page."""

from datetime import datetime
from functools import cache
from typing import NamedTuple

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from affray.files import loader
from affray.files.adventures.encounters import is_a_room_of
from affray.play.storage import adventures, fights
from affray.play.storage.library import Library, Recovery, as_document
from affray.rulesets import register
from affray.web.dependencies import TheService
from affray.web.pages import page

RECOVERIES: dict[Recovery, str] = {
    "none": "no rest",
    "short": "a short rest",
    "long": "a long rest",
    "downtime": "downtime: all mended but the dead",
    "afresh": "a fresh start, as written",
}

router = APIRouter(include_in_schema=False)


class Example(NamedTuple):
    file: str
    name: str
    rules: str
    notes: str
    text: str


@cache
def _examples() -> list[Example]:
    """Read but not checked, so that the page need not wait for every rule set to load."""

    def example(file: str) -> Example:
        text = loader.example_text(file)
        keys = as_document(text)
        notes = keys.get("notes", "")
        notes = notes if isinstance(notes, str) else " ".join(notes)
        return Example(file, keys.get("name", file), keys.get("rules", register.DEFAULT), notes, text)

    return sorted(map(example, loader.examples()), key=lambda each: (each.rules, len(each.text)))


def _when(played: float) -> str:
    moment = datetime.fromtimestamp(played)
    return f"{moment.day} {moment:%B %Y, %H:%M}"


@router.get("/")
async def home(service: TheService, party: str = "") -> HTMLResponse:
    saved_parties = service.saved_parties()
    chosen = next((each.file for each in saved_parties if each.file.name == party), None)
    rule_sets = [chosen.rules] if chosen else list(register.PACKAGES)
    saved_adventures = adventures.listing(service.store)
    encounters = [each for each in Library(service.store, "encounter").all() if each.rules in rule_sets]
    rooms = {
        book.name: [each for each in encounters if is_a_room_of(book.name, each.name)] for book in saved_adventures
    }
    in_rooms = {each.name for some in rooms.values() for each in some}
    return page(
        "home.html",
        adventures=saved_adventures,
        rooms=rooms,
        fights=fights.listing(service.store),
        encounters=[each for each in encounters if each.name not in in_rooms],
        examples=[each for each in _examples() if each.rules in rule_sets],
        saved_parties=saved_parties,
        chosen=chosen.name if chosen else "",
        rule_sets=list(register.PACKAGES),
        recoveries=RECOVERIES,
        when=_when,
    )
