"""The referee's screen."""

from functools import lru_cache, partial
from typing import Any

from fastapi import APIRouter
from fastapi.responses import HTMLResponse, StreamingResponse
from markupsafe import Markup

from affray.core.board import Board
from affray.core.story import ending
from affray.core.strip import setting, strip
from affray.play.cards import defenses_by_label, in_brief, in_groups, whole_card
from affray.play.line.guide import Guide
from affray.play.moves import moves
from affray.play.seats.initiative import initiative_at
from affray.play.service import OPEN_FIGHTS, Service
from affray.play.storage import outings
from affray.play.storage.fights import SavedFight
from affray.prep.render import courses
from affray.simulation.percent import percent
from affray.web import streams
from affray.web.bodies import Line
from affray.web.controls import ENDINGS, controls, menus, press
from affray.web.dependencies import TheFight, TheService
from affray.web.pages import page, render, templates

PARTS = ("clock", "order", "strip", "party", "enemies", "card", "log", "prompt")
LOG_LENGTH = 40
MOST_COMPLETIONS = 8

router = APIRouter(prefix="/fights/{id}", include_in_schema=False)


class LineOrButton(Line):
    amends: str = ""


def _whole(fight: SavedFight, board: Board, called: str = "") -> str:
    whole = whole_card(fight.runner.rules, fight.now.step.fight, board, called)
    groups = (*in_groups(board.party), *in_groups(board.enemies))
    fellows = next(group.cards for group in groups if whole.card in group.cards)
    return render("whole.html", whole=whole, fellows=fellows)


def _yet_to_roll(fight: SavedFight, board: Board) -> list[str]:
    """For initiative, after the hero who is asked."""
    initiative = initiative_at(fight.runner, fight.now.step)
    owing = initiative.owing()[1:] if initiative else []
    return [card.name for card in board.party if card.label in owing]


@lru_cache(OPEN_FIGHTS)
def _rendered(fight: SavedFight, revision: int) -> dict[str, Any]:
    board, rules, state = fight.board, fight.runner.rules, fight.now.step.fight
    creatures = {who.label: who for who in state.combatants}
    context = {
        "fight": fight,
        "board": board,
        "controls": controls(fight, board),
        "story": fight.now.told(last=LOG_LENGTH),
        "ending": ending(fight.now.rest.fight).text if fight.over and not fight.question else "",
        "to_roll": _yet_to_roll(fight, board),
        "held": [card.name for card in board.cards if card.label in board.held],
        "groups": {"party": in_groups(board.party), "enemies": in_groups(board.enemies)},
        "awaiting": defenses_by_label(board),
        "briefs": {card.label: in_brief(rules, creatures[card.label], card) for card in board.enemies},
        "whole": Markup(_whole(fight, board) if board.cards else ""),
        "heroes": {who.label for who in state.combatants if who.hero},
        "hidden": {who.label for who in state.combatants if who.hidden},
        "picture": strip(rules.tabletop.ground, state),
        "setting": setting(state),
    }
    macros = templates.get_template("scene.html").make_module(context)
    return {"revision": revision, "parts": {part: getattr(macros, part)() for part in PARTS}}


def _scene(fight: SavedFight) -> dict[str, Any]:
    """Rendered once for each revision, however many are watching."""
    return _rendered(fight, fight.revision)


def _odds(service: Service, fight: SavedFight) -> dict[str, Any]:
    """Until the new odds come, the last are shown with no revision."""
    latest = None if fight.over else service.odds.latest(fight)
    fresh = fight.over or (latest and latest.step is fight.now.rest)
    html = render("odds.html", fight=fight, latest=latest, wound=fight.runner.rules.wound)
    aiming = not fight.question or fight.question.kind == "creature"
    return {
        "revision": fight.revision if fresh else None,
        "html": html,
        "wins": percent(latest.odds.outcomes["party_wins"]) if latest and latest.odds else "",
        "chances": latest.chances if latest and aiming else {},
    }


@router.get("")
async def screen(service: TheService, fight: TheFight) -> HTMLResponse:
    party = outings.saved_as(service.store, fight)
    guide, scene = Guide(fight), _scene(fight)["parts"]
    return page("screen.html", fight=fight, scene=scene, guide=guide, menus=menus(guide), endings=ENDINGS, party=party)


@router.get("/events")
async def events(service: TheService, fight: TheFight, odds: bool = True) -> StreamingResponse:
    def look() -> dict[str, object]:
        now = service.fight(fight.id)
        return {"scene": _scene(now)} | ({"odds": _odds(service, now)} if odds else {})

    return streams.events(service.news, look)


@router.post("/lines")
async def enter(service: TheService, fight: TheFight, write: LineOrButton) -> dict[str, Any]:
    service.change(fight, write.revision, partial(press, fight, write.line, write.amends))
    return _scene(fight)


@router.post("/preview")
async def preview(fight: TheFight, typed: Line) -> dict[str, Any]:
    guide = Guide(fight)
    completions = [choice.word for choice in guide.completions(typed.line)[:MOST_COMPLETIONS]]
    return guide.preview(typed.line)._asdict() | {"completions": completions}


@router.get("/card")
async def card(fight: TheFight, called: str = "") -> HTMLResponse:
    return HTMLResponse(_whole(fight, fight.board, called))


@router.get("/moves/{label}")
async def moves_of(fight: TheFight, label: str) -> dict[str, dict[str, Any]]:
    found = moves(fight.runner.rules.tabletop, fight.now.step.fight, label)
    return {place: move._asdict() for place, move in found.items()}


@router.get("/advice")
async def advice(service: TheService, fight: TheFight) -> HTMLResponse:
    found = await service.advice(fight)
    rows, basis = courses.course_rows(found), courses.basis(found)
    return page("advice.html", advice=found, headings=courses.HEADINGS, rows=rows, basis=basis)


@router.get("/story")
async def story(fight: TheFight) -> HTMLResponse:
    return page("story.html", fight=fight)
