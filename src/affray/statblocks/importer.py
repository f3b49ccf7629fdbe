"""Text in, creatures out."""

from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass, fields
from typing import Any, BinaryIO, get_args

from affray.core import limits
from affray.core.errors import InputError, quote, suggest
from affray.files.bestiary.book import Beast
from affray.files.entries import check_enemy
from affray.statblocks import conversion, shorthand
from affray.statblocks.block import Block, Reading
from affray.statblocks.forms import cards, foundry, obsidian, running, tables, terse
from affray.statblocks.labels import Label
from affray.statblocks.scores import Direction, number
from affray.statblocks.text import lines_of

UNNAMED = "Unnamed creature"

_FORMS: tuple[Callable[[list[str]], Iterable[Block]], ...] = (
    obsidian.blocks,
    obsidian.front_matter,
    foundry.blocks,
    cards.blocks,
    tables.by_rows,
    tables.by_columns,
    terse.blocks,
    running.blocks,
)
"""From the strictest to the most tolerant. Each sees only the lines that those before it left."""


@dataclass(frozen=True, slots=True)
class Imported:
    name: str
    rules: str
    creature: dict[str, Any]
    """An entry ready for `enemies`, with the warnings as its notes."""
    warnings: list[str]
    read: Reading
    line: int
    original: str

    def as_dict(self) -> dict[str, Any]:
        return {each.name: getattr(self, each.name) for each in fields(self)} | {"read": asdict(self.read)}

    def as_beast(self) -> Beast:
        return Beast(self.rules, self.creature, original=self.original)


@dataclass(frozen=True, slots=True)
class Failure:
    """A block that could not be made into a creature."""

    name: str
    line: int
    reason: str
    original: str

    def __str__(self) -> str:
        return f"line {self.line}: {quote(self.name) if self.name else 'a block'} was not imported: {self.reason}"


@dataclass(frozen=True, slots=True)
class Haul:
    creatures: list[Imported]
    failures: list[Failure]


def read_file(file: BinaryIO, *, ac: Direction | None = None) -> Haul:
    content = file.read(limits.IMPORT_BYTES + 1)
    _check_size(content)
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise InputError(f"line {line}: this is not text in UTF-8; save it as UTF-8, or paste the text") from None
    return read_blocks(text, ac=ac)


def read_blocks(text: str, *, ac: Direction | None = None) -> Haul:
    """Every stat block in a text. `ac` says which way a lone armour class runs. No creature at all is an InputError."""
    _check_size(text[: limits.IMPORT_BYTES + 1].encode(errors="replace"))
    if ac is not None and ac not in get_args(Direction):
        raise InputError(f"ac: unknown direction {quote(ac)}{suggest(ac, get_args(Direction))}")
    haul = Haul([], [])
    for block in _blocks(text):
        try:
            haul.creatures.append(_creature(block, ac))
        except InputError as error:
            haul.failures.append(Failure(block[Label.NAME], block.lines.start + 1, str(error), block.text))
    if not haul.creatures:
        raise InputError(_nothing_found(haul.failures))
    return haul


def _check_size(content: bytes) -> None:
    if len(content) > limits.IMPORT_BYTES:
        raise InputError(f"the text is over the limit of {limits.IMPORT_BYTES // 10**6} MB for an import")


def _blocks(text: str) -> list[Block]:
    lines, found = lines_of(text), list[Block]()
    for form in _FORMS:
        blocks = list(form(lines))
        for taken in {block.lines for block in blocks}:
            lines[taken.start : taken.stop] = [""] * len(taken)
        found += blocks
    return sorted(found, key=lambda block: block.lines.start)


def _creature(block: Block, ac: Direction | None) -> Imported:
    if block.fault:
        raise InputError(block.fault)
    rules = shorthand.RULES if block.card else conversion.RULES
    numbers, reading = shorthand.convert(block) if block.card else conversion.convert(block, ac)
    if not block[Label.NAME]:
        block.notes.append("no name was found for it")
    name, count, warnings = block[Label.NAME] or UNNAMED, number(block[Label.COUNT]), list(dict.fromkeys(block.notes))
    entry = {"name": name, **({"count": count} if count and count > 1 else {}), **numbers}
    if warnings:
        entry["notes"] = list(warnings)
    check_enemy(entry, rules)
    return Imported(name, rules, entry, warnings, reading, block.lines.start + 1, block.text)


def _nothing_found(failures: list[Failure]) -> str:
    if not failures:
        return "found no stat block; one needs Hit Dice or hit points, as in 'Goblin: AC 6, HD 1, Att 1d6, ML 7'"
    return f"{failures[0]}; nor were {len(failures) - 1:,} more" if failures[1:] else str(failures[0])
