"""Rounds and turns: how they begin, how they pass, and when the fight is over."""

from affray.engine.dice import roll_dice
from affray.engine.fight import NOBODY, Outcome
from affray.engine.table import Table
from affray.rulesets.osr.rules.abilities import recharge
from affray.rulesets.osr.rules.choices import Roll
from affray.rulesets.osr.rules.costs import refill
from affray.rulesets.osr.rules.events import Deed, Did, Ended, RoundBegan, Suffers
from affray.rulesets.osr.rules.harm import harm, let_die, roll_hit_points
from affray.rulesets.osr.rules.initiative import line_up, roll_initiative
from affray.rulesets.osr.rules.morale import call_for_morale, check_due_morale, side_tried_by, weigh_losses
from affray.rulesets.osr.rules.sheet import Initiative
from affray.rulesets.osr.rules.state import Combatant, Fight, Status
from affray.rulesets.osr.rules.status import ROUNDS_TO_DIE, count_down_conditions, set_status, shed_conditions


def begin_round(table: Table, fight: Fight) -> None:
    if fight.round == 0:
        for who in fight.combatants:
            roll_hit_points(table, fight, who)
    fight.round += 1
    table.note(RoundBegan(fight.round))
    if fight.round == 1 or fight.rules.initiative is Initiative.EACH_ROUND:
        roll_initiative(table, fight)
    line_up(fight)
    for trial in fight.trials:
        if trial.round == fight.round:
            call_for_morale(fight, side_tried_by(trial.cause), trial.cause)
            check_due_morale(table, fight)


def settle(table: Table, fight: Fight) -> None:
    """After anything is done: see to morale, and pass the turn on until somebody can act or the round is over."""
    if fight.over:
        return
    _take_stock(table, fight)
    while fight.round > 0 and not fight.over and not fight.swings:
        if fight.actor != NOBODY:
            if not fight.combatants[fight.actor].helpless:
                return
            end_turn(table, fight)
        elif fight.interrupted:
            fight.actor = fight.interrupted.pop()
        elif fight.waiting:
            who = fight.combatants[fight.waiting.pop()]
            taken = who.record.taken
            begin_turn(table, fight, who)
            if who.record.taken > taken:
                _take_stock(table, fight)
        else:
            _end_round(table, fight)
            return


def _take_stock(table: Table, fight: Fight) -> None:
    weigh_losses(fight)
    if fight.morale_due:
        check_due_morale(table, fight)
    if fight.result() is not Outcome.UNDECIDED:
        end_fight(table, fight, fight.result())


def begin_turn(table: Table, fight: Fight, who: Combatant) -> None:
    """It becomes the actor, unless it cannot act."""
    who.defending = who.dashing = False
    refill(who.turn, fight.rules)
    lost = who.stunned
    who.stunned = False
    if who.afflictions:
        lost |= _bear_conditions(table, fight, who)
    if who.afoot and who.powers:
        recharge(table, who)
    fight.actor = who.id
    if lost or not who.afoot:
        if who.afoot:
            table.note(Did(who, Deed.LOSES_TURN))
        end_turn(table, fight)


def _bear_conditions(table: Table, fight: Fight, who: Combatant) -> bool:
    """Take what its conditions deal, and say whether they cost it the turn."""
    count_down_conditions(who)
    for affliction in who.afflictions:  # listed first, since damage ends some of them
        if affliction.condition.damage:
            fight.suffered.append(affliction.condition)
    for condition in fight.suffered:
        if who.afoot:
            table.note(Suffers(who, condition))
            harm(table, fight, who, roll_dice(table, who, Roll.DAMAGE, condition.damage), condition.damage_type)
    fight.suffered.clear()
    for affliction in who.afflictions:
        if affliction.condition.loses_turn:
            return True
    return who.helpless


def end_turn(table: Table, fight: Fight) -> None:
    who = fight.combatants[fight.actor]
    who.turn.blows = 0
    if who.afflictions:
        shed_conditions(table, who, False)
    fight.actor = NOBODY


def _end_round(table: Table, fight: Fight) -> None:
    let_die(table, fight, fight.round)
    if fight.round >= fight.max_rounds:
        end_fight(table, fight, Outcome.STALEMATE)


def end_fight(table: Table, fight: Fight, outcome: Outcome) -> None:
    """The dying are tended if any friend is left standing, and otherwise die."""
    if not fight.party.standing:
        let_die(table, fight, fight.round + ROUNDS_TO_DIE)
    for who in fight.combatants:
        if who.status is Status.DYING:
            set_status(fight, who, Status.UNCONSCIOUS)
            table.note(Did(who, Deed.IS_TENDED))
    fight.swings.clear()
    fight.outcome = outcome
    table.note(Ended(outcome))
