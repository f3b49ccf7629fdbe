"""Enemies that name a creature of the bestiary: `8 goblin`, or `{like: goblin, count: 8, morale: 14}`."""

import re
from functools import cached_property

from affray.core.errors import InputError
from affray.core.yaml_reader import Node
from affray.files.bestiary.book import Bestiary, BestiaryEntry
from affray.rulesets import register

_COUNTED = re.compile(r"(?P<count>[0-9]+)(?: ?[x×])? +(?P<name>.+)|(?P<kind>.+) [x×] ?(?P<times>[0-9]+)")


class References:
    """Spells them out. The bestiary is opened only if there is one."""

    def __init__(self, rules: str) -> None:
        self._rules = rules

    @cached_property
    def book(self) -> Bestiary:
        return Bestiary(self._rules)

    def in_enemies(self, enemies: Node) -> Node:
        if not isinstance(enemies.value, list):
            return self.in_entry(enemies)
        return Node([self.in_entry(entry) for entry in enemies.value], enemies.source, enemies.line)

    def in_entry(self, entry: Node) -> Node:
        stated = {"like": entry} if isinstance(entry.value, str) else entry.value
        if not isinstance(stated, dict) or "like" not in stated:
            return entry
        like = stated["like"]
        if not isinstance(like.value, str):
            raise like.error("like: expected the name of a creature in the bestiary")
        try:
            count, beast = self._counted(like.value.strip())
        except InputError as error:
            raise like.error(str(error)) from None
        displaces = register.rule_set(self._rules).tabletop.enemy_schema.displaces
        displaced = {displaces.get(key) for key, node in stated.items() if node.value is not None}
        inherited = beast.entry | ({"count": count} if count else {})
        keys = {key: Node.of(value, like.source, like.line) for key, value in inherited.items() if key not in displaced}
        return Node(keys | {key: node for key, node in stated.items() if key != "like"}, entry.source, entry.line)

    def _counted(self, written: str) -> tuple[str, BestiaryEntry]:
        """A name may itself start with a number."""
        found = _COUNTED.fullmatch(written) if len(written) < 1000 else None
        if not found or self.book.get(written):
            return "", self.book.find(written)
        return found["count"] or found["times"], self.book.find(found["name"] or found["kind"])
