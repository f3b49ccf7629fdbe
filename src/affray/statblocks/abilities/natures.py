"""What one statement says of the creature itself: what it is, what harms it, and how it fights."""

from collections.abc import Callable, Iterable, Iterator

from affray.statblocks.abilities import measures
from affray.statblocks.abilities.defenses import banes_in, defenses, harms_in
from affray.statblocks.abilities.facts import (
    OUTLASTS_THE_FIGHT,
    AttacksPerFoe,
    Bonus,
    CreatureType,
    Fact,
    Feeding,
    Heads,
    Knack,
    MissileRange,
    Regeneration,
    Rising,
    Scarring,
    Severing,
    Splitting,
    Surprise,
    Trample,
)
from affray.statblocks.abilities.hedges import is_about_itself, is_hedged_before
from affray.statblocks.abilities.spells import spells
from affray.statblocks.abilities.statements import Statement


def natures(statement: Statement, creature: str) -> list[Fact]:
    return list(dict.fromkeys(fact for reader in _READERS for fact in reader(statement, creature)))


def _creature_type(statement: Statement, creature: str) -> Iterator[Fact]:
    """`Ghouls are undead monsters`, or `Like all undead, they...`."""
    found = statement.find("is_of_kind") or statement.find("turned_by_clerics")
    if not found or is_hedged_before(found) or found.before().find("becoming"):
        return
    if found.start == 0 or is_about_itself(found, creature):
        statement.understand(found)
        yield CreatureType(found.meaning("kind") or "undead")


def _darkvision(statement: Statement, creature: str) -> Iterator[Fact]:
    found = statement.find("darkvision")
    if found and (found.start == 0 or is_about_itself(found, creature)):
        statement.understand(found)
        statement.take("feet")
        yield Knack.DARKVISION


def _regeneration(statement: Statement, creature: str) -> Iterator[Fact]:
    """`Regenerates 3 a round unless burned`, or `Fire and acid cannot be regenerated`."""
    found = statement.find("regeneration")
    if found and (statement.find("regenerates") or is_about_itself(found, creature)):
        statement.understand(found)
        unless = found.after().find("regeneration_unless")
        if unless:
            statement.understand(unless)
        yield Regeneration(measures.dice(found), banes_in(unless) if unless else ())
    elif statement.find("never_regenerated") and (harms := banes_in(statement.words)):
        statement.take("never_regenerated")
        statement.take_all("harm_item")
        yield Scarring(harms)


def _feeding(statement: Statement, creature: str) -> Iterator[Fact]:
    """`Fire heals it 1 point for every 3 points that it would deal`."""
    found = statement.find("feeding")
    elements = tuple(dict.fromkeys(found.before().meanings("element"))) if found else ()
    if found and elements and measures.number(found) == 1:
        statement.understand(found)
        yield Feeding(elements, measures.numbers(found)[1])


def _rising(statement: Statement, creature: str) -> Iterator[Fact]:
    """`If killed, it fights again in 2d6 rounds`."""
    found = statement.find("rising")
    if found and (time := found.find("time")) and measures.rounds(time) != OUTLASTS_THE_FIGHT:
        statement.understand(found)
        yield Rising(measures.rounds(time), "half" if found.after().find("half") else 1)


def _surprise(statement: Statement, creature: str) -> Iterator[Fact]:
    """`Surprises on 1-4`, but not `is surprised on 1-4`."""
    found = statement.find("surprise")
    if found and not statement.find("is_surprised") and (odds := found.find("surprise_odds")):
        statement.understand(found)
        faces = measures.numbers(odds)
        in_six = faces[0] if odds.find("odds") else faces[-1]
        yield from [Surprise(in_six)] if 1 <= in_six <= 6 else []


def _bonuses(statement: Statement, creature: str) -> Iterator[Fact]:
    """`+2 to all saves`, or `attackers suffer -2 to hit`."""
    found = statement.find("save_bonus")
    if found and is_about_itself(found, creature) and not statement.find("delivery"):
        statement.understand(found)
        yield Bonus("save", measures.signed(found), found.meaning("harm"))
    if (found := statement.find("damage_bonus")) and is_about_itself(found, creature):
        statement.understand(found)
        yield Bonus("damage", measures.signed(found))
    if not statement.find("topic.averting") and (found := statement.take("hard_to_hit")):
        statement.take("seeing_the_unseen")
        yield Bonus("attacked", measures.signed(found))
    elif (found := statement.find("invisible")) and is_about_itself(found, creature):
        statement.understand(found)
        yield Knack.INVISIBILITY
    if found := statement.take("hatred"):
        yield Bonus("attack", measures.signed(found), "person")
    if found := statement.take("clumsy"):
        yield Bonus("attack", measures.signed(found))


def _splitting(statement: Statement, creature: str) -> Iterator[Fact]:
    """`Lightning or weapons cause it to divide`."""
    found = statement.find("splitting")
    if found and not statement.find("non_harm") and (harms := harms_in(found.before())):
        statement.understand(found)
        statement.take("no_injury")
        statement.take("split_occasion")
        yield Splitting(harms)


def _ways_of_fighting(statement: Statement, creature: str) -> Iterator[Fact]:
    if statement.is_about("charge") and not statement.find("anothers_blow") and statement.take("double_damage"):
        yield Knack.CHARGE
    if (statement.is_about("topic.rust") or "rust" in creature.lower()) and statement.take("rusts_weapons"):
        yield Knack.RUSTS_WEAPONS
    if (found := statement.find("fearless")) and is_about_itself(found, creature):
        statement.understand(found)
        yield Knack.FEARLESS
    if statement.take("dies_hard"):
        yield Knack.DIES_HARD
    if found := statement.take("head_loss"):
        yield Heads(measures.number(found))
    if found := statement.take("severing"):
        yield Severing(measures.number(found), harms_in(found))
    if found := statement.take("per_foe"):
        yield AttacksPerFoe(measures.number(found))
    found = statement.take("throws") or (statement.take("bare_range") if statement.is_terse else None)
    if found and (feet := found.find("feet")):
        yield MissileRange(measures.number(feet))
    if statement.is_about("trample") and (chance := statement.find("chance")):
        statement.understand(chance)
        yield Trample(chance=measures.percent(chance))
    if statement.is_about("trample") and (found := statement.take("trample_bonus")):
        yield Trample(bonus=measures.signed(found))


_READERS: tuple[Callable[[Statement, str], Iterable[Fact]], ...] = (
    _creature_type,
    _darkvision,
    defenses,
    _regeneration,
    _feeding,
    _rising,
    _surprise,
    _bonuses,
    _splitting,
    _ways_of_fighting,
    spells,
)
