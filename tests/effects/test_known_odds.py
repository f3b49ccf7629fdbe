"""The compiled engine against chances that are worked out here, from the rules as they are written."""

from fractions import Fraction
from itertools import product
from math import sqrt

import pytest

import affray
from tests.effects.scenes import VENOM, armed, knowing
from tests.scripted import encounter

FIGHTS = 100_000
D20 = range(1, 21)

# Flat weapons have no dice, so a contest is a d20 against a d20. The defender takes ties, but a natural 20 hits.
HIT = Fraction(sum(attack > defense or attack == 20 for attack, defense in product(D20, D20)), 400)

HERO = {"name": "Ash", "hp": 1_000, "weapons": [{"damage": 1}]}
MONSTER = {"name": "Brute", "hp": 1_000, "weapons": [{"damage": 1}], "morale": 20}
SURE = {"attack": 100}
"""It always hits."""


def odds(hero, *monsters, rounds, **rules):
    written = encounter(
        party=[HERO | hero],
        enemies=[MONSTER | monster for monster in monsters],
        house_rules={"max_rounds": rounds, **rules},
        tactics={"maneuver": "none"},
    )
    return affray.simulate(written, FIGHTS, seed=12, engine="compiled")


def near(chance):
    """Within three and a half standard errors."""
    return pytest.approx(float(chance), abs=3.5 * sqrt(chance * (1 - chance) / FIGHTS))


def at_least_once(chance, tries):
    return 1 - (1 - chance) ** tries


def test_three_rounds_of_a_save_or_die_bite():
    assert odds({}, armed(VENOM), rounds=3).anyone.dead.p == near(at_least_once(HIT / 2, 3))


def test_fighting_spirit_takes_the_first_bite_unless_any_hit_will_do():
    two_hits, three_hits = 3 * HIT**2 * (1 - HIT), HIT**3
    assert odds({"fs": 1}, armed(VENOM), rounds=3).anyone.dead.p == near(two_hits / 2 + three_hits * 3 / 4)
    assert odds({"fs": 1}, armed(VENOM), rounds=3, hit_effects="any_hit").anyone.dead.p == near(
        at_least_once(HIT / 2, 3)
    )


def test_slow_venom_with_a_modifier_kills_as_surely_after_the_fight():
    bite = armed({**VENOM, "after": "2d6", "save_modifier": 4})
    assert odds({}, bite, rounds=3).anyone.dead.p == near(at_least_once(HIT * 6 / 20, 3))


def test_a_chance_comes_before_the_save():
    assert odds({}, armed({**VENOM, "chance": 15}), rounds=4).anyone.dead.p == near(at_least_once(HIT * 15 / 200, 4))


def test_a_gaze_is_met_before_each_blow_of_the_three_that_would_kill():
    basilisk = {"hp": 3, **knowing(when="attacked", save="negates", condition="petrified")}
    assert odds({**SURE, "save": 14}, basilisk, rounds=9).outcomes["party_wins"].p == near(Fraction(14, 20) ** 3)


def test_a_save_each_round_must_fail_three_times_for_a_fourth_bite_of_the_acid():
    acid = knowing(when="fight starts", aim="enemy", condition={"damage": 1, "save_ends": True})
    assert odds({"weapons": [0], **acid}, {"hp": 4, "save": 6}, rounds=9).outcomes["party_wins"].p == near(
        Fraction(14, 20) ** 3
    )


def test_regeneration_against_steady_damage():
    chances, slain = {8: Fraction(1)}, 0
    for _ in range(6):
        after = dict.fromkeys(range(1, 9), 0)
        for hp, chance in chances.items():
            for damage, then in ((4, HIT), (0, 1 - HIT)):
                if damage >= hp:
                    slain += chance * then
                else:
                    after[min(8, hp - damage + 1)] += chance * then
        chances = after
    troll = odds({"weapons": [{"damage": 4}]}, {"hp": 8, "regenerates": 1}, rounds=6)
    assert troll.outcomes["party_wins"].p == near(slain)


def test_a_pool_of_two_d8_covers_eleven_hit_dice_as_often_as_it_shows_eleven():
    doom = knowing(uses=1, hd_pool="2d8", kills=True)
    enough = Fraction(sum(first + second >= 11 for first, second in product(range(1, 9), repeat=2)), 64)
    assert odds(doom, {"hd": 2, "count": 4}, {"hd": 3}, rounds=1).outcomes["party_wins"].p == near(enough)


def test_a_d4_of_targets_covers_a_d6_of_foes():
    doom = knowing(uses=1, targets="1d4", kills=True)
    enough = Fraction(sum(targets >= foes for targets, foes in product(range(1, 5), range(1, 7))), 24)
    assert odds(doom, {"count": "1d6"}, rounds=1).outcomes["party_wins"].p == near(enough)


def test_a_d6_of_foes_takes_a_round_for_each():
    lengths = odds(SURE, {"count": "1d6", "hp": 1}, rounds=9).rounds
    assert {rounds: count / FIGHTS for rounds, count in lengths.items()} == dict.fromkeys(range(1, 7), near(1 / 6))


def test_two_d4_rounds_of_burning_deal_seven_as_often_as_they_show_seven():
    fire = knowing(when="fight starts", aim="enemy", condition={"damage": 1}, rounds="2d4")
    assert odds({"weapons": [0], **fire}, {"hp": 7}, rounds=9).outcomes["party_wins"].p == near(Fraction(3, 16))


def test_a_hug_needs_both_claws_in_one_turn():
    bear = {"attacks": 2, **armed({"hits": 2, "kills": True})}
    assert odds({}, bear, rounds=3).anyone.dead.p == near(at_least_once(HIT**2, 3))


def test_a_worm_swallows_on_a_nineteen_that_hits_or_on_a_twenty():
    worm = armed({"on_roll": 19, "condition": "swallowed"})
    assert odds({}, worm, rounds=5).anyone.dead.p == near(at_least_once(Fraction(18 + 20, 400), 5))
