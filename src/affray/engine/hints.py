"""Words to the compiler, and to whatever stores a fight. They change no result."""

from collections.abc import Callable
from typing import Any, TypeVar

Function = TypeVar("Function", bound=Callable[..., Any])

SELDOM: set[Callable[..., Any]] = set()

DERIVED = {"derived": True}
"""Marks a field that is worked out from the others, and so is not stored."""

ONLY_WITH_EFFECTS = {"only_with_effects": True}
"""Marks a field that is 0, False or empty all through a fight with no effects. They get code that assumes so."""


def seldom(function: Function) -> Function:
    """Few steps of most fights call this, so its machine code is kept out of the way of what most of them do."""
    SELDOM.add(function)
    return function
