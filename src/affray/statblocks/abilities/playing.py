"""A block's abilities as a rule set plays them, after the referee's corrections, and the notes on all the rest."""

import re
from collections.abc import Iterator
from dataclasses import MISSING, dataclass, fields, replace
from typing import Any

from affray.core import limits
from affray.core.errors import InputError
from affray.core.spelling import fold, listed
from affray.statblocks.abilities import measures
from affray.statblocks.abilities.attacks import charges, hugs, limits_on
from affray.statblocks.abilities.clashes import clashes
from affray.statblocks.abilities.deliveries import Subject
from affray.statblocks.abilities.dialect import Dialect, Keys
from affray.statblocks.abilities.facts import (
    OUTLASTS_THE_FIGHT,
    Defense,
    Delivery,
    Fact,
    Feeding,
    Power,
    Reading,
    Spell,
)
from affray.statblocks.abilities.found import FoundAbility
from affray.statblocks.abilities.keys import KeyWriter, merged
from affray.statblocks.abilities.movement import flight, senses
from affray.statblocks.abilities.pieces import label_of
from affray.statblocks.abilities.power_keys import IN_PLACE, NEW_DICE
from affray.statblocks.abilities.reader import MOST_CHARACTERS, joined_by_name, read_abilities, within_the_limit
from affray.statblocks.abilities.spells import UNNAMED_SPELLS
from affray.statblocks.abilities.statements import Statement
from affray.statblocks.block import StatBlock
from affray.statblocks.clauses import singular
from affray.statblocks.labels import Label
from affray.statblocks.passages import Passage, PassageKind
from affray.statblocks.routines import Strike
from affray.statblocks.spans import Use
from affray.statblocks.stats import Stats
from affray.statblocks.text import sentences_of, shortened


@dataclass(frozen=True, slots=True)
class Played:
    keys: Keys
    """For the creature's entry."""
    routines: list[list[tuple[Strike, Keys]]]
    """The attacks that are weapons, each with the keys that abilities add to it."""


def play_abilities(block: StatBlock, stats: Stats, dialect: Dialect) -> Played:
    """It sets the block's `abilities`, and adds to its notes whatever is assumed or not played."""
    named = _named_by_prose(block, stats.attacks.routines)
    subject = Subject(block[Label.NAME], int(stats.life.hd or 0), named, block.summoned)
    passages = [passage for passage in block.passages if not _points_elsewhere(block, passage)]
    readings = [
        *read_abilities([*passages, *hugs(subject)], subject),
        *charges(subject),
        *flight(block, stats),
        *senses(block),
    ]
    keys = play_readings(block, readings, subject, dialect)
    added = keys.pop("attacks", {})
    armed = ([(strike, added.get(strike.name, {})) for strike in routine] for routine in subject.routines)
    routines = [weapons for routine in armed if (weapons := [each for each in routine if _is_a_weapon(*each)])]
    routines += [[(Strike(name, keys.pop(NEW_DICE)), keys)] for name, keys in _new_attacks(added)]
    block.notes += _lost_limits(block, passages, [strike for routine in routines for strike, _ in routine])
    if not routines:
        cause = "it has no weapon" if keys.keys() & {"abilities", "spells", "maleficence"} else "no damage is given"
        block.notes.append(f"{cause}, so it has {dialect.empty_hands}")
    if not block.abilities and (stars := re.findall(r"\*+", block[Label.HD])):
        block.notes.append(f"not modelled: the special abilities that {max(stars)} marks")
    return Played(keys, routines)


def _lost_limits(block: StatBlock, passages: list[Passage], weapons: list[Strike]) -> Iterator[str]:
    """A note for each weapon that the entry limits, in words that are not played."""
    played = [ability for ability in block.abilities if ability.played]
    heeded = {
        quote
        for ability in played
        for quote in ability.quotes
        if not any(words in quote.text and Statement.of(words).find("attack_limit") for words in ability.left_out)
    }
    for strike, quote in limits_on(weapons, within_the_limit(passages)[0], block[Label.NAME]):
        if quote not in heeded:
            name = strike.name or strike.dice
            yield f"its {name} attack is played as a plain one, without this: {quote.text.rstrip(';')}"


def _new_attacks(added: Keys) -> list[tuple[str, Keys]]:
    return [(name, dict(keys)) for name, keys in added.items() if NEW_DICE in keys]


def _named_by_prose(block: StatBlock, routines: list[list[Strike]]) -> list[list[Strike]]:
    """With `Damage: 1-10/1-10/1-4`, `the sting does 1-4` tells which attack is the sting."""
    strikes = [strike for routine in routines for strike in routine]
    if len({strike.dice for strike in strikes}) < 2 or any(strike.name or strike.riders for strike in strikes):
        return routines
    told: dict[str, set[str]] = {}
    prose = " ".join(each.text for each in block.passages if each.kind is PassageKind.PROSE and not each.shared)
    for sentence in sentences_of(prose[:MOST_CHARACTERS]):
        for found in Statement.of(sentence).words.find_all("blow_and_dice"):
            told.setdefault(measures.dice(found), set()).add(singular(found.text.split()[0]))
    names = {dice: min(words) for dice, words in told.items() if len(words) == 1 and dice}
    return [[strike._replace(name=names.get(strike.dice, "")) for strike in routine] for routine in routines]


def play_readings(block: StatBlock, readings: list[Reading], subject: Subject, dialect: Dialect) -> Keys:
    told = [(reading, _correction(block, reading.name)) for reading in joined_by_name(readings)]
    meant = [reading if words is None else _corrected(reading, words, subject) for reading, words in told]
    facts = [fact for reading in meant for fact in reading.facts]
    clashing = clashes(facts)
    block.notes += dict.fromkeys(clashing.values())
    known = [fact for fact in facts if not isinstance(fact, Defense | Feeding) or fact not in clashing]
    keys: Keys = {}
    for (original, words), reading in zip(told, meant, strict=True):
        writer = KeyWriter(reading.name.lower()[: limits.NAME_LENGTH], subject, dialect, known, list(reading.assumed))
        ability = _found(block, reading, writer, words or _sentence(original))
        block.abilities.append(ability)
        block.notes += _notes(ability, writer.assumed, is_off=words == "")
        keys = merged(keys, ability.keys if ability.played else _attacks_in_place(original))
    return keys


def key_of(creature: str, ability: str) -> str:
    """`cave-ghoul/paralysis`."""
    return "/".join("-".join(re.findall(r"[^\W_]+", name.lower())) for name in (creature, ability))


def _points_elsewhere(block: StatBlock, passage: Passage) -> bool:
    """`see below`, beside an attack, is no ability. It is set aside."""
    if passage.kind is not PassageKind.RIDER or not Statement.of(passage.text).words.is_a("cross_reference"):
        return False
    block.settle(passage, Use.SET_ASIDE, "cross-reference")
    return True


def _correction(block: StatBlock, name: str) -> str | None:
    """One that is given by a name, and not by a key, is for every creature that has such an ability."""
    if (key := key_of(block[Label.NAME], name)) in block.corrections:
        return block.corrections[key].strip()
    return next((words.strip() for each, words in block.corrections.items() if fold(each) == fold(name)), None)


def _corrected(reading: Reading, words: str, subject: Subject) -> Reading:
    """The new words are read under the old name, and for the same attacks."""
    on_the_line = [quote.passage for quote in reading.quotes if quote.passage.attack]
    passages = [replace(each, text=words, name=reading.name) for each in on_the_line if reading.name != "Spells"]
    again = read_abilities(passages or [Passage(words, PassageKind.TRAIT, reading.name)], subject) if words else []
    return Reading(
        reading.name,
        reading.quotes,
        facts=[fact for each in again for fact in each.facts],
        left_out=[text for each in again for text in each.left_out],
        assumed=[text for each in again for text in each.assumed],
        sources={key: text for each in again for key, text in each.sources.items()},
    )


def _found(block: StatBlock, reading: Reading, writer: KeyWriter, sentence: str) -> FoundAbility:
    """It is played if any of its facts is. If some are not, its words are kept too."""
    keys: Keys = {}
    left_out, played = list(reading.left_out), False
    for fact in reading.facts:
        each = _written(fact, writer) if fact in writer.known else None
        keys, played = merged(keys, each or {}), played or each is not None
        if each is None:
            left_out.append(fact.name if isinstance(fact, Spell) else sentence)
        elif isinstance(fact, Power):
            left_out += [reading.sources[term] for term in _idle_terms(fact, writer) if term in reading.sources]
    key, remainder = (
        key_of(block[Label.NAME], reading.name),
        tuple(dict.fromkeys(filter(None, left_out))) if played else (),
    )
    return FoundAbility(key, reading.name, sentence, played, tuple(reading.quotes), keys, remainder)


def _idle_terms(power: Power, writer: KeyWriter) -> Iterator[str]:
    """Those that were read, and yet make no difference to its keys: the range of a bite, or the rounds of a fall."""

    def outcome(power: Power) -> tuple[Keys | None, list[str]]:
        trial = replace(writer, assumed=[])
        return trial.write(power), trial.assumed

    whole = outcome(power)
    defaults: dict[str, Any] = {each.name: each.default for each in fields(power) if each.default is not MISSING}
    for term, default in defaults.items():
        is_told = getattr(power, term) not in (default, OUTLASTS_THE_FIGHT)
        if is_told and outcome(replace(power, **{term: default})) == whole:
            yield term


def _written(fact: Fact, writer: KeyWriter) -> Keys | None:
    """None if the rule set cannot say it."""
    if fact == UNNAMED_SPELLS:
        return _some_spell(writer)
    try:
        keys = writer.write(fact)
    except InputError:
        return None
    if keys is None:
        return None
    entry = {key: value for key, value in keys.items() if key != "attacks"}
    for added in keys.get("attacks", {}).values():
        if not added.keys() & {IN_PLACE, NEW_DICE}:
            entry["weapons"] = [writer.dialect.weapon(Strike("", "1"), added)]
    return keys if writer.dialect.accepts(entry) else None


def _some_spell(writer: KeyWriter) -> Keys | None:
    """Only for a caster who would otherwise have nothing to fight with."""
    has_spells = any(isinstance(fact, Spell) and writer.dialect.spell(fact) for fact in writer.known)
    if has_spells or any(strike.dice for strike in writer.subject.strikes):
        return None
    keys, words = writer.dialect.some_spell(max(1, writer.subject.hit_dice))
    writer.assumed.append(f"it has {words}, since no spell that Affray knows is named")
    return keys


def _attacks_in_place(reading: Reading) -> Keys:
    """An aura that is turned off does not become a weapon."""
    powers = [fact for fact in reading.facts if isinstance(fact, Power) and not fact.is_on_a_hit]
    powers = [power for power in powers if power.delivery is not Delivery.THROWN]
    return {"attacks": {attack: {IN_PLACE: True} for power in powers for attack in power.attacks}}


def _is_a_weapon(strike: Strike, added: Keys) -> bool:
    return IN_PLACE not in added and bool(strike.dice or "on_hit" in added)


def _sentence(reading: Reading) -> str:
    """What a trait or a paragraph says. That makes the attack line's words needless, but not its unplayed dice."""
    quotes = reading.quotes
    lost = [] if reading.facts else [quote for quote in quotes if Statement.of(quote.text).words.find("dice")]
    is_told = any(not quote.passage.attack for quote in quotes)
    told = [quote for quote in quotes if not quote.passage.attack or quote in lost] if is_told else quotes
    parts, last = [], None
    for quote in {(quote.passage.name, quote.text): quote for quote in told}.values():
        passage = quote.passage
        is_headed = passage is not last and label_of(passage)
        joint = "" if last is None or parts[-1].endswith((".", ";", "!", "?", ".)")) else ";"
        parts.append(f"{joint} {passage.name}: {quote.text}".rstrip(": ") if is_headed else f"{joint} {quote.text}")
        last = passage
    return "".join(dict.fromkeys(parts)).strip("; ")


def _notes(ability: FoundAbility, assumed: list[str], *, is_off: bool) -> list[str]:
    if not ability.played:
        return [shortened(f"{'turned off' if is_off else 'not modelled'}: {ability.sentence}", MOST_CHARACTERS)]
    name, notes = ability.name.lower(), []
    if assumed:
        notes.append(f"{name}: it is assumed that {listed(list(dict.fromkeys(assumed)))}")
    if ability.left_out:
        left_out = "; ".join(text.rstrip(".;") for text in ability.left_out)
        notes.append(shortened(f"not modelled, of {name}: {left_out}", MOST_CHARACTERS))
    return notes
