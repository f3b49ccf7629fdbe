"""Encounters and parties while they are being written. An encounter may leave its party to be chosen later."""

from collections.abc import Sequence

from affray.core.errors import InputError
from affray.files.document import dump
from affray.files.entries import rules_called
from affray.files.loader import Encounter, loads, loads_with, written
from affray.play.storage.library import FileKind, as_document, rules_in
from affray.play.storage.parties import SavedParty
from affray.prep.day import is_a_rest


def first_draft(kind: FileKind, rules: str) -> str:
    side = "enemies" if kind == "encounter" else "party"
    return dump({"name": f"New {kind}", "rules": rules_called(rules), side: []})


def encounter_for(party: SavedParty | None, text: str) -> Encounter:
    """With a saved party if one is chosen, and otherwise with its own."""
    if party:
        return party.going_into(text)
    if _lacks_a_party(text):
        raise InputError("this encounter has no party; choose a saved one, or list its heroes")
    return loads(text)


def day_for(party: SavedParty | None, plan: Sequence[str]) -> list[Encounter | str]:
    """Each item is a rest or an encounter's text. Only the first encounter needs a party."""
    first: Encounter | None = None
    stops: list[Encounter | str] = []
    for item in plan:
        if is_a_rest(item):
            stops.append(item)
        elif first is None:
            first = encounter_for(party, item)
            stops.append(first)
        elif party:
            stops.append(party.written_into(item))
        else:
            stops.append(_after(first, item))
    return stops


def _after(first: Encounter, text: str) -> Encounter:
    if not _lacks_a_party(text):
        return loads(text)
    if (rules := rules_in(as_document(text))) != first.rules:
        raise InputError(f"a later encounter is for {rules}, but the day began under {first.rules}")
    return loads_with(text, {key: value for key, value in written(first).items() if key in ("party", "seats")})


def _lacks_a_party(text: str) -> bool:
    document = as_document(text)
    return "enemies" in document and "party" not in document
