"""A saved party goes from fight to fight as the last one left it, until it rests."""

from functools import partial
from typing import Any

from affray.core.errors import InputError, quote
from affray.core.rules.fight import Battle, Side
from affray.core.spelling import fold
from affray.encounters import register
from affray.encounters.entries import rules_called
from affray.encounters.loader import loads
from affray.play.storage import fights
from affray.play.storage.fights import SavedFight
from affray.play.storage.papers import Paper, Papers, as_document, as_text
from affray.play.storage.store import Store

_ITS_OWN = ("party", "seats")


def start(store: Store, name: str, encounter: str, seed: int | None = None) -> SavedFight:
    """The encounter with this party in place of its own, and so in the party's own seats."""
    party, document = Papers(store, "party").find(name), as_document(encounter)
    if (rules := rules_called(document.get("rules") or register.DEFAULT)) != party.rules:
        raise InputError(f"{quote(name)} is a party for {party.rules}, but the encounter is for {rules}")
    document.pop("seats", None)
    text = as_text(document | {key: value for key, value in as_document(party.text).items() if key in _ITS_OWN})
    earlier = SavedFight(store, party.last_fight) if party.last_fight else None
    fight = fights.start(store, loads(text), seed, partial(_carry_over, earlier))
    _follow(store, name, fight.id)
    return fight


def keep(store: Store, fight: SavedFight, name: str) -> Paper:
    """Save a fight's party, to go on from however that fight ends."""
    written = as_document(fight.heading.encounter)
    own = {key: value for key, value in written.items() if key in _ITS_OWN}
    party = Papers(store, "party").save(as_text({"name": name, "rules": fight.heading.rules, **own}))
    _follow(store, party.name, fight.id)
    return party


def rest(store: Store, name: str) -> None:
    _follow(store, Papers(store, "party").find(name).name, None)


def _follow(store: Store, name: str, fight_id: str | None) -> None:
    with store.writing() as database:
        database.execute("UPDATE papers SET last_fight = ? WHERE kind = 'party' AND name = ?", (fight_id, name))


def _carry_over(earlier: SavedFight | None, fight: Battle[Any]) -> None:
    if not earlier:
        return
    before = {fold(who.name): who for who in earlier._now.rest.fight.combatants if who.side is Side.PARTY}
    for who in fight.combatants:
        if who.side is Side.PARTY and fold(who.name) in before:
            earlier._runner.rules.carry_over(before[fold(who.name)], fight, who)
    if not fight.party.standing:
        raise InputError("nobody in the party is fit to fight; let it rest first")
