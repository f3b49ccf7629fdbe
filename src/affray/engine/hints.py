"""Words to the compiler. They change no result."""

from collections.abc import Callable
from typing import Any, TypeVar

Function = TypeVar("Function", bound=Callable[..., Any])

SELDOM: set[Callable[..., Any]] = set()

ONLY_WITH_EFFECTS = {"only_with_effects": True}
"""Marks a field that is 0, False or empty all through a fight with no effects. They get code that assumes so."""


def seldom(function: Function) -> Function:
    """Few steps of a plain brawl call this, so its machine code is kept out of the way of what most of them do."""
    SELDOM.add(function)
    return function
