"""More creatures, told without their name: `A fourth hides`, `Two more join on the third round`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from affray.files.adventures import words
from affray.files.adventures.counts import ADJECTIVE, AMOUNT, ORDINALS, Count, count_of
from affray.files.adventures.mentions import Mention
from affray.files.adventures.sentences import Sentence

_ORDINAL = "|".join(ORDINALS)
_PHRASE = re.compile(
    rf"(?<![\w'+-])(?:(?:an?|the) (?P<ordinal>{_ORDINAL})(?: one)?"
    rf"|(?:(?P<before>{AMOUNT}) (?:more|others?)|(?:another|a further|an additional) (?P<after>{AMOUNT})"
    r"|(?P<another>(?<!one )another)|(?<!the )(?:(?:several|some|many|a few) )?(?:more|others))"
    r"(?: of them)?)(?![\w'-])",
    re.IGNORECASE | re.ASCII,
)
_DOES = rf"(?:(?:{words.ACTS}|{words.COMES})(?:s|es|ing)?|coming|arriving|hiding|hid)"
_ACTS = re.compile(rf"(?:,[^,]*,)? (?:(?:\w+ly|will|may|is|are) )*(?:{_DOES}|asleep|keeps? watch)\b(?! an? )")
_OPENS_A_CLAUSE = re.compile(
    r"(?:^|[,;:(] ?|\b(?:and|but|while|then|with|plus|by|there (?:is|are)|rounds?(?: \w+)?"
    rf"|(?:hold|contain|conceal|house)s?|{_DOES}|{words.POSES}s?) )$"
)
_AFTER_A_MEASURE = re.compile(r"(?:\b(?:damage|hp|hit points|[gsce]p|feet)|\bfor \w+ (?:round|turn)s?)\b[^;]*$")
_NO_NOUN = re.compile(
    rf"$|[.;:!)]|,(?! (?:\w+ ){{1,2}}{words.THINGS}s?\b)| \("
    rf"| (?!of\b|an?\b|the\b)(?:{words.SMALL_WORDS}|{words.POSES}|lay|sat|stood|ride|carry|wield)\b"
)
_DESCRIBED = re.compile(rf", {ADJECTIVE} {ADJECTIVE} ")
_SINGULAR_VERB = re.compile(r" (?:\w+ly )?(?:\w+[^su\W]s\b|\w+(?:ing|ed) (?:in|on|at|by|under|behind|to|the|an?)\b)")
_PLURAL_NOUN = re.compile(rf" (?:of|than|[0-9]+|\w+(?:[^su\W]s|men)|{words.THINGS})\b")
_PLURAL_VERB = re.compile(rf" (?:\w+ly )?\w+ (?!(?:and|or|of)\b)(?:{words.SMALL_WORDS}|out|up|down)\b")
_OF_A_THING = re.compile(r" (?:(?:hold|contain|lead|open|show|depict|hide)s?|(?:is|are) (?:empty|locked|shut|open))\b")
_A_THING = re.compile(
    rf"^(?:{AMOUNT}|an?) |\b(?:{AMOUNT}|an?) (?:{ADJECTIVE} ){{0,2}}{words.THINGS}s?\b(?<!round)(?<!rounds)"
)
_SOME_OF_THEM = re.compile(
    rf"(?:^|[,;:] )(?:{AMOUNT}) (?:of|is|are|has|have|{_DOES}|{words.POSES}s?)\b|(?:^|[,;:] )one \w+s\b"
)
_COMES = re.compile(rf"\b{words.COMES}(?:s|es|d|ed|ing)?\b")
_ROUND = re.compile(
    rf"\b(?:on|in|at the start of) (?:the (?P<ordinal>{_ORDINAL}|[0-9]{{1,2}}(?:nd|rd|th)) round"
    rf"|round (?P<number>{AMOUNT}))\b|\bafter (?P<waited>{AMOUNT}) rounds?\b"
)
_CLAUSE_BREAK = re.compile(r";|\b(?:but|while)\b|, and\b")
_NOT_AT_ONCE = re.compile(r"\b(?:rounds?|turns?|minutes?|hours?|after|when|should|every)\b")


@dataclass(frozen=True, slots=True)
class Others:
    mention: Mention
    count: Count | None
    ordinal: int = 0
    may_be_a_noun: bool = False
    """`Two more polish helmets` cannot be told from `two more dusty helmets`."""

    @property
    def acts(self) -> bool:
        """Whether it does what only a creature does."""
        return bool(_ACTS.match(self.mention.after))

    @property
    def is_like_a_thing(self) -> bool:
        return self.may_be_a_noun or bool(_OF_A_THING.match(self.mention.after))

    @property
    def may_come_later(self) -> bool:
        return bool(_COMES.search(self.mention.after) or _NOT_AT_ONCE.search(self.mention.before + self.mention.after))


@dataclass(frozen=True, slots=True)
class Context:
    """What such words could look back to."""

    creatures: tuple[Mention, ...] = ()
    """Those of the last sentence that named any."""
    thing_beside: bool = False
    thing_since: bool = False
    is_divided: bool = False
    """After `One has a key`, `another` may be one of those who are counted."""

    def past(self, text: str, sentence: Sentence) -> "Context":
        """Once that part of the sentence has been read."""
        text, is_theirs = text.lower(), bool(self.creatures) and self.creatures[-1].sentence is sentence
        has_a_thing = bool(_A_THING.search(text))
        return replace(
            self,
            thing_beside=self.thing_beside or has_a_thing,
            thing_since=self.thing_since or (has_a_thing and not is_theirs),
            is_divided=self.is_divided or bool(_SOME_OF_THEM.search(text)),
        )

    def leaves_no_doubt(self, others: Others) -> bool:
        """That they are creatures, and new ones."""
        if others.may_be_a_noun or (self.is_divided and not (others.ordinal or _COMES.search(others.mention.after))):
            return False
        return not self.thing_beside or (others.acts and (not self.thing_since or others.may_come_later))


def others_in(sentence: Sentence, mentions: list[Mention]) -> Iterator[Others]:
    named = {each.start for each in mentions if each.stats}
    led_up_to = {place for each in mentions for place in range(each.start - len(each.lead.words), each.start)}
    for found in _PHRASE.finditer(sentence.text):
        mention, amount = Mention(sentence, *found.span(), None), (found["before"] or found["after"] or "").lower()
        is_one = found["ordinal"] or found["another"]
        count = count_of(amount or "1", found[0].lower()) if amount or is_one else None
        others = Others(mention, count, ORDINALS.index(found["ordinal"].lower()) + 2 if found["ordinal"] else 0)
        is_in_place = _OPENS_A_CLAUSE.search(mention.before) and not _AFTER_A_MEASURE.search(mention.before)
        if found.end() + 1 in named or not (others.acts or (count and is_in_place)):
            continue
        if others.acts or _NO_NOUN.match(mention.after):
            yield replace(others, may_be_a_noun=bool(_DESCRIBED.match(mention.after)))
        elif count and count.value == "1":
            if _SINGULAR_VERB.match(mention.after):
                yield others
        elif not (_PLURAL_NOUN.match(mention.after) or found.end() in led_up_to):
            yield replace(others, may_be_a_noun=not _PLURAL_VERB.match(mention.after))


def round_of_arrival(mention: Mention) -> int:
    """1, unless its own clause has it come in a certain round."""
    before, after = _CLAUSE_BREAK.split(mention.before)[-1], _CLAUSE_BREAK.split(mention.after)[0]
    after = re.split(rf"\band (?:{AMOUNT}|an?|another|the) ", after)[0]
    found = _ROUND.search(after) or _ROUND.search(before)
    if not found or not (_COMES.search(after) or before.rstrip().endswith("joined by")):
        return 1
    if ordinal := found["ordinal"]:
        return ORDINALS.index(ordinal) + 2 if ordinal in ORDINALS else max(1, int(ordinal[:-2]))
    number = count_of(found["number"] or found["waited"]).value
    return max(1, int(number) + bool(found["waited"])) if number.isdigit() else 1
