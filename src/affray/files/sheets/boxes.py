"""A box on a sheet in which things are picked: what it takes, and what each thing would do there."""

from collections.abc import Iterator
from difflib import get_close_matches
from itertools import islice
from typing import Any

from affray.core.errors import InputError
from affray.core.schema import CreatureEntry, Section
from affray.core.sentences.grammar import paragraph
from affray.core.spelling import fold
from affray.files.bestiary.book import Bestiary
from affray.files.sheets.annotations import Annotator
from affray.files.sheets.mistakes import mistakes_under
from affray.files.sheets.sentences import Bearer
from affray.files.sheets.shapes import Shape

MOST_MATCHES = 12


class Box:
    """One key of a section, on the sheet of one creature."""

    def __init__(self, annotator: Annotator, bearer: Bearer, owner: type[Section], key: str) -> None:
        self._annotator, self._bearer, self.owner, self.key = annotator, bearer, owner, key
        self.shapes = annotator.shapes
        self.shape = self.shapes.field(owner, key)
        if not (section := self.shapes.held_by(self.shape)):
            raise InputError(f"there is nothing to choose among for {key!r}")
        self.section = section

    @property
    def is_a_creatures(self) -> bool:
        """Rather than a weapon's or an ability's."""
        return issubclass(self.owner, CreatureEntry)

    @property
    def is_for_weapons(self) -> bool:
        return self.section is self.shapes.sheets.weapon

    @property
    def has_routines(self) -> bool:
        return self.shape.get("item", {}).get("kind") == "list"

    @property
    def fields(self) -> dict[str, Shape]:
        """All of its owner's."""
        return self.shapes.sections[self.owner.__name__]["fields"]

    def beside(self, key: str) -> "Box":
        return Box(self._annotator, self._bearer, self.owner, key)

    def neighbours(self) -> Iterator["Box"]:
        """The creature's other boxes that have a catalogue."""
        for key, shape in self.fields.items() if self.is_a_creatures else ():
            if key != self.key and self.shapes.held_by(shape) in self.shapes.rules.catalogs:
                yield self.beside(key)

    def bearer_wields(self, name: str) -> bool:
        who = self._bearer.who
        return bool(who) and any(fold(each.name) == fold(name) for each in self.shapes.rules.weapons(who))

    # Its catalogue

    def catalog(self) -> dict[str, Any]:
        """Each name, with its others."""
        if issubclass(self.section, CreatureEntry):
            return {beast.name: () for beast in Bestiary(self.shapes.rules.name)}
        names = self.shapes.sections[self.section.__name__]["words"]
        return {name: self.shapes.sheets.aliases(self.section, name) for name in names}

    def has_in_catalog(self, words: str) -> bool:
        return any(fold(words) in map(fold, (name, *aliases)) for name, aliases in self.catalog().items())

    def matches(self, words: str) -> list[str]:
        """Names that begin with the words, then those that have them all, and failing those, near misses."""
        typed = fold(words)
        spellings = {fold(each): (name, each) for name, aliases in self.catalog().items() for each in (name, *aliases)}
        found = [each for each in spellings if all(f"_{word}" in f"_{each}" for word in typed.split("_"))]
        found.sort(key=lambda each: not each.startswith(typed))
        found += [each for each in spellings if typed in each]
        one_for_each_entry = dict[str, str]()
        for each in found or _near_misses(typed, list(spellings)):
            one_for_each_entry.setdefault(*spellings[each])
        return list(islice(filter(self.takes, one_for_each_entry.values()), MOST_MATCHES))

    # Trying one out

    def takes(self, item: Any) -> bool:
        try:
            resolved = self._spelled_out(item)
        except InputError:
            return False
        return not mistakes_under(self.owner, self.key, [resolved] if self.shape["kind"] == "list" else resolved)

    def says(self, item: Any) -> str:
        """Of a weapon, with what its hits do."""
        if not self._bearer.who or not self.takes(item):
            return ""
        thing = self.section.model_validate(self._spelled_out(item))
        on_hit = (self._bearer.says(each, "on_hit") for each in getattr(thing, "on_hit", ()))
        return paragraph((self._bearer.says(thing, self.key), *on_hit))

    def _spelled_out(self, item: Any) -> Any:
        return self._annotator.summonses_in({self.key: item})[self.key]


def _near_misses(typed: str, names: list[str]) -> Iterator[str]:
    """Every word must be near: a potion of climbing is no slip for one of flying."""
    for name in get_close_matches(typed, names, cutoff=0.8):
        ours, theirs = typed.split("_"), name.split("_")
        if len(ours) != len(theirs) or all(get_close_matches(word, theirs, cutoff=0.7) for word in ours):
            yield name
