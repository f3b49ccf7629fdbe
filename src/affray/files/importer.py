"""Importing stat blocks: `statblocks` finds them in a text, and a rule set's converter makes each a creature."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import asdict, dataclass, field
from typing import TYPE_CHECKING, Any, BinaryIO, Protocol, cast, get_args

from charset_normalizer import from_bytes

from affray.core import limits
from affray.core.errors import InputError, quote, suggest
from affray.files.bestiary.book import BestiaryEntry
from affray.files.entries import Entry, check_enemy, rules_called
from affray.rulesets import register
from affray.statblocks.accounts import close_accounts
from affray.statblocks.block import PrintedNumbers, StatBlock
from affray.statblocks.finder import check_readable, find_blocks
from affray.statblocks.labels import Label
from affray.statblocks.scores import AcDirection, number
from affray.statblocks.spans import Span

if TYPE_CHECKING:
    from affray.statblocks.abilities.found import FoundAbility

UNNAMED = "Unnamed creature"
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]

Progress = Callable[[int, int], None]
"""Is told how much is done, and out of how much."""


class Converter(Protocol):
    """A rule set's `converter` module."""

    def takes(self, block: StatBlock) -> bool:
        """Whether a block in this form is its own, when no rule set is asked for."""

    def can_convert(self, block: StatBlock) -> bool:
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
    spans: list[Span]
    """What became of every word of the original."""
    abilities: list["FoundAbility"]
    name_is_guessed: bool
    """Whether it has no name, or one that was picked out of a sentence."""

    def as_dict(self) -> dict[str, Any]:
        abilities = [
            {"name": each.name, "played": each.played, "key": each.key, "sentence": each.sentence}
            for each in self.abilities
        ]
        return {
            "name": self.name,
            "rules": self.rules,
            "creature": self.creature,
            "warnings": self.warnings,
            "read": asdict(self.read),
            "abilities": abilities,
            "line": self.line,
            "original": self.original,
            "spans": [asdict(span) for span in self.spans],
        }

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
    unread: list[range] = field(default_factory=list)
    """The lines that have words and belong to no block, counting from 1."""


def decode(content: bytes) -> str:
    """A file's text, whichever way an editor or a spreadsheet has saved it."""
    _check_size(content)
    if (best := from_bytes(content, cp_isolation=_ENCODINGS, preemptive_behaviour=False).best()) is None:
        raise InputError("this is not text in UTF-8, UTF-16 or Windows-1252; save it as UTF-8, or paste the text")
    return str(best)


def read_file(file: BinaryIO, **options: Any) -> ImportResult:
    """It takes the options of `read_all`."""
    return read_blocks(decode(file.read(limits.IMPORT_BYTES + 1)), **options)


def read_blocks(text: str, **options: Any) -> ImportResult:
    """As `read_all`, except that no creature at all is an InputError."""
    imported = read_all(text, **options)
    if not imported.creatures:
        raise InputError(_nothing_found(imported.failures))
    return imported


def read_all(
    text: str,
    *,
    ac: AcDirection | None = None,
    rules: str | None = None,
    without: Collection[str] = (),
    corrections: Mapping[str, str] | None = None,
    progress: Progress | None = None,
) -> ImportResult:
    """Every stat block in a text.

    `ac` says which way a lone armour class runs, and `rules` which rule set to convert to. `without` has the keys or
    names of abilities to turn off. `corrections` gives, by key, the words to read in place of an ability's own.
    """
    _check_size(text[: limits.IMPORT_BYTES + 1].encode(errors="replace"))
    if ac is not None and ac not in get_args(AcDirection):
        raise InputError(f"ac: unknown direction {quote(ac)}{suggest(ac, get_args(AcDirection))}")
    rules = None if rules is None else rules_called(rules)
    corrections = {**(corrections or {}), **dict.fromkeys(without, "")}
    imported, blocks = ImportResult([], []), find_blocks(text)
    for done, block in enumerate(blocks, 1):
        block.corrections = corrections
        try:
            imported.creatures.append(_creature(block, rules, ac))
        except InputError as error:
            imported.failures.append(FailedBlock(block[Label.NAME], block.lines.start + 1, str(error), block.text))
        if progress:
            progress(done, len(blocks))
    return imported


def _check_size(content: bytes) -> None:
    if len(content) > limits.IMPORT_BYTES:
        raise InputError(f"the text is over the limit of {limits.IMPORT_BYTES // 10**6} MB for an import")


def _converters() -> dict[str, Converter]:
    """By rule set, in the register's order."""
    modules = {rules: register.module(rules, "converter") for rules in register.PACKAGES}
    return {rules: cast("Converter", module) for rules, module in modules.items() if module}


def _converter_for(block: StatBlock, wanted: str | None) -> tuple[str, Converter]:
    """That of the rule set that is wanted, if it can convert the block. Otherwise the first that takes it."""
    converters = _converters()
    if wanted in converters and converters[wanted].can_convert(block):
        return wanted, converters[wanted]
    for rules, converter in converters.items():
        if converter.takes(block):
            if wanted:
                block.notes.append(f"it is for the {rules} rules, and cannot be converted to {wanted}")
            return rules, converter
    raise InputError("no rule set converts a block in this form")


def _creature(block: StatBlock, wanted: str | None, ac: AcDirection | None) -> ImportedCreature:
    check_readable(block)
    rules, converter = _converter_for(block, wanted)
    numbers, printed = converter.convert(block, ac)
    if not block[Label.NAME]:
        block.notes.append("no name was found for it")
    spans = close_accounts(block)
    name, count, warnings = block[Label.NAME] or UNNAMED, number(block[Label.COUNT]), list(dict.fromkeys(block.notes))
    entry: Entry = {"name": name}
    if count and count > 1:
        entry["count"] = count
    entry |= numbers
    if warnings:
        entry["notes"] = list(warnings)
    check_enemy(entry, rules)
    line, is_guessed = block.lines.start + 1, block.name_is_guessed or not block[Label.NAME]
    return ImportedCreature(name, rules, entry, warnings, printed, line, block.text, spans, block.abilities, is_guessed)


def _nothing_found(failures: list[FailedBlock]) -> str:
    if not failures:
        return "found no stat block; one needs Hit Dice or hit points, as in 'Goblin: AC 6, HD 1, Att 1d6, ML 7'"
    return f"{failures[0]}; nor were {len(failures) - 1:,} more" if failures[1:] else str(failures[0])
