"""What people, word processors and web pages do to YAML: mending it where the sense is plain, or else explaining."""

import json
import re

import yaml

from affray.core import limits

TOO_BIG = f"the file is over the limit of {limits.FILE_BYTES // 10**6} MB"
TOO_DEEP = f"values are nested past the limit of {limits.NESTING} deep"

_UNSEEN = re.compile("[\u200b\u2060\ufeff]")
_ODD_SPACE = re.compile("[\xa0\u2000-\u200a\u202f\u3000]")
_IDLE_TABS = re.compile(r"^ *+\t[ \t]*+(?=[#\r\n]|\Z)", re.MULTILINE)
_HALVED_EMOJI = re.compile(r"(?<!\\)\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}", re.IGNORECASE)
"""JSON escapes an emoji as a surrogate pair, which libyaml refuses."""
_CURLY_QUOTED = re.compile("[\u201c\u201e]([^\u201c\u201d]+)[\u201c\u201d]|\u2018([^\u2018]+)\u2019")
_TYPESET_MINUS = re.compile(r"^[−–](?=[0-9]+$)")

_ADVICE = {
    r"^ *\t": "indent with spaces, not tabs",
    r"^```": "remove the lines of backticks, which are Markdown",
    r"^\s*//": "start a comment with #",
    r"^ *(?:-[^\s-]|[–—•*] )": "start each item of a list with a hyphen and a space",
    r"^[ -]*[\w ]+:[^\s]": "put a space after the colon",
    r'"[^"]*\\': "put text that has a backslash in single quotes",
    r"""^[ -]*[\w ]+: +(?:[*@`%|>?-]|[^\s\[{][^#]*: |["'].*[^"'\s]\s*$|\[[^\]]*\] *\w)""": (
        "put quotes round text that has a colon in it or starts with a symbol"
    ),
}
"""By what is on the line."""


def mended(text: str) -> str:
    text = _IDLE_TABS.sub("", _ODD_SPACE.sub(" ", _UNSEEN.sub("", text)))
    return _HALVED_EMOJI.sub(lambda halves: json.loads(f'"{halves[0]}"'), text)


def as_typed(scalar: str) -> str:
    """One that has no quotes in YAML's eyes, as it was before its quotes were curled or its minus typeset."""
    if scalar.isascii():
        return scalar
    if quoted := _CURLY_QUOTED.fullmatch(scalar):
        return quoted[1] or quoted[2]
    return _TYPESET_MINUS.sub("-", scalar)


def would_be_mended(scalar: str) -> bool:
    return as_typed(mended(scalar)) != scalar


def unreadable(error: yaml.reader.ReaderError, data: bytes) -> tuple[int, str]:
    """The line and the message for bytes that are not text."""
    position, message = error.position, "this is not a text file in UTF-8; save it as UTF-8"
    if error.encoding == "unicode" and error.character:
        position = data.find(chr(error.character).encode())
        message = f"there is a control character here, U+{error.character:04X}; remove it"
    return 1 + (data.count(b"\n", 0, position) or data.count(b"\r", 0, position)), message


def invalid(error: yaml.MarkedYAMLError, text: str) -> tuple[int, str]:
    """The line and the message for text that is not YAML. The slip may be a line above where the parser gave up."""
    line = error.problem_mark.line if error.problem_mark else 0
    start = error.context_mark.line if error.context_mark else max(0, line - 1)
    if "nesting depth" in str(error.problem):  # a later libyaml's own limit, which it meets as it looks ahead
        return line + 1, TOO_DEEP
    message = f"this is not valid YAML: {error.problem}"
    if error.context and start != line:
        message += f", {error.context} that starts on line {start + 1}"
    lines = text.splitlines()
    for suspect in (line, start, line - 1):
        written = "".join(lines[suspect : suspect + 1])[:1000]
        if advice := next((advice for sign, advice in _ADVICE.items() if re.search(sign, written)), None):
            return suspect + 1, f"{message}; {advice}"
    if "block" in str(error.context) or "mapping values" in str(error.problem):
        message += "; check that the line is indented like its neighbours"
    return line + 1, message
