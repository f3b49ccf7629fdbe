"""The work of showing a horde grows no faster than the horde."""

import cProfile
import pstats

import pytest

from affray.play.storage import fights
from affray.play.storage.store import Store
from affray.web import screen
from tests.scripted import encounter

KINDS = {"osr": "goblin", "osrplus": "bandit"}


def calls_to_draw(rules, count):
    """While all of them wait for a defence."""
    horde = encounter(rules=rules, party=[{"name": "Ash", "hp": 900}], enemies=[f"{count} {KINDS[rules]}"])
    with Store() as store:
        fight = fights.start(store, horde, 1)
        fight.enter("1")
        if fight.prompt == "Ash's turn":
            fight.enter("next")
        fight.enter("horde")
        assert len(fight.board.defenses) > count / 2
        with cProfile.Profile() as profile:
            screen._scene(fight)
    return pstats.Stats(profile).total_calls


@pytest.mark.parametrize("rules", KINDS)
def test_four_times_the_horde_is_no_more_than_four_times_the_work_to_draw(rules):
    calls_to_draw(rules, 10)  # which compiles the templates
    assert calls_to_draw(rules, 200) < 4 * calls_to_draw(rules, 50)
