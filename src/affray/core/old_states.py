"""What rule sets' upgrades share. It works on plain data, and must not follow later changes to the classes."""

from typing import Any

from affray.core.spelling import fold

Data = dict[str, Any]

_STATS = ("attack", "attacked", "damage", "defense", "save", "action", "armor")
_TRAITS = (
    *("loses_turn", "helpless", "rooted", "slowed", "snared", "bleeds"),
    *("ends_on_damage", "ends_on_healing", "ends_by_action"),
)


def tags_2(*words: str) -> list[Data]:
    return [{"word": word} for word in sorted({fold(word) for word in words if word})]


def condition_2(old: Data, bonuses: dict[str, int], edges: dict[str, str], traits: dict[str, bool]) -> Data:
    """The name, tags, modifiers and traits of a format 2 condition, in the order that a file would give them.

    The keys that both rule sets had in format 1 are read from `old`, and the arguments give the rest.
    """
    bonuses = {"attack": old["attack_bonus"], "damage": old["damage_bonus"], **bonuses}
    edges = {"attack": old["attacks"], "attacked": old["attacked"], **edges}
    traits = {"loses_turn": old["loses_turn"], **traits}
    modifiers = [{"stat": stat, "bonus": bonuses.get(stat, 0), "edge": edges.get(stat, "none")} for stat in _STATS]
    return {
        "name": old["name"],
        "tags": tags_2(old["name"], old.get("damage_type", "physical") if is_some(old["damage"]) else ""),
        "modifiers": [each for each in modifiers if each["bonus"] or each["edge"] != "none"],
        "traits": [trait for trait in _TRAITS if traits.get(trait)],
    }


def is_some(dice: Data | list[int]) -> bool:
    return bool(dice["sides"] or dice["bonus"] if isinstance(dice, dict) else dice)


def flat(number: int) -> Data:
    return {"sides": [], "bonus": number}


def ability_2(old: Data, effects: list[Data], **terms: Any) -> Data:
    """The effects that both rule sets had go after the rule set's own."""
    if is_some(old["absorb"]):
        effects.append({"do": "absorb", "dice": old["absorb"]})
    if old["extra_attacks"]:
        effects.append({"do": "extra_attacks", "dice": flat(old["extra_attacks"])})
    kept = {key: old[key] for key in ("name", "timing", "uses", "aim", "targets", "range")}
    return kept | {"called": {"word": fold(old["name"])}, "effects": effects} | terms


def affliction_2(condition: Data, rounds: int) -> Data:
    """The effect that gives a condition."""
    return {"do": "afflict", "dice": flat(rounds), "tags": condition["tags"], "condition": condition}


def creature_2(who: Data) -> None:
    who["species"] = {"word": fold(who["entry"])}
    who["types"] = tags_2("person" if who["side"] == "party" else "")
