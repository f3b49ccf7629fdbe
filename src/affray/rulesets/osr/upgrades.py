"""Bringing a stored `osr` fight's state up to date, as plain data."""

from affray.core.old_states import Data, condition_2


def _from_1(fight: Data) -> Data:
    """Conditions and abilities became the engine's."""
    for who in fight["combatants"]:
        who["afflictions"] = [
            {"condition": _condition(each["condition"]), "turns": each["turns"], "age": 0}
            for each in who["afflictions"]
        ]
        for power in who["powers"]:
            power["ability"] = _ability(power["ability"])
    return fight


def _condition(old: Data) -> Data:
    traits = {name: old[name] for name in ("helpless", "rooted", "ends_on_damage")}
    hurts = old["damage"]["sides"] or old["damage"]["bonus"]
    return condition_2(old, {"armor": old["ar"]}, {"save": old["saves"]}, traits) | {
        "damage": [old["damage"]] if hurts else [],
        "damage_type": old["damage_type"],
    }


def _ability(old: Data) -> Data:
    return old | {
        "timing": "when_hit" if old["timing"] == "reaction" else old["timing"],
        "once_a_turn": old["timing"] == "free",
        "condition": old["condition"] and _condition(old["condition"]),
    }


UPGRADES = {1: _from_1}
