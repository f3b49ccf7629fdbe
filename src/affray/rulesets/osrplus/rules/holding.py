"""Declaring an action, and the held turns that can cut in before it resolves."""

from affray.engine.abilities import Aim
from affray.engine.fight import NOBODY
from affray.engine.table import Table
from affray.rulesets.osrplus.rules import instincts
from affray.rulesets.osrplus.rules.actions import resolve
from affray.rulesets.osrplus.rules.choices import Holder
from affray.rulesets.osrplus.rules.events import Deed, Did
from affray.rulesets.osrplus.rules.initiative import place_in_order
from affray.rulesets.osrplus.rules.parries import attacks_left
from affray.rulesets.osrplus.rules.scores import is_stunned
from affray.rulesets.osrplus.rules.sheet import Verb
from affray.rulesets.osrplus.rules.state import Combatant, Fight


def can_hold(fight: Fight, who: Combatant) -> bool:
    """Anyone may who has done nothing yet, and is not the last to act."""
    if who.turn.acted or fight.declared:
        return False
    for each in fight.waiting:
        if fight.combatants[each].fighting:
            return True
    return False


def hold(table: Table, fight: Fight, who: Combatant) -> None:
    fight.holding.append(who.id)
    fight.actor = NOBODY
    table.note(Did(who, Deed.HOLDS))


def delay(table: Table, fight: Fight, who: Combatant, counts: int) -> None:
    """Its turn comes round again at a later count."""
    who.turn.count = min(who.turn.count, fight.count) - counts
    fight.waiting.append(who.id)
    fight.actor = NOBODY
    table.note(Did(who, Deed.IS_DELAYED))


def declare(table: Table, fight: Fight, who: Combatant, verb: Verb, item: int) -> None:
    """Say what the actor does, at whoever is in its `intent.targets`. A slow action is put off to a later count."""
    who.intent.verb, who.intent.item = verb, item
    who.intent.pending = who.turn.acted = True
    if verb is Verb.POWER and who.powers[item].ability.delay > 0:
        who.intent.delayed = True
        delay(table, fight, who, who.powers[item].ability.delay)
        return
    fight.declared.append(who.id)
    fight.actor = NOBODY
    go_ahead(table, fight, False)


def go_ahead(table: Table, fight: Fight, after_a_wait: bool) -> None:
    """Offer the latest declared action to each holder who rolled higher. If none cuts in, it resolves."""
    who = fight.combatants[fight.declared[-1]]
    lost = not who.fighting or is_stunned(who)
    misdirected = after_a_wait and not lost and _target_is_gone(fight, who)
    if not lost and not misdirected and _is_interrupted(table, fight, who):
        return
    fight.declared.pop()
    fight.actor = who.id
    who.intent.pending = who.intent.delayed = False
    if lost:
        table.note(Did(who, Deed.IS_CUT_OFF))
    elif misdirected:
        table.note(Did(who, Deed.LOSES_TARGET))
    else:
        resolve(table, fight, who)
    who.intent.targets.clear()


def _is_interrupted(table: Table, fight: Fight, who: Combatant) -> bool:
    for each in fight.holding:
        holder = fight.combatants[each]
        able = holder.fighting and attacks_left(holder) > 0 and not is_stunned(holder)
        if not able or place_in_order(holder) <= place_in_order(who):
            continue
        table.note(Did(who, Deed.DECLARES))
        if table.choose(holder, instincts.interrupts(fight, holder, who)) is Holder.INTERRUPT:
            fight.holding.remove(each)
            fight.actor = each
            table.note(Did(holder, Deed.INTERRUPTS))
            return True
    return False


def _target_is_gone(fight: Fight, who: Combatant) -> bool:
    """Every foe that it was aimed at has fallen or moved out of range."""
    intent = who.intent
    if not intent.targets:
        return False
    if intent.verb is Verb.ATTACK:
        reach = who.weapons[intent.item].range
    elif intent.verb is Verb.POWER and who.powers[intent.item].ability.aim is Aim.ENEMY:
        reach = who.powers[intent.item].ability.range
    else:
        return False
    for place in range(len(intent.targets) - 1, -1, -1):
        target = fight.combatants[intent.targets[place]]
        if not target.fighting or who.distance_to(target) > reach:
            intent.targets.pop(place)
    return len(intent.targets) == 0
