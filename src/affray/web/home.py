"""The first page."""

from datetime import datetime
from functools import cache
from typing import NamedTuple

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from affray.encounters import loader, register
from affray.play.storage import fights
from affray.play.storage.papers import Papers, as_document
from affray.web.hall import TheHall
from affray.web.pages import page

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
async def home(hall: TheHall, party: str = "") -> HTMLResponse:
    return page(
        "home.html",
        fights=fights.listing(hall.store),
        encounters=Papers(hall.store, "encounter").all(),
        parties=Papers(hall.store, "party").all(),
        examples=_examples(),
        rule_sets=list(register.PACKAGES),
        chosen=party,
        when=_when,
    )
