"""What the creature whose turn it is can be told to do. Each command asks what it needs to build an action."""

from affray.core.actions import ask_whom, attackable
from affray.core.commands import Commands, Referee
from affray.core.errors import InputError
from affray.engine.actions import Action
from affray.engine.conditions import first_with
from affray.engine.fight import NOTHING
from affray.engine.ground import nearest_foe, toward
from affray.engine.sheet import Trait
from affray.rulesets.osrplus.rules.actions import costs_action
from affray.rulesets.osrplus.rules.choices import ARMOR, Verb
from affray.rulesets.osrplus.rules.objections import spaces_allowed
from affray.rulesets.osrplus.rules.rounds import can_declare_dodge, pass_turn_if_spent
from affray.rulesets.osrplus.rules.spaces import stride
from affray.rulesets.osrplus.rules.state import UNARMED, Fight
from affray.rulesets.osrplus.table.board import weapon_name
from affray.rulesets.osrplus.table.options import ACTION_RULES
from affray.rulesets.osrplus.tactics.weapons import best_weapon

ACTIONS = Commands()


def _take(table: Referee, fight: Fight, action: Action[Verb]) -> None:
    """The turn passes once the last action is spent, unless its owner asks for more."""
    who = fight.acting
    ACTION_RULES.take(table, fight, who, action)
    if costs_action(who, action):
        pass_turn_if_spent(table, fight, who)


@ACTIONS.add(Verb.ATTACK, "TARGET [WEAPON | maleficence] [D6 | hit | miss]")
def attack(table: Referee, fight: Fight) -> None:
    """Attack, stepping up first if need be. The word itself can be left out."""
    who, targets = fight.acting, attackable(fight, fight.acting)
    likely = [each for each in targets if not each.is_friend_of(who) and each.fighting and not each.doomed]
    likely.sort(key=lambda each: (each.id not in fight.declared, each.id != who.target, who.distance_to(each)))
    target = table.target(targets, likely[0] if likely else None)
    away = max(0, who.distance_to(target) - stride(who))
    usual = who.in_hand if who.in_hand != UNARMED and who.weapon.range >= away else best_weapon(who, away)
    names = {weapon_name(who.weapons[slot]): slot for slot in reversed(range(len(who.weapons)))}
    slot = table.maybe("weapon", names, who.in_hand if usual == NOTHING else usual)
    _take(table, fight, Action(Verb.ATTACK, slot, target.id))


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
    _take(table, fight, Action(verb, place, ask_whom(table, fight, who, ability, ability.range + stride(who))))


@ACTIONS.add(Verb.CAST, "SPELL [TARGETS]")
def cast(table: Referee, fight: Fight) -> None:
    """Cast a spell."""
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
    _take(table, fight, Action(verb, table.number("space", 1, fight.spaces, usual)))


@ACTIONS.add(Verb.MOVE, "SPACE")
def move(table: Referee, fight: Fight) -> None:
    """Step to the next melee space, which costs nothing."""
    _go(table, fight, Verb.MOVE)


@ACTIONS.add(Verb.RUN, "SPACE")
def run(table: Referee, fight: Fight) -> None:
    """Spend the action to go anywhere in the scene."""
    _go(table, fight, Verb.RUN)


@ACTIONS.add(Verb.STABILIZE, "[HERO] [D6]")
def stabilize(table: Referee, fight: Fight) -> None:
    """Try to save somebody on death's door."""
    if not (dying := ACTION_RULES.targets(fight, fight.acting, Verb.STABILIZE)):
        raise InputError("nobody is on death's door")
    _take(table, fight, Action(Verb.STABILIZE, target=table.creature("patient", dying, dying[0]).id))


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
    table.rule(f"{fight.acting.name} improvises: {table.text('what is tried')}")
    _take(table, fight, Action(Verb.IMPROVISE))


@ACTIONS.add(Verb.FREE, "TEXT")
def free(table: Referee, fight: Fight) -> None:
    """Do what needs no finesse, such as pulling a lever or picking up a weapon. It costs nothing."""
    table.rule(f"{fight.acting.name}, in passing: {table.text('what is done')}")
    _take(table, fight, Action(Verb.FREE))


@ACTIONS.add(Verb.DELAY, "COUNTS")
def delay(table: Referee, fight: Fight) -> None:
    """Put off an action that takes too long to a later count."""
    _take(table, fight, Action(Verb.DELAY, table.number("counts", 1, 100, 1)))


@ACTIONS.add(Verb.NEXT, key="n")
def next_turn(table: Referee, fight: Fight) -> None:
    """End the turn. An action that was not used is kept, to parry with."""
    _take(table, fight, Action(Verb.NEXT))
