"""Cutting a passage into the pieces that are read one at a time."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from affray.statblocks.abilities.found import Quote
from affray.statblocks.abilities.statements import Statement
from affray.statblocks.passages import Passage, PassageKind

_FULL_STOP = re.compile(
    r"(?<!\b[Vv]s)(?<!\bv)(?<!\be\.g)(?<!\bi\.e)[.!?]{1,3}[\"')]?(?= [^a-z ]|$)"
    r"|;|(?<=is made),(?= in which case)"
    r"|,(?= (?:while (?:anyone|those)|(?:and |but )?(?:even (?:if|on) (?:the|a) s|those who (?:succeed|make))))"
    r"|[()]"
)
_ITEM_END = re.compile(r", | and | \+ (?=[a-z])|[()]")
_LONGEST_ITEM = 300


def whole_riders(passages: Iterable[Passage]) -> list[Passage]:
    """An attack line is cut at each comma and `or`, which parts `poison, save or die` in three."""
    joined: list[Passage] = []
    for passage in passages:
        last = joined[-1] if joined else None
        is_next = last and last.kind is passage.kind is PassageKind.RIDER and last.attack == passage.attack
        if last and is_next and Statement.of(passage.text).words.find("rider_goes_on"):
            joint = " or " if Statement.of(last.text).words.find("open_save") else ", "
            places = [place for place in (last.place, passage.place) if place] or [range(0)]
            place = range(places[0].start, places[-1].stop)
            joined[-1] = replace(last, text=f"{last.text}{joint}{passage.text}", place=place)
        else:
            joined.append(passage)
    return joined


def pieces(passage: Passage, creature: str = "") -> Iterator[tuple[Quote, Statement]]:
    """Its sentences, which a semicolon also ends; or the items of its list. The first is read after its name."""
    label, previous = label_of(passage), None
    is_list = passage.kind in (PassageKind.LABELLED, PassageKind.REMARK, PassageKind.RIDER) and not label
    for sentence in map(str.strip, _cut(passage.text, _FULL_STOP) or [""]):
        for text in _items(sentence) if is_list else _parts(sentence, passage):
            is_terse = is_list or passage.kind is PassageKind.ATTACK
            statement = Statement.of(f"{label}: {text}" if label else text, "" if is_terse else creature)
            statement.is_terse, statement.creature = is_terse or _is_short(statement, label), creature
            statement.heading, statement.previous = passage.name, previous
            yield Quote(passage, text), statement
            label, previous = "", statement.words


def label_of(passage: Passage) -> str:
    """`Special:` says nothing, but `Immunities:` and `Spells:` do."""
    is_idle = passage.kind is PassageKind.LABELLED and not Statement.of(passage.name).find("telling_label")
    return "" if is_idle else passage.name


def _is_short(statement: Statement, label: str) -> bool:
    """`Breath: 3d6 fire`, where dice can only be damage."""
    return bool(label and statement.words.find("dice_after_label"))


def _cut(text: str, ends: re.Pattern[str]) -> list[str]:
    """At each end that is not in brackets. A bracket that is never closed holds nothing for long."""
    parts, start, opened = [], 0, list[int]()
    for end in ends.finditer(text):
        if end[0] == "(":
            opened.append(end.start())
        elif end[0].endswith(")") and opened:
            opened.pop()
        is_aside = bool(opened) and end.start() - opened[-1] < _LONGEST_ITEM
        if end[0] not in "()" and not is_aside:
            parts.append(text[start : end.end()])
            start = end.end()
    return [part for part in (*parts, text[start:]) if part.strip()]


def _items(sentence: str) -> list[str]:
    items: list[str] = []
    for part in _cut(sentence, _ITEM_END):
        if items and len(items[-1]) < _LONGEST_ITEM and _belong_together(items[-1], part):
            items[-1] += part
        else:
            items.append(part)
    return [text for item in items if (text := re.sub(r"^and |(?:,|;| and| \+)$", "", item.strip()))]


def _parts(sentence: str, passage: Passage) -> list[str]:
    """The attack `touch (drain) + wail` is two things."""
    if passage.kind is PassageKind.PROSE:
        return _deeds(sentence)
    blow, _, rest = sentence.partition(" + ")
    is_two = passage.kind is PassageKind.ATTACK and rest and Statement.of(rest).find("no_blow")
    return [blow, rest] if is_two else [sentence]


def _deeds(sentence: str) -> list[str]:
    """`It can cast sleep at will, and once a day may summon a wolf` tells two, each with its own limit."""
    statement = Statement.of(sentence)
    joint = statement.words.find("a_further_deed")
    if not joint or not joint.before().find("spell_list") or not joint.onwards().find("uses_or_pause"):
        return [sentence]
    cut = statement.places[joint.start][1]
    return [sentence[:cut], sentence[cut:].strip()]


def _belong_together(first: str, second: str) -> bool:
    """`immune to fire, cold`; `regenerates 3, unless burned`; `in water, immune to fire`; `casts sleep, web`."""
    before, after = Statement.of(first).words, Statement.of(second).words
    if (before.find("defense") or before.find("regeneration_unless")) and after.is_a("further_harm"):
        return True
    is_plain_and = first.endswith(" and ") and not (after.find("topic") or after.find("defense"))
    return bool(is_plain_and or before.find("opens_a_list") or after.find("carries_on"))
