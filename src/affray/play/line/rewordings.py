"""What somebody may have meant by a line in ordinary words, which makes no sense as it stands."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from affray.core.errors import quote
from affray.engine.creature import Creature

_CHANGE = r"(?:[-+−–][0-9]+|adv|advantage|dis|disadv|disadvantage)"
_FILLERS = re.compile(r"(?<!\S)(?:with|at|to space|the|my|his|her|their)\s+", re.IGNORECASE)
"""A bare `to` is not one, since `heal ash to 5` is not `heal ash 5`."""
_BARE_REASON = re.compile(rf"(?P<line>(?:.*\s)?{_CHANGE})\s+(?P<why>[^\W0-9][^0-9]*)", re.IGNORECASE)
_NAME_AND_CHANGE = re.compile(
    rf"(?P<who>[0-9]|\S\S.*?)(?: has| have| gets?)?(?P<change>(?:\s+{_CHANGE})+)", re.IGNORECASE
)
"""A single letter is a command's key, and not a name."""
_CHANGE_TOO_SOON = re.compile(rf"(?P<call>(?:check|save) .+?)(?P<change> {_CHANGE})(?P<how> [a-z]+)", re.IGNORECASE)
_HARM = re.compile(r"(?P<who>.+?) takes? (?P<amount>d?[0-9].*?)(?: damage)?", re.IGNORECASE)
_SAVE = re.compile(
    r"(?:save (?P<named>.+?)|(?P<who>.+?) (?:must save|saves?))(?: (?:vs\.?|versus|against) .+)?", re.IGNORECASE
)
_EVERYONE = r"(?:we|every(?:one|body)|(?:the (?:whole )?)?party|all of (?:us|you)|you(?= all))(?: all)?"
_CALL = re.compile(
    r"(?P<who>.+?) (?:must )?(?:make|roll)s? (?:an? )?(?P<score>\w+ )??(?P<roll>check|save|saving throw)s?",
    re.IGNORECASE,
)
_HOLDING = re.compile(
    rf"(?:{_EVERYONE} )?(?:hold|block|defend|guard)s? (?:the )?(?:door(?:way)?|corridor|passage|gate|stairs?|bridge)",
    re.IGNORECASE,
)
_ROUT = re.compile(rf"{_EVERYONE} (?:run|flee|retreat|escape|withdraw)s?(?: away| off| for it)?", re.IGNORECASE)
_RUNNING = re.compile(r"(?:run|flee|get|escape)\s+(?:away|off|out|for it)", re.IGNORECASE)


class Rewording(NamedTuple):
    """With no `advice` there is no doubt, and the line is taken in place of the one that was typed."""

    line: str
    advice: str = ""


def rewordings(typed: str, actor: Creature | None) -> Iterator[Rewording]:
    """Likeliest first. Any of them may make no sense either."""
    line = typed.strip()
    if any(mark in line for mark in '"{'):
        return
    if found := _HARM.fullmatch(line):
        yield Rewording(f"damage {found['who']}; {found['amount']}")
    if found := _CHANGE_TOO_SOON.fullmatch(line):
        yield Rewording(f"{found['call']}{found['how']}{found['change']}")
    yield from _for_the_party(line.rstrip(".!"))
    if found := _SAVE.fullmatch(line):
        meant = f"save {_as_a_list(found['named'] or found['who'])}"
        yield Rewording(meant, f"to call for a save, type `{meant}`; add a signed number if what it is against counts")
    if (bare := without_fillers(line)) != line:
        yield Rewording(bare)
    if _RUNNING.fullmatch(line):
        yield Rewording("flee", "to run from the fight, type `flee`; `retreat` has the whole party run")
    if found := _NAME_AND_CHANGE.fullmatch(line):
        meant = f"adjust {found['who']}{found['change']}"
        yield Rewording(meant, f"to change the next roll, type `{meant}`; for hit points, use `heal` or `damage`")
    if found := _BARE_REASON.fullmatch(line):
        meant = f"{found['line']} for {found['why']}"
        yield Rewording(meant, f"{quote(found['why'])} means nothing here; if it is a reason, type `{meant}`")
    if actor and line.casefold().startswith(f"{actor.name.casefold()} "):
        verb, _, rest = line[len(actor.name) :].strip().partition(" ")
        meant = f"{verb.removesuffix('s')} {rest}".strip()
        meant = "flee" if _RUNNING.fullmatch(meant) else meant
        yield Rewording(meant, f"it is {actor.name}'s turn, so leave the name out; type `{meant}`")


def without_fillers(line: str) -> str:
    return _FILLERS.sub("", line)


def _for_the_party(line: str) -> Iterator[Rewording]:
    if _HOLDING.fullmatch(line):
        yield Rewording("frontage 2", "to hold a narrow place, say how many can fight abreast, as in `frontage 2`")
    if _ROUT.fullmatch(line):
        yield Rewording("retreat party", "to have the whole party run, type `retreat party`")
    if found := _CALL.fullmatch(line):
        who, score = _as_a_list(found["who"]), (found["score"] or "").strip().lower()
        saves = [] if found["roll"].lower() == "check" else [f"save {who}"]
        for meant in (*saves, f"check {who} {score}".strip(), f"check {who} {score[:3]}", f"check {who}"):
            yield Rewording(meant, f"to call for a {meant.split()[0]}, type `{meant}`")


def _as_a_list(who: str) -> str:
    return "party" if re.fullmatch(_EVERYONE, who, re.IGNORECASE) else who
