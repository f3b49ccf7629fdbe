"""Splitting a line of attacks or of damage into its clauses: `2 × claw (1d4 + poison), 1 × bite (1d8) or gaze`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache

import pyparsing as pp

from affray.core.spelling import listed
from affray.statblocks.damage import FLAT, NUMBER_WORDS, ROLLED, amount, take_dice
from affray.statblocks.text import BRACKETED, is_blank
from affray.statblocks.values import token

_JOINS = re.compile(
    r"[()\[\]]|(?P<or>\bor\b)"
    r"|(?P<and>[,;&]|\band\b|/(?! ?(?:r(?:ou)?n?d|turn|day|touch|hit|level)\b)"
    r"|(?<=[^0-9] )\+(?= ?[0-9] (?!hug|point|level|str|hp|or\b|to\b|melee|missile|ranged)[a-z]{3})"
    r"|(?<=[a-z)])\+(?= ?[0-9] [a-z]{3}))",
    re.IGNORECASE,
)
_OWNER = re.compile(r"^\D{1,20}(?=[0-9]+ ?×)")
_VARIES = re.compile(
    r"([0-9]{1,3}) ?(?:to|or(?! [0-9]+$)|-|/) ?[0-9]{1,3}(?= ?[x×]| [a-z]|$|(?<=to [0-9]) [(+])", re.IGNORECASE
)
_MANY = re.compile(
    r"([0-9]{1,3})(?:d| ?- ?| to )[0-9]{1,3}(?= ?[x×] | (?!points|pts|hits|plus)[a-z]+s\b)", re.IGNORECASE
)
"""Before a plural, as in `4-9 bites`, even a range that could be damage is how many attacks there are."""
_RIDER = re.compile(r"\+|\bplus\b|\bwith\b", re.IGNORECASE)
_PADDING = (
    r"(?:each|all|both|per(?: round)?|/ ?r(?:ou)?n?d|by|as|for|damage|dmg|points?|att|attacks?|melee|missile fire|"
    r"near|far|close|see (?:below|text|above)|type|"
    r"slashing|piercing|blunt|bludgeoning|1st|2nd|doing|dealing|does|deals)\b"
)
_ONLY_PADDING = re.compile(rf"(?:{_PADDING}|\W)*", re.IGNORECASE)
WEAPON = re.compile(
    r"[a-z -]{0,16}(?:sword|axe|mace|club|dagger|spear|bow|staff|flail|hammer|sling|blade|scimitar|halberd|lance)s?",
    re.IGNORECASE,
)
BLOW = re.compile(r"(?:bite|claw|talon|beak|horn|gore|tusk|hoof|fist|slam|kick|butt)s?", re.IGNORECASE)
_NAME_ASIDE = re.compile(rf"(?P<name>{WEAPON.pattern}|{BLOW.pattern})(?: (?P<plus>\+[1-5]))?", re.IGNORECASE)
_OVER_TWO_ROUNDS = re.compile(r"([357])/2\b")
_PLURALS = {"hooves": "hoof", "knives": "knife", "teeth": "teeth", "jaws": "jaws", "axes": "axe"}
_ADVERBS = {"twice": 2, "thrice": 3}
_MOST_WORDS = 3

_TIMES = r"(?:×|x(?![a-z]))"
_SIGNED = r"[+-][0-9]{1,9}(?![0-9]|d[0-9])"
_to_hit = token(rf"\(?(?P<bonus>{_SIGNED}) ?(?:to hit|to attack|melee|missile(?: fire)?|ranged)\b\)?")
_opening_bonus = (
    _to_hit | token(rf"[(\[](?P<bonus>{_SIGNED})[)\]]:?") | token(rf"(?P<bonus>{_SIGNED})(?= ?[x×]?[0-9]|$)")
)
_count = pp.Opt(token("up to ")) + token(
    rf"(?P<count>[0-9]{{1,9}}|{'|'.join(NUMBER_WORDS)})(?:\.0)?"
    rf"(?: ?{_TIMES}|(?= (?!to [0-9])[a-z(+]| [0-9]*d[0-9]|$))"
)
_times = token(rf"\(?(?<![a-z])[x×] ?(?P<count>[0-9])\b\)?|(?P<count_first>[0-9]{{1,3}}) ?{_TIMES}")
_rate = token(
    r"\(?(?P<count>[2-9](?= times| attacks| ?[x×])|(?<=\()[2-9](?=/| per)|two|three|twice|thrice)"
    r"(?: times| attacks| ?[x×])?(?:(?: ?/ ?| per | a | each )r(?:ou)?n?d\)?|\)|$)"
)
_plus = token(rf"(?P<plus_before>{_SIGNED})(?= [a-z])")
_bonus = token(rf"\((?P<bonus>{_SIGNED})\)") | token(rf"(?P<plus_after>{_SIGNED})(?= ?[(\[:]| [0-9]*d[0-9]|$)")
_rider = pp.Suppress(token(r"\+|plus\b|with\b")) + token(r"(?:(?!\+(?![0-9]))[^(\[])*")("rider")
_part = (
    _rate
    | _times
    | token(ROLLED.pattern)("amount")
    | _to_hit
    | _bonus
    | token(BRACKETED)("aside")
    | _rider
    | token(_PADDING).suppress()
    | token(r"[^\W\d][\w'-]*")("word")
    | token(r"[0-9][^\s(\[]*(?: [^(\[+]*)?")("rider")
    | token(r"\S").suppress()
)
_parts = pp.Group(_part)[...]
_form = token(r"(?P<rider>[a-z ]{1,30}): (?![0-9]*d[0-9]|[0-9]+-|[+-])")
"""`in spider form: 1 bite`."""
_ATTACK = pp.Group(pp.Opt(_form) + pp.Opt(_opening_bonus) + pp.Opt(_count) + pp.Opt(_plus)) + _parts
_DAMAGE = pp.Group(pp.Opt(token(FLAT.pattern)("amount"))) + _parts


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
    bonus: int | None = None
    """To hit."""
    plus: int | None = None
    """The number in `+1 sword` or `sword +1`, which is the sword's in some games and a bonus to hit in others."""
    doubts: list[str] = field(default_factory=list)


def singular(name: str) -> str:
    *rest, last = name.split() or [""]
    return " ".join([*rest, _PLURALS.get(last) or re.sub(r"(?<=[sc]h)es$|(?<=\w[^sui])s$", "", last)])


@lru_cache(maxsize=1024)
def stems(text: str) -> frozenset[str]:
    """Enough of each word to tell that `stinger` is `sting`, and `hooves` `hoof`."""
    return frozenset(singular(word)[:4] for word in re.findall(r"[^\W\d]{3,}", text.lower()))


def damage_clauses(text: str) -> list[Clause]:
    return [_read(clause, counted=False) for clause in _split(text)]


def attack_clauses(text: str, *, has_damage: bool) -> list[Clause]:
    """A number at the start of each is how many attacks it makes. So is a range, if the damage is given elsewhere."""
    has_damage = has_damage or "(" in text
    if has_damage and (rate := _OVER_TWO_ROUNDS.match(text)):
        each_round = int(rate[1]) // 2
        found = attack_clauses(f"{each_round}{text[rate.end() :]}", has_damage=True)
        found[0].doubts.append(f"{rate[1]} attacks in two rounds are taken as {each_round} a round")
        return found
    varies = _VARIES.match(text) if has_damage else None
    found = list(_split(varies[1] + text[varies.end() :] if varies else text))
    for clause in found:
        is_a_count = has_damage or "d" not in clause.text.partition(" ")[0]
        varies = varies or (_VARIES.match(clause.text) if has_damage else None)
        if varies := varies or (_MANY.match(clause.text) if is_a_count else None):
            clause.doubts.append(f"{varies[0]} attacks are taken as {varies[1]}")
            clause.text, varies = clause.text.replace(varies[0], varies[1], 1), None
    return _one_of_a_series(_join_synonyms([_read(clause, counted=True) for clause in found], text), text)


def _one_of_a_series(found: list[Clause], text: str) -> list[Clause]:
    """`1 bite, club, or spell` is a choice of three, as `2 claws, 1 bite, or spell` is not."""
    if len(found) < 3 or [each for each in found if each.alternative] != found[-1:]:
        return found
    first, *others = (each.text[0].isdigit() for each in found)
    is_a_series = len({*others}) == 1 and (", or " in text or (first and not any(others)))
    are_single = len({each.name for each in found if each.name and each.count == 1 and not each.grouped}) == len(found)
    if is_a_series and are_single:
        found[0].doubts.append(f"it is taken to use one of {listed([each.name for each in found])} at a time")
        for each in found[1:]:
            each.alternative = True
    return found


def _split(text: str) -> Iterator[Clause]:
    depth, start, alternative = 0, 0, False
    for join in _JOINS.finditer(f"{text},"):
        if not join.lastgroup:
            depth = max(0, depth + (1 if join[0] in "([" else -1))
        elif not depth or join.start() == len(text):
            part = text[start : join.start()].strip()
            if join[0] == "+" and not part:
                continue
            start = join.end()
            if part.startswith("[") and part.endswith("]") and not re.search(r"[\[\]]", part[1:-1]):
                for place, inner in enumerate(_split(part[1:-1])):
                    yield Clause(inner.text, inner.alternative if place else alternative, grouped=True)
            elif part:
                yield Clause(part, alternative)
            alternative = join.lastgroup == "or" or (alternative and not part)


@lru_cache(maxsize=4096)
def _parsed(text: str, *, counted: bool) -> list[tuple[str, str]]:
    """Each named part of a clause, in order."""
    groups = (_ATTACK if counted else _DAMAGE).parse_string(_OWNER.sub("", text) if counted else text)
    return [(name, part) for group in groups for name, part in group.items() if part]


def _read(clause: Clause, *, counted: bool) -> Clause:
    """Its name is its first run of words. Any that come after more than that are no part of it."""
    runs: list[list[str]] = [[]]
    asides = []
    for kind, part in _parsed(clause.text, counted=counted):
        if kind == "word":
            runs[-1].append(part)
        elif runs[-1]:
            runs.append([])
        match kind:
            case "count" | "count_first":
                clause.count = _ADVERBS.get(part.lower()) or amount(part)
            case "amount":
                clause.dice += take_dice(part)[0][:1]
            case "plus_before" | "plus_after" if clause.plus is None:
                clause.plus = int(part)
            case "bonus" | "plus_after":
                clause.bonus = int(part)
            case "aside":
                asides.append(part[1:].removesuffix(")" if part[0] == "(" else "]"))
            case "rider":
                clause.riders.append(part.strip())
    name = " ".join(runs[0]).lower()
    clause.name = singular(name) if clause.count > 1 else name
    clause.riders += map(" ".join, runs[1:])
    for aside in asides:
        _read_aside(clause, aside, counted=counted)
    if clause.plus is not None and not clause.name and not counted:
        clause.riders.append(f"{clause.plus:+}")
    clause.riders = [rider for rider in clause.riders if not _ONLY_PADDING.fullmatch(rider)]
    if counted and clause.dice and (len(runs[0]) > _MOST_WORDS or any(map(str.isdigit, name))):
        clause.doubts.append(f"'{name}' is taken as the name of one attack")
    return clause


def _read_aside(clause: Clause, aside: str, *, counted: bool) -> None:
    """Brackets hold an attack's damage, or the weapon that does it, or else a remark."""
    if is_blank(aside):
        return
    if clause.dice and _take_name(clause, aside):
        return
    parts = [] if clause.dice else [(part, take_dice(part.text)) for part in _split(aside)]
    if not any(dice for _, (dice, _) in parts):
        if clause.dice or "weapon" not in aside.lower():
            clause.riders.append(aside)
        return
    for part, found in parts:
        dice, rest = ([], part.text) if part.alternative and clause.dice else found
        clause.dice += dice[:1]
        if bonus := re.fullmatch(rf"({_SIGNED})(?: to hit)?", part.text):
            clause.bonus = int(bonus[1])
        elif not _take_name(clause, rest.strip()) and "weapon" not in rest.lower():
            clause.riders += [each.strip() for each in _RIDER.split(rest)]


def _take_name(clause: Clause, words: str) -> bool:
    """`1d8 (bite)`, `1d8+2 (sword +2)`."""
    if clause.name or not (found := _NAME_ASIDE.fullmatch(words)):
        return False
    clause.name, clause.plus = found["name"].lower(), int(found["plus"]) if found["plus"] else clause.plus
    return True


def _is_damage_of(attack: Clause, clause: Clause) -> bool:
    """`4 blades, 1d6 each`."""
    is_only_dice = clause.dice and not (clause.name or clause.alternative or clause.count > 1)
    return bool(attack.name and not attack.dice and is_only_dice)


def _join_synonyms(found: list[Clause], text: str) -> list[Clause]:
    """In `1 × talons or beak (1d2)` and `1 × tusk/bite (2d6)`, both names share the dice."""
    joined: list[Clause] = []
    for clause in found:
        before = joined[-1] if joined else None
        uncounted = not clause.text[0].isdigit()
        is_joined = clause.alternative or f"/{clause.text}" in text
        if before and uncounted and is_joined and clause.dice and "×" in before.text and "(" not in before.text:
            before.text, before.dice, before.riders = f"{before.text} {clause.text}", clause.dice, clause.riders
        elif before and _is_damage_of(before, clause):
            before.text, before.dice = f"{before.text} {clause.text}", clause.dice
            before.riders += clause.riders
        else:
            joined.append(clause)
    return joined
