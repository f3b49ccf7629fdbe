"""The choices that a box offers for what is typed in it: the words as they stand, the catalogue's, or one's own."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from affray.core.spelling import fold
from affray.files.sheets import phrases
from affray.files.sheets.boxes import Box
from affray.files.sheets.readings import NOTES, Additions, Reader, Reading, as_a_note
from affray.files.sheets.shapes import Template

_NEEDS_NO_NAME = ("on_hit", "then", "otherwise", "also", "one_of", "triggers")


class Pick(NamedTuple):
    """It is `exact` if it is just what was typed, and has a `template` if it is one's own."""

    name: str
    says: str
    adds: Additions
    exact: bool = False
    template: int | None = None


class Picker:
    def __init__(self, box: Box, *, in_one_turn: bool = False) -> None:
        self._box, self._reader = box, Reader(box, in_one_turn=in_one_turn)

    def choices(self, words: str) -> list[Pick]:
        """The likeliest first. Only a weapon is ever given numbers for a name that says nothing of what it does."""
        box, words = self._box, " ".join(words.split())
        if not (ways := self._reader.parts(words) if words else []):
            return [*self._own(""), *map(self._known, filter(box.takes, box.catalog()))]
        if sum(map(len, ways)) > 1:
            could_be_a_name = not re.search("[,;]", words)  # such as `Smoke and Mirrors`
            return [self._as_typed(words, self._each_of(ways)), *(self._own(words) if could_be_a_name else ())]
        [[words]] = ways
        reading, unknown = self._reader.known(words), self._reader.unknown(words)
        reading = reading or (unknown if unknown.times > 1 else None)
        exact = [self._as_typed(words, [[reading]])] if reading else []
        matches = [self._known(name) for name in box.matches(words) if fold(name) != fold(words)]
        own = list(self._own(words))
        ahead = 1 if self._says_what_it_does(words) or (box.is_for_weapons and NOTES not in unknown.adds) else 0
        return [*exact, *matches, *own[:ahead], *self._unplayed(words, is_known=bool(exact)), *own[ahead:]]

    def _known(self, name: str) -> Pick:
        return Pick(name, self._box.says(name), {self._box.key: [name]})

    def _unplayed(self, words: str, *, is_known: bool) -> Iterator[Pick]:
        """For rope, and whatever else a sheet lists that no fight uses. Only a creature has notes."""
        if self._box.is_a_creatures:
            says = "It is not played. A choice that begins “Your own” would be."
            yield Pick(f"Only a note: “{words}”", says, {NOTES: [words]})
        elif not is_known and "name" in self._box.section.model_fields:
            yield Pick(f"“{words}”", "It is marked until you say what it does.", {self._box.key: [words]})

    # As it was typed

    def _as_typed(self, words: str, ways: list[list[Reading]]) -> Pick:
        whole = self._reader.whole(ways)
        return Pick(words, whole.says, whole.adds, exact=True)

    def _each_of(self, ways: list[list[str]]) -> list[list[Reading]]:
        """A box that holds one thing takes the first, and a second is a note."""
        filled: set[str] = set()

        def read(words: str) -> Reading:
            reading = self._reader.known(words) or self._with_its_dice(words) or self._reader.unknown(words)
            singles = {key for key in reading.adds if self._box.fields[key]["kind"] != "list"}
            if singles & filled:
                return as_a_note(words)
            filled.update(singles)
            return reading

        return [list(map(read, way)) for way in ways]

    def _with_its_dice(self, words: str) -> Reading | None:
        own = next(self._own(words), None) if phrases.name_and_dice(words)[1] else None
        return own and Reading(own.adds, remark=f"{own.name}.")

    # The referee's own

    def _says_what_it_does(self, words: str) -> bool:
        templates = self._box.shape.get("templates", [])
        return bool(phrases.name_and_dice(words)[1]) or any(_asks_for(each, words) for each in templates)

    def _own(self, words: str) -> Iterator[Pick]:
        """Words that are in a template's title are taken to ask for it, and any others for a name and its dice."""
        box, (name, dice) = self._box, phrases.name_and_dice(words)
        templates = list(enumerate(box.shape.get("templates", [])))
        templates.sort(key=lambda each: not (phrases.is_healing(name) and "heal" in each[1]["keys"]))
        templates.sort(key=lambda each: not _asks_for(each[1], words))
        for place, template in templates:
            is_only_its_title = _asks_for(template, words)
            item = self._from(template, "" if is_only_its_title and box.key in _NEEDS_NO_NAME else name)
            rolled = next((key for key in ("damage", "heal") if key in item), None)
            item = item | {rolled: dice} if rolled and dice else item
            adds, title = Additions({box.key: [item]}), template["title"]
            if name and "name" not in item and box.is_a_creatures and not is_only_its_title:
                adds[NOTES] = [f"{name} is played as {_uncapitalized(title)}"]
            if name and (item.get("name") == name or NOTES in adds):
                title = f"Your own “{name}”: {_uncapitalized(title)}"
            if (rolled or not dice) and box.takes(item):
                yield Pick(title, box.says(item), adds, template=place)

    def _from(self, template: Template, name: str) -> dict[str, Any]:
        keys = template["keys"]
        if "name" not in self._box.section.model_fields or (not name and self._box.key in _NEEDS_NO_NAME):
            return keys
        name = name or keys.get("name") or re.sub(r"^an? ", "", _uncapitalized(template["title"]))
        return {"name": name} | {key: value for key, value in keys.items() if key != "name"}


def _asks_for(template: Template, words: str) -> bool:
    names = (template["title"], *template.get("called", ()))
    return bool(words) and any(f"_{fold(words)}" in f"_{fold(each)}" for each in names)


def _uncapitalized(title: str) -> str:
    return title[:1].lower() + title[1:]
