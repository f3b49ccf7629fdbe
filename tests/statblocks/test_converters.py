"""The importer knows no rule set by name."""

import pytest

import affray
from affray.files.importer import read_blocks
from affray.rulesets import register
from tests.statblocks.samples import CARD, FORMS

BOTH = f"{CARD}\n\n{FORMS['one line']}"


def test_the_order_of_the_register_does_not_decide_whose_a_block_is(monkeypatch):
    monkeypatch.setattr(register, "PACKAGES", dict(reversed(register.PACKAGES.items())))
    assert [each.rules for each in read_blocks(BOTH).creatures] == ["osrplus", "osr"]


def test_a_block_that_no_rule_set_takes_is_reported(monkeypatch):
    monkeypatch.setitem(register.PACKAGES, "osrplus", "affray.engine")  # a package with no converter
    imported = read_blocks(BOTH)
    assert [each.rules for each in imported.creatures] == ["osr"]
    assert [each.reason for each in imported.failures] == ["no rule set converts a block in this form"]
    with pytest.raises(affray.InputError, match="no rule set converts"):
        read_blocks(CARD)
