"""What does and does not harm a creature: `immune to fire and cold`, `only harmed by silver or magic`."""

from collections.abc import Iterator

from affray.statblocks.abilities import measures
from affray.statblocks.abilities.facts import Defense
from affray.statblocks.abilities.grammar import Phrase
from affray.statblocks.abilities.hedges import is_about_itself, take_own
from affray.statblocks.abilities.statements import Statement

_ALL_DAMAGE = ("physical", "fire", "cold", "lightning", "acid", "magic")
_AFFLICTIONS = {"asleep", "charmed", "paralyzed", "petrified", "disease", "fear", "mind", "drain", "gaze"}
_AFFLICTIONS |= {"blinded", "stunned", "slowed", "prone", "death", "confused"}


def defenses(statement: Statement) -> Iterator[Defense]:
    heads = list(statement.find_all("defense"))
    if heads and (heads[0].start == 0 or is_about_itself(statement, heads[0])):
        for head, end in zip(heads, [*(each.start for each in heads[1:]), len(statement.words.line)], strict=True):
            yield from _listed(statement, head, head.sense("defense"), Phrase(head.line, head.end, end))
    yield from _told_backwards(statement)
    if found := take_own(statement, "halving"):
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
    return bool(items) and all(item.is_a("harm_item") or item.is_a("mundane_item") for item in items)


def _listed(statement: Statement, head: Phrase, how: str, listed: Phrase) -> Iterator[Defense]:
    """An item that is not understood is left out, and so is one with a qualifier: `poison from spiders`."""
    exception = next(listed.outside_brackets("exception"), None) if how == "immune" else None
    if exception and (covered := listed._replace(end=exception.start)).is_a("all_of_a_kind"):
        yield from _all_but(statement, head, covered, listed._replace(start=exception.end))
        return
    if end := next(listed.outside_brackets("list_end"), None):
        is_more = how == "immune" and end.find("including") and _are_afflictions(listed._replace(start=end.end))
        listed = listed if is_more else listed._replace(end=end.start)
    if listed.find("its_own"):
        return  # the rest of such a list is only what resembles its own breath or venom
    if exception and exception.start < listed.end:
        return
    items = _items(listed)
    turn = next((each.start for each in items if not _defense(how, each) and each.find("another_rate")), listed.end)
    found = [(item, _defense(how, item) if item.start < turn else None) for item in items]
    if any(defense for _, defense in found):
        statement.understand(head)
    for item, defense in found:
        if defense:
            statement.understand(item)
            yield defense
        elif item.is_a("prying"):
            statement.understand(item)
        else:
            statement.unknown.append(item)
            if how == "only" and (harm := _harm(item)) and harm not in {*_AFFLICTIONS, "weapon"}:
                yield Defense(how, (harm,))  # better too easily harmed than not at all


def _are_afflictions(listed: Phrase) -> bool:
    """`Including charm and sleep` adds to a list, as `including magical ones` does not."""
    return _is_all_harms(listed) and all(_harm(item) in _AFFLICTIONS for item in _items(listed))


def _all_but(statement: Statement, head: Phrase, covered: Phrase, exceptions: Phrase) -> Iterator[Defense]:
    """`Immune to weapons, unless they are of silver or have a bonus of +2`; or `to all spells except fire`."""
    if covered.is_a("all_spells"):
        statement.understand(head._replace(end=exceptions.start))
        statement.unknown.append(exceptions._replace(start=covered.end))
        yield Defense("immune", ("spell",), unless=tuple(dict.fromkeys(exceptions.meanings("element"))))
        return
    plus = exceptions.find("least_bonus")
    banes = [each for each in banes_in(plus.after() if plus else exceptions) if each not in {"weapon", *_AFFLICTIONS}]
    if plus:
        yield _magic_weapons(measures.signed(plus))
    if banes:
        yield Defense("only", tuple(banes))
    if banes or plus:
        statement.understand(head._replace(end=exceptions.end))


def _magic_weapons(bonus: int) -> Defense:
    return Defense("only", (f"+{bonus}", "spell") if bonus > 1 else ("magic",))


def _items(listed: Phrase) -> list[Phrase]:
    return [item for part in listed.split("aside") for item in part.split("separator") if not item.is_a("intensity")]


def _defense(how: str, item: Phrase) -> Defense | None:
    if item.is_a("mundane_item"):
        return _mundane(how, item)
    if not item.is_a("harm_item"):
        return None
    harm = _harm(item)
    if how != "immune" and harm in _AFFLICTIONS:
        return None  # the other defences are only against damage
    if how == "only" and harm in ("weapon", "magic") and (plus := measures.signed(item)):
        return _magic_weapons(plus)
    if how == "only":
        return None if _bane(item) == "weapon" else Defense(how, (_bane(item),))
    if item.find("mundane"):
        return Defense(how, (harm,), unless=("magic",))
    if harm == "magic" and how in ("immune", "resists"):
        return Defense(how, ("spell",))  # a magic sword is still a sword
    only_if_magical = item.find("enchanted") and harm not in {*_AFFLICTIONS, "magic"}
    return None if only_if_magical and how != "resists" else Defense(how, (harm,))


def _mundane(how: str, item: Phrase) -> Defense | None:
    """`Normal weapons`, `non-silver normal weapons`, or `weapons of less than +2`."""
    if how == "only":
        return None
    if how != "immune":
        return Defense(how, ("weapon",), unless=("magic",))
    magic = _magic_weapons(measures.signed(item))
    return Defense("only", (*magic.harms, "silver")) if item.find("harm.silver") else magic


def _harm(item: Phrase) -> str:
    """In `magical fire attacks` it is fire, in `sleep spells` sleep, and in `weapons made of silver` silver."""
    return min(item.meanings("harm"), key=lambda harm: (harm == "magic", harm == "weapon"), default="")
