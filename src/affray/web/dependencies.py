"""What a route can ask to be given."""

from typing import Annotated

from fastapi import Depends, Request

from affray.play.service import Service
from affray.play.storage.fights import SavedFight
from affray.play.storage.parties import SavedParty


async def _service(request: Request) -> Service:
    service: Service = request.app.state.service
    return service


TheService = Annotated[Service, Depends(_service)]


async def _fight(service: TheService, id: str) -> SavedFight:
    return service.fight(id)


TheFight = Annotated[SavedFight, Depends(_fight)]


async def _saved_party(service: TheService, party: str = "") -> SavedParty | None:
    return service.saved_party(party) if party else None


TheParty = Annotated[SavedParty | None, Depends(_saved_party)]
"""The saved party that `?party=` names, to take the place of an encounter's own."""
