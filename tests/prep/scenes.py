"""Encounters to prepare."""

import pytest

import affray
from affray.files.loader import rules_of
from affray.prep.changes import changed
from affray.simulation import compiler

STANDARD = {"osr": ("toll-bridge", "Goblin"), "osrplus": ("mill-race", "Bandit")}

ENDLESS = """
party: [{name: A, hp: 9, weapons: [0]}]
enemies: [{name: B, hp: 9, weapons: [0]}]
house_rules: {max_rounds: 1000000}
"""

every_rule_set = pytest.mark.parametrize(("example", "mob"), STANDARD.values(), ids=STANDARD)


def compiled(example):
    """So that `auto` need not interpret."""
    encounter = affray.load(example)
    compiler.compile_now(rules_of(encounter))
    return encounter


def mortal(example):
    """Heroes with fate points all but never die."""
    encounter = compiled(example)
    return changed(encounter, "party.fate=0") if encounter.rules == "osrplus" else encounter
