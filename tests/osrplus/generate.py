"""Random `osrplus` encounters that between them state every key and word, as `test_generators` checks."""

from affray.rulesets.osrplus.files import catalog
from tests.conformance.effects import EDGES, FLAG, Dialect, some, with_effects
from tests.osr.generate import BASIC_CONDITION, REMARKS

TACTICS = {
    "target": ["random", "weakest", "strongest", "first"],
    "hold": ["smart", "always", "always", "never"],
    "when_hurt": ["fight", "dodge"],
    **{key: ["smart", "smart", "never"] for key in ("parry", "fate", "abilities", "tend")},
}

ATTRIBUTES = ["mighty", "deft", "smart"]
POWERS = {"spells": catalog.SPELLS, "abilities": catalog.ABILITIES, "items": catalog.ITEMS, "stances": catalog.STANCES}
OWN_TURN = ["action", "bonus", "free"]
TIMINGS = [*OWN_TURN, "with attack", "with dodge", "with run", "when hit", "reaction", "when missed", "when parrying"]
ONLY_WITH_TIMING = {"action": {"delay": [1, 3]}, "when hit": {"absorb": [2]}, "when parrying": {"riposte": FLAG}}
TRAITS = {
    "class": ["mage", "cleric", "psychic", "other"],
    "level": [2, 5],
    "hp": [1, 6, 12],
    "mp": [0, 9],
    "soak": [1, 3],
    "shield": [True, "body", {"bonus": 2, "mp_cost": 1, "worn": False}, {"mp_cost": 1, "worn": True}],
    "maleficence": list(catalog.MALEFICENCES),
    "advantage": ATTRIBUTES,
    "disadvantage": ATTRIBUTES,
    "actions": [2],
    "fate": [0, 4],
    "defense": [-1, 0, 4],
    "initiative": [-2, 3],
    "temperament": ["mindless", "fearless", "rational", "cowardly"],
}
ARMOR = [
    *({"armor": name} for name in catalog.ARMOR),
    {"armor": {"points": 3, "soak": 2, "mp_cost": 1, "worn": True}},
    {"armor": {"points": 5, "worn": False}},
    {"armor_points": 4},
]
ENEMY_KINDS = ["standard", "minion", "boss", "bbeg"]
DIALECT = Dialect(
    rules="osrplus",
    lists=tuple(POWERS),
    conditions=list(catalog.STATUSES),
    minion={"name": "Rat", "hp": 2, "weapons": [2]},
    weapon=lambda rng: {"damage": rng.choice(["1d6", 3])},
    terms={"range": [1, 3], "check": ATTRIBUTES},
)


def status(rng):
    if rng.random() < 0.6:
        return rng.choice(list(catalog.STATUSES))
    effects = {
        "like": list(catalog.STATUSES),
        **BASIC_CONDITION,
        **dict.fromkeys(("slows", "bleeds", "ended_by_action", "takes_action"), FLAG),
        "rounds": [0, 2, "unlimited"],
        "defense": EDGES,
        "actions": EDGES,
        "defense_bonus": [-2, 1],
        "soak": [1],
        "damage": [1, [0, 2]],
    }
    return {"name": "hexed", **some(rng, effects, 0.25)}


def weapon(rng):
    if rng.random() < 0.4:
        return rng.choice([*catalog.WEAPONS, "1d6"])
    terms = some(
        rng, {"name": ["oddment"], "bonus": [-1, 5], "bypasses_armor": FLAG, "range": [0, 1], "peril": [status(rng)]}
    )
    if rng.random() < 0.5:
        return {"like": rng.choice(list(catalog.WEAPONS)), **terms}
    return {"damage": rng.choice([3, "1d6"]), **some(rng, {"class": list(catalog.WEAPON_CLASSES)}, 0.8), **terms}


def power(rng, key):
    """For the list of that key."""
    if rng.random() < 0.4:
        return rng.choice(list(POWERS[key]))
    terms = some(
        rng, {"uses": [1, 3], "mp": [1, 2], "range": [0, 2], "check": ATTRIBUTES, "bonus": [4], "bypasses_armor": FLAG}
    )
    if key != "stances":
        terms |= some(rng, {"uses": ["unlimited"]}, 0.1)
    if key == "spells":
        terms |= some(rng, {"school": list(catalog.SCHOOLS), "resisted": FLAG})
    if rng.random() < 0.15:
        return {"like": rng.choice(list(POWERS[key])), **terms}
    if rng.random() < 0.05:
        return {"name": "veto", "timing": "when spell is cast", **terms}
    if key == "stances" and rng.random() < 0.1:
        return {"name": "poise", "timing": "passive", "status": status(rng)}

    effects = some(rng, {"damage": ["1d6", 3], "heal": [2], "mends": [1], "status": [status(rng)]}) or {"damage": 2}
    timing = rng.choice(TIMINGS)
    if timing in OWN_TURN:
        terms |= some(rng, {"aim": ["ally", "enemy", "self"], "targets": [2, "all"], "extra_attacks": [1]})
        if key == "items":
            terms |= some(rng, {"finesse": FLAG})
    terms |= some(rng, ONLY_WITH_TIMING.get(timing, {}), 0.6)
    return {"name": "knack", "timing": timing, **effects, **terms}


def creature(rng, name, spread):
    written = {
        "name": name,
        **{attribute: rng.randint(0, 5) for attribute in ATTRIBUTES},
        "skills": rng.sample(catalog.SKILLS, 5),
        "weapons": [weapon(rng) for _ in range(rng.choice([0, 1, 1, 2]))],
        **{key: [power(rng, key) for _ in range(rng.choice([0, 0, 1, 2]))] for key in POWERS},
        "tactics": some(rng, TACTICS, 0.2),
        **some(rng, TRAITS, 0.3),
        **some(rng, {"space": [1, 2, 4]} if spread else {}),
        **some(rng, REMARKS, 0.1),
    }
    if rng.random() < 0.3:
        written |= rng.choice(ARMOR)
    if rng.random() < 0.3:
        written["spells"].append("counterspell")
    return written


def encounter(rng):
    return with_effects(rng, brawl(rng), DIALECT)


def brawl(rng):
    spread = rng.random() < 0.5
    party = [
        {**creature(rng, f"Hero {letter}", spread), **some(rng, {"count": [2], "kind": ["hero", *ENEMY_KINDS]}, 0.1)}
        for letter in "ABCD"[: rng.randint(1, 4)]
    ]
    traits = {"count": [2, 4], "kind": ENEMY_KINDS, "own_initiative": FLAG}
    enemies = [
        {**creature(rng, name, spread), **some(rng, traits)} for name in ("Orc", "Imp", "Hag")[: rng.randint(1, 3)]
    ]
    return {
        "rules": "osrplus",
        **some(rng, {"name": ["A brawl"], "notes": ["In the rain"], "spaces": [4, 7]}),
        "house_rules": {"max_rounds": rng.choice([2, 15, 30]), **some(rng, {"wounds": ["per_hit", "per_point"]})},
        "tactics": some(rng, TACTICS),
        "distance": rng.choice([0, 1, 3]) if spread else 0,
        "party": party,
        "enemies": enemies,
    }
