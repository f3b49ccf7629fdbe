"""Bringing a stored `osr` fight's state up to date, as plain data."""

from affray.core.old_states import Data, ability_2, affliction_2, condition_2, creature_2, is_some, tags_2

_POOLS = {"both": 0, "hp": 1, "fs": 2}
_MORALE = {"fear": "scare", "taunt": "taunt", "loot": "tempt"}


def _from_1(fight: Data) -> Data:
    """Conditions and abilities became the engine's, and what an ability does became its effects."""
    for who in fight["combatants"]:
        creature_2(who)
        who["level"] = _level(who)
        who["afflictions"] = [
            {"condition": _condition(each["condition"]), "turns": each["turns"], "age": 0}
            for each in who["afflictions"]
        ]
        for weapon in who["weapons"]:
            weapon["tags"] = tags_2(
                "weapon", "melee" if weapon["delivery"] == "melee" else "missile", weapon["damage_type"]
            )
        for power in who["powers"]:
            power["ability"] = _ability(power["ability"])
    fight["eventful"] = any(who["afflictions"] for who in fight["combatants"])
    return fight


def _level(who: Data) -> int:
    hit_dice: list[int] = who["hit_dice"]["sides"]
    return hit_dice.count(8) if hit_dice else who["threshold"] or max(1, round(who["max_hp"] / 4.5))


def _condition(old: Data) -> Data:
    traits = {name: old[name] for name in ("helpless", "rooted", "ends_on_damage")}
    return condition_2(old, {"armor": old["ar"]}, {"save": old["saves"]}, traits) | {
        "damage": [old["damage"]] if is_some(old["damage"]) else [],
        "damage_type": old["damage_type"],
    }


def _ability(old: Data) -> Data:
    magic = not (is_some(old["damage"]) and old["damage_type"] == "physical")
    effects: list[Data] = []
    if is_some(old["damage"]):
        tags, if_saved = tags_2("magic" * magic, old["damage_type"]), "half" if old["save"] == "half" else "none"
        damage = {"dice": old["damage"], "damage_type": old["damage_type"]}
        effects.append({"do": "damage", **damage, "if_saved": if_saved, "tags": tags})
    if is_some(old["healing"]):
        effects.append({"do": "heal", "dice": old["healing"], "if_saved": "all", "item": _POOLS[old["restores"]]})
    if old["condition"]:
        effects.append(affliction_2(_condition(old["condition"]), old["rounds"]))
    if old["morale"] != "none":
        effects.append({"do": _MORALE[old["morale"]]})
    return ability_2(
        old,
        effects,
        magic=magic,
        timing="when_hit" if old["timing"] == "reaction" else old["timing"],
        once_a_turn=old["timing"] == "free",
        recharge=old["recharge"],
        allows_save=old["save"] != "none",
        save={"score": int(old["head"])},
    )


UPGRADES = {1: _from_1}
