"""The `import` and `bestiary` commands. Each imports what it needs, so that `--help` stays quick."""

import json
import sys
from contextlib import nullcontext
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from affray.cli.options import JsonFlag
from affray.core.errors import InputError, quote
from affray.core.spelling import plural

if TYPE_CHECKING:
    from affray.files.bestiary.book import BestiaryEntry
    from affray.files.importer import ImportResult

app = typer.Typer()


class AcOption(StrEnum):
    ASCENDING = "ascending"
    DESCENDING = "descending"


ReplaceFlag = Annotated[bool, typer.Option("--replace", help="Let these replace creatures of the same name.")]


@app.command("import")
def import_blocks(
    file: Annotated[
        str, typer.Argument(metavar="FILE", help="Text with stat blocks in it; - is standard input.")
    ] = "-",
    ac: Annotated[AcOption | None, typer.Option(case_sensitive=False, help="How a lone armour class runs.")] = None,
    save: Annotated[bool, typer.Option("--save", help="Keep the creatures in your bestiary.")] = False,
    replace: ReplaceFlag = False,
    as_json: JsonFlag = False,
) -> None:
    """Turn other games' stat blocks into creatures, ready to paste under `enemies:`."""
    if replace and not save:
        raise InputError("--replace goes with --save")
    imported = _read(file, ac)
    if save:
        _keep([creature.as_beast() for creature in imported.creatures], replace=replace)
    if as_json:
        print(json.dumps([creature.as_dict() for creature in imported.creatures], indent=2))
    else:
        print("\n".join(_with_original(each.original, each.creature) for each in imported.creatures), end="")
    for failure in imported.failures:
        _say(f"affray: {_file_name(file)}, {failure}")


@app.command()
def bestiary(
    words: Annotated[list[str] | None, typer.Argument(help="Part of a name, a tier or a kind, such as undead.")] = None,
    rules: Annotated[str | None, typer.Option(help="Only this rule set's creatures.")] = None,
    full: Annotated[bool, typer.Option("--full", help="Print whole entries, to paste into a file.")] = False,
    add: Annotated[str | None, typer.Option(metavar="FILE", help="Keep the enemies of a YAML file.")] = None,
    replace: ReplaceFlag = False,
    remove: Annotated[str | None, typer.Option(metavar="NAME", help="Take out one of your own.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Search the bestiary, or change your own part of it."""
    from affray.files import loader
    from affray.files.bestiary import book
    from affray.rulesets import register

    if sum(map(bool, (words, add, remove))) > 1:
        raise InputError("search, --add or --remove: give one at a time, and put quotes round a name with spaces")
    if add:
        found = loader.load_beasts(add, rules)
        _keep(found, replace=replace)
    elif remove:
        found = [book.remove(remove, rules or register.DEFAULT)]
        _say(f"Removed {found[0].name}. To have it back, give its entry to --add.")
    elif not (found := book.search(" ".join(words or ()), rules)):
        _say(f"Nothing in the bestiary matches {quote(' '.join(words or ()))}.")
    if as_json:
        print(json.dumps([_described(beast) for beast in found], indent=2))
    elif full or remove:
        print("\n".join(_with_original(beast.original, beast.entry) for beast in found), end="")
    elif found:
        _show(found, in_sentences=bool(words or add))


def _say(message: str) -> None:
    print(message, file=sys.stderr)


def _file_name(file: str) -> str:
    return "standard input" if file == "-" else file if file.isprintable() else repr(file)


def _read(file: str, ac: AcOption | None) -> "ImportResult":
    from affray.files.importer import read_file

    if file == "-" and sys.stdin.isatty():
        _say("Paste the stat blocks, then press Ctrl-D on a new line (on Windows, Ctrl-Z and Enter).")
    try:
        with nullcontext(sys.stdin.buffer) if file == "-" else Path(file).open("rb") as source:
            return read_file(source, ac=ac.value if ac else None)
    except InputError as error:
        raise InputError(f"{_file_name(file)}{',' if str(error).startswith('line') else ':'} {error}") from None
    except OSError as error:
        raise InputError(f"cannot read {_file_name(file)}: {error.strerror}") from None


def _keep(beasts: list["BestiaryEntry"], *, replace: bool) -> None:
    from affray.files.bestiary.book import Added, add

    results = add(beasts, replace=replace)
    advice = "rename one of the two" if replace else "rename it, or use --replace"
    for beast, result in zip(beasts, results, strict=True):
        if result is Added.NAME_TAKEN:
            _say(f"affray: {quote(beast.name)} was not saved: the bestiary has another of that name; {advice}")
        elif result is Added.REPLACED:
            _say(f"Replaced {beast.name}.")
    saved, had = results.count(Added.NEW) + results.count(Added.REPLACED), results.count(Added.ALREADY_THERE)
    _say(f"Saved {plural(saved, 'creature')} to the bestiary{f'; it already had {had:,}' if had else ''}.")


def _with_original(original: str, entry: dict[str, Any]) -> str:
    """An entry under the block that it came from. Only the start of a long one is shown."""
    from affray.files.entries import as_yaml

    lines = [line.expandtabs() for line in original.splitlines() if line.strip()]
    shown = [line if len(line) <= 400 else f"{line[:200]}..." for line in lines[:40]]
    if len(lines) > len(shown):
        shown.append("...")
    return "".join(f"# {_printable(line).rstrip()}\n" for line in shown) + as_yaml(entry)


def _printable(line: str) -> str:
    return line if line.isprintable() else "".join(letter if letter.isprintable() else " " for letter in line)


def _described(beast: "BestiaryEntry") -> dict[str, Any]:
    from affray.files.bestiary.features import features_of

    return beast.as_dict() | {"features": [each._asdict() for each in features_of(beast.entry, beast.rules)]}


def _show(beasts: list["BestiaryEntry"], *, in_sentences: bool) -> None:
    from rich.table import Table

    from affray.cli import scene, screen
    from affray.files.bestiary.features import features_of

    features = [(beast.name, features_of(beast.entry, beast.rules)) for beast in beasts]
    table = Table("Name", "Rules", "Numbers", "Tags", "Abilities", box=None, pad_edge=False)
    for beast, (_, its_own) in zip(beasts, features, strict=True):
        numbers = (f"{key} {value}" for key, value in beast.entry.items() if key != "name" and _is_number(value))
        table.add_row(beast.name, beast.rules, ", ".join(numbers), beast.tags, ", ".join(each.name for each in its_own))
    screen.out.print(table)
    if any(its_own for _, its_own in features):
        screen.out.print()
        screen.out.print(
            scene.sentences(features) if in_sentences else "Give a name or a kind to read what their abilities do."
        )


def _is_number(value: object) -> bool:
    return not isinstance(value, list | dict) and str(value).lstrip("+-")[:1].isdigit()
