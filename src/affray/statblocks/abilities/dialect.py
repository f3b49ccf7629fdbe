"""What a rule set has to say, for another game's abilities to be written in its keys."""

import json
from abc import ABC, abstractmethod
from functools import lru_cache
from typing import Any, ClassVar

from pydantic import ValidationError

from affray.core.schema import CreatureEntry
from affray.core.yaml_reader import Node
from affray.statblocks.abilities.facts import Modifiers, Spell
from affray.statblocks.routines import Strike

Keys = dict[str, Any]
"""Part of an entry for `enemies`. Under `attacks` are the keys that it adds to each attack, by that attack's name."""


class Dialect(ABC):
    """Its measures. The keys themselves are those that every rule set shares, in docs/effects.md."""

    enemy_schema: ClassVar[type[CreatureEntry]]
    empty_hands: ClassVar[str]
    """The words for what a creature with no weapon has."""
    fearless: ClassVar[Keys]
    """The keys of a creature that never flees."""

    def accepts(self, keys: Keys) -> bool:
        """Whether a file could give these to an enemy."""
        return _is_valid(self.enemy_schema, json.dumps(keys))

    @abstractmethod
    def weapon(self, strike: Strike, added: Keys) -> Keys:
        """An item of `weapons`, with the keys that abilities add to it."""

    @abstractmethod
    def spell(self, spell: Spell) -> Keys | None:
        """None if its catalogue has no such spell."""

    @abstractmethod
    def some_spell(self, hit_dice: int) -> tuple[Keys, str]:
        """What stands in for spells that are not named, and the words for it."""

    @abstractmethod
    def drain(self, what: str, amount: str) -> Keys:
        """`what` is `level`, `str` or `dex`."""

    def condition(self, name: str) -> str | Keys:
        """Its own word for one that a block tells of."""
        return name

    def distance(self, feet: int) -> int:
        return feet

    def damage(self, dice: str) -> str:
        return dice

    def bonus(self, on_a_d20: int) -> int:
        return on_a_d20

    def modifiers(self, modifiers: Modifiers) -> Keys:
        return {f"{to}_bonus": self.bonus(size) for to, size in modifiers}

    def face(self, of_a_d20: int) -> int:
        """The least that its attack die must show."""
        return of_a_d20


def stated(keys: Keys) -> Keys:
    """Without what is empty. A range of 0 is a real one, in spaces."""
    return {key: value for key, value in keys.items() if value or (key in ("range", "within") and value == 0)}


@lru_cache(maxsize=4096)
def _is_valid(schema: type[CreatureEntry], keys: str) -> bool:
    try:
        schema.model_validate(Node.of({"name": "Anyone", "hp": 1, **json.loads(keys)}).plain())
    except ValidationError:
        return False
    return True
