"""The keys in the players' links. Whoever has one can watch one fight and, with a seat's, act for one hero."""

import secrets
from typing import NamedTuple

from affray.core.spelling import fold
from affray.play.storage.fights import SavedFight
from affray.play.storage.store import Missing, Store

SHARED = ""
"""In place of a hero's label, for the link that only watches."""


class Link(NamedTuple):
    fight: str
    seat: str


def key(store: Store, fight: SavedFight, seat: str = SHARED, *, renew: bool = False) -> str:
    """Made when it is first wanted. Renewing it shuts out whoever has the old one."""
    query = "SELECT key FROM links WHERE fight = ? AND seat = ?"
    if renew or not store.rows(query, fight.id, seat):
        with store.writing() as database:
            database.execute("REPLACE INTO links VALUES (?, ?, ?)", (secrets.token_urlsafe(16), fight.id, seat))
    return str(store.rows(query, fight.id, seat)[0][0])


def carry_over(store: Store, earlier: SavedFight, later: SavedFight) -> None:
    """The earlier fight's links now lead to the later one, each seat's to the hero of the same name."""
    labels = {fold(name): label for label, name in seats(later).items()}
    moves = {SHARED: SHARED} | {was: labels[fold(name)] for was, name in seats(earlier).items() if fold(name) in labels}
    with store.writing() as database:
        query = "UPDATE OR REPLACE links SET fight = ?, seat = ? WHERE fight = ? AND seat = ?"
        database.executemany(query, [(later.id, now, earlier.id, was) for was, now in moves.items()])


def seats(fight: SavedFight) -> dict[str, str]:
    """Each hero's name, by label."""
    return {who.label: who.name for who in fight.now.step.fight.combatants if who.hero}


def follow(store: Store, link_key: str) -> Link:
    if found := store.rows("SELECT fight, seat FROM links WHERE key = ?", link_key):
        return Link(*found[0])
    raise Missing("this link does not lead to a fight, or no longer does; ask the referee for a new one")
