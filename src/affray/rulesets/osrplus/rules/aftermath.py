"""What becomes of the dying when a fight ends, what it leaves on a party that goes on, and what a rest mends."""

from affray.engine.abilities import expend
from affray.engine.effects import take_effect
from affray.engine.fight import NOTHING, Cue, Status
from affray.engine.hints import seldom
from affray.engine.rests import Rest, carried, carry_conditions, carry_uses
from affray.engine.sheet import Aim, Source
from affray.engine.status import leave_behind
from affray.engine.table import Table
from affray.rulesets.osrplus.rules.abilities import MECHANICS, can_use, pay
from affray.rulesets.osrplus.rules.falling import let_die, stabilize
from affray.rulesets.osrplus.rules.stances import set_focus
from affray.rulesets.osrplus.rules.state import Combatant, Fight


@seldom
def see_to_the_dying(table: Table, fight: Fight) -> None:
    """A friend who can heal them does. Failing that, each who still stands has one try at stabilising them."""
    for patient in fight.combatants:
        if patient.status is not Status.DYING:
            continue
        for each in fight.allies(patient).standing:
            if patient.status is Status.DYING:
                _heal_if_able(table, fight, fight.combatants[each], patient)
        for each in fight.allies(patient).standing:
            if patient.status is Status.DYING:
                stabilize(table, fight, fight.combatants[each], patient)
    let_die(table, fight, fight.round + 1)


def _heal_if_able(table: Table, fight: Fight, who: Combatant, patient: Combatant) -> None:
    for power in who.powers:
        ability = power.ability
        if ability.heals and ability.aim is Aim.ALLY and can_use(who, power):
            expend(table, fight, who, power, pay(who, ability))
            fight.aimed_at.append(patient.id)
            take_effect(table, fight, Cue(ability, who.id), fight.aimed_at, MECHANICS)
            fight.aimed_at.clear()
            return


def rest(who: Combatant, length: Rest) -> None:
    """A short rest restores HP and stances. A long one restores all but armour, shields, items and fate."""
    if length is Rest.NONE or who.status is Status.DEAD:
        return
    who.hp = who.max_hp
    if length is Rest.LONG:
        who.mp, who.wounds = who.max_mp, 0
    for power in who.powers:
        source = power.ability.source
        if source is Source.STANCE or (length is Rest.LONG and source is not Source.ITEM):
            power.uses = power.ability.uses


def carry_over(before: Combatant, fight: Fight, who: Combatant) -> None:
    """Harm, broken gear and all that was spent remain. Those who have not come round stay behind."""
    who.hp = carried(before.hp, before.max_hp, who.max_hp)
    who.mp = carried(before.mp, before.max_mp, who.max_mp)
    who.armor_points = carried(before.armor_points, before.max_armor_points, who.max_armor_points)
    who.fate = min(before.fate, who.fate)
    who.wounds = who.penalty = before.wounds
    who.has_shield &= before.has_shield or who.shield != before.shield
    carry_uses(before, who)
    for place in range(len(who.powers)):
        if before.focus != NOTHING and before.powers[before.focus].ability.called == who.powers[place].ability.called:
            set_focus(fight, who, place)
    carry_conditions(before, fight, who)
    if before.status is Status.DEAD or who.doomed:
        lives = before.status is not Status.DEAD and who.takes_wounds
        leave_behind(fight, who, Status.UNCONSCIOUS if lives else Status.DEAD)
