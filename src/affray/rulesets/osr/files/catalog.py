"""The weapons, conditions, abilities and wounds that a file can use by name, written as a file would write them."""

from typing import Any

from affray.rulesets.osr.rules.sheet import Wound, WoundEffect

KINDS: dict[str, dict[str, Any]] = {
    "quick": {"damage": "1d6"},
    "balanced": {"damage": "1d6", "adds_attack": "yes"},
    "powerful": {"damage": "1d8", "adds_attack": "yes"},
    "super_heavy": {"damage": "1d8", "adds_attack": "yes", "adds_str": "yes"},
}

_QUICK, _BALANCED, _POWERFUL = KINDS["quick"], KINDS["balanced"], KINDS["powerful"]
_MISSILE = {"delivery": "missile", "damage": "1d6"}

WEAPONS: dict[str, dict[str, Any]] = {
    **KINDS,
    "dagger": {**_QUICK, "throwable": "yes"},
    "knife": {**_QUICK, "throwable": "yes"},
    "brass_knuckles": _QUICK,
    "club": _QUICK,
    "sword": _BALANCED,
    "axe": _BALANCED,
    "hand_axe": {**_BALANCED, "throwable": "yes"},
    "hammer": _BALANCED,
    "mace": _BALANCED,
    "staff": _BALANCED,
    "spear": _BALANCED,
    "javelin": {**_BALANCED, "throwable": "yes"},
    "widowmaker": _POWERFUL,
    "morningstar": _POWERFUL,
    "flail": _POWERFUL,
    "bastard_sword": _POWERFUL,
    "great_axe": _POWERFUL,
    "maul": _POWERFUL,
    "halberd": {**_POWERFUL, "reach": "yes"},
    "pike": {**_BALANCED, "reach": "yes"},
    "bow": {**_MISSILE, "adds_attack": "yes"},
    "atlatl": {**_MISSILE, "adds_attack": "yes"},
    "sling": _MISSILE,
    "throwing_knife": _MISSILE,
    "dart": {**_MISSILE, "damage": "1"},
    "blowpipe": {**_MISSILE, "damage": "1"},
    "shuriken": {**_MISSILE, "damage": "1"},
    "needle": {**_MISSILE, "damage": "1"},
    "pistol": {"delivery": "gun", "damage": "1d6+1", "reload_on": "7"},
    "claw": {"damage": "1d4", "natural": "yes"},
    "bite": {"damage": "1d6", "natural": "yes"},
}

CONDITIONS: dict[str, dict[str, Any]] = {
    "asleep": {"helpless": "yes", "ends_on_damage": "yes"},
    "paralyzed": {"helpless": "yes", "down": "yes"},
    "petrified": {"fatal": "yes"},
    "swallowed": {"engulfs": "yes", "rooted": "yes", "attack_bonus": "-4"},
    "grabbed": {"held": "yes", "rooted": "yes", "struggle": "yes"},
    "charmed": {"charms": "yes", "held": "yes", "tags": "mind"},
    "diseased": {"lasting": "yes", "no_healing": "yes"},
    "unaware": {"unaware": "yes"},
    "stunned": {"loses_turn": "yes"},
    "entangled": {"rooted": "yes", "attacks": "disadvantage"},
    "blinded": {"attacks": "disadvantage", "attacked": "advantage", "unaware": "yes"},
    "invisible": {"attacks": "advantage", "attacked": "disadvantage"},
    "frightened": {"attacks": "disadvantage"},
    "blessed": {"attack_bonus": "1", "saves": "advantage"},
    "raging": {"damage_bonus": "2", "attacked": "advantage"},
    "warded": {"ar": "2"},
    "poisoned": {"damage": "1d4", "type": "poison"},
    "burning": {"damage": "1d6", "type": "fire"},
}

ABILITIES: dict[str, dict[str, Any]] = {
    "healing_potion": {"uses": "1", "aim": "ally", "heal": "1d6+1"},
    "mend_wounds": {"uses": "2", "aim": "ally", "heal": "1d8+1"},
    "second_wind": {"uses": "1", "timing": "bonus", "aim": "self", "heal": "1d6", "restores": "fs"},
    "bless": {"uses": "1", "aim": "ally", "targets": "all", "range": "30", "condition": "blessed", "rounds": "3"},
    "rage": {"uses": "1", "timing": "bonus", "aim": "self", "condition": "raging", "rounds": "3"},
    "flurry": {"uses": "1", "timing": "bonus", "aim": "self", "extra_attacks": "1"},
    "force_dart": {"uses": "2", "range": "120", "damage": "1d6+1", "type": "magic"},
    "fireball": {"uses": "1", "targets": "6", "range": "120", "damage": "3d6", "type": "fire", "save": "half"},
    "sleep": {"uses": "1", "targets": "3", "range": "60", "condition": "asleep", "rounds": "3", "save": "negates"},
    "ward": {"uses": "1", "timing": "reaction", "aim": "self", "absorb": "2d6"},
    "taunt": {"uses": "1", "timing": "bonus", "range": "60", "morale": "taunt"},
    "fire_breath": {"recharge": "5", "targets": "all", "range": "30", "damage": "3d6", "type": "fire", "save": "half"},
}  # fmt: skip

HORRIBLE_WOUNDS = (
    Wound(4, WoundEffect.SCAR),
    Wound(7, WoundEffect.STUNNED),
    Wound(10, WoundEffect.HEAD_BLOW),
    Wound(14, WoundEffect.MAIMED),
    Wound(18, WoundEffect.DYING),
    Wound(19, WoundEffect.DEAD),
)
KNOCKOUT = (Wound(0, WoundEffect.UNCONSCIOUS),)
