"""The work of showing a horde grows no faster than the horde."""

import cProfile
import pstats

import pytest

from affray.play.moves import moves
from affray.play.storage import fights
from affray.play.storage.store import Store
from affray.play.tracker import Tracker
from affray.web import screen
from tests.scripted import encounter

KINDS = {"osr": "goblin", "osrplus": "bandit"}


def calls_in(work, *arguments):
    with cProfile.Profile() as profile:
        assert work(*arguments)
    return pstats.Stats(profile).total_calls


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
        return calls_in(screen._scene, fight)


def calls_to_find_moves(rules, count):
    scene = {"frontage": 3, "distance": 30 if rules == "osr" else 1}
    horde = encounter(rules=rules, party=[{"name": "Ash", "hp": 9}], enemies=[f"{count} {KINDS[rules]}"], **scene)
    tracker = Tracker(horde, seed=1)
    tracker.enter("20" if rules == "osr" else "6")
    assert tracker.prompt == "Ash's turn"
    return calls_in(moves, tracker.runner.rules.tabletop, tracker.now.step.fight, "p1")


@pytest.mark.parametrize("rules", KINDS)
@pytest.mark.parametrize("calls", [calls_to_draw, calls_to_find_moves])
def test_four_times_the_horde_is_no_more_than_four_times_the_work(rules, calls):
    calls(rules, 10)  # which compiles the templates
    assert calls(rules, 200) < 4 * calls(rules, 50)
