"""The abilities that a creature has, wherever they are written, and the conditions that they give."""

from collections.abc import Iterable, Iterator

from affray.core.ruleset import RuleSet
from affray.engine.fight import Creature
from affray.engine.sheet import Ability, Condition


def abilities_of(rules: RuleSet, who: Creature) -> list[Ability]:
    """Its weapons' and its own, and all that are inside those."""
    on_hit = (ability for weapon in rules.weapons(who) for ability in weapon.on_hit)
    return list(_with_inner((*on_hit, *(power.ability for power in who.powers))))


def conditions_from(abilities: Iterable[Ability]) -> Iterator[Condition]:
    return (effect.condition for ability in abilities for effect in ability.effects if effect.condition)


def _with_inner(abilities: Iterable[Ability]) -> Iterator[Ability]:
    for ability in abilities:
        yield ability
        for effect in ability.effects:
            yield from _with_inner(effect.condition.triggers if effect.condition else filter(None, [effect.ability]))
