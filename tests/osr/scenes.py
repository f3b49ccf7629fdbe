"""Small `osr` fights to test rules in."""

from affray.rulesets.osr.rules.attacks import attack
from affray.rulesets.osr.rules.initiative import line_up
from affray.rulesets.osr.rules.turns import begin_turn
from tests.scripted import Script, muster

ASH = {"name": "Ash", "hp": 10, "weapons": ["quick"]}
ORC = {"name": "Orc", "hp": 30, "weapons": ["1d6"], "morale": 20}


def scene(party=({},), enemies=({},), **keys):
    """A fight in its first round with the first hero to act, and then its combatants."""
    keys["tactics"] = {"maneuver": "none", **keys.get("tactics", {})}
    fight = muster(
        party=[_without_none({**ASH, **hero}) for hero in party],
        enemies=[_without_none({**ORC, **enemy}) for enemy in enemies],
        **keys,
    )
    fight.round = 1
    line_up(fight)
    begin_turn(Script(), fight, fight.combatants[fight.waiting.pop()])
    return fight, *fight.combatants


def duel(hero=None, enemy=None, **keys):
    return scene([hero or {}], [enemy or {}], **keys)


def strike(table, fight, attacker, target, routine=1, thrown=False):
    attack(table, fight, attacker, routine, target, thrown)


def _without_none(entry):
    return {key: value for key, value in entry.items() if value is not None}


def hit(damage):
    """Dice on which a d6 weapon hits for that much, below 6."""
    return {"attack": 19, "damage": damage, "defense": [1, 1]}


MISS = {"attack": 1, "damage": 1, "defense": [20, 1]}
