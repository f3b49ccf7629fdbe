"""What an ability costs, and whether it can be used."""

from affray.engine.fight import Power
from affray.engine.sheet import Ability, Scale, Source
from affray.rulesets.osrplus.rules.scores import is_witless, magic_cost
from affray.rulesets.osrplus.rules.state import Combatant, Fight

A_SPACE, THE_SCENE = 2, 3
"""The MP that it takes to fill them."""


def cost(who: Combatant, ability: Ability, points: int = 0) -> int:
    """With so many MP put in, or else the least."""
    points = max(points, ability.mp)
    return magic_cost(who, points) if ability.source is Source.SPELL else points


def points_needed(fight: Fight, ability: Ability, targets: list[int]) -> int:
    """Before armour adds to it."""
    if Scale.TARGETS in ability.scales:
        return max(ability.mp, len(targets))
    if Scale.AREA not in ability.scales or len(targets) < 2:
        return ability.mp
    for each in targets:
        if fight.combatants[each].position != fight.combatants[targets[0]].position:
            return max(ability.mp, THE_SCENE)
    return max(ability.mp, A_SPACE)


def is_at_hand(who: Combatant, power: Power) -> bool:
    return power.at_hand and not (power.ability.source is Source.SPELL and is_witless(who))


def can_use(who: Combatant, power: Power) -> bool:
    return is_at_hand(who, power) and cost(who, power.ability) <= who.mp


def pay(who: Combatant, ability: Ability) -> int:
    return spend_mp(who, cost(who, ability))


def spend_mp(who: Combatant, mp: int) -> int:
    who.mp = max(0, who.mp - mp)
    return mp
