"""The rule sets that Affray knows. A new one is a package with a `RULES` in it, and a line here."""

from importlib import import_module

from affray.core.ruleset import RuleSet

PACKAGES = {"osr": "affray.osr.ruleset", "osrplus": "affray.osrplus.ruleset"}
DEFAULT = "osr"


def rule_set(name: str) -> RuleSet:
    rules: RuleSet = import_module(PACKAGES[name]).RULES
    return rules
