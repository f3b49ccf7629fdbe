"""A creature's turn, one deed at a time, and the step that plays a fight forward."""

from affray.engine.actions import Action, take_order
from affray.engine.choosing import keeps_back, pays_to_hold
from affray.engine.conditions import first_with, next_damage
from affray.engine.creature import NOBODY, NOTHING, Status
from affray.engine.events import CutOff
from affray.engine.ground import gap, nearest_foe
from affray.engine.hazards import is_cut_off, leads_into_harm, may_have_hazards
from affray.engine.holds import is_deadly, keeps_hold
from affray.engine.outlook import size_up, whom_to_relieve
from affray.engine.sheet import Timing, Trait
from affray.engine.table import Table
from affray.engine.targeting import Bar
from affray.rulesets.osrplus.rules import instincts
from affray.rulesets.osrplus.rules.actions import perform
from affray.rulesets.osrplus.rules.attacks import exchange_blows, swing_at
from affray.rulesets.osrplus.rules.choices import ARMOR, SHIELD, VERBS, Holding, Verb
from affray.rulesets.osrplus.rules.costs import has_a_great_spell
from affray.rulesets.osrplus.rules.events import Deed, Did
from affray.rulesets.osrplus.rules.holding import can_hold, resume
from affray.rulesets.osrplus.rules.parries import attacks_left
from affray.rulesets.osrplus.rules.rounds import begin_round, pass_turn_if_spent, settle
from affray.rulesets.osrplus.rules.scores import bar_to
from affray.rulesets.osrplus.rules.sheet import Spread
from affray.rulesets.osrplus.rules.spaces import stride
from affray.rulesets.osrplus.rules.state import Combatant, Fight, Swing
from affray.rulesets.osrplus.tactics.casters import step_clear_first, would_screen_a_caster
from affray.rulesets.osrplus.tactics.footing import shuns_the_way, step_out_first, step_out_of_a_sweep, waits_for_them
from affray.rulesets.osrplus.tactics.matchups import can_hurt_any, reconsider, widen
from affray.rulesets.osrplus.tactics.powers import APPRAISAL, best_ability
from affray.rulesets.osrplus.tactics.retreat import consider_running
from affray.rulesets.osrplus.tactics.weapons import (
    END_TURN,
    advance,
    best_weapon,
    fight_on,
    gains_by_a_step,
    pick_foe,
    room,
)


def step(table: Table, fight: Fight) -> None:
    """Play on to the next resting point."""
    if fight.awaits_defense:
        _answer(table, fight, fight.swings[0])
        fight.swings.pop(0)
    elif fight.actor != NOBODY:
        act(table, fight, fight.acting)
    elif fight.declared:
        resume(table, fight)
        pass_turn_if_spent(table, fight, fight.acting)
    else:
        begin_round(table, fight)
    settle(table, fight)


def _answer(table: Table, fight: Fight, swing: Swing) -> None:
    """One of the horde's attacks. If its target has fallen meanwhile, it is declared again."""
    attacker = fight.combatants[swing.attacker]
    if not attacker.can_act:
        return
    weapon, defender = attacker.weapons[swing.weapon], fight.combatants[swing.defender]
    if not defender.fighting or defender.has(Trait.ENGULFED):
        attacker.target = (
            NOBODY if weapon.spread is not Spread.NONE else pick_foe(table, fight, attacker, weapon.range, weapon.melee)
        )
        if attacker.target == NOBODY:
            return
        defender = fight.combatants[attacker.target]
        if bar_to(attacker, weapon, defender) is not Bar.NONE:
            return
        table.note(Did(attacker, Deed.TURNS_ELSEWHERE))
        swing = swing_at(table, fight, attacker, swing.weapon, defender, swing.origin, swing.subdues)
        fight.swings[0] = swing
    exchange_blows(table, fight, swing)


def act(table: Table, fight: Fight, who: Combatant) -> None:
    """Do one thing, and end the turn if nothing more is worth doing."""
    perform(table, fight, who, take_order(fight, VERBS) if fight.orders else choose(table, fight, who))
    pass_turn_if_spent(table, fight, who)


def choose(table: Table, fight: Fight, who: Combatant) -> Action[Verb]:
    action = _choose_a_deed(table, fight, who)
    return step_out_first(fight, who, action) if may_have_hazards(fight, who) else action


def _choose_a_deed(table: Table, fight: Fight, who: Combatant) -> Action[Verb]:
    if not fight.foes(who).standing:
        return END_TURN
    if who.tactics.retreat or who.tactics.concentrates:
        size_up(fight, who, APPRAISAL)
    if who.retreating or who.tactics.retreat:
        action = consider_running(table, fight, who)
        if action.verb is not Verb.NEXT or not who.fighting:
            return action
    if who.holding and _holds_on(table, fight, who, Trait.OCCUPIES):
        return END_TURN
    spaces = gap(fight, who)
    if who.tactics.sharp and spaces == 1 and would_screen_a_caster(fight, who) and _is_free_to_step(fight, who):
        return advance(fight, who, Verb.MOVE, 1)
    if who.tactics.sharp and spaces == 0 and attacks_left(who) <= 0 and has_a_great_spell(who):  # it has parried
        return step_clear_first(fight, who, END_TURN)
    action = _better_than_attacking(table, fight, who, spaces)
    if action.verb is not Verb.NEXT or attacks_left(who) <= 0 or who.has(Trait.SNARED):
        return action
    concentrates = who.holding and _holds_on(table, fight, who, Trait.CONCENTRATED)
    return END_TURN if concentrates else _press_on(table, fight, who, spaces)


def _holds_on(table: Table, fight: Fight, who: Combatant, trait: Trait) -> bool:
    return (
        not who.has(Trait.SNARED)
        and pays_to_hold(fight, who, trait, APPRAISAL)
        and keeps_hold(table, fight, who, trait)
    )


def _press_on(table: Table, fight: Fight, who: Combatant, spaces: int) -> Action[Verb]:
    if who.has_option(Timing.ACTION) and _forgoes_a_spare_attack(who, spaces):
        return END_TURN
    stays = spaces > 0 and _stays_back(fight, who, spaces)
    if stays and best_weapon(who, spaces) == NOTHING:
        return END_TURN
    if not stays and gains_by_a_step(who, spaces) and not who.has(Trait.TAUNTED) and room(fight, who) > 0:
        perform(table, fight, who, advance(fight, who, Verb.MOVE, 1))
        if not who.can_act or not fight.foes(who).standing:  # by what it has stepped into
            return END_TURN
        spaces = gap(fight, who)
    action = fight_on(table, fight, who, spaces)
    if fight.eventful:
        action = reconsider(table, fight, who, action)
    if action.verb is Verb.RUN and waits_for_them(fight, who):
        return END_TURN
    if action.verb is Verb.ATTACK and who.tactics.sharp and spaces == 0 and who.weapons[action.item].range > 0:
        action = step_out_of_a_sweep(fight, who, action)
    if action.verb is Verb.ATTACK:
        who.intent.subdues = who.tactics.subdue
        if who.weapons[action.item].spread is not Spread.NONE:
            widen(fight, who, action)
    elif who.stretches > 0 and action.verb is Verb.NEXT:
        _say_if_cut_off(table, fight, who)
    return action


def _forgoes_a_spare_attack(who: Combatant, spaces: int) -> bool:
    """A hero with a great spell left does not spend MP on one, or step towards its foes for it."""
    if who.turn.actions > 0 or not who.hero or not has_a_great_spell(who):
        return False
    slot = best_weapon(who, spaces)
    return slot == NOTHING or who.weapons[slot].mp > 0 or gains_by_a_step(who, spaces)


def _say_if_cut_off(table: Table, fight: Fight, who: Combatant) -> None:
    if is_cut_off(who, fight.combatants[nearest_foe(fight, who)], 0):
        table.note(CutOff(who))


def _stays_back(fight: Fight, who: Combatant, spaces: int) -> bool:
    if who.stretches > 0 and shuns_the_way(fight, who, spaces):
        return True
    return who.has_option(Timing.ACTION) and keeps_back(fight, who, False, APPRAISAL)


def _is_free_to_step(fight: Fight, who: Combatant) -> bool:
    """Towards the nearest foe, with no harm from terrain."""
    return room(fight, who) > 0 and not leads_into_harm(who, advance(fight, who, Verb.MOVE, 1).item)


def _better_than_attacking(table: Table, fight: Fight, who: Combatant, spaces: int) -> Action[Verb]:
    """Here and below, `spaces` is how far off the nearest foe is."""
    has_action = who.turn.actions > 0
    trouble = _worst_trouble(fight, who) if who.traits != 0 else NOTHING
    if trouble != NOTHING and (has_action or who.has(Trait.ERRAND)):
        return Action(Verb.RECOVER, trouble)
    if has_action and _is_bound_to_hold(fight, who):
        return Action(Verb.HOLD)
    action = best_ability(table, fight, who, spaces)
    if action.verb is Verb.NEXT and has_action and _lets_a_foe_come(fight, who, spaces):
        return Action(Verb.HOLD)
    if who.tactics.sharp and action.verb is Verb.CAST and spaces == 0:
        return step_clear_first(fight, who, action)
    if action.verb is Verb.NEXT and has_action and who.tactics.tend:
        action = _tend_the_dying(fight, who)
    if action.verb is Verb.NEXT and has_action and who.tactics.sharp and fight.scene.frontage > 0:
        action = _relieve_a_friend(fight, who)
    return _take_care(fight, who, spaces) if action.verb is Verb.NEXT and has_action else action


def _relieve_a_friend(fight: Fight, who: Combatant) -> Action[Verb]:
    """One who can fight from where it is gives up its attack only to save a caster."""
    friend = whom_to_relieve(fight, who, APPRAISAL)
    if friend == NOBODY or (can_hurt_any(fight, who) and not has_a_great_spell(fight.combatants[friend])):
        return END_TURN
    return Action(Verb.SWAP, NOTHING, friend)


def _worst_trouble(fight: Fight, who: Combatant) -> int:
    """A snare must be escaped, and a web is. A grip is sooner ended by striking whatever has it.

    A fire or a bleed is seen to once it would cost more than a blow, or a wound.
    """
    if who.has(Trait.SNARED):
        return first_with(who, Trait.SNARED)
    if who.has(Trait.STRUGGLE):
        place = first_with(who, Trait.STRUGGLE)
        if Trait.HELD not in who.afflictions[place].condition.traits or not can_hurt_any(fight, who):
            return place
    for place in range(len(who.afflictions)):
        affliction = who.afflictions[place]
        if Trait.ENDS_BY_ACTION in affliction.condition.traits and is_deadly(affliction.condition):
            return place
        if Trait.ENDS_BY_ACTION in affliction.condition.traits and affliction.condition.damage:
            damage = next_damage(affliction).twice_mean // 2
            if damage >= 3 or (damage > 0 and who.takes_wounds and who.hp == 0):
                return place
    return NOTHING


def _is_bound_to_hold(fight: Fight, who: Combatant) -> bool:
    """It was told to, or must if it is to keep Counterspell open."""
    if who.tactics.hold is Holding.NEVER:
        return False
    return (who.tactics.hold is Holding.ALWAYS or instincts.awaits_a_spell(fight, who)) and can_hold(fight, who)


def _lets_a_foe_come(fight: Fight, who: Combatant, spaces: int) -> bool:
    """It holds, so as to strike first at one who is out of reach."""
    if spaces == 0 or who.tactics.hold is Holding.NEVER or spaces <= instincts.reach(who):
        return False
    foe = fight.combatants[nearest_foe(fight, who)]
    return foe.turn.count < who.turn.count and not foe.turn.acted and can_hold(fight, who)


def _tend_the_dying(fight: Fight, who: Combatant) -> Action[Verb]:
    """Those with a fate point to spend can look after themselves."""
    for each in fight.fallen:
        patient = fight.combatants[each]
        in_need = patient.status is Status.DYING and not (patient.fate > 0 and patient.tactics.fate)
        at_hand = patient.carried_by == NOBODY and who.distance_to(patient) <= stride(who)
        if in_need and at_hand and patient.is_friend_of(who):
            return Action(Verb.STABILIZE, NOTHING, each)
    return END_TURN


def _take_care(fight: Fight, who: Combatant, spaces: int) -> Action[Verb]:
    """Dodge when hurt, and put on gear while no foe is at hand."""
    if not fight.tied and instincts.dodges(fight, who):
        return Action(Verb.DODGE)
    if not who.armor_worn and spaces > 0:
        return Action(Verb.EQUIP, ARMOR)
    if who.has_shield and not who.shield_worn and spaces > 0:
        return Action(Verb.EQUIP, SHIELD)
    return END_TURN
