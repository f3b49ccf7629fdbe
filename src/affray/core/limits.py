"""The most that Affray accepts. Each is well above what a table brings, and input past one is refused."""

import secrets

from affray.core.errors import InputError, quote

COMBATANTS = 1_000
DICE = 100
SIDES = 1_000
NUMBER = 1_000_000
FILE_BYTES = 1_000_000
IMPORT_BYTES = 20_000_000
NESTING = 20
EFFECT_DEPTH = 4
ITEMS = COMBATANTS
VALUES = 100 * COMBATANTS
NAME_LENGTH = 200
SEED = 2**63 - 1
FIGHTS = 10**12
THREADS = 256


def check(name: str, value: int, low: int, high: int) -> None:
    if not isinstance(value, int) or not low <= value <= high:
        raise InputError(f"{name} must be a whole number from {low:,} to {high:,}, not {quote(value)}")


def seed_or_random(seed: int | None) -> int:
    """A seed that is picked for you is short enough to type again."""
    if seed is None:
        return secrets.randbelow(1_000_000)
    check("seed", seed, -SEED, SEED)
    return seed
