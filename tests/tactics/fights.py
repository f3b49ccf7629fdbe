"""Whole fights played by tactics, and what happened in them."""

import json

import affray
from affray.core.seeded import Seeded
from affray.files.loader import opening, rules_of

SWORD = {"name": "sword", "damage": "1d8"}


def hero(name, **keys):
    return {"name": name, "hp": 12, "fs": 8, "attack": 2, "weapons": [SWORD], **keys}


def monster(name, **keys):
    return {"name": name, "hp": 12, "attack": 1, "morale": 20, "weapons": ["1d6"], **keys}


def plus_hero(name, **keys):
    return {"name": name, "mighty": 4, "deft": 3, "smart": 2, "skills": ["edged"], "weapons": ["sword"], **keys}


def plus_monster(name, damage=3, **keys):
    return {"name": name, "hp": 12, "defense": 2, "weapons": [{"name": "claw", "bonus": 4, "damage": damage}], **keys}


CASTS = {"osr": (hero, monster), "osrplus": (plus_hero, plus_monster)}


def sharp(*heroes, **tactics):
    return [each | {"tactics": {"style": "sharp", **tactics}} for each in heroes]


def encounter(party, enemies, **keys):
    return affray.loads(json.dumps({"party": party, "enemies": enemies, **keys}))


class Listener(Seeded):
    def __init__(self):
        super().__init__()
        self.events = []

    def note(self, event):
        self.events.append(event)


def fought(encounter, times=20):
    """The events of each fight."""
    for number in range(1, times + 1):
        fight, table = opening(encounter), Listener()
        table.start(1, number)
        while not fight.over:
            rules_of(encounter).step(table, fight)
        yield table.events


def of_kind(events, kind):
    """By name, as each rule set has its own `Swung`."""
    return [event for event in events if type(event).__name__ == kind]


def used(events):
    return [event.ability.name for event in of_kind(events, "Used")]


def first_victims(encounter):
    """Whom the party's first blow of each fight was aimed at."""
    return {
        next(each.defender.entry for each in of_kind(events, "Swung") if each.attacker.hero)
        for events in fought(encounter)
    }
