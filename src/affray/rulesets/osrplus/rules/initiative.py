"""A d6 for everyone every round, and the slots that equal counts share."""

from affray.engine.creature import NOBODY, Side
from affray.engine.natures import promptness
from affray.engine.sheet import Trait
from affray.engine.table import Table
from affray.rulesets.osrplus.rules.choices import Roll
from affray.rulesets.osrplus.rules.events import RolledInitiative
from affray.rulesets.osrplus.rules.scores import initiative_modifier
from affray.rulesets.osrplus.rules.state import Combatant, Fight

LAST = 10_000_000
"""How far back the slowed go, and how far forward those who act first: past any count that there could be."""


def place_in_order(who: Combatant) -> int:
    if who.traits == 0:
        return who.turn.count
    return who.turn.count + LAST * (-1 if who.has(Trait.SLOWED) else promptness(who))


def roll_initiative(table: Table, fight: Fight) -> None:
    """The enemy group rolls once, with its best bonus. Initiative neither explodes nor fails.

    The surprised do not roll at all.
    """
    best = NOBODY
    for who in fight.combatants:
        if not who.fighting or who.surprised:
            continue
        fight.waiting.append(who.id)
        if who.rolls_apart:
            roll_for(table, who)
        elif best == NOBODY or initiative_modifier(who) > initiative_modifier(fight.combatants[best]):
            best = who.id
    if best == NOBODY:
        return
    roll_for(table, fight.combatants[best])
    for who in fight.combatants:
        if not who.rolls_apart:
            who.turn.count = fight.combatants[best].turn.count


def roll_for(table: Table, who: Combatant) -> None:
    face = table.roll(who, Roll.INITIATIVE, 6)
    who.turn.count = face + initiative_modifier(who)
    table.note(RolledInitiative(who, face))


def join_the_order(fight: Fight, who: Combatant, caller: Combatant, follows: bool) -> None:
    """It shares its caller's count, and acts this round if the caller has yet to, or if it `follows` the actor."""
    who.turn.count = caller.turn.count
    if caller.id in fight.waiting:
        fight.waiting.append(who.id)
    elif caller.id in fight.slot or (follows and caller.id == fight.actor):
        fight.slot.insert(0, who.id)


def call_next_count(fight: Fight) -> None:
    """Move those with the highest count from `waiting` to `slot`, so that the party comes off it first."""
    waiting = fight.waiting
    highest = place_in_order(fight.combatants[waiting[0]])
    for each in waiting:
        highest = max(highest, place_in_order(fight.combatants[each]))
    fight.count = highest + LAST if highest < -LAST // 2 else highest - LAST if highest > LAST // 2 else highest

    due, kept = fight.shortlist, 0
    for each in waiting:
        if place_in_order(fight.combatants[each]) == highest:
            due.append(each)
        else:
            waiting[kept] = each
            kept += 1
    for side in (Side.ENEMIES, Side.PARTY):
        for place in range(len(due) - 1, -1, -1):
            if fight.combatants[due[place]].side is side:
                fight.slot.append(due[place])
                waiting.pop()  # the rest have moved up
    due.clear()


def is_a_tie(fight: Fight) -> bool:
    """The slot holds more than one roll. The enemy group alone acts in sequence."""
    apart, grouped = 0, False
    for each in fight.slot:
        who = fight.combatants[each]
        apart += who.fighting & who.rolls_apart
        grouped |= who.fighting & (not who.rolls_apart)
    return apart + grouped > 1
