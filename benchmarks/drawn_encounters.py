"""Encounters drawn by a seed: a party from a few stock heroes, against enough of the bestiary to give it a fight."""

import json
from collections.abc import Iterator
from random import Random
from typing import Any

import affray
from affray.files.bestiary.references import References

Entry = dict[str, Any]

CLOSE = 0.3, 0.85
"""An encounter is kept if a plain party's chance is between these."""
MOST = 14


def _osr_heroes(level: int) -> list[Entry]:
    def hero(name: str, die: int, attack: int, **keys: Any) -> Entry:
        return {"name": name, "level": level, "hp": 3 + level * die // 2, "fs": 3 + level, "attack": attack, **keys}

    spells = ["sleep", "magic missile", "web", "shield", {"like": "fireball", "damage": "5d6"}][: level + 1]
    prayers = ["turn undead", "cure light wounds", "hold person", "bless"][: level + 1]
    return [
        hero("Fighter", 8, level, armor="heavy", shield=True, weapons=["sword +1" if level > 2 else "sword"]),
        hero("Cleric", 6, (level + 1) // 2, armor="medium", shield=True, weapons=["mace"], abilities=prayers),
        hero("Mage", 4, level // 3, weapons=["quarterstaff", "sling"], abilities=spells),
        hero(
            "Thief",
            4,
            (level + 1) // 2,
            dex=16,
            armor="light",
            weapons=["short sword", "shortbow", "silver dagger"],
            abilities=["backstab", "burning oil"],
        ),
        hero("Dwarf", 8, level, armor="medium", weapons=["battle axe", "crossbow"], abilities=["healing potion"]),
        hero("Ranger", 6, level, armor="light", weapons=["spear", "longbow"]),
    ]


def _osrplus_heroes(level: int) -> list[Entry]:
    def hero(name: str, mighty: int, deft: int, smart: int, **keys: Any) -> Entry:
        return {"name": name, "level": level, "mighty": mighty, "deft": deft, "smart": smart, **keys}

    return [
        hero("Fighter", 5, 2, 1, skills=["edged", "athletics"], armor="piecemeal", shield="body", weapons=["sword"]),
        hero(
            "Cleric",
            3,
            3,
            3,
            **{"class": "cleric"},
            skills=["thaumaturgy", "blunt"],
            armor="padded",
            weapons=["mace"],
            spells=["knit flesh", "hold fast"],
        ),
        hero(
            "Mage",
            2,
            2,
            5,
            **{"class": "mage"},
            skills=["sorcery"],
            maleficence="fire",
            weapons=["staff"],
            spells=["gravel storm", "cinder lash"],
        ),
        hero(
            "Rogue",
            3,
            5,
            2,
            skills=["missile", "reflexes"],
            armor="padded",
            weapons=["bow", "dagger"],
            items=["healing potion"],
        ),
        hero("Reaver", 5, 2, 2, skills=["heavy"], armor="padded", weapons=["greatsword"], stances=["falling hammer"]),
        hero("Lancer", 4, 3, 2, skills=["reach", "perception"], armor="piecemeal", weapons=["spear", "javelin"]),
    ]


HEROES = {"osr": _osr_heroes, "osrplus": _osrplus_heroes}
DISTANCES = {"osr": (0, 0, 30, 60), "osrplus": (0, 0, 1, 2)}


def load(file: Entry, **tactics: str) -> affray.Encounter:
    """With those tactics for the party."""
    return affray.loads(json.dumps(file | {"party": [hero | {"tactics": tactics} for hero in file["party"]]}))


def wins(encounter: affray.Encounter, fights: int, seed: int = 1) -> float:
    return affray.simulate(encounter, fights, seed=seed, engine="compiled").outcomes["party_wins"].p


def drawn(rules: str, seed: int) -> Iterator[Entry]:
    random, beasts = Random(f"{rules} {seed}"), sorted(beast.name for beast in References(rules).book)
    while True:
        level = random.randint(1, 5)
        file: Entry = {"rules": rules, "party": random.sample(HEROES[rules](level), random.randint(3, 5))}
        file |= {"distance": random.choice(DISTANCES[rules]), **random.choice(({}, {}, {}, {"frontage": 2}))}
        kinds = random.sample(beasts, random.choice((1, 2, 2)))
        for count in range(1, MOST):
            counts = count, (count + 2) // 3
            file["enemies"] = [{"like": kind, "count": number} for kind, number in zip(kinds, counts, strict=False)]
            if (chance := wins(load(file), 200)) <= CLOSE[1]:
                break
        if CLOSE[0] <= chance <= CLOSE[1]:
            foes = " and ".join(f"{each['count']} {each['like']}" for each in file["enemies"])
            yield file | {"name": f"level {level} against {foes}{', in a door' if 'frontage' in file else ''}"[:60]}
