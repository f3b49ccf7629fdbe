"""A creature to say things of, and short ways to see what fights make of them."""

import json

import affray
from tests.statblocks.samples import block, only

CLAWS_AND_BITE = {"attacks": "2 claws, 1 bite", "damage": "1d4 claw, 1d6 bite"}
SAVE = {"save": "negates"}
VENOM = SAVE | {"type": "poison", "kills": True}
ALL_FIGHT = {"rounds": "unlimited"}


def newt(words, **options):
    """A line with a label follows the numbers directly, and a paragraph after a gap."""
    is_labelled = ":" in words[:25]
    return only(block(**CLAWS_AND_BITE, more=words if is_labelled else f"\n{words}"), **options)


def unnamed(abilities):
    return [{key: value for key, value in each.items() if key != "name"} for each in abilities]


def on_hit(found):
    ways = (way if isinstance(way, list) else [way] for way in found.creature["weapons"])
    return {each["name"]: unnamed(each["on_hit"]) for way in ways for each in way if "on_hit" in each}


def fight(found):
    """It raises if the creature cannot be loaded or played."""
    party = {"name": "Ash", "hp": 30, "count": 3, "weapons": ["sword", "dagger"]}
    return affray.fight(
        affray.loads(json.dumps({"rules": found.rules, "party": party, "enemies": found.creature})), seed=1
    )


def played(words):
    """The newt under `osr`, once it has played the same abilities, and fought, under both rule sets."""
    first, second = (newt(words, rules=rules) for rules in ("osr", "osrplus"))
    fight(first)
    fight(second)
    assert [each.played for each in first.abilities] == [each.played for each in second.abilities]
    return first


def is_only_listed(words):
    found = newt(words)
    return found.creature | {"notes": []} == newt("").creature | {"notes": []} and found.warnings == [
        f"not modelled: {words}"
    ]
