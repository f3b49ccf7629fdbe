"""Numbers worked out from a creature's sheet and its present statuses."""

from affray.engine.dice import Edge, Leanings, edge_of
from affray.engine.modifiers import attack_bonus, attack_leanings, bonus_to, leanings
from affray.engine.sheet import Stat, Trait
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


def attack_modifier(who: Combatant, weapon: Weapon, foe: Combatant) -> int:
    return modifier(who, weapon.aptitude) + attack_bonus(who, foe)


def defense_modifier(who: Combatant, foe: Combatant) -> int:
    """Deft, and the better of Reflexes and the shield."""
    total = modifier(who, who.defense)
    if who.shielded and not who.defense.stated:
        total += max(0, who.shield.bonus - who.defense.bonus)
    return total + bonus_to(who, Stat.DEFENSE, foe)


def guard_modifier(who: Combatant, guard: Guard, foe: Combatant) -> int:
    match guard:
        case Guard.WEAPON:
            return attack_modifier(who, who.weapon, foe)
        case Guard.SHIELD:
            return modifier(who, who.athletics)
        case Guard.MALEFICENCE:
            return attack_modifier(who, who.weapons[who.maleficence], foe)
    return defense_modifier(who, foe)


def check_edge(who: Combatant, attribute: Attribute, so_far: Leanings) -> Edge:
    """All that bears on any check of that attribute, on top of what the caller knows."""
    advantage, disadvantage = so_far
    advantage |= who.edges[attribute] is Edge.ADVANTAGE
    disadvantage |= who.edges[attribute] is Edge.DISADVANTAGE
    disadvantage |= attribute is Attribute.DEFT and who.has(Trait.SLOWED)
    return edge_of(advantage, disadvantage)


def edge_for(who: Combatant, attribute: Attribute, stat: Stat) -> Edge:
    """For an action or a defence roll."""
    return check_edge(who, attribute, leanings(who, stat, who, Leanings()))


def attack_edge(attacker: Combatant, weapon: Weapon, defender: Combatant) -> Edge:
    so_far = attack_leanings(attacker, defender, Leanings(False, defender.turn.dodging))
    return check_edge(attacker, weapon.aptitude.attribute, leanings(attacker, Stat.ACTION, defender, so_far))


def guard_edge(who: Combatant, guard: Guard) -> Edge:
    """A parry is an action, and so is not hindered as a defence roll is."""
    if guard is Guard.DEFENSE:
        return edge_for(who, Attribute.DEFT, Stat.DEFENSE)
    weapon = who.weapons[who.maleficence] if guard is Guard.MALEFICENCE else who.weapon
    return edge_for(who, Attribute.MIGHTY if guard is Guard.SHIELD else weapon.aptitude.attribute, Stat.ACTION)


def soak(who: Combatant, bypasses_armor: bool) -> int:
    """Only the highest counts. Broken armour gives none."""
    best = max(who.soak, bonus_to(who, Stat.ARMOR, who))
    if who.armor_worn and not bypasses_armor and (who.armor_points > 0 or who.max_armor_points == 0):
        best = max(best, who.armor.soak)
    return best


def magic_cost(who: Combatant, mp: int) -> int:
    """Armour and shields add to the cost of any magic that has one."""
    if mp == 0:
        return 0
    if who.armor_worn:
        mp += who.armor.mp_cost
    return mp + who.shield.mp_cost if who.shielded else mp
