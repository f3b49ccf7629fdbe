"""Creatures as plain data, such as the importer makes and the bestiary keeps."""

from typing import Any

from affray.core.schema import CreatureEntry, look_up
from affray.core.yaml_reader import Node
from affray.files.document import dump
from affray.files.validation import validate
from affray.rulesets import register

Entry = dict[str, Any]
"""One item of `enemies`, as a file would write it."""


def rules_called(written: Any) -> str:
    """A rule set's name in the register: `OSR+` is `osrplus`."""
    written = written.replace("+", "plus") if isinstance(written, str) else written
    return look_up(written, {name: name for name in register.PACKAGES}, "rule set")


def check_enemy(entry: Entry, rules: str) -> CreatureEntry:
    """Raises InputError, with no line in its message, if a rule set would not take the entry."""
    return validate(register.rule_set(rules).tabletop.enemy_schema, Node.of(entry))


def as_yaml(entry: Entry) -> str:
    """An item to paste under `enemies:`."""
    return dump([entry])
