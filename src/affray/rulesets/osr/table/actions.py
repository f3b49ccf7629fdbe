"""What the creature whose turn it is can be told to do."""

from collections.abc import Iterator
from contextlib import contextmanager

from affray.core import limits
from affray.core.commands import Commands, Referee
from affray.core.errors import InputError
from affray.engine.abilities import Aim
from affray.engine.fight import NOBODY, UNLIMITED, Outcome, Side
from affray.rulesets.osr.rules import abilities, actions, attacks, movement
from affray.rulesets.osr.rules.choices import Offer
from affray.rulesets.osr.rules.costs import can_pay, feet_available, is_spent
from affray.rulesets.osr.rules.hands import can_wield, routine_of
from affray.rulesets.osr.rules.morale import check_due_morale
from affray.rulesets.osr.rules.places import backward, nearest_foe
from affray.rulesets.osr.rules.sheet import MELEE_RANGE, Cost
from affray.rulesets.osr.rules.state import BARE_HANDS, Combatant, Fight, Status
from affray.rulesets.osr.rules.turns import begin_turn, end_turn
from affray.rulesets.osr.table.board import horde_summary, routine_name
from affray.rulesets.osr.tactics.turn import act
from affray.rulesets.osr.tactics.weapons import close_in, lead_weapon, routine_for

ACTIONS = Commands()


@contextmanager
def _acting(table: Referee, fight: Fight) -> Iterator[Combatant]:
    """The turn passes once the action is spent, unless its owner asks for more."""
    who = fight.combatants[fight.actor]
    yield who
    if is_spent(who) and not table.offer(who, Offer.MORE, False):
        end_turn(table, fight)


def _afford(table: Referee, who: Combatant, cost: Cost) -> None:
    if not can_pay(who, cost):
        table.warn(f"{who.name} has no {'bonus action' if cost is Cost.BONUS else cost.name.lower()} left.")


def _target(table: Referee, fight: Fight, who: Combatant) -> Combatant:
    """Anyone still alive may be attacked. The last target is suggested, or else the nearest foe."""
    last = fight.combatants[who.target] if who.target != NOBODY else None
    usual = last if last and last.afoot else fight.combatants[nearest_foe(fight, who)]
    present = [each for each in fight.combatants if each is not who and (each.afoot or each.revivable)]
    return table.target(sorted(present, key=lambda each: each.side is who.side), usual)


def _usual_routine(who: Combatant, feet: int) -> int:
    """What is in hand, if it can be brought to bear."""
    if who.turn.blows == 0 and who.in_hand != BARE_HANDS and can_wield(who, who.in_hand):
        held = routine_of(who, who.in_hand)
        if feet <= lead_weapon(who, held).range + feet_available(who):
            return held
    best = routine_for(who, feet)
    return best if best != NOBODY else routine_for(who, 0)


def _strike(table: Referee, fight: Fight, who: Combatant, routine: int, target: Combatant, thrown: bool) -> None:
    weapon = lead_weapon(who, routine)
    carry = weapon.throw_range if thrown else weapon.range
    if who.distance_to(target) > carry:
        table.warn(f"{target.name} is {who.distance_to(target)} ft away, and the weapon carries {carry}.")
    if not can_wield(who, attacks.next_weapon(who, routine)):
        table.warn(f"{who.name} does not have that weapon ready.")
    if who.turn.blows == 0:
        _afford(table, who, Cost.ACTION)
    attacks.attack(table, fight, who, routine, target, thrown)


@ACTIONS.add("attack", "TARGET [WEAPON] [D20 DICE | hit DICE | miss]")
def attack(table: Referee, fight: Fight) -> None:
    """Attack, closing first if one move will do. The word itself can be left out."""
    with _acting(table, fight) as who:
        target = _target(table, fight, who)
        names = {routine_name(who, place): place for place in reversed(range(len(who.routines)))}
        routine = table.maybe("weapon", names, _usual_routine(who, who.distance_to(target)))
        reach = lead_weapon(who, routine).range
        if 0 < who.distance_to(target) - reach <= feet_available(who):
            close_in(table, fight, who, target, reach)
            if not who.afoot or not target.afoot or is_spent(who):
                return
        _strike(table, fight, who, routine, target, thrown=False)


@ACTIONS.add("throw", "TARGET [WEAPON] [D20 DICE]")
def throw(table: Referee, fight: Fight) -> None:
    """Attack with a Throwable weapon, which leaves the hand."""
    with _acting(table, fight) as who:
        names = {
            routine_name(who, place): place
            for place in range(len(who.routines))
            if lead_weapon(who, place).throw_range and can_wield(who, attacks.next_weapon(who, place))
        }
        if not names:
            raise InputError(f"{who.name} has nothing Throwable to hand")
        target = _target(table, fight, who)
        _strike(table, fight, who, table.maybe("weapon", names, min(names.values())), target, thrown=True)


@ACTIONS.add("horde", key="a")
def horde(table: Referee, fight: Fight) -> None:
    """Every monster yet to act takes its turn, keeping to its target, after any morale check that is due. The players
    then defend."""
    if fight.combatants[fight.actor].side is Side.PARTY:
        raise InputError(f"it is {fight.combatants[fight.actor].name}'s turn, not the monsters'")
    for each in fight.enemies.standing:
        table.hand_over(fight.combatants[each])
    check_due_morale(table, fight)
    fight.horde = True
    while fight.result() is Outcome.UNDECIDED:
        if fight.actor == NOBODY and fight.interrupted:
            if fight.combatants[fight.interrupted[-1]].side is Side.PARTY:
                break
            fight.actor = fight.interrupted.pop()
        elif fight.actor == NOBODY:
            if not fight.waiting or fight.combatants[fight.waiting[-1]].side is Side.PARTY:
                break
            begin_turn(table, fight, fight.combatants[fight.waiting.pop()])
        elif (who := fight.combatants[fight.actor]).helpless:
            end_turn(table, fight)
        else:
            table.hand_over(who)
            act(table, fight, who)
    fight.horde = False
    fight.swings.sort(key=lambda swing: swing.defender)
    if fight.swings:
        table.rule(f"The monsters attack. {'. '.join(horde_summary(fight))}.")


@ACTIONS.add("defend", key="d")
def defend(table: Referee, fight: Fight) -> None:
    """Attacks on you have disadvantage until your next turn."""
    with _acting(table, fight) as who:
        _afford(table, who, Cost.ACTION)
        actions.defend(table, who)


def _go(table: Referee, fight: Fight, who: Combatant, usually_back: bool = False) -> None:
    away = backward(who, fight.combatants[nearest_foe(fight, who)])
    allowed = feet_available(who)
    way = table.maybe("way", {"forward": -1, "back": 1, "to": 0}, 1 if usually_back else -1)
    if way:
        feet = table.number("feet", -limits.NUMBER, suggested=allowed)
        destination = who.position + feet * way * away
    else:
        other = table.creature("whom", [each for each in fight.combatants if each is not who])
        feet = max(0, who.distance_to(other) - MELEE_RANGE)
        destination = who.position - feet * backward(who, other)
    if abs(feet) > allowed:
        table.warn(f"{who.name} has only {allowed} ft of movement left.")
    movement.move(table, fight, who, destination)


@ACTIONS.add("move", "FEET | back FEET | to CREATURE")
def move(table: Referee, fight: Fight) -> None:
    """Move towards the nearest foe, away from it, or up to somebody."""
    with _acting(table, fight) as who:
        _go(table, fight, who)


@ACTIONS.add("dash", "FEET | back FEET | to CREATURE")
def dash(table: Referee, fight: Fight) -> None:
    """Move at double speed. Attacks on you have disadvantage until your next turn."""
    with _acting(table, fight) as who:
        _afford(table, who, Cost.ACTION)
        actions.dash(table, who)
        _go(table, fight, who)


@ACTIONS.add("disengage", "FEET | forward FEET | to CREATURE")
def disengage(table: Referee, fight: Fight) -> None:
    """Move away without giving opportunity attacks."""
    with _acting(table, fight) as who:
        _afford(table, who, Cost.ACTION)
        actions.disengage(table, who)
        _go(table, fight, who, usually_back=True)


@ACTIONS.add("use", "ABILITY [TARGETS]")
def use(table: Referee, fight: Fight) -> None:
    """Use an ability: a spell, a potion, a breath weapon or a class feature."""
    with _acting(table, fight) as who:
        if not who.powers:
            raise InputError(f"{who.name} has no abilities; `improvise` does anything else")
        power = table.pick("ability", {power.ability.name: power for power in who.powers})
        ability = power.ability
        targets = [who]
        if ability.aim is not Aim.SELF:
            present = [each for each in fight.combatants if each.status not in (Status.FLED, Status.REMOVED)]
            likely = [
                each
                for each in present
                if (each.side is who.side) == (ability.aim is Aim.ALLY)
                and (each.fighting or (each.revivable and ability.healing))
                and who.distance_to(each) <= ability.range
            ]
            likely.sort(key=lambda each: each.vigor if ability.healing else 0)
            most = len(present) if ability.targets == UNLIMITED else ability.targets
            targets = table.targets(present, likely[:most])
            if len(targets) > most:
                table.warn(f"{ability.name} affects only {most}.")
            if any(who.distance_to(each) > ability.range for each in targets):
                table.warn(f"{ability.name} carries only {ability.range} ft.")
        if power.uses == 0 or not power.ready:
            table.warn(f"{ability.name} is {'used up' if power.uses == 0 else 'not ready'}.")
        _afford(table, who, ability.timing)
        who.turn.routine = _usual_routine(who, 0)
        abilities.use_ability(table, fight, who, power, [each.id for each in targets])


@ACTIONS.add("tend", "[HERO]")
def tend(table: Referee, fight: Fight) -> None:
    """Stop somebody dying."""
    with _acting(table, fight) as who:
        dying = [each for each in fight.combatants if each.status is Status.DYING]
        if not dying:
            raise InputError("nobody is dying")
        patient = table.creature("patient", dying, dying[0])
        if who.distance_to(patient) > MELEE_RANGE:
            table.warn(f"{patient.name} is {who.distance_to(patient)} ft away.")
        _afford(table, who, Cost.ACTION)
        actions.tend(table, fight, who, patient)


@ACTIONS.add("stand")
def stand(table: Referee, fight: Fight) -> None:
    """Spend your move getting up."""
    with _acting(table, fight) as who:
        if not who.prone:
            raise InputError(f"{who.name} is not prone")
        _afford(table, who, Cost.MOVE)
        actions.stand_up(table, who)


@ACTIONS.add("pickup", "[WEAPON]")
def pickup(table: Referee, fight: Fight) -> None:
    """Spend your move picking up a weapon that was knocked away or thrown."""
    with _acting(table, fight) as who:
        lying = [who.dropped] * who.disarmed + [slot for slot in who.unready if not who.weapons[slot].reload_on]
        if not lying:
            raise InputError(f"{who.name} has dropped nothing")
        _afford(table, who, Cost.MOVE)
        actions.pick_up(table, who, table.maybe("weapon", {who.weapons[slot].name: slot for slot in lying}, lying[0]))


@ACTIONS.add("reload")
def reload(table: Referee, fight: Fight) -> None:
    """Spend the action reloading."""
    with _acting(table, fight) as who:
        if attacks.empty_weapon(who) == NOBODY:
            raise InputError(f"{who.name} has nothing to reload")
        _afford(table, who, Cost.ACTION)
        attacks.reload(table, who, attacks.empty_weapon(who))


@ACTIONS.add("improvise", "TEXT")
def improvise(table: Referee, fight: Fight) -> None:
    """Spend the action on something else. Enter what comes of it with `damage`, `condition` and the like."""
    with _acting(table, fight) as who:
        _afford(table, who, Cost.ACTION)
        table.rule(f"{who.name} improvises: {table.text('what is tried')}")
        actions.improvise(who)


@ACTIONS.add("next", key="n")
def next_turn(table: Referee, fight: Fight) -> None:
    """End the turn. Unspent Action Points are kept for reactions."""
    end_turn(table, fight)
