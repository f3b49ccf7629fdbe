"""Bringing a stored `osrplus` fight's state up to date, as plain data."""

from affray.core.old_states import Data, condition_2

_VERBS = {"spell": "cast", "ability": "perform", "item": "use", "stance": "stance"}
_GEAR = {"don_armor": 0, "don_shield": 1}
_UNLIMITED = -1


def _from_1(fight: Data) -> Data:
    """Statuses, abilities, being in the fight and positions became the engine's, and each command got its verb."""
    for who in fight["combatants"]:
        who["status"] = _status(who.pop("state"))
        who["status_when_removed"] = _status(who.pop("state_when_removed"))
        who["position"] = who.pop("space")
        who["incoming"] = [_condition(each) for each in who["incoming"]]
        for affliction in who["afflictions"]:
            affliction["condition"] = _condition(affliction.pop("status"))
        for weapon in who["weapons"]:
            weapon["peril"] = weapon["peril"] and _condition(weapon["peril"])
        for power in who["powers"]:
            power["ability"] = _ability(power["ability"])
        _reword(who["intent"], who["powers"])
    return fight


def _status(state: str) -> str:
    return "unconscious" if state == "stable" else state


def _condition(old: Data) -> Data:
    bonuses = {"defense": old["defense_bonus"], "armor": old["soak"]}
    edges = {"defense": old["defense"], "action": old["actions"]}
    traits = {
        "slowed": old["slows"],
        "snared": old["takes_action"],
        "bleeds": old["bleeds"],
        "ends_on_healing": old["bleeds"],
        "ends_by_action": old["ended_by_action"],
    }
    damage = [{"sides": [], "bonus": amount} for amount in old["damage"]]
    return condition_2(old, bonuses, edges, traits) | {"damage": damage, "rounds": old["rounds"]}


def _ability(old: Data) -> Data:
    status, resisted = old.pop("status"), old.pop("resisted")
    return old | {
        "once_a_turn": old["timing"] == "bonus" or (old["timing"] == "free" and old["uses"] == _UNLIMITED),
        "save": "negates_all" if resisted else "none",
        "condition": status and _condition(status),
        "rounds": status["rounds"] if status else 1,
    }


def _reword(intent: Data, powers: list[Data]) -> None:
    if intent["verb"] == "power":
        intent["verb"] = _VERBS[powers[intent["item"]]["ability"]["source"]]
    elif intent["verb"] in _GEAR:
        intent["verb"], intent["item"] = "equip", _GEAR[intent["verb"]]


UPGRADES = {1: _from_1}
