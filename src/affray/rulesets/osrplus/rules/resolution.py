"""What a declared action does when it resolves. Nothing is paid for until then."""

from affray.engine.abilities import expend
from affray.engine.conditions import shed
from affray.engine.effects import take_effect
from affray.engine.fight import Cue, Power, Status
from affray.engine.holds import try_to_escape
from affray.engine.moments import dares_to_attack, has_attacked
from affray.engine.sheet import Source, Timing, Trait
from affray.engine.table import Table
from affray.rulesets.osrplus.rules.abilities import MECHANICS, pay, trigger
from affray.rulesets.osrplus.rules.attacks import exchange_blows, swing_at
from affray.rulesets.osrplus.rules.choices import ARMOR, Verb
from affray.rulesets.osrplus.rules.counterspells import is_countered
from affray.rulesets.osrplus.rules.events import Deed, Did, ShookOff
from affray.rulesets.osrplus.rules.falling import stabilize
from affray.rulesets.osrplus.rules.parries import spend_action, spend_attack
from affray.rulesets.osrplus.rules.scores import magic_cost
from affray.rulesets.osrplus.rules.sheet import aptitude_in
from affray.rulesets.osrplus.rules.spaces import run_to
from affray.rulesets.osrplus.rules.state import Combatant, Fight


def resolve(table: Table, fight: Fight, who: Combatant) -> None:
    intent = who.intent
    if intent.verb is Verb.ATTACK:
        spend_attack(who)
    else:
        spend_action(who)
    match intent.verb:
        case Verb.ATTACK:
            _attack(table, fight, who, intent.item, fight.combatants[intent.targets[0]])
        case Verb.CAST | Verb.PERFORM | Verb.USE | Verb.STANCE:
            use_power(table, fight, who, who.powers[intent.item], intent.targets)
        case Verb.DODGE:
            dodge(table, fight, who)
        case Verb.RUN:
            run_to(table, fight, who, intent.item)
            trigger(table, fight, who, Timing.WITH_RUN, who)
        case Verb.STABILIZE if fight.combatants[intent.targets[0]].status is Status.DYING:
            stabilize(table, fight, who, fight.combatants[intent.targets[0]])
        case Verb.RECOVER if intent.item < len(who.afflictions):
            _recover(table, fight, who, intent.item)
        case Verb.EQUIP if intent.item == ARMOR:
            who.armor_worn = True
            table.note(Did(who, Deed.DONS_ARMOR))
        case Verb.EQUIP:
            who.shield_worn = True
            table.note(Did(who, Deed.DONS_SHIELD))


def _recover(table: Table, fight: Fight, who: Combatant, place: int) -> None:
    if Trait.STRUGGLE in who.afflictions[place].condition.traits:
        try_to_escape(table, fight, who, place, MECHANICS)
    else:
        table.note(ShookOff(who, who.afflictions[place].condition))
        shed(fight, who, place)


def _attack(table: Table, fight: Fight, who: Combatant, slot: int, target: Combatant) -> None:
    who.target = target.id
    if slot == who.maleficence:
        who.mp = max(0, who.mp - magic_cost(who, who.weapons[slot].mp))
    else:
        who.in_hand = slot
    trigger(table, fight, who, Timing.WITH_ATTACK, target)
    fight.tie_has_rolled = True
    if fight.eventful and not dares_to_attack(table, fight, who, target, who.weapons[slot].range == 0, MECHANICS):
        return
    swing = swing_at(table, who, slot, target)
    has_attacked(table, fight, who)
    if fight.horde and not fight.holding:  # a holder must see each blow land before deciding about the next
        fight.swings.append(swing)
    else:
        exchange_blows(table, fight, swing)


def use_power(table: Table, fight: Fight, who: Combatant, power: Power, targets: list[int]) -> None:
    """MP is spent whether or not a spell is countered or resisted."""
    ability = power.ability
    mp = pay(who, ability)
    expend(table, fight, who, power, mp)
    fight.tie_has_rolled |= ability.allows_save
    if ability.source is not Source.SPELL or not is_countered(table, fight, who, aptitude_in(ability.save), mp):
        take_effect(table, fight, Cue(ability, who.id), targets, MECHANICS)


def dodge(table: Table, fight: Fight, who: Combatant) -> None:
    """Attacks on it have disadvantage from now until the round ends."""
    who.turn.dodging = True
    table.note(Did(who, Deed.DODGES))
    trigger(table, fight, who, Timing.WITH_DODGE, who)
