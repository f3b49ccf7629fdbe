"""What an ability costs, and whether it can be used."""

from affray.engine.creature import Power
from affray.engine.sheet import UNLIMITED, Ability, Aim, Scale, Source, Timing, Trait
from affray.rulesets.osrplus.rules.scores import is_witless, magic_cost
from affray.rulesets.osrplus.rules.state import Combatant, Fight

A_SPACE, THE_SCENE = 2, 3
"""The MP that it takes to fill them."""

A_CROWD = 3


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


def cost_of_great_spell(who: Combatant) -> int:
    """Of the dearest that it could cast now at a crowd of foes, or 0. One that grows with them takes all its MP."""
    most = 0
    for power in who.powers:
        ability = power.ability
        if (
            ability.timing is Timing.ACTION
            and ability.mp > 0
            and can_use(who, power)
            and _strikes_a_crowd(who, ability)
        ):
            most = max(most, who.mp if Scale.TARGETS in ability.scales else cost(who, ability))
    return most


def _strikes_a_crowd(who: Combatant, ability: Ability) -> bool:
    """And needs no keeping up."""
    targets, condition = who.most_targets(ability), ability.condition
    kept_up = condition is not None and Trait.HELD in condition.traits
    return ability.aim is Aim.ENEMY and (targets == UNLIMITED or targets >= A_CROWD) and not kept_up


def has_a_great_spell(who: Combatant) -> bool:
    """Tactics take that to be worth more than any blow."""
    return who.has_option(Timing.ACTION) and who.tactics.abilities and cost_of_great_spell(who) > 0


def can_spare(who: Combatant, mp: int) -> bool:
    """A hero's tactics do not give up a casting of a great spell for anything less."""
    great = cost_of_great_spell(who) if who.hero else 0
    return great == 0 or mp <= who.mp % great


def pay(who: Combatant, ability: Ability) -> int:
    return spend_mp(who, cost(who, ability))


def spend_mp(who: Combatant, mp: int) -> int:
    who.mp = max(0, who.mp - mp)
    return mp
