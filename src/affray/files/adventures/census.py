"""Who is in one room: its blocks and the mentions in its prose, with each creature counted once."""

import re
from collections import ChainMap
from dataclasses import replace

from affray.core import limits
from affray.core.errors import InputError
from affray.core.notation import parse_dice
from affray.files.adventures import absences, words
from affray.files.adventures.counts import AMOUNT, ORDINALS, UNSTATED, Count, count_of_hit_points
from affray.files.adventures.fields import BlockWords
from affray.files.adventures.mentions import STATS_FROM, Mention, mentions_in, other_counted_words
from affray.files.adventures.names import Names, Source, Stats, is_plural, names_in_room, stem
from affray.files.adventures.others import Context, Others, others_in, round_of_arrival
from affray.files.adventures.sentences import Sentence
from affray.files.adventures.sightings import Sighting
from affray.files.importer import ImportedCreature
from affray.statblocks.text import without_asides

_MORE = re.compile(rf"\b(?:more|other|another|additional|further|{'|'.join(ORDINALS)})\b")
_SAME_ONE = re.compile(
    r",? (?:named |called |known as |is |now |(?:now |long )?(?:become|turned(?: into)?|risen as) |the |\()?"
    r"(?:(?:an?|the) (?:[\w-]+ ){0,2})?|\s*\(",
    re.I,
)
_ONLY_IF = re.compile(r"\b(?:if|unless|chance|at night|by day)\b|[0-9]%|\b[1-5][- ]in[- ]6\b", re.IGNORECASE)
_STATS_FROM = re.compile(rf" {STATS_FROM}(?:an? )?")
_OTHER_NATURE = re.compile(rf"\b{words.OTHER_NATURE}\b")
_WHENEVER = re.compile(r"\b(?:if|when|whenever|once|until|unless|while|each time) $")
_WHEN_HURT = re.compile(
    r"(?:, )?(?:if|when|once|while|after) (?:being )?(?:reduced|wounded|hurt|hit|struck|slain|killed)\b"
)
_COMES = re.compile(rf" (?:\w+ly |will )?(?:{words.COMES}|rise|burst|leap|spring|wake|awaken)s?\b")
_FOR_EACH = re.compile(r"\b(?:each|every) (?:[\w-]+ ){1,5}?(?:holds?|contains?|houses?|hides?)\b")
_GROUPS = re.compile(rf"\b(?:{AMOUNT}) (?:[a-z]+ )?[a-z]+s of $")
_IN_EACH = re.compile(r"\b(?:on|in|at|to|by|behind|beside|under|inside|from) (?:each|every|either|both) [a-z]")
_COMPANY = re.compile(r"\b(?:with|and) (?:its|his|her|their) (?:[\w-]+ )?(?:mates?|twin|brood|cubs|pups|offspring)\b")
_UNCERTAIN = "the text makes it a matter of chance, or of what the party does"
_ONLY_NAMED = "it is taken to be here, since the room names it"
_LONGEST_BLOCK = 400
_MOST_KINDS = 10
_ONE = Count("1", "the singular")


def census(sentences: list[Sentence], blocks: list[ImportedCreature], names: Names) -> list[Sighting]:
    """In the order of the text. Every one of the blocks is counted, unless the text has it elsewhere."""
    own = [Stats.of_block(block, Source.ROOM) for block in blocks]
    in_reach = ChainMap(names_in_room(own), names)
    room, in_blocks = _Census(), BlockWords(blocks)
    for sentence in sentences:
        mentions = mentions_in(sentence, in_reach)
        others = [each for each in others_in(sentence, mentions) if in_blocks.without([each.mention])]
        taken = {place for each in others for place in range(each.mention.start, each.mention.end)}
        named = (each for each in mentions if each.start not in taken and each.name.lower() not in ORDINALS)
        room.read(sentence, in_blocks.without(named), others)
        for other in in_blocks.without(other_counted_words(sentence, [*mentions, *(each.mention for each in others)])):
            room.pass_over(other, "it is not known to be a creature")
    return room.sightings(own)


def sighting_of(mention: Mention, count: Count | None = None, passed_over: str = "") -> Sighting:
    count = count or mention.count or (_guess(UNSTATED) if mention.is_plural else _ONE)
    return Sighting(
        name=_name(mention),
        count=count,
        stats=mention.stats,
        line=mention.line,
        place=mention.sentence.start + mention.start,
        sentence=mention.sentence.quoted(mention.start, mention.end),
        passed_over=passed_over or _beyond_counting(count),
        doubts=() if passed_over else _doubts(mention, count),
    )


class _Census:
    def __init__(self) -> None:
        self._counted: dict[object, list[Sighting]] = {}
        self._unnumbered: dict[object, list[Mention]] = {}
        self._passed: list[tuple[object, Sighting]] = []
        self._more: dict[object, list[Sighting]] = {}
        self._unclear: list[Others] = []
        self._context = Context()

    def read(self, sentence: Sentence, mentions: list[Mention], others: list[Others]) -> None:
        told: list[tuple[int, tuple[Mention, Mention | None] | Others]]
        told = [(pair[0].start, pair) for pair in _one_for_each(mentions)]
        told += ((each.mention.start, each) for each in others)
        place = 0
        for start, each in sorted(told, key=lambda each: each[0]):
            self._context = self._context.past(sentence.text[place:start], sentence)
            if isinstance(each, Others):
                self._take_others(each)
                place = each.mention.end
            else:
                self._take(*each)
                place = each[0].end
        self._context = self._context.past(sentence.text[place:], sentence)

    def _take(self, mention: Mention, other_name: Mention | None) -> None:
        if reason := absences.why_absent(mention):
            self.pass_over(mention, reason)
            if mention.count and reason not in absences.SAID_OF_THOSE_PRESENT:
                self._context = replace(self._context, thing_beside=True, thing_since=True)
            elif reason == absences.PART:
                self._context = replace(self._context, is_divided=True)
            return
        beside = (each for each in self._context.creatures[-_MOST_KINDS:] if each.sentence is mention.sentence)
        self._context = Context((*beside, mention))
        count = mention.count or (other_name and other_name.count)
        is_known = _has_a_block_here(mention) or _identity(mention) in self._counted
        if count and not (is_known and _is_any_of_its_kind(mention)):
            self._count(mention, count)
        else:
            self._unnumbered.setdefault(_identity(mention), []).append(mention)

    def sightings(self, blocks: list[Stats]) -> list[Sighting]:
        for stats in blocks:
            if (stats, "") not in self._counted and not self._has_a_role(stats):
                self._counted[stats, ""] = [self._by_its_block(stats)]
        for identity, mentions in self._unnumbered.items():
            if identity not in self._counted:
                self._settle(identity, mentions)
        for identity, more in self._more.items():
            self._counted.setdefault(identity, []).extend(more)
        counted = self._with_the_unclear([each for alike in self._counted.values() for each in alike])
        passed = {
            (each.name, each.passed_over): each
            for identity, each in reversed(self._passed)
            if self._is_news(identity, each)
        }
        return sorted([*counted, *passed.values()], key=lambda each: (each.line, each.place))

    def _count(self, mention: Mention, count: Count) -> None:
        """A second number is the same creatures told again, unless it says `three more`."""
        is_first = not (self._counted or self._unnumbered)
        alike, seen = self._counted.setdefault(_identity(mention), []), sighting_of(mention, count)
        if not alike or _MORE.search(mention.lead.words) or re.search(r"\b(?:another|further) $", mention.before_lead):
            alike.append(seen if is_first else replace(seen, arrives=round_of_arrival(mention)))
        elif count.value != alike[0].count.value:
            kept, other = (seen, alike[0]) if _weight(seen) > _weight(alike[0]) else (alike[0], seen)
            are_some_of_them = other is seen and mention.before_lead.endswith("the ")  # the two toughest orcs
            if not (other.count.is_guessed or are_some_of_them):
                doubt = f"if this is {other.count.value} more, raise the number: “{other.sentence}”"
                kept = replace(kept, doubts=(*kept.doubts, doubt))
            alike[0] = kept

    def _take_others(self, others: Others) -> None:
        """They are of the kind that was named last, or of the one whose number `a fourth` follows."""
        context, mention = self._context, others.mention
        kinds = {_identity(each): each for each in context.creatures}
        if others.ordinal:
            next_of = {key: each for key, each in kinds.items() if self._so_far(key) + 1 == others.ordinal}
            if not next_of and any(self._so_far(key) >= others.ordinal for key in kinds):
                return
            kinds = next_of
        if others.is_like_a_thing and not others.acts and (context.thing_since or not context.creatures):
            return
        if len(kinds) != 1 or not others.count or absences.may_be_away(mention) or not context.leaves_no_doubt(others):
            self._unclear.append(others)
            return
        ((identity, kind),) = kinds.items()
        seen = replace(sighting_of(mention, others.count), name=_name(kind), stats=kind.stats, doubts=())
        if absences.is_dead(mention):
            self._passed.append((identity, replace(seen, passed_over=absences.DEAD)))
        else:
            self._add(identity, seen, others)

    def _add(self, identity: object, seen: Sighting, others: Others) -> None:
        mention, alike = others.mention, self._counted.get(identity)
        arrives = round_of_arrival(mention)
        is_hedged = absences.is_in_doubt(mention) or _ONLY_IF.search(mention.before + mention.after)
        if is_hedged or _may_be_more(mention) or (arrives == 1 and others.may_come_later):
            when = "be there from the start" if arrives == 1 else f"come in round {arrives}"
            seen = replace(seen, doubts=(f"{seen.count.value} more taken to {when}: “{seen.sentence}”",))
        elif others.ordinal and arrives == 1 and alike and alike[0].count.value.isdigit():
            basis = f"{alike[0].count.basis} and “{ORDINALS[others.ordinal - 2]}”"
            alike[0] = replace(alike[0], count=Count(str(int(alike[0].count.value) + 1), basis))
            return
        self._more.setdefault(identity, []).append(replace(seen, arrives=arrives))

    def _so_far(self, identity: object) -> int:
        """As far as an ordinal can go. `The ogre` is one."""
        alike, more = (each.get(identity, [])[: len(ORDINALS) + 1] for each in (self._counted, self._more))
        is_one = not alike and not self._unnumbered[identity][0].is_plural
        return is_one + sum(int(each.count.value) for each in (*alike, *more) if each.count.value.isdigit())

    def _with_the_unclear(self, counted: list[Sighting]) -> list[Sighting]:
        """The first creature of the room has the warnings. If it has none, whatever acts is one with no stats."""
        if not counted:
            return [sighting_of(each.mention, each.count) for each in self._unclear if each.acts]
        quoted = (each.mention.sentence.quoted(each.mention.start, each.mention.end) for each in self._unclear)
        doubts = (f"if this is more of these or of another creature, add them: “{each}”" for each in quoted)
        return [replace(counted[0], doubts=(*counted[0].doubts, *dict.fromkeys(doubts))), *counted[1:]]

    def pass_over(self, mention: Mention, reason: str) -> None:
        self._passed.append((_identity(mention), sighting_of(mention, passed_over=reason)))

    def _has_a_role(self, stats: Stats) -> bool:
        """The block of a Goblin is for `4 goblin guards`."""
        return any(each.stats is stats for alike in self._counted.values() for each in alike)

    def _by_its_block(self, stats: Stats) -> Sighting:
        block, mentions = stats.block, self._unnumbered.get((stats, ""), [])
        assert block
        count = count_of_hit_points(block.original)
        if not count and "count" in block.creature:
            count = Count(str(block.creature["count"]), "its block")
        if not count and (is_plural(stats.name) or any(each.is_plural for each in mentions[:1])):
            count = _guess(UNSTATED)
        if mentions:
            return sighting_of(mentions[0], count or _ONE)
        count = count or Count("1", "its one block")
        return Sighting(stats.name, count, stats, block.line, doubts=_doubts_of(count))

    def _settle(self, identity: object, mentions: list[Mention]) -> None:
        """With no number anywhere in the room, it counts only if it is plainly there."""
        plain = next(filter(absences.is_plainly_there, mentions), None)
        likely = next(filter(absences.may_be_there, mentions), None)
        mention = plain or likely or mentions[0]
        if self._is_said_again(mention):
            return
        if self._is_a_rank(mention):
            self.pass_over(mention, "it is taken to be one of those who are counted")
        elif plain or likely:
            seen = sighting_of(mention)
            self._counted[identity] = [seen if plain else replace(seen, doubts=(*seen.doubts, _ONLY_NAMED))]
        else:
            self.pass_over(mention, "nothing says that it is here, or how many")

    def _is_said_again(self, mention: Mention) -> bool:
        """`The rats` are the giant rats."""
        word = stem(mention.name.split()[-1])
        earlier = (each for alike in self._counted.values() for each in alike if each.line <= mention.line)
        return not mention.role and any(word in map(stem, each.name.split()) for each in earlier)

    def _is_a_rank(self, mention: Mention) -> bool:
        """`The guards` are the orcs who were counted before."""
        is_a_role = re.fullmatch(rf"(?:{words.TROOPS}|{words.LEADERS})s?", mention.name.lower())
        has_others = any(each.line <= mention.line for alike in self._counted.values() for each in alike)
        return bool(
            is_a_role and mention.lead.is_definite and not mention.role and not _has_a_block(mention) and has_others
        )

    def _is_news(self, identity: object, passed: Sighting) -> bool:
        """`The ogre's club` is not worth a line, where the ogre is counted."""
        return identity not in self._counted or passed.passed_over not in absences.SAID_OF_THOSE_PRESENT


def _one_for_each(mentions: list[Mention]) -> list[tuple[Mention, Mention | None]]:
    """`Grask, an ogre` is one creature, and so is each of `5 diggers (as bandits)`. The better stats stand."""
    found: list[tuple[Mention, Mention | None]] = []
    for mention in mentions:
        last = found[-1][0] if found else None
        between = mention.sentence.text[last.end : mention.start] if last else ""
        if last and _STATS_FROM.fullmatch(between.lower()) and not _has_a_block(last):
            found[-1] = replace(last, stats=mention.stats, role=last.name), None
        elif last and _SAME_ONE.fullmatch(between) and _is_a_person(last, mention) != _is_a_person(mention, last):
            found[-1] = (last, mention) if _is_a_person(last, mention) else (mention, last)
        else:
            found.append((mention, None))
    return found


def _is_a_person(mention: Mention, kind: Mention) -> bool:
    """Whether it is a proper name with a block of its own, beside a word for what it is."""
    is_proper = mention.name[0].isupper() and not (mention.lead.words or mention.count or mention.is_plural)
    return is_proper and _has_a_block(mention) and not kind.is_plural


def _is_any_of_its_kind(mention: Mention) -> bool:
    """`If a stirge hits…`, `When wounded, a stirge…`, or `a stirge` in what is told of it after its block."""
    if not mention.lead.words.startswith(("a ", "an ")) or mention.is_plural or _MORE.search(mention.lead.words):
        return False
    if _WHENEVER.search(mention.before_lead) or any(map(_WHEN_HURT.match, (mention.before, mention.after))):
        return not _COMES.match(mention.after)
    block = _has_a_block_here(mention) and mention.stats and mention.stats.block
    if not block or absences.is_plainly_there(mention):
        return False
    is_under_its_name = mention.sentence.paragraph.pieces[0].lower().startswith(block.name.lower())
    return mention.line > block.line or (
        mention.line == block.line and is_under_its_name and mention.sentence.start > 0
    )


def _has_a_block_here(mention: Mention) -> bool:
    return bool(mention.stats and mention.stats.source is Source.ROOM)


def _has_a_block(mention: Mention) -> bool:
    return bool(mention.stats and mention.stats.block)


def _identity(mention: Mention) -> object:
    return mention.stats or stem(mention.name), stem(mention.role) if mention.stats else ""


def _name(mention: Mention) -> str:
    if mention.stats and not (mention.role or mention.stats.stands_in):
        name = mention.stats.name
    else:
        nature = _OTHER_NATURE.search(mention.lead.adjectives)
        name = f"{nature[0]} {mention.name}" if nature else mention.name
    name = name.lower() if name.isupper() else name
    return (name[0].upper() + name[1:])[: limits.NAME_LENGTH - 10]


def _guess(dice: str) -> Count:
    return Count(dice, "a guess, as no number is given", is_guessed=True)


def _weight(seen: Sighting) -> tuple[bool, bool, int]:
    """Which of two numbers for the same creatures stands: one that is stated, that is certain, and the larger."""
    count = seen.count
    return (
        not count.is_guessed,
        _UNCERTAIN not in seen.doubts,
        0 if _beyond_counting(count) else parse_dice(count.value).twice_mean,
    )


def _beyond_counting(count: Count) -> str:
    try:
        dice = parse_dice(count.value)
    except InputError as error:
        return str(error)
    return "" if 0 < dice.highest < limits.COMBATANTS else f"a fight has from 1 to {limits.COMBATANTS:,} combatants"


def _doubts_of(count: Count) -> tuple[str, ...]:
    return (f"{count.value} is {count.basis}",) if count.is_guessed else ()


def _may_be_more(mention: Mention) -> bool:
    """`Each cage holds a wolf`, `two on each side`, `a troll and its mate`, `three nests of rats`."""
    after = without_asides(mention.sentence.text[mention.end : mention.end + _LONGEST_BLOCK]).lower()
    return bool(
        _GROUPS.search(mention.before_lead)
        or _FOR_EACH.search(mention.before)
        or _IN_EACH.search(f"{mention.before}{after}")
        or _COMPANY.search(after)
    )


def _doubts(mention: Mention, count: Count) -> tuple[str, ...]:
    doubts, stats = list(_doubts_of(count)), mention.stats
    if _ONLY_IF.search(mention.before):
        doubts.append(_UNCERTAIN)
    elif not (stats and stats.source is Source.ROOM) and absences.is_in_doubt(mention):
        doubts.append(f"check that it is here to fight: “{mention.sentence.quoted(mention.start, mention.end)}”")
    if _may_be_more(mention):
        doubts.append(f"there may be more than {count.value}: “{mention.sentence.quoted(mention.start, mention.end)}”")
    if stats and stats.source is not Source.ROOM:
        called = " ".join([*_OTHER_NATURE.findall(mention.lead.adjectives), *mention.name.lower().split()])
        is_a_troop = re.fullmatch(rf"{words.TROOPS}s?", mention.role) and called == mention.name.lower()
        if sorted(stem(called)) != sorted(stem(stats.name)) and not is_a_troop and " of " not in called:
            doubts.append(f"“{called}” is played as {stats.name}")
    return tuple(doubts)
