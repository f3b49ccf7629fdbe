"""How much longer the importer takes over ten times the input, for sound text and for text meant to slow it down.

    python benchmarks/statblocks_scaling.py

Each figure is a ratio of processor times in one run, taking the best of several tries at each size.
"""

import json
import time
from contextlib import suppress
from itertools import count

from affray import InputError
from affray.files.importer import read_blocks

SMALL = 30_000
TRIES = 3
CHAPTER, CHAPTERS = 100_000, 20
SERIAL = count(100_000)

ACTOR = {"name": "Newt", "system": {"hp": {"hd": "2d8"}, "aac": {"value": 13}, "details": {"morale": 7}}}
ONE_LINE = "Newt: AC 6 [13], HD 2 (9hp), Att 2 × claw (1d3), 1 × bite (1d6+§ + poison), THAC0 18 [+1], ML 7"
"""A § stands for a serial number, so that nothing is gained by remembering an earlier block."""

PROSE = "The reeds close over the path at stone §, and the water beyond it is black. "

TEXTS = {
    "one-line blocks": ("", f"{ONE_LINE}\n"),
    "blocks on one line": ("", f"{ONE_LINE}. "),
    "labelled lines": ("", "Newt\nArmor Class: 13\nHit Dice: 2\nNo. of Attacks: 1 bite\nDamage: 1d6+§\nMorale: 7\n\n"),
    "numbers first": ("", "Newt\n6 HP, 1 Armor, 14 STR, claws (d8+§)\n\n"),
    "Obsidian": ("", "```statblock\nname: Newt\nac: 6 [13]\nhit_dice: 2\ndamage: 1d6+§\nmoral: 7\n```\n"),
    "Foundry": ("", f"{json.dumps(ACTOR)}\n"),
    "CSV": ("Name,AC,HD,Damage,Morale\n", "Newt of the Fens,13,2,1d6+§ + poison,7\n"),
    "OSR+ cards": ("", "Newt\nBeast (L: 1)\nM: 1, D: 2, S: 0\nHP: 3, DEF: +2\nAttacks:\n- Bite +3: 2\n\n"),
    "whole entries": ("", f"## Newt\n\nIt lives in fens.\n\n{ONE_LINE}\n\n- **Poison:** Save or take 1d6+§.\n\n"),
    "one family": ("# Newt\n\n- **Undead:** It makes no noise.\n\n", f"## Fen Newt\n{ONE_LINE}\n\n"),
    "Affray's YAML": ("", "- {name: Newt §, hd: 2, ar: 1, weapons: [1d6]}\n\n---\n"),
    "endless traits": (f"## Newt\n{ONE_LINE}\n", "- **Slime §:** It slips away.\n"),
    "endless paragraph": (f"## Newt\n{ONE_LINE}\n", "and it goes on and on about the fens and the reeds\n"),
    "endless remarks": (ONE_LINE, ", slimy §"),
    "endless headings": (f"## Newt\n{ONE_LINE}\n", "### Fen\n"),
    "prose": ("", "The chief has 3 HD, and attacks anyone who takes his treasure.\n"),
    "only labels": ("", "AC HD 1 ML: "),
    "open brackets": (ONE_LINE, "(["),
    "open emphasis": (ONE_LINE, " **a _b"),
    "digits": ("Newt: AC 5, HD ", "1"),
    "spaces": ("Newt: AC 5, HD", " "),
    "empty lines": ("Newt: AC 5, HD", "\n"),
    "broken JSON": ("", '{"name": "Newt", "system": [\n'),
    "open fences": ("", "```statblock\n"),
    "open quotes": ("Name,HD\n", 'Newt,"1 and some\n'),
}


def seconds(text: str) -> float:
    began = time.process_time()
    with suppress(InputError):
        read_blocks(text)
    return time.process_time() - began


def text_of(opening: str, unit: str, copies: int) -> str:
    return opening.replace("§", "1") + "".join(
        unit.replace("§", str(next(SERIAL))) if "§" in unit else unit for _ in range(copies)
    )


def ratio(opening: str, unit: str) -> tuple[float, float]:
    """The two sizes take turns, so that a busy machine slows both alike."""
    copies = SMALL // len(unit)
    tries = [[seconds(text_of(opening, unit, copies * times)) for times in (1, 10)] for _ in range(TRIES)]
    quick, slow = map(min, zip(*tries, strict=True))
    return slow / quick, slow


def book_against_chapters() -> tuple[float, float]:
    """A book's time over that of as many chapters, each imported alone. Half of them go before it and half after."""
    opening, entry = TEXTS["whole entries"]
    unit = f"{entry}{PROSE * 8}\n\n"
    copies = CHAPTER // len(unit)

    def half() -> float:
        return sum(seconds(text_of(opening, unit, copies)) for _ in range(CHAPTERS // 2))

    before, book, after = half(), seconds(text_of(opening, unit, copies * CHAPTERS)), half()
    return book / (before + after), book


def main() -> None:
    seconds(text_of(*TEXTS["whole entries"], 1))  # loads the rule sets
    times, book = book_against_chapters()
    print(f"A book of {CHAPTERS * CHAPTER // 10**6} MB takes {book:.1f} s, {times:.2f}x its {CHAPTERS} chapters.\n")
    print(f"{'text':<22}{'10x costs':>10}{f'seconds for {SMALL // 100} kB':>22}")
    for name, (opening, unit) in TEXTS.items():
        times, slow = ratio(opening, unit)
        print(f"{name:<22}{times:>9.1f}x{slow:>22.3f}")


if __name__ == "__main__":
    main()
