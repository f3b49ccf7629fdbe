"""These rules' part in spells, kit abilities, items and stances."""

from affray.engine.abilities import react, takes_up
from affray.engine.conditions import afflict
from affray.engine.dice import Leanings
from affray.engine.fight import Affliction, Cue, Power, Status
from affray.engine.mechanics import Mechanics
from affray.engine.modifiers import save_bonus, save_leanings
from affray.engine.sheet import Ability, Do, Effect, Save, Source, Timing
from affray.engine.table import Table
from affray.engine.tags import Tags
from affray.rulesets.osrplus.rules.checks import action_check, answer_check, beats, oppose
from affray.rulesets.osrplus.rules.choices import Roll, Verb
from affray.rulesets.osrplus.rules.events import Resisted
from affray.rulesets.osrplus.rules.falling import quit_the_fight
from affray.rulesets.osrplus.rules.harm import harm, heal, imperil, kill, revive
from affray.rulesets.osrplus.rules.scores import check_edge, magic_cost, score
from affray.rulesets.osrplus.rules.sheet import aptitude_in
from affray.rulesets.osrplus.rules.state import Combatant, Fight


def cost(who: Combatant, ability: Ability) -> int:
    return magic_cost(who, ability.mp) if ability.source is Source.SPELL else ability.mp


def is_at_hand(who: Combatant, power: Power) -> bool:
    """It is not used up and, if it is a stance, it is the focus."""
    focused = power.ability.source is not Source.STANCE or who.powers[who.focus] is power
    return focused and power.at_hand


def can_use(who: Combatant, power: Power) -> bool:
    return is_at_hand(who, power) and cost(who, power.ability) <= who.mp


def verb_for(ability: Ability) -> Verb:
    match ability.source:
        case Source.SPELL:
            return Verb.CAST
        case Source.ITEM:
            return Verb.USE
        case Source.STANCE:
            return Verb.STANCE
    return Verb.PERFORM


def pay(who: Combatant, ability: Ability) -> int:
    mp = cost(who, ability)
    who.mp = max(0, who.mp - mp)
    return mp


def _apply(table: Table, fight: Fight, cue: Cue, effect: Effect, target: Combatant, amount: int) -> int:
    """The `item` of damage is 1 if it bypasses armour, and that of healing is the wounds that it mends."""
    who = fight.combatants[cue.who]
    match effect.do:
        case Do.DAMAGE:
            return harm(table, fight, target, amount, effect.item == 1, effect.tags)
        case Do.HEAL | Do.REGENERATE:
            heal(table, fight, target, amount, effect.item)
        case Do.REVIVE:
            revive(table, fight, target, amount if effect.item == 0 else -(-target.max_hp // effect.item))
        case Do.ROUT:
            quit_the_fight(table, fight, target, Status.FLED)
        case Do.SPLIT:
            target.hp = target.max_hp = max(1, who.hp // 2)
            who.hp = who.max_hp = max(1, who.hp - target.hp)
    return 0


def _apply_once(table: Table, fight: Fight, who: Combatant, effect: Effect, targets: list[int]) -> None:
    if effect.do is Do.EXTRA_ATTACKS:
        who.turn.spare_attacks += effect.dice.bonus


def _afflict(table: Table, fight: Fight, target: Combatant, affliction: Affliction) -> None:
    if affliction.hostile:
        imperil(table, fight, target, affliction)
    else:
        afflict(table, fight, target, affliction)


def _resists(table: Table, who: Combatant, terms: Save, tags: Tags, target: Combatant) -> bool:
    """An opposed check on one attribute. The caster wins ties."""
    if not target.fighting:
        return False
    aptitude = aptitude_in(terms)
    check = action_check(table, who, Roll.SPELL, aptitude)
    edge = check_edge(target, aptitude.attribute, save_leanings(target, who, tags, Leanings()))
    bonus = score(target, aptitude.attribute) - target.penalty + terms.modifier + save_bonus(target, who, tags)
    resistance = answer_check(table, target, Roll.RESISTANCE, bonus, edge)
    check, resistance = oppose(table, who, check, target, resistance, True, True)
    resisted = not beats(check, resistance, True)
    table.note(Resisted(target, check, resistance, resisted))
    return resisted


MECHANICS = Mechanics(
    can_use=can_use,
    can_afford=can_use,
    pay=pay,
    saves=_resists,
    apply=_apply,
    apply_once=_apply_once,
    afflict=_afflict,
    kill=kill,
    melee=0,
)


def trigger(table: Table, fight: Fight, who: Combatant, timing: Timing, other: Combatant) -> bool:
    """Offer every power that has this timing, and say whether one that was taken gives a riposte."""
    riposte = False
    for power in who.powers:
        if takes_up(table, fight, who, power, timing, other, True, MECHANICS):
            react(table, fight, who, power.ability, other, MECHANICS)
            riposte |= power.ability.does(Do.RIPOSTE)
    return riposte
