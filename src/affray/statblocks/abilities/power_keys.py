"""Writing what a creature does to others in the keys of docs/effects.md."""

from dataclasses import dataclass, replace

from affray.core import limits
from affray.statblocks.abilities.condition_keys import ConditionWriter
from affray.statblocks.abilities.deliveries import Subject
from affray.statblocks.abilities.dialect import Dialect, Keys, stated
from affray.statblocks.abilities.facts import OUTLASTS_THE_FIGHT, Damage, Delivery, Outcome, Power
from affray.statblocks.abilities.outcomes import SNARES

USUAL_FEET = 30
USUAL_AURA_FEET = 10
USUAL_RECHARGE = 5
ROUNDS_IN_A_TURN = 60
IN_PLACE = "replaced"
"""The key of an attack that is played as an ability, and so is no weapon."""
NEW_DICE = "dice"
"""The key of an attack that the attack line does not have."""

_TIMELESS = {"dead", "petrified", "prone", "diseased", "charmed", "lured", "rusted", "fleeing", *SNARES}
_MAY_BE_TIMED = {"charmed", "lured", "entangled", "petrified"}
_OUTRIGHT: dict[str, Keys] = {"dead": {"kills": True}, "fleeing": {"routs": True}, "rusted": {"ruins": "armor"}}
_LIFELESS = ("undead", "construct")
_OF_THE_VICTIM = {"only": "against", "unless": "not_against"}
"""What those keys are called in an ability that is aimed at its owner."""
_SHOTS = ("spray", "web")
_MISSILES = {"throwing": "rock", "spray": "spit", "ray": "ray"}
_TAGS = {"gaze": "gaze", "terror": "fear", "disease": "disease"}


@dataclass(frozen=True, slots=True)
class PowerWriter:
    name: str
    power: Power
    subject: Subject
    dialect: Dialect
    assumed: list[str]

    def write(self) -> Keys | None:
        power = self.power
        if power.delivery is Delivery.THROWN:
            return self._missile()
        if power.summons:
            return self._summons()
        if power.pause and power.is_on_a_hit:
            return None
        ability = self._ability()
        if power.is_on_a_hit:
            on_hit = {"on_hit": [self._with_healing(ability)]}
            carriers = {attack: self._carrier(attack) | on_hit for attack in power.attacks}
            return {"attacks": carriers | {attack: {IN_PLACE: True} for attack in power.replaces}} | self._sharing()
        return {"abilities": [ability], "attacks": {attack: {IN_PLACE: True} for attack in power.attacks}}

    def _ability(self) -> Keys:
        power = self.power
        ability = {"name": self.name} | stated(self._occasion() | self._victims() | self._save() | self._outcome())
        if power.otherwise:
            ability["otherwise"] = self._otherwise(power.otherwise)
        elif power.is_unavoidable and power.damage and power.save:
            ability["otherwise"] = self._otherwise(Outcome(damage=power.damage))
        if power.pause:
            ability |= resting(self.name, power.pause)
        return ability

    def _with_healing(self, ability: Keys) -> Keys:
        """What it gains by a drain comes with that drain. What it gains by a blow is as much as the blow did."""
        heals = self.power.heals
        if not heals or self.power.ongoing or ("drains" in ability and heals.startswith("same")):
            return ability
        healing = {"aim": "self", "heal": heals if heals.startswith("same") else self.dialect.damage(heals)}
        if ability.keys() & {"drains", "damage", "condition", "kills"}:
            return ability | {"then": healing}
        return {_OF_THE_VICTIM.get(key, key): value for key, value in ability.items()} | healing

    def _sharing(self) -> Keys:
        if not self.power.shares_harm or self.power.fate not in SNARES:
            return {}
        self.assumed.append("it takes all the damage that is done to it, and its victim half as much")
        return {"abilities": [{"name": self.name, "when": "damaged", "aim": "held", "damage": "same/2"}]}

    def _missile(self) -> Keys:
        power = self.power
        reach = {"range": self.dialect.distance(self._feet(4 * USUAL_FEET))}
        new = reach | stated({NEW_DICE: power.damage and power.damage.dice, "type": power.element, "uses": power.uses})
        if power.save:
            carried = replace(power, delivery=Delivery.HIT, damage=None, uses=0, attacks=(self.name,))
            new["on_hit"] = [replace(self, power=carried)._ability()]
        return {"attacks": dict.fromkeys(power.attacks, reach) or {_MISSILES[power.topic]: new}}

    def _summons(self) -> Keys | None:
        power = self.power
        if not (called := self.subject.summoned(power.summons)):
            return None
        if power.chance:
            self.assumed.append("it may try each round, and a failure costs it no action")
        terms = {"after": power.delay, "uses": power.uses, "chance": power.chance}
        return {"abilities": [stated({"name": self.name, "summons": called} | terms)]}

    def _otherwise(self, outcome: Outcome) -> Keys:
        power = Power(self.power.topic, self.power.delivery, element=self.power.element, **outcome._asdict())
        return stated(replace(self, power=power)._outcome())

    def _carrier(self, attack: str) -> Keys:
        """An attack that does nothing else, such as a cobra's spit, has the range and the uses of what it carries."""
        if not self._does_nothing_else(attack):
            return {}
        reach = self.dialect.distance(self._feet(USUAL_AURA_FEET)) if self.power.topic in _SHOTS else None
        return stated({"range": reach, "uses": self.power.uses})

    def _does_nothing_else(self, attack: str) -> bool:
        return not any(each.dice for each in self.subject.strikes if each.name == attack)

    def _occasion(self) -> Keys:
        power, scale = self.power, self.dialect
        is_the_attacks = power.is_on_a_hit and all(map(self._does_nothing_else, power.attacks))
        limit: Keys = {"uses": 0 if is_the_attacks else power.uses, "chance": power.chance}
        limit["while"] = "charging" if power.is_a_charge and power.is_on_a_hit else None
        limit["while_not"] = "holding" if power.holds_one and power.fate in SNARES else None
        match power.delivery:
            case Delivery.HIT if power.margin:
                return limit | {"margin": scale.bonus(power.margin)}
            case Delivery.HIT:
                return limit | {"on_roll": power.on_roll and scale.face(power.on_roll)}
            case Delivery.BOTH_HIT:
                return limit | {"hits": power.hits}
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
        is_wide = power.delivery in (Delivery.BREATH, Delivery.AREA) and power.targets != 1
        targets = power.targets if power.targets > 1 else "all" if is_wide else None
        reach = self.dialect.distance(self._feet(USUAL_FEET))
        keys: Keys = {"targets": targets, "range": reach, "recharge": power.recharge}
        is_breathed = power.topic in ("breath", "spray")
        is_timed = power.uses or power.chance or power.pause or power.at_will or power.recharge
        if (is_breathed or (is_wide and power.topic != "song")) and not is_timed:
            self.assumed.append(f"it recharges on a {USUAL_RECHARGE} or 6")
            keys["recharge"] = USUAL_RECHARGE
        if power.is_free or (not is_breathed and power.attacks and not self._is_an_alternative()):
            keys["timing"] = "free"
        return keys

    def _is_a_chosen_gaze(self) -> bool:
        power = self.power
        is_aimed = power.is_chosen or power.targets or power.fate == "charmed"
        return bool(is_aimed or power.uses or power.pause or self._is_an_alternative())

    def _is_an_alternative(self) -> bool:
        """Whether it is an attack that is made in place of all its blows."""
        attacks = self.power.attacks
        return any(all(strike.name in attacks for strike in routine) for routine in self.subject.routines)

    def _feet(self, usual: int) -> int:
        if not self.power.feet:
            self.assumed.append(f"it reaches {usual} feet")
        return self.power.feet or usual

    def _averting(self) -> Keys:
        averting = self.dialect.modifiers(self.power.averting)
        return {"avoid": {"name": "averting"} | averting} if averting else {}

    def _victims(self) -> Keys:
        power = self.power
        keys: Keys = {"only": list(power.only), "unless": list(power.spares), "max_hd": power.most_hit_dice}
        if power.needs_life:
            keys["unless"] += [each for each in _LIFELESS if each not in power.spares]
        is_tried_once = power.topic in ("stench", "song") and not (power.saves_each_round or power.damage)
        inures = power.inures or (is_tried_once and not power.is_on_a_hit)
        if power.save == "negates" and inures and not (power.otherwise or power.is_unavoidable):
            if not power.inures:
                self.assumed.append("one save is enough for the whole fight")
            keys["unless"].append(inured := f"inured to {power.topic or self.name}"[: limits.NAME_LENGTH])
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
        keys: Keys = {"damage": damage and self._dice(damage), "type": self._type(), "tags": self._tag()}
        keys |= {"pulls": power.pulls, "pushes": self.dialect.distance(power.pushes)}
        if power.drain and not (power.drains_each_round and power.fate in SNARES):
            keys["drains"] = self.dialect.drain(*power.drain)
        if power.delay and power.fate != "diseased":
            keys["after"] = ROUNDS_IN_A_TURN if power.delay == OUTLASTS_THE_FIGHT else power.delay
        if power.fate in _OUTRIGHT:
            return keys | _OUTRIGHT[power.fate]
        borne = replace(power, ongoing="", feet=power.feet or USUAL_AURA_FEET) if is_aura else power
        if condition := ConditionWriter(
            self.name, borne, self._type(), self.subject, self.dialect, self.assumed
        ).write():
            keys |= {"condition": condition, "rounds": self._rounds()}
        return keys

    def _tag(self) -> str | None:
        is_an_aura_of_fear = self.power.topic == "aura" and self.power.fate in ("fleeing", "panicked")
        return "fear" if is_an_aura_of_fear else _TAGS.get(self.power.topic)

    def _type(self) -> str | None:
        power = self.power
        if power.topic in ("poison", "stench") or (power.against_poison and power.topic != "disease"):
            return "poison"
        if power.damage or power.ongoing or power.fate == "dead":
            return power.element or ("magic" if power.delivery is Delivery.BREATH else None)
        return None

    def _dice(self, damage: Damage) -> str:
        if damage.dice in ("hp", "same"):
            return damage.dice
        count, d, rest = damage.dice.partition("d")
        if damage.per_hit_die:
            count = str(min(int(count) * max(1, self.subject.hit_dice), limits.DICE))
        return self.dialect.damage(count + d + rest)

    def _rounds(self) -> str:
        power = self.power
        if power.chokes_in and power.fate in SNARES:
            return power.chokes_in
        if power.fate in _TIMELESS:
            return power.rounds if power.fate in _MAY_BE_TIMED and power.rounds != OUTLASTS_THE_FIGHT else ""
        if power.rounds or power.save_ends:
            return power.rounds
        if power.fate == "stunned" or power.delivery is Delivery.SIGHT:
            self.assumed.append("it lasts a round")
            return "1"
        if power.delivery is not Delivery.NEARBY and not power.ended_by:
            self.assumed.append("it lasts the fight")
        return OUTLASTS_THE_FIGHT


def resting(name: str, rounds: str) -> Keys:
    """The keys of an ability that cannot be used again for so many rounds."""
    spent = f"out of {name}"[: limits.NAME_LENGTH]
    return {"while_not": spent, "also": {"aim": "self", "rounds": rounds, "condition": {"name": spent}}}
