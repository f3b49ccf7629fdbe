"""Writing what a power leaves its victim with, in the keys of a condition."""

from dataclasses import dataclass

from affray.statblocks.abilities.deliveries import Subject
from affray.statblocks.abilities.dialect import Dialect, Keys, stated
from affray.statblocks.abilities.facts import Delivery, Power

_SNARES: dict[str, Keys] = {
    "swallowed": {"like": "swallowed"},
    "grabbed": {"like": "grabbed"},
    "attached": {"held": True},
    "entangled": {"like": "entangled", "struggle": True},
}
_ENDINGS: dict[str, Keys] = {
    "action": {"ended_by_action": True},
    "healing": {"ends_on_healing": True},
    "its_death": {"held": True},
}
_STILL_FIGHTING = ("diseased", "slowed", "blinded", "pacified")


@dataclass(frozen=True, slots=True)
class ConditionWriter:
    name: str
    power: Power
    damage_type: str | None
    subject: Subject
    dialect: Dialect
    assumed: list[str]

    def write(self) -> str | Keys:
        """Empty if it leaves nothing."""
        power = self.power
        if power.fate in _SNARES:
            return self._snare()
        more = self._hurt() | stated({"save_ends": power.save_ends}) | _ENDINGS.get(power.ended_by, {}) | self._near()
        if not power.fate:
            return {"name": self.name} | more | self._hindrance() if power.ongoing or power.penalty else ""
        more |= self._hindrance() if power.fate in _STILL_FIGHTING else {}
        known = (
            {"name": self.name, "peaceful": True} if power.fate == "pacified" else self.dialect.condition(power.fate)
        )
        return ({"like": known} if isinstance(known, str) else known) | more if more else known

    def _hurt(self) -> Keys:
        dice = self.power.ongoing
        return stated({"damage": self.dialect.damage(dice), "type": self.damage_type}) if dice else {}

    def _hindrance(self) -> Keys:
        power = self.power
        return stated(self.dialect.modifiers(power.penalty) | {"silences": power.silences, "stacks": power.stacks})

    def _near(self) -> Keys:
        """An aura that allows no save holds only those who stay in it."""
        power = self.power
        is_near = power.lasts_while_near or not (power.save or power.rounds)
        return {"within": self.dialect.distance(power.feet)} if power.delivery is Delivery.NEARBY and is_near else {}

    def _snare(self) -> str | Keys:
        power = self.power
        if power.fate == "attached" and not power.ongoing and not power.drains_each_round:
            return ""  # to cling and do no harm changes nothing
        keys = {"name": power.fate} | _SNARES[power.fate] | self._grip() | self._hurt()
        keys |= self._hindrance() if power.fate != "swallowed" else {}
        if power.escapes:
            self.assumed.append("its victim gets free by an action and a check of strength")
            keys |= {"struggle": True} if power.fate in ("swallowed", "attached") else {}
        terms = {"breaks_at": power.breaks_at, "weapons_only": list(power.weapons_only), "triggers": self._triggers()}
        return stated(keys | terms)

    def _triggers(self) -> list[Keys]:
        power, triggers = self.power, list[Keys]()
        if power.drain and power.drains_each_round:
            triggers.append({"when": "turn starts", "drains": self.dialect.drain(*power.drain)})
        if power.chokes_in:
            triggers.append({"when": "runs out", "kills": True})
        return triggers

    def _grip(self) -> Keys:
        """Each of many limbs takes its own hold. A creature with one mouth and no other attack can do nothing else."""
        power = self.power
        limbs = sum(strike.name in power.attacks for strike in self.subject.strikes)
        attacks = sum(strike.name not in power.replaces for strike in self.subject.strikes)
        is_busy = bool(power.ongoing) and attacks == 1
        stacks = limbs > 1 and power.topic != "hug" and power.delivery is Delivery.HIT
        return {"stacks": stacks, "occupies": is_busy} if power.fate in ("grabbed", "attached") else {}
