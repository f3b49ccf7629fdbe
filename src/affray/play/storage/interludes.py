"""A saved party that has been healed, rested or edited since its fight ended, while its links still lead there."""

from contextlib import suppress
from dataclasses import dataclass, field

from affray.core.errors import InputError
from affray.core.roster import roll_call
from affray.play.seats.players import Resting
from affray.play.storage import rosters
from affray.play.storage.fights import SavedFight
from affray.play.storage.library import Library, SavedFile, party_keys
from affray.play.storage.parties import saved_party
from affray.play.storage.rosters import Outing
from affray.play.storage.store import Store


@dataclass(frozen=True)
class Interlude:
    """It is quick to find, and two are equal if nothing has been done to the party between them."""

    store: Store
    fight: SavedFight
    file: SavedFile
    record: str
    outing: Outing = field(compare=False)

    def party(self) -> list[Resting] | None:
        """None if the fight still shows them as they are, or if how they stand cannot be told."""
        with suppress(InputError):
            if self.outing.care or party_keys(self.file.text) != party_keys(self.fight.heading.encounter):
                return self._heroes()
        return None

    def _heroes(self) -> list[Resting]:
        party = saved_party(self.store, self.file.name, lambda _: self.fight)
        camp, cast = party.camp(), {**party.identities, **self.outing.cast}
        fought = roll_call(self.fight.now.step.fight).items()
        labels = {(cast[entry], number): who.label for (entry, number), who in fought if entry in cast}
        return [
            Resting(camp.members[member], card, labels.get((party.identities[member.entry], member.number), ""))
            for member, card, *_ in camp.heroes()
        ]


def after(store: Store, fight: SavedFight) -> Interlude | None:
    """If the fight is over, and a saved party goes on from it."""
    with suppress(InputError):
        for name in rosters.parties_in(store, fight.id) if fight.over else ():
            file, outing = Library(store, "party").find(name), rosters.outing(store, name, fight.id)
            if outing and file.last_fight == fight.id:
                return Interlude(store, fight, file, outing.model_dump_json(), outing)
    return None
