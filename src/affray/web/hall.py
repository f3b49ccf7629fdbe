"""What one server holds: the store, the fights that are open, and whoever is watching them.

Whatever touches these runs on the event loop and never waits in the middle, so nothing here needs a lock.
"""

import asyncio
import json
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import suppress
from functools import lru_cache, partial
from typing import Annotated

from fastapi import Depends, Request
from fastapi.responses import StreamingResponse

from affray.core.errors import InputError
from affray.play.storage import parties
from affray.play.storage.fights import SavedFight
from affray.play.storage.library import Library
from affray.play.storage.parties import SavedParty
from affray.play.storage.store import Store
from affray.web.odds import LiveOdds

OPEN_FIGHTS = 8
LOOK_SECONDS = 1
"""How soon a watcher notices what was played in another process, such as `affray play`."""
PULSE_SECONDS = 5
"""How often a page is told that its connection is alive. It keeps its own time, so that it betrays no hidden step."""


class Hall:
    """`address` is where players on the network find the server, if they can."""

    def __init__(self, store: Store, token: str, address: str) -> None:
        self.store, self.token, self.address = store, token, address
        self.odds = LiveOdds(self.announce)
        self._open = lru_cache(OPEN_FIGHTS)(partial(SavedFight, store))
        self._news = asyncio.Event()
        self._closing = False

    def fight(self, fight_id: str) -> SavedFight:
        fight = self._open(fight_id)
        fight.catch_up()
        return fight

    def company(self, name: str) -> SavedParty:
        return parties.company(self.store, name, self.fight)

    def companies(self) -> list[SavedParty]:
        return [self.company(each.name) for each in Library(self.store, "party").all()]

    def announce(self) -> None:
        """Have every watcher look again."""
        self._news.set()
        self._news = asyncio.Event()

    def close(self) -> None:
        self._closing = True
        self.announce()

    def watch(self, look: Callable[[], Mapping[str, object]]) -> StreamingResponse:
        """Server-sent events, one for each thing in view: at once, and then only when it has changed."""
        return StreamingResponse(self._events(look), media_type="text/event-stream")

    async def _events(self, look: Callable[[], Mapping[str, object]]) -> AsyncIterator[str]:
        clock, sent = asyncio.get_running_loop().time, dict[str, object]()
        began = clock()
        yield "retry: 1000\n\n"
        while not self._closing:
            news = self._news
            try:
                seen = {**look(), "pulse": int((clock() - began) / PULSE_SECONDS)}
            except InputError as error:
                yield _event("gone", str(error))
                return
            for name, content in seen.items():
                if sent.get(name) != content:
                    yield _event(name, content)
            sent = seen
            with suppress(TimeoutError):
                await asyncio.wait_for(news.wait(), LOOK_SECONDS - (clock() - began) % LOOK_SECONDS)


def _event(name: str, content: object) -> str:
    return f"event: {name}\ndata: {json.dumps(content)}\n\n"


async def _hall(request: Request) -> Hall:
    hall: Hall = request.app.state.hall
    return hall


TheHall = Annotated[Hall, Depends(_hall)]


async def _fight(hall: TheHall, id: str) -> SavedFight:
    return hall.fight(id)


TheFight = Annotated[SavedFight, Depends(_fight)]


async def _company(hall: TheHall, party: str = "") -> SavedParty | None:
    return hall.company(party) if party else None


TheParty = Annotated[SavedParty | None, Depends(_company)]
"""The saved party that `?party=` names, to take the place of an encounter's own."""
