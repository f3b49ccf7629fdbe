"""What one statement says of something that a creature does to others: each detail is a field of a `Power`."""

from collections.abc import Callable, Iterator
from typing import Any

from affray.statblocks.abilities import measures
from affray.statblocks.abilities.circumstances import quarry
from affray.statblocks.abilities.defenses import harms_in
from affray.statblocks.abilities.endings import captivity, ending
from affray.statblocks.abilities.facts import Delivery, Outcome
from affray.statblocks.abilities.grammar import first_meaning
from affray.statblocks.abilities.outcomes import outcomes
from affray.statblocks.abilities.statements import Statement

Details = dict[str, Any]
_Found = Iterator[tuple[str, Any]]

BY_HIT_DICE = -1
"""In place of a number of uses."""

_VICTIMS = {
    "halfling": ("only", ("halfling", "gnome")),
    "dwarf": ("only", ("halfling", "gnome", "dwarf")),
    "small": ("only", ("small",)),
    "flying": ("only", ("flying",)),
    "grounded": ("spares", ("flying",)),
}


def details(statement: Statement) -> Details:
    """Each reader takes its words out of the way of those after it: `save vs paralysis` paralyses nobody."""
    if statement.find("on_a_success") and statement.find("and_on_a_failure"):
        return {}
    is_of_a_success = not statement.find("halves") and statement.take("on_a_success")
    found = {key: value for reader in _READERS for key, value in reader(statement) if value}
    if is_of_a_success:
        outcome = Outcome(**{key: found[key] for key in Outcome._fields if key in found})
        return {"otherwise": outcome} if outcome.fate or outcome.damage else {}
    return found


def topic(statement: Statement) -> str:
    """Of several, the earliest in the grammar: a `petrifying gaze` is a gaze. What a save is against does not count."""
    found = (each for part in statement.words.split("save") for each in part.find_all("topic"))
    return first_meaning("topic", {each.sense("topic") for each in found})


def _spares(statement: Statement) -> _Found:
    """`Elves are immune to this paralysis`."""
    if found := statement.take("spares"):
        yield "spares", tuple(found.meanings("spared"))
    elif statement.take("only_the_small"):
        yield "spares", ("large",)
    elif statement.take("giants_are_spared"):
        yield "spares", ("huge",)
    if found := statement.take("weak_victims"):
        ordinal = found.find("ordinal")
        limit = int(ordinal.text[:-2]) if ordinal else measures.number(found)
        yield "most_hit_dice", limit - found.is_a("below_a_level")
    elif found := statement.take("strong_are_spared"):
        yield "most_hit_dice", measures.number(found) - (not found.find("more_than"))
    if victims := statement.take_meaning("victims"):
        yield _VICTIMS[victims]
    elif statement.find("extra") and (found := statement.take("only_those")):
        yield "only", quarry(found)


def _save(statement: Statement) -> _Found:
    """`Save vs poison at +2`, `save for half`, or `no save`."""
    yield "saves_each_round", bool(statement.find("saves_each_round"))
    is_its_own = not statement.find("penalty") and any(
        statement.words.find(part) for part in ("save", "the_save", "itself", "topic.poison")
    )
    if (is_its_own or statement.is_terse) and (found := statement.take("save_aside")):
        yield "save_modifier", measures.signed(found)
    if statement.take("no_save"):
        yield "no_save", True
    elif statement.words.find("on_a_success") and not statement.find("save") and statement.take("halves"):
        statement.take("on_a_success")
        yield "save", "half"
    elif found := statement.take("save"):
        statement.take("unless_saved")
        statement.take_all("save")
        yield "save", "half" if statement.take("halves") else "negates"
        yield "against_poison", bool(found.find("against_poison"))
        penalties = list(statement.find_all("penalty"))
        modifiers = statement.find_all("save_modifier")
        if modifier := next((each for each in modifiers if all(each.end != other.end for other in penalties)), None):
            statement.understand(modifier)
            yield "save_modifier", measures.signed(modifier)


def _occasion(statement: Statement) -> _Found:
    """`On a natural 19 or 20`, `5% chance`, `three times a day`."""
    if found := statement.take("margin"):
        yield "margin", measures.number(found)
    if found := statement.take("natural_roll"):
        yield "on_roll", min(measures.numbers(found))
    if found := statement.take("chance"):
        yield "chance", measures.percent(found)
    if found := statement.take("pause"):
        yield "pause", measures.pause(found)
    if statement.take("uses_by_hit_dice"):
        yield "uses", BY_HIT_DICE
    elif found := statement.take("uses"):
        yield "uses", measures.times(found)
    if found := statement.take("recharge"):
        yield "recharge", measures.number(found)
    yield "at_will", bool(statement.take("without_limit"))
    yield "is_a_charge", bool(statement.take("charge"))
    yield "is_free", bool(statement.take("besides_its_blows"))


def _delivery(statement: Statement) -> _Found:
    parts = [each for part in statement.words.split("save") for each in part.find_all("delivery")]
    if delivery := first_meaning("delivery", {each.sense("delivery") for each in parts}):
        yield "delivery", Delivery(delivery)
    if found := statement.take("several_hits"):
        yield "hits", max(2, measures.number(found))
    if delivery == Delivery.STRUCK:
        yield "by", _blows_answered(statement)
    yield "parts", tuple(dict.fromkeys(_parts(statement)))
    if found := statement.take("pushing"):
        yield "pushes", measures.number(found)
    if found := statement.take("ranges"):
        yield "feet", max(measures.numbers(found))
    elif found := statement.take("length") or statement.take("reach"):
        yield "feet", max(measures.numbers(found))
        statement.take("width")
    yield "is_a_deed", _is_a_deed(statement)
    yield "is_for_many", bool(statement.words.find("many_victims"))
    yield "is_chosen", bool(statement.find("chosen_gaze"))
    if found := statement.take("some_targets"):
        yield "targets", measures.number(found)
    elif statement.take("one_target"):
        yield "targets", 1


def _blows_answered(statement: Statement) -> tuple[str, ...]:
    statement.take("touch_or_blow")
    if blow := statement.take_meaning("blow"):
        return ("natural", "unarmed") if blow == "natural" else (blow,)
    found = statement.take("struck_by")
    return harms_in(found) if found else ()


def _is_a_deed(statement: Statement) -> bool:
    """`It can belch smoke`; or whatever else it can do only so often, or does in place of attacking."""
    words = statement.words
    is_timed = words.find("its_deed") and (words.find("uses_or_pause") or words.find("in_place_of_blows"))
    return bool(words.find("its_emission") or (is_timed and not words.find("this_power")))


def _parts(statement: Statement) -> Iterator[str]:
    """In `besides its bite, it has a sting that...`, only the sting. In `hit by its tongue and bitten`, the tongue."""
    parts = list(statement.words.find_all("means_of_the_hit")) or statement.words.split("besides")
    return (each for part in parts for each in part.meanings("body_part"))


_READERS: tuple[Callable[[Statement], _Found], ...] = (
    _spares,
    captivity,
    ending,
    _save,
    _occasion,
    _delivery,
    outcomes,
)
