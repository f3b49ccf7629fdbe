"""The d6 check, with its exploding 6 and its critical failure, and the fate points that bend it."""

from affray.engine.dice import Edge
from affray.engine.rolls import roll_high
from affray.engine.table import UNSTATED, Table
from affray.rulesets.osrplus.rules.choices import Offer, Roll
from affray.rulesets.osrplus.rules.events import SpentFate
from affray.rulesets.osrplus.rules.scores import action_edge, modifier
from affray.rulesets.osrplus.rules.sheet import Aptitude
from affray.rulesets.osrplus.rules.state import Check, Combatant

FATE_WORTH = (3, 5)
"""By `Style`: tactics spend a fate point only if this much or less on the new die would do."""


def roll_check(table: Table, who: Combatant, why: Roll, modifier: int, edge: Edge, keen: bool = False) -> Check:
    edge, extra = table.adjust(who, why, edge)
    return _roll(table, who, why, modifier, edge, keen, extra)


def _roll(table: Table, who: Combatant, why: Roll, modifier: int, edge: Edge, keen: bool, extra: int) -> Check:
    """A 6 explodes, and so does a 5 on a keen die. A 1 followed by two more fails whatever the total."""
    die = roll_high(table, who, why, 6, edge)
    if die == 1:
        confirmation = table.roll(who, Roll.CONFIRMATION, 6) + table.roll(who, Roll.CONFIRMATION, 6)
        return Check(die, die + modifier + extra, edge, confirmation == 2, False, extra)
    if die >= 6 - keen:
        die += explode(table, who, Roll.EXPLOSION, keen)
    return Check(die, die + modifier + extra, edge, False, False, extra)


def explode(table: Table, who: Combatant, why: Roll, keen: bool) -> int:
    total = face = table.roll(who, why, 6)
    while face >= 6 - keen:
        face = table.roll(who, Roll.EXPLOSION, 6)
        total += face
    return total


def answer_check(table: Table, who: Combatant, why: Roll, modifier: int, edge: Edge, keen: bool) -> Check:
    """A check made in answer to another, for which a total will do."""
    edge, extra = table.adjust(who, why, edge)
    total = table.total(who, why, (), modifier)
    if total == UNSTATED:
        return _roll(table, who, why, modifier, edge, keen, extra)
    return Check(0, total + extra, edge, False, False, extra)


def action_check(table: Table, who: Combatant, why: Roll, aptitude: Aptitude) -> Check:
    return roll_check(table, who, why, modifier(who, aptitude), action_edge(who, aptitude.attribute), aptitude.keen)


def check_against(table: Table, who: Combatant, why: Roll, aptitude: Aptitude, target: int, matters: bool) -> Check:
    """As it stands after any fate."""
    check = action_check(table, who, why, aptitude)
    return tempt_fate(table, who, check, target, matters) if check.total < target else check


def meets(check: Check, target: int) -> bool:
    return check.total >= target and not check.fumbled


def beats(check: Check, other: Check, wins_ties: bool) -> bool:
    """Of two critical failures, it is the first that counts."""
    if check.fumbled or other.fumbled:
        return not check.fumbled
    return check.total >= other.total if wins_ties else check.total > other.total


def tempt_fate(table: Table, who: Combatant, check: Check, needed: int, matters: bool) -> Check:
    """A fate point explodes the die of a check that fell short. Tactics keep the last one for death's door."""
    if who.fate == 0 or check.fumbled or check.fated:
        return check
    within_reach = needed - check.total <= FATE_WORTH[who.tactics.style.value]
    advice = matters and who.tactics.fate and who.fate > 1 and within_reach
    if not table.offer(who, Offer.FATE, advice):
        return check
    who.fate -= 1
    extra = explode(table, who, Roll.FATE, False)
    table.note(SpentFate(who, extra))
    return Check(check.die + extra if check.die else 0, check.total + extra, check.edge, False, True, check.extra)


def oppose(
    table: Table, who: Combatant, check: Check, rival: Combatant, answer: Check, wins_ties: bool, matters: bool
) -> tuple[Check, Check]:
    """Both checks as they finally stand. Whoever is behind may spend fate, each at most once."""
    if check.fumbled or answer.fumbled:
        return check, answer
    margin, led = 0 if wins_ties else 1, beats(check, answer, wins_ties)
    if not led:
        check = tempt_fate(table, who, check, answer.total + margin, matters)
    if beats(check, answer, wins_ties):
        answer = tempt_fate(table, rival, answer, check.total + 1 - margin, matters)
        if not beats(check, answer, wins_ties) and led:
            check = tempt_fate(table, who, check, answer.total + margin, matters)
    return check, answer
