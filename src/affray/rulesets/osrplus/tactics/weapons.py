"""Whom to attack, with what, and how to get there."""

from affray.engine.fight import NOBODY
from affray.engine.table import Table
from affray.engine.targeting import Targeting, pick
from affray.rulesets.osrplus.rules.holding import declare
from affray.rulesets.osrplus.rules.instincts import can_wield
from affray.rulesets.osrplus.rules.parries import chance_of
from affray.rulesets.osrplus.rules.scores import attack_modifier
from affray.rulesets.osrplus.rules.sheet import Verb
from affray.rulesets.osrplus.rules.spaces import move, nearest_foe, run_length, stride, toward
from affray.rulesets.osrplus.rules.state import NOTHING, UNARMED, Combatant, Fight

USUAL_DEFENSE = 7
PERIL = 2


def worth(who: Combatant, slot: int) -> int:
    """The damage to expect, in 72nds of a point, with a little over for a peril."""
    weapon = who.weapons[slot]
    twice_mean = weapon.damage.twice_mean + (0 if weapon.peril is None else 2 * PERIL)
    return max(1, twice_mean) * max(6, min(30, chance_of(USUAL_DEFENSE - attack_modifier(who, weapon))))


def best_weapon(who: Combatant, spaces: int) -> int:
    """For a foe that many spaces off, or NOTHING. Bare hands are for those with nothing else."""
    best = NOTHING
    for slot in range(1, len(who.weapons)):
        usable = who.weapons[slot].range >= spaces and can_wield(who, slot)
        if usable and (best == NOTHING or worth(who, slot) > worth(who, best)):
            best = slot
    return UNARMED if best == NOTHING and spaces == 0 else best


def gap(fight: Fight, who: Combatant) -> int:
    return who.distance_to(fight.combatants[nearest_foe(fight, who)]) if fight.spread else 0


def pick_foe(table: Table, fight: Fight, who: Combatant, spaces: int) -> int:
    """A foe within range, and if it can be helped not one that a tie has already doomed.

    A holder goes for whomever it interrupted. In the horde, monsters keep to the targets that they had.
    """
    favorite = fight.declared[-1] if fight.declared else who.target if fight.horde else NOBODY
    if favorite != NOBODY and _is_fair_game(who, fight.combatants[favorite], spaces):
        return favorite
    foes = fight.foes(who).standing
    if who.tactics.target is Targeting.RANDOM and foes:
        chosen = pick(table, fight, foes, Targeting.RANDOM)
        if _is_fair_game(who, fight.combatants[chosen], spaces):
            return chosen
    for each in foes:
        if _is_fair_game(who, fight.combatants[each], spaces):
            fight.shortlist.append(each)
    chosen = pick(table, fight, fight.shortlist, who.tactics.target)
    fight.shortlist.clear()
    return chosen


def _is_fair_game(who: Combatant, foe: Combatant, spaces: int) -> bool:
    return foe.side is not who.side and foe.fighting and not foe.doomed and who.distance_to(foe) <= spaces


def fight_on(table: Table, fight: Fight, who: Combatant) -> bool:
    """Attack, stepping up first if that allows a better weapon, or else Run. Says whether it did either."""
    spaces = gap(fight, who)
    slot = best_weapon(who, spaces)
    if spaces > 0 and stride(who) > 0:
        closer = best_weapon(who, spaces - 1)
        if closer != NOTHING and (slot == NOTHING or worth(who, closer) > worth(who, slot)):
            move(table, fight, who, toward(who, fight.combatants[nearest_foe(fight, who)], 1), False)
            slot = closer
    if slot == NOTHING:
        if who.turn.actions > 0:
            foe = fight.combatants[nearest_foe(fight, who)]
            declare(table, fight, who, Verb.RUN, toward(who, foe, min(spaces, run_length(fight, who))))
            return True
        return False

    target = pick_foe(table, fight, who, who.weapons[slot].range)
    who.intent.targets.append(nearest_foe(fight, who) if target == NOBODY else target)
    declare(table, fight, who, Verb.ATTACK, slot)
    return True
