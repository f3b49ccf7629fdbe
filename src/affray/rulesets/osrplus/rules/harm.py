"""Damage goes through soak, armour points, HP and then wounds."""

from affray.engine.conditions import recover_from_all
from affray.engine.damage import is_roused, was_damaged, withstand
from affray.engine.fight import Affliction, Status
from affray.engine.sheet import Condition, Trait
from affray.engine.status import set_status
from affray.engine.table import Table
from affray.engine.tags import Tags
from affray.rulesets.osrplus.rules.events import Deed, Did, Harmed, Healed
from affray.rulesets.osrplus.rules.falling import reckon
from affray.rulesets.osrplus.rules.scores import soak
from affray.rulesets.osrplus.rules.sheet import Kind, Wounds
from affray.rulesets.osrplus.rules.state import Combatant, Fight


def harm(
    table: Table, fight: Fight, victim: Combatant, damage: int, bypasses_armor: bool = False, tags: Tags = ()
) -> int:
    """Deal a hit's damage, and say how much got past soak. Hits that soak absorbs wholly deal 0, 1, 0, 1."""
    if victim.proofed and damage > 0:
        damage = withstand(table, fight, victim, tags, damage)
        if damage == 0:
            return 0
    through = damage - soak(victim, bypasses_armor)
    if through <= 0:
        through = victim.soaked % 2 if damage > 0 else 0
        victim.soaked += damage > 0
    armor_lost = min(through, victim.armor_points) if victim.armor_worn and not bypasses_armor else 0
    victim.armor_points -= armor_lost
    _draw_blood(table, fight, victim, damage, through, armor_lost, tags)
    return through


def _draw_blood(
    table: Table, fight: Fight, victim: Combatant, damage: int, through: int, armor_lost: int, tags: Tags
) -> None:
    """The hit that empties HP causes no wound. A minion drops to any hit at all."""
    rest, wounds = through - armor_lost, 0
    if victim.hp == 0 and rest > 0 and victim.takes_wounds:
        wounds = rest if fight.wounds is Wounds.PER_POINT else 1
    hp_lost = victim.hp if victim.kind is Kind.MINION else min(rest, victim.hp)
    victim.hp -= hp_lost
    victim.wounds += wounds
    victim.record.taken += through
    victim.record.wounded |= wounds > 0
    table.note(Harmed(victim, damage, damage - through, armor_lost, hp_lost, wounds))
    if fight.eventful and through > 0:
        was_damaged(table, fight, victim, tags, through)
        is_roused(table, fight, victim)
    if not fight.simultaneous:
        reckon(table, fight, victim)


def imperil(table: Table, fight: Fight, victim: Combatant, affliction: Affliction) -> None:
    """Give a foe a condition, which in a tie waits for the tie to close."""
    for waiting in victim.incoming:
        if waiting.condition == affliction.condition:
            return
    victim.incoming.append(affliction)
    if not fight.simultaneous:
        reckon(table, fight, victim)


def kill(table: Table, fight: Fight, victim: Combatant) -> None:
    """Outright, whatever armour and HP it has."""
    victim.hp, victim.slain = 0, True
    if not fight.simultaneous:
        reckon(table, fight, victim)


def revive(table: Table, fight: Fight, who: Combatant, hp: int) -> None:
    who.hp, who.slain = max(who.hp, min(max(1, hp), who.max_hp)), False
    who.wounds = who.penalty = min(who.wounds, who.wound_limit - 1)
    who.scars = min(who.scars, who.lost_health)
    set_status(fight, who, Status.FIGHTING)
    table.note(Did(who, Deed.RISES))


def bleed_or_burn(table: Table, fight: Fight, who: Combatant, condition: Condition, damage: int) -> None:
    """Bleeding goes straight to HP."""
    if Trait.BLEEDS in condition.traits:
        _draw_blood(table, fight, who, damage, damage, 0, condition.tags)
    else:
        harm(table, fight, who, damage, False, condition.tags)


def heal(table: Table, fight: Fight, who: Combatant, hp: int, wounds: int) -> None:
    """Healing stops bleeding and stabilises. Only mending a wound brings the fallen back."""
    if who.status is Status.DEAD:
        return
    if who.has(Trait.NO_HEALING):
        hp = wounds = 0
    hp, wounds = min(hp, who.max_hp - who.hp), min(wounds, who.wounds)
    who.hp += hp
    who.wounds -= wounds
    who.penalty = min(who.penalty, who.wounds)
    who.scars = min(who.scars, who.lost_health)
    table.note(Healed(who, hp, wounds))
    recover_from_all(table, fight, who, Trait.ENDS_ON_HEALING)
    if who.fallen and not who.doomed:
        set_status(fight, who, Status.FIGHTING)
        table.note(Did(who, Deed.REVIVES))
    elif who.status is Status.DYING:
        set_status(fight, who, Status.UNCONSCIOUS)
        table.note(Did(who, Deed.IS_STABLE))
