"""A saved party goes from one fight into the next as the last one left it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial
from typing import Any

from affray.core.board import Card
from affray.core.errors import InputError, quote
from affray.core.roster import members
from affray.core.snapshot import clone
from affray.core.spelling import fold
from affray.engine.fight import Status
from affray.engine.rests import Rest
from affray.files.database.connection import Damaged
from affray.files.document import dump
from affray.files.loader import Encounter, loads_with, opening, rules_of
from affray.files.veterans import Veterans, bearing
from affray.play.storage import fights, library, links
from affray.play.storage.fights import SavedFight
from affray.play.storage.library import Document, Library, Recovery, SavedFile, as_document
from affray.play.storage.store import Store


@dataclass(frozen=True)
class SavedParty:
    """A saved party as it stands now. `trouble` is why that cannot be told, if it or its last fight is damaged."""

    file: SavedFile
    veterans: Veterans
    trouble: str = ""

    def written_into(self, encounter: str) -> Encounter:
        """In place of the encounter's own party, and so in its own seats, but unhurt."""
        document, party = as_document(encounter), self._sound_file()
        if (rules := library.rules_in(document)) != party.rules:
            raise InputError(f"{quote(party.name)} is a party for {party.rules}, but the encounter is for {rules}")
        keys: Document = {"seats": None} if "seats" in document else {}
        if order := document.get("marching_order"):
            gone = _members(encounter) - _members(party.text)
            keys["marching_order"] = [each for each in _as_list(order) if fold(str(each)) not in gone]
        return loads_with(encounter, keys | _party_keys(party.text))

    def going_into(self, encounter: str) -> Encounter:
        return self._as_it_stands(self.written_into(encounter))

    def cards(self) -> tuple[Card, ...] | str:
        """Each as it would begin its next fight, or why there can be none."""
        try:
            encounter = self._as_it_stands(library.check("party", self._sound_file().text))
        except InputError as error:
            return str(error)
        return rules_of(encounter).tabletop.board(opening(encounter)).party

    def _sound_file(self) -> SavedFile:
        if self.file == library.damaged_file(self.file.name):
            raise Damaged(self.trouble)
        return self.file

    def _as_it_stands(self, encounter: Encounter) -> Encounter:
        if self.trouble:
            raise InputError(f"{self.trouble}; give the party a fresh start")
        return bearing(encounter, self.veterans)


def saved_party(store: Store, name: str, open_fight: Callable[[str], SavedFight] | None = None) -> SavedParty:
    try:
        file = Library(store, "party").find(name)
    except Damaged as error:
        return SavedParty(library.damaged_file(name), {}, str(error))
    if not file.last_fight or file.rest == "afresh":
        return SavedParty(file, {})
    try:
        return SavedParty(file, _veterans((open_fight or partial(SavedFight, store))(file.last_fight), file.rest))
    except InputError as error:
        return SavedParty(file, {}, str(error))


def _veterans(earlier: SavedFight, recovery: Recovery) -> Veterans:
    rules, fight = earlier.runner.rules, clone(earlier.now.rest.fight)
    party = members(fight)
    if recovery == "downtime":
        return {fold(who.name): who for who in party if who.status is Status.DEAD}
    for who in party:
        rules.rest(who, Rest[recovery.upper()])
    return {fold(who.name): who for who in party}


def start(store: Store, name: str, encounter: str, seed: int | None = None) -> SavedFight:
    """The players' links follow the party from its last fight, so that nobody has to scan a code again."""
    open_fight = cache(partial(SavedFight, store))
    party = saved_party(store, name, open_fight)
    fight = fights.start(store, party.going_into(encounter), seed)
    _go_on_from(store, name, fight.id)
    if party.file.last_fight:
        with suppress(InputError):  # the new fight stands, and can have links of its own
            links.carry_over(store, open_fight(party.file.last_fight), fight)
    return fight


def saved_as(store: Store, fight: SavedFight) -> SavedFile | None:
    """The saved party that goes on from this fight, or else one with the same members."""
    saved = [each for each in Library(store, "party").all() if each.rules == fight.heading.rules]
    same = (each for each in saved if _members(each.text) == _members(fight.heading.encounter))
    return next((each for each in saved if each.last_fight == fight.id), None) or next(same, None)


def keep(store: Store, fight: SavedFight, name: str) -> SavedFile:
    """Have a fight's party go on from however that fight ends, saving it first if it is not saved by that name."""
    party = saved_as(store, fight)
    if not party or party.name != name:
        text = dump({"name": name, "rules": fight.heading.rules, **_party_keys(fight.heading.encounter)})
        party = Library(store, "party").save(text)
    _go_on_from(store, party.name, fight.id)
    return party


def rest(store: Store, name: str, recovery: Recovery) -> None:
    """It only says what has come between the last fight and the next, so it can be said again differently."""
    Library(store, "party").update(name, rest=recovery)


def _go_on_from(store: Store, name: str, fight_id: str) -> None:
    Library(store, "party").update(name, last_fight=fight_id, rest="none")


def _party_keys(text: str) -> Document:
    return {key: value for key, value in as_document(text).items() if key in ("party", "seats")}


def _members(text: str) -> set[str]:
    party = _as_list(as_document(text).get("party", []))
    return {fold(str(each.get("name", "") if isinstance(each, dict) else each)) for each in party}


def _as_list(written: Any) -> list[Any]:
    return written if isinstance(written, list) else [written]
