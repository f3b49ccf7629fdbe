"""Generated encounters, under any rules."""

import random
from functools import cache
from importlib import import_module

from affray.files.loader import rewritten

SHARED = 600
"""Many tests begin with the same encounters, so this many are kept."""


def generated(rules, count):
    for seed in range(count):
        yield seed, (_kept if seed < SHARED else _generate)(rules, seed)


def _generate(rules, seed):
    return rewritten(import_module(f"tests.{rules}.generate").encounter(random.Random(seed)))


_kept = cache(_generate)


def check(rules, fight):
    import_module(f"tests.{rules}.invariants").check(fight)
