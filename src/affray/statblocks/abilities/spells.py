"""The spells that a creature casts, by name. Whether a name is known is for a rule set to say."""

from collections.abc import Iterator

from affray.statblocks.abilities import measures
from affray.statblocks.abilities.facts import Fact, Reading, Spell
from affray.statblocks.abilities.grammar import Phrase
from affray.statblocks.abilities.hedges import is_about_itself, take_own
from affray.statblocks.abilities.statements import Statement

UNNAMED_SPELLS = Spell("")
"""An attack that is only `1 spell`."""


def spells(statement: Statement) -> Iterator[Spell]:
    """`Spells: sleep, magic missile (2)`, or `It can cast web twice a day`."""
    if statement.is_terse and statement.words.is_a("unnamed_spell"):
        statement.understand(statement.words)
        yield UNNAMED_SPELLS
    if found := take_own(statement, "vanishing"):
        uses = found.find("daily_or_at_will") or found.after().find("daily_or_at_will") or _nearest_uses(found)
        yield Spell("invisibility", _uses(uses))
        statement.understand(uses or found)
    if next(statement.words.outside_brackets("save"), None):
        return  # it tells of a power of its own, which is only likened to a spell
    lists = list(statement.find_all("spell_list"))
    is_a_power = statement.find("delivery") or statement.find("topic.breath")
    is_cast = not is_a_power and (statement.heading or statement.is_terse or statement.words.find("casting"))
    likeness = next(statement.words.outside_brackets("like_a_spell"), None) if is_cast else None
    heads = [likeness] if likeness and not any(each.find("label_end") for each in lists) else lists
    if heads and (heads[0].start == 0 or is_about_itself(statement, (lists or heads)[0])):
        for head, end in zip(heads, [*(each.start for each in heads[1:]), statement.words.end], strict=True):
            yield from _listed(statement, head, head.after()._replace(end=end))


def drop_passing_mentions(readings: list[Reading]) -> None:
    """`It will then cast web` gives it no further use of a spell that it has at will."""
    often = {fact.name for each in readings for fact in each.facts if isinstance(fact, Spell) and fact.uses != 1}
    passing: list[Fact] = [Spell(name) for name in often]
    for reading in readings:
        reading.facts = [fact for fact in reading.facts if fact not in passing]
        if not reading.facts:
            reading.assumed.clear()


def assumed_uses(statement: Statement, facts: list[Fact]) -> list[str]:
    """A list of spells gives one of each, but `it can cast web` does not say how often."""
    is_a_sentence = not statement.is_terse and not statement.words.find("label_end")
    is_silent = is_a_sentence and not statement.words.find("daily_or_at_will")
    return ["it casts each once"] if is_silent and any(isinstance(fact, Spell) for fact in facts) else []


def _listed(statement: Statement, head: Phrase, listed: Phrase) -> Iterator[Spell]:
    if listed.text.startswith(("as ", "like ")):
        return  # `casts spells as a 5th level wizard` names none
    if end := next(listed.outside_brackets("spell_list_end"), None):
        listed = listed._replace(end=end.start)
    items = [item for part in listed.items("spell_level") for item in part.items("spell_separator")]
    for item in items[:1] if head.is_a("like_a_spell") else items:
        name = next(iter(item.split("after_a_spell")), None)
        if name and name.is_a("knack.sees_the_unseen") and statement.has_understood(name):
            continue
        if name and name.is_a("spell_name"):
            uses = item.find("spell_uses") or _nearest_uses(head)
            for understood in filter(None, (head, name, uses, item.find("as_the_spell"), item.find("spell_radius"))):
                statement.understand(understood)
            statement.names.append(name)
            known_as = name.meaning("known_as").replace("_", " ") if name.is_a("known_as") else name.text
            yield Spell(known_as, _uses(uses), measures.pause(uses) if uses and uses.find("pause") else "")
        elif name:
            statement.unknown.append(item)


def _nearest_uses(head: Phrase) -> Phrase | None:
    """In `it flies at will, and once a day can cast sleep`, the second."""
    clause = next(reversed(head.before().split("clause_end")), head)
    places = (clause, head, head.after(), head.before())
    return next(filter(None, (next(each.outside_brackets("daily_or_at_will"), None) for each in places)), None)


def _uses(phrase: Phrase | None) -> int | None:
    if not phrase:
        return 1
    return None if phrase.find("at_will") or phrase.find("pause") else measures.times(phrase)
