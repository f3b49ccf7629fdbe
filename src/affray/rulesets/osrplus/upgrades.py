"""Bringing a stored `osrplus` fight's state up to date, as plain data."""

from affray.core.old_states import Data, ability_2, affliction_2, condition_2, creature_2, is_some, tags_2

_VERBS = {"spell": "cast", "ability": "perform", "item": "use", "stance": "stance"}
_GEAR = {"don_armor": 0, "don_shield": 1}
_UNLIMITED = -1
_ANYWHERE = 4_000_000
_ATTRIBUTES = {"mighty": 0, "deft": 1, "smart": 2}


def _from_1(fight: Data) -> Data:
    """Statuses, abilities, being in the fight and positions became the engine's, and each command got its verb."""
    for who in fight["combatants"]:
        creature_2(who)
        who["status"] = _status(who.pop("state"))
        who["status_when_removed"] = _status(who.pop("state_when_removed"))
        who["position"] = who.pop("space")
        who["incoming"] = [
            {"condition": _condition(each), "turns": each["rounds"], "age": 0, "hostile": True}
            for each in who["incoming"]
        ]
        for affliction in who["afflictions"]:
            affliction["condition"] = _condition(affliction.pop("status"))
        for weapon in who["weapons"]:
            _rearm(weapon)
        for power in who["powers"]:
            power["ability"] = _ability(power["ability"])
        _reword(who["intent"], who["powers"])
    fight["eventful"] = any(
        who["afflictions"] or who["incoming"] or any(weapon["on_hit"] for weapon in who["weapons"])
        for who in fight["combatants"]
    )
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


def _rearm(weapon: Data) -> None:
    delivery = "missile" if weapon["range"] else "melee"
    weapon["tags"] = tags_2("magic") if weapon["mp"] else tags_2("weapon", delivery, "physical")
    weapon["on_hit"] = []
    if peril := weapon.pop("peril"):
        effects = [affliction_2(_condition(peril), peril["rounds"])]
        weapon["on_hit"] = [
            {"name": peril["name"], "timing": "hits", "aim": "other", "range": _ANYWHERE, "effects": effects}
        ]


def _ability(old: Data) -> Data:
    magic, aptitude = old["source"] == "spell", old["aptitude"]
    effects: list[Data] = []
    if is_some(old["damage"]):
        tags = tags_2("physical", "magic" * magic)
        effects.append({"do": "damage", "dice": old["damage"], "bypasses_armor": old["bypasses_armor"], "tags": tags})
    if is_some(old["healing"]) or old["mends"]:
        effects.append({"do": "heal", "dice": old["healing"], "mends": old["mends"]})
    if status := old["status"]:
        effects.append(affliction_2(_condition(status), status["rounds"]))
    if old["riposte"]:
        effects.append({"do": "riposte"})
    return ability_2(
        old,
        effects,
        source=old["source"],
        magic=magic,
        once_a_turn=old["timing"] == "bonus" or (old["timing"] == "free" and old["uses"] == _UNLIMITED),
        mp=old["mp"],
        delay=old["delay"],
        allows_save=old["resisted"],
        save={"score": _ATTRIBUTES[aptitude["attribute"]], "bonus": aptitude["bonus"], "stated": aptitude["stated"]},
    )


def _reword(intent: Data, powers: list[Data]) -> None:
    if intent["verb"] == "power":
        intent["verb"] = _VERBS[powers[intent["item"]]["ability"]["source"]]
    elif intent["verb"] == "stabilize":
        intent["item"] = -1  # on the usual attribute
    elif intent["verb"] in _GEAR:
        intent["verb"], intent["item"] = "equip", _GEAR[intent["verb"]]


UPGRADES = {1: _from_1}
