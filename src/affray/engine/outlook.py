"""How a fight is going, as tactics reckon it: by how long each side would take to wear the other down."""

from affray.engine.fight import NOBODY, Battle, C, Creature
from affray.engine.frontage import can_swap, is_exposed
from affray.engine.hints import seldom
from affray.engine.sheet import UNLIMITED, Aim, Trait
from affray.engine.targeting import is_open_to
from affray.engine.worth import PLENTY, AnyAppraisal, good_to

FINE = 256
"""Shares and rounds are counted in so many parts."""
FOREVER = 1000 * FINE

USUAL_CROWD = 3
"""No ability is reckoned to catch more than this many."""

HOPELESS = 8
"""A fight is lost when winning would take this many times as long as losing."""
EASY = 4
"""And it is easy when losing would take this many times as long as winning."""


@seldom
def danger(who: Creature, foe: Creature, with_powers: bool, appraisal: AnyAppraisal) -> int:
    """What a turn of its could do to that foe, and to others like it."""
    if who.has(Trait.HELPLESS) or who.doomed:
        return 0
    most: int = appraisal.threat(who, foe)
    for power in who.powers:
        ability = power.ability
        if with_powers and ability.on_own_turn and ability.aim is Aim.ENEMY and appraisal.is_left(who, power):
            targets = who.most_targets(ability)
            crowd = USUAL_CROWD if targets == UNLIMITED else min(targets, USUAL_CROWD)
            most = max(most, crowd * good_to(who, ability, foe, appraisal))
    return min(most, PLENTY)


def share_of(foe: Creature, dealt: int, appraisal: AnyAppraisal) -> int:
    """How much of a foe so much harm accounts for. The last blow is partly wasted."""
    dealt = min(dealt, PLENTY)
    return FINE * dealt // max(1, appraisal.point * min(foe.endurance, PLENTY) + dealt)


def gain(who: Creature, foe: Creature, share: int, appraisal: AnyAppraisal) -> int:
    """From being rid of that share of it. Going by this, the dangerous and the nearly finished go first."""
    return share * (appraisal.point // 4 + danger(foe, who, True, appraisal))


@seldom
def prime_target(fight: Battle[C], who: C, within: int, appraisal: AnyAppraisal) -> int:
    """Of the foes in the front rank that are no farther off than that, the one that it gains most by going for."""
    best, most = NOBODY, 0
    for each in fight.foes(who).standing:
        foe = fight.combatants[each]
        if is_open_to(who, foe, within, True):
            good = gain(who, foe, share_of(foe, appraisal.threat(who, foe), appraisal), appraisal)
            if good > most:
                best, most = each, good
    return best


@seldom
def is_lost(fight: Battle[C], who: C, appraisal: AnyAppraisal) -> bool:
    """Even if its side's abilities never ran out, and its foes used none."""
    friends, foes = fight.allies(who).standing, fight.foes(who).standing
    to_win = _time_to_beat(fight, friends, foes, True, appraisal)
    return to_win >= FOREVER or to_win > HOPELESS * _time_to_beat(fight, foes, friends, False, appraisal)


@seldom
def is_easy(fight: Battle[C], who: C, appraisal: AnyAppraisal) -> bool:
    """With weapons alone, whatever its foes may use."""
    friends, foes = fight.allies(who).standing, fight.foes(who).standing
    to_win = _time_to_beat(fight, friends, foes, False, appraisal)
    return to_win < FOREVER and EASY * to_win <= _time_to_beat(fight, foes, friends, True, appraisal)


@seldom
def _time_to_beat(
    fight: Battle[C], attackers: list[int], defenders: list[int], with_powers: bool, appraisal: AnyAppraisal
) -> int:
    """One who cannot be hurt may yet break when the rest have fallen. Those of a kind are taken to be alike."""
    time, pace, like, proof = 0, 0, NOBODY, False
    for each in defenders:
        who = fight.combatants[each]
        if who.doomed or (who.has(Trait.DOWNS) and who.helpless):
            continue
        if like == NOBODY or fight.combatants[like].species != who.species:
            like, pace = each, _pace(fight, attackers, who, with_powers, appraisal)
        if pace > 0:
            time += max(1, FINE * appraisal.point * min(who.endurance + 1, PLENTY) // pace)
        elif who.may_break:
            proof = True
        else:
            return FOREVER
    return FOREVER if proof and time == 0 else min(time, FOREVER - 1)


def _pace(fight: Battle[C], attackers: list[int], who: C, with_powers: bool, appraisal: AnyAppraisal) -> int:
    """What they could all do to it in a round."""
    pace = 0
    for each in attackers:
        pace += danger(fight.combatants[each], who, with_powers, appraisal)
    return pace


@seldom
def whom_to_relieve(fight: Battle[C], who: C, appraisal: AnyAppraisal) -> int:
    """The weakest friend in the front rank, if it is much worse off than this one behind it. Or else NOBODY."""
    weakest, least = NOBODY, who.endurance // 2
    if who.hangs_back or is_exposed(fight, who):
        return weakest
    for each in fight.allies(who).standing:
        friend = fight.combatants[each]
        near = who.distance_to(friend) <= appraisal.melee
        if near and friend.endurance < least and can_swap(who, friend) and is_exposed(fight, friend):
            weakest, least = each, friend.endurance
    return weakest
