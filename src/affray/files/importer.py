"""Importing stat blocks: `statblocks` finds them in a text, and a rule set's converter makes each a creature."""

from dataclasses import asdict, dataclass, fields
from typing import Any, BinaryIO, Protocol, cast, get_args

from affray.core import limits
from affray.core.errors import InputError, quote, suggest
from affray.files.bestiary.book import BestiaryEntry
from affray.files.entries import Entry, check_enemy
from affray.rulesets import register
from affray.statblocks.block import PrintedNumbers, StatBlock
from affray.statblocks.finder import check_readable, find_blocks
from affray.statblocks.labels import Label
from affray.statblocks.scores import AcDirection, number

UNNAMED = "Unnamed creature"


class Converter(Protocol):
    """A rule set's `converter` module."""

    def takes(self, block: StatBlock) -> bool:
        """Whether it can make a creature of a block in this form."""

    def convert(self, block: StatBlock, direction: AcDirection | None) -> tuple[Entry, PrintedNumbers]:
        """An entry for `enemies`, short of its name, count and notes. What is assumed goes in the block's notes."""


@dataclass(frozen=True, slots=True)
class ImportedCreature:
    name: str
    rules: str
    creature: Entry
    """An entry ready for `enemies`, with the warnings as its notes."""
    warnings: list[str]
    read: PrintedNumbers
    line: int
    original: str

    def as_dict(self) -> dict[str, Any]:
        return {each.name: getattr(self, each.name) for each in fields(self)} | {"read": asdict(self.read)}

    def as_beast(self) -> BestiaryEntry:
        return BestiaryEntry(self.rules, self.creature, original=self.original)


@dataclass(frozen=True, slots=True)
class FailedBlock:
    """A block that could not be made into a creature."""

    name: str
    line: int
    reason: str
    original: str

    def __str__(self) -> str:
        return f"line {self.line}: {quote(self.name) if self.name else 'a block'} was not imported: {self.reason}"


@dataclass(frozen=True, slots=True)
class ImportResult:
    creatures: list[ImportedCreature]
    failures: list[FailedBlock]


def read_file(file: BinaryIO, *, ac: AcDirection | None = None) -> ImportResult:
    content = file.read(limits.IMPORT_BYTES + 1)
    _check_size(content)
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise InputError(f"line {line}: this is not text in UTF-8; save it as UTF-8, or paste the text") from None
    return read_blocks(text, ac=ac)


def read_blocks(text: str, *, ac: AcDirection | None = None) -> ImportResult:
    """Every stat block in a text. `ac` says which way a lone armour class runs. No creature at all is an InputError."""
    _check_size(text[: limits.IMPORT_BYTES + 1].encode(errors="replace"))
    if ac is not None and ac not in get_args(AcDirection):
        raise InputError(f"ac: unknown direction {quote(ac)}{suggest(ac, get_args(AcDirection))}")
    imported, converters = ImportResult([], []), _converters()
    for block in find_blocks(text):
        try:
            imported.creatures.append(_creature(block, converters, ac))
        except InputError as error:
            imported.failures.append(FailedBlock(block[Label.NAME], block.lines.start + 1, str(error), block.text))
    if not imported.creatures:
        raise InputError(_nothing_found(imported.failures))
    return imported


def _check_size(content: bytes) -> None:
    if len(content) > limits.IMPORT_BYTES:
        raise InputError(f"the text is over the limit of {limits.IMPORT_BYTES // 10**6} MB for an import")


def _converters() -> dict[str, Converter]:
    """By rule set, in the register's order."""
    modules = {rules: register.module(rules, "converter") for rules in register.PACKAGES}
    return {rules: cast("Converter", module) for rules, module in modules.items() if module}


def _creature(block: StatBlock, converters: dict[str, Converter], ac: AcDirection | None) -> ImportedCreature:
    """It is for the first rule set that takes the block."""
    check_readable(block)
    rules = next((rules for rules, converter in converters.items() if converter.takes(block)), None)
    if rules is None:
        raise InputError("no rule set converts a block in this form")
    numbers, printed = converters[rules].convert(block, ac)
    if not block[Label.NAME]:
        block.notes.append("no name was found for it")
    name, count, warnings = block[Label.NAME] or UNNAMED, number(block[Label.COUNT]), list(dict.fromkeys(block.notes))
    entry: Entry = {"name": name}
    if count and count > 1:
        entry["count"] = count
    entry |= numbers
    if warnings:
        entry["notes"] = list(warnings)
    check_enemy(entry, rules)
    return ImportedCreature(name, rules, entry, warnings, printed, block.lines.start + 1, block.text)


def _nothing_found(failures: list[FailedBlock]) -> str:
    if not failures:
        return "found no stat block; one needs Hit Dice or hit points, as in 'Goblin: AC 6, HD 1, Att 1d6, ML 7'"
    return f"{failures[0]}; nor were {len(failures) - 1:,} more" if failures[1:] else str(failures[0])
