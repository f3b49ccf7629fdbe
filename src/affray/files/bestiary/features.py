"""What a creature of the bestiary is and can do, in sentences."""

import json
from functools import lru_cache

from affray.core.errors import InputError
from affray.core.sentences.wording import Feature
from affray.engine.fight import Side
from affray.files import loader
from affray.files.entries import Entry

ENTRIES_KEPT = 512


def features_of(entry: Entry, rules: str) -> tuple[Feature, ...]:
    """Empty for one that cannot be mustered, as when what it summons has been taken out of the bestiary."""
    return _features(json.dumps(entry | {"count": 1}), rules)


@lru_cache(ENTRIES_KEPT)
def _features(entry: str, rules: str) -> tuple[Feature, ...]:
    try:
        encounter = loader.rewritten({"rules": rules, "party": _any_party(rules), "enemies": [json.loads(entry)]})
    except InputError:
        return ()
    who = next(each for each in loader.opening(encounter).combatants if each.side is Side.ENEMIES)
    return loader.rules_of(encounter).features(who)


@lru_cache
def _any_party(rules: str) -> list[Entry]:
    """A creature is mustered only as part of an encounter."""
    examples = (loader.load_example(name) for name in loader.examples())
    return list(loader.written(next(each for each in examples if each.rules == rules))["party"][:1])
