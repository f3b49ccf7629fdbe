"""From a block's passages to its abilities, each with its words and what they were understood to say."""

from collections.abc import Iterable, Iterator
from itertools import accumulate, groupby

from affray.statblocks.abilities import hedges
from affray.statblocks.abilities.attacks import read_terms
from affray.statblocks.abilities.clues import Clue
from affray.statblocks.abilities.deliveries import Subject
from affray.statblocks.abilities.facts import (
    Bonus,
    CreatureType,
    Defense,
    Fact,
    Knack,
    Luck,
    Power,
    Reading,
    Regeneration,
    Rising,
    Spell,
    Surprise,
)
from affray.statblocks.abilities.found import Quote
from affray.statblocks.abilities.leftovers import left_out
from affray.statblocks.abilities.limits import limits_a_nature, limits_what_came_before
from affray.statblocks.abilities.names import name_for_facts, name_for_power, name_for_words
from affray.statblocks.abilities.natures import natures
from affray.statblocks.abilities.pieces import pieces, whole_riders
from affray.statblocks.abilities.powers import read_power
from affray.statblocks.abilities.spells import assumed_uses, drop_passing_mentions
from affray.statblocks.abilities.statements import Statement
from affray.statblocks.abilities.stories import Story, stories_in
from affray.statblocks.abilities.topics import UNKNOWN, by_topic
from affray.statblocks.abilities.varieties import is_a_row, is_about_another, openings_of_sorts, other_varieties
from affray.statblocks.passages import Passage, PassageKind

MOST_CHARACTERS = 20_000
"""Of one creature's abilities and description."""


def read_abilities(passages: Iterable[Passage], subject: Subject) -> list[Reading]:
    """In the order in which they are told. Every sentence that may bear on a fight is in one of them."""
    passages = list(dict.fromkeys(whole_riders(passages)))
    passages, beyond = within_the_limit(passages)
    readings: list[Reading] = []
    telling: list[Story] = []
    unread: list[Story] = []
    traits = {passage.name.lower() for passage in passages if passage.kind is PassageKind.TRAIT}
    varieties = other_varieties(passages, subject.name)
    sorts = openings_of_sorts(passages, subject.name)
    for passage in passages:
        found, clues = _read_passage(passage, subject.name, traits, varieties, sorts)
        readings += found
        for story in stories_in(passage, clues):
            if story.is_telling or story.is_bare or story.is_on_the_attack_line or _adds_a_word(story):
                telling.append(story)
            else:
                unread.append(story)
    prose = [clue for story in (*telling, *unread) for clue in story.clues if not clue.statement.is_terse]
    for about, stories in by_topic(telling).items():
        power = read_power("" if about.startswith(UNKNOWN) else about, stories, subject, prose)
        if power and (twin := next((each for each in readings if _do_the_same(each, power)), None)):
            twin.quotes += power.quotes
            twin.left_out += power.left_out
        elif power:
            power.name = name_for_power(about, stories, [each.name for each in readings])
            readings.append(power)
        else:
            found, others = _short_of_a_power(about, stories, subject)
            readings += found
            unread += others
    drop_passing_mentions(readings)
    if any(clue.statement.words.find("not_undead") for clue in prose):
        _drop_turning(readings)
    if any(clue.statement.words.find("lapse") for clue in prose):
        _drop_weapon_immunity(readings)
    order = {passage: place for place, passage in enumerate(passages)}
    readings += _listed(unread, order)
    readings.sort(key=lambda reading: order[reading.quotes[0].passage])
    if beyond:
        readings.append(Reading("Too long to read", [Quote(passage, passage.text) for passage in beyond]))
    return joined_by_name(readings)


def _drop_turning(readings: list[Reading]) -> None:
    """What can be Turned is undead, unless its entry says that it is not."""
    for reading in readings:
        words = Statement.of(reading.quotes[0].text).words
        if words.find("turned_by_clerics") and not words.find("is_of_kind") and CreatureType("undead") in reading.facts:
            reading.facts.remove(CreatureType("undead"))
            reading.left_out.append(reading.quotes[0].text)


def _drop_weapon_immunity(readings: list[Reading]) -> None:
    """One that lapses whenever the creature attacks would hardly ever hold."""
    for reading in readings:
        kept = [fact for fact in reading.facts if not (isinstance(fact, Defense) and fact.how == "only")]
        if kept != reading.facts:
            reading.facts = kept
            reading.left_out += [quote.text for quote in reading.quotes]


def _short_of_a_power(about: str, stories: list[Story], subject: Subject) -> tuple[list[Reading], list[Story]]:
    """The terms of printed attacks, and what the attack line lists under a name. Then the stories that are neither."""
    terms = {story: reading for story in stories if (reading := read_terms(story, subject))}
    others = [story for story in stories if story not in terms]
    if not any(story.is_on_the_attack_line for story in others):
        return list(terms.values()), others
    quotes = [clue.quote for story in others for clue in story.clues]
    return [*terms.values(), Reading(name_for_power(about, others), quotes)], []


def within_the_limit(passages: list[Passage]) -> tuple[list[Passage], list[Passage]]:
    """Those that are read, and those that are only listed."""
    lengths = accumulate(len(passage.name) + len(passage.text) + 1 for passage in passages)
    within = sum(length <= MOST_CHARACTERS for length in lengths)
    return passages[:within], passages[within:]


def _do_the_same(first: Reading, second: Reading) -> bool:
    """A block may tell one ability twice, in words that have nothing in common. It must not be played twice."""
    one, other = next(iter(first.facts), None), second.facts[0]
    if not isinstance(one, Power) or not isinstance(other, Power):
        return False
    outcomes = {(each.delivery, each.fate, each.drain, each.damage, each.ongoing) for each in (one, other)}
    return len(outcomes) == 1 and set(other.attacks) <= set(one.attacks)


def _adds_a_word(story: Story) -> bool:
    """`Cloud of chlorine` says what a breath is made of, and `its venom causes boils` that a poison may not kill."""
    first = story.clues[0]
    if story.topic == "breath":
        return "element" in first.details
    return story.topic == "poison" and any(clue.statement.words.find("effect") for clue in story.clues)


def _read_passage(
    passage: Passage, creature: str, traits: set[str], varieties: set[str], sorts: dict[str, bool]
) -> tuple[list[Reading], list[Clue]]:
    """What it says of the creature itself; and its other statements, which may tell what it does to others."""
    readings: list[Reading] = []
    clues: list[Clue] = []
    is_trait, of_a_few = passage.kind is PassageKind.TRAIT and bool(passage.name), False
    is_apart = False
    parts = list(pieces(passage, creature))
    telling = _telling_places(parts) if passage.kind is PassageKind.PROSE else set()
    for place, (quote, statement) in enumerate(parts):
        if passage.kind is PassageKind.LABELLED and quote.text.lower() in traits:
            readings.append(Reading(quote.text, [quote]))  # it only points to the trait of that name
            continue
        sort = next((each for each in sorts if quote.text.lower().startswith(each)), "")
        if passage.kind is PassageKind.PROSE and of_a_few:
            of_a_few = not hedges.is_about_them_all(statement) and not sort
        is_apart = sorts.get(sort, is_apart) or is_a_row(passage)
        of_a_few |= is_apart or is_about_another(statement, varieties)
        goes_on = bool((readings or clues) and statement.find("refers_back"))
        if passage.kind is PassageKind.PROSE and not goes_on and place not in telling:
            of_a_few |= hedges.is_about_a_few(statement)
            continue
        if passage.kind is PassageKind.REMARK and not Statement.of(passage.text).find("known_word"):
            break
        if is_apart:
            clues.append(Clue(quote, statement, "", {}, is_doubtful=True))
            continue
        statement.take("victims_proof")
        is_a_part = is_trait and place > 0 and bool(statement.find("sub_heading")) and not statement.find("spell_list")
        of_a_few |= is_a_part or hedges.is_about_a_few(statement)
        facts, unread = ([], []) if of_a_few else _natures_by_clause(statement)
        if any(isinstance(fact, Bonus) for fact in facts) and _bind_a_bonus(clues, is_first=is_trait and not readings):
            facts = []
        if _is_standing(facts) and any(limits_what_came_before(each) for _, each in parts[place + 1 : place + 2]):
            facts = []
        says_more = all(isinstance(fact, CreatureType) for fact in facts) and bool(statement.find("topic"))
        if facts:
            name = passage.name if is_trait else name_for_facts(facts)
            readings.append(Reading(name, [quote], facts, [] if says_more else unread, assumed_uses(statement, facts)))
        if not facts or says_more:
            is_bound = of_a_few or (bool(clues) and clues[-1].binds_what_follows)
            clues.append(Clue.of(quote, statement.afresh(), is_doubtful=is_bound))
    return readings, clues


def _bind_a_bonus(before: list[Clue], *, is_first: bool) -> bool:
    """A trait that begins with a condition does. So does a sentence such as `Once a day it can fly into a rage`."""
    if not before:
        return False
    return (is_first and before[0].is_doubtful) or bool(before[-1].statement.words.find("passing_state"))


def _telling_places(parts: list[tuple[Quote, Statement]]) -> set[int]:
    """Those of the parts that may bear on a fight. What semicolons join is description only if all of it is."""
    telling: set[int] = set()
    start = 0
    for end, (quote, _) in enumerate(parts, 1):
        if not quote.text.endswith(";") or end == len(parts):
            if any(hedges.may_bear_on_a_fight(statement) for _, statement in parts[start:end]):
                telling.update(range(start, end))
            start = end
    return telling


def _natures_by_clause(statement: Statement) -> tuple[list[Fact], list[str]]:
    """And the words that they leave out. What comes before a clause with a condition is not bound by it."""
    if facts := _natures(statement):
        is_a_portrait = all(isinstance(fact, CreatureType) or fact is Knack.DARKVISION for fact in facts)
        return facts, left_out(statement, "idle_in_a_portrait" if is_a_portrait else "idle")
    clauses, unread = statement.clauses(), list[str]()
    for place, clause in enumerate(clauses if len(clauses) > 1 else ()):
        found = _natures(clause)
        facts += found
        unread += left_out(clause) if found else [clause.text]
        if not found and (hedges.is_conditional(clause) or hedges.is_negated(clause) or clause.find("for_a_time")):
            is_a_proviso = clause.words.find("proviso")
            return [] if is_a_proviso else facts, unread + [each.text for each in clauses[place + 1 :]]
    return [], []


def _natures(statement: Statement) -> list[Fact]:
    """None, if it is negated or has a condition. Surprise nearly always has one, which is then left out."""
    facts, is_in_a_state = natures(statement), statement.find("in_a_state")
    statement.take_all("idiom")
    if not facts or any(isinstance(fact, Surprise) for fact in facts):
        return facts if not facts or not hedges.is_negated_before(statement, "surprise") else []
    statement.take("usual_form")
    is_passing = not any(isinstance(fact, Spell | Rising) for fact in facts) and statement.find("for_a_time")
    is_limited = is_passing or is_in_a_state or (_is_standing(facts) and limits_a_nature(statement))
    if is_limited or hedges.is_negated(statement) or hedges.is_conditional(statement):
        return [fact for fact in facts if isinstance(fact, CreatureType)]
    return facts


def _is_standing(facts: list[Fact]) -> bool:
    return any(isinstance(fact, Defense | Bonus | Regeneration | Luck) for fact in facts)


def _listed(stories: list[Story], order: dict[Passage, int]) -> Iterator[Reading]:
    """What was not understood. The sentences of one paragraph are kept together."""
    stories = sorted(stories, key=lambda story: order[story.passage])
    for passage, together in groupby(stories, key=lambda story: story.passage):
        told = [[clue.quote for clue in story.clues] for story in together]
        for quotes in [_in_order(passage, told)] if passage.kind is PassageKind.PROSE else told:
            yield Reading(name_for_words(quotes[0]), quotes)


def _in_order(passage: Passage, stories: list[list[Quote]]) -> list[Quote]:
    places = {quote.text: place for place, (quote, _) in enumerate(pieces(passage))}
    return sorted((quote for story in stories for quote in story), key=lambda quote: places[quote.text])


def joined_by_name(readings: list[Reading]) -> list[Reading]:
    """A trait is one ability, however many things it says, and even if a page tells it twice."""
    joined: dict[str, Reading] = {}
    for reading in readings:
        first = joined.setdefault(reading.name.lower(), reading)
        if first is not reading:
            if bool(first.facts) != bool(reading.facts):
                unplayed = reading if first.facts else first
                first.left_out += [quote.text for quote in unplayed.quotes if _says_something(quote, first.name)]
            first.quotes += reading.quotes
            first.facts += reading.facts
            first.left_out += reading.left_out
            first.assumed += reading.assumed
            first.sources |= reading.sources
    return list(joined.values())


def _says_something(quote: Quote, name: str) -> bool:
    return quote.text.lower() not in ("", name.lower()) and not Statement.of(quote.text).words.is_a("cross_reference")
