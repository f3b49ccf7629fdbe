"""Splitting a line of attacks or of damage into its clauses: `2 × claw (1d4 + poison), 1 × bite (1d8) or gaze`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from affray.statblocks.damage import NUMBER_WORDS, amount, take_dice
from affray.statblocks.text import is_blank, without_asides

_JOINS = re.compile(
    r"[()\[\]]|(?P<or>\bor\b)"
    r"|(?P<and>[,;&]|\band\b|/(?! ?(?:r(?:ou)?n?d|turn|day|touch|hit|level)\b)"
    r"|(?<![0-9])(?<![0-9] )\+(?= ?[0-9] (?!hug|point|level|str|hp|or\b|to\b)[a-z]{3}))",
    re.IGNORECASE,
)
_NUMBER = rf"[0-9]{{1,9}}|{'|'.join(NUMBER_WORDS)}"
_COUNT = re.compile(rf"(?:up to )?({_NUMBER})(?:\.0)?(?: ?[x×](?![a-z]) ?| (?=[a-z(])|$)", re.IGNORECASE)
_TIMES = re.compile(
    r"^([0-9]{1,3}) ?[x×] ?|(?<=[0-9a-z)] )\(?[x×] ?([0-9])\b\)?|(?:^|(?<=[0-9]))[x×]([0-9])\b", re.IGNORECASE
)
_OWNER = re.compile(r"^\D{1,20}(?=[0-9]+ ?×)")
_VARIES = re.compile(r"([0-9]{1,3}) ?(?:to|or(?! [0-9]+$)|-|/) ?[0-9]{1,3}(?= ?[x×]| [a-z]|$)", re.IGNORECASE)
_ROLLED_COUNT = re.compile(r"([0-9]{1,3})d[0-9]{1,3}(?= [a-z]+s\b)", re.IGNORECASE)
_ASIDE = re.compile(r"[(\[]((?:[^()\[\]]|\([^()]*\))*+)[)\]]?")
_RIDER = re.compile(r"\+|\bplus\b|\bwith\b", re.IGNORECASE)
_PADDING = re.compile(
    r"\b(?:each|all|per|by|as|damage|dmg|points?|att|attacks?|melee|near|far|close|see (?:below|text|above)|type)\b"
    r"|^.*:|[*×]",
    re.IGNORECASE,
)
_WEAPON = re.compile(r"[a-z -]{0,12}(?:sword|axe|mace|club|dagger|spear|bow|staff|flail|hammer|sling)", re.IGNORECASE)
_PLURALS = {"hooves": "hoof", "knives": "knife", "teeth": "teeth", "jaws": "jaws", "axes": "axe"}


@dataclass(slots=True)
class Clause:
    text: str
    alternative: bool
    """Whether `or` comes before it."""
    grouped: bool = False
    """Whether square brackets hold it to its neighbours."""
    count: int = 1
    name: str = ""
    dice: list[str] = field(default_factory=list)
    riders: list[str] = field(default_factory=list)
    """What else it does, or says."""
    doubt: str = ""


def singular(name: str) -> str:
    *rest, last = name.split() or [""]
    return " ".join([*rest, _PLURALS.get(last) or re.sub(r"(?<=[sc]h)es$|(?<=\w[^su])s$", "", last)])


@lru_cache(maxsize=1024)
def stems(text: str) -> frozenset[str]:
    """Enough of each word to tell that `stinger` is `sting`, and `hooves` `hoof`."""
    return frozenset(singular(word)[:4] for word in re.findall(r"[^\W\d]{3,}", text.lower()))


def damage_clauses(text: str) -> list[Clause]:
    return [_read(clause, counted=False) for clause in _split(text)]


def attack_clauses(text: str, *, has_damage: bool) -> list[Clause]:
    """A number at the start of each is how many attacks it makes. So is a range, if the damage is given elsewhere."""
    has_damage = has_damage or "(" in text
    varies = _VARIES.match(text) if has_damage else None
    found = list(_split(varies[1] + text[varies.end() :] if varies else text))
    for clause in found:
        if has_damage and (varies := varies or _VARIES.match(clause.text) or _ROLLED_COUNT.match(clause.text)):
            clause.doubt = f"{varies[0]} attacks are taken as {varies[1]}"
            clause.text, varies = clause.text.replace(varies[0], varies[1], 1), None
    return _join_synonyms([_read(clause, counted=True) for clause in found])


def _split(text: str) -> Iterator[Clause]:
    depth, start, alternative = 0, 0, False
    for join in _JOINS.finditer(f"{text},"):
        if not join.lastgroup:
            depth = max(0, depth + (1 if join[0] in "([" else -1))
        elif not depth or join.start() == len(text):
            part, start = text[start : join.start()].strip(), join.end()
            if part.startswith("[") and part.endswith("]") and not re.search(r"[\[\]]", part[1:-1]):
                for place, inner in enumerate(_split(part[1:-1])):
                    yield Clause(inner.text, inner.alternative if place else alternative, grouped=True)
            elif part:
                yield Clause(part, alternative)
            alternative = join.lastgroup == "or" or (alternative and not part)


def _read(clause: Clause, *, counted: bool) -> Clause:
    text = clause.text
    if counted:
        text = _OWNER.sub("", text)
    if times := _TIMES.search(text):
        clause.count, text = int(times[times.lastindex or 0]), text[: times.start()] + text[times.end() :]
    elif counted and (count := _COUNT.match(text)):
        clause.count, text = amount(count[1]), text[count.end() :]

    clause.dice, outside = take_dice(without_asides(text))
    name, *riders = _RIDER.split(outside)
    clause.name = " ".join(re.findall(r"[^\W\d][\w'-]*", _PADDING.sub(" ", name.lower())))
    if clause.count > 1:
        clause.name = singular(clause.name)
    for aside in _ASIDE.findall(text):
        _read_aside(clause, aside, counted=counted)
    riders = [*map(str.strip, riders), *clause.riders]
    clause.riders = [rider for rider in riders if re.search(r"[^\W\d]", _PADDING.sub("", rider))]
    return clause


def _read_aside(clause: Clause, aside: str, *, counted: bool) -> None:
    """Brackets hold an attack's damage, or the weapon that does it, or else a remark."""
    if is_blank(aside):
        return
    if clause.dice and not clause.name and _WEAPON.fullmatch(aside):
        clause.name = aside.lower()
        return
    if clause.dice:
        if not counted and "d" in aside:
            clause.dice += take_dice(aside)[0]
        clause.riders.append(aside)
        return
    parts = [(part, take_dice(part.text)) for part in _split(aside)]
    if not any(dice for _, (dice, _) in parts):
        if "weapon" not in aside.lower():
            clause.riders.append(aside)
        return
    for part, found in parts:
        dice, rest = ([], part.text) if part.alternative and clause.dice else found
        clause.dice += dice[:1]
        if "weapon" not in rest.lower():
            clause.riders += [each.strip() for each in _RIDER.split(rest)]


def _join_synonyms(found: list[Clause]) -> list[Clause]:
    """In `1 × talons or beak (1d6)`, both names share the dice."""
    joined: list[Clause] = []
    for clause in found:
        before = joined[-1] if joined else None
        uncounted = not clause.text[0].isdigit()
        if before and uncounted and clause.dice and "×" in before.text and "(" not in before.text:
            before.text, before.dice, before.riders = f"{before.text} {clause.text}", clause.dice, clause.riders
        else:
            joined.append(clause)
    return joined
