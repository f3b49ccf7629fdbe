"""The spells that a creature casts, by name. Whether a name is known is for a rule set to say."""

from collections.abc import Iterator

from affray.statblocks.abilities import measures
from affray.statblocks.abilities.facts import Spell
from affray.statblocks.abilities.grammar import Phrase
from affray.statblocks.abilities.hedges import is_about_itself
from affray.statblocks.abilities.statements import Statement

UNNAMED_SPELLS = Spell("")
"""An attack that is only `1 spell`."""


def spells(statement: Statement, creature: str) -> Iterator[Spell]:
    """`Spells: sleep, magic missile (2)`, or `It can cast web twice a day`."""
    if statement.is_terse and statement.words.is_a("unnamed_spell"):
        statement.understand(statement.words)
        yield UNNAMED_SPELLS
    if (found := statement.find("vanishing")) and is_about_itself(found, creature):
        statement.understand(found)
        yield Spell("invisibility", _uses(statement.take("daily_or_at_will")))
        return
    if statement.find("save"):
        return  # it tells of a power of its own, which is only likened to a spell
    head = statement.find("like_a_spell") or statement.find("spell_list")
    if not head or not is_about_itself(statement.find("spell_list") or head, creature):
        return
    listed = head.after()
    if end := listed.find("spell_list_end"):
        listed = listed._replace(end=end.start)
    items = [item for part in listed.split("spell_level") for item in part.split("spell_separator")]
    for item in items[:1] if head.is_a("like_a_spell") else items:
        if (name := _name(item)) and name.is_a("spell_name"):
            uses = item.find("spell_uses") or _nearest_uses(head)
            for understood in filter(None, (head, name, uses)):
                statement.understand(understood)
            yield Spell(name.text, _uses(uses))
        elif name:
            statement.unknown.append(item)


def _nearest_uses(head: Phrase) -> Phrase | None:
    """In `it flies at will, and once a day can cast sleep`, the second."""
    clause = next(reversed(head.before().split("clause_end")), head)
    places = (clause, head, head.after(), head.before())
    return next(filter(None, (each.find("daily_or_at_will") for each in places)), None)


def _name(item: Phrase) -> Phrase | None:
    return next(iter(item.split("spell_uses")), None)


def _uses(phrase: Phrase | None) -> int | None:
    if not phrase:
        return 1
    return None if phrase.text == "at will" else measures.times(phrase)
