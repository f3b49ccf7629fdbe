"""Writing YAML. Its reader is in `core`, since stat blocks need it too."""

import re
from functools import lru_cache
from typing import Any

import yaml

from affray.core import yaml_hints
from affray.core.yaml_reader import TAGS

_DUMPER = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
_WHOLE_NUMBER = re.compile(r"[+-]?(?:0|[1-9][0-9]*)")


def dump(data: Any) -> str:
    """YAML that `parse` reads back as the same text, and that any other reader takes in the same sense."""
    return str(yaml.serialize(_represented(data), Dumper=_DUMPER, allow_unicode=True, width=100))


def _represented(data: Any) -> yaml.Node:
    """A list or a mapping that holds no other goes on one line."""
    if isinstance(data, dict):
        pairs = [(_represented(key), _represented(value)) for key, value in data.items()]
        return yaml.MappingNode(TAGS["map"], pairs, flow_style=_is_flat(data.values()))
    if isinstance(data, list):
        return yaml.SequenceNode(TAGS["seq"], list(map(_represented, data)), flow_style=_is_flat(data))
    if data is None:
        return yaml.ScalarNode(TAGS["null"], "null")
    text = str(data).lower() if isinstance(data, bool) else str(data)
    tag, style = _tag_and_style(text)
    return yaml.ScalarNode(tag, text, style=style)


@lru_cache(maxsize=1024)
def _tag_and_style(text: str) -> tuple[str, str | None]:
    kind = "bool" if text in ("true", "false") else "int" if _WHOLE_NUMBER.fullmatch(text) else "str"
    fragile = not text.isprintable() or yaml_hints.would_be_mended(text)
    return TAGS[kind], '"' if fragile else None


def _is_flat(values: Any) -> bool:
    return not any(isinstance(value, dict | list) for value in values)
