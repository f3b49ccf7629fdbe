"""What one statement says becomes of a creature's victim, and for how long."""

from collections.abc import Iterator
from typing import Any

from affray.core.notation import parse_dice
from affray.statblocks.abilities import measures
from affray.statblocks.abilities.facts import OUTLASTS_THE_FIGHT, Damage
from affray.statblocks.abilities.grammar import first_meaning
from affray.statblocks.abilities.statements import Statement

_Found = Iterator[tuple[str, Any]]

HOLDS = {"swallowed", "attached", "grabbed"}
SNARES = {*HOLDS, "entangled"}

SAME = "same"
"""In place of dice: those of the blow."""

_ALIKE = ({*SNARES, "prone"}, {"paralyzed", "stunned", "pacified", "unconscious", "asleep", "petrified", "prone"})
"""Fates that may be words for one thing. Any other two in a sentence are a choice, or stages."""


def outcomes(statement: Statement) -> _Found:
    for reader in (_time, _summons, _healing, _drain, _damage, _fate, _penalties):
        yield from reader(statement)


def _drain(statement: Statement) -> _Found:
    """`Loses two levels`, or `1 point of Strength`."""
    if statement.find("each_turn"):
        return
    if found := statement.take("drain"):
        yield "drain", (found.meaning("drained"), measures.dice(found))
        yield "drains_each_round", not statement.find("damage") and bool(statement.find("ongoing"))
    elif found := statement.take("multiple_drain"):
        yield "drain", ("level", "3" if found.meaning("multiple") == "triple" else "2")


def _healing(statement: Statement) -> _Found:
    """`It heals the same amount`. What it regains each round is no damage."""
    if found := statement.take("regeneration"):
        statement.unknown.append(found)
    elif found := statement.take("leeching"):
        yield "heals", measures.dice(found) if found.find("dice") else f"{SAME}/2" if found.find("half") else SAME


def _damage(statement: Statement) -> _Found:
    """`2d6 fire damage`, `1d4 damage per round`, or `damage equal to its hit points`."""
    if statement.take("by_hit_points"):
        yield "damage", Damage("hp")
    elif statement.words.find("natural_roll") and statement.take("double_damage"):
        yield from {"damage": Damage(SAME), "is_extra": True}.items()
    elif statement.take("the_blow_again"):
        yield "ongoing", SAME
    elif not statement.find("each_turn"):
        yield from _dice_of_damage(statement)
    yield (
        "element",
        next((each for part in statement.words.split("no_element") for each in part.meanings("element")), ""),
    )


def _dice_of_damage(statement: Statement) -> _Found:
    """Of several, the last before `each round` is that round's."""
    statement.unknown += statement.take_all("feet_a_round")  # that makes no damage go on
    found = list(statement.find_all("damage")) or list(statement.find_all("bare_damage") if _is_curt(statement) else ())
    if found and (each_round := statement.take("ongoing")):
        ongoing = ([each for each in found if each.start < each_round.start] or found[:1])[-1]
        statement.understand(ongoing)
        yield "ongoing", measures.dice(ongoing)
        found = [each for each in found if each.start < ongoing.start and each.find("extra")]
    for first in found[:1]:
        statement.understand(first)
        yield "is_the_blows", bool(first.before().find("blow_does")) and not first.find("extra")
        yield "goes_on", statement.is_terse or bool(statement.words.find("goes_on"))
        dice = measures.dice(first)
        if statement.take("for_each_of_two"):
            dice = str(parse_dice(f"{dice}+{dice}"))
        yield "damage", Damage(dice, bool(statement.take("per_hit_die")))
        yield "is_extra", bool(first.find("extra") or statement.take("besides_the_blow"))
        yield "is_unavoidable", bool(first.after().find("save_or")) and not first.after().find("halves")
        yield "is_typed", statement.is_terse or bool(first.find("element"))


def _is_curt(statement: Statement) -> bool:
    """Whether dice can only be damage, as in `2d8 hug` or `it explodes in a 3d8 fireball`."""
    return statement.is_terse or bool(statement.words.find("explosion"))


def _summons(statement: Statement) -> _Found:
    """`It may summon 2d6 giant rats. They come in 1d4 rounds`."""
    if (found := statement.take("summoning")) and (called := found.find("creatures")):
        statement.names.append(called)
        is_kin = called.is_a("its_kin")
        name = statement.creature if is_kin else statement.printed(called).split(maxsplit=1)[-1]
        yield "summons", f"{measures.dice(called)} {name}"
    if found := statement.take("arrival"):
        yield "delay", measures.rounds(found)


def _time(statement: Statement) -> _Found:
    """`For 2d4 turns`, or `in 1d6 rounds`."""
    onset = statement.find("onset")
    found = onset and onset.find("delay")
    if not found and (statement.find("fate.dead") or _is_a_fatal_save(statement)):
        found = statement.find("delay")
    if found:
        statement.understand(found)
        yield "delay", measures.rounds(found)
    if found := statement.take("duration"):
        yield "rounds", measures.rounds(found)
    elif statement.words.find("save") and statement.take("all_fight"):
        yield "rounds", OUTLASTS_THE_FIGHT


def _is_a_fatal_save(statement: Statement) -> bool:
    return bool(statement.words.find("upshot") and statement.find("plain_fate.dead"))


def _fate(statement: Statement) -> _Found:
    """One that is named in the statement comes before one in its trait's name. `It seeks to grab` is no rule."""
    if not any(statement.words.find(part) for part in ("amount", "save")):
        statement.take("attempt")
    reasons = list(statement.words.find_all("because"))
    fates = [each for each in statement.find_all("fate") if not each.is_followed_by("mere_sight")]
    fates = [each for each in fates if not any(it.holds(each) for it in statement.words.find_all("already_so"))]
    fates = [each for each in fates if not any(reason.holds(each) for reason in reasons)] or fates
    label = statement.words.find("label")
    told = [each for each in fates if not label or each.start >= label.end]
    senses = {each.sense("fate") for each in told or fates}
    fate = "dead" if "dead" in senses and statement.words.find("delay") else first_meaning("fate", senses)
    if not told and (upshot := _upshot(statement)):
        yield "fate", upshot
    else:
        yield "fate" if told else "named_fate", fate
    yield "silences", fate != "silenced" and bool(statement.take("voiceless"))
    yield "is_odd", bool(told) and fate != "dead" and not any(senses <= alike for alike in _ALIKE) and len(senses) > 1
    yield "pulls", bool(statement.take("pulling"))
    for each in fates:
        if each.sense("fate") == fate or {each.sense("fate"), fate} <= HOLDS:
            statement.understand(each)


def _upshot(statement: Statement) -> str:
    """`Whoever fails the save will die`. The word would be no fate in a sentence without that save."""
    upshot = statement.words.find("upshot")
    found = upshot and next((each for each in statement.find_all("plain_fate") if upshot.holds(each)), None)
    if not found:
        return ""
    statement.understand(found)
    return found.sense("plain_fate")


def _penalties(statement: Statement) -> _Found:
    """`-4 to attack and -2 to AC`. Those of one who looks away are not those of the gaze."""
    yield "stacks", bool(statement.take("cumulative"))
    found = statement.take_all("penalty")
    penalties = {key: size for each in found for key, size in measures.modifiers(each).items()}
    yield "averting" if statement.words.find("topic.averting") else "penalty", tuple(penalties.items())
