"""Looking creatures up, and adding to them. The referee's own stand in front of bundled ones of the same name."""

import re
from collections.abc import Callable, Iterable, Iterator
from copy import deepcopy
from dataclasses import asdict, dataclass
from enum import StrEnum
from functools import cache, cached_property
from typing import Any

from affray.core import limits
from affray.core.errors import InputError, quote
from affray.core.spelling import closest, fold, stem
from affray.core.yaml_reader import parse
from affray.files.bestiary import shelf
from affray.files.entries import Entry, rules_called
from affray.rulesets import register


@dataclass(frozen=True, slots=True)
class BestiaryEntry:
    rules: str
    entry: Entry
    own: bool = True
    tags: str = ""
    """Words to find it by, such as its tier."""
    original: str = ""
    """The stat block that it was imported from."""

    @property
    def name(self) -> str:
        return str(self.entry["name"])

    def as_dict(self) -> dict[str, Any]:
        return {"name": self.name, **asdict(self)}


class Added(StrEnum):
    """What became of a creature that was to be added."""

    NEW = "new"
    REPLACED = "replaced"
    ALREADY_THERE = "already there"
    NAME_TAKEN = "name taken"


class Bestiary:
    """One rule set's creatures, as they are now."""

    def __init__(self, rules: str) -> None:
        self._beasts = _beasts(rules, shelf.read)

    def __iter__(self) -> Iterator[BestiaryEntry]:
        return iter(self._beasts.values())

    def get(self, name: str) -> BestiaryEntry | None:
        """Letter case, punctuation, the order of the words and plurals do not matter."""
        if len(name) > 2 * limits.NAME_LENGTH:
            return None
        return self._beasts.get(_key(name)) or self._by_stems.get(_stems(name))

    @cached_property
    def _by_stems(self) -> dict[tuple[str, ...], BestiaryEntry]:
        return {_stems(beast.name): beast for beast in reversed(self._beasts.values())}

    def find(self, name: str) -> BestiaryEntry:
        if beast := self.get(name):
            return beast
        raise InputError(f"{quote(name)} is not in the bestiary{self.advice(name)}")

    def advice(self, name: str, others: Iterable[str] = ()) -> str:
        """The end of a message about a name that is not known. There are too many to offer them all."""
        meant = closest(name, (each.lower() for each in (*others, *(beast.name for beast in self))))
        return f"; did you mean {meant!r}?" if meant else "; `affray bestiary` lists its creatures"


def search(words: str = "", rules: str | None = None) -> list[BestiaryEntry]:
    """Those with every word in their name, tags or notes. The ones that have them in the name come first."""
    wanted = _stems(words)

    def in_name(beast: BestiaryEntry, word: str) -> bool:
        return word in f"{fold(beast.name)} {' '.join(_stems(beast.name))}"

    def fits(beast: BestiaryEntry) -> bool:
        about = f"{beast.tags} {beast.entry.get('notes', '')}"
        others = (*_words(about), *_stems(about))
        return all(in_name(beast, word) or any(each.startswith(word) for each in others) for word in wanted)

    found = [beast for each in ([rules] if rules else register.PACKAGES) for beast in Bestiary(each) if fits(beast)]
    return sorted(found, key=lambda beast: (not all(in_name(beast, word) for word in wanted), fold(beast.name)))


def add(beasts: Iterable[BestiaryEntry], *, replace: bool = False) -> list[Added]:
    """Keep creatures, and say what became of each. One whose name is in use is left out, unless it is to `replace`."""
    checked = [_fit_to_keep(beast) for beast in beasts]
    with shelf.changing() as own:
        books = {rules: _beasts(rules, own.read) for rules in {beast.rules for beast in checked}}
        results, just_added = list[Added](), set[tuple[str, str]]()
        for beast in checked:
            key = _key(beast.name)
            there = books[beast.rules].get(key)
            if there and there.entry == beast.entry:
                results.append(Added.ALREADY_THERE)
            elif there and (not replace or (beast.rules, key) in just_added):
                results.append(Added.NAME_TAKEN)
                continue
            else:
                own.drop(beast.rules, (there or beast).name)
                own.put(beast.rules, beast.entry, beast.original)
                books[beast.rules][key] = beast
                results.append(Added.REPLACED if there else Added.NEW)
            just_added.add((beast.rules, key))
    return results


def remove(name: str, rules: str = register.DEFAULT) -> BestiaryEntry:
    """Take out one of the referee's own, which is given back. A bundled one that it stood in for returns."""
    try:
        beast = Bestiary(rules).find(name)
    except shelf.DamagedCreature as damaged:
        if _key(damaged.name) != _key(name):
            raise
        beast = BestiaryEntry(rules_called(rules), {"name": damaged.name}, original=damaged.remains)
    if _key(beast.name) != _key(name):
        raise InputError(f"to remove {quote(beast.name)}, give its name as it is written")
    if not beast.own:
        raise InputError(f"{quote(beast.name)} comes with Affray, and only your own creatures can be removed")
    with shelf.changing() as own:
        own.drop(beast.rules, beast.name)
    return beast


def _fit_to_keep(beast: BestiaryEntry) -> BestiaryEntry:
    """How many there are belongs to an encounter, not to the creature."""
    from affray.files.bestiary.references import check_with_summonses  # which looks creatures up in here

    rules = rules_called(beast.rules)
    name = check_with_summonses(beast.entry, rules).name
    entry = {key: value for key, value in beast.entry.items() if key != "count"} | {"name": name}
    return BestiaryEntry(rules, entry, original=beast.original.encode(errors="replace").decode())


def _beasts(named: str, read_own: Callable[[str], list[tuple[Entry, str]]]) -> dict[str, BestiaryEntry]:
    rules = rules_called(named)
    bundled = (BestiaryEntry(rules, deepcopy(entry), own=False, tags=tags) for tags, entry in _bundled(rules))
    kept = (BestiaryEntry(rules, entry, tags="own", original=original) for entry, original in read_own(rules))
    return {_key(beast.name): beast for beast in (*bundled, *kept)}


@cache
def _bundled(rules: str) -> list[tuple[str, Entry]]:
    """A file lists creatures under their tiers, each with `tags` beside the keys of its entry."""
    file = register.folder(rules) / "bestiary.yaml"
    tiers = parse(file.read_bytes(), file.name).plain() if file.exists() else {}
    return [(f"{tier} {entry.pop('tags')}", entry) for tier, entries in tiers.items() for entry in entries]


def _words(name: str) -> list[str]:
    return re.findall(r"[^\W_]+", fold(name))


def _key(name: str) -> str:
    """`Wolf, Dire` is `dire wolf`."""
    return " ".join(sorted(_words(name))) or name


def _stems(name: str) -> tuple[str, ...]:
    return tuple(sorted(map(stem, _words(name))))
