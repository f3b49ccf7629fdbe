"""Encounters and parties as a browser sends them, and as it first gets them."""

from affray.core.errors import InputError
from affray.files.document import dump
from affray.files.entries import rules_called
from affray.files.loader import Encounter, loads
from affray.play.storage.library import Document, FileKind, as_document
from affray.play.storage.parties import SavedParty


def first_draft(kind: FileKind, rules: str, *, with_party: bool = True) -> str:
    draft: Document = {"name": f"New {kind}", "rules": rules_called(rules)}
    if with_party:
        draft["party"] = [{}]
    if kind == "encounter":
        draft["enemies"] = []
    return dump(draft)


def encounter_for(company: SavedParty | None, text: str) -> Encounter:
    """With a saved party if one is chosen, and otherwise with its own."""
    if company:
        return company.going_into(text)
    try:
        return loads(text)
    except InputError:
        if as_document(text).keys() & {"party", "enemies"} == {"enemies"}:
            raise InputError("this encounter has no party; choose a saved one, or list its heroes") from None
        raise
