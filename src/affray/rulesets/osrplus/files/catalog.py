"""What a file can use by name, written as a file would write it. The spells, items and stances are our own."""

from typing import Any

from affray.rulesets.osrplus.rules.sheet import Attribute

Catalog = dict[str, dict[str, Any]]

WEAPON_CLASSES = {
    **dict.fromkeys(("blunt", "edged", "heavy", "flexible", "reach", "hand_to_hand"), Attribute.MIGHTY),
    **dict.fromkeys(("light", "small", "missile"), Attribute.DEFT),
}
CLASS_DAMAGE = {"edged": "5", "light": "3"}
SCHOOLS = {"sorcery": Attribute.SMART, "thaumaturgy": Attribute.DEFT, "psionics": Attribute.MIGHTY}
SKILLS = ("perception", "reflexes", "athletics", "medicine", "arcana", *SCHOOLS, *WEAPON_CLASSES)
MALEFICENCES = {"cold": "slowed", "shadow": "blinded", "fire": "burning", "psychic": "confused"}

WEAPONS: Catalog = {
    "sword": {"class": "edged"},
    "axe": {"class": "edged"},
    "dagger": {"class": "light"},
    "rapier": {"class": "light"},
    "mace": {"class": "blunt", "damage": "4"},
    "staff": {"class": "blunt", "damage": "3"},
    "spear": {"class": "reach", "damage": "4"},
    "greatsword": {"class": "heavy", "damage": "7"},
    "bow": {"class": "missile", "damage": "4"},
    "sling": {"class": "missile", "damage": "2"},
}
ARMOR: Catalog = {"padded": {"points": "4"}, "piecemeal": {"points": "6"}}
SHIELDS: Catalog = {"body": {"bonus": "2"}}

_UNTIL_ENDED = {"rounds": "unlimited", "ended_by_action": "yes"}

STATUSES: Catalog = {
    "bleeding": {**_UNTIL_ENDED, "damage": ["1"], "bleeds": "yes"},
    "blinded": {"attacks": "disadvantage", "attacked": "advantage"},
    "slowed": {"slows": "yes"},
    "deafened": {"defense": "disadvantage"},
    "confused": {"actions": "disadvantage"},
    "burning": {**_UNTIL_ENDED, "damage": ["1", "3", "6", "10"]},
    "ensnared": {**_UNTIL_ENDED, "takes_action": "yes"},
    "stunned": {"loses_turn": "yes"},
    "knockdown": {"name": "knocked down", "attacks": "disadvantage", "defense": "disadvantage"},
}

SPELLS: Catalog = {
    "counterspell": {"timing": "when spell is cast"},
    "cinder_lash": {"mp": "2", "damage": "1d6+2", "status": "burning"},
    "gravel_storm": {"mp": "4", "targets": "4", "damage": "2d6", "delay": "2"},
    "binding_roots": {"mp": "2", "school": "thaumaturgy", "targets": "2", "status": "ensnared"},
    "knit_flesh": {"mp": "2", "school": "thaumaturgy", "range": "0", "heal": "1d6", "mends": "1"},
    "mind_spike": {"mp": "2", "school": "psionics", "damage": "4", "bypasses_armor": "yes", "status": "confused"},
    "glass_ward": {"mp": "1", "timing": "when hit", "absorb": "1d6"},
}

ABILITIES: Catalog = {
    "swashbuckler": {"timing": "when parrying", "riposte": "yes"},
    "roll_with_it": {"timing": "when hit", "uses": "2", "absorb": "2"},
    "quick_hands": {"timing": "bonus", "uses": "2", "extra_attacks": "1"},
    "war_cry": {"uses": "1", "targets": "all", "check": "mighty", "status": "deafened"},
}

ITEMS: Catalog = {
    "healing_potion": {"heal": "1d6"},
    "scroll_of_thunder": {"finesse": "yes", "targets": "3", "range": "3", "damage": "4", "status": "deafened"},
    "flash_powder": {"check": "deft", "status": "blinded"},
}

STANCES: Catalog = {
    "standing_stone": {"timing": "passive", "status": {"name": "unyielding", "soak": "1"}},
    "hawks_eye": {"name": "hawk's eye", "timing": "passive", "status": {"name": "keen-eyed", "attack_bonus": "1"}},
    "second_breath": {"aim": "self", "heal": "3"},
    "reaping_arc": {"timing": "action", "targets": "3", "check": "mighty", "damage": "4"},
    "falling_hammer": {
        "timing": "with attack",
        "aim": "self",
        "status": {"name": "all in", "rounds": "0", "damage_bonus": "3", "attacks": "advantage"},
    },
    "bending_reed": {"timing": "when missed", "status": "knockdown"},
}
