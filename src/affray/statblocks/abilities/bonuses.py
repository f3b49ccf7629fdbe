"""What a creature adds to its own rolls, or to those of its foes, and when."""

from collections.abc import Iterator
from itertools import pairwise, takewhile

from affray.statblocks.abilities import measures
from affray.statblocks.abilities.circumstances import quarry, take_setting
from affray.statblocks.abilities.defenses import harms_in
from affray.statblocks.abilities.facts import Bonus
from affray.statblocks.abilities.grammar import Phrase
from affray.statblocks.abilities.hedges import is_about_itself, take_whole
from affray.statblocks.abilities.statements import Statement


def bonuses(statement: Statement) -> Iterator[Bonus]:
    """What its victims suffer is a power, and none of these."""
    if statement.find("save_or") or statement.is_about("topic.averting"):
        return
    if occasion := _occasion(statement):
        yield from _passing(statement, *occasion)
    elif not statement.find("delivery") and not statement.words.find("captives"):
        yield from _against_it(statement)
        if not _is_narrowed(statement):
            yield from _on_its_saves(statement)
            yield from _on_its_blows(statement)


def _is_narrowed(statement: Statement) -> bool:
    """`At the full moon`, or `A newt defending its nest`, for which there is no word."""
    has_a_word = any(map(statement.find, ("setting", "in_ambush", "pack")))
    return not has_a_word and bool(statement.find("narrowed_subject"))


def _occasion(statement: Statement) -> tuple[str, Phrase] | None:
    """Its meaning, and the words that tell it. `In this state` looks back to the statement before."""
    if found := statement.words.find("occasion"):
        return found.sense("occasion"), found
    state, before = statement.words.find("in_that_state"), statement.previous
    earlier = before and not before.find("short_time") and before.find("occasion")
    return (earlier.sense("occasion"), state) if state and earlier else None


def _passing(statement: Statement, when: str, occasion: Phrase) -> Iterator[Bonus]:
    """`If it charges it has +2 to hit`, or `At half its hit points it gains +2 to damage, but has -2 to AC`."""
    if any(map(statement.find, ("save", "anothers_blow", "others_as_subject"))):
        return
    for found in statement.take_all("modifier"):
        statement.understand(occasion)
        for to, amount in measures.modifiers(found).items():
            yield Bonus(to, amount, when=when)


def _against_it(statement: Statement) -> Iterator[Bonus]:
    """`Attackers suffer -2 to hit`."""
    if (found := statement.find("hard_to_hit")) and found.is_followed_by("rule_end"):
        statement.understand(found)
        statement.unknown += statement.take_all("seeing_the_unseen")
        against = tuple(found.meanings("shape_of_attack"))
        yield Bonus("attacked", measures.signed(found), against, when=take_setting(statement))


def _on_its_saves(statement: Statement) -> Iterator[Bonus]:
    if found := take_whole(statement, "save_bonus"):
        yield Bonus("save", measures.signed(found), harms_in(found), when=take_setting(statement))
    elif (found := statement.find("bonus_to_such_saves")) and (harms := harms_in(found.before())):
        statement.understand(found)
        yield Bonus("save", measures.signed(found), tuple(each for each in harms if each != "magic") or harms)


def _on_its_blows(statement: Statement) -> Iterator[Bonus]:
    """`It has +1 to hit and damage against elves`, or `In daylight they fight at -1`."""
    if found := statement.take("hatred"):
        yield Bonus("attack", measures.signed(found), ("person",))
    elif found := take_whole(statement, "attack_penalty"):
        yield Bonus("attack", measures.signed(found))
    elif modifiers := _own_modifiers(statement):
        yield from _in_their_circumstances(statement, modifiers)
    if found := take_whole(statement, "damage_bonus"):
        yield Bonus("damage", measures.signed(found), when=take_setting(statement))


def _own_modifiers(statement: Statement) -> list[Phrase]:
    """The first that is said of the creature, and those that `and` joins to it."""
    verb = next(statement.words.find_all("own_modifier"), None)
    if not verb or not is_about_itself(statement, verb):
        return []
    found = [each for each in statement.find_all("modifier") if each.start >= verb.end]
    if not found or found[0].start != verb.end:
        return []
    joined = takewhile(lambda pair: pair[0].is_followed_by("and_another"), pairwise(found))
    return [found[0], *(second for _, second in joined)]


def _in_their_circumstances(statement: Statement, modifiers: list[Phrase]) -> Iterator[Bonus]:
    """None, if something narrows them that has no word. What is always added to its armour class is in that already."""
    foes, narrowing = _foes(statement, modifiers[-1])
    sizes = {to: size for each in modifiers for to, size in measures.modifiers(each).items()}
    is_for_one_attack = sizes.keys() != {"initiative"} and statement.find("other_numbers")
    if is_for_one_attack or not (narrowing or modifiers[-1]).is_followed_by("rule_end"):
        return
    is_always = not foes and not statement.find("setting")
    if sizes.keys() == {"save"} or (is_always and "attacked" in sizes):
        return
    for each in filter(None, (*modifiers, narrowing)):
        statement.understand(each)
    pack, when = statement.take("pack"), take_setting(statement)
    for to, size in sizes.items():
        yield Bonus(to, size, foes, max(2, measures.number(pack)) if pack else 0, when)


def _foes(statement: Statement, modifier: Phrase) -> tuple[tuple[str, ...], Phrase | None]:
    """Those against whom it counts, and the words after it that say so."""
    if found := modifier.followed_by("its_quarry"):
        return quarry(found), found
    if (found := modifier.followed_by("against_them")) and (hated := statement.take("hated")):
        return quarry(hated), found
    if found := statement.take("in_ambush"):
        return ("surprised",), found if found.start == modifier.end else None
    if (found := statement.find("its_quarry")) and found.start == 0 and found.is_followed_by("clause_end"):
        statement.understand(found)
        return quarry(found), None
    return (), None
