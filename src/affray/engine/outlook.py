"""How a fight is going, as tactics reckon it: who is dangerous, and how long each side would take to beat the other."""

from typing import NamedTuple

from affray.engine.creature import NOBODY, C, Creature, Power
from affray.engine.fight import Battle
from affray.engine.frontage import can_swap, is_exposed
from affray.engine.reserves import next_in_reserve
from affray.engine.selection import are_in_melee
from affray.engine.sheet import UNLIMITED, Ability, Aim, Do, Source, Timing, Trait
from affray.engine.targeting import is_better_left, is_open_to
from affray.engine.worth import MOST_ROUNDS, PLENTY, TWENTIETHS, AnyAppraisal, good_to

FINE = 256
"""Shares and rounds are counted in so many parts."""
FOREVER = 1000 * FINE

LUCK = FINE // 2
"""Added to the time that a side has left, since a few blows can go any way."""

USUAL_CROWD = 3
"""No ability is reckoned to catch more than this many."""
MENDING_ROUNDS = 4
"""What regenerates is reckoned to do so for this long."""
USUAL_WARDS = 2
"""What can ward off blows is reckoned to do it no more often than this."""
PATIENCE = 8
"""Nobody waits for a better moment after this round."""


def size_up(fight: Battle[C], who: C, appraisal: AnyAppraisal) -> None:
    """The first of a side to ask in each round does most of it for them all."""
    side = fight.allies(who)
    if side.sized_up != fight.round:
        side.sized_up = fight.round
        _rate_the_foes(fight, who, appraisal)
        _judge_the_race(fight, who, appraisal)
    side.rout = 0
    for each in fight.foes(who).standing:
        foe = fight.combatants[each]
        side.rout += 0 if foe.helpless else foe.menace * foe.frailty // TWENTIETHS


def _judge_the_race(fight: Battle[C], who: C, appraisal: AnyAppraisal) -> None:
    """It is lost only if it would be so with abilities that never ran out, against foes who used none."""
    side, foes = fight.allies(who), fight.foes(who).standing
    bearable = appraisal.hopeless * (_time_to_beat(fight, foes, side.standing, False, appraisal) + LUCK)
    bearable, by_weapons = min(bearable, FOREVER - 1), _time_to_beat(fight, side.standing, foes, False, appraisal)
    side.stuck = by_weapons >= FOREVER
    side.lost = by_weapons > bearable and _time_to_beat(fight, side.standing, foes, True, appraisal) > bearable


def _rate_the_foes(fight: Battle[C], who: C, appraisal: AnyAppraisal) -> None:
    """Each by its danger, and the more if few can hurt it. A summoner's fall would end those who are bound to it."""
    last = who
    for each in fight.foes(who).standing:
        foe = fight.combatants[each]
        if last is who or not is_like(foe, last) or foe.has_option(Timing.ACTION):  # as it may have spent its spells
            danger = appraisal.point // 4 + _danger(foe, who, True, True, appraisal)
            danger //= 4 if _is_spoken_for(fight, who, foe, appraisal) else 1
            foe.menace, last = danger * _scarcity(fight, who, foe, appraisal) // FINE, foe
        foe.menace = last.menace
    for each in fight.foes(who).standing:
        foe = fight.combatants[each]
        if foe.bound_to != NOBODY:
            fight.combatants[foe.bound_to].menace += foe.menace


def _is_spoken_for(fight: Battle[C], who: C, foe: C, appraisal: AnyAppraisal) -> bool:
    """A friend has a spell that is sure to put it out of the fight, as Sleep would."""
    for each in fight.allies(who).standing:
        friend = fight.combatants[each]
        for power in friend.powers:
            ability = power.ability
            is_ready = ability.on_own_turn and friend.can_act and appraisal.is_left(friend, power)
            if is_ready and _surely_downs(ability) and good_to(friend, ability, foe, appraisal) > 0:
                return True
    return False


def _surely_downs(ability: Ability) -> bool:
    condition = ability.condition
    return not ability.allows_save and condition is not None and Trait.DOWNS in condition.traits


def _scarcity(fight: Battle[C], who: C, foe: C, appraisal: AnyAppraisal) -> int:
    if not foe.proofed:
        return FINE
    friends, able = fight.allies(who).standing, 0
    for each in friends:
        able += appraisal.threat(fight.combatants[each], foe) > 0
    return FINE * min(3 * max(1, able), len(friends)) // max(1, able)


def is_like(who: Creature, other: Creature) -> bool:
    """Near enough for one reckoning to serve for both."""
    placed_alike = who.position == other.position and who.rank == other.rank and who.rear_rank == other.rear_rank
    return placed_alike and who.traits == other.traits and who.stats == other.stats and who.species == other.species


def _danger(who: Creature, foe: Creature, with_powers: bool, on_average: bool, appraisal: AnyAppraisal) -> int:
    """What a round of its could do to that foe, and to others like it: with its turn, and by its mere presence.

    `with_powers` is at its best, and so counts a sleeper as woken. `on_average`, what it can do only once is shared
    out over a few rounds, unless that is a spell, since a caster has others to follow.
    """
    if who.has(Trait.HELPLESS) and not (with_powers and is_better_left(who)):
        return 0
    blow: int = appraisal.threat(who, foe)
    chosen, unbidden = blow, 0
    for power in who.powers:
        ability = power.ability
        is_aura = ability.timing is Timing.TURN_STARTS or ability.timing is Timing.TURN_ENDS
        if (
            with_powers
            and (is_aura or ability.on_own_turn)
            and (ability.aim is Aim.ENEMY or ability.aim is Aim.EVERYONE)
            and appraisal.is_left(who, power)
        ):
            targets = who.most_targets(ability)
            good = good_to(who, ability, foe, appraisal) * (
                USUAL_CROWD if targets == UNLIMITED else min(targets, USUAL_CROWD)
            )
            if on_average and power.uses == 1 and ability.source is not Source.SPELL and not is_aura:
                good = (good + blow * (MOST_ROUNDS - 1)) // MOST_ROUNDS
            unbidden += good if is_aura else 0
            chosen = chosen if is_aura else max(chosen, good)
    return min(chosen + unbidden, PLENTY)


def _toughness(who: Creature) -> int:
    """With what it will regenerate, ward off, or rise again with."""
    points = who.endurance
    for power in who.powers:
        ability = power.ability
        if ability.triggered and ability.aim is Aim.SELF and power.uses != 0:
            points += who.vigor + who.lost_health if ability.timing is Timing.FALLS else 0
            if ability.does(Do.REGENERATE):
                points += MENDING_ROUNDS * ability.effects[0].dice.twice_mean // 2
        elif ability.timing is Timing.WHEN_HIT and power.at_hand and ability.does(Do.ABSORB):
            points += (1 if power.uses == 1 else USUAL_WARDS) * ability.effects[0].dice.twice_mean // 2
    return min(points, PLENTY)


class Attempt(NamedTuple):
    """One way to hurt a foe, in the units of worth."""

    expected: int  # allowing for the chance of a miss
    on_a_hit: int
    fixed: bool = False  # no dice are rolled for it


def gain(fight: Battle[C], who: C, foe: C, attempt: Attempt, appraisal: AnyAppraisal) -> int:
    """The menace that its fall would end, over the attempts that it would take to bring that about."""
    needed = appraisal.point * _toughness(foe)
    effort = max(1, needed + _overkill(needed, attempt))
    return 1 + FINE * min(attempt.expected, PLENTY) * (1 + _menace_ended(fight, who, foe, appraisal)) // effort


def weakening(fight: Battle[C], who: C, foe: C, damage: int, usual: int, appraisal: AnyAppraisal) -> int:
    """A side's strength is its toughness times its menace, so a spell counts for the share that it takes of each.

    `usual` is from `usual_urgency`.
    """
    toughness = max(1, _toughness(foe))
    urgency = FINE * FINE * _menace_ended(fight, who, foe, appraisal) // (toughness * usual)
    return min(damage, appraisal.point * toughness) * (FINE + min(urgency, PLENTY))


def usual_urgency(fight: Battle[C], who: C) -> int:
    """Its foes' menace for each point of their toughness, in `FINE` parts."""
    menace = toughness = 1
    for each in fight.foes(who).standing:
        foe = fight.combatants[each]
        menace += 0 if foe.helpless else foe.menace
        toughness += _toughness(foe)
    return max(1, FINE * menace // toughness)


def _menace_ended(fight: Battle[C], who: C, foe: C, appraisal: AnyAppraisal) -> int:
    return min((0 if foe.helpless else foe.menace) + share_of_a_rout(fight, who, foe, appraisal), PLENTY)


def _overkill(needed: int, attempt: Attempt) -> int:
    """What the last hit wastes. With dice that is about half of it.

    Of the foes that one fixed blow would drop, it had better take the toughest, and leave the rest to weaker friends.
    Of those that need more, the weakest.
    """
    blow = max(1, min(attempt.on_a_hit, PLENTY))
    if not attempt.fixed:
        return max(blow // 2, blow - needed)
    wasted = -needed % blow
    return wasted + wasted // 8 if needed <= blow else wasted - wasted // 8


def share_of_a_rout(fight: Battle[C], who: C, foe: C, appraisal: AnyAppraisal) -> int:
    """A leader's fall tries the nerve of the rest at once. Anybody's brings that nearer."""
    side = fight.allies(who)
    losses: int = appraisal.losses_to_break(fight.on(foe.loyalty), side)
    return (side.rout // losses if losses > 0 else 0) + (side.rout if foe.leads else 0)


def faces_an_area(fight: Battle[C], who: C) -> bool:
    """Some foe has an ability left that would catch that foe's own friends, if they were in melee."""
    for each in fight.foes(who).standing:
        foe = fight.combatants[each]
        if foe.has_option(Timing.ACTION) and not foe.helpless:
            for power in foe.powers:
                if power.at_hand and power.ability.selection is not None and power.ability.selection.area:
                    return True
    return False


def is_kept_for_the_pieces(fight: Battle[C], caster: C, power: Power, appraisal: AnyAppraisal) -> bool:
    """The last use of an area spell, while a foe that only it can kill might live through it, but can be cut up."""
    ability = power.ability
    if power.uses != 1 or ability.selection is None or not ability.selection.area or not ability.does(Do.DAMAGE):
        return False
    for each in fight.foes(caster).standing:
        foe = fight.combatants[each]
        could_live = foe.proofed and 4 * foe.vigor > ability.effects[0].dice.twice_mean
        if could_live and _can_only_be_cut_up(fight, foe, appraisal) and good_to(caster, ability, foe, appraisal) > 0:
            return fight.round <= PATIENCE and not ability.compulsory
    return False


def _can_only_be_cut_up(fight: Battle[C], foe: C, appraisal: AnyAppraisal) -> bool:
    """No weapon that it faces can hurt it, but one would split it."""
    splits = False
    for power in foe.powers:
        occasion = power.ability.occasion
        if power.ability.does(Do.SPLIT) and occasion is not None:
            for each in fight.foes(foe).standing:
                if appraisal.threat(fight.combatants[each], foe) > 0:
                    return False
                splits |= fight.combatants[each].wields(occasion.by)
    return splits and next_in_reserve(fight, foe, foe.species) != NOBODY


def is_to_be_cut_up(fight: Battle[C], who: C, foe: C, appraisal: AnyAppraisal) -> bool:
    """So that a friend's spell can take all the pieces at once."""
    if not _can_only_be_cut_up(fight, foe, appraisal):
        return False
    for each in fight.allies(who).standing:
        friend = fight.combatants[each]
        for power in friend.powers:
            if is_kept_for_the_pieces(fight, friend, power, appraisal):
                return True
    return False


def would_engage(fight: Battle[C], who: C, foe: C, melee: int) -> bool:
    """Going for that foe would put it in melee, as it is with none of this one's friends."""
    for each in fight.allies(who).standing:
        if each != who.id and are_in_melee(fight.combatants[each], foe, melee):
            return False
    return who.distance_to(foe) <= melee


def prime_target(fight: Battle[C], who: C, within: int, appraisal: AnyAppraisal) -> int:
    """Of the foes in the front rank that are no farther off than that, the one that it gains most by going for."""
    best, most = NOBODY, 0
    for each in fight.foes(who).standing:
        foe = fight.combatants[each]
        if not is_open_to(who, foe, within, True):
            continue
        threat = appraisal.threat(who, foe)
        good = gain(fight, who, foe, Attempt(threat, 2 * threat), appraisal)  # as about half of all blows land
        if good > most:
            best, most = each, good
    return best


def is_easy(fight: Battle[C], who: C, appraisal: AnyAppraisal) -> bool:
    """With weapons alone, whatever its foes may use. It never is while one of them could mend or ward itself."""
    friends, foes = fight.allies(who).standing, fight.foes(who).standing
    for each in foes:
        if _toughness(fight.combatants[each]) > fight.combatants[each].endurance:
            return False
    to_win = _time_to_beat(fight, friends, foes, False, appraisal)
    return to_win < FOREVER and appraisal.easy * to_win <= _time_to_beat(fight, foes, friends, True, appraisal)


def _time_to_beat(
    fight: Battle[C], attackers: list[int], defenders: list[int], with_powers: bool, appraisal: AnyAppraisal
) -> int:
    """One who cannot be hurt may yet break when the rest have fallen, and one who was summoned may go with them."""
    time, pace, last, proof = 0, 0, NOBODY, False
    for each in defenders:
        who = fight.combatants[each]
        if who.doomed or (who.has(Trait.DOWNS) and who.helpless) or who.bound_to != NOBODY:
            continue
        if last == NOBODY or not is_like(who, fight.combatants[last]):
            last, pace = each, _pace(fight, attackers, who, with_powers, appraisal)
        if pace > 0:
            time += max(1, FINE * appraisal.point * min(who.endurance + 1, PLENTY) // pace)
        elif who.frailty > 0:
            proof = True
        else:
            return FOREVER
    return FOREVER if proof and time == 0 else min(time, FOREVER - 1)


def _pace(fight: Battle[C], attackers: list[int], who: C, with_powers: bool, appraisal: AnyAppraisal) -> int:
    """What they could all do to it in a round."""
    pace, danger, last = 0, 0, NOBODY
    for each in attackers:
        if last == NOBODY or not is_like(fight.combatants[each], fight.combatants[last]):
            last, danger = each, _danger(fight.combatants[each], who, with_powers, False, appraisal)
        pace += danger
    return pace


def whom_to_relieve(fight: Battle[C], who: C, appraisal: AnyAppraisal) -> int:
    """The weakest friend in the front rank, if it is much worse off than this one behind it. Or else NOBODY."""
    weakest, least = NOBODY, 2 * who.endurance // 3
    if who.hangs_back or is_exposed(fight, who):
        return weakest
    for each in fight.allies(who).standing:
        friend = fight.combatants[each]
        near = who.distance_to(friend) <= appraisal.melee
        in_need = near and friend.endurance < least and can_swap(who, friend) and is_exposed(fight, friend)
        if in_need and _could_stand_in(fight, who, friend, appraisal):
            weakest, least = each, friend.endurance
    return weakest


def _could_stand_in(fight: Battle[C], who: C, friend: C, appraisal: AnyAppraisal) -> bool:
    """It can hurt every foe that the friend can."""
    for each in fight.foes(who).standing:
        foe = fight.combatants[each]
        if foe.proofed and appraisal.threat(who, foe) == 0 and appraisal.threat(friend, foe) > 0:
            return False
    return True
