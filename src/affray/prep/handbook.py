"""Reaching what a rule set has to say about preparing a game."""

from importlib import import_module

from affray.core.errors import InputError
from affray.core.preparation import Preparation
from affray.core.ruleset import RuleSet


def preparation_of(rules: RuleSet) -> Preparation:
    if not rules.preparation:
        raise InputError(f"games under {rules.name} cannot be prepared in this way")
    preparation: Preparation = import_module(rules.preparation).PREPARATION
    return preparation
