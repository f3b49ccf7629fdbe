"""What the creature whose turn it is can be told to do."""

from collections.abc import Sequence

from affray.core.commands import Commands, Referee
from affray.core.errors import InputError
from affray.engine.abilities import Aim
from affray.engine.fight import NOBODY, UNLIMITED, Side
from affray.rulesets.osrplus.rules import holding, spaces
from affray.rulesets.osrplus.rules.actions import use_power
from affray.rulesets.osrplus.rules.falling import is_fallen
from affray.rulesets.osrplus.rules.instincts import can_wield
from affray.rulesets.osrplus.rules.parries import attacks_left
from affray.rulesets.osrplus.rules.powers import cost, is_at_hand
from affray.rulesets.osrplus.rules.rounds import begin_turn, can_declare_dodge, declare_dodge, end_turn
from affray.rulesets.osrplus.rules.scores import is_stunned
from affray.rulesets.osrplus.rules.sheet import Ability, Source, Timing, Verb
from affray.rulesets.osrplus.rules.state import NOTHING, UNARMED, Combatant, Fight, State
from affray.rulesets.osrplus.rules.statuses import snare
from affray.rulesets.osrplus.table.board import horde_summary, weapon_name
from affray.rulesets.osrplus.tactics.turn import act, pass_turn_if_spent
from affray.rulesets.osrplus.tactics.weapons import best_weapon

ACTIONS = Commands()


def _actor(fight: Fight) -> Combatant:
    return fight.combatants[fight.actor]


def _declare(table: Referee, fight: Fight, verb: Verb, item: int = 0, targets: Sequence[Combatant] = ()) -> None:
    who = _actor(fight)
    if (attacks_left(who) if verb is Verb.ATTACK else who.turn.actions) == 0:
        table.warn(f"{who.name} has no action left.")
    if snare(who) != NOTHING and verb is not Verb.RECOVER:
        table.warn(f"{who.name} is {who.afflictions[snare(who)].status.name}, and should `recover` first.")
    who.intent.targets = [target.id for target in targets]
    holding.declare(table, fight, who, verb, item)
    pass_turn_if_spent(table, fight, who)


def _step_up(table: Referee, fight: Fight, who: Combatant, target: Combatant, reach: int) -> None:
    """Take the free step if that brings the target in range."""
    if 0 < who.distance_to(target) - reach <= spaces.stride(who):
        spaces.move(table, fight, who, spaces.toward(who, target, 1), False)
    if who.distance_to(target) > reach:
        table.warn(f"{target.name} is out of range, in space {target.space}.")


@ACTIONS.add("attack", "TARGET [WEAPON | maleficence] [D6 | hit | miss]")
def attack(table: Referee, fight: Fight) -> None:
    """Attack, stepping up first if need be. The word itself can be left out."""
    who = _actor(fight)
    present = [
        each
        for each in fight.combatants
        if each is not who and each.state in (State.FIGHTING, State.YIELDED, State.STABLE, State.DYING)
    ]
    present.sort(key=lambda each: each.side is who.side)
    likely = [each for each in present if each.side is not who.side and each.fighting and not each.doomed]
    likely.sort(key=lambda each: (each.id not in fight.declared, each.id != who.target, who.distance_to(each)))
    target = table.target(present, likely[0] if likely else None)

    away = max(0, who.distance_to(target) - spaces.stride(who))
    usual = who.in_hand if who.in_hand != UNARMED and who.weapon.range >= away else best_weapon(who, away)
    names = {weapon_name(weapon): slot for slot, weapon in reversed(list(enumerate(who.weapons)))}
    slot = table.maybe("weapon", names, who.in_hand if usual == NOTHING else usual)
    if not can_wield(who, slot):
        table.warn(f"{who.name} has too little MP.")
    _step_up(table, fight, who, target, who.weapons[slot].range)
    _declare(table, fight, Verb.ATTACK, slot, [target])


@ACTIONS.add("horde", key="a")
def horde(table: Referee, fight: Fight) -> None:
    """Every monster in this slot takes its turn, keeping to its target. The players then defend."""
    if _actor(fight).side is Side.PARTY:
        raise InputError(f"it is {_actor(fight).name}'s turn, not the monsters'")
    fight.horde = True
    interrupting = len(fight.declared)
    while len(fight.declared) == interrupting:
        if fight.actor == NOBODY:
            if interrupting or not fight.slot or fight.combatants[fight.slot[-1]].side is Side.PARTY:
                break
            table.hand_over(fight.combatants[fight.slot[-1]])
            begin_turn(table, fight, fight.combatants[fight.slot.pop()])
        elif (who := _actor(fight)).fighting and not is_stunned(who):
            table.hand_over(who)
            act(table, fight, who)
        else:
            end_turn(table, fight)
    fight.horde = False
    fight.swings.sort(key=lambda swing: swing.defender)
    if needs := list(horde_summary(fight)):
        table.rule(f"The monsters attack. {'. '.join(needs)}.")


@ACTIONS.add("hold", key="h")
def hold(table: Referee, fight: Fight) -> None:
    """Wait, and cut in on anyone who rolled lower once they have declared an action."""
    who = _actor(fight)
    if not holding.can_hold(fight, who):
        reason = "has already begun to act" if who.turn.acted or fight.declared else "is the last to act"
        raise InputError(f"{who.name} {reason}, and cannot Hold")
    holding.hold(table, fight, who)


@ACTIONS.add("dodge", "[CREATURE IN THE TIE]", key="d")
def dodge(table: Referee, fight: Fight) -> None:
    """Attacks on you have disadvantage for the round. In a tie, anyone in it declares this before any roll."""
    tied = [fight.combatants[each] for each in fight.slot] if fight.tied else []
    who = table.maybe("who dodges", {each.name: each for each in tied if can_declare_dodge(each)}, _actor(fight))
    if fight.tied and fight.tie_has_rolled:
        table.warn("In a tie, Dodges are declared before any roll.")
    if who is _actor(fight):
        _declare(table, fight, Verb.DODGE)
    else:
        declare_dodge(table, fight, who)


def _targets(table: Referee, fight: Fight, who: Combatant, ability: Ability) -> list[Combatant]:
    if ability.aim is Aim.SELF:
        return [who]
    present = [each for each in fight.combatants if each.state not in (State.FLED, State.REMOVED)]
    heals = bool(ability.healing or ability.mends)
    likely = [
        each
        for each in present
        if (each.side is who.side) == (ability.aim is Aim.ALLY)
        and (each.fighting or (heals and is_fallen(each)))
        and who.distance_to(each) <= ability.range + spaces.stride(who)
    ]
    likely.sort(key=lambda each: each.vigor if heals else who.distance_to(each))
    most = len(present) if ability.targets == UNLIMITED else ability.targets
    targets = table.targets(present, likely[:most])
    if len(targets) > most:
        table.warn(f"{ability.name} affects only {most}.")
    _step_up(table, fight, who, max(targets, key=who.distance_to), ability.range)
    return targets


def _use(table: Referee, fight: Fight, source: Source) -> None:
    who, what = _actor(fight), source.name.lower()
    names = {
        power.ability.name: place
        for place, power in enumerate(who.powers)
        if power.ability.source is source and power.ability.timing <= Timing.FREE
    }
    if not names:
        raise InputError(f"{who.name} has no {what} to use now; reactions are offered when their moment comes")
    place = table.pick(what, names)
    power = who.powers[place]
    targets = _targets(table, fight, who, power.ability)
    if not is_at_hand(who, power):
        table.warn(f"{power.ability.name} is {'used up' if power.uses == 0 or not power.ready else 'not the focus'}.")
    if cost(who, power.ability) > who.mp:
        table.warn(f"{who.name} has too little MP.")
    if power.ability.timing is Timing.ACTION:
        _declare(table, fight, Verb.POWER, place, targets)
    else:
        use_power(table, fight, who, power, [target.id for target in targets])


@ACTIONS.add("cast", "SPELL [TARGETS]")
def cast(table: Referee, fight: Fight) -> None:
    """Cast a spell."""
    _use(table, fight, Source.SPELL)


@ACTIONS.add("perform", "ABILITY [TARGETS]")
def perform(table: Referee, fight: Fight) -> None:
    """Use an ability from a kit, a talent, a technique or a skill."""
    _use(table, fight, Source.ABILITY)


@ACTIONS.add("use", "ITEM [TARGETS]")
def use(table: Referee, fight: Fight) -> None:
    """Use an item. Only one that calls for finesse, such as a scroll, costs the action."""
    _use(table, fight, Source.ITEM)


@ACTIONS.add("stance", "STANCE [TARGETS]")
def stance(table: Referee, fight: Fight) -> None:
    """Use an active stance."""
    _use(table, fight, Source.STANCE)


def _destination(table: Referee, fight: Fight, who: Combatant, most: int) -> int:
    foe = fight.combatants[spaces.nearest_foe(fight, who)]
    usual = spaces.toward(who, foe, min(max(1, most), who.distance_to(foe)))
    space = table.number("space", 1, fight.spaces, usual)
    if abs(space - who.space) > most:
        table.warn(f"{who.name} can go only {most} from space {who.space}.")
    return space


@ACTIONS.add("move", "SPACE")
def move(table: Referee, fight: Fight) -> None:
    """Step to the next melee space, which costs nothing."""
    who = _actor(fight)
    spaces.move(table, fight, who, _destination(table, fight, who, spaces.stride(who)), False)


@ACTIONS.add("run", "SPACE")
def run(table: Referee, fight: Fight) -> None:
    """Spend the action to go anywhere in the scene."""
    who = _actor(fight)
    _declare(table, fight, Verb.RUN, _destination(table, fight, who, spaces.run_length(fight, who)))


@ACTIONS.add("stabilize", "[HERO] [D6]")
def stabilize(table: Referee, fight: Fight) -> None:
    """Try to save somebody on death's door."""
    dying = [each for each in fight.combatants if each.state is State.DYING]
    if not dying:
        raise InputError("nobody is on death's door")
    patient = table.creature("patient", dying, dying[0])
    _step_up(table, fight, _actor(fight), patient, 0)
    _declare(table, fight, Verb.STABILIZE, targets=[patient])


@ACTIONS.add("recover", "[STATUS]")
def recover(table: Referee, fight: Fight) -> None:
    """Spend the action putting out a fire, stopping a bleed or getting free."""
    who = _actor(fight)
    names = {
        status.name: place
        for place, (status, _, _) in enumerate(who.afflictions)
        if status.ended_by_action or status.takes_action
    }
    if not names:
        raise InputError(f"{who.name} has nothing that an action would end")
    usual = min(names.values()) if snare(who) == NOTHING else snare(who)
    _declare(table, fight, Verb.RECOVER, table.maybe("status", names, usual))


@ACTIONS.add("equip", "[armor | shield]")
def equip(table: Referee, fight: Fight) -> None:
    """Spend the action putting on armour or taking up a shield."""
    who = _actor(fight)
    lying = {"shield": Verb.DON_SHIELD} if who.has_shield and not who.shield_worn else {}
    lying |= {} if who.armor_worn else {"armor": Verb.DON_ARMOR}
    if not lying:
        raise InputError(f"{who.name} has nothing to put on")
    _declare(table, fight, table.maybe("gear", lying, min(lying.values())))


@ACTIONS.add("improvise", "TEXT")
def improvise(table: Referee, fight: Fight) -> None:
    """Spend the action on something else. Enter what comes of it with `check`, `damage` and the like."""
    table.rule(f"{_actor(fight).name} improvises: {table.text('what is tried')}")
    _declare(table, fight, Verb.IMPROVISE)


@ACTIONS.add("free", "TEXT")
def free(table: Referee, fight: Fight) -> None:
    """Do what needs no finesse, such as pulling a lever or picking up a weapon. It costs nothing."""
    table.rule(f"{_actor(fight).name}, in passing: {table.text('what is done')}")


@ACTIONS.add("delay", "COUNTS")
def delay(table: Referee, fight: Fight) -> None:
    """Put off an action that takes too long to a later count."""
    holding.delay(table, fight, _actor(fight), table.number("counts", 1, 100, 1))


@ACTIONS.add("next", key="n")
def next_turn(table: Referee, fight: Fight) -> None:
    """End the turn. An action that was not used is kept, to parry with."""
    end_turn(table, fight)
