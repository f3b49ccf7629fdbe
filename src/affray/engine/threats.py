"""What would be done in vain, and so is not done by tactics: a ward with nothing to keep off, or a bad mouthful."""

from typing import Protocol

from affray.engine.creature import C, Creature
from affray.engine.dice import Edge
from affray.engine.fight import Battle
from affray.engine.natures import felt, is_any
from affray.engine.sheet import Ability, Aim, Condition, Do, Stat, Timing, Trait
from affray.engine.tags import Plight, Tags, overlap
from affray.engine.triggers import Blow, is_set_off


class Armament(Protocol):
    @property
    def tags(self) -> Tags: ...

    @property
    def on_hit(self) -> tuple[Ability, ...]: ...


def deals(weapons: tuple[Armament, ...], tags: Tags) -> bool:
    """For `Creature.wields`."""
    for weapon in weapons:
        if overlap(weapon.tags, tags):
            return True
        for ability in weapon.on_hit:
            if _brings(ability, tags):
                return True
    return False


def could_not_digest(ability: Ability, foe: Creature) -> bool:
    """It would swallow a foe that takes no harm in there, fights on from inside, and is out of everyone's reach."""
    if not foe.proofed or ability.aim is not Aim.OTHER:
        return False
    condition = ability.condition
    if condition is None or Trait.ENGULFED not in condition.traits:
        return False
    return len(condition.damage) > 0 and felt(foe, condition.tags, 2) == 0


def is_set_off_by(ability: Ability, tags: Tags) -> bool:
    """By taking such damage."""
    return ability.timing is Timing.DAMAGED and is_set_off(ability, 0, Blow(tags, 1))


def allowing_for_a_split(foe: Creature, tags: Tags, good: int) -> int:
    """A blow that would split the foe in two is a last resort."""
    for power in foe.powers:
        if power.ability.does(Do.SPLIT) and is_set_off_by(power.ability, tags):
            return good // 4
    return good


def is_worn_down_by_blows(foe: Creature) -> bool:
    """A hit may end what makes it proof against weapons, as it does a mirror image."""
    for affliction in foe.afflictions:
        condition = affliction.condition
        if len(condition.immune) + len(condition.harmed_only_by) > 0 and _may_end_with_a_hit(condition):
            return True
    return False


def _may_end_with_a_hit(condition: Condition) -> bool:
    for trigger in condition.triggers:
        for effect in trigger.effects:
            if trigger.timing is Timing.STRUCK and effect.do is Do.CURE and overlap(effect.cured, condition.tags):
                return True
    return Trait.ENDS_ON_HIT in condition.traits


def is_idle_boon(fight: Battle[C], who: C, ability: Ability) -> bool:
    """It would do its side no good, whatever it does for its bearer."""
    if ability.aim is Aim.ENEMY:
        return False
    if len(ability.effects) != 1:
        return _brings_a_refuge(fight, who, ability) and _would_expose_a_friend(fight, who, ability)
    condition = ability.effects[0].condition
    if condition is None:
        return False
    if ability.targets == 1 and _is_only_a_refuge(condition) and _would_expose_a_friend(fight, who, ability):
        return True
    if _lowers_its_guard(condition) and len(fight.foes(who).standing) > 2 * len(fight.allies(who).standing):
        return True
    return is_only_a_ward(condition) and not _is_called_for(fight, who, condition)


def _lowers_its_guard(condition: Condition) -> bool:
    """As a rage does, for the sake of its blows. Outnumbered, its bearer takes more blows than it gives."""
    for modifier in condition.modifiers:
        if modifier.stat is Stat.ATTACKED and modifier.edge is Edge.ADVANTAGE:
            return len(condition.traits) == 0
        if modifier.stat is Stat.DEFENSE and modifier.edge is Edge.DISADVANTAGE:
            return len(condition.traits) == 0
    return False


def only_exposes(ability: Ability) -> bool:
    """All that it does is to make foes easier to hit."""
    condition = ability.condition
    if condition is None or ability.aim is not Aim.ENEMY or len(ability.effects) > 1:
        return False
    for modifier in condition.modifiers:
        if modifier.stat is not Stat.DEFENSE and modifier.stat is not Stat.ATTACKED:
            return False
    return len(condition.traits) + len(condition.triggers) + len(condition.damage) == 0


def draws_too_many_blows(fight: Battle[C], who: C, ability: Ability) -> bool:
    """It should taunt only if no friend is tougher, and only for the sake of one who is half as tough."""
    condition = ability.condition
    if not ability.does(Do.TAUNT) and (condition is None or Trait.TAUNTED not in condition.traits):
        return False
    shelters = False
    for each in fight.allies(who).standing:
        endurance = fight.combatants[each].endurance
        if endurance > who.endurance:
            return True
        shelters |= 2 * endurance <= who.endurance
    return not shelters


def braces_for_a_save(fight: Battle[C], who: C, ability: Ability) -> bool:
    """It gives advantage on saves, and some foe has an ability left that calls for one."""
    condition = ability.condition
    if condition is None or ability.aim is Aim.ENEMY:
        return False
    for modifier in condition.modifiers:
        if modifier.stat is Stat.SAVE and modifier.edge is Edge.ADVANTAGE:
            for each in fight.foes(who).standing:
                for power in fight.combatants[each].powers:
                    if power.at_hand and power.ability.allows_save:
                        return True
    return False


def has_a_use_for_distance(who: Creature, melee: int) -> bool:
    """It has an ability left that carries past a melee, or that does its side good while it waits."""
    for power in who.powers:
        ability = power.ability
        needs_a_foe = ability.range <= melee if ability.aim is Aim.ENEMY else ability.aim is Aim.SELF
        if ability.on_own_turn and power.at_hand and (not needs_a_foe or ability.does(Do.SUMMON)):
            return True
    return False


def has_a_guard(fight: Battle[C], who: C) -> bool:
    """Some friend is twice as tough."""
    for each in fight.allies(who).standing:
        if fight.combatants[each].endurance >= 2 * who.endurance and each != who.id:
            return True
    return False


def _is_only_a_refuge(condition: Condition) -> bool:
    """It stops no blows, but sends them to somebody else."""
    out_of_reach = Trait.FLIES in condition.traits or len(condition.wards_off) > 0
    return out_of_reach and len(condition.modifiers) + len(condition.triggers) == 0


def _brings_a_refuge(fight: Battle[C], who: C, ability: Ability) -> bool:
    """Whatever else it does, it goes on to keep some of these foes from one creature."""
    for effect in ability.effects:
        sequel = effect.ability
        ward = None if sequel is None else sequel.condition
        if ward is not None and _is_only_a_refuge(ward) and _is_called_for(fight, who, ward):
            return ability.targets == 1
    return False


def _would_expose_a_friend(fight: Battle[C], who: C, refuge: Ability) -> bool:
    """One who takes refuge itself may leave the blows to friends who are twice as tough."""
    for each in fight.allies(who).standing:
        if each != who.id and (refuge.aim is not Aim.SELF or fight.combatants[each].endurance < 2 * who.endurance):
            return True
    return False


def is_only_a_ward(condition: Condition) -> bool:
    if (
        len(condition.traits) + len(condition.triggers) + len(condition.harmed_only_by) + len(condition.scratched_by)
        > 0
    ):
        return False
    if condition.modifiers:
        return len(condition.against) > 0
    return len(condition.wards_off) + len(condition.immune) + len(condition.resists) > 0


def _is_called_for(fight: Battle[C], who: C, ward: Condition) -> bool:
    for each in fight.foes(who).standing:
        foe = fight.combatants[each]
        if is_any(foe, ward.wards_off) or is_any(foe, ward.against) or _can_come_to_be(ward.against):
            return True
        if _threatens(foe, ward.against) or _threatens(foe, ward.immune) or _threatens(foe, ward.resists):
            return True
    return False


def _can_come_to_be(tags: Tags) -> bool:
    for tag in tags:
        if tag.plight is not Plight.NONE:
            return True
    return False


def _threatens(foe: Creature, tags: Tags) -> bool:
    for power in foe.powers:
        if power.uses != 0 and power.ability.aim is not Aim.SELF and _brings(power.ability, tags):
            return True
    return foe.wields(tags)


def _brings(ability: Ability, tags: Tags) -> bool:
    for effect in ability.effects:
        if overlap(effect.tags, tags):
            return True
    return False
