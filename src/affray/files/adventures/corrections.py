"""The referee's corrections to how an adventure was read."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from affray.core import limits
from affray.core.errors import InputError, quote, suggest
from affray.core.notation import parse_dice
from affray.core.spelling import closest, fold
from affray.files.adventures.adventure import Adventure, Room
from affray.files.adventures.counts import Count
from affray.files.adventures.names import Names, Stats, known_names, stats_on_offer, stem
from affray.files.adventures.sightings import Sighting

DROPPED = "0"
_BY_THE_REFEREE = "your correction"


@dataclass(frozen=True, slots=True)
class Correction:
    """`creature` is the id of one that the room speaks of, or else the name of one to add to it."""

    room: str
    creature: str
    count: str = ""
    like: str = ""
    """Whose stats it has: a block of the text, or a creature of the bestiary."""


@dataclass(frozen=True, slots=True)
class Corrections:
    counts: tuple[Correction, ...] = ()
    abilities: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """By the name of a block and the key of its ability, the words to read instead. No words turn it off."""

    def including(self, new: Correction) -> "Corrections":
        """It replaces any other of the same creature. One that says nothing puts that creature back as it was read."""
        others = (each for each in self.counts if (each.room, each.creature) != (new.room, new.creature))
        return replace(self, counts=(*others, new) if new.count or new.like else tuple(others))

    def with_abilities(self, block: str, words: Mapping[str, str]) -> "Corrections":
        """They replace all the others of that block."""
        return replace(self, abilities={name: each for name, each in {**self.abilities, block: words}.items() if each})

    def of(self, room: Room, sighting: Sighting) -> Correction:
        """One that says nothing, if it has had none."""
        blank = Correction(room.id, sighting.id)
        return next((each for each in self.counts if (each.room, each.creature) == (room.id, sighting.id)), blank)


def checked(adventure: Adventure, correction: Correction, earlier: Corrections) -> Correction:
    """With the room and the creature under their ids. Raises InputError if it cannot be applied."""
    room = room_called(adventure, correction.room)
    written = [each.id for each in room.sightings]
    added = [each.creature for each in earlier.counts if each.room == room.id and each.creature not in written]
    meant = next((each for each in (*written, *added) if stem(each) == stem(correction.creature)), None)
    count = _checked_count(correction.count) if correction.count.strip() else ""
    found = Correction(room.id, meant or correction.creature.strip().lower(), count, correction.like.strip())
    if count == DROPPED and meant not in written:
        if not meant:
            choices = suggest(found.creature, [*written, *added])
            raise InputError(f"{room.label} has no {quote(correction.creature)} to drop{choices}")
        return Correction(room.id, meant)
    if found.count or found.like:
        _Corrector(adventure, Corrections()).applied(room, found)
    return found


def corrected(adventure: Adventure, corrections: Corrections) -> tuple[Adventure, list[str]]:
    """And why each correction that no longer fits, as when the text has changed, was not applied."""
    corrector, rooms, lapsed = _Corrector(adventure, corrections), {room.id: room for room in adventure.rooms}, []
    for correction in corrections.counts:
        try:
            rooms[correction.room] = corrector.applied(rooms.get(correction.room), correction)
        except InputError as error:
            lapsed.append(f"Your correction to {correction.creature} in {correction.room} is not applied: {error}.")
    return replace(adventure, rooms=tuple(map(corrector.with_abilities, rooms.values()))), lapsed


def room_called(adventure: Adventure, name: str) -> Room:
    """By its id, or else its title."""
    by_name = {fold(room.title): room for room in reversed(adventure.rooms) if room.title}
    by_name |= {fold(room.id): room for room in adventure.rooms}
    if fold(name) not in by_name:
        raise InputError(f"there is no room {quote(name)}; its rooms are {_some_of(adventure)}")
    return by_name[fold(name)]


def _some_of(adventure: Adventure) -> str:
    ids = [room.id for room in adventure.rooms]
    return ", ".join(ids if len(ids) <= 12 else [*ids[:10], "…", ids[-1]])


def _checked_count(written: str) -> str:
    try:
        dice = parse_dice(written)
    except InputError:
        raise InputError(f"{quote(written)} is not a count; give a number, or dice such as 2d4") from None
    if not 0 <= dice.highest <= limits.COMBATANTS:
        raise InputError(f"a count is from 0 to {limits.COMBATANTS:,}, not {quote(written)}")
    return "".join(written.lower().split()) if dice.sides else str(dice.highest)


class _Corrector:
    def __init__(self, adventure: Adventure, corrections: Corrections) -> None:
        self._adventure, self._abilities = adventure, corrections.abilities

    @cached_property
    def _names(self) -> Names:
        source = self._adventure.blocks, self._adventure.rules
        return {stem(name): each for name, each in stats_on_offer(*source).items()} | known_names(*source)

    def applied(self, room: Room | None, correction: Correction) -> Room:
        if room is None:
            raise InputError("there is no such room now")
        sightings = {each.id: each for each in room.sightings}
        if correction.creature not in sightings and correction.count == DROPPED:
            return room
        old = sightings.get(correction.creature) or self._added(correction)
        sightings[old.id] = self._changed(old, correction)
        return replace(room, sightings=tuple(sightings.values()))

    def with_abilities(self, room: Room) -> Room:
        return replace(
            room, sightings=tuple(replace(each, stats=self._read_again(each.stats)) for each in room.sightings)
        )

    def _added(self, correction: Correction) -> Sighting:
        stats = self._stats(correction.like or correction.creature)
        name = correction.creature.capitalize()[: limits.NAME_LENGTH - 10] if correction.like else stats.name
        return Sighting(name, Count("1", _BY_THE_REFEREE), stats, id=correction.creature)

    def _changed(self, old: Sighting, correction: Correction) -> Sighting:
        if correction.count == DROPPED:
            return replace(old, passed_over="you dropped it", doubts=(), is_corrected=True)
        count = Count(correction.count, _BY_THE_REFEREE) if correction.count else old.count
        stats = self._stats(correction.like) if correction.like else old.stats
        return replace(old, count=count, stats=stats, passed_over="", doubts=(), is_corrected=True)

    def _stats(self, name: str) -> Stats:
        if stats := self._names.get(stem(name)):
            return stats
        meant = closest(name, {each.name.lower() for each in self._names.values() if each})
        advice = f"; did you mean {meant!r}?" if meant else ""
        raise InputError(f"neither the text nor the bestiary has stats for {quote(name)}{advice}")

    def _read_again(self, stats: Stats | None) -> Stats | None:
        if not (stats and stats.block and (words := self._abilities.get(stats.name))):
            return stats
        return Stats.of_block(self._adventure.read_again(stats.block, words), stats.source)
