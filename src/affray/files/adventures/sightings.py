"""What is made of a creature that a room speaks of."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from affray.files.adventures.counts import Count
from affray.files.adventures.names import Stats


class Standing(StrEnum):
    COUNTED = "counted"
    NO_STATS = "no_stats"
    PASSED_OVER = "passed_over"


@dataclass(frozen=True, slots=True)
class Sighting:
    name: str
    count: Count
    stats: Stats | None
    line: int = 0
    sentence: str = ""
    passed_over: str = ""
    """Why, if it is."""
    doubts: tuple[str, ...] = ()
    id: str = ""
    """Unique in its room, and the same whenever that room is read."""
    is_corrected: bool = False
    place: int = 0
    """How far into its paragraph it is named."""
    arrives: int = 1
    """The round in which it comes."""

    @property
    def standing(self) -> Standing:
        if self.passed_over:
            return Standing.PASSED_OVER
        return Standing.COUNTED if self.stats else Standing.NO_STATS

    def __str__(self) -> str:
        who = self.name if self.count.value == "1" else f"{self.count.value} × {self.name}"
        return f"{who} (in round {self.arrives})" if self.arrives > 1 else who

    def as_dict(self) -> dict[str, Any]:
        block = self.stats and self.stats.block
        source = self.stats and {"from": self.stats.source, "name": self.stats.name, "line": block and block.line}
        return {
            "id": self.id,
            "name": self.name,
            "standing": self.standing,
            "count": self.count.value,
            "count_from": self.count.basis,
            "stats": source,
            "line": self.line or None,
            "sentence": self.sentence,
            "reason": self.passed_over,
            "doubts": list(self.doubts),
        }
