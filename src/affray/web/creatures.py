"""Finding creatures for the editor and for a fight: in the bestiary, or in pasted stat blocks."""

from typing import Any

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from affray.core.effects.natures import NatureKeys
from affray.core.errors import InputError, quote
from affray.core.schema import spaced
from affray.files.bestiary import book
from affray.files.bestiary.features import features_of
from affray.files.entries import Entry, rules_called
from affray.files.importer import read_blocks
from affray.statblocks.scores import AcDirection
from affray.web.bodies import RequestBody
from affray.web.pages import page, templates

MOST_SHOWN = 200

_IN_SENTENCES = {field.alias or name for name, field in NatureKeys.model_fields.items()} - {"types"}
_TOLD_APART = {"name", "notes", "count", "abilities", *_IN_SENTENCES}

router = APIRouter(include_in_schema=False)


class PastedBlocks(RequestBody):
    text: str
    rules: str
    ac: AcDirection | None = None


class CreatureToKeep(RequestBody):
    rules: str
    creature: dict[str, Any]
    original: str = ""


def _in_words(value: Any) -> str:
    """`spear (damage 1d6)`, for a weapon or anything else in an entry."""
    if isinstance(value, list):
        return ", ".join(map(_in_words, value))
    if not isinstance(value, dict):
        return str(value).lower() if isinstance(value, bool) else str(value)
    pairs = (f"{spaced(key)} {_in_words(each)}" for key, each in value.items() if key not in ("name", "on_hit"))
    details = ", ".join(pair.removesuffix(" true") for pair in pairs)
    return details if "name" not in value else f"{value['name']} ({details})" if details else str(value["name"])


def _numbers(entry: Entry) -> str:
    shown = {key: value for key, value in entry.items() if key not in _TOLD_APART}
    return " · ".join(f"{key.upper() if len(key) == 2 else spaced(key)} {_in_words(shown[key])}" for key in shown)


templates.filters["numbers"] = _numbers
templates.filters["features"] = features_of


@router.get("/bestiary")
def search(rules: str, words: str = "") -> HTMLResponse:
    found = book.search(words[:200], rules_called(rules))
    return page("beasts.html", beasts=found[:MOST_SHOWN], more=len(found[MOST_SHOWN:]))


@router.post("/api/imports/stat-blocks")
def convert(paste: PastedBlocks) -> HTMLResponse:
    imported = read_blocks(paste.text, ac=paste.ac)
    return page(
        "conversions.html",
        creatures=imported.creatures[:MOST_SHOWN],
        failures=imported.failures[:MOST_SHOWN],
        more=len(imported.creatures[MOST_SHOWN:]),
        rules=rules_called(paste.rules),
    )


@router.post("/api/bestiary", status_code=204)
def keep(sent: CreatureToKeep) -> None:
    beast = book.BestiaryEntry(sent.rules, sent.creature, original=sent.original)
    if book.add([beast]) == [book.Added.NAME_TAKEN]:
        raise InputError(f"the bestiary has another {quote(beast.name)}; change the name in the block, and keep that")
