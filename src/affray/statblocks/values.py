"""The grammar of a field's value. It says where the value ends, so that what follows is never read as part of it.

`read_value(Label.HD, "3+1* (14hp), regenerates")` has the parts `count`, `bonus` and `hp`, and the rest `regenerates`.
"""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

import pyparsing as pp

from affray.statblocks.damage import ROLLED
from affray.statblocks.labels import FREE_TEXT, Label
from affray.statblocks.text import BRACKETED, ITEM

LONGEST_FIELD = 1_000
SUITS = {"none": 10, "unarm": 10, "leather": 12, "chain": 14, "plate": 16}
"""Ascending armour classes, by the name of the armour."""


class Value(NamedTuple):
    own: str
    parts: Mapping[str, str]
    """By their names in the grammar. There are none if it is not written as such values are."""
    rest: str = ""


def token(pattern: str) -> pp.ParserElement:
    return pp.Regex(pattern, re.IGNORECASE)


def _words(words: str) -> pp.ParserElement:
    return token(rf"(?:{'|'.join(words.split())})(?![^\W\d])\.?")


_ENDS = r"(?![0-9]|d[0-9])"
_whole = token(rf"[0-9]{{1,9}}{_ENDS}")
_signed = token(rf"(?:[+-] ?)?[0-9]{{1,9}}{_ENDS}")
_modifier = token(rf"[+-] ?[0-9]{{1,9}}{_ENDS}")
_point_zero = pp.Opt(token(r"[.,]0{1,2}(?![0-9])").leave_whitespace())
_dice = token(r"[0-9]{0,9}d[0-9]{1,9}(?: ?[+-] ?[0-9]{1,9}(?![0-9d]))?")
_aside = token(BRACKETED)
_other_number = token(r"(?:or|to|[-/+]|,(?= ?[0-9]+(?:$|[,;]| ?[(\[*]| each))) ?[+-]?[0-9][0-9d*/+-]*")
_condition = token(r"(?:, )?(?:or|in|on|when|while|if|with|without|vs|versus|against|from|as|unless|but)\b[^,;]*")
_qualifiers = (_aside | _other_number | _condition)("qualified")[...]
"""`(9 when asleep)`, `or 7`, `in daylight`: the first number counts, and the referee is told so."""

_suit = (
    pp.Opt(_words("as like"))
    + token("|".join(SUITS))("suit")
    + token(r"(?:ou?red| ?mail| armou?r)?\b").leave_whitespace()
    + pp.Opt(token(r"(?:\+|&|and|with) ?shield")("shield"))
)
_second_ac = "[" + _signed("square") + "]" | "(" + _signed("second") + ")" | "/" + _signed("second") + ~pp.Literal("[")
_armor_class = (
    _signed("first") + _point_zero + pp.Opt(token(r"a\b").leave_whitespace()) + pp.Opt(_second_ac)
    | token(r"[a-z +]{1,30}\(") + _signed("first") + ")"
    | _suit
) + (token(r"\((?P<harmed_by>[ms])\)") | (_aside | _other_number | _condition)("qualified"))[...]

_points = _words("hp hit.points? points?")
_range = token(r"[0-9]{1,9}(?: ?- ?[0-9]{1,9})?")
_only_points = (_dice | _range)("points") + _points | token(r"1?d[23](?![0-9+])")("points")
_dice_count = (
    _whole("count") + token(r"1/2|[.,]5(?![0-9])")("and_a_half")
    | token(r"1/(?P<share>[2-9]|1[0-9])(?![0-9])")
    | token(r"(?:0?[.,]2?5|1?d8 ?/ ?2|1?d4)(?![0-9])|half|< ?1")("half")
    | token(r"(?P<count>[0-9]{1,9})(?![0-9])(?:d(?P<sides>[0-9]{1,9}))?") + _point_zero
    | token(r"d(?P<sides>[0-9]{1,9})")
)
_stated_hp = "(" + (token("hp:?") + _whole("hp") | _whole("hp") + pp.Opt(_points)) + pp.Opt("each") + ")"
_after_hit_dice = (
    token(r"\*+|[(\[](?:[TSMLHG]|\*+)[)\]]")
    | _stated_hp
    | token(r"\(d(?P<sides>[0-9]{1,2})s?\)")
    | token(r"\(hp:? ?(?P<each>[0-9]+(?:, ?[0-9]+)+)\)")
    | token(r"[(\[](?:ab ?)?") + _modifier("attack") + token(r"[)\]]")
    | token(r"\([0-9][0-9d /+,-]*(?:hp|hit points?|points?)\)")
    | token(r"\([a-z ]{1,40}\)(?:, [0-9][0-9+-]* \([a-z ]{1,40}\))+")("varies")
    | (_other_number | token(r"\(?(?:or more|variable|varies)\)?"))("varies")
)
_hit_dice = (
    _only_points | _dice_count + pp.Opt(_words("hd")) + pp.Opt(token(r"\*+")) + pp.Opt(_modifier("bonus"))
) + _after_hit_dice[...]

_boxes = token(r"[☐□❑❏◻○]+")
_more_points = (token(r"(?:, ?(?:and )?|and |/ ?|x ?|× ?)[0-9]+(?= ?(?:$|[,;/(x×]|each|and ))") | _other_number)(
    "varies"
)
_hit_points = (_dice + "(" + _whole("hp") + ")" | _dice("points") | _whole("hp") + _point_zero) + (
    _words("each hp") | _aside | _more_points | _boxes + pp.Opt(_whole("varies"))
)[...]

_morale = (
    (token(r"[a-z ]{1,20}\(")("qualified") + _whole("score") + token(r"[^()]*\)") | _whole("score") + _point_zero)
    + pp.Opt(pp.Literal("%")("percent"))
    + _qualifiers
)
_thac0 = (
    pp.Opt(token(r"by hd \(")("qualified"))
    + _signed("first")
    + _point_zero
    + pp.Opt(token(r"[(\[]") + _signed("attack") + token(r"[)\]]"))
    + _qualifiers
)
_thac0 += pp.Opt(")")
_number = _signed("first") + _point_zero + _qualifiers
_action_dice = token(r"[0-9]{0,2}d[0-9]{1,2}(?: ?\+ ?[0-9]{0,2}d[0-9]{1,2})*")("dice")


def _made_of(*pieces: pp.ParserElement) -> pp.ParserElement:
    """After a comma or a semicolon, only a whole item of such pieces carries the value on."""
    item = pp.MatchFirst([*pieces, _aside, token(r"[/:+&×*%'\"<=-]|(?:x|or|and|to|each|nil|none|n/a)\b")])[1, ...]
    return pp.And([item, (pp.Char(",;") + item + pp.FollowedBy(pp.Char(",;") | pp.StringEnd()))[...]])


_figure = token(r"(?:[0-9]+|(?=d[0-9]))(?:[.,][0-9]+|d[0-9]+)*")
_ways = "fly(?:ing)? fl swim(?:ming)? sw climb(?:ing)? cl burrow(?:ing)? br walk(?:ing)? webs? glid(?:e|ing)"
_ways += " hover jump leap tunnel human form"
_paces = (
    "ft feet m sq near far close double triple normal standard slow fast turn round per in on land water unarmou?red"
)
_classes = "fighter cleric thief magic-user dwarf elf halfling normal man human"
_saves = "fort ref will death wands? paralysis breath spells? poison as level less hd [a-z] nm mu ftr cl th"
_alignments = "lawful law neutral neutrality chaotic chaos good evil any unaligned true usually [lnc][gne]? u"
_sizes = "tiny small medium large huge gargantuan man-sized tall long high wide ft [tsmlhg]"
SCORE = r"(?:str|dex|con|int|wis|wil|cha|ch|dx|[sdciw])"

_GRAMMARS: dict[Label, pp.ParserElement] = {
    **dict.fromkeys((Label.AC, Label.ASCENDING_AC, Label.DESCENDING_AC), _armor_class),
    **dict.fromkeys((Label.HD, Label.LEVEL), _hit_dice),
    **dict.fromkeys((Label.MORALE, Label.MOR), _morale),
    **dict.fromkeys((Label.BONUS, Label.AR, Label.SHP, Label.THRESHOLD, Label.COUNT), _number),
    Label.HP: _hit_points,
    Label.THAC0: _thac0,
    Label.ACTION_DICE: _action_dice,
    Label.MOVE: _made_of(_figure, _words(_ways), _words(_paces)),
    Label.SAVES: _made_of(_figure, _words(_classes), _words(_saves)),
    Label.ALIGNMENT: _made_of(_words(_alignments)),
    Label.XP: _made_of(_figure, _words("xp hp per ea")),
    Label.APPEARING: _made_of(_figure, _words("wild lair dungeon solitary pack")),
    Label.TREASURE: _made_of(_figure, _words("[a-z] [xvi]+ [csegp]p type")),
    Label.SIZE: _made_of(_figure, _words(_sizes)),
    Label.SCORES: _made_of(_figure, _words(SCORE)),
}
_WITH_THE_REST = {label: grammar + pp.rest_of_line("rest") for label, grammar in _GRAMMARS.items()}
_ANOTHER_LABEL = re.compile(r"(?<=[^A-Z] )(?=[A-Z][a-z]*+: )|(?<= )(?=[A-Z]{2,}+:? [+-]?[0-9])")
_LABELLED_ITEM = re.compile(r"(?:[A-Z][\w ]{0,20}:|[A-Z]{2,}) ?[+-]?\w")


@lru_cache(maxsize=8192)
def read_value(label: Label, text: str, *, is_alone: bool = False) -> Value:
    """A value `is_alone` if it has a line, a cell or a key to itself, so that even free text has a clear end."""
    if len(text) > LONGEST_FIELD or label is Label.NAME or (is_alone and label in FREE_TEXT):
        return Value(text, {})
    if label in (Label.ATTACKS, Label.DAMAGE):
        return _cut(text, len(text) if is_alone else _end_of_attacks(text), {})
    if label in _WITH_THE_REST:
        try:
            parts = _WITH_THE_REST[label].parse_string(text).as_dict()
        except pp.ParseException:
            pass
        else:
            return _cut(text, len(text) - len(parts.pop("rest", "")), parts)
    first = ITEM.match(text)
    return _cut(text, len(text) if is_alone or not first else len(_ANOTHER_LABEL.split(first[0])[0]), {})


def is_a_suit(text: str) -> bool:
    """Whether it starts with armour by its name, as in `AC as chain + shield`."""
    return "suit" in read_value(Label.AC, text).parts


def integer(part: str | None) -> int | None:
    return None if part is None else int(part.replace(" ", ""))


def _cut(text: str, end: int, parts: Mapping[str, str]) -> Value:
    return Value(text[:end].strip(" ,;"), parts, text[end:].strip(" ,;.|"))


def _end_of_attacks(text: str) -> int:
    """At a semicolon, or before an item that has a label, or is unlike the first: `bite (1d6), Fumble d12`."""
    if len(items := list(ITEM.finditer(text))) < 2:
        return len(text)
    first, *others = items
    is_bracketed = any(ROLLED.search(aside) for aside in re.findall(BRACKETED, first[0]))
    for item in others:
        words, is_parted = item[0].strip(), text[item.start() - 1] == ";"
        is_unlike = is_bracketed and "(" not in words and words[:1].isupper()
        is_labelled = _LABELLED_ITEM.match(words) and not _LABELLED_ITEM.match(first[0])
        if is_unlike or is_labelled or (is_parted and not words.startswith(("or ", "and "))):
            return item.start()
    return len(text)
