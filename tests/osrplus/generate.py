"""Random `osrplus` encounters that between them use every switch, tactic and ability."""

from affray.rulesets.osrplus.files import catalog
from affray.rulesets.osrplus.files.encounter import TacticsEntry
from tests.osr.generate import some

TACTICS = {
    "target": ["random", "weakest", "strongest", "first"],
    "hold": ["smart", "always", "always", "never"],
    "when_hurt": ["fight", "dodge"],
    **{key: ["smart", "smart", "never"] for key in ("parry", "fate", "abilities", "tend")},
}
assert TACTICS.keys() == TacticsEntry.model_fields.keys()

WEAPONS = [*catalog.WEAPONS, "1d6", {"bonus": 5, "damage": 3, "bypasses_armor": True, "range": 1}]
WEAPONS += [{"like": "sword", "peril": status} for status in catalog.STATUSES]
POWERS = {"spells": catalog.SPELLS, "abilities": catalog.ABILITIES, "items": catalog.ITEMS, "stances": catalog.STANCES}
TRAITS = {
    "class": ["mage", "cleric", "psychic"],
    "hp": [1, 6, 12],
    "soak": [1, 3],
    "armor": ["padded", {"points": 3, "soak": 2, "mp_cost": 1}, {"points": 5, "worn": False}],
    "shield": [True, {"bonus": 2, "mp_cost": 1, "worn": False}],
    "maleficence": list(catalog.MALEFICENCES),
    "advantage": ["mighty"],
    "disadvantage": ["deft", "smart"],
    "actions": [2],
    "fate": [0, 4],
}


def power(rng, known):
    if rng.random() < 0.6:
        return rng.choice(list(known))
    effects = some(rng, {"damage": ["1d6", 3], "heal": [2], "mends": [1], "status": list(catalog.STATUSES)}) or {
        "damage": 2
    }
    terms = some(rng, {"uses": [1, 3], "mp": [1, 2], "range": [0, 2], "check": ["deft"], "bypasses_armor": [True]})
    timing = rng.choice(
        ["action", "bonus", "free", "with attack", "with dodge", "with run", "when hit", "when missed", "when parrying"]
    )
    if timing in ("action", "bonus", "free"):
        terms |= some(rng, {"aim": ["ally", "enemy", "self"], "targets": [2, "all"], "extra_attacks": [1]})
    terms |= some(
        rng,
        {"action": {"delay": [1, 3]}, "when hit": {"absorb": [2]}, "when parrying": {"riposte": [True]}}.get(
            timing, {}
        ),
    )
    return {"name": "knack", "timing": timing, **effects, **terms}


def creature(rng, name, spread):
    return {
        "name": name,
        **{attribute: rng.randint(0, 5) for attribute in ("mighty", "deft", "smart")},
        "skills": rng.sample(catalog.SKILLS, 5),
        "weapons": rng.sample(WEAPONS, rng.choice([0, 1, 1, 2])),
        **{key: [power(rng, known) for _ in range(rng.choice([0, 0, 1, 2]))] for key, known in POWERS.items()},
        "tactics": some(rng, TACTICS, 0.2),
        **some(rng, TRAITS, 0.3),
        **some(rng, {"space": [1, 2, 4]} if spread else {}),
    }


def encounter(rng):
    spread = rng.random() < 0.5
    traits = {
        "count": [2, 4],
        "kind": ["standard", "minion", "boss", "bbeg"],
        "temperament": ["mindless", "fearless", "rational", "cowardly"],
        "own_initiative": [True, False],
        "defense": [0, 4],
    }
    party = [creature(rng, f"Hero {letter}", spread) for letter in "ABCD"[: rng.randint(1, 4)]]
    enemies = [
        {**creature(rng, name, spread), **some(rng, traits)} for name in ("Orc", "Imp", "Hag")[: rng.randint(1, 3)]
    ]
    for caster in (*party, *enemies):
        caster["spells"] += ["counterspell"] * (rng.random() < 0.3)
    return {
        "rules": "osrplus",
        "house_rules": {"max_rounds": rng.choice([2, 15, 30]), **some(rng, {"wounds": ["per_hit", "per_point"]})},
        "tactics": some(rng, TACTICS),
        "distance": rng.choice([0, 1, 3]) if spread else 0,
        "party": party,
        "enemies": enemies,
    }
