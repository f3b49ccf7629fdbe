"""An adventure as it was read: its rooms, who is in each, and what was found outside them."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from affray.core import limits
from affray.core.errors import InputError
from affray.core.spelling import fold
from affray.files.adventures.absences import why_absent
from affray.files.adventures.census import census, sighting_of
from affray.files.adventures.counts import Count
from affray.files.adventures.fields import BlockWords
from affray.files.adventures.ground import Ground, ground_of
from affray.files.adventures.hazards import Hazard, hazards_in, is_grave, sign_of_a_foe
from affray.files.adventures.keys import heading_level, unmarked
from affray.files.adventures.mentions import mentions_in
from affray.files.adventures.nameless import named, renamed
from affray.files.adventures.names import Names, known_names
from affray.files.adventures.pages import without_running_heads
from affray.files.adventures.sections import Section, sections_in
from affray.files.adventures.sentences import Sentence, sentences_in
from affray.files.adventures.sightings import Sighting, Standing
from affray.files.entries import rules_called
from affray.files.importer import FailedBlock, ImportedCreature, ImportResult, Progress, read_all
from affray.statblocks.scores import AcDirection
from affray.statblocks.text import lines_of, shortened

MOST_CHARACTERS = 2_000_000
MOST_ROOMS = 2_000
LONGEST_TITLE = 80
_OPENING = 200


@dataclass(frozen=True, slots=True)
class Room:
    id: str
    """Its key, or its title if it has none. A second room with the same is `12 (2)`."""
    key: str
    title: str
    line: int
    text: str
    sightings: tuple[Sighting, ...]
    hazards: tuple[Hazard, ...]
    sign_of_a_foe: Hazard | None
    opening: str
    """Its first words, after its title."""
    ground: Ground

    @property
    def label(self) -> str:
        if not self.key:
            return self.id
        return f"{self.id}. {self.title}" if self.title else f"Room {self.id}"

    @property
    def counted(self) -> list[Sighting]:
        return self._having(Standing.COUNTED)

    @property
    def groups(self) -> list[Sighting]:
        """Those that are counted, with `four goblins` and `two more` as six. Dice are not added up."""
        groups: dict[object, Sighting] = {}
        for each in self.counted:
            kind = (each.name, str(each.stats), each.arrives) if each.count.value.isdigit() else each.id
            if first := groups.get(kind):
                total = int(first.count.value) + int(each.count.value)
                groups[kind] = replace(first, count=replace(first.count, value=str(total)))
            else:
                groups[kind] = each
        first_round = min((each.arrives for each in groups.values()), default=1)  # The fight begins when they come.
        return [replace(each, arrives=1) if each.arrives == first_round else each for each in groups.values()]

    @property
    def without_stats(self) -> list[Sighting]:
        return self._having(Standing.NO_STATS)

    @property
    def passed_over(self) -> list[Sighting]:
        return self._having(Standing.PASSED_OVER)

    @property
    def not_counted(self) -> list[str]:
        """Those that it speaks of, and of which it has none."""
        there = {each.name for each in self.sightings if not each.passed_over}
        others = (each for each in self.passed_over if each.name not in there)
        return list(dict.fromkeys(each.name if each.count.is_guessed else str(each) for each in others))

    @property
    def doubts(self) -> list[str]:
        """Whatever could make the room other than it has been read."""
        missing = [f"Left out, with no stats: {each}." for each in self.without_stats]
        told = (f"{each.name}: {doubt}" for each in (*self.without_stats, *self.counted) for doubt in each.doubts)
        doubts = (doubt if doubt.endswith(".”") else f"{doubt}." for doubt in told)
        if self.sign_of_a_foe and not (self.counted or missing or any(each.is_corrected for each in self.sightings)):
            missing.append(f"No creature was found, but something may be here: “{self.sign_of_a_foe.sentence}”")
        return [*missing, *doubts, *map(self._unplayed, self.hazards), *(self.ground.notes if self.counted else ())]

    def _unplayed(self, hazard: Hazard) -> str:
        if not (hazard.hit_points and self.counted):
            return f"Not played: “{hazard.sentence}”"
        are_rolled = all(each.stats and each.stats.rolls_hit_points for each in self.counted)
        source = "are rolled" if are_rolled else "come from the stats"
        return f"Hit points {source}, in place of the printed “{hazard.hit_points}”."

    @property
    def has_a_grave_omission(self) -> bool:
        """Whether a rule that could change how its fight ends is only quoted."""
        notes = (note for each in self.counted if each.stats for note in each.stats.notes if note.startswith("not "))
        return any(map(is_grave, (*(each.sentence for each in self.hazards), *notes)))

    @property
    def blocks(self) -> list[ImportedCreature]:
        """Those that its creatures are made from, wherever they are printed."""
        stats = (each.stats for each in self.counted if each.stats)
        return list({(each.block.line, each.name): each.block for each in stats if each.block}.values())

    def _having(self, standing: Standing) -> list[Sighting]:
        return [each for each in self.sightings if each.standing is standing]

    def as_dict(self) -> dict[str, Any]:
        about = {"id": self.id, "key": self.key, "title": self.title, "line": self.line}
        return about | {"creatures": [each.as_dict() for each in self.sightings]}


@dataclass(frozen=True, slots=True)
class Adventure:
    name: str
    rules: str
    ac: AcDirection | None
    rooms: tuple[Room, ...]
    blocks: tuple[ImportedCreature, ...]
    outside: tuple[Sighting, ...]
    """Creatures that are given a number outside any room, and blocks there that could not be read."""
    sections: tuple[Section, ...]

    @property
    def unplaced(self) -> list[ImportedCreature]:
        """The blocks that no room uses."""
        used = {(block.line, block.name) for room in self.rooms for block in room.blocks}
        return [block for block in self.blocks if (block.line, block.name) not in used]

    def read_again(self, block: ImportedCreature, corrections: Mapping[str, str]) -> ImportedCreature:
        """With its abilities corrected. It keeps any name that it took from its room."""
        section = self.sections[bisect_right(self.sections, block.line, key=lambda each: each.line) - 1]
        alike = [
            each for each in _imported(section, self.rules, self.ac, corrections).creatures if each.line == block.line
        ]
        return renamed(
            next((each for each in alike if each.name == block.name), alike[0]) if alike else block, block.name
        )


@dataclass(frozen=True, slots=True)
class _Part:
    """A section with its stat blocks read."""

    section: Section
    sentences: list[Sentence]
    blocks: list[ImportedCreature]
    failures: list[FailedBlock]


def check_length(text: str) -> None:
    if len(text) > MOST_CHARACTERS:
        raise InputError(f"an adventure has up to {MOST_CHARACTERS:,} characters; give it a chapter at a time")


def title_of(text: str) -> str:
    """Its first line, if that could be a title."""
    first = next((line for line in lines_of(text[:2_000]) if unmarked(line)), "")
    title = unmarked(first).removeprefix("title:").strip(" \"'")
    is_a_title = heading_level(first) or not (title.endswith(".") or title[:1].isdigit())
    return title[:LONGEST_TITLE] if is_a_title and (heading_level(first) or len(title) <= LONGEST_TITLE) else ""


def read_adventure(
    text: str, name: str, rules: str, *, ac: AcDirection | None = None, progress: Progress | None = None
) -> Adventure:
    """Raises InputError if it has no rooms."""
    check_length(text)
    rules, lines = rules_called(rules), without_running_heads(lines_of(text))
    sections, common = _checked(sections_in(lines)), known_names([], rules)
    parts = []
    for done, section in enumerate(sections):
        if progress:
            progress(done, len(sections))
        parts.append(_read(section, common, rules, ac))
    # An appendix says what a creature is in general, and a room may have changed it.
    blocks = [block for part in sorted(parts, key=lambda part: part.section.is_room) for block in part.blocks]
    names = known_names(blocks, rules)
    rooms = [part for part in parts if part.section.is_room]
    ids = unique(part.section.key or part.section.title[:LONGEST_TITLE] or "Untitled" for part in rooms)
    return Adventure(
        name=name,
        rules=rules,
        ac=ac,
        rooms=tuple(_room(part, room_id, lines, names) for part, room_id in zip(rooms, ids, strict=True)),
        blocks=tuple(blocks),
        outside=tuple(each for part in parts if not part.section.is_room for each in _outside(part, names)),
        sections=tuple(sections),
    )


def unique(names: Iterable[str]) -> list[str]:
    seen, found = Counter[str](), []
    for name in names:
        seen[fold(name)] += 1
        found.append(name if seen[fold(name)] == 1 else f"{name} ({seen[fold(name)]})")
    return found


def with_ids(sightings: Iterable[Sighting]) -> tuple[Sighting, ...]:
    """Those that are counted have the plainest."""
    ordered = sorted(sightings, key=lambda each: bool(each.passed_over))
    ids = unique(each.name.lower() for each in ordered)
    return tuple(replace(each, id=its_id) for each, its_id in zip(ordered, ids, strict=True))


def _checked(sections: list[Section]) -> list[Section]:
    rooms = sum(section.is_room for section in sections)
    if not rooms:
        raise InputError("found no rooms; each needs a line of its own, such as '12. Guard Room' or '## Guard Room'")
    if rooms > MOST_ROOMS:
        raise InputError(f"it has {rooms:,} rooms, and the limit is {MOST_ROOMS:,}; give it a chapter at a time")
    return sections


def _read(section: Section, names: Names, rules: str, ac: AcDirection | None) -> _Part:
    imported = _imported(section, rules, ac, {})
    blocks, failures = imported.creatures, imported.failures
    failures += (
        FailedBlock(block.name, block.line, f"it is for the {block.rules} rules", block.original)
        for block in blocks
        if block.rules != rules
    )
    title = sentences_in([section.title], section.line) if section.is_room else []
    sentences = [*title, *sentences_in(section.lines, section.line)]
    blocks = named([block for block in blocks if block.rules == rules], sentences, names, section.title)
    return _Part(section, sentences, blocks, failures)


def _imported(section: Section, rules: str, ac: AcDirection | None, corrections: Mapping[str, str]) -> ImportResult:
    """Each section is read alone, so that no block takes in the room after it. Its lines are those of the whole."""
    found = read_all(section.text, ac=ac, rules=rules, corrections=corrections, in_a_room=section.is_room)
    by = section.line - 1
    return ImportResult(
        [
            replace(each, line=each.line + by, lines=range(each.lines.start + by, each.lines.stop + by))
            for each in found.creatures
        ],
        [replace(each, line=each.line + by) for each in found.failures],
    )


def _room(part: _Part, room_id: str, lines: list[str], names: Names) -> Room:
    section = part.section
    sightings = [*census(part.sentences, part.blocks, names), *map(_unreadable, part.failures)]
    text = "\n".join(lines[section.line - 1 : section.line - 1 + len(section.lines)]).strip("\n")
    opening = shortened(" ".join(each.text for each in part.sentences if each.text != section.title), _OPENING)
    hazards = tuple(hazards_in(part.sentences, part.blocks))
    return Room(
        room_id,
        section.key,
        section.title[:LONGEST_TITLE],
        section.line,
        text,
        with_ids(sightings),
        hazards,
        sign_of_a_foe(part.sentences),
        opening,
        ground_of(part.sentences, BlockWords(part.blocks)),
    )


def _unreadable(failure: FailedBlock) -> Sighting:
    doubt = f"its block at line {failure.line} cannot be used: {failure.reason}"
    name = (failure.name or "A stat block")[: limits.NAME_LENGTH - 10]
    return Sighting(name, Count("1", "its block"), None, failure.line, doubts=(doubt,))


def _outside(part: _Part, names: Names) -> Iterator[Sighting]:
    in_blocks = {line for block in part.blocks for line in block.lines}
    for mention in (each for sentence in part.sentences for each in mentions_in(sentence, names)):
        if mention.count and mention.line not in in_blocks and not why_absent(mention):
            yield sighting_of(mention, passed_over="it is outside any room")
    for failure in part.failures:
        yield replace(_unreadable(failure), passed_over=f"its block cannot be used: {failure.reason}", doubts=())
