"""The editor of encounters and parties, and the routes that keep them."""

from typing import Any

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from affray.core import limits
from affray.core.errors import InputError
from affray.encounters import loader, register
from affray.encounters.entries import rules_called
from affray.play.storage import papers, parties
from affray.play.storage.papers import Document, Kind, Papers
from affray.web.bodies import Sent
from affray.web.forms import shape_of
from affray.web.hall import TheHall
from affray.web.pages import page

router = APIRouter(tags=["encounters and parties"])


class Draft(Sent):
    """One or the other: the YAML, or what the forms hold."""

    text: str | None = None
    document: Document | None = None


class Saving(Sent):
    text: str
    replaces: str | None = None


class Naming(Sent):
    name: str


@router.get("/edit/{kind}", include_in_schema=False)
async def editor(
    hall: TheHall, kind: Kind, saved: str = "", example: str = "", rules: str = register.DEFAULT
) -> HTMLResponse:
    if saved:
        text = Papers(hall.store, kind).find(saved).text
    else:
        text = loader.example_text(example) if example else papers.as_text(_first_draft(kind, rules_called(rules)))
    return page("editor.html", kind=kind, text=text, saved=saved)


def _first_draft(kind: Kind, rules: str) -> Document:
    """One creature to a side, to show what goes where."""
    example = papers.example_of(rules)
    sides = ("party", "enemies") if kind == "encounter" else ("party",)
    return {"name": f"New {kind}", "rules": rules} | {side: example[side][:1] for side in sides}


@router.get("/api/forms/{rules}", include_in_schema=False)
async def form(rules: str) -> Any:
    return shape_of(register.rule_set(rules_called(rules)))


@router.post("/api/papers/{kind}/check")
def check(kind: Kind, draft: Draft) -> dict[str, Any]:
    """Both forms of a draft, and its first `mistake` if it has one. Text that is not YAML is refused."""
    if draft.text is None and _depth(draft.document) > limits.NESTING:
        raise InputError(f"values are nested past the limit of {limits.NESTING} deep")
    text = papers.as_text(draft.document or {}) if draft.text is None else draft.text
    document, mistake = papers.as_document(text), ""
    try:
        papers.check(kind, text)
    except InputError as error:
        mistake = str(error)
    rules = rules_called(document.get("rules") or register.DEFAULT)
    return {"text": text, "document": document, "rules": rules, "mistake": mistake}


def _depth(value: Any) -> int:
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else None
    return 0 if inner is None else 1 + max(map(_depth, inner), default=0)


@router.get("/api/papers/{kind}")
async def list_papers(hall: TheHall, kind: Kind) -> list[dict[str, Any]]:
    return [paper._asdict() for paper in Papers(hall.store, kind).all()]


@router.post("/api/papers/{kind}")
async def save(hall: TheHall, kind: Kind, saving: Saving) -> dict[str, Any]:
    """Keep it under the name that it gives itself. Only the one that it `replaces` is overwritten."""
    return Papers(hall.store, kind).save(saving.text, saving.replaces)._asdict()


@router.post("/api/papers/{kind}/remove", status_code=204)
async def remove(hall: TheHall, kind: Kind, naming: Naming) -> None:
    Papers(hall.store, kind).remove(naming.name)


@router.post("/api/papers/party/rest", status_code=204)
async def rest(hall: TheHall, naming: Naming) -> None:
    """The party goes into its next fight as it is written."""
    parties.rest(hall.store, naming.name)
