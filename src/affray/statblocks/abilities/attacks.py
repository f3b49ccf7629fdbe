"""What an entry says of an attack that is printed among its numbers: how far it reaches, and when it can be made."""

from collections.abc import Iterable, Iterator, Sequence

from affray.statblocks.abilities.clues import OUTCOMES
from affray.statblocks.abilities.deliveries import Subject, is_no_blow, named_in
from affray.statblocks.abilities.facts import AttackTerm, Delivery, Reading
from affray.statblocks.abilities.found import Quote
from affray.statblocks.abilities.gathering import gather
from affray.statblocks.abilities.leftovers import left_out
from affray.statblocks.abilities.pieces import pieces
from affray.statblocks.abilities.statements import Statement
from affray.statblocks.abilities.stories import Story
from affray.statblocks.passages import Passage, PassageKind
from affray.statblocks.routines import Strike

_TERMS = ("feet", "uses", "pause")
_AS_ANY_ATTACK = {"delivery": Delivery.HIT, "targets": 1}


def read_terms(story: Story, subject: Subject) -> Reading | None:
    """`It can spit bile 30 feet, twice a day`, of a printed `1d8 spit`. None if it tells of more than that attack."""
    told, used = gather("", [story])
    words = [clue.statement for clue in used]
    alone = [each for each in _carriers(story.passage, subject.strikes) if len(each.riders) == 1]
    shots = (each for each in subject.strikes if Statement.of(each.name).find("shooting"))
    alike = [each for each in shots if "damage" in told and each.dice == told["damage"].dice]
    strikes = alone or named_in(words, filter(is_no_blow, subject.strikes)) or alike
    if len({*strikes}) != 1 or told.keys() & {"save", *OUTCOMES} - {"damage"} or "is_extra" in told:
        return None
    strike = strikes[0]
    told |= next(({"feet": each.details["feet"]} for each in used if {"damage", "feet"} <= each.details.keys()), {})
    if "damage" in told and told["damage"].dice != strike.dice:
        return None
    is_shot = any(each.words.find("shooting") for each in words)
    terms = [
        term for term in _TERMS if term in told and (is_shot or (term != "feet" and _has_another(strike, subject)))
    ]
    if not terms or any(each.words.find("spell_list") for each in words):
        return None
    reading = Reading(strike.name.capitalize() or "Attack", [clue.quote for clue in story.clues])
    reading.facts = [AttackTerm(strike.name, term, told[term]) for term in terms]
    if "is_typed" in told and "element" in told:
        reading.facts.append(AttackTerm(strike.name, "element", told["element"]))
    played = {*terms, "damage", "is_typed", "element", "parts", "is_chosen", "is_a_deed", "is_for_many"}
    for clue in story.clues:
        more = {key: value for key, value in clue.details.items() if key not in played}
        is_whole = clue in used and more.items() <= _AS_ANY_ATTACK.items()
        reading.left_out += left_out(clue.statement, "idle_in_a_power") if is_whole else [clue.quote.text]
    return reading


def charges(subject: Subject) -> Iterator[Reading]:
    """An attack that is called a charge or a dive needs a run, if the creature has another way to fight."""
    for strike in dict.fromkeys(subject.strikes):
        if strike.dice and _has_another(strike, subject) and Statement.of(strike.name).find("running_attack"):
            quote = Quote(Passage(strike.name, PassageKind.ATTACK, attack=strike.name), strike.name)
            facts = AttackTerm(strike.name, "charge")
            yield Reading(strike.name.capitalize(), [quote], [facts], assumed=["it is made only after a run"])


def hugs(subject: Subject) -> Iterator[Passage]:
    """One that is printed in a routine with a pair of claws, as in `2 claws, 1 hug`, depends on them."""
    for routine in subject.routines:
        if len({*routine}) < len(routine):
            named_so = (each for each in routine if each.dice and each.name == "hug")
            yield from (Passage(f"{each.dice} hug", PassageKind.ATTACK, attack=each.name) for each in named_so)


def limits_on(weapons: Sequence[Strike], passages: Iterable[Passage], creature: str) -> Iterator[tuple[Strike, Quote]]:
    """Each sentence that may say when one of them cannot be used. It names the attack, or one before it does."""
    for passage in passages:
        named = _carriers(passage, weapons)
        for quote, statement in pieces(passage, creature):
            goes_on = statement.is_terse or statement.find("this_power") or passage.kind is PassageKind.TRAIT
            named = named_in([statement], weapons) or [each for each in named if goes_on or is_no_blow(each)]
            for strike in dict.fromkeys(named):
                if statement.find("attack_limit") or (is_no_blow(strike) and statement.find("no_plain_attack")):
                    yield strike, quote


def _has_another(strike: Strike, subject: Subject) -> bool:
    return any(each.dice and each.name != strike.name for each in subject.strikes)


def _carriers(passage: Passage, strikes: Sequence[Strike]) -> list[Strike]:
    """Those beside which it is printed."""
    return [each for each in strikes if passage.kind is PassageKind.RIDER and each.dice and each.name == passage.attack]
