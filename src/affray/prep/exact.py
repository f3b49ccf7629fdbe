"""The exact odds of one attack, and of everyone's against everyone."""

from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from typing import Any

from affray.core.errors import InputError
from affray.core.preparation import PLAIN, Case
from affray.core.ruleset import RuleSet
from affray.core.spelling import fold
from affray.engine.fight import NOBODY, Battle, Creature
from affray.files.loader import Encounter, opening, rules_of
from affray.prep.names import meant
from affray.rulesets.register import preparation_of
from affray.simulation.progress import Progress, watched

MOST_MATCHUPS = 800
MOST_CASES = 200


@dataclass(frozen=True, slots=True)
class Attack:
    """The exact odds of one attack. `damage` gives the chance of each amount after armour, misses included."""

    attacker: str
    defender: str
    weapon: str
    case: str
    hit: float
    critical: float
    mean_damage: float
    damage: dict[int, float]
    cases: tuple["Attack", ...] = ()

    @property
    def harms(self) -> float:
        """The chance that any damage gets through."""
        return 1.0 if 0 not in self.damage else sum(chance for amount, chance in self.damage.items() if amount)

    def as_dict(self) -> dict[str, Any]:
        return asdict(self)


def attack_odds(
    encounter: Encounter,
    attacker: str,
    defender: str,
    *,
    weapon: str | None = None,
    case: str = PLAIN,
    progress: Progress | None = None,
) -> Attack:
    """One attack as the fight starts, with the weapon in hand by default. Its `cases` are all the others."""
    fight = opening(encounter)
    striker, target = _called(fight, attacker), _called(fight, defender)
    cases = list(preparation_of(rules_of(encounter)).cases(fight, striker, target))
    if len(cases) > MOST_CASES:
        raise InputError(f"{striker.name} has {len(cases):,} ways to attack; the limit for exact odds is {MOST_CASES}")
    wielded = cases[0].weapon if weapon is None else meant(weapon, (each.weapon for each in cases), "weapon")
    its_cases = [each for each in cases if each.weapon == wielded]
    twist = meant(case, (each.twist for each in its_cases), "case")
    chosen = _attack(striker, target, next(each for each in its_cases if each.twist == twist))
    return replace(chosen, cases=tuple(_attack(striker, target, each) for each in watched(cases, progress)))


def matchups(encounter: Encounter, *, progress: Progress | None = None) -> list[Attack]:
    """Everyone's plain attack on each of their foes. One creature stands for all that share its entry."""
    fight, cases = opening(encounter), preparation_of(rules_of(encounter)).cases
    kinds = [replace(alike[0], name=name) for name, alike in kinds_in(fight).items()]
    pairs = [(one, other) for one in kinds for other in kinds if one.side is not other.side]
    if len(pairs) > MOST_MATCHUPS:
        raise InputError(f"that is {len(pairs):,} matchups, and the limit is {MOST_MATCHUPS}; name two creatures")
    return [_attack(one, other, next(iter(cases(fight, one, other)))) for one, other in watched(pairs, progress)]


def hit_chances(rules: RuleSet, fight: Battle[Any], progress: Progress | None = None) -> dict[str, float]:
    """The present actor's chance to hit each standing foe with the weapon in hand, by the foe's label.

    It leaves out any that cannot be worked out exactly.
    """
    actor, chances = getattr(fight, "actor", NOBODY), dict[str, float]()
    if actor == NOBODY or fight.over:
        return chances
    who = fight.combatants[actor]
    for foe in watched([fight.combatants[each] for each in fight.foes(who).standing], progress):
        with suppress(InputError):
            chances[foe.label] = next(iter(preparation_of(rules).cases(fight, who, foe))).blow().hit
    return chances


def kinds_in(fight: Battle[Any]) -> dict[str, list[Any]]:
    """Creatures that are alike, under their entry's name or, if another has that too, under the first one's own."""
    groups: dict[str, list[Any]] = {}
    for who in fight.combatants:
        groups.setdefault(repr(replace(who, id=NOBODY, name="", label="")), []).append(who)
    kinds: dict[str, list[Any]] = {}
    for alike in groups.values():
        first = alike[0]
        shared = sum(other[0].entry == first.entry for other in groups.values()) > 1
        name = first.name if shared else first.entry
        kinds[f"{name} ({first.label})" if name in kinds else name] = alike
    return kinds


def _called(fight: Battle[Any], typed: str) -> Creature:
    """By its label, its own name or its entry's."""
    by_entry: dict[str, Creature] = {name: alike[0] for name, alike in kinds_in(fight).items()}
    own: list[Creature] = [who for who in fight.combatants if fold(typed) in (who.label, fold(who.name))]
    return own[0] if own else by_entry[meant(typed, by_entry, "creature")]


def _attack(attacker: Creature, defender: Creature, case: Case) -> Attack:
    hit, critical, damage = case.blow()
    mean = sum(amount * chance for amount, chance in damage.items())
    return Attack(attacker.name, defender.name, case.weapon, case.twist, hit, critical, mean, dict(damage))
