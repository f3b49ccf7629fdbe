"""How format-1.zip was made. It runs under the release 31dccd1 and no other, and will not write over the file.

    PYTHONPATH=. /that/release/bin/python tests/play/saved/make_format_1.py

The archive has a data folder (`table.sqlite3`, `bestiary.sqlite3`), an export of each fight, and `shown.json`, which is
what that release showed of it all.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from affray.encounters.loader import example_text
from affray.play.storage.papers import Papers

import affray
from affray.play.storage import fights, files, links, parties
from affray.play.storage.store import Store
from tests.play import shown

ARCHIVE = Path(__file__).with_name("format-1.zip")

CREATURES = {
    "osr": """
- {name: Marsh eel, hd: 2, attack: 1, weapons: [{name: bite, damage: 1d6}], morale: 11, notes: Slippery.}
- {name: Goblin, hp: 4, attack: 2, weapons: [dagger], notes: Stands in for the bundled one.}
- {name: Nøkken, hd: 5, weapons: [claw], abilities: [sleep]}
""",
    "osrplus": "- {name: Marsh eel, hp: 6, defense: 2, weapons: [{name: bite, bonus: 4, damage: 3}]}",
}
STAT_BLOCK = "Cave newt: AC 7 [12], HD 2 (9hp), Att 1 × bite (1d6), THAC0 18 [+1], MV 90' (30'), ML 8"

COVEN = """
name: The coven
party:
  - name: Vesper
    hp: 40
    fs: 9
    weapons: [staff]
    abilities: [healing potion, mend wounds, second wind, bless, force dart, fireball, sleep, ward, taunt]
  - {name: Hrolf, hp: 40, fs: 8, attack: 4, shield: true, weapons: [sword, javelin, pistol], abilities: [rage, flurry]}
  - {name: Wren, hp: 30, weapons: [bow], abilities: [{name: thorn cloak, uses: 2, timing: reaction, damage: 1d6}]}
enemies:
  - {name: Orc, count: 6, hp: 40, weapons: [1d6], morale: 20}
  - name: Witch
    hp: 50
    morale: 20
    weapons: [dagger]
    abilities:
      - fire breath
      - {name: hex, save: negates, rounds: unlimited, condition: {name: hexed, saves: disadvantage, attack_bonus: -1}}
"""
ACADEMY = """
name: The academy
rules: osrplus
party:
  - name: Oriel
    class: mage
    mighty: 5
    deft: 2
    smart: 5
    hp: 40
    mp: 30
    maleficence: cold
    weapons: [staff]
    spells:
      - {name: slow comet, mp: 2, damage: 7, delay: 6, status: slowed}
      - cinder lash
      - gravel storm
      - binding roots
      - knit flesh
      - mind spike
      - glass ward
    items: [healing potion, scroll of thunder, flash powder]
  - name: Brannoch
    mighty: 5
    deft: 2
    smart: 1
    hp: 40
    armor: piecemeal
    shield: body
    weapons: [axe]
    abilities: [swashbuckler, roll with it, quick hands, war cry]
    stances: [falling hammer, standing stone, hawks eye, second breath, reaping arc, bending reed]
enemies:
  - {name: Proctor, count: 4, hp: 40, defense: 2, weapons: [{name: rod, bonus: 4, damage: 2, peril: bleeding}]}
"""

BRIDGE, RACE = example_text("toll-bridge"), example_text("mill-race")
BRIDGE_OPENS = ["19 3 4 8"]
RACE_OPENS = ["dice typed all", "5 4 3 2", "1", "1"]

# Each has its encounter, the lines that were typed before it was stored, and those that were typed after.
FIGHTS = {
    "osr initiative": (BRIDGE, ["19 3"], ["4 8", "3 14 5"]),
    "osr attack": (BRIDGE, [*BRIDGE_OPENS, "3 18"], ["5", "target 4", "d"]),
    "osr attack to amend": (BRIDGE, [*BRIDGE_OPENS, "3 18 5"], ["target 9", "n"]),
    "osr horde": (BRIDGE, [*BRIDGE_OPENS, "3 14 5", "d", "ogre hit 4", "n", "a", "25"], ["25", "miss", "4"]),
    "osr shield on offer": (BRIDGE, [*BRIDGE_OPENS, "n", "n", "n", "n", "aim enemies; ash", "a", "5"], ["s12", "25"]),
    "osr command": (BRIDGE, [*BRIDGE_OPENS, "damage 1,2"], ["2", "9 hit 3"]),
    "osr put off": (BRIDGE, [*BRIDGE_OPENS, "9 18", "heal", "set bryn"], ["hp 3", "bryn", "2", "5"]),
    "osr undone": (
        BRIDGE,
        [*BRIDGE_OPENS, "3 14 5", "d", "u", "u", "9 hit 2", "note the rope frays", "ash-3", "n", "u", "u"],
        ["redo", "u", "1 hit 6"],
    ),
    "osr fallen": (
        BRIDGE,
        [
            *BRIDGE_OPENS,
            *("status bryn dying", "status cato unconscious", "status dara maimed", "status 1 fleeing"),
            *("status 2 fled", "status 3 dead", "remove 4", "status 5 fleeing", "remove 5", "hide 6"),
            *("add 2 goblin", "add 2 marsh eel", "ally {name: Finn, hp: 6}", "ally {like: wolf, employer: Ash}"),
            *("set ash wounds 1", "set ash shield 0"),
        ],
        ["restore 4", "restore 5", "reveal 6", "heal cato 3", "add marsh eel"],
    ),
    "osr abilities": (
        COVEN,
        [
            *("20 1 1", "", "turn vesper", "use bless party"),
            *("turn hrolf", "use rage", "turn vesper", "n", "use flurry", "1 sword hit 3"),
            *("turn vesper", "use sleep 1,2", "turn vesper", "use fireball 3,4", "", "turn vesper", "use taunt 5"),
            *("turn witch", "use hex hrolf", "20 20", "turn witch", "use fire breath wren", ""),
            *("use mend wounds wren", "", "turn vesper", "use force dart 6", ""),
            *("condition 3 paralyzed 2", "condition 4 stunned 1", "condition 5 entangled 3", "condition 6 blinded 2"),
            *("condition witch invisible 2", "condition wren frightened 2", "condition vesper warded 2"),
            *("condition 6 poisoned 3", "condition 5 burning 2", "condition hrolf covered in bees 2"),
            *("condition 4 prone", "condition 2 asleep 3", "turn vesper", "use healing potion vesper"),
        ],
        ["", "witch sword hit 4", "clear 5 burning", "turn vesper", "use force dart 1", ""],
    ),
    "osr wyrm": (example_text("ember-wyrm"), ["auto"] * 22, ["note smoke", "heal party 2"]),
    "osr action points": (example_text("powder-smoke"), ["auto"] * 30, ["note rain", "captain-2"]),
    "osr single action": (example_text("barrow-stair"), ["auto"] * 16, ["note dust", "heal party 1"]),
    "osr over": (example_text("duel"), ["autopilot all"], ["note done"]),
    "osrplus initiative": (RACE, ["6"], ["", "note ready"]),
    "osrplus attack": (RACE, [*RACE_OPENS, "1 5"], ["2", "target 2"]),
    "osrplus horde": (RACE, ["5 5 5 5", "n", "n", "n", "n", "a", "20"], ["20", "3"]),
    "osrplus put off": (RACE, [*RACE_OPENS, "1 5", "damage chief"], ["3", "2"]),
    "osrplus tie": (
        RACE,
        ["dice typed all", "3 5 1 1", "1", "1", "1 hit", "damage 2 9"],
        ["n", "n", "note closed"],
    ),
    "osrplus hold": (RACE, [*RACE_OPENS, "h", "1"], ["interrupt", "2 hit", "hit"]),
    "osrplus interrupting": (RACE, [*RACE_OPENS, "h", "1", "interrupt", "2 5"], ["1", "hit"]),
    "osrplus delayed spell": (
        ACADEMY,
        ["dice typed all", "5 3", "1", "cast slow comet 1"],
        ["n", "n", "n", "n", "n", "5", "1"],
    ),
    "osrplus abilities": (
        ACADEMY,
        [
            *("5 3", "focus brannoch standing stone", "n", "stance reaping arc", "", "", "turn oriel"),
            *("cast binding roots 2", "5", "turn oriel", "cast cinder lash 3", "5", "5", "turn oriel"),
            *("use flash powder 4", "5", "turn brannoch", "perform war cry", "", ""),
            *(
                "condition 1 bleeding",
                "condition 3 slowed 2",
                "condition 4 prone",
                "condition oriel soaked to the skin 2",
            ),
            *("damage brannoch 12", "cast knit flesh brannoch"),
        ],
        ["", "turn oriel", "cast mind spike 1", "5", "clear 1 bleeding"],
    ),
    "osrplus fallen": (
        RACE,
        [
            *RACE_OPENS,
            *("status joram dying", "status kestrel stable", "status 1 yielded", "status 2 fled", "status 3 dead"),
            *("remove 4", "status 5 yielded", "remove 5", "hide 6", "add 2 bandit", "add marsh eel"),
            *("ally {name: Finn, mighty: 3}", "set ilse hp 2", "set ilse wounds 1", "set ilse fate 1"),
        ],
        ["restore 4", "restore 5", "reveal 6", "heal ilse 1", "add marsh eel"],
    ),
    "osrplus tower": (example_text("glass-tower"), ["auto"] * 24, ["note glass", "heal party 1"]),
    "osrplus rooftops": (example_text("rooftops"), ["auto"] * 24, ["note tiles", "sergeant-1"]),
    "osrplus over": (RACE, ["autopilot all"], ["note done"]),
}

# The fight that each party goes on from, and the rest that it has had since.
PARTIES = {
    "Unrested": ("osr fallen", "none"),
    "Coven breakers": ("osr abilities", "short"),
    "Wyrm hunters": ("osr wyrm", "long"),
    "Smoke eaters": ("osr action points", "downtime"),
    "Millers": ("osrplus fallen", "none"),
    "Scholars": ("osrplus abilities", "short"),
    "Glaziers": ("osrplus tower", "long"),
    "Roofers": ("osrplus rooftops", "afresh"),
}


def command(*words):
    done = subprocess.run([sys.executable, "-m", "affray", *words], check=True, capture_output=True, encoding="utf-8")
    return done.stdout


def fill_bestiary(scratch):
    for rules, text in CREATURES.items():
        (scratch / "creatures.yaml").write_text(text, encoding="utf-8")
        command("bestiary", "--add", scratch / "creatures.yaml", "--rules", rules, "--replace")
    (scratch / "newt.txt").write_text(STAT_BLOCK, encoding="utf-8")
    command("import", scratch / "newt.txt", "--save")
    return json.loads(command("bestiary", "own", "--json"))


def fill_store(store):
    """Gives each fight by its title."""
    played = {}
    for title, (text, lines, _) in FIGHTS.items():
        played[title] = fights.start(store, affray.loads(text), seed=7)
        shown.screens(played[title], lines)
    fights.shelve(played["osr over"], True)
    for name, (title, rest) in PARTIES.items():
        parties.keep(store, played[title], name)
        parties.rest(store, name, rest)
    Papers(store, "party").save("name: Untried\n# A comment is kept.\nparty: [{name: Éowa, hp: 6, weapons: [bow]}]\n")
    Papers(store, "encounter").save(COVEN)
    Papers(store, "encounter").save("name: Eels\nrules: osrplus\nenemies: [3 marsh eel]\n")

    first = fights.start(store, affray.loads(BRIDGE.replace("Ash", "Asa")), seed=7)
    shown.screens(first, [*BRIDGE_OPENS, "asa-6", "status bryn dead", "end party"])
    parties.keep(store, first, "Veterans")
    links.key(store, first, "p1")
    second = parties.start(store, "Veterans", "name: Eel pool\nenemies: [2 marsh eel]", seed=7)
    return played | {"osr first of two": first, "osr second of two": second}


def watch(store, title, fight_id):
    """This plays on, so it is given a copy of the store."""
    fight = fights.find(store, fight_id)
    back, ahead = fight.place, len(fight.moments) - fight.place - 1
    walk = ["undo"] * back + ["redo"] * (back + ahead) + ["undo"] * ahead
    further = FIGHTS[title][2] if title in FIGHTS else ["note later"]
    return {
        "id": fight_id,
        "revision": fight.revision,
        "markdown": files.as_markdown(fight),
        "heard": [passage.text for passage in fight.now.told(to_players=True)],
        "screen": shown.screen(fight),
        "history": {"lines": walk, "screens": shown.screens(fight, walk)},
        "further": {"lines": further, "screens": shown.screens(fight, further)},
    }


def make(scratch):
    folder = scratch / "archive"
    os.environ["AFFRAY_DATA_DIR"] = str(folder / "data")
    seen = {"bestiary": fill_bestiary(scratch)}
    with Store() as store:
        played = fill_store(store)
        for title in ("osr horde", "osrplus hold", "osr second of two"):
            for seat in (links.SHARED, "p1", "p2"):
                links.key(store, played[title], seat)
        seen["token"] = store.token()
        seen["links"] = {key: list(links.follow(store, key)) for (key,) in store.rows("SELECT key FROM links")}
        seen["listing"] = [each._asdict() for each in fights.listing(store)]
        seen["saved"] = {kind: [list(each) for each in Papers(store, kind).all()] for kind in ("encounter", "party")}
        names = [each.name for each in Papers(store, "party").all()]
        seen["parties"] = {name: shown.cards(parties.saved_party(store, name).cards()) for name in names}
        (folder / "exports").mkdir()
        for title, fight in played.items():
            (folder / "exports" / f"{title}.json").write_text(files.as_json(fight), encoding="utf-8")
    with Store(shutil.copytree(folder / "data", scratch / "copy")) as store:
        seen["fights"] = {title: watch(store, title, fight.id) for title, fight in played.items()}
    (folder / "shown.json").write_text(json.dumps(seen), encoding="utf-8")
    with zipfile.ZipFile(ARCHIVE, "x", zipfile.ZIP_LZMA) as archive:
        for file in sorted(folder.rglob("*.*")):
            archive.write(file, file.relative_to(folder))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        make(Path(name))
