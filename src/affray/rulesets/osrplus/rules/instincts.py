"""What tactics advise when the round stops to ask. A whole turn is planned in `affray.rulesets.osrplus.tactics`."""

from affray.engine.creature import NOTHING, Cue
from affray.engine.effects import is_at_stake
from affray.engine.natures import is_proof_against
from affray.engine.sheet import Ability, Condition, Rider, Source, Stat, Timing
from affray.rulesets.osrplus.rules.choices import Holder, WhenHurt
from affray.rulesets.osrplus.rules.costs import can_spare, can_use, cost, has_a_great_spell
from affray.rulesets.osrplus.rules.counterspells import can_counter
from affray.rulesets.osrplus.rules.parries import usual_harm, would_fell
from affray.rulesets.osrplus.rules.scores import can_wield
from affray.rulesets.osrplus.rules.sheet import Weapon
from affray.rulesets.osrplus.rules.spaces import stride
from affray.rulesets.osrplus.rules.state import Combatant, Fight

BLOWS = 3
"""Damage counts for little if so many blows would not drop the foe."""


def is_hurt(who: Combatant) -> bool:
    return 2 * who.hp <= who.max_hp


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
    """Acting would give up the chance to counter. A hero with a great spell of its own had better cast that."""
    if not who.powers or not can_counter(who, 0) or (who.hero and has_a_great_spell(who)):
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


def picks_tactic(fight: Fight, who: Combatant, weapon: Weapon, tactic: Ability, victim: Combatant) -> bool:
    """Not on a foe who is about to drop. Damage is given up only if it counts for little, and a friend can profit."""
    if not who.tactics.abilities or not victim.can_act or victim.incoming or would_fell(victim, weapon):
        return False
    if is_proof_against(victim, tactic) or not is_at_stake(victim, Cue(tactic, who.id, victim.id, NOTHING, 1)):
        return False
    if tactic.rider is Rider.ADDS:
        return True
    for affliction in victim.afflictions:
        if affliction.hostile:
            return False
    return len(fight.allies(who).standing) > 1 and BLOWS * usual_harm(victim, weapon) < victim.hp


def wards(who: Combatant, ward: Ability, damage: int) -> bool:
    """Not what armour would stop. Nor does a hero give up a casting of a great spell, but against the last wound."""
    is_the_last = who.hp == 0 and who.wounds + 1 >= who.wound_limit
    return damage > who.armor_points and (is_the_last or can_spare(who, cost(who, ward)))


def strikes_in_parting(who: Combatant) -> bool:
    return who.tactics.opportunity or (who.tactics.abilities and who.is_modified(Stat.PARTING_ATTACK))


def better_focus(who: Combatant) -> int:
    """Only a passive stance needs the focus, and a defensive one is best when hurt. NOTHING if all is well."""
    idle = who.powers[who.focus].ability.timing is not Timing.PASSIVE
    for place in range(len(who.powers)):
        ability = who.powers[place].ability
        if ability.source is not Source.STANCE or ability.timing is not Timing.PASSIVE or place == who.focus:
            continue
        if idle or (is_hurt(who) and _shelter(who, place) > _shelter(who, who.focus)):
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
