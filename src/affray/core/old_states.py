"""What rule sets' upgrades share. It works on plain data, and must not follow later changes to the classes."""

from typing import Any

Data = dict[str, Any]

_STATS = ("attack", "attacked", "damage", "defense", "save", "action", "armor")
_TRAITS = (
    *("loses_turn", "helpless", "rooted", "slowed", "snared", "bleeds"),
    *("ends_on_damage", "ends_on_healing", "ends_by_action"),
)


def condition_2(old: Data, bonuses: dict[str, int], edges: dict[str, str], traits: dict[str, bool]) -> Data:
    """The name, modifiers and traits of a format 2 condition, in the order that a file would give them.

    The keys that both rule sets had in format 1 are read from `old`, and the arguments give the rest.
    """
    bonuses = {"attack": old["attack_bonus"], "damage": old["damage_bonus"], **bonuses}
    edges = {"attack": old["attacks"], "attacked": old["attacked"], **edges}
    traits = {"loses_turn": old["loses_turn"], **traits}
    modifiers = [{"stat": stat, "bonus": bonuses.get(stat, 0), "edge": edges.get(stat, "none")} for stat in _STATS]
    return {
        "name": old["name"],
        "modifiers": [each for each in modifiers if each["bonus"] or each["edge"] != "none"],
        "traits": [trait for trait in _TRAITS if traits.get(trait)],
    }
