"""A 95% interval holds the true value about 95 times in 100."""

import pytest

import affray
from affray.prep.compare import difference
from tests.prep.scenes import compiled

HERO_WINS_THE_DUEL = 0.715137
SEEDS = range(1_000)


def test_the_interval_on_a_chance():
    duel = compiled("duel")
    chances = (affray.simulate(duel, 1_000, seed=seed, threads=1).outcomes["party_wins"] for seed in SEEDS)
    assert 930 <= sum(each.low <= HERO_WINS_THE_DUEL <= each.high for each in chances) <= 970


def test_the_interval_on_a_difference():
    duel, change = compiled("duel"), "Black Knight.hp=14"
    tougher = affray.compare(duel, change, fights=2_000_000, seed=-1).variants[0].differences["party_wins"].change
    found = (affray.compare(duel, change, fights=1_000, seed=seed).variants[0] for seed in SEEDS)
    assert (
        930
        <= sum(each.differences["party_wins"].low <= tougher <= each.differences["party_wins"].high for each in found)
        <= 970
    )


def test_pairs_that_never_disagree_still_leave_room_for_doubt():
    none = difference(0, 0, 1_000)
    assert (none.change, none.is_clear) == (0, False)
    assert (none.low, none.high) == pytest.approx((-0.00277, 0.00277), abs=1e-5)
