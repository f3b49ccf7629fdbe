"""What tactics advise when the round stops to ask. A whole turn is planned in `affray.rulesets.osrplus.tactics`."""

from affray.engine.fight import NOTHING
from affray.engine.sheet import Condition, Source, Stat, Timing
from affray.rulesets.osrplus.rules.abilities import can_use, cost
from affray.rulesets.osrplus.rules.choices import Holder, WhenHurt
from affray.rulesets.osrplus.rules.counterspells import can_counter
from affray.rulesets.osrplus.rules.scores import magic_cost
from affray.rulesets.osrplus.rules.spaces import stride
from affray.rulesets.osrplus.rules.state import Combatant, Fight


def is_hurt(who: Combatant) -> bool:
    return 2 * who.hp <= who.max_hp


def can_wield(who: Combatant, slot: int) -> bool:
    return magic_cost(who, who.weapons[slot].mp) <= who.mp


def reach(who: Combatant) -> int:
    """How many spaces off it could attack this turn."""
    longest = 0
    for slot in range(len(who.weapons)):
        if can_wield(who, slot):
            longest = max(longest, who.weapons[slot].range)
    return longest + stride(who)


def could_counter(who: Combatant, caster: Combatant) -> bool:
    """Whether that foe has an action left, and has a spell that this creature could answer."""
    if caster.is_friend_of(who) or caster.turn.actions == 0 or not caster.fighting or not who.tactics.abilities:
        return False
    for power in caster.powers:
        spell = power.ability.source is Source.SPELL and power.ability.timing is Timing.ACTION
        if spell and can_use(caster, power) and can_counter(who, cost(caster, power.ability)):
            return True
    return False


def awaits_a_spell(fight: Fight, who: Combatant) -> bool:
    """Acting would give up the chance to counter."""
    if not who.powers or not can_counter(who, 0):
        return False
    for each in fight.foes(who).standing:
        caster = fight.combatants[each]
        if caster.turn.count < who.turn.count and could_counter(who, caster):
            return True
    return False


def interrupts(fight: Fight, holder: Combatant, declarer: Combatant) -> Holder:
    """Strike at the first foe who declares within reach."""
    ready = not declarer.is_friend_of(holder) and holder.distance_to(declarer) <= reach(holder)
    return Holder.INTERRUPT if ready and not awaits_a_spell(fight, holder) else Holder.WAIT


def dodges(fight: Fight, who: Combatant) -> bool:
    """When hurt, if told to, and so long as a friend is fit to carry the fight."""
    if who.tactics.when_hurt is not WhenHurt.DODGE or who.turn.dodging or not is_hurt(who):
        return False
    for each in fight.allies(who).standing:
        if not is_hurt(fight.combatants[each]):
            return True
    return False


def better_focus(who: Combatant) -> int:
    """Leave a stance that is spent, and take a defensive one when hurt. NOTHING if the focus is best as it is."""
    focus = who.powers[who.focus]
    for place in range(len(who.powers)):
        power = who.powers[place]
        if power.ability.source is not Source.STANCE or power.uses == 0 or place == who.focus:
            continue
        if focus.uses == 0 or (is_hurt(who) and _shelter(who, place) > _shelter(who, who.focus)):
            return place
    return NOTHING


def _shelter(who: Combatant, stance: int) -> int:
    ability = who.powers[stance].ability
    condition = ability.condition
    return 0 if ability.timing is not Timing.PASSIVE or condition is None else _shelter_in(condition)


def _shelter_in(condition: Condition) -> int:
    total = 0
    for modifier in condition.modifiers:
        if modifier.stat is Stat.ARMOR or modifier.stat is Stat.DEFENSE:
            total += modifier.bonus
    return total
