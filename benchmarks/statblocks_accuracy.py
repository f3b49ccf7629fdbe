"""How much of a collection of real stat blocks the importer reads correctly.

    python benchmarks/statblocks_accuracy.py FOLDER [--misses]

FOLDER holds a `.jsonl` file for each source, whose lines have a block's `text` and the fields to `expect`. Each
source's blocks are joined into one text and imported together. A block is right if exactly one creature comes from
its lines and every expected field matches. Every creature is then put through a few fights.
"""

import argparse
import json
from bisect import bisect_right
from itertools import accumulate
from pathlib import Path
from typing import Any

import affray
from affray.files.importer import ImportedCreature, read_blocks

HERO = {"name": "Hero", "hp": 8, "fs": 6, "attack": 2, "weapons": ["sword"]}


def mistakes(expected: dict[str, Any], found: list[ImportedCreature]) -> list[str]:
    if len(found) != 1:
        return [f"{len(found)} creatures"]
    read = {"name": found[0].name, **found[0].as_dict()["read"]}
    read["damage"].sort()
    wanted = {key: sorted(value) if key == "damage" else value for key, value in expected.items()}
    return [f"{key} is {read[key]!r}, not {value!r}" for key, value in wanted.items() if read[key] != value]


def fights(creature: ImportedCreature) -> bool:
    try:
        encounter = affray.loads(json.dumps({"party": [HERO], "enemies": [creature.creature]}))
    except affray.InputError:
        return False
    return affray.simulate(encounter, 3, seed=1, engine="python").fights == 3


def measure(source: Path, show_misses: bool) -> None:
    rows = [json.loads(line) for line in source.read_text(encoding="utf-8").split("\n") if line]
    first_lines = list(accumulate((row["text"].count("\n") + 2 for row in rows), initial=1))
    imported = read_blocks("\n\n".join(row["text"] for row in rows))
    found: list[list[ImportedCreature]] = [[] for _ in rows]
    for creature in imported.creatures:
        found[bisect_right(first_lines, creature.line) - 1].append(creature)
    misses = [(row, wrong) for row, each in zip(rows, found, strict=True) if (wrong := mistakes(row["expect"], each))]
    right, fought = len(rows) - len(misses), sum(map(fights, imported.creatures))
    print(f"{source.stem:<24}{len(rows):>7}{right:>7}{right / len(rows):>8.1%}{len(imported.creatures):>10}{fought:>8}")
    if show_misses:
        for row, wrong in misses:
            print(f"    {row['expect'].get('name')}: {'; '.join(wrong)}")
        for failure in imported.failures:
            print(f"    {failure}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--misses", action="store_true", help="say what was wrong with each block that was")
    arguments = parser.parse_args()
    sources = sorted(arguments.folder.glob("*.jsonl"))
    if not sources:
        parser.error(f"there are no .jsonl files in {arguments.folder}")
    print(f"{'source':<24}{'blocks':>7}{'right':>7}{'share':>8}{'imported':>10}{'fought':>8}")
    for source in sources:
        measure(source, arguments.misses)


if __name__ == "__main__":
    main()
