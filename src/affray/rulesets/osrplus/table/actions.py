"""What the creature whose turn it is can be told to do. Each command asks what it needs to build an action."""

from dataclasses import replace

from affray.core.actions import attackable
from affray.core.aiming import ask_partner, ask_whom, usual_target
from affray.core.carrying import ask_burden
from affray.core.commands import Commands, Referee
from affray.core.errors import InputError
from affray.core.schema import words
from affray.engine.actions import Action
from affray.engine.conditions import first_with
from affray.engine.creature import NOTHING
from affray.engine.ground import nearest_foe, toward
from affray.engine.sheet import Scale, Trait
from affray.engine.targeting import Bar, bar_between
from affray.rulesets.osrplus.rules.actions import costs_action
from affray.rulesets.osrplus.rules.choices import ARMOR, Verb
from affray.rulesets.osrplus.rules.costs import points_needed
from affray.rulesets.osrplus.rules.objections import spaces_allowed
from affray.rulesets.osrplus.rules.rounds import can_declare_dodge, pass_turn_if_spent
from affray.rulesets.osrplus.rules.scores import has_to_hand
from affray.rulesets.osrplus.rules.sheet import Attribute
from affray.rulesets.osrplus.rules.spaces import stride
from affray.rulesets.osrplus.rules.state import UNARMED, Combatant, Fight
from affray.rulesets.osrplus.table.board import weapon_name
from affray.rulesets.osrplus.table.options import ACTION_RULES
from affray.rulesets.osrplus.tactics.retreat import usual_burden
from affray.rulesets.osrplus.tactics.weapons import best_weapon

ACTIONS = Commands()


def _take(table: Referee, fight: Fight, action: Action[Verb]) -> None:
    """The turn passes once the last action is spent, unless its owner asks for more."""
    who = fight.acting
    ACTION_RULES.take(table, fight, who, action)
    if costs_action(who, action):
        pass_turn_if_spent(table, fight, who)


@ACTIONS.add(Verb.ATTACK, "TARGET [WEAPON | maleficence] [subdue] [D6 | hit | miss]")
def attack(table: Referee, fight: Fight) -> None:
    """Attack, stepping up first if need be. The word itself can be left out."""
    who, among, usual = fight.acting, attackable(fight, fight.acting), _usual_foe(fight)
    if any(weapon.spread for weapon in who.weapons):
        targets = table.targets(among, [usual] if usual else [], "one, or several to share the attack")
    else:
        targets = [table.target(among, usual)]
    names = {weapon_name(who.weapons[slot]): slot for slot in reversed(range(len(who.weapons)))}
    slot = table.maybe("weapon", names, _usual_weapon(who, targets))
    who.intent.subdues = table.maybe("to", {"kill": False, "subdue": True}, who.tactics.subdue)
    fight.aimed_at = [each.id for each in targets] if len(targets) > 1 else []
    _take(table, fight, Action(Verb.ATTACK, slot, targets[0].id))


def _usual_foe(fight: Fight) -> Combatant | None:
    who = fight.acting
    likely = [each for each in attackable(fight, who) if each.fighting and not each.doomed]
    likely.sort(key=lambda each: (each.id not in fight.declared, each.id != who.target, who.distance_to(each)))
    return usual_target(who, likely)


def _usual_weapon(who: Combatant, targets: list[Combatant]) -> int:
    """The one in hand, if it will do."""
    if len(targets) > 1:
        return max(range(len(who.weapons)), key=lambda slot: (bool(who.weapons[slot].spread), slot == who.in_hand))
    away = max(0, who.distance_to(targets[0]) - stride(who))
    if bar_between(who, targets[0], True, who.weapon.has_reach) in (Bar.ALOFT, Bar.OUT_OF_RANK):
        away = max(away, 1)
    if who.in_hand != UNARMED and who.weapon.range >= away and has_to_hand(who, who.in_hand):
        return who.in_hand
    return who.in_hand if (best := best_weapon(who, away)) == NOTHING else best


@ACTIONS.add(Verb.LOCATE, "TARGET")
def locate(table: Referee, fight: Fight) -> None:
    """While blinded, spend the action finding one foe, whom you can then go for."""
    if not (foes := ACTION_RULES.targets(fight, fight.acting, Verb.LOCATE)):
        raise InputError(f"{fight.acting.name} can see well enough")
    _take(table, fight, Action(Verb.LOCATE, target=table.target(foes, _usual_foe(fight)).id))


@ACTIONS.add(Verb.HOLD, key="h")
def hold(table: Referee, fight: Fight) -> None:
    """Wait, and cut in on anyone who rolled lower once they have declared an action."""
    who = fight.acting
    if not ACTION_RULES.items(fight, who, Verb.HOLD):
        reason = "has already begun to act" if who.turn.acted or fight.declared else "is the last to act"
        raise InputError(f"{who.name} {reason}, and cannot Hold")
    _take(table, fight, Action(Verb.HOLD))


@ACTIONS.add(Verb.DODGE, "[CREATURE IN THE TIE]", key="d")
def dodge(table: Referee, fight: Fight) -> None:
    """Attacks on you have disadvantage for the round. In a tie, anyone in it declares this before any roll."""
    tied = [fight.combatants[each] for each in fight.slot] if fight.tied else []
    who = table.maybe("who dodges", {each.name: each for each in tied if can_declare_dodge(each)}, fight.acting)
    if who is fight.acting:
        _take(table, fight, Action(Verb.DODGE))
    else:
        ACTION_RULES.take(table, fight, who, Action(Verb.DODGE))


def _use_power(table: Referee, fight: Fight, verb: Verb, what: str) -> None:
    who = fight.acting
    if not (places := ACTION_RULES.items(fight, who, verb)):
        raise InputError(f"{who.name} has no {what} to use now; reactions are offered when their moment comes")
    place = table.pick(what, {who.powers[each].ability.name: each for each in places})
    ability = who.powers[place].ability
    cheapest = replace(ability, targets=1) if set(ability.scales) - {Scale.ROUNDS} else ability
    target = ask_whom(table, fight, who, cheapest, ability.range + stride(who))
    least = points_needed(fight, ability, fight.aimed_at)
    has_a_choice = set(ability.scales) - {Scale.TARGETS} and who.points_for(ability) > least
    who.intent.points = table.number("magic points", least, who.points_for(ability), least) if has_a_choice else 0
    _take(table, fight, Action(verb, place, target))


@ACTIONS.add(Verb.CAST, "SPELL [TARGETS] [MP]")
def cast(table: Referee, fight: Fight) -> None:
    """Cast a spell. If more MP would make it last longer or reach wider, you are asked how many."""
    _use_power(table, fight, Verb.CAST, "spell")


@ACTIONS.add(Verb.PERFORM, "ABILITY [TARGETS]")
def perform(table: Referee, fight: Fight) -> None:
    """Use an ability from a kit, a talent, a technique or a skill."""
    _use_power(table, fight, Verb.PERFORM, "ability")


@ACTIONS.add(Verb.USE, "ITEM [TARGETS]")
def use(table: Referee, fight: Fight) -> None:
    """Use an item. Only one that calls for finesse, such as a scroll, costs the action."""
    _use_power(table, fight, Verb.USE, "item")


@ACTIONS.add(Verb.STANCE, "STANCE [TARGETS]")
def stance(table: Referee, fight: Fight) -> None:
    """Use an active stance."""
    _use_power(table, fight, Verb.STANCE, "stance")


def _go(table: Referee, fight: Fight, verb: Verb) -> None:
    who = fight.acting
    foe = fight.combatants[nearest_foe(fight, who)]
    usual = toward(who, foe, min(max(1, spaces_allowed(fight, who, verb)), who.distance_to(foe)))
    table.skip("to")
    table.skip("space")
    _take(table, fight, Action(verb, table.number("space", 1, fight.spaces, usual)))


@ACTIONS.add(Verb.MOVE, "SPACE")
def move(table: Referee, fight: Fight) -> None:
    """Step to the next melee space, which costs nothing. Add `strike` if a foe there takes a parting blow."""
    _go(table, fight, Verb.MOVE)


@ACTIONS.add(Verb.RUN, "SPACE")
def run(table: Referee, fight: Fight) -> None:
    """Spend the action to go anywhere in the scene."""
    _go(table, fight, Verb.RUN)


@ACTIONS.add(Verb.SWAP, "FRIEND")
def swap(table: Referee, fight: Fight) -> None:
    """Spend the action changing places with a friend in another rank."""
    _take(table, fight, Action(Verb.SWAP, target=ask_partner(table, fight, fight.acting)))


@ACTIONS.add(Verb.FLEE, "[FRIEND | alone]")
def flee(table: Referee, fight: Fight) -> None:
    """Spend the action leaving the scene. You can carry one of the fallen, at a disadvantage in any chase."""
    who = fight.acting
    _take(table, fight, Action(Verb.FLEE, target=ask_burden(table, fight, who, usual_burden(fight, who))))


@ACTIONS.add(Verb.STABILIZE, "[HERO] [ATTRIBUTE] [D6]")
def stabilize(table: Referee, fight: Fight) -> None:
    """Try to save somebody on death's door."""
    if not (dying := ACTION_RULES.targets(fight, fight.acting, Verb.STABILIZE)):
        raise InputError("nobody is on death's door")
    patient, usual = table.creature("patient", dying, dying[0]), fight.acting.medicine.attribute
    attribute = table.maybe("attribute", words(Attribute), usual)
    if attribute is not usual:
        table.warn(f"First aid is usually a check on {usual.name.title()}.")
    _take(table, fight, Action(Verb.STABILIZE, NOTHING if attribute is usual else attribute.value, patient.id))


@ACTIONS.add(Verb.RECOVER, "[STATUS]")
def recover(table: Referee, fight: Fight) -> None:
    """Spend the action putting out a fire, stopping a bleed or getting free."""
    who = fight.acting
    if not (places := ACTION_RULES.items(fight, who, Verb.RECOVER)):
        raise InputError(f"{who.name} has nothing that an action would end")
    usual = first_with(who, Trait.SNARED) if who.has(Trait.SNARED) else places[0]
    place = table.maybe("status", {who.afflictions[each].condition.name: each for each in places}, usual)
    _take(table, fight, Action(Verb.RECOVER, place))


@ACTIONS.add(Verb.EQUIP, "[armor | shield]")
def equip(table: Referee, fight: Fight) -> None:
    """Spend the action putting on armour or taking up a shield."""
    if not (lying := ACTION_RULES.items(fight, fight.acting, Verb.EQUIP)):
        raise InputError(f"{fight.acting.name} has nothing to put on")
    gear = table.maybe("gear", {"armor" if each == ARMOR else "shield": each for each in lying}, lying[0])
    _take(table, fight, Action(Verb.EQUIP, gear))


@ACTIONS.add(Verb.IMPROVISE, "TEXT")
def improvise(table: Referee, fight: Fight) -> None:
    """Spend the action on something else. Enter what comes of it with `check`, `damage` and the like."""
    table.describe(fight.acting, f"{fight.acting.name} improvises: {table.text('what is tried')}")
    _take(table, fight, Action(Verb.IMPROVISE))


@ACTIONS.add(Verb.FREE, "TEXT")
def free(table: Referee, fight: Fight) -> None:
    """Do what needs no finesse, such as pulling a lever or picking up a weapon. It costs nothing."""
    table.describe(fight.acting, f"{fight.acting.name}, in passing: {table.text('what is done')}")
    _take(table, fight, Action(Verb.FREE))


@ACTIONS.add(Verb.DELAY, "COUNTS")
def delay(table: Referee, fight: Fight) -> None:
    """Put off an action that takes too long to a later count."""
    _take(table, fight, Action(Verb.DELAY, table.number("counts", 1, 100, 1)))


@ACTIONS.add(Verb.NEXT, key="n")
def next_turn(table: Referee, fight: Fight) -> None:
    """End the turn. An action that was not used is kept, to parry with."""
    _take(table, fight, Action(Verb.NEXT))
