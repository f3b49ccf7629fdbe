"""A stat block as it was printed, whatever form it came in."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from affray.statblocks.card import Card
from affray.statblocks.labels import SET_ASIDE, Label, label_of
from affray.statblocks.ledger import Ledger
from affray.statblocks.passages import Passage, PassageKind
from affray.statblocks.spans import Use
from affray.statblocks.text import is_blank, plain

if TYPE_CHECKING:
    from affray.statblocks.abilities.found import FoundAbility

LONGEST_FIELD = 1_000
DESCRIPTION = "description"
"""The meaning of prose in which no ability was found."""
_CUMULATIVE = (Label.SPECIAL, Label.ATTACKS)


@dataclass(slots=True)
class StatBlock:
    lines: range
    """Where it is, counting from 0."""
    text: str
    fields: dict[Label, str] = field(default_factory=dict)
    passages: list[Passage] = field(default_factory=list)
    """Each stretch that may tell of an ability. Those that a page shares come first."""
    card: Card | None = None
    """Its parts, if it is in the OSR+ shorthand, which has no fields but its name."""
    notes: list[str] = field(default_factory=list)
    """What has been assumed or left out so far."""
    fault: str = ""
    """Why it cannot be read, if that is known already."""
    name_is_guessed: bool = False
    corrections: Mapping[str, str] = field(default_factory=dict)
    """By the key of an ability, the words to read in place of its own. No words turn it off."""
    abilities: list["FoundAbility"] = field(default_factory=list)
    """What a converter found in the passages."""
    ledger: Ledger = field(init=False)
    places: dict[Label, list[range]] = field(init=False, default_factory=dict)
    """Where each field is in the text."""

    def __post_init__(self) -> None:
        self.ledger = Ledger(self.text)

    @classmethod
    def at(cls, lines: list[str], first: int, end: int) -> "StatBlock":
        return cls(range(first, end), "\n".join(lines[first:end]))

    @property
    def is_card(self) -> bool:
        return self.card is not None

    def __getitem__(self, label: Label) -> str:
        return self.fields.get(label, "")

    def has(self, labels: Iterable[Label]) -> bool:
        return any(self[label] for label in labels)

    def add(self, label: Label, value: str, key: str = "") -> None:
        """`key` is the label as printed. The first value counts, except that attacks and special abilities add up."""
        value = plain(value)
        if label in (Label.SPECIAL, Label.BREATH) and not is_blank(value):
            self.add_passage(value, PassageKind.LABELLED, name=key)
        else:
            place = self.account(f"{key} {value}", Use.SET_ASIDE if label in SET_ASIDE else Use.USED, label.meaning)
            self.places.setdefault(label, []).append(place)
        if not self[label]:
            self.fields[label] = value
        elif label in _CUMULATIVE and not is_blank(value) and len(self[label]) <= LONGEST_FIELD:
            self.fields[label] = _together(self[label], value)

    def add_trait(self, name: str, description: str) -> None:
        self.add_passage(description.removeprefix(name).lstrip(":. "), PassageKind.TRAIT, name=name)
        label, value = (Label.BREATH, description) if re.search(r"(?i)\bbreath\b", name) else (Label.SPECIAL, name)
        self.fields[label] = _together(self[label], value)

    def add_passage(
        self,
        text: str,
        kind: PassageKind,
        *,
        name: str = "",
        attack: str = "",
        shared: bool = False,
        at: range | None = None,
    ) -> Passage:
        """Until an ability claims it, prose is description and anything else is not understood."""
        place = self.ledger.take(f"{name} {text}") or self.ledger.take(text) if at is None else at
        self.ledger.mark(
            place, *((Use.SET_ASIDE, DESCRIPTION) if kind is PassageKind.PROSE else (Use.NOT_UNDERSTOOD, ""))
        )
        self.passages.append(passage := Passage(text, kind, name, attack, shared, place))
        return passage

    def account(self, words: str, use: Use, meaning: str) -> range:
        """Say what some words that nothing has claimed yet were taken for."""
        self.ledger.mark(place := self.ledger.take(words), use, meaning)
        return place

    def mark_field(self, label: Label, use: Use) -> None:
        for place in self.places.get(label, []):
            self.ledger.mark(place, use, label.meaning)

    def settle(self, passage: Passage, use: Use, meaning: str) -> None:
        """Say what a whole passage was taken for, when that is no ability: a card's attack, or its gear."""
        self.ledger.mark(passage.place, use, meaning)

    def fill(self, pairs: Iterable[tuple[str, Any]]) -> "StatBlock":
        """From keys or headings and their values."""
        for key, value in pairs:
            if label := label_of(key):
                self.add(label, _as_text(value), key)
        return self


@dataclass(frozen=True, slots=True)
class PrintedNumbers:
    """A block's own numbers, before conversion. None is a number that it does not print."""

    hd: float | None = None
    hp_bonus: int | None = None
    ac_ascending: int | None = None
    ac_descending: int | None = None
    morale: int | None = None
    damage: list[str] = field(default_factory=list)


def _together(first: str, second: str) -> str:
    """A number in one column and a name in another are one attack: `2` and `claws`."""
    if first.isdigit() != second.isdigit():
        return f"{first} {second}" if first.isdigit() else f"{second} {first}"
    return second if is_blank(first) else f"{first}, {second}"


def _as_text(value: Any) -> str:
    """A list is given by its items, and a mapping in it by its name."""
    items = value if isinstance(value, list) else [value]
    scalars = (item.get("name") if isinstance(item, dict) else item for item in items)
    return ", ".join(str(scalar) for scalar in scalars if isinstance(scalar, str | int | float))
