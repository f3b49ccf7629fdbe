"""Random `osr` encounters that between them use every switch, tactic and ability."""

from affray.rulesets.osr.files import catalog
from affray.rulesets.osr.files.switches import TacticsEntry

SWITCHES = {
    "initiative": ["once", "each_round"],
    "turn": ["standard", "single_action", "action_points"],
    "reactions_per_round": [0, 1, 2],
    "ties": ["defender", "attacker"],
    "natural_critical_hits": [True, False],
    "horrible_wounds": ["table", "knockout", [{"up_to": 9, "effect": "head_blow"}, {"effect": "dying"}]],
    "enemy_hp": ["rolled", "average"],
    "max_rounds": [2, 15, 30],
}
TACTICS = {
    "target": ["random", "weakest", "strongest", "first"],
    "approach": ["smart", "close", "shoot", "stand"],
    "maneuver": ["trip", "disarm", "shove", "none"],
    "critical": ["dice", "maneuver"],
    "shield": ["smart", "parry", "never"],
    "action_points": ["smart", "spend", "save"],
    "heal": ["smart", "fallen", "never"],
    "when_hurt": ["fight", "defend", "retreat"],
    **{key: ["smart", "never"] for key in ("parry", "opportunity", "abilities", "tend")},
}
assert TACTICS.keys() == TacticsEntry.model_fields.keys()

WEAPONS = [*catalog.WEAPONS, "pistol", "pike", "2d4+1", "1d3-1", ["claw", "claw", "bite"], ["javelin", "pistol"]]
WEAPONS += [{"kind": "sword", "masterwork": True, "crit_on": 18, "type": "fire"}, {"kind": "bow", "range": 40}]


def some(rng, options, share=0.4):
    return {key: rng.choice(values) for key, values in options.items() if rng.random() < share}


def ability(rng):
    if rng.random() < 0.5:
        return rng.choice(list(catalog.ABILITIES))
    effects = {
        "damage": ["1d6", "2d4+1"],
        "heal": ["1d8"],
        "condition": list(catalog.CONDITIONS),
        "morale": ["fear", "taunt", "loot"],
    }
    terms = {
        "uses": [0, 1, 3],
        "recharge": [4],
        "range": [0, 30, 200],
        "save": ["half", "negates"],
        "head": [True],
        "type": ["fire", "cold"],
        "restores": ["hp", "fs"],
        "rounds": [1, 3, "unlimited"],
    }
    if rng.random() < 0.25:
        terms |= {"aim": ["self", "enemy"], "absorb": ["1d6"]}
        return {"name": "riposte", "timing": "reaction", **some(rng, terms), **(some(rng, effects) or {"damage": 2})}
    terms |= {
        "timing": ["bonus", "free"],
        "aim": ["self", "ally", "enemy"],
        "targets": [2, "all"],
        "extra_attacks": [1],
    }
    return {"name": "knack", **some(rng, terms), **(some(rng, effects) or {"damage": 2})}


def creature(rng, name, spread):
    return {
        "name": name,
        "weapons": rng.sample(WEAPONS, rng.choice([0, 1, 1, 2, 3])),
        "abilities": [ability(rng) for _ in range(rng.choice([0, 0, 1, 3]))],
        "tactics": some(rng, TACTICS, 0.2),
        **some(rng, {"attack": [-1, 1, 4], "dex": [3, 14, 18], "str": [5, 17], "attacks": [2], "save": [2, 18]}),
        **some(rng, {"speed": [0, 10, 60], "position": [-40, 5, 12, 70, 150]} if spread else {}),
    }


def encounter(rng):
    spread = rng.random() < 0.5
    gear = {"fs": [1, 6], "armor": ["light", "medium", "heavy"], "shield": [True], "helmet": [True]}
    heroes = [f"Hero {letter}" for letter in "ABCD"[: rng.randint(1, 4)]]
    party = [{**creature(rng, name, spread), "hp": rng.randint(1, 9), **some(rng, gear, 0.6)} for name in heroes]
    if rng.random() < 0.4:
        party.append({**creature(rng, "Porter", spread), "hd": 1, "count": 2, "employer": rng.choice(heroes)})
    traits = {"count": [2, 5], "morale": [2, 9, 20], "leader": [True], "ar": [1, [2, {"rating": 3, "covers": "fire"}]]}
    bodies = [{"hp": 7}, {"hd": "1/2"}, {"hd": "2+1"}, {"hd": "1-1"}, {"threshold": 3}]
    enemies = [{**creature(rng, name, spread), **rng.choice(bodies), **some(rng, traits)} for name in ("Orc", "Imp")]
    causes = ["fear", "hopeless", "loot", "weather", "conditions", "unpaid"]
    return {
        "rules": "osr",
        "house_rules": {"max_rounds": 30, **some(rng, SWITCHES, 0.6)},
        "tactics": some(rng, TACTICS),
        "distance": rng.choice([0, 20, 100]) if spread else 0,
        "seats": rng.sample([*heroes, "referee"], len(heroes) + 1),
        "morale_checks": [
            {"round": rng.randint(1, 3), "cause": rng.choice(causes)} for _ in range(rng.choice([0, 0, 2]))
        ],
        "party": party,
        "enemies": enemies[: rng.randint(1, 2)],
    }
