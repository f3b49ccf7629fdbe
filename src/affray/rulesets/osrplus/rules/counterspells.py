"""Counterspell, which is itself a spell and so can be countered."""

from affray.engine.abilities import expend
from affray.engine.creature import NOBODY, NOTHING
from affray.engine.natures import is_silenced, is_timely
from affray.engine.sheet import Timing, Trait
from affray.engine.table import Table
from affray.rulesets.osrplus.rules.checks import action_check, beats, oppose
from affray.rulesets.osrplus.rules.choices import Roll
from affray.rulesets.osrplus.rules.costs import can_spare, is_at_hand
from affray.rulesets.osrplus.rules.events import Countered
from affray.rulesets.osrplus.rules.sheet import Aptitude, aptitude_in
from affray.rulesets.osrplus.rules.state import Combatant, Fight

DEAR = 3
"""Tactics counter a spell of so many MP, whatever they would have cast with their own."""


def counterspell_of(who: Combatant) -> int:
    if not who.has_option(Timing.WHEN_SPELL_IS_CAST):
        return NOTHING
    for place in range(len(who.powers)):
        ability = who.powers[place].ability
        if ability.timing is Timing.WHEN_SPELL_IS_CAST and not ability.effects:
            return place
    return NOTHING


def can_counter(who: Combatant, mp: int) -> bool:
    """It is open to those who have not yet acted, and costs what the caster paid."""
    place = counterspell_of(who)
    if place == NOTHING or who.turn.acted or not who.can_act:
        return False
    return who.mp >= mp and is_at_hand(who, who.powers[place]) and not is_silenced(who, who.powers[place].ability)


def is_countered(table: Table, fight: Fight, caster: Combatant, aptitude: Aptitude, mp: int) -> bool:
    """Build a chain of Counterspells and unwind it, until one stops the spell or nobody else tries."""
    countered = False
    while not countered and _build_chain(table, fight, caster, mp):
        countered = _unwind(table, fight, aptitude)
    fight.casters.clear()
    fight.have_countered.clear()
    return countered


def _build_chain(table: Table, fight: Fight, caster: Combatant, mp: int) -> bool:
    """Each in `fight.casters` answers the one before. Says whether anybody answered the first."""
    answer = caster.id
    while answer != NOBODY:
        fight.casters.append(answer)
        answer = _next_in_chain(table, fight, fight.combatants[answer], mp)
    return len(fight.casters) > 1


def _next_in_chain(table: Table, fight: Fight, caster: Combatant, mp: int) -> int:
    for each in fight.foes(caster).standing:
        who = fight.combatants[each]
        if not can_counter(who, mp) or each in fight.have_countered or each in fight.casters:
            continue
        power = who.powers[counterspell_of(who)]
        in_sight = who.distance_to(caster) <= power.ability.range and not who.has(Trait.BLIND)
        advice = who.tactics.abilities and (mp >= DEAR or can_spare(who, mp))
        if in_sight and is_timely(fight, who, power.ability) and table.offer(who, power.ability, advice):
            who.mp -= mp
            expend(table, fight, who, power, mp)
            fight.have_countered.append(each)
            return each
    return NOBODY


def _unwind(table: Table, fight: Fight, spell: Aptitude) -> bool:
    """Last first. One that has been countered does nothing. Says whether the spell at the bottom was."""
    countered = False
    while len(fight.casters) > 1:
        who = fight.combatants[fight.casters.pop()]
        caster = fight.combatants[fight.casters[-1]]
        if countered:
            countered = False
            continue
        counter = action_check(table, who, Roll.COUNTERSPELL, _aptitude(who))
        casting = action_check(table, caster, Roll.SPELL, spell if len(fight.casters) == 1 else _aptitude(caster))
        counter, casting = oppose(table, who, counter, caster, casting, False, True)
        countered = beats(counter, casting, False)
        table.note(Countered(who, caster, counter, casting, countered))
    fight.casters.clear()
    return countered


def _aptitude(who: Combatant) -> Aptitude:
    return aptitude_in(who.powers[counterspell_of(who)].ability.save)
