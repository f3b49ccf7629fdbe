"""Origins, talents, techniques, kits and monsters' traits, in our own words: what each adds to a creature."""

from typing import Any

from affray.rulesets.osrplus.files.catalog import ABILITIES, TACTICS, Catalog

_ANYWHERE = "1000"


def _always(name: str, status: dict[str, Any], **occasion: str) -> dict[str, Any]:
    return {"name": name, "timing": "passive", "status": status, **occasion}


def _for_a_warlock(name: str, tactic: dict[str, Any]) -> dict[str, Any]:
    terms = {key: value for key, value in tactic.items() if key != "needs"}
    return {"name": name, "when": "hits", "by": "maleficence", "mp": "2", "as_tactic": "adds", **terms}


FEATURES: Catalog = {
    **{name: {"abilities": name} for name in ABILITIES},
    # Origins and talents. Adaptable gives a point of attributes, which a sheet already includes.
    "human": {},
    "adaptable": {},
    # Techniques
    "combat_expertise": {
        "abilities": [
            {"name": "combat expertise", "timing": "bonus", "extra_attacks": "1"},
            _always("combat expertise", {"spare_attacks": "disadvantage"}),
            _always("watchful blade", {"parting_attacks": "advantage"}, **{"while": "has mp"}),
        ]
    },
    "sacred_touch": {
        "abilities": [
            {"name": "smite", "when": "hits", "by": "weapon", "optional": "yes", "mp": "1", "maleficent": "yes"},
            {"name": "sacred touch", "mp": "3", "heal": "1d6"},
        ]
    },
    "arcane_adept": {"spells": ["dispel", "counterspell"]},
    # Kits
    "alienist": {"abilities": _always("alienist", {"immune": ["confused", "mind", "charmed"]})},
    "barbarian": {"hp": "3"},
    "blackguard": {"abilities": _always("blackguard", {"attacked": "disadvantage"}, **{"while": "has mp"})},
    "illusionist": {"spells": "phantasm", "notes": "casting does not keep it hidden"},
    "knight": {
        "abilities": [
            {"name": "iron will", "timing": "when spell is cast", "mp": "2", "shrugs_on": ["1", "6"]},
            {
                "name": "grief",
                "when": "friend falls",
                "aim": "other",
                "only": "henchman",
                "then": {"aim": "self", "wounds": "1"},
            },
        ]
    },
    "monk": {
        "weapons": {
            "name": "flurry",
            "class": "hand to hand",
            "range": _ANYWHERE,
            "natural": "yes",
            "spread": "splits",
            "again_on": "5",
        }
    },
    "warlock": {
        "abilities": [
            _always("warlock", {"maleficence_damage": "advantage"}),
            *(_for_a_warlock(name, tactic) for name, tactic in TACTICS.items()),
        ]
    },
    "wizard": {"skills": "sorcery*"},
    # Traits
    "regenerates": {"abilities": {"name": "regeneration", "when": "turn starts", "heal": "2"}},
    "flies": {"abilities": _always("flight", {"flies": "yes"})},
}

_ON_ITSELF = {"when": "damaged", "aim": "self"}

REACTIONS: Catalog = {
    "taunt": {**_ON_ITSELF, "status": "taunted"},
    "reflect": {"when": "damaged", "aim": "other", "damage": "same"},
    "heal": {**_ON_ITSELF, "heal": "same"},
    "rage": {**_ON_ITSELF, "status": "raging"},
    "stun": {**_ON_ITSELF, "status": "stunned"},
    "slow": {**_ON_ITSELF, "status": "slowed"},
    "flee": {**_ON_ITSELF, "routs": "yes"},
}
"""What a boon or a bane sets off."""

PROOFS = {"immune": "immune", "resist": "resists", "vulnerable": "vulnerable"}
"""The reactions that are only a key of a status."""

RAGE = {"name": "rage", "when": "bloodied", "status": {"like": "berserk", "stays_up": "11"}}

BULK = [
    _always("bulk", {"steady": "yes"}),
    {"name": "bulk", "when": "hits", "by": "melee", "unless": "large", **TACTICS["knockdown"]},
]
"""Of a creature that fills a melee space or more."""
