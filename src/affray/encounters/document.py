"""YAML as plain data that remembers its lines.

It is built from the parser's events, not by the library's loader, for four reasons: every scalar stays text,
so that a creature may be called No; a repeated key is caught; depth is checked before anything recurses; and
an alias is weighed before it is expanded.
"""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import yaml

from affray.core import limits
from affray.core.errors import InputError, Path, quote
from affray.core.spelling import keyword

_PARSER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_MERGE = "<<"
_SURROGATE_PAIR = re.compile(rb"(?<!\\)\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}", re.IGNORECASE)
_HINTS = {
    rb"^ *\t": "indent with spaces, not tabs",
    rb"^```": "remove the lines of backticks, which are Markdown",
}


@dataclass(slots=True)
class Node:
    value: "str | list[Node] | dict[str, Node] | None"
    source: str
    line: int
    size: int = 1  # roughly the bytes that it would take with its aliases written out
    depth: int = 0

    def plain(self) -> Any:
        if isinstance(self.value, dict):
            return {key: node.plain() for key, node in self.value.items()}
        return [node.plain() for node in self.value] if isinstance(self.value, list) else self.value

    def find(self, path: Path) -> "Node":
        """The node at the path, or the nearest to it that the file spells out."""
        node = self
        for step in path:
            if isinstance(node.value, dict) and step in node.value:
                node = node.value[str(step)]
            elif isinstance(node.value, list) and isinstance(step, int) and step < len(node.value):
                node = node.value[step]
        return node

    def error(self, message: str) -> InputError:
        return InputError(f"{self.source}, line {self.line}: {message}")


def parse(content: str | bytes, source: str) -> Node:
    """The one document in a file."""
    top = Node(None, source, 1)
    data = content.encode(errors="surrogatepass") if isinstance(content, str) else content
    if len(data) > limits.FILE_BYTES:
        raise top.error("the file is over the limit of 1 MB")
    # JSON writers escape an emoji in two halves, which YAML does not allow, and web pages add no-break spaces.
    data = _SURROGATE_PAIR.sub(lambda pair: json.loads(b'"%b"' % pair[0]).encode(), data)
    data = data.replace("\N{NO-BREAK SPACE}".encode(), b" ")
    try:
        documents = [node for node in _Reader(data, source).documents() if node.value is not None]
    except yaml.reader.ReaderError as error:
        top.line += data.count(b"\n", 0, error.position)
        raise top.error(f"this is not a text file in UTF-8 ({error.reason}); save it as UTF-8") from None
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, data, source) from None
    if not documents:
        raise top.error("the file is empty")
    if len(documents) > 1:
        raise documents[1].error("a second document starts here, and a file holds only one")
    return documents[0]


def _syntax_error(error: yaml.MarkedYAMLError, data: bytes, source: str) -> InputError:
    line = error.problem_mark.line if error.problem_mark else 0
    message = f"this is not valid YAML: {error.problem}"
    if error.context and error.context_mark and error.context_mark.line != line:
        message += f", {error.context} that starts on line {error.context_mark.line + 1}"
    text = b"".join(data.splitlines()[line : line + 1])
    message += "".join(f"; {hint}" for pattern, hint in _HINTS.items() if re.match(pattern, text))
    return Node(None, source, line + 1).error(message)


class _Reader:
    def __init__(self, data: bytes, source: str) -> None:
        self._events: Iterator[Any] = yaml.parse(data, _PARSER)
        self._source = source
        self._anchors: dict[str, Node] = {}

    def documents(self) -> Iterator[Node]:
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                yield self._node(event, 0)

    def _node(self, event: Any, level: int) -> Node:
        node = Node(None, self._source, event.start_mark.line + 1)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise node.error(f"no earlier value has the anchor {quote(event.anchor)}")
            node = self._anchors[str(event.anchor)]
        if level + node.depth > limits.NESTING:
            raise node.error(f"values are nested past the limit of {limits.NESTING} deep")

        if isinstance(event, yaml.ScalarEvent):
            node.value = None if not event.style and event.value in ("", "~", "null") else event.value
            node.size += len(event.value)
        elif isinstance(event, yaml.SequenceStartEvent):
            node.value = list(self._children(node, level))
        elif isinstance(event, yaml.MappingStartEvent):
            node.value = _mapping(list(self._children(node, level)))
        if event.anchor:
            self._anchors[event.anchor] = node
        return node

    def _children(self, parent: Node, level: int) -> Iterator[Node]:
        for place, event in enumerate(self._events):
            if isinstance(event, yaml.CollectionEndEvent):
                return
            child = self._node(event, level + 1)
            if place == limits.ITEMS:
                raise child.error(f"there are too many items here; the limit for a list is {limits.ITEMS:,}")
            parent.size += child.size
            parent.depth = max(parent.depth, child.depth + 1)
            if parent.size > limits.FILE_BYTES:
                raise parent.error("with its aliases expanded, the file is over the limit of 1 MB")
            yield child


def _mapping(children: list[Node]) -> dict[str, Node]:
    entries: dict[str, Node] = {}
    for key, value in zip(children[::2], children[1::2], strict=True):
        if not isinstance(key.value, str):
            raise key.error("a key must be a word")
        name = keyword(key.value)
        if name in entries:
            raise key.error(f"the key {quote(key.value)} is repeated; it is first on line {entries[name].line}")
        entries[name] = Node(value.value, key.source, key.line, value.size, value.depth)

    inherited: dict[str, Node] = {}
    if merge := entries.pop(_MERGE, None):
        for each in reversed(merge.value if isinstance(merge.value, list) else [merge]):
            if not isinstance(each.value, dict):
                raise merge.error(f"{_MERGE} takes a mapping, or a list of them")
            inherited |= each.value
    return inherited | entries
