"""What does and does not harm a creature: `immune to fire and cold`, `only harmed by silver or magic`."""

from collections.abc import Iterator

from affray.statblocks.abilities import measures
from affray.statblocks.abilities.facts import Defense
from affray.statblocks.abilities.grammar import Phrase
from affray.statblocks.abilities.hedges import is_about_itself
from affray.statblocks.abilities.statements import Statement

_ALL_DAMAGE = ("physical", "fire", "cold", "lightning", "acid", "magic")
_AFFLICTIONS = {"asleep", "charmed", "paralyzed", "petrified", "disease", "fear", "mind", "drain", "gaze"}


def defenses(statement: Statement, creature: str) -> Iterator[Defense]:
    heads = list(statement.find_all("defense"))
    if heads and is_about_itself(heads[0], creature):
        for head, end in zip(heads, [*(each.start for each in heads[1:]), len(statement.words.line)], strict=True):
            yield from _listed(statement, head, head.sense("defense"), Phrase(head.line, head.end, end))
    yield from _told_backwards(statement)
    if (found := statement.find("halving")) and is_about_itself(found, creature):
        statement.understand(found)
        yield Defense("resists", harms_in(found))
    if statement.take("all_damage_halved"):
        yield Defense("resists", _ALL_DAMAGE)


def harms_in(phrase: Phrase) -> tuple[str, ...]:
    return tuple(dict.fromkeys(_harm(item) for item in phrase.find_all("harm_item")))


def banes_in(phrase: Phrase) -> tuple[str, ...]:
    """As `harms_in`, where `magic weapons` are not just any."""
    return tuple(dict.fromkeys(map(_bane, phrase.find_all("harm_item"))))


def _bane(item: Phrase) -> str:
    return "magic" if item.find("enchanted") and _harm(item) == "weapon" else _harm(item)


def _told_backwards(statement: Statement) -> Iterator[Defense]:
    """`Lightning attacks deal double damage to it`. The whole list must be understood, as it may be anyone's."""
    for verb in list(statement.find_all("defense_after")):
        starts = (each.end for part in ("clause_start", "new_clause") for each in verb.before().find_all(part))
        subjects = (Phrase(verb.line, start, verb.start) for start in sorted(starts))
        subject, how = next(filter(_is_all_harms, subjects), None), verb.sense("defense_after")
        if subject and (how != "may" or statement.take("opening_only")):
            yield from _listed(statement, verb, "only" if how == "may" else how, subject)


def _is_all_harms(listed: Phrase) -> bool:
    items = _items(listed)
    return bool(items) and all(item.is_a("harm_item") for item in items)


def _listed(statement: Statement, head: Phrase, how: str, listed: Phrase) -> Iterator[Defense]:
    """An item that is not understood is left out, and so is one with a qualifier: `poison from spiders`."""
    if end := next((end for part in listed.split("aside") for end in part.find_all("list_end")), None):
        listed = listed._replace(end=end.start)
    if listed.find("its_own"):
        return  # the rest of such a list is only what resembles its own breath or venom
    exception = listed.find("exception") if how == "immune" else None
    items = _items(listed._replace(end=exception.start) if exception else listed)
    if exception and any(item.is_a("mundane_item") or item.is_a("everything") for item in items):
        statement.understand(exception)
        how, items = "only", _items(listed._replace(start=exception.end))
    elif exception:
        return
    found = [(item, _defense(how, item)) for item in items]
    if any(defense for _, defense in found):
        statement.understand(head)
    for item, defense in found:
        if defense:
            statement.understand(item)
            yield defense
        else:
            statement.unknown.append(item)
            if how == "only" and (harm := _harm(item)) and harm not in _AFFLICTIONS:
                yield Defense(how, (harm,))  # better too easily harmed than not at all


def _items(listed: Phrase) -> list[Phrase]:
    return [item for part in listed.split("aside") for item in part.split("separator") if not item.is_a("intensity")]


def _defense(how: str, item: Phrase) -> Defense | None:
    if item.is_a("mundane_item"):
        return Defense("only", ("magic",)) if how == "immune" else Defense(how, ("weapon",), unless_magic=True)
    if not item.is_a("harm_item"):
        return None
    harm = _harm(item)
    if how == "only" and harm in _AFFLICTIONS:
        return None
    if how == "only" and harm in ("weapon", "magic") and (plus := measures.signed(item)) > 1:
        return Defense(how, (f"+{plus}", "spell"))
    if how == "only":
        return Defense(how, (_bane(item),))
    if item.find("mundane"):
        return Defense(how, (harm,), unless_magic=True)
    only_if_magical = item.find("enchanted") and harm not in {*_AFFLICTIONS, "magic"}
    return None if only_if_magical and how != "resists" else Defense(how, (harm,))


def _harm(item: Phrase) -> str:
    """In `magical fire attacks` it is fire, and in `sleep spells` sleep."""
    harms = list(item.meanings("harm"))
    return next((each for each in harms if each != "magic"), harms[0]) if harms else ""
