"""Importing stat blocks: `statblocks` finds them in a text, and a rule set's converter makes each a creature."""

import math
from collections.abc import Callable, Collection, Mapping
from dataclasses import asdict, dataclass, field
from functools import partial
from typing import Any, Protocol, cast, get_args

from charset_normalizer import from_bytes

from affray.core import limits
from affray.core.errors import InputError, quote, suggest
from affray.core.yaml_reader import Node
from affray.files.bestiary.book import BestiaryEntry
from affray.files.bestiary.references import References
from affray.files.entries import Entry, check_enemy, rules_called
from affray.rulesets import register
from affray.statblocks.abilities.found import FoundAbility
from affray.statblocks.accounts import close_accounts
from affray.statblocks.block import PrintedNumbers, StatBlock
from affray.statblocks.finder import Document, check_readable
from affray.statblocks.forms.own_yaml import typed
from affray.statblocks.labels import Label
from affray.statblocks.namesakes import kind_suggested_by
from affray.statblocks.scores import AcDirection, first_number
from affray.statblocks.spans import Span

UNNAMED = "Unnamed creature"
_NOT_UNDEAD = "its block does not say that it is undead, so it is played as living; if it is, give it `types: undead`"
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
"""The first that fits counts. Which of them looks likeliest is no guide in a short list of strange names."""
_STEPS = 4
"""Finding the blocks takes about a quarter of the time."""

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
    lines: range
    """Its own, counting from 1. The original also has, above them, what its page tells of all its kind."""
    original: str
    spans: list[Span]
    """What became of every word of the original."""
    abilities: list[FoundAbility]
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
    if not (readings := from_bytes(content, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False)):
        raise InputError("this is not text in UTF-8, UTF-16 or Windows-1252; save it as UTF-8, or paste the text")
    return str(min(readings, key=lambda reading: _ENCODINGS.index(reading.encoding)))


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
    only: int | None = None,
    in_a_room: bool = False,
    progress: Progress | None = None,
) -> ImportResult:
    """Every stat block in a text.

    `ac` says which way a lone armour class runs, and `rules` which rule set to convert to. `without` has the keys or
    names of abilities to turn off. `corrections` gives, by key, the words to read in place of an ability's own.
    `only` is the line of the blocks to convert, if not all. `in_a_room`, the prose near a block is seldom about it.
    """
    _check_size(text[: limits.IMPORT_BYTES + 1].encode(errors="replace"))
    if ac is not None and ac not in get_args(AcDirection):
        raise InputError(f"ac: unknown direction {quote(ac)}{suggest(ac, get_args(AcDirection))}")
    rules = None if rules is None else rules_called(rules)
    corrections = {**(corrections or {}), **dict.fromkeys(without, "")}
    document, blocks = Document(text, is_a_room=in_a_room), list[StatBlock]()
    lines, tell = len(document.lines), progress or (lambda done, total: None)
    found = 0
    for block in document.find_numbers():
        blocks.append(block)
        tell(found := min(found + len(block.lines), lines), _STEPS * lines)
    creatures, failures = [], []
    for block in document.complete(blocks):
        block.corrections, line = corrections, block.lines.start + 1
        try:
            if only in (None, line):
                creatures.append(_creature(block, rules, ac) if block.entry is None else _as_it_is(block, rules))
        except InputError as error:
            failures.append(FailedBlock(block[Label.NAME], line, str(error), block.text))
        tell(lines + (_STEPS - 1) * block.lines.start, _STEPS * lines)
    tell(_STEPS * lines, _STEPS * lines)
    return ImportResult(creatures, failures, document.unread())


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
    block.summoned = partial(_summoned, rules, block[Label.NAME])
    numbers, printed = converter.convert(block, ac)
    _copy_to_its_kin(numbers, block[Label.NAME])
    if kind_suggested_by(block[Label.NAME]) == "undead" and not numbers.get("types"):
        block.notes.append(_NOT_UNDEAD)
    spans = close_accounts(block)
    name, count, warnings = (
        block[Label.NAME] or UNNAMED,
        first_number(block, Label.COUNT),
        list(dict.fromkeys(block.notes)),
    )
    entry: Entry = {"name": name}
    if count and count > 1:
        entry["count"] = count
    entry |= numbers
    if warnings:
        entry["notes"] = list(warnings)
    check_enemy(entry, rules)
    return _imported(block, rules, entry, warnings, printed, spans)


def _copy_to_its_kin(numbers: Entry, name: str) -> None:
    """Those of its own kind that it summons are as it is, but summon no more."""
    abilities = numbers.get("abilities", [])
    others = [each for each in abilities if "summons" not in each]
    for kin in (each["summons"] for each in abilities if each not in others):
        if kin["name"] == name:
            del kin["hp"]
            kin |= {key: value for key, value in (numbers | {"abilities": others}).items() if value != []}


def _summoned(rules: str, summoner: str, counted: str) -> Entry | None:
    """From the bestiary. One of the summoner's own kind has no true numbers until the summoner has."""
    count, _, name = counted.partition(" ")
    if name == summoner:
        return {"name": name, "count": int(count) if count.isdigit() else count, "hp": 1}
    try:
        entry: Entry = typed(References(rules).in_entry(Node.of(counted)).plain())
    except InputError:
        return None
    return entry


def _as_it_is(block: StatBlock, wanted: str | None) -> ImportedCreature:
    """Affray's own YAML is not converted. Unless it names its rule set, it is for the first that takes it."""
    errors = []
    named = [rules_called(block.rules)] if block.rules else sorted(register.PACKAGES, key=lambda each: each != wanted)
    for rules in named:
        try:
            spelled_out = References(rules).in_entry(Node.of(block.entry)).plain()
            name = check_enemy(spelled_out, rules).name
        except InputError as error:
            errors.append(error)
            continue
        warnings = (
            [f"it is for the {rules} rules, and cannot be converted to {wanted}"] if wanted not in (None, rules) else []
        )
        entry = {"name": name} | typed(spelled_out)
        return _imported(block, rules, entry, warnings, PrintedNumbers(), block.ledger.spans())
    raise errors[0]


def _imported(
    block: StatBlock, rules: str, entry: Entry, warnings: list[str], printed: PrintedNumbers, spans: list[Span]
) -> ImportedCreature:
    return ImportedCreature(
        name=entry["name"],
        rules=rules,
        creature=entry,
        warnings=warnings,
        read=printed,
        line=block.lines.start + 1,
        lines=range(block.lines.start + 1, block.lines.stop + 1),
        original=block.text,
        spans=spans,
        abilities=block.abilities,
        name_is_guessed=block.name_is_guessed or not block[Label.NAME],
    )


def _nothing_found(failures: list[FailedBlock]) -> str:
    if not failures:
        return "found no stat block; one needs Hit Dice or hit points, as in 'Goblin: AC 6, HD 1, Att 1d6, ML 7'"
    return f"{failures[0]}; nor were {len(failures) - 1:,} more" if failures[1:] else str(failures[0])
