"""The players' pages and routes. The link is the key, and all that they send comes from `seats.players`."""

from functools import lru_cache
from typing import Annotated, Any

from fastapi import APIRouter, HTTPException, Request
from fastapi.responses import HTMLResponse, StreamingResponse
from pydantic import Field

from affray.core import limits
from affray.core.errors import InputError
from affray.core.spelling import listed
from affray.play.seats import players
from affray.play.seats.players import View
from affray.play.seats.seat import Seat
from affray.play.service import Service
from affray.play.storage import interludes
from affray.play.storage.fights import SavedFight
from affray.play.storage.interludes import Interlude
from affray.play.storage.store import Missing
from affray.web import crowds, streams
from affray.web.bodies import RequestBody
from affray.web.dependencies import TheService
from affray.web.pages import page, render

PAGES_KEPT = 32
ANSWERS_KEPT = 256
"""Far more than a table gives in the seconds for which a phone tries again."""
_HELPERS: dict[str, Any] = {"crowds": crowds, "listed": listed}

router = APIRouter(tags=["players"])


class Answer(RequestBody):
    """`key` is that of one of the view's `asks`. `words` has one item, unless several creatures are asked for.

    An answer that has an `id`, of the sender's choosing, can be sent again and is taken only once.
    """

    key: str
    words: Annotated[list[Annotated[str, Field(max_length=limits.NAME_LENGTH + 10)]], Field(min_length=1)]
    id: Annotated[str, Field(max_length=64)] = ""


def _follow(service: Service, key: str) -> tuple[SavedFight, str]:
    """Why a fight will not open is not for players, as it is told with the fight's name."""
    try:
        return service.follow(key)
    except Missing:
        raise
    except InputError:
        raise InputError("the fight cannot be opened; tell the referee") from None


def _view(service: Service, key: str) -> View:
    fight, seat = _follow(service, key)
    return _seen(fight, seat, interludes.after(service.store, fight))


def _seen(fight: SavedFight, label: str, interlude: Interlude | None) -> View:
    seat, party = Seat(fight, label) if label else None, interlude.party() if interlude else None
    return players.view_between_fights(fight, seat, party) if party else players.view(fight, seat)


@lru_cache(PAGES_KEPT)
def _rendered(fight: SavedFight, revision: int, seat: str, interlude: Interlude | None) -> str:
    """Once for each change, however often its watchers are told to look."""
    return render("view.html", view=_seen(fight, seat, interlude), **_HELPERS)


@router.get("/api/players/{key}")
async def read_view(service: TheService, key: str) -> View:
    """What players may see."""
    return _view(service, key)


@router.post("/api/players/{key}")
async def answer(request: Request, service: TheService, key: str, sent: Answer) -> View:
    """Answer for the hero whose seat this is. The reply is 409 if that is no longer asked."""
    fight, seat = _follow(service, key)
    if not seat:
        raise HTTPException(403, "this link is for watching; each hero has a link of their own")
    taken = request.app.state.answers_taken
    if (key, sent) not in taken:
        service.answer(fight, seat, sent.key, sent.words)
        if sent.id:
            taken.append((key, sent))
    return _view(service, key)


@router.get("/p/{key}", include_in_schema=False)
async def players_page(service: TheService, key: str) -> HTMLResponse:
    return page("players.html", key=key, view=_view(service, key), **_HELPERS)


@router.get("/p/{key}/events", include_in_schema=False)
async def events(service: TheService, key: str) -> StreamingResponse:
    def look() -> dict[str, object]:
        fight, seat = _follow(service, key)
        return {"scene": _rendered(fight, fight.revision, seat, interludes.after(service.store, fight))}

    return streams.events(service.news, look)
