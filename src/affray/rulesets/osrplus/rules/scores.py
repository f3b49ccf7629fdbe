"""Numbers worked out from a creature's sheet and its present statuses."""

from affray.engine.dice import Edge, edge_of
from affray.rulesets.osrplus.rules.choices import Guard
from affray.rulesets.osrplus.rules.sheet import Aptitude, Attribute, Weapon
from affray.rulesets.osrplus.rules.state import Combatant


def score(who: Combatant, attribute: Attribute) -> int:
    if attribute is Attribute.MIGHTY:
        return who.mighty
    return who.deft if attribute is Attribute.DEFT else who.smart


def modifier(who: Combatant, aptitude: Aptitude) -> int:
    """Each wound is -1 to every check."""
    return aptitude.bonus + (0 if aptitude.stated else score(who, aptitude.attribute)) - who.penalty


def attack_modifier(who: Combatant, weapon: Weapon) -> int:
    total = modifier(who, weapon.aptitude)
    for affliction in who.afflictions:
        total += affliction.status.attack_bonus
    return total


def defense_modifier(who: Combatant) -> int:
    """Deft, and the better of Reflexes and the shield."""
    total = modifier(who, who.defense)
    if who.shielded and not who.defense.stated:
        total += max(0, who.shield.bonus - who.defense.bonus)
    for affliction in who.afflictions:
        total += affliction.status.defense_bonus
    return total


def guard_modifier(who: Combatant, guard: Guard) -> int:
    match guard:
        case Guard.WEAPON:
            return attack_modifier(who, who.weapon)
        case Guard.SHIELD:
            return modifier(who, who.athletics)
        case Guard.MALEFICENCE:
            return attack_modifier(who, who.weapons[who.maleficence])
    return defense_modifier(who)


def damage_bonus(who: Combatant) -> int:
    total = 0
    for affliction in who.afflictions:
        total += affliction.status.damage_bonus
    return total


def check_edge(who: Combatant, attribute: Attribute, is_action: bool, advantage: bool, disadvantage: bool) -> Edge:
    """All that bears on one check, on top of what the caller knows."""
    advantage |= who.edges[attribute] is Edge.ADVANTAGE
    disadvantage |= who.edges[attribute] is Edge.DISADVANTAGE
    for affliction in who.afflictions:
        status = affliction.status
        advantage |= is_action and status.actions is Edge.ADVANTAGE
        disadvantage |= is_action and status.actions is Edge.DISADVANTAGE
        disadvantage |= status.slows and attribute is Attribute.DEFT
    return edge_of(advantage, disadvantage)


def attack_edge(attacker: Combatant, weapon: Weapon, defender: Combatant) -> Edge:
    advantage, disadvantage = False, defender.turn.dodging
    for affliction in attacker.afflictions:
        advantage |= affliction.status.attacks is Edge.ADVANTAGE
        disadvantage |= affliction.status.attacks is Edge.DISADVANTAGE
    for affliction in defender.afflictions:
        advantage |= affliction.status.attacked is Edge.ADVANTAGE
        disadvantage |= affliction.status.attacked is Edge.DISADVANTAGE
    return check_edge(attacker, weapon.aptitude.attribute, True, advantage, disadvantage)


def guard_edge(who: Combatant, guard: Guard) -> Edge:
    """A parry is an action, and so is not hindered as a defence roll is."""
    if guard is Guard.DEFENSE:
        advantage = disadvantage = False
        for affliction in who.afflictions:
            advantage |= affliction.status.defense is Edge.ADVANTAGE
            disadvantage |= affliction.status.defense is Edge.DISADVANTAGE
        return check_edge(who, Attribute.DEFT, False, advantage, disadvantage)
    weapon = who.weapons[who.maleficence] if guard is Guard.MALEFICENCE else who.weapon
    return check_edge(who, Attribute.MIGHTY if guard is Guard.SHIELD else weapon.aptitude.attribute, True, False, False)


def soak(who: Combatant, bypasses_armor: bool) -> int:
    """Only the highest counts. Broken armour gives none."""
    best = who.soak
    if who.armor_worn and not bypasses_armor and (who.armor_points > 0 or who.max_armor_points == 0):
        best = max(best, who.armor.soak)
    for affliction in who.afflictions:
        best = max(best, affliction.status.soak)
    return best


def magic_cost(who: Combatant, mp: int) -> int:
    """Armour and shields add to the cost of any magic that has one."""
    if mp == 0:
        return 0
    if who.armor_worn:
        mp += who.armor.mp_cost
    return mp + who.shield.mp_cost if who.shielded else mp


def is_slowed(who: Combatant) -> bool:
    for affliction in who.afflictions:
        if affliction.status.slows:
            return True
    return False


def is_stunned(who: Combatant) -> bool:
    for affliction in who.afflictions:
        if affliction.status.loses_turn:
            return True
    return False
