"""A word to the compiler. It changes no result."""

from collections.abc import Callable
from typing import Any, TypeVar

Function = TypeVar("Function", bound=Callable[..., Any])

SELDOM: set[Callable[..., Any]] = set()


def seldom(function: Function) -> Function:
    """Few steps of a plain brawl call this, so its machine code is kept out of the way of what most of them do."""
    SELDOM.add(function)
    return function
