"""Reorganising the code changes no result."""

import pytest

from affray.rulesets import register
from tests.conformance.checksums import played, recorded


@pytest.mark.parametrize("rules", register.PACKAGES)
def test_whole_fights_end_as_recorded(rules):
    assert played(rules) == recorded(rules)
