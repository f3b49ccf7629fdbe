"""The referee's screen."""

from functools import lru_cache, partial
from typing import Any

import segno
from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse, StreamingResponse
from markupsafe import Markup

from affray.play.guide import Guide
from affray.play.storage import links, parties
from affray.play.storage.fights import SavedFight
from affray.web.api import change
from affray.web.bodies import Line
from affray.web.controls import controls, press
from affray.web.hall import OPEN_FIGHTS, Hall, TheFight, TheHall
from affray.web.pages import draw, page, templates

PARTS = ("clock", "order", "party", "enemies", "log", "prompt")
LOG_LENGTH = 40
MOST_COMPLETIONS = 8

router = APIRouter(prefix="/fights/{id}", include_in_schema=False)


class Press(Line):
    amends: str = ""


@lru_cache(OPEN_FIGHTS)
def _drawn(fight: SavedFight, revision: int) -> dict[str, Any]:
    board = fight.board
    held = [card.name for card in board.cards if card.label in board.held]
    story = fight.now.told(last=LOG_LENGTH)
    context = {"fight": fight, "board": board, "held": held, "story": story, "controls": controls(fight, board)}
    macros = templates.get_template("scene.html").make_module(context)
    return {"revision": revision, "parts": {part: getattr(macros, part)() for part in PARTS}}


def _scene(fight: SavedFight) -> dict[str, Any]:
    """Drawn once for each revision, however many are watching."""
    return _drawn(fight, fight.revision)


def _odds(hall: Hall, fight: SavedFight) -> dict[str, Any]:
    """Until the new odds come, the last are shown with no revision."""
    reading = None if fight.over else hall.odds.reading(fight)
    fresh = fight.over or (reading and reading.step is fight.now.rest)
    html = draw("odds.html", fight=fight, reading=reading, wound=fight.runner.rules.wound)
    aiming = not fight.question or fight.question.kind == "creature"
    chances = {label: f"{chance:.0%} to hit" for label, chance in reading.chances.items()} if reading and aiming else {}
    return {"revision": fight.revision if fresh else None, "html": html, "chances": chances}


@router.get("")
async def screen(hall: TheHall, fight: TheFight) -> HTMLResponse:
    party = parties.saved_as(hall.store, fight)
    return page("screen.html", fight=fight, scene=_scene(fight)["parts"], guide=Guide(fight), party=party)


@router.get("/events")
async def events(hall: TheHall, fight: TheFight, odds: bool = True) -> StreamingResponse:
    def look() -> dict[str, object]:
        now = hall.fight(fight.id)
        return {"scene": _scene(now)} | ({"odds": _odds(hall, now)} if odds else {})

    return hall.watch(look)


@router.post("/lines")
async def enter(hall: TheHall, fight: TheFight, write: Press) -> dict[str, Any]:
    change(hall, fight, write, partial(press, fight, write.line, write.amends))
    return _scene(fight)


@router.post("/preview")
async def preview(fight: TheFight, typed: Line) -> dict[str, Any]:
    guide = Guide(fight)
    completions = [choice.word for choice in guide.completions(typed.line)[:MOST_COMPLETIONS]]
    return guide.preview(typed.line)._asdict() | {"completions": completions}


@router.get("/story")
async def story(fight: TheFight) -> HTMLResponse:
    return page("story.html", fight=fight)


@router.get("/links")
async def invitations(request: Request, hall: TheHall, fight: TheFight) -> HTMLResponse:
    def invitation(seat: str, title: str) -> dict[str, str]:
        url = f"{hall.address or str(request.base_url).rstrip('/')}/p/{links.key(hall.store, fight, seat)}"
        code = segno.make(url).svg_inline(omitsize=True, border=3, light="#fff", title=f"QR code: {title}")
        return {"seat": seat, "title": title, "url": url, "code": Markup(code)}

    everyone = [invitation(seat, title) for seat, title in {links.SHARED: "Everyone", **links.seats(fight)}.items()]
    return page("links.html", fight=fight, invitations=everyone, on_network=bool(hall.address))
