"""What a line that is typed in a box puts on the sheet. Each thing in it is read by itself, and none is dropped."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from affray.core.effects.words import tags_of
from affray.core.notation import looks_like_dice
from affray.core.sentences.grammar import paragraph, sentence, things
from affray.core.spelling import fold
from affray.files.sheets import natures, phrases
from affray.files.sheets.boxes import Box
from affray.files.sheets.mistakes import mistakes_under

MOST_REPEATS = 20
NOTES, ABILITIES, WEAPONS = "notes", "abilities", "weapons"

Additions = dict[str, list[Any]]
"""The items that go under each key. A key that is no list takes one."""


class Reading(NamedTuple):
    """Of one thing. Its `remark` is said even when it is one of many, and an attack is made so many `times` a turn."""

    adds: Additions
    says: str = ""
    remark: str = ""
    times: int = 1

    def noting(self, note: str) -> "Reading":
        return self._replace(adds=_merged([self.adds, {NOTES: [note]}]))


def as_a_note(words: str) -> Reading:
    return Reading({NOTES: [words]}, remark=f"“{words}” is only a note.")


class Reader:
    """Several attacks that are typed together may be made `in_one_turn`, as a monster's are."""

    def __init__(self, box: Box, *, in_one_turn: bool = False) -> None:
        self._box, self._in_one_turn = box, in_one_turn and box.is_for_weapons

    def parts(self, words: str) -> list[list[str]]:
        """The things that are named, in each of the ways that `or` divides."""
        if self._box.takes(words) or not (self._box.is_a_creatures or self._box.shape["kind"] == "list"):
            return [[words]]
        return phrases.alternatives(words, self._is_an_effect, goes_on=lambda joined: bool(natures.keys_for(joined)))

    def whole(self, ways: list[list[Reading]]) -> Reading:
        """All of them together."""
        box, readings = self._box, [reading for way in ways for reading in way]
        adds = _merged(each.adds for each in readings)
        routines = [[item for each in way for item in each.adds.get(box.key, []) * each.times] for way in ways]
        most, turn = max(map(len, routines)), ""
        if self._in_one_turn and most > 1 and box.has_routines:
            adds[box.key] = [routine if len(routine) > 1 else routine[0] for routine in routines if routine]
            turn = f"{most} attacks in one turn."
        elif any(each.times > 1 for each in readings) and (key := box.shapes.sheets.attacks_a_round):
            adds[key] = [str(most)]
            turn = f"{most} actions a round, each for whichever attack it likes."
        if len(readings) == 1:
            return Reading(adds, paragraph((turn, readings[0].remark, readings[0].says)))
        remarks = [each.remark for each in readings if each.remark]
        return Reading(adds, paragraph((turn, *remarks)) or "Each of them.")

    def known(self, words: str) -> Reading | None:
        """Here or, if this box has no such thing, wherever on the sheet it belongs."""
        if reading := self._here(words) or self._nature(words) or self._rider(words) or self._elsewhere(words):
            return reading
        if not (found := phrases.remarked(words)):
            return None
        name, remark = found
        if reading := self._here(f"{remark} {name}") or self._here(f"{name} {remark}"):  # `dagger (silver)`
            return reading
        reading = self.known(name) if self._box.is_a_creatures else None
        return reading and reading.noting(f"{name}: {remark}")._replace(remark=f"“{remark}” is only a note.")

    def unknown(self, words: str) -> Reading:
        """A weapon, or what may be a slip, goes on the sheet to be marked there. Anything else is a note."""
        box = self._box
        count, name = phrases.counted(words) or (1, words)
        is_doubtful = box.is_for_weapons or (box.shape["kind"] == "list" and bool(box.matches(name)))
        if box.is_a_creatures and (phrases.is_ammunition(words) or not is_doubtful):
            return as_a_note(words)
        repeated = self._in_one_turn and 1 < count <= MOST_REPEATS
        name, times = (phrases.singular(name), count) if repeated else (words, 1)
        return Reading({box.key: [name]}, remark=f"“{name}” is marked until you say what it is.", times=times)

    # In this box

    def _here(self, words: str) -> Reading | None:
        """`2 claws 1d4` is two attacks, and `sleep x2` has two uses."""
        box = self._box
        if one := self._one(words):
            return one
        if not (found := phrases.counted(words)):
            return None
        count, name = found
        if not count or not (one := self._one(phrases.singular(name)) or self._one(name)):
            return None
        if self._in_one_turn:
            return one._replace(times=count) if count <= MOST_REPEATS else None
        if box.is_for_weapons:
            return self._spares(one, count, words)
        [item] = one.adds[box.key]
        several = ({"like": item} if isinstance(item, str) else item) | {"uses": str(count)}
        return one._replace(adds={box.key: [several]}, says=box.says(several)) if box.takes(several) else None

    def _spares(self, weapon: Reading, count: int, words: str) -> Reading:
        """A hero's weapon is listed once, unless throwing one leaves the hand empty."""
        box, items = self._box, weapon.adds[self._box.key]
        is_thrown = box.takes(items[0]) and box.shapes.sheets.is_thrown(box.section.model_validate(items[0]))
        if count == 1 or (is_thrown and count <= MOST_REPEATS):
            return weapon._replace(adds={box.key: items * count})
        return weapon.noting(words)._replace(remark=f"How many there are of “{words}” is only a note.")

    def _one(self, words: str) -> Reading | None:
        item = words if self._box.takes(words) else self._attack(words)
        return self._reading(item) if item else self._nearest(words)

    def _reading(self, item: Any) -> Reading:
        return Reading({self._box.key: [item]}, self._box.says(item))

    def _nearest(self, words: str) -> Reading | None:
        """What these rules have in place of another game's spell or armour. It keeps its name, if only in a note."""
        box = self._box
        if not (nearest := box.shapes.sheets.nearest(box.section, words)):
            return None
        named, played = {**nearest, "name": words}, f"{words} is played as {nearest['like']}"
        reading = self._reading(named) if box.takes(named) else self._reading(nearest["like"]).noting(played)
        return reading._replace(remark=sentence(played))

    def _attack(self, words: str) -> dict[str, Any] | None:
        box = self._box
        if not box.is_for_weapons or not (found := phrases.attack_in(words, self._is_an_effect)):
            return None
        attack, effects = found
        weapon = box.shapes.sheets.typed_attack(attack)
        if not attack.damage and not box.takes(weapon):  # `paralysing bite` starts as any attack of one's own does
            weapon |= box.shape["templates"][0]["keys"]
        if effects:  # an unknown effect is then marked on the sheet
            return weapon | {"on_hit": [self._effect_called(each) or each for each in effects]}
        return weapon if box.takes(weapon) else None

    def _effect_called(self, word: str) -> dict[str, Any] | None:
        templates = self._box.shapes.field(self._box.section, "on_hit").get("templates", [])
        return next((each["keys"] for each in templates if fold(word) in map(fold, each.get("called", ()))), None)

    def _is_a_blow_with_effects(self, words: str) -> bool:
        """`bite 1d6 + paralysis` or `paralysing bite`, but not `poison breath 2d6`."""
        attack, effects = phrases.attack_in(words, self._is_an_effect) or (None, [])
        if not attack or not effects or not all(map(self._is_an_effect, effects)):
            return False
        has_dice_and_then_effects = bool(attack.damage) and words.startswith(attack.name)
        return has_dice_and_then_effects or phrases.is_a_blow(attack.name) or self._box.has_in_catalog(attack.name)

    def _is_an_effect(self, word: str) -> bool:
        return self._effect_called(word) is not None

    # In another

    def _nature(self, words: str) -> Reading | None:
        """Or a box to tick, such as an `osr` hero's shield."""
        box = self._box
        is_a_flag = box.fields.get(fold(words), {}).get("kind") == "flag"
        adds = natures.keys_for(words) or ({fold(words): ["true"]} if is_a_flag else {})
        if not box.is_a_creatures or not adds:
            return None
        [(key, items)] = adds.items()
        shape = box.fields.get(key)
        if not shape or mistakes_under(box.owner, key, items if shape["kind"] == "list" else items[0]):
            return None
        if shape["kind"] == "list":
            return Reading(adds, f"{shape['label']}: {things(tags_of(*items))}.")
        return Reading(adds, box.beside(key).says(items[0]) if shape["kind"] == "section" else shape["help"])

    def _rider(self, words: str) -> Reading | None:
        """`paralysing bite`, among the abilities of a creature that has a bite, is what that bite does."""
        box = self._box
        if not box.is_a_creatures or box.is_for_weapons:
            return None
        arms, abilities = Reader(box.beside(WEAPONS)), box.beside(ABILITIES)
        attack, effects = phrases.attack_in(words, arms._is_an_effect) or (None, [])
        if not attack or attack.damage or len(effects) > 1 or not (effect := arms._effect_called(effects[0])):
            return None
        weapon = next(filter(box.bearer_wields, (attack.name, phrases.singular(attack.name))), None)
        rider = {"name": words, "when": "hits", "by": weapon, **effect}
        return Reader(abilities)._reading(rider) if weapon and abilities.takes(rider) else None

    def _elsewhere(self, words: str) -> Reading | None:
        """A potion that is typed among the spells goes with the items."""
        return None if looks_like_dice(words) else next(self._in_other_boxes(words), None)

    def _in_other_boxes(self, words: str) -> Iterator[Reading]:
        for other in self._box.neighbours():
            if self._could_be_for(other, words) and (reading := Reader(other)._here(words)):
                yield reading._replace(says=f"Under {other.shape['label']}. {reading.says}")

    def _could_be_for(self, other: Box, words: str) -> bool:
        """A shield is not the spell, `acid spit 2d6` is no weapon, and among spells `light` is no armour or weapon."""
        if fold(words) in self._box.fields:
            return fold(words) == other.key and _is_gear(self._box)
        if other.is_for_weapons:
            is_named = other.has_in_catalog(words) or (" " in words and other.takes(words))
            return is_named or Reader(other)._is_a_blow_with_effects(words)
        return not _is_gear(other) or _is_gear(self._box) or fold(words).endswith(other.key)


def _is_gear(box: Box) -> bool:
    return box.is_for_weapons or "name" not in box.section.model_fields


def _merged(additions: Iterable[Additions]) -> Additions:
    merged = Additions()
    for adds in additions:
        for key, items in adds.items():
            merged[key] = [*merged.get(key, []), *items]
    return merged
