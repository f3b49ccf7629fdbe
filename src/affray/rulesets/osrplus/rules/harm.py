"""Damage goes through soak, armour points, HP and then wounds."""

from affray.engine.table import Table
from affray.rulesets.osrplus.rules.events import Deed, Did, Harmed, Healed, Suffers
from affray.rulesets.osrplus.rules.falling import is_fallen, reckon, set_state
from affray.rulesets.osrplus.rules.scores import soak
from affray.rulesets.osrplus.rules.sheet import Kind, Status, Wounds
from affray.rulesets.osrplus.rules.state import Affliction, Combatant, Fight, State
from affray.rulesets.osrplus.rules.statuses import next_damage, recover


def harm(table: Table, fight: Fight, victim: Combatant, damage: int, bypasses_armor: bool) -> int:
    """Deal a hit's damage, and say how much got past soak. Hits that soak absorbs wholly deal 0, 1, 0, 1."""
    through = damage - soak(victim, bypasses_armor)
    if through <= 0:
        through = victim.soaked % 2 if damage > 0 else 0
        victim.soaked += damage > 0
    armor_lost = min(through, victim.armor_points) if victim.armor_worn and not bypasses_armor else 0
    victim.armor_points -= armor_lost
    _draw_blood(table, fight, victim, damage, through, armor_lost)
    return through


def _draw_blood(table: Table, fight: Fight, victim: Combatant, damage: int, through: int, armor_lost: int) -> None:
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
    if not fight.simultaneous:
        reckon(table, fight, victim)


def imperil(table: Table, fight: Fight, victim: Combatant, status: Status) -> None:
    """Give a foe a status, which in a tie waits for the tie to close."""
    if status not in victim.incoming:
        victim.incoming.append(status)
    if not fight.simultaneous:
        reckon(table, fight, victim)


def bleed_and_burn(table: Table, fight: Fight, who: Combatant) -> None:
    """As a round ends."""
    for place in range(len(who.afflictions)):
        affliction = who.afflictions[place]
        damage = next_damage(affliction)
        who.afflictions[place] = Affliction(affliction.status, affliction.turns, affliction.age + 1)
        if damage > 0 and who.fighting:
            table.note(Suffers(who, affliction.status))
            if affliction.status.bleeds:
                _draw_blood(table, fight, who, damage, damage, 0)
            else:
                harm(table, fight, who, damage, False)


def heal(table: Table, fight: Fight, who: Combatant, hp: int, wounds: int) -> None:
    """Healing stops bleeding and stabilises. Only mending a wound brings the fallen back."""
    if who.state is State.DEAD:
        return
    hp, wounds = min(hp, who.max_hp - who.hp), min(wounds, who.wounds)
    who.hp += hp
    who.wounds -= wounds
    who.penalty = min(who.penalty, who.wounds)
    table.note(Healed(who, hp, wounds))
    for place in range(len(who.afflictions) - 1, -1, -1):
        if who.afflictions[place].status.bleeds:
            recover(table, who, place, False)
    if is_fallen(who) and not who.doomed:
        set_state(fight, who, State.FIGHTING)
        table.note(Did(who, Deed.REVIVES))
    elif who.state is State.DYING:
        set_state(fight, who, State.STABLE)
        table.note(Did(who, Deed.IS_STABLE))
