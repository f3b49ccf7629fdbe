"""A stat block as it was printed, whatever form it came in."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from affray.statblocks.labels import Label, label_of
from affray.statblocks.text import is_blank, plain

LONGEST_FIELD = 1_000
_CUMULATIVE = (Label.SPECIAL, Label.ATTACKS)


@dataclass(slots=True)
class StatBlock:
    lines: range
    """Where it is, counting from 0."""
    text: str
    fields: dict[Label, str] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    """What has been assumed or left out so far."""
    fault: str = ""
    """Why it cannot be read, if that is known already."""
    is_card: bool = False
    """Whether it is in the OSR+ shorthand, whose fields are its own."""

    @classmethod
    def at(cls, lines: list[str], first: int, end: int) -> "StatBlock":
        return cls(range(first, end), "\n".join(lines[first:end]))

    def __getitem__(self, label: Label) -> str:
        return self.fields.get(label, "")

    def add(self, label: Label, value: str) -> None:
        """The first value for a label counts, except that attacks and special abilities add up."""
        value = plain(value)
        if not self[label]:
            self.fields[label] = value
        elif label in _CUMULATIVE and not is_blank(value) and len(self[label]) <= LONGEST_FIELD:
            self.fields[label] = _together(self[label], value)

    def add_trait(self, name: str, description: str) -> None:
        """Only a breath is read further than its name."""
        if re.search(r"\bbreath\b", name, re.IGNORECASE):
            self.add(Label.BREATH, description[:LONGEST_FIELD])
        else:
            self.add(Label.SPECIAL, name)

    def has(self, labels: Iterable[Label]) -> bool:
        return any(self[label] for label in labels)

    def fill(self, pairs: Iterable[tuple[str, Any]]) -> "StatBlock":
        """From keys or headings and their values. Those that mean nothing in a fight are passed over."""
        for key, value in pairs:
            if label := label_of(key):
                self.add(label, _as_text(value))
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
