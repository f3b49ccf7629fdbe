"""Values worked out independently of this code, against the rules run over every face of every die."""

import pytest

import affray
from affray.rulesets.osr.rules.events import Contested, Critical
from affray.rulesets.osr.rules.melee import meet, swing_at
from tests.osr.scenes import duel
from tests.scripted import EveryFace


@pytest.mark.parametrize(
    ("hero", "enemy", "defending", "expected"),
    [
        ({}, {}, False, (0.481319, 0.140347, 2.140185)),
        ({}, {}, True, (0.317767, 0.074205, 1.415037)),
        ({"attack": 2, "weapons": ["powerful"]}, {"attack": 1}, False, (0.567760, 0.133177, 4.317656)),
    ],
)
def test_one_attack_meets_its_exact_odds(hero, enemy, defending, expected):
    fight, ash, orc = duel(hero, {"weapons": ["quick"], "hp": 100, **enemy})
    orc.defending = defending
    table = EveryFace()

    def result(swing):
        orc.hp = 100
        meet(table, fight, swing)
        contest = next(event for event in table.events if isinstance(event, Contested))
        return contest.hit, any(isinstance(event, Critical) for event in table.events), 100 - orc.hp

    means = [0.0, 0.0, 0.0]
    for swing, chance in table.distribution(lambda: swing_at(table, ash, orc)).items():
        for values, then in table.distribution(lambda swing=swing: result(swing)).items():
            means = [mean + chance * then * value for mean, value in zip(means, values, strict=True)]
    assert means == pytest.approx(expected, abs=5e-7)


def test_the_hero_wins_the_known_duel_as_often_as_it_should():
    wins = affray.simulate(affray.load("duel"), 4_000_000, seed=1, engine="compiled").outcomes["party_wins"]
    assert wins.p == pytest.approx(0.715137, abs=0.0007)  # three standard errors
