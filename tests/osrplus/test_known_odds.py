"""Values worked out independently of this code."""

from collections import defaultdict

import pytest

import affray
from affray.engine.dice import Edge
from affray.rulesets.osrplus.rules.checks import beats, roll_check
from affray.rulesets.osrplus.rules.choices import Roll
from tests.osrplus.scenes import duel
from tests.scripted import EveryFace, encounter


class TwelveDeep(EveryFace):
    """A twelfth 6 in a row is read as a 5, which moves no chance by as much as one in a billion."""

    def roll(self, who, why, sides):
        face = super().roll(who, why, sides)
        return min(face, 5) if self.draws == 12 else face


@pytest.mark.parametrize(("ahead", "expected"), [(0, 0.570657), (2, 0.773876), (-2, 0.315807)])
def test_an_attack_hits_as_often_as_it_should(ahead, expected):
    _, ilse, _ = duel()
    table = TwelveDeep()
    attacks, defenses = (
        table.distribution(lambda bonus=bonus: roll_check(table, ilse, Roll.CHECK, bonus, Edge.NONE))
        for bonus in (ahead, 0)
    )
    chances = defaultdict(float)
    for attack, first in attacks.items():
        for defense, second in defenses.items():
            chances[beats(attack, defense, True)] += first * second
    assert chances[True] == pytest.approx(expected, abs=5e-7)


def test_the_known_duel_ends_each_way_as_often_as_it_should():
    duelists = encounter(
        rules="osrplus",
        tactics={"parry": "never", "fate": "never"},
        party=[
            {"name": "Hero", "mighty": 3, "deft": 3, "skills": ["edged"], "weapons": [{"class": "edged", "damage": 5}]}
        ],
        enemies=[{"name": "Foe", "hp": 12, "defense": 3, "weapons": [{"bonus": 4, "damage": 4}]}],
    )
    outcomes = affray.simulate(duelists, 3_000_000, seed=1, engine="compiled").outcomes
    for outcome, expected in {"party_wins": 0.730951, "enemies_win": 0.246231, "both_fall": 0.022818}.items():
        three_errors = 3 * (expected * (1 - expected) / 3_000_000) ** 0.5
        assert outcomes[outcome].p == pytest.approx(expected, abs=three_errors)
