"""One made-up creature in every form, and short ways to look at what comes out."""

import json
from pathlib import Path

from affray.files.importer import read_blocks


def weapon(name, damage, count=1, pattern="green", home="system"):
    return {"name": name, "type": "weapon", home: {"damage": damage, "counter": {"max": count}, "pattern": pattern}}


def actor(name="Fen Lurker", home="system", hd="3d8 + 1", items=None, **more):
    numbers = {
        "hp": {"hd": hd, "max": 14},
        "ac": {"value": 4},
        "aac": {"value": 15},
        "thac0": {"value": 16, "bba": 3},
        "details": {"morale": "9"},
    }
    usual = [weapon("Claw", "1d3", 2, home=home), weapon("Bite", "2d4", home=home)]
    return {"name": name, "type": "monster", home: numbers, "items": usual if items is None else items, **more}


LABELLED = [
    ("Armour Class", "4 [15]"),
    ("Hit Dice", "3+1 (14hp)"),
    ("Attacks", "2 × claw (1d3), 1 × bite (2d4)"),
    ("THAC0", "16 [+3]"),
    ("Movement", "90’ (30’)"),
    ("Saving Throws", "D12 W13 P14 B15 S16 (2)"),
    ("Morale", "9"),
    ("Treasure Type", "D"),
]

FORMS = {
    "one line": "Fen Lurker: AC 4 [15], HD 3+1 (14hp), Att 2 × claw (1d3), 1 × bite (2d4), THAC0 16 [+3], ML 9, XP 50",
    "bold under a heading": (
        "### Fen Lurker\n**AC** 4 [15], **HD** 3+1 (14hp), **Att** 2 × claw (1d3), 1 × bite (2d4), **ML** 9"
    ),
    "semicolons": "Fen Lurker: HD 3+1; AC 4[15]; Atk 2 claws (1d3), 1 bite (2d4); Move 9; Morale 9; Special: None.",
    "classic module": 'Fen Lurker (AC 4; MV 9"; HD 3 + 1; hp 14; #AT 3; D 1-3/1-3/2-8; Save F 3; ML 9; AL C)',
    "wrapped from a PDF": (
        "Fen Lurker\nSlimy things that wait under bridges and\ndrag the unwary down.\n"
        "AC 4 [15], HD\n3+1 (14hp), Att 2 ×"
        " claw\n(1d3), 1 × bite (2d4), THAC0 16\n[+3], SV D12 W13 P14\nB15 S16 (2), ML\n9, AL Chaotic"
    ),
    "unpunctuated": "Fen Lurker\nHD\xa03+1 AC\xa04 1d3/1d3/2d4 F3 MV\xa09 ML\xa09 XP\xa0300",
    "labelled lines": (
        "Fen Lurker\nArmor Class: 15\nHit Dice: 3+1\nNo. of Attacks: 2 claws, 1 bite\nDamage: 1d3 claw, 2d4 bite\n"
        "Movement: 30'\nSave As: Fighter: 3\nMorale: 9\nXP: "
    ),
    "two columns": (
        "Fen Lurker\nArmor Class: 4      No. Appearing: 1-6\nHit Dice: 3 + 1     Save As: Fighter 3\n"
        "Attacks: 2 claws/1 bite   Morale: 9\nDamage: 1-3/1-3/2-8   Alignment: Chaotic"
    ),
    "capitals": (
        "Fen Lurker\nFREQUENCY: Rare\nARMOR CLASS: 4\nHIT DICE: 3 + 1\n% IN LAIR: 40%\nNO. OF ATTACKS: 3\n"
        "DAMAGE/ATTACK: 1-3/1-3/2-8\nSPECIAL ATTACKS: Nil\nMORALE: 9"
    ),
    "bullets": "## Fen Lurker\n*Large horror*\n\n" + "\n".join(f"- **{key}:** {value}" for key, value in LABELLED),
    "Markdown table": "# Fen Lurker\n| {} | {} |\n| --- | --- |\n".format(*LABELLED[0])
    + "\n".join(f"| {key} | {value} |" for key, value in LABELLED[1:]),
    "web page": "Fen Lurker\n" + "\n".join(f"{key}\n{value}" for key, value in LABELLED),
    "web page, spaced out": "Fen Lurker\n\nIt waits.\n\n" + "\n\n".join(f"{key}\n\n{value}" for key, value in LABELLED),
    "web page, with tabs": "Fen Lurker\n" + "\n".join(f"{key}\t{value}" for key, value in LABELLED),
    "Obsidian": (
        '```statblock\nname: Fen Lurker\nac: 4 [15]\nhit_dice: 3+1\nattack: "2 claws (1d3) / 1 bite (2d4)"\n'
        'damage: "-"\nroll-moral: 2d6\nmoral: "9"\n```'
    ),
    "Obsidian front matter": (
        "---\nstatblock: inline\nname: Fen Lurker\nac: 15\nhit_dice: 3+1\nattack: 2 claws/1 bite\n"
        "damage: 1d3/1d3/2d4\nmorale: 9\n---"
    ),
    "Foundry": json.dumps(actor(), indent=2),
    "old Foundry": json.dumps(actor(home="data")),
    "Markdown rows": (
        "| Monster | AC | HD | #AT | Dmg | ML |\n|---|---|---|---|---|---|\n"
        "| Fen Lurker | 4 | 3+1 | 3 | 1-3/1-3/2-8 | 9 |"
    ),
    "CSV": 'Name,AC,HD,Attacks,Damage,Morale\nFen Lurker,4,3+1,"2 claws, 1 bite","1d3, 2d4",9',
}

CARD = """Salt Crawler
Beast (L: 4)
M: 4(A), D: 2, S: 1(D)
HP: 7/3, DEF: +2, MP: 6, SOAK: 1, INIT: +1, APR: 2
Skills: Athletics +6, Perception +3
Attacks:
- Pincer +6: 1d6 (Bleeding)
- Spray +4: 3 (Itching)
Abilities:
- Burrows"""

_SECTIONS = Path(__file__).with_name("pastes.txt").read_text(encoding="utf-8").split("=== ")[1:]
PASTES = {title: rest.strip().split("\n--> ") for title, rest in (each.split("\n", 1) for each in _SECTIONS)}


def only(text, **options):
    imported = read_blocks(text, **options)
    assert imported.failures == []
    (creature,) = imported.creatures
    return creature


def block(ac="4 [15]", hd="2", attacks="1 bite", damage="1d6", morale="7", more=""):
    lines = {"Armor Class": ac, "Hit Dice": hd, "No. of Attacks": attacks, "Damage": damage, "Morale": morale}
    return "Newt\n" + "".join(f"{key}: {value}\n" for key, value in lines.items() if value is not None) + more


def routines(creature):
    """The dice of each way to attack."""
    ways = (way if isinstance(way, list) else [way] for way in creature.creature.get("weapons", []))
    return [[each if isinstance(each, str) else each["damage"] for each in way] for way in ways]


def names(text):
    return [creature.name for creature in read_blocks(text).creatures]
