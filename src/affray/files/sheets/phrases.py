"""Taking apart what is typed into a list, as a character sheet or a stat block has it."""

import re
from collections.abc import Callable

from affray.core.sheets import TypedAttack

_BETWEEN = re.compile(r"(,? or |,? and |[,;&]|/(?!day|round|turn))(?![^(]*\))", re.IGNORECASE)
"""Outside brackets."""
_AND_A_WORD = re.compile(r" and (?=([^\W\d]+))", re.IGNORECASE)
_WITH = re.compile(r" ?\+ ?(?=[^\W\d]{3})| plus | with (?!\d+ )", re.IGNORECASE)
_COUNTED = re.compile(
    r"(?P<count>\d{1,2}) ?[x×]? (?P<name>\D.*)|(?P<kind>.+) (?:[x×] ?|(?=\d+/day))(?P<times>\d{1,2})(?:/day)?"
)
_REMARKED = re.compile(r"(?P<name>[^(]+?) ?\((?P<bracketed>[^()]+)\)|(?P<weapon>.+?) with (?P<counted>\d+ [^\W\d]+)")
_AMMUNITION = re.compile(r"\b(arrows?|bolts|quarrels|stones|bullets|quiver)\b", re.IGNORECASE)
_IRREGULAR = {"ooves": "oof", "nives": "nife"}
_PLURAL = re.compile(r"(?:(?<=[Hh])ooves|(?<=[Kk])nives|(?<=ch|sh|ss)es|(?<=[^\Ws])s)\b")
_HEALING = re.compile(r"\b(heal|cur(e|ing)|mend)", re.IGNORECASE)
_BLOW = re.compile(
    r"bite|claw|sting(er)?|touch|tentacle|tendril|talon|fang|beak|tail|tongue|horn|tusk|gore|slam|fist|pincer|spine",
    re.IGNORECASE,
)
_ATTACK = re.compile(
    r"(?P<name>[^\d(:+-][^\d(:+]*?)(?:[ (:]+(?:(?P<bonus>[+-]\d+)[ ,(:]+)?(?P<damage>(?:\d|d\d)[\ddD+ -]*))?\)?"
)
_DICE = re.compile(r"\(?\b(\d*d\d++(?: ?[+-] ?\d+)?+)(?! (?:rounds|turns|hd|hit dice|targets))\)?", re.IGNORECASE)


def alternatives(words: str, is_an_effect: Callable[[str], bool], goes_on: Callable[[str], bool]) -> list[list[str]]:
    """`claw, bite or sling` is two. The poison of `sting and poison` stays with its sting.

    So does any part with which the one before `goes_on`, as in `immune to fire + cold`.
    """
    words = _AND_A_WORD.sub(lambda found: " + " if is_an_effect(found[1]) else found[0], words)
    pieces = ["or", *map(str.strip, _BETWEEN.split(words))]
    ways: list[list[str]] = []
    for between, part in zip(pieces[::2], pieces[1::2], strict=True):
        if not part:
            continue
        if ways and goes_on(joined := f"{ways[-1][-1]} + {part}"):
            ways[-1][-1] = joined
        elif not ways or between.lower().endswith("or"):
            ways.append([part])
        else:
            ways[-1].append(part)
    return ways


def remarked(words: str) -> tuple[str, str] | None:
    """A name and what is said of it: `longbow (20 arrows)`, or `sling with 20 stones`."""
    found = _REMARKED.fullmatch(words)
    return (found["name"] or found["weapon"], found["bracketed"] or found["counted"]) if found else None


def is_ammunition(words: str) -> bool:
    return bool(_AMMUNITION.search(words))


def is_healing(words: str) -> bool:
    return bool(_HEALING.search(words))


def is_a_blow(name: str) -> bool:
    """`sting` or `claws`, but not `breath` or `gaze`."""
    return bool(_BLOW.fullmatch(singular(name)))


def counted(words: str) -> tuple[int, str] | None:
    """`2 claws`, or `sleep x2`."""
    found = _COUNTED.fullmatch(words)
    return (int(found["count"] or found["times"]), found["name"] or found["kind"]) if found else None


def singular(words: str) -> str:
    return _PLURAL.sub(lambda ending: _IRREGULAR.get(ending[0], ""), words, count=1)


def attack_in(words: str, is_an_effect: Callable[[str], bool]) -> tuple[TypedAttack, list[str]] | None:
    """With the words for what its hits do: `bite +5 1d6 + paralysis`, or `paralysing bite`. A bare name is none."""
    attack, *effects = (part.strip(" )") for part in _WITH.split(words))
    adjective, _, rest = attack.partition(" ")
    if rest and is_an_effect(adjective):
        attack, effects = rest, [adjective, *effects]
    found = _ATTACK.fullmatch(attack)
    if not found or not (found["damage"] or effects):
        return None
    return TypedAttack(found["name"].strip(), found["bonus"] or "", (found["damage"] or "").strip()), effects


def name_and_dice(words: str) -> tuple[str, str]:
    """`acid spit (2d6)`. There may be no dice."""
    found = _DICE.search(words)
    return (" ".join(_DICE.sub(" ", words, count=1).split()), found[1]) if found else (words, "")
