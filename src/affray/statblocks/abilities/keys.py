"""Writing what a creature is, and how it fights, in the keys of docs/effects.md."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from affray.core.notation import parse_dice
from affray.statblocks.abilities.deliveries import Subject
from affray.statblocks.abilities.dialect import Dialect, Keys, stated
from affray.statblocks.abilities.facts import (
    OUTLASTS_THE_FIGHT,
    AttacksPerFoe,
    AttackTerm,
    Bonus,
    Catalogued,
    CreatureType,
    Defense,
    Exposure,
    Fact,
    Fear,
    Feeding,
    Heads,
    Hindrance,
    Knack,
    Luck,
    MissileRange,
    Power,
    Regeneration,
    Rising,
    Scarring,
    Severing,
    Soreness,
    Spell,
    Splitting,
    Surprise,
    Trample,
)
from affray.statblocks.abilities.power_keys import PowerWriter, resting
from affray.statblocks.routines import Strike

MOST_PIECES = 4
UNSEEN = -4
"""To the attacks of those who cannot see it."""

MISSILE = re.compile(r"(?:bow|sling|arrow|rock|boulder|dart|thrown|missile|ranged|spit|spike)s?\b")
_DEFENSES = {
    "only": "harmed_only_by",
    "immune": "immune",
    "resists": "resists",
    "vulnerable": "vulnerable",
    "scratched": "scratched_by",
}


@dataclass(slots=True)
class KeyWriter:
    """For one ability of one creature."""

    name: str
    subject: Subject
    dialect: Dialect
    known: Sequence[Fact]
    """All that is played of the creature, since some facts only qualify others."""
    assumed: list[str] = field(default_factory=list)

    def write(self, fact: Fact) -> Keys | None:
        """None if the creature has nothing for it to apply to."""
        match fact:
            case Power():
                return PowerWriter(self.name, fact, self.subject, self.dialect, self.assumed).write()
            case Spell():
                return self._spell(fact)
            case Catalogued(keys):
                return keys
            case Knack():
                return self._knack(fact)
            case CreatureType(word):
                return {"types": [word]}
            case Defense(how, harms, unless) if unless:
                return self._always({_DEFENSES[how]: list(harms), "except": list(unless)})
            case Defense("resists", ("silver",)) if any(map(_calls_for_magic, self.known)):
                return {"resists": ["silver"], "harmed_only_by": ["silver"]}
            case Defense("only", harms) if any(map(_calls_for_a_bonus, self.known)):
                return {"harmed_only_by": [each for each in harms if each != "magic"]}
            case Defense(how, harms):
                return {_DEFENSES[how]: list(harms)}
            case Regeneration(hp, setting=setting) if setting:
                return self._each_turn(setting, {"heal": self.dialect.damage(hp)})
            case Exposure(setting, dice):
                return self._each_turn(setting, {"damage": self.dialect.damage(dice), "type": "magic"})
            case Soreness(harms, more):
                damage = more if more.startswith("same") else self.dialect.damage(more)
                return self._when_damaged(harms, {"damage": damage, "type": "magic"})
            case Hindrance(harms, state, rounds):
                return self._when_damaged(harms, {"condition": self.dialect.condition(state), "rounds": rounds})
            case Regeneration(hp, stopped_by, after):
                mending = {"heal": self.dialect.damage(hp), "unless": list(stopped_by), "after": after}
                return {"regenerates": stated(mending)}
            case Feeding(harms, share):
                healing = {"name": self.name, "when": "damaged", "by": list(harms), "heal": f"same/{share}"}
                return {"immune": list(harms), "abilities": [healing]}
            case Rising(rounds, hp):
                return {"rises": {"after": rounds, "hp": hp}}
            case Scarring(harms):
                return self._scarring(list(harms))
            case Surprise(in_six):
                return {"surprises": in_six}
            case Bonus("damage", against=(), when="") if not all(map(_is_a_plain_weapon, self.subject.strikes)):
                return None
            case Bonus(to, amount, when="first_round"):
                bonus = {"name": f"first-round {to}", f"{to}_bonus": self.dialect.bonus(amount)}
                return {"abilities": [{"name": self.name, "when": "fight starts", "rounds": 1, "condition": bonus}]}
            case Bonus(when="wounded"):
                rage = self._when_damaged((), {"condition": {"name": "enraged"}, "rounds": OUTLASTS_THE_FIGHT})
                return merged(rage, self.write(replace(fact, when="enraged")) or {})
            case Bonus(to, amount, against, pack, when):
                condition = {f"{to}_bonus": self.dialect.bonus(amount), "against": _one_or_all(against)}
                return self._always(stated(condition), stated({"pack": pack}) | _during(when))
            case Luck(against, percent):
                return self._always({against: percent})
            case Fear(harms):
                return {"fears": list(harms)}
            case Splitting(by):
                self.assumed.append(f"it splits in halves, up to {MOST_PIECES} pieces")
                return {"abilities": [{"name": self.name, "when": "damaged", "by": list(by), "splits": MOST_PIECES}]}
            case Severing(least_damage, by):
                blow = {"when": "struck", "by": list(by) or "weapon", "min_damage": least_damage}
                return {"abilities": [{"name": self.name, **blow, "severs": True}]}
            case Heads(hp_each):
                return {"head_hp": hp_each}
            case AttacksPerFoe(most):
                return {"per_foe": most}
            case MissileRange(feet):
                return self._for_attacks(MISSILE.search, {"range": self.dialect.distance(feet)})
            case AttackTerm(attack):
                return self._for_attacks(attack.__eq__, self._attack_term(fact))
            case Trample(chance, bonus):
                keys = {"chance": chance} if chance else {"attack_bonus": self.dialect.bonus(bonus)}
                return self._for_attacks(lambda name: "trampl" in name, keys)

    def _attack_term(self, fact: AttackTerm) -> Keys:
        match fact.term:
            case "feet":
                return {"range": self.dialect.distance(fact.value)}
            case "pause":
                chance = round(200 / (parse_dice(fact.value).twice_mean + 2))
                self.assumed.append(f"it has a {chance}% chance of being ready in any round")
                return {"chance": chance}
            case "charge":
                return {"while": "charging"}
            case "element":
                return {"type": fact.value}
            case _:
                return {fact.term: fact.value}

    def _spell(self, spell: Spell) -> Keys | None:
        keys = self.dialect.spell(spell)
        if keys and spell.pause:
            return {key: [each | resting(spell.name, spell.pause) for each in known] for key, known in keys.items()}
        return keys

    def _knack(self, knack: Knack) -> Keys:
        match knack:
            case Knack.FLIGHT:
                return {"flies": True}
            case Knack.DARKVISION:
                return {"darkvision": True}
            case Knack.SEES_THE_UNSEEN:
                return self._always({"sees_through": ["invisible"]})
            case Knack.ACTS_FIRST:
                return self._always({"acts": "first"})
            case Knack.ACTS_LAST:
                return self._always({"acts": "last"})
            case Knack.CHARGE:
                return self._always({"damage_times": 2}, {"while": "charging"})
            case Knack.AMBUSH:
                return self._always({"damage_times": 2, "against": "surprised"})
            case Knack.SHUNS_WATER:
                return {"cannot_cross": "water"}
            case Knack.FEARLESS:
                return self.dialect.fearless
            case Knack.DIES_HARD:
                return {"abilities": ["dies hard"]}
            case Knack.RUSTS_WEAPONS:
                blow = {"when": "struck", "by": "melee", "aim": "other"}
                return {"abilities": [{"name": self.name, **blow, "ruins": "weapon"}]}
            case Knack.INVISIBILITY:
                if any(isinstance(fact, Bonus) and fact.to == "attacked" for fact in self.known):
                    return {}
                self.assumed.append(f"attacks on it are at {UNSEEN}")
                return self._always({"attacked_bonus": self.dialect.bonus(UNSEEN)})

    def _scarring(self, harms: list[str]) -> Keys | None:
        keys: Keys = {}
        for fact in self.known:
            if isinstance(fact, Regeneration) and not fact.setting:
                keys["regenerates"] = {"heal": self.dialect.damage(fact.hp), "except": harms}
            elif isinstance(fact, Rising):
                keys["rises"] = {"unless": harms}
        return keys or None

    def _always(self, condition: Keys, occasion: Keys | None = None) -> Keys:
        return {"abilities": [{"name": self.name, "timing": "passive", **(occasion or {}), "condition": condition}]}

    def _when_damaged(self, by: tuple[str, ...], effect: Keys) -> Keys:
        return {"abilities": [stated({"name": self.name, "when": "damaged", "by": list(by), "aim": "self"}) | effect]}

    def _each_turn(self, setting: str, effect: Keys) -> Keys:
        return {"abilities": [{"name": self.name, "when": "turn starts", **_during(setting), "aim": "self", **effect}]}

    def _for_attacks(self, is_meant: Callable[[str], Any], keys: Keys) -> Keys | None:
        attacks = {strike.name: keys for strike in self.subject.strikes if strike.dice and is_meant(strike.name)}
        return {"attacks": attacks} if attacks else None


def _during(setting: str) -> Keys:
    return {"while_not": "in water"} if setting == "out of water" else stated({"while": setting})


def _one_or_all(words: tuple[str, ...]) -> str | list[str]:
    return words[0] if len(words) == 1 else list(words)


def _calls_for_magic(fact: Fact) -> bool:
    return isinstance(fact, Defense) and fact.how == "only" and fact.harms[0].startswith(("magic", "+"))


def _calls_for_a_bonus(fact: Fact) -> bool:
    return isinstance(fact, Defense) and fact.how == "only" and fact.harms[0].startswith("+")


def _is_a_plain_weapon(strike: Strike) -> bool:
    """Any other attack's printed damage already has whatever its owner adds."""
    return strike.name == "weapon" and "+" not in strike.dice


def merged(first: Keys, second: Keys) -> Keys:
    """Lists are joined, and mappings merged. Of two other values, the first counts."""
    keys = dict(first)
    for key, value in second.items():
        if isinstance(value, dict):
            keys[key] = merged(keys.get(key, {}), value)
        elif isinstance(value, list):
            keys[key] = [*keys.get(key, []), *(item for item in value if item not in keys.get(key, []))]
        else:
            keys.setdefault(key, value)
    return keys
