"""Finding a block's name, on its own line or above it."""

import re

from affray.statblocks.block import Block
from affray.statblocks.damage import NUMBER_WORDS, amount
from affray.statblocks.labels import Label

_NAMED = re.compile(r"(?:name|monster|creature) ?[:|] ?", re.IGNORECASE)
_NOT_NAMES = re.compile(r"#* ?(?:stats|statistics|stat ?block|combat|description|(?:page )?[0-9]+):?", re.IGNORECASE)
_ITALIC = re.compile(r"\s*([*_])[^*_]+\1\s*")
_NUMBERING = re.compile(r"#+ |[0-9]{1,3}[a-z]?[.):] ")
_HOW_MANY = rf"[0-9]{{1,3}}|{'|'.join(NUMBER_WORDS)}"
_INTRODUCED = re.compile(rf".*\b(?:(?P<count>{_HOW_MANY})|an?|the|some|several|are|is|and) (?=[^\W\d])", re.IGNORECASE)
_COUNTED = (
    re.compile(rf"(?P<count>{_HOW_MANY})(?: ?[x×])? (?P<name>[^\W\d].*(?:s|men|folk)\b.*)", re.IGNORECASE),
    re.compile(r"(?P<count>[0-9]{1,3})(?: ?[x×]|(?<=\b1)) (?P<name>[^\W\d].*)"),
    re.compile(r"(?P<name>.+) (?:\([x×]?|[x×] ?)(?P<count>[0-9]{1,3})\)?"),
)
_MOST_WORDS = 6
_FARTHEST = 30


def is_title(line: str) -> bool:
    """Whether a line could be nothing but a name."""
    if line.startswith("#"):
        return True
    fits = len(line) <= 80 and len(line.split()) <= _MOST_WORDS + 2 and re.match(r"(?:[0-9]+\w?[.)]? )?[^\W\d]", line)
    return bool(fits) and not re.search(r"[,;]$|[:|] |[0-9]d[0-9]|(?:\S+ ){3}\S+[.!?]$", line)


def title_above(lines: list[str], bare: list[str], above: range) -> int | None:
    """The nearest line that names what follows. A description may come between, and so may a line in italics."""
    filled = [line for line in reversed(above[-_FARTHEST:]) if bare[line] and not _NOT_NAMES.fullmatch(bare[line])]
    titles = []
    for line in filled:
        text, nearest = bare[line], line == filled[0]
        if _NAMED.match(text):
            return line
        wraps = text[0].islower() or bare[line + 1][:1].islower()
        if text.startswith("#") or (is_title(text) and (nearest or not wraps)):
            titles.append(line)
        if text.startswith("#"):
            break
    unlikely = (_ITALIC.fullmatch(lines[line]) or bare[line].endswith((".", "!", "?")) for line in titles)
    return min(zip(map(bool, unlikely), (-line for line in titles), titles, strict=True), default=(0, 0, None))[2]


def christen(block: Block, text: str, *, in_prose: bool) -> None:
    """Give a block its name, and its number if that comes with it: `3 Goblins`, `Goblins (3)`."""
    name = _NAMED.sub("", text[-300:], count=1).strip(" :([-|,;.)" if in_prose else " :")
    name += ")" * (name.count("(") > name.count(")"))
    while numbering := _NUMBERING.match(name):
        name = name[numbering.end() :].rstrip("# ")
    if in_prose:
        name = _from_sentence(re.split(r"(?<=\w{3})[.!?:] |; ", name)[-1], block)
    for form in _COUNTED:
        if (counted := form.fullmatch(name)) and amount(counted["count"]):
            block.add(Label.COUNT, str(amount(counted["count"])))
            name = counted["name"]
            break
    block.add(Label.NAME, name.rstrip("."))


def _from_sentence(text: str, block: Block) -> str:
    """`Behind the door wait four skeletons` is `four skeletons`."""
    words = text.split()
    introduced = _INTRODUCED.match(text)
    is_a_phrase = introduced and (introduced["count"] or text[0].islower() or words[-1].islower())
    if len(words) <= _MOST_WORDS and not is_a_phrase:
        return text
    if introduced and len(text[introduced.end() :].split()) <= _MOST_WORDS:
        return text[introduced.start("count") if introduced["count"] else introduced.end() :]
    block.notes.append("its name is a guess from the sentence before it")
    return " ".join(words[-2:])
