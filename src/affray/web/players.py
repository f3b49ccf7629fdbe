"""The players' pages and routes. The link is the key, and all that they send comes from `players.view`."""

from functools import lru_cache
from typing import Annotated

from fastapi import APIRouter, HTTPException
from fastapi.responses import HTMLResponse, StreamingResponse
from pydantic import Field

from affray.core import limits
from affray.play import players
from affray.play.players import View
from affray.play.seat import Seat
from affray.play.storage import links
from affray.play.storage.fights import SavedFight
from affray.play.storage.store import NotSaved
from affray.web.bodies import Sent
from affray.web.hall import Hall, TheHall
from affray.web.pages import draw, page

PAGES_KEPT = 32

router = APIRouter(tags=["players"])


class Answer(Sent):
    """`key` is that of one of the view's `asks`. `words` has one item, unless several creatures are asked for."""

    key: str
    words: Annotated[list[Annotated[str, Field(max_length=limits.NAME_LENGTH + 10)]], Field(min_length=1)]


def _view(hall: Hall, key: str) -> View:
    link = links.follow(hall.store, key)
    return _seen(hall.fight(link.fight), link.seat)


def _seen(fight: SavedFight, seat: str) -> View:
    return players.view(fight, Seat(fight, seat) if seat else None)


@lru_cache(PAGES_KEPT)
def _drawn(fight: SavedFight, revision: int, seat: str) -> str:
    """Once for each revision, however often its watchers are told to look."""
    return draw("view.html", view=_seen(fight, seat))


@router.get("/api/players/{key}")
async def read_view(hall: TheHall, key: str) -> View:
    """What players may see."""
    return _view(hall, key)


@router.post("/api/players/{key}")
async def answer(hall: TheHall, key: str, sent: Answer) -> View:
    """Answer for the hero whose seat this is. The reply is 409 if that is no longer asked."""
    link = links.follow(hall.store, key)
    if not link.seat:
        raise HTTPException(403, "this link is for watching; each hero has a link of their own")
    try:
        Seat(hall.fight(link.fight), link.seat).answer(sent.key, sent.words)
    except NotSaved:
        raise NotSaved("not saved, and so not done; tell the referee") from None
    hall.announce()
    return _view(hall, key)


@router.get("/p/{key}", include_in_schema=False)
async def players_page(hall: TheHall, key: str) -> HTMLResponse:
    return page("players.html", key=key, view=_view(hall, key))


@router.get("/p/{key}/events", include_in_schema=False)
async def events(hall: TheHall, key: str) -> StreamingResponse:
    def look() -> dict[str, object]:
        link = links.follow(hall.store, key)
        fight = hall.fight(link.fight)
        return {"scene": _drawn(fight, fight.revision, link.seat)}

    return hall.watch(look)
