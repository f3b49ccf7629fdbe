"""Cutting an adventure into its rooms, and the text between them."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise

from affray.files.adventures.keys import KeyedLine, Prominence, heading_level, keyed, unmarked
from affray.files.adventures.titles import FEWEST_TITLES, titles_in

_BACK_MATTER = (
    r"appendi(?:x|ces)|bestiary|(?:new )?(?:monsters|creatures)|monster (?:stat\w*|roster)|stat(?:istics|s| ?blocks)"
    r"|npcs|dramatis personae|new magic|conclu(?:sion|ding)|aftermath|rewards?|epilogue|credits|licen[cs]e"
)
_FRONT_MATTER = (
    r"introduction|background|overview|summary|history|contents|(?:adventure )?hooks|rumou?rs|factions"
    r"|wandering|random encounters?|(?:dungeon )?(?:level|chapter|part) (?:[0-9]+|[ivx]+|one|two|three|four|five)"
    r"|(?:room |map |dungeon |area )?key(?:ed \w+)?$"
)
_NOT_A_ROOM = re.compile(rf"(?:{_BACK_MATTER}|{_FRONT_MATTER})\b", re.IGNORECASE)
_APPENDIX = re.compile(rf"(?:{_BACK_MATTER})\b", re.IGNORECASE)
_WANDERING = re.compile(
    r"\bwandering\b|\brandom (?:encounter|monster)|\bencounter table|\bencounters\b.{0,20}\b[12]?d[0-9]", re.I
)
_TABLE = re.compile(r"\broll\b.{0,40}(?:\b1?d[0-9]|:$)|\(1?d[0-9]+\):?$|^1?d[0-9]+\b|rumou?rs|hooks", re.IGNORECASE)
_STATS = re.compile(r"\b(?:AC|HD|HP)\b")
_UNDERLINE = re.compile(r"(={3,}|-{3,})\s*")
_LONGEST_HEADING = 6
_WRAPPED = 35


@dataclass(frozen=True, slots=True)
class Section:
    key: str
    title: str
    line: int
    """Of its heading, counting from 1."""
    lines: list[str]
    """From the heading's own line on. A room's key and title have been cut from the first."""
    is_room: bool

    @property
    def text(self) -> str:
        return "\n".join(self.lines)


@dataclass(frozen=True, slots=True)
class _Start:
    place: int
    title: str
    is_room: bool = False
    key: str = ""
    first_line: str | None = None


def sections_in(lines: list[str]) -> list[Section]:
    """Every line is in one. If no room has a key, the rooms are its Markdown headings, or else its titles."""
    lines = _with_hashes(lines)
    starts = _Cutter(lines).starts()
    if not any(start.is_room and not start.key.startswith("W") for start in starts):
        starts = _by_headings(lines, starts)
        if sum(start.is_room for start in starts) < FEWEST_TITLES:
            starts = _by_titles(lines, starts) or starts
    if not starts or starts[0].place:
        starts.insert(0, _Start(0, ""))
    ends = [start.place for start in starts[1:]] + [len(lines)]
    return [_section(start, lines[start.place : end]) for start, end in zip(starts, ends, strict=True)]


def _section(start: _Start, lines: list[str]) -> Section:
    body = lines if start.first_line is None else [start.first_line, *lines[1:]]
    return Section(start.key, start.title, start.place + 1, body, start.is_room)


def _with_hashes(lines: list[str]) -> list[str]:
    """A heading that is underlined becomes one that starts with `#`."""
    marked = list(lines)
    for place, (line, below) in enumerate(pairwise(lines)):
        stands_alone = line.strip() and not (place and lines[place - 1].strip()) and not heading_level(line)
        if stands_alone and _UNDERLINE.fullmatch(below):
            marked[place : place + 2] = [f"{'#' if below[0] == '=' else '##'} {line}", ""]
    return marked


def _by_headings(lines: list[str], starts: list[_Start]) -> list[_Start]:
    """The rooms are the headings of the commonest level, short of the appendices."""
    end = next((start.place for start in starts if _APPENDIX.match(start.title)), len(lines))
    headings = [each for each in starts if heading_level(lines[each.place]) and not _NOT_A_ROOM.match(each.title)]
    levels = Counter(heading_level(lines[each.place]) for each in headings if each.place < end)
    level = max(levels, key=lambda each: (levels[each], each), default=0)
    rooms = {each.place for each in headings if each.place < end and heading_level(lines[each.place]) == level}
    kept = (each for each in starts if each.place >= end or heading_level(lines[each.place]) <= level or not level)
    return [_Start(each.place, each.title, True, "", "") if each.place in rooms else each for each in kept]


def _by_titles(lines: list[str], starts: list[_Start]) -> list[_Start]:
    """Nothing, if it has too few."""
    end = next((start.place for start in starts if _APPENDIX.match(start.title)), len(lines))
    found = [each for each in titles_in(lines[:end]) if not _NOT_A_ROOM.match(each.title)]
    rooms = {each.place: _Start(each.place, each.title, True, "", each.rest) for each in found}
    others = {start.place: start if start.key else _Start(start.place, start.title) for start in starts}
    return sorted((others | rooms).values(), key=lambda start: start.place) if rooms else []


def _usual_prominence(found: list[KeyedLine]) -> Prominence:
    """Rooms are the most prominent keyed lines, unless those are so few that they must be chapters."""
    counts = Counter(each.prominence for each in found if not each.is_loose or each.prominence is Prominence.HEADING)
    titled = [prominence for prominence in reversed(Prominence) if prominence and counts[prominence]]
    most = max((counts[prominence] for prominence in titled), default=0)
    if most * 4 < counts[Prominence.SENTENCE] and titled in ([], [Prominence.TITLE]):
        return Prominence.SENTENCE
    return next((prominence for prominence in titled if counts[prominence] * 4 > most), Prominence.TITLE)


class _Cutter:
    """Goes down the lines, telling rooms from the numbered lists that are within and between them."""

    def __init__(self, lines: list[str]) -> None:
        self._lines = lines
        found = ((place, keyed(line)) for place, line in enumerate(lines) if line.strip())
        self._keyed = {place: key for place, key in found if key and not self._is_stray(place, key)}
        self._usual = _usual_prominence(list(self._keyed.values()))
        self._numbers = {(key.style, key.number) for key in self._keyed.values()}
        self._is_markdown = sum(map(bool, map(heading_level, lines))) >= FEWEST_TITLES
        self._starts: list[_Start] = []
        self._last_room: int | None = None
        self._last_item: int | None = None
        self._is_wandering = False

    def starts(self) -> list[_Start]:
        for place, line in enumerate(self._lines):
            if place in self._keyed and not self._is_a_chapter(self._keyed[place]):
                self._take_keyed(place)
            elif self._ends_the_room(place):
                self._starts.append(_Start(place, unmarked(line).rstrip(":")))
                self._last_item = None
            elif not line.strip() and self._is_wandering and self._last_item == self._starts[-1].place:
                self._starts.append(_Start(place, ""))
        return self._starts

    @property
    def _in_a_room(self) -> bool:
        return bool(self._starts) and self._starts[-1].place == self._last_room

    def _take_keyed(self, place: int) -> None:
        if self._continues_a_list(place):
            self._take_item(place)
        elif self._is_next_room(place) or self._is_first_room(place):
            key = self._keyed[place]
            self._starts.append(_Start(place, key.title, True, key.key, key.rest))
            self._last_room, self._last_item, self._is_wandering = place, None, False
        elif self._keyed[place].number <= 2 or self._keyed[place].area:
            self._is_wandering = not self._in_a_room and bool(_WANDERING.search(self._preamble(place)))
            self._take_item(place)

    def _take_item(self, place: int) -> None:
        """Each row of a table of wandering monsters is an encounter of its own."""
        self._last_item, key = place, self._keyed[place]
        if self._is_wandering:
            row = unmarked(self._lines[place]).partition(key.key)[2].lstrip(" .):|-")
            self._starts.append(_Start(place, "Wandering monsters", True, f"W{key.key}", row))

    def _continues_a_list(self, place: int) -> bool:
        """After item 3 of a list in room 3, a 4 belongs with whichever of the two it is laid out like."""
        if self._last_item is None:
            return False
        key, item = self._keyed[place], self._keyed[self._last_item]
        if not key.follows(item, strictly=not key.area) and not (self._is_wandering and key.number > item.number):
            return False
        if self._last_room is None or not self._is_next_room(place):
            return True
        is_like_the_room = key.prominence == self._keyed[self._last_room].prominence != item.prominence
        return not is_like_the_room and bool(self._lines[place - 1].strip())

    def _is_next_room(self, place: int) -> bool:
        if self._last_room is None or self._is_indented(place):
            return False
        return self._keyed[place].follows(self._keyed[self._last_room])

    def _is_first_room(self, place: int) -> bool:
        """Of the adventure, or of a level whose keys start again."""
        key = self._keyed[place]
        if key.prominence < self._usual or (key.is_loose and not self._has_followers(key)):
            return False
        if key.prominence is Prominence.HEADING:
            return True
        preamble = self._preamble(place)
        if _WANDERING.search(preamble) or any(map(_TABLE.search, preamble.splitlines())):
            return False
        if not self._in_a_room:
            return True
        return key.prominence > Prominence.SENTENCE and not (preamble.endswith(":") or self._is_indented(place))

    def _has_followers(self, key: KeyedLine) -> bool:
        """`1 Gatehouse` is a room if there is a 2 and a 3 like it. `6 Goblins` is not."""
        is_first = key.number <= 1 or key.prominence is Prominence.HEADING
        return is_first and all((key.style, key.number + step) in self._numbers for step in (1, 2))

    def _is_indented(self, place: int) -> bool:
        """Further than the last room is."""
        if self._last_room is None:
            return False
        line, room = self._lines[place], self._lines[self._last_room]
        return len(line) - len(line.lstrip()) > len(room) - len(room.lstrip()) + 1

    def _preamble(self, place: int) -> str:
        """What introduces a list: the line above it, and the heading if that is just above too."""
        heading = self._starts[-1].place if self._starts and not self._starts[-1].is_room else None
        since = max(place - 6, (self._last_item or -1) + 1, self._starts[-1].place if self._starts else 0)
        above = [text for line in self._lines[since:place] if (text := unmarked(line))]
        titles = [self._starts[-1].title] if heading is not None and heading >= since else []
        return "\n".join([*titles, *above[-1:]])

    def _is_stray(self, place: int, key: KeyedLine) -> bool:
        """`6 Goblins: AC 14`, or a sentence that wraps just before its last word: `…the key to room` / `12. It…`."""
        if key.is_loose and key.prominence < Prominence.HEADING and _STATS.match(key.rest):
            return True
        if "".join(self._lines[max(0, place - 1) : place + 2]).count("|") == self._lines[place].count("|") == 1:
            return True  # 12 | The Long Barrow, at the foot of a page
        above = self._lines[place - 1].rstrip() if place else ""
        wraps = len(above) > _WRAPPED and above[-1].isalpha() and not keyed(above) and not heading_level(above)
        return wraps and key.prominence is Prominence.SENTENCE

    def _is_a_chapter(self, key: KeyedLine) -> bool:
        """`## 2. The Caves`, over rooms that are less prominent, or `## 1. Introduction`."""
        if key.prominence is not Prominence.HEADING:
            return False
        return self._usual < Prominence.HEADING or bool(_NOT_A_ROOM.fullmatch(key.title))

    def _ends_the_room(self, place: int) -> bool:
        """A heading does, unless it is under the room's own. Plain text has only its wording to show a heading."""
        line = self._lines[place]
        room_level = heading_level(self._lines[self._starts[-1].place]) if self._in_a_room else 0
        if level := heading_level(line):
            return not room_level or level <= room_level
        text = unmarked(line) if len(line) < 100 else ""
        if (
            room_level
            or self._is_markdown
            or not text[:1].isupper()
            or text.endswith(".")
            or len(text.split()) > _LONGEST_HEADING
        ):
            return False
        is_a_label = ":" in text and self._in_a_room and not text.lower().startswith(("appendix", "level", "wander"))
        return bool(_NOT_A_ROOM.match(text)) and not is_a_label
