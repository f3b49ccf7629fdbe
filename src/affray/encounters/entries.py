"""Creatures as plain data, such as the importer makes and the bestiary keeps."""

from typing import Any

import yaml

from affray.core.errors import InputError
from affray.core.schema import CreatureEntry, look_up
from affray.encounters import register
from affray.encounters.document import Node
from affray.encounters.validation import validate

Entry = dict[str, Any]
"""One item of `enemies`, as a file would write it."""


def rules_called(written: Any) -> str:
    """A rule set's name in the register: `OSR+` is `osrplus`."""
    written = written.replace("+", "plus") if isinstance(written, str) else written
    return look_up(written, {name: name for name in register.PACKAGES}, "rule set")


def as_node(value: Any, source: str, line: int) -> Node:
    """As if it had been read from that line of a file, where every scalar is text."""
    if isinstance(value, dict):
        return Node({key: as_node(each, source, line) for key, each in value.items()}, source, line)
    if isinstance(value, list):
        return Node([as_node(each, source, line) for each in value], source, line)
    return Node(None if value is None else str(value), source, line)


def check_enemy(entry: Entry, rules: str) -> CreatureEntry:
    """Raises InputError, with no line in its message, if a rule set would not take the entry."""
    node = as_node(entry, "", 0)
    try:
        return validate(register.rule_set(rules).tabletop.enemy_schema, node)
    except InputError as error:
        raise InputError(str(error).removeprefix(str(node.error("")))) from None


class _Writer(yaml.SafeDumper):
    """Leaves numbers unquoted even if they are held as text, since the reader takes every scalar as text."""

    yaml_implicit_resolvers = {}  # noqa: RUF012

    def represent_data(self, data: Any) -> yaml.Node:
        if isinstance(data, dict | list):
            return super().represent_data(data)
        text = str(data).lower() if isinstance(data, bool) else str(data)
        return self.represent_scalar("tag:yaml.org,2002:str", text, '"' if text in ("~", "null") else None)


def as_yaml(entry: Entry) -> str:
    """An item to paste under `enemies:`."""
    return yaml.dump([entry], Dumper=_Writer, sort_keys=False, allow_unicode=True, default_flow_style=None, width=100)
