"""How a power reaches its victim, and which of the creature's attacks carry it."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from affray.statblocks.abilities.clues import OUTCOMES, Clue
from affray.statblocks.abilities.details import Details, topic
from affray.statblocks.abilities.facts import Delivery
from affray.statblocks.abilities.outcomes import HOLDS
from affray.statblocks.abilities.statements import Statement
from affray.statblocks.abilities.stories import Story
from affray.statblocks.clauses import BLOW, WEAPON, singular, stems
from affray.statblocks.passages import PassageKind
from affray.statblocks.routines import Strike

_DELIVERIES = {
    "gaze": Delivery.GAZE,
    "breath": Delivery.BREATH,
    "aura": Delivery.NEARBY,
    "stench": Delivery.NEARBY,
    "song": Delivery.AREA,
    "cry": Delivery.AREA,
    "cloud": Delivery.AREA,
    "hug": Delivery.BOTH_HIT,
    "throwing": Delivery.THROWN,
    "summons": Delivery.AIMED,
}
_ON_A_HIT = {"poison", "paralysis", "petrification", "disease", "energy_drain", "strength_drain", "swallow"}
_ON_A_HIT |= {"blood_drain", "constriction", "grab", "rust"}
_ANY_ATTACK = {"attack", "weapon", "special", "spell", "of"}


@dataclass(frozen=True, slots=True)
class Subject:
    """The creature that is spoken of."""

    name: str
    hit_dice: int = 0
    routines: Sequence[Sequence[Strike]] = ()
    summoned: Callable[[str], dict[str, Any] | None] = lambda _: None
    """The entry for the likes of `2d6 giant rats`, if the bestiary has them."""

    @property
    def strikes(self) -> list[Strike]:
        return [strike for routine in self.routines for strike in routine]


def delivery_of(about: str, told: Details, stories: list[Story], subject: Subject) -> Delivery | None:
    stated: Delivery | None = Delivery.HIT if told.keys() & {"on_roll", "margin"} else told.get("delivery")
    if (
        told.keys() & {"on_roll", "margin"}
        or stated is Delivery.FALLS
        or (stated is Delivery.STRUCK and about != "gaze")
    ):
        return stated
    is_done = "is_a_deed" in told and bool(told.keys() & {"uses", "pause", "recharge"})
    if is_done and (stated is Delivery.NEARBY or about == "stench"):
        return Delivery.AREA
    if stated is Delivery.NEARBY and about not in ("gaze", "breath"):
        return stated
    if _is_an_unprinted_missile(about, told, subject):
        return Delivery.THROWN
    if stated is Delivery.AREA and about not in _DELIVERIES and _surrounds_it(told, stories):
        return Delivery.NEARBY
    if about in _DELIVERIES and not (about == "stench" and stated is Delivery.HIT):
        return _DELIVERIES[about]
    if stated and stated is not Delivery.HIT:
        return stated
    if "pause" in told and not stated:
        return Delivery.AIMED
    if attack := next((story.passage for story in stories if story.is_on_the_attack_line), None):
        needs_no_roll = not stated and {"is_a_deed", "save", "feet"} <= told.keys()
        is_cast = attack.kind is PassageKind.ATTACK and (needs_no_roll or Statement.of(attack.attack).find("no_blow"))
        return Delivery.AIMED if is_cast else Delivery.HIT
    is_named = about == "spray" or any(story.passage.kind is not PassageKind.PROSE for story in stories)
    is_by_a_blow = "save" in told and any(_body_parts(each) & {*told.get("parts", ())} for each in subject.strikes)
    is_by_a_blow |= "save" in told and "feet" not in told and bool(_marked_special(subject))
    if not stated and "is_a_deed" in told and told.keys() & {"save", "no_save"} and "parts" not in told:
        return Delivery.AREA if "is_for_many" in told else Delivery.AIMED
    is_at_one = "targets" in told and ("uses" in told or ({"feet", "save"} <= told.keys() and "parts" not in told))
    if about in ("ray", "web") or (not stated and is_at_one):
        return Delivery.AIMED
    is_by_a_blow |= "is_a_charge" in told
    if is_by_a_blow and "feet" not in told and ("is_a_charge" in told or is_named):
        return Delivery.HIT
    is_by_a_blow |= told.get("fate") in ("grabbed", "attached") and "ongoing" in told
    if "feet" not in told and _is_told_of_a_blow(stories, subject):
        return Delivery.HIT
    if stated or (about in _ON_A_HIT and (is_named or is_by_a_blow)) or (is_named and namesakes_of(about, subject)):
        return Delivery.HIT
    if any(story.clues[0].statement.is_terse and story.clues[0].statement.words.find("test") for story in stories):
        return Delivery.HIT
    if told.get("save") == "half" and _has_printed_dice(told, subject):
        return Delivery.AREA if "is_for_many" in told else Delivery.AIMED
    return Delivery.AIMED if is_named and told.keys() & {"uses", "feet"} and "save" in told else None


def _has_printed_dice(told: Details, subject: Subject) -> bool:
    """Those of an attack that is no blow, such as `3d8 acid`."""
    return "damage" in told and any(each.dice == told["damage"].dice for each in filter(is_no_blow, subject.strikes))


def _is_an_unprinted_missile(about: str, told: Details, subject: Subject) -> bool:
    """`It can spit acid 30 feet, for 2d6 damage on a hit`, when it has no such attack among its numbers."""
    is_shot = about in ("spray", "ray") and told.get("delivery") is Delivery.HIT and "feet" in told
    if not is_shot or "damage" not in told or told.keys() & {"is_extra", "pause", "parts"}:
        return False
    is_the_missiles = "save" not in told or "is_unavoidable" in told
    is_printed = namesakes_of(about, subject) or any(each.dice == told["damage"].dice for each in subject.strikes)
    return is_the_missiles and not is_printed


def _is_told_of_a_blow(stories: list[Story], subject: Subject) -> bool:
    """`Its hook drains a level`: one sentence has both an effect and the name of a printed attack, as its subject."""
    clues = (clue for story in stories for clue in story.clues if clue.details.keys() & {"fate", "drain", "penalty"})
    subjects = (clue.statement.words.find("its_something") for clue in clues)
    return any(named_in([Statement.of(each.text)], subject.strikes) for each in subjects if each)


def _surrounds_it(told: Details, stories: list[Story]) -> bool:
    """`Anyone within 10 feet of it must save`, when nothing before that tells of something that it does."""
    openers = [clue for story in stories for clue in (story.follows, *story.clues) if clue]
    is_timed = told.keys() & {"is_a_deed", "uses", "pause", "chance", "recharge", "at_will"}
    is_done = is_timed or any(each.is_doubtful or each.statement.words.find("its_deed") for each in openers)
    return not is_done and any(each.statement.words.find("near_it") for each in openers)


def attacks_of(told: Details, stories: list[Story], subject: Subject) -> tuple[str, ...] | None:
    """None if it comes with an attack that the block does not give the creature."""
    on_the_line = [story.passage for story in stories if story.is_on_the_attack_line]
    namesakes = [strike.name for strike in namesakes_of(told["topic"], subject)]
    if told["delivery"] is Delivery.BOTH_HIT:
        names = [strike.name for strike in subject.strikes]
        return next(((name,) for name in dict.fromkeys(names) if names.count(name) >= told.get("hits", 2)), None)
    if told["delivery"] is Delivery.THROWN and told["topic"] != "throwing":
        return ()
    if told["delivery"] is Delivery.THROWN:
        rocks = tuple(strike.name for strike in subject.strikes if Statement.of(strike.name).find("rock"))
        return rocks if subject.strikes else None
    if told["delivery"] is not Delivery.HIT:
        printed = (each.attack for each in on_the_line if each.kind is PassageKind.ATTACK)
        return (*namesakes, *(name for name in printed if not Statement.of(name).words.is_a("body_part")))
    parts = told.get("parts", ()) or (("bite",) if told.get("fate") == "swallowed" else ())
    by_part = [each.name for each in subject.strikes if _body_parts(each) & {*parts}]
    carriers = [each.attack for each in on_the_line if each.attack]
    if named := (*carriers, *(by_part if len(parts) > 1 else ())) if carriers else (*namesakes, *by_part):
        return tuple(dict.fromkeys(named))
    if named := _last_named(stories, subject) or _marked_special(subject) or _venomous(told, stories, subject):
        return named
    blows = tuple(dict.fromkeys(strike.name for strike in subject.strikes if strike.dice))
    if len({*subject.strikes}) == 1:
        blows = (subject.strikes[0].name,)
    if "touch" in parts:
        blows = tuple(name for name in blows if not WEAPON.fullmatch(name))
    lacks_the_part = {*told.get("parts", ())} - {"touch"} and not on_the_line and all(blows)
    return None if lacks_the_part or not blows else blows


def _last_named(stories: list[Story], subject: Subject) -> tuple[str, ...]:
    """`Its whip`, in the sentence that says what a hit does or in the nearest before it."""
    clues = [clue for story in stories for clue in story.clues]
    telling = next((place for place, clue in enumerate(clues) if clue.details.keys() & OUTCOMES - {"damage"}), 0)
    named = (named_in([clue.statement], subject.strikes) for clue in reversed(clues[: telling + 1]))
    return tuple(dict.fromkeys(strike.name for strike in next(filter(None, named), ())))


def _venomous(told: Details, stories: list[Story], subject: Subject) -> tuple[str, ...]:
    """The venom that prose tells of is in a sting, or else in a bite."""
    if (
        told["topic"] != "poison"
        or told.get("parts")
        or any(each.passage.kind is not PassageKind.PROSE for each in stories)
    ):
        return ()
    if not any(clue.statement.words.find("venom") for story in stories for clue in story.clues):
        return ()
    fitting = ([each.name for each in subject.strikes if part in _body_parts(each)] for part in ("sting", "bite"))
    return tuple(dict.fromkeys(next(filter(None, fitting), ())))


def _marked_special(subject: Subject) -> tuple[str, ...]:
    """The claw of `1d4 claw + special, 1d6 bite`."""
    marked = (each for each in subject.strikes if each.dice and "special" in map(str.lower, each.riders))
    return tuple(dict.fromkeys(each.name for each in marked))


def printed_as(told: Details, used: list[Clue], subject: Subject) -> Strike | None:
    """The attack line's `4d6 spines`, for the burst of spines in the prose. It is no weapon as well."""
    if told["delivery"] in (Delivery.HIT, Delivery.BOTH_HIT, Delivery.THROWN):
        return None
    words = {singular(word) for clue in used for word in clue.statement.words.text.split()} - _ANY_ATTACK
    named = [each for each in subject.strikes if is_no_blow(each) and words & {*map(singular, each.name.split())}]
    if "damage" in told:
        return next((each for each in named if each.dice == told["damage"].dice), None)
    clauses = (each for clue in used for each in clue.statement.words.split("new_clause") if each.find("delivery"))
    beside_its_area = {singular(word) for each in clauses for word in each.text.split()}
    named = [each for each in named if beside_its_area & {*map(singular, each.name.split())}]
    return named[0] if len({each.name for each in named}) == 1 and told.get("save") == "half" else None


def is_no_blow(strike: Strike) -> bool:
    """`4d6 spines`: it has dice, and is neither a weapon nor a part of the body."""
    is_a_blow = _body_parts(strike) or BLOW.fullmatch(strike.name) or WEAPON.fullmatch(strike.name)
    return bool(strike.dice) and not is_a_blow


def hold_in_place(told: Details, attacks: tuple[str, ...], subject: Subject) -> Details:
    """In `1 bite, 1 constrict`, when the constriction follows from the bite, it is no attack of its own."""
    own = tuple(strike.name for strike in namesakes_of(told["topic"], subject))
    others = tuple(name for name in attacks if name not in own)
    follows = told.get("fate") in HOLDS or told["delivery"] is Delivery.BOTH_HIT
    return {"attacks": others, "replaces": own} if follows and own and others else {}


def named_in(statements: Iterable[Statement], strikes: Iterable[Strike]) -> list[Strike]:
    """Those whose names end in a word of theirs: `bone hook`, for `its hooks`."""
    parts = (part for each in statements for part in each.words.split("besides"))
    words = {_root(word) for part in parts for word in part.text.split()}
    names = ((strike, strike.name.rpartition(" ")[2]) for strike in strikes)
    return [strike for strike, last in names if last and last not in _ANY_ATTACK and _root(last) in words]


def _root(word: str) -> str:
    """One for `charge`, `charges` and `charging`."""
    return re.sub(r"(?<=\w{3})(?:(?<=t)ting|(?<=m)med|(?<=t)ted|ing|ion|ed|e)$", "", singular(word))


def _body_parts(strike: Strike) -> set[str]:
    return set(Statement.of(strike.name).words.meanings("body_part"))


def namesakes_of(about: str, subject: Subject) -> list[Strike]:
    """The attack `heat aura`, for an aura; or `ram`, for a trait called Ram."""
    return [
        strike
        for strike in subject.strikes
        if about and strike.name and (topic(Statement.of(strike.name)) == about or stems(strike.name) == stems(about))
    ]
