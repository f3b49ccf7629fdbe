"""Finding the one thing that a name on the command line means."""

from collections.abc import Iterable

from affray.core.errors import InputError, quote, suggest
from affray.core.spelling import fold, listed

_PLURALS = (("", "s"), ("", "es"), ("f", "ves"), ("y", "ies"), ("man", "men"))
_MOST_OFFERED = 12


def meant(typed: str, names: Iterable[str], what: str) -> str:
    """The name itself, its plural, or the start of a word in only one. Letter case and accents do not matter."""
    known, word = list(dict.fromkeys(names)), fold(typed)
    for fits in (
        lambda name: name == typed,
        lambda name: fold(name) == word,
        lambda name: any(fold(name).removesuffix(one) + many == word for one, many in _PLURALS),
        lambda name: word and fold(name).startswith(word),
        lambda name: word and f"_{word}" in fold(name),
    ):
        found = list(filter(fits, known))
        if len(found) > 1:
            raise InputError(f"{quote(typed)} could be {listed(found[:_MOST_OFFERED], 'or')}")
        if found:
            return found[0]
    advice = suggest(typed, map(str.lower, known))
    if not advice.startswith("; did you mean"):
        advice = suggest("", known[:_MOST_OFFERED])
    raise InputError(f"there is no {what} called {quote(typed)}{advice}")
