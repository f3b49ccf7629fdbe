"""Lines that start with a key, as a room does: `12. Guard Room`, `## Area 3-1`, `**B4** Crypt`, `| 7 | Well |`."""

import re
from dataclasses import dataclass
from enum import IntEnum

from affray.statblocks.text import bare, plain

MOST_SKIPPED = 4
"""A plain list may leave out this many numbers and still be the same list."""

_AREA = r"[A-Z]{1,2}[-.]?|[0-9]{1,2}[-.]"
_KEY = rf"(?P<key>(?P<area>{_AREA})?(?P<number>[0-9]{{1,4}})(?P<part>[a-zA-Z])?|(?P<letter>[A-Z]))"
_WORD = r"(?P<word>(?i:room|area|location|cave|chamber|hex|zone|encounter|scene)s? )"
_LEADING = re.compile(rf"{_WORD}?[#(\[]?{_KEY}(?P<stop>[.):\]]{{1,2}}(?: |$)| ?[-:|] | |$)(?:- )?(?P<rest>.*)")
_TRAILING = re.compile(rf"(?P<rest>.+) [(\[]{_WORD}?#?{_KEY}(?P<stop>[)\]])")
_HEADING = re.compile(r" {0,3}(#{1,6})(?:\s|$)")
_BOLD = re.compile(r"\s*(?:[-*+] +)?(?:\w{1,4}[.)] +)?(\*\*|__)(?P<words>.+?)\1")
_CONTENTS = re.compile(r"(?:\. ?){4,}[0-9]+\s*$|\]\(#[^()]*\)\s*$")
_TITLE_END = re.compile(r"(?<!\bSt)(?<!\bMr)[.:!](?: |$)| [-|] ")
_LONGEST_TITLE = 8
_HEX_DIGITS = 4


class Prominence(IntEnum):
    """How much a keyed line looks like the start of a room."""

    SENTENCE = 0  # 12. Three orcs play dice here.
    TITLE = 1  # 12. Guard Room
    MARKED = 2  # **12. Guard Room**, or Area 12
    HEADING = 3  # ## 12. Guard Room


@dataclass(frozen=True, slots=True)
class KeyedLine:
    key: str
    area: str
    number: int
    title: str
    rest: str
    """Whatever follows the title on the same line."""
    prominence: Prominence
    style: tuple[object, ...]
    """The same for the items of one list."""
    is_loose: bool
    """Only a space follows the key, so `6 Goblins` fits as well as `6 Guard Room`."""

    def follows(self, other: "KeyedLine", *, strictly: bool = False) -> bool:
        """`13` follows `12`, and so does `12a`. `2-1` follows `1-9`."""
        if self.style != other.style or self.key == other.key:
            return False
        most = 1 if strictly or self.is_loose else 1 + MOST_SKIPPED
        step = self.number - other.number
        return 0 <= step <= most or (self.area != other.area and self.number == 1)


def heading_level(line: str) -> int:
    """0 for a line that is not a Markdown heading."""
    found = _HEADING.match(line)
    return len(found[1]) if found else 0


def unmarked(line: str) -> str:
    return bare(line).strip("# ")


def keyed(line: str) -> KeyedLine | None:
    text, level = unmarked(line), heading_level(line)
    found = _LEADING.fullmatch(text) or (_TRAILING.fullmatch(text) if level else None)
    if not found or _CONTENTS.search(line[-200:]) or _is_only_prose(found):
        return None
    bold = _BOLD.match(line)
    is_set_apart = (
        found["word"] or found["area"] or len(found["key"]) == _HEX_DIGITS or (bold and bold["words"] == found["key"])
    )
    is_loose = found.re is _TRAILING or (found["stop"] in (" ", "") and not is_set_apart)
    title, rest = (found["rest"], "") if level else _title_and_rest(found["rest"], plain(bold["words"]) if bold else "")
    return KeyedLine(
        key=found["key"],
        area=found["area"] or "",
        number=ord(found["letter"]) - ord("A") + 1 if found["letter"] else int(found["number"]),
        title=title.strip(" .:"),
        rest=rest,
        prominence=_prominence(level, is_marked=bool(bold or found["word"]), title=title),
        style=(
            level if is_loose else bool(level),
            bool(bold),
            bool(found["word"]),
            bool(found["letter"]),
            found["stop"] == " ",
        ),
        is_loose=is_loose,
    )


def _is_only_prose(found: re.Match[str]) -> bool:
    """`A door stands open`, `Room 4 is locked`, `10 feet down`, or a page number."""
    if found["stop"].strip():
        return False
    if found["word"]:
        return found["rest"][:1].islower()
    return bool(found["letter"]) or not found["rest"] or found["rest"][0].islower()


def _prominence(level: int, *, is_marked: bool, title: str) -> Prominence:
    if level:
        return Prominence.HEADING
    if is_marked:
        return Prominence.MARKED
    return Prominence.TITLE if title else Prominence.SENTENCE


def _title_and_rest(text: str, bold: str) -> tuple[str, str]:
    """`Guard Room. Three orcs…` has a title, and `Three orcs play dice here.` has none."""
    in_bold = found["rest"] if (found := _LEADING.fullmatch(bold)) else bold
    if in_bold and text.startswith(in_bold):
        return in_bold, text.removeprefix(in_bold).lstrip(" .:-")
    title, *rest = _TITLE_END.split(text, maxsplit=1)
    ends_as_a_sentence = text[len(title) :].startswith((".", "!"))
    return (title, "".join(rest)) if _is_a_title(title, ends_as_a_sentence=ends_as_a_sentence) else ("", text)


def _is_a_title(text: str, *, ends_as_a_sentence: bool) -> bool:
    words = text.split()
    if not text[:1].isupper() or len(words) > _LONGEST_TITLE:
        return False
    in_title_case = all(not word[0].islower() for word in words if len(word) > 4) and not words[-1][0].islower()
    return in_title_case or len(words) <= (3 if ends_as_a_sentence else 5)
