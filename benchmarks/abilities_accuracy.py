"""How many of the abilities on real pages are played, against another reader's key.

    python benchmarks/abilities_accuracy.py FILE [--rules osrplus]

Each line of the file is a page of the Old-School Essentials SRD, as `text`, with osrlib's data for its `creatures`.
The pages keep their own licence, and are not part of Affray.
"""

import argparse
import json
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import affray
from affray.files.importer import ImportedCreature, read_all

ON_HIT = {
    "poison": "poison",
    "paralysis": "paralysis",
    "energy_drain": "drain",
    "strength_drain": "drain",
    "petrification": "petrification",
}
"""By the key's word for each."""


def keyed(creature: dict[str, Any]) -> set[str]:
    facts = {f"{ON_HIT[each]} on a hit" for each in creature["on_hit"] if each in ON_HIT}
    if {"silver", "magic"} & {*creature["harmed_only_by"]}:
        facts.add(f"harmed only by {' or '.join(sorted(creature['harmed_only_by']))}")
    return facts | ({"undead"} & {*creature["kinds"]})


def played(entry: dict[str, Any]) -> set[str]:
    facts = {f"{kind} on a hit" for effect in on_hit(entry.get("weapons", [])) for kind in kinds_of(effect)}
    if {"silver", "magic"} & {*entry.get("harmed_only_by", ())}:
        facts.add(f"harmed only by {' or '.join(sorted(entry['harmed_only_by']))}")
    return facts | ({"undead"} & {*entry.get("types", ())})


def on_hit(weapons: list[Any]) -> Iterator[dict[str, Any]]:
    for weapon in weapons:
        if isinstance(weapon, list):
            yield from on_hit(weapon)
        elif isinstance(weapon, dict):
            yield from weapon.get("on_hit", ())


def kinds_of(effect: dict[str, Any]) -> Iterator[str]:
    """A stunning spray may be saved against as poison is, but the key calls only venom poison."""
    tests = {
        "poison": effect.get("type") == "poison" and "poison" in effect["name"],
        "paralysis": effect.get("condition") == "paralyzed",
        "petrification": effect.get("condition") == "petrified",
        "drain": "drains" in effect,
    }
    return (kind for kind, holds in tests.items() if holds)


def words(text: str) -> set[str]:
    return set(re.findall(r"[^\W\d]+", text.lower()))


def namesake(name: str, creatures: list[ImportedCreature]) -> ImportedCreature:
    """The key splits some blocks by Hit Dice, and names them for itself."""
    own = words(name.partition("(")[0])
    return max(creatures, key=lambda each: (len(words(each.name) & own), -len(words(each.name))))


def fate_of(name: str, creature: ImportedCreature) -> str:
    """A mention of a shared ability may name several: `Charge; Trample`."""
    wanted = words(name.partition(";")[0])
    for ability in sorted(creature.abilities, key=lambda each: not each.played):
        if any(wanted == words(quote.passage.name.partition(";")[0]) for quote in ability.quotes):
            return "played" if ability.played else "listed"
    is_noted = any(name.partition(";")[0].lower() in warning.lower() for warning in creature.warnings)
    return "listed" if is_noted else "dropped"


def fight(creature: ImportedCreature) -> None:
    """It raises if the creature cannot be played."""
    party = [{"name": "Hero", "hp": 20, "count": 4, "weapons": ["sword"]}]
    encounter = affray.loads(json.dumps({"rules": creature.rules, "party": party, "enemies": [creature.creature]}))
    affray.fight(encounter, seed=1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("file", type=Path)
    parser.add_argument("--rules")
    options = parser.parse_args()
    wanted, found, fates, fought = Counter[str](), Counter[str](), Counter[str](), 0
    for line in options.file.read_text(encoding="utf-8").splitlines():
        page = json.loads(line)
        creatures = read_all(page["text"], rules=options.rules).creatures
        for creature in creatures:
            fight(creature)
        fought += len(creatures)
        for key in page["creatures"]:
            creature = namesake(key["name"], creatures)
            expected, actual = keyed(key), played(creature.creature)
            wanted.update(expected)
            found.update(expected & actual)
            for fact in sorted(expected ^ actual):
                print(f"{key['name']}: {fact} is {'not played' if fact in expected else 'played, and not in the key'}")
            for name in key["abilities"]:
                is_printed = name.partition(";")[0].lower() in page["text"].lower()
                fates[fate := fate_of(name, creature) if is_printed else "not on the page"] += 1
                if fate == "dropped":
                    print(f"{key['name']}: {name} is dropped")
    for fact, count in sorted(wanted.items()):
        print(f"{found[fact]:4} of {count:3}  {fact}")
    print(f"{found.total():4} of {wanted.total():3}  in all")
    print(f"Of {fates.total()} named abilities: " + ", ".join(f"{n} {fate}" for fate, n in sorted(fates.items())))
    print(f"{fought} creatures were imported, and fought")


if __name__ == "__main__":
    main()
