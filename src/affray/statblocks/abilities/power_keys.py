"""Writing what a creature does to others in the keys of docs/effects.md."""

from dataclasses import dataclass

from affray.core import limits
from affray.statblocks.abilities.dialect import Dialect, Keys
from affray.statblocks.abilities.facts import OUTLASTS_THE_FIGHT, Damage, Delivery, Power
from affray.statblocks.abilities.powers import Subject

USUAL_FEET = 30
USUAL_AURA_FEET = 10
USUAL_RECHARGE = 5
ROUNDS_IN_A_TURN = 60
IN_PLACE = "replaced"
"""The key of an attack that is played as an ability, and so is no weapon."""

_HOLDS: dict[str, Keys] = {
    "swallowed": {"like": "swallowed"},
    "grabbed": {"like": "grabbed"},
    "attached": {"held": True},
    "entangled": {"like": "entangled", "struggle": True},
}
_TIMELESS = {"dead", "petrified", "prone", "diseased", "charmed", "rusted", "fleeing", *_HOLDS}
_OUTRIGHT: dict[str, Keys] = {"dead": {"kills": True}, "fleeing": {"routs": True}, "rusted": {"ruins": "armor"}}
_TAGS = {"gaze": "gaze", "terror": "fear", "disease": "disease"}


@dataclass(frozen=True, slots=True)
class PowerWriter:
    name: str
    power: Power
    subject: Subject
    dialect: Dialect
    assumed: list[str]

    def write(self) -> Keys:
        power = self.power
        ability = {"name": self.name} | _stated(self._occasion() | self._victims() | self._save() | self._outcome())
        if power.pause and not power.is_on_a_hit:
            ability |= self._rest()
        if power.is_on_a_hit:
            carriers = {attack: self._carrier(attack) | {"on_hit": [ability]} for attack in power.attacks}
            return {"attacks": carriers | {attack: {IN_PLACE: True} for attack in power.replaces}}
        return {"abilities": [ability], "attacks": {attack: {IN_PLACE: True} for attack in power.attacks}}

    def _rest(self) -> Keys:
        spent = f"out of {self.name}"[: limits.NAME_LENGTH]
        return {"while_not": spent, "also": {"aim": "self", "rounds": self.power.pause, "condition": {"name": spent}}}

    def _carrier(self, attack: str) -> Keys:
        """An attack that does nothing else, such as a cobra's spit, has the range and the uses of what it carries."""
        if not self._does_nothing_else(attack):
            return {}
        reach = self.dialect.distance(self._feet(USUAL_AURA_FEET)) if self.power.topic == "spray" else None
        return _stated({"range": reach, "uses": self.power.uses})

    def _does_nothing_else(self, attack: str) -> bool:
        return not any(each.dice for each in self.subject.strikes if each.name == attack)

    def _occasion(self) -> Keys:
        power, scale = self.power, self.dialect
        is_the_attacks = power.is_on_a_hit and all(map(self._does_nothing_else, power.attacks))
        limit = {"uses": 0 if is_the_attacks else power.uses, "chance": power.chance}
        match power.delivery:
            case Delivery.HIT if power.margin:
                return limit | {"margin": scale.bonus(power.margin)}
            case Delivery.HIT:
                return limit | {"on_roll": power.on_roll and scale.face(power.on_roll)}
            case Delivery.BOTH_HIT:
                return {"hits": power.hits}
            case Delivery.FALLS:
                return {"when": "falls", "aim": "everyone", "range": scale.distance(self._feet(USUAL_AURA_FEET))}
            case Delivery.STRUCK:
                return limit | {"when": "struck", "by": list(power.by) or "melee", "aim": "other"}
            case Delivery.SIGHT:
                return {"when": "fight starts", "targets": "all", "range": scale.distance(self._feet(4 * USUAL_FEET))}
            case Delivery.NEARBY:
                return {"when": "turn starts", "targets": "all", "range": scale.distance(self._feet(USUAL_AURA_FEET))}
            case Delivery.GAZE if not self._is_a_chosen_gaze():
                return {"when": "attacked", "range": scale.distance(self._feet(USUAL_FEET))} | self._averting()
            case _:
                return self._action() | limit

    def _action(self) -> Keys:
        power = self.power
        is_wide = power.delivery in (Delivery.BREATH, Delivery.AREA) and not power.one_target
        keys: Keys = {"targets": "all" if is_wide else None, "range": self.dialect.distance(self._feet(USUAL_FEET))}
        is_breathed = power.topic in ("breath", "spray")
        if (is_breathed or (is_wide and power.topic != "song")) and not (power.uses or power.chance or power.pause):
            self.assumed.append(f"it recharges on a {USUAL_RECHARGE} or 6")
            keys["recharge"] = USUAL_RECHARGE
        if not is_breathed and power.attacks and not self._is_an_alternative():
            keys["timing"] = "free"
        return keys

    def _is_a_chosen_gaze(self) -> bool:
        power = self.power
        return bool(power.fate == "charmed" or power.uses or power.pause or self._is_an_alternative())

    def _is_an_alternative(self) -> bool:
        """Whether it is an attack that is made in place of all its blows."""
        attacks = self.power.attacks
        return any(all(strike.name in attacks for strike in routine) for routine in self.subject.routines)

    def _feet(self, usual: int) -> int:
        if not self.power.feet:
            self.assumed.append(f"it reaches {usual} feet")
        return self.power.feet or usual

    def _averting(self) -> Keys:
        penalty = self.power.averting
        return {"avoid": {"name": "averting", "attack_bonus": self.dialect.bonus(penalty)}} if penalty else {}

    def _victims(self) -> Keys:
        power = self.power
        keys: Keys = {"only": list(power.only), "unless": list(power.spares), "max_hd": power.most_hit_dice}
        if power.save == "negates" and power.topic in ("stench", "song"):
            keys["unless"].append(inured := f"inured to {power.topic}")
            keys["otherwise"] = {"condition": {"name": inured}, "rounds": OUTLASTS_THE_FIGHT}
        return keys

    def _save(self) -> Keys:
        power = self.power
        save = "negates" if power.save and not power.damage else power.save
        return {"save": save, "save_modifier": self.dialect.bonus(power.save_modifier)}

    def _outcome(self) -> Keys:
        power = self.power
        is_aura = power.delivery is Delivery.NEARBY
        damage = power.damage or (Damage(power.ongoing) if is_aura and power.ongoing else None)
        keys: Keys = {"damage": damage and self._dice(damage), "type": self._type(), "tags": _TAGS.get(power.topic)}
        if power.drain:
            keys["drains"] = self.dialect.drain(*power.drain)
        if power.fate == "dead" and power.delay:
            keys["after"] = ROUNDS_IN_A_TURN if power.delay == OUTLASTS_THE_FIGHT else power.delay
        if power.fate == "fleeing" and power.rounds:
            self.assumed.append("those who flee do not come back")
        if power.fate in _OUTRIGHT:
            return keys | _OUTRIGHT[power.fate]
        if condition := self._condition("" if is_aura else power.ongoing):
            keys |= {"condition": condition, "rounds": None if power.fate in _TIMELESS else self._rounds()}
        return keys

    def _type(self) -> str | None:
        power = self.power
        if power.topic in ("poison", "stench") or (power.against_poison and power.topic != "disease"):
            return "poison"
        if power.damage or power.ongoing or power.fate == "dead":
            return power.element or ("magic" if power.delivery is Delivery.BREATH else None)
        return None

    def _dice(self, damage: Damage) -> str:
        if not damage.dice:
            return "hp"
        count, d, rest = damage.dice.partition("d")
        if damage.per_hit_die and d:
            count = str(min(int(count) * max(1, self.subject.hit_dice), limits.DICE))
        return self.dialect.damage(count + d + rest)

    def _condition(self, ongoing: str) -> str | Keys:
        power = self.power
        hurt = {"damage": self.dialect.damage(ongoing), "type": self._type()} if ongoing else {}
        penalty = {"attack_bonus": self.dialect.bonus(power.penalty)} if power.fate != "swallowed" else {}
        if power.fate in _HOLDS:
            return _stated({"name": power.fate} | _HOLDS[power.fate] | self._grip() | hurt | penalty)
        if power.fate:
            known = self.dialect.condition(power.fate)
            return _stated(({"like": known} if isinstance(known, str) else known) | hurt) if hurt else known
        return _stated({"name": self.name} | hurt | penalty) if hurt or power.penalty else ""

    def _grip(self) -> Keys:
        """Each of many limbs takes its own hold. A creature with one mouth and no other attack can do nothing else."""
        limbs = sum(strike.name in self.power.attacks for strike in self.subject.strikes)
        attacks = sum(strike.name not in self.power.replaces for strike in self.subject.strikes)
        is_busy = bool(self.power.ongoing) and attacks == 1
        return {"stacks": limbs > 1, "occupies": is_busy} if self.power.fate in ("grabbed", "attached") else {}

    def _rounds(self) -> str:
        power = self.power
        if power.rounds:
            return power.rounds
        if power.fate == "stunned" or power.delivery is Delivery.SIGHT:
            self.assumed.append("it lasts a round")
            return "1"
        if power.delivery is not Delivery.NEARBY:
            self.assumed.append("it lasts the fight")
        return OUTLASTS_THE_FIGHT


def _stated(keys: Keys) -> Keys:
    """Without what is empty. A range of 0 is a real one, in spaces."""
    return {key: value for key, value in keys.items() if value or (key, value) == ("range", 0)}
