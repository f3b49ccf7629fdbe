"""What one statement says of the creature itself: what it is, what harms it, and how it fights."""

from collections.abc import Callable, Iterable, Iterator

from affray.statblocks.abilities import measures
from affray.statblocks.abilities.bonuses import bonuses
from affray.statblocks.abilities.circumstances import take_setting
from affray.statblocks.abilities.defenses import banes_in, defenses, harms_in
from affray.statblocks.abilities.facts import (
    OUTLASTS_THE_FIGHT,
    AttacksPerFoe,
    CreatureType,
    Exposure,
    Fact,
    Fear,
    Feeding,
    Heads,
    Hindrance,
    Knack,
    Luck,
    MissileRange,
    Regeneration,
    Rising,
    Scarring,
    Severing,
    Soreness,
    Splitting,
    Surprise,
    Trample,
)
from affray.statblocks.abilities.grammar import Phrase, meanings_of
from affray.statblocks.abilities.hedges import is_about_itself, is_hedged_before, take_own
from affray.statblocks.abilities.spells import spells
from affray.statblocks.abilities.statements import Statement


def natures(statement: Statement) -> list[Fact]:
    return list(dict.fromkeys(fact for reader in _READERS for fact in reader(statement)))


def _creature_type(statement: Statement) -> Iterator[Fact]:
    """`Ghouls are undead monsters`, or `Like all undead, they...`."""
    found = statement.find("is_of_kind") or statement.find("turned_by_clerics")
    if not found or is_hedged_before(found) or found.before().find("becoming"):
        return
    if found.start == 0 or found.find("like_its_kind") or is_about_itself(statement, found):
        for each in [found, *statement.find_all("is_of_kind")]:
            if each.meaning("kind") == found.meaning("kind"):
                statement.understand(each)
        statement.take("plain_turning")
        yield CreatureType(found.meaning("kind") or "undead")


def _knacks(statement: Statement) -> Iterator[Fact]:
    """`It always attacks last`, or `They have darkvision`."""
    for found in list(statement.find_all("knack")):
        is_a_spell = found.is_a("knack.sees_the_unseen") and _is_not_always(statement, found)
        if not is_a_spell and (found.start == 0 or is_about_itself(statement, found)):
            statement.understand(found)
            yield Knack[found.sense("knack").upper()]
    if statement.is_about("charge") and not statement.find("anothers_blow") and statement.take("double_damage"):
        statement.take("occasion.charging")
        yield Knack.CHARGE
    is_rusty = statement.is_about("topic.rust") or "rust" in statement.creature.lower()
    if is_rusty and statement.take("rusts_weapons"):
        yield Knack.RUSTS_WEAPONS
    if take_own(statement, "barred"):
        yield Knack.SHUNS_WATER
    if statement.find("in_ambush") and not statement.find("save") and statement.take("deals_double"):
        statement.take("in_ambush")
        yield Knack.AMBUSH
    if statement.take("dies_hard"):
        yield Knack.DIES_HARD


def _is_not_always(statement: Statement, knack: Phrase) -> bool:
    """`Once a day it can detect invisible`, or `as if by a detect invisible spell`."""
    return bool(
        statement.find("now_and_then") or knack.before().find("someone_else") or knack.is_followed_by("a_spell")
    )


def _luck(statement: Statement) -> Iterator[Fact]:
    """`Magic resistance 25%`, or `Half the attacks on it miss`."""
    for found in statement.take_all("luck"):
        yield Luck(found.sense("luck"), measures.percent(found))


def _fear(statement: Statement) -> Iterator[Fact]:
    """`It is afraid of fire`."""
    if found := take_own(statement, "fears"):
        yield Fear(harms_in(found))


def _regeneration(statement: Statement) -> Iterator[Fact]:
    """`Regenerates 3 a round unless burned`, or `Fire and acid cannot be regenerated`."""
    found = statement.find("regeneration")
    is_whole = found and (found.is_followed_by("rule_end") or found.is_followed_by("slow_start"))
    if found and is_whole and (statement.is_about("regenerates") or is_about_itself(statement, found)):
        statement.understand(found)
        statement.take("once_hurt")
        unless = found.after().find("regeneration_unless")
        if unless:
            statement.understand(unless)
        banes = banes_in(unless) if unless else ()
        only_scars = bool(unless and unless.find("except_damage"))
        start = statement.take("slow_start")
        delay, setting = _rounds_before(start) if start else 0, "" if banes or start else take_setting(statement)
        yield Regeneration(measures.dice(found), () if only_scars else banes, delay, setting)
        if only_scars:
            yield Scarring(banes)
    elif statement.find("never_regenerated") and (harms := banes_in(statement.words)):
        statement.take("never_regenerated")
        statement.take_all("harm_item")
        yield Scarring(harms)


def _rounds_before(start: Phrase) -> int:
    """Two, for `from the third round after it is hurt` or `3 rounds after being hurt`."""
    return meanings_of("nth").index(start.meaning("nth")) if start.find("nth") else max(0, measures.number(start) - 1)


def _feeding(statement: Statement) -> Iterator[Fact]:
    """`Fire heals it 1 point for every 3 points that it would deal`, or `Fire heals it instead`."""
    found = statement.find("feeding")
    elements = _causes(found) if found else ()
    healed, dealt = (measures.numbers(found) or [1, 1])[:2] if found else (0, 0)
    if found and elements and healed == 1:
        statement.understand(found)
        yield Feeding(elements, dealt)


def _causes(verb: Phrase) -> tuple[str, ...]:
    """The elements that are named before it, in its own clause."""
    clauses = verb.before().split("new_clause")[-1:]
    return tuple(dict.fromkeys(element for each in clauses for element in each.meanings("element")))


def _rising(statement: Statement) -> Iterator[Fact]:
    """`If killed, it fights again in 2d6 rounds`."""
    found = statement.find("rising")
    if found and (time := found.find("time")) and measures.rounds(time) != OUTLASTS_THE_FIGHT:
        statement.understand(found)
        is_whole = found.find("whole_again") or statement.take("whole_again")
        if burning := statement.take("unless_burned"):
            yield Scarring(banes_in(burning))
        yield Rising(measures.rounds(time), "all" if is_whole else "half" if found.onwards().find("half") else 1)


def _surprise(statement: Statement) -> Iterator[Fact]:
    """`Surprises on 1-4`, but not `is surprised on 1-4`."""
    found = statement.find("surprise")
    if found and (odds := found.find("surprise_odds")) and not found.after().find("another_die"):
        faces = measures.numbers(odds)
        in_six = round(measures.percent(odds) * 6 / 100) if odds.find("odds_or_percent") else faces[-1]
        if 1 <= in_six <= 6:
            statement.understand(found)
            yield Surprise(in_six)


def _exposure(statement: Statement) -> Iterator[Fact]:
    """`It takes 1d6 damage each round in sunlight`."""
    found = statement.find("exposure")
    is_its_own = found and (found.find("itself") or is_about_itself(statement, found))
    if found and is_its_own and not statement.find("victim") and (setting := take_setting(statement)):
        statement.understand(found)
        yield Exposure(setting, measures.dice(found))


def _soreness(statement: Statement) -> Iterator[Fact]:
    """`It takes an extra 1d6 damage from fire`."""
    found = statement.find("soreness")
    elements = tuple(dict.fromkeys(found.meanings("element"))) if found else ()
    is_a_victims = statement.find("victim") or statement.find("delivery")
    if found and elements == harms_in(found) and not is_a_victims and take_own(statement, "soreness"):
        yield Soreness(elements, "same/2" if found.find("half_again") else measures.dice(found))


def _hindrance(statement: Statement) -> Iterator[Fact]:
    """`Cold slows it for 1d6 rounds`."""
    found = statement.find("hindering")
    if found and (elements := _causes(found)) and (statement.take("no_save") or not statement.find("save_word")):
        statement.understand(found)
        statement.take_all("harm_item")
        yield Hindrance(elements, found.meaning("hindrance"), measures.dice(found.find("time") or found))


def _splitting(statement: Statement) -> Iterator[Fact]:
    """`Lightning or weapons cause it to divide`."""
    found = statement.find("splitting")
    if found and not statement.find("non_harm") and (harms := harms_in(found.before())):
        statement.understand(found)
        statement.take("no_injury")
        statement.take("split_occasion")
        yield Splitting(harms)


def _ways_of_fighting(statement: Statement) -> Iterator[Fact]:
    if found := statement.take("head_loss"):
        yield Heads(measures.number(found))
    if found := statement.take("severing"):
        yield Severing(measures.number(found), harms_in(found))
    if found := statement.take("per_foe"):
        yield AttacksPerFoe(measures.number(found))
    found = statement.find("throws") or (statement.find("bare_range") if statement.is_terse else None)
    if found and not statement.find("damage") and (feet := found.find("feet")):
        statement.understand(found)
        yield MissileRange(measures.number(feet))
    if statement.is_about("trample") and (chance := statement.take("chance")):
        yield Trample(chance=measures.percent(chance))
    if statement.is_about("trample") and (found := statement.take("trample_bonus")):
        yield Trample(bonus=measures.signed(found))


_READERS: tuple[Callable[[Statement], Iterable[Fact]], ...] = (
    _creature_type,
    _luck,
    _knacks,
    defenses,
    _fear,
    _regeneration,
    _feeding,
    _rising,
    _surprise,
    _ways_of_fighting,
    _exposure,
    _soreness,
    _hindrance,
    bonuses,
    _splitting,
    spells,
)
