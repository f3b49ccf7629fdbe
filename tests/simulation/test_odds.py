import pytest

import affray
from affray.core.seeded import Seeded, splitmix
from affray.files.loader import opening, rules_of
from affray.simulation.odds import chance
from affray.simulation.percent import interval, percent
from affray.simulation.runs import Run


def test_the_generator_is_splitmix64():
    published = [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4, 0x06C45D188009454F]
    assert [splitmix(0, position) for position in (1, 2, 3)] == [value >> 1 for value in published]


def test_the_first_die_of_successive_fights_is_fair():
    table, counts = Seeded(), [0] * 20
    for number in range(20_000):
        table.start(1, number)
        counts[table.random_below(20)] += 1
    assert sum((count - 1000) ** 2 / 1000 for count in counts) < 43.8  # chi-squared, 19 degrees, p = 0.001


def test_intervals_are_wilsons():
    assert (chance(81, 263).low, chance(81, 263).high) == pytest.approx((0.2553, 0.3662), abs=5e-5)
    assert (chance(0, 20).low, chance(0, 20).high) == pytest.approx((0, 0.1611), abs=5e-5)


@pytest.mark.parametrize(
    ("count", "trials", "text"),
    [
        (0, 10_000, "<0.04%"),
        (1, 1_000_000, "0.0001%"),
        (715, 1000, "71.5%"),
        (99_999, 100_000, "99.999%"),
        (10_000, 10_000, ">99.96%"),
    ],
)
def test_no_chance_is_ever_shown_as_a_bare_0_or_100(count, trials, text):
    assert percent(chance(count, trials)) == text


def test_an_interval_is_rounded_outwards():
    assert interval(chance(81, 263)) == "25.5–36.7%"


def test_the_typical_and_the_worst_fight_are_what_they_claim():
    encounter = affray.load("toll-bridge")
    odds = affray.simulate(encounter, 200, seed=4, engine="python")
    stories = [affray.fight(encounter, seed=4, number=number) for number in range(1, 201)]
    deaths = [sum(card.state == "dead" for card in story.board.party) for story in stories]
    wins = sorted(story.rounds for story in stories if story.outcome == "party_wins")

    assert deaths[odds.worst_fight - 1] == max(deaths)
    typical = stories[odds.typical_fight - 1]
    assert (typical.outcome, typical.rounds) == ("party_wins", wins[(len(wins) - 1) // 2])
    assert odds.outcomes["party_wins"].count == len(wins)
    assert odds.anyone.dead.count == sum(map(bool, deaths))
    assert [hero.dead.count for hero in odds.heroes] == [
        sum(story.board.party[place].state == "dead" for story in stories) for place in range(4)
    ]
    assert odds.rout.count == sum(" to flee" in str(story) for story in stories)


@pytest.mark.parametrize("engine", ["python", "compiled"])
def test_an_interrupted_run_is_exactly_a_shorter_run(engine):
    def interrupt(played):
        if played > 20:
            raise KeyboardInterrupt

    encounter = affray.load("duel")
    stopped = affray.simulate(encounter, 10**9, seed=1, engine=engine, progress=interrupt)
    assert stopped.interrupted
    assert stopped.outcomes == affray.simulate(encounter, stopped.fights, seed=1, engine=engine).outcomes


@pytest.mark.parametrize("arguments", [{"fights": 0}, {"seed": 2**64}, {"threads": 0}, {"engine": "steam"}])
def test_absurd_arguments_are_refused(arguments):
    with pytest.raises(affray.InputError, match=next(iter(arguments))):
        affray.simulate(affray.load("duel"), **arguments)


def test_a_trial_run_outlasts_a_stall():
    duel = affray.load("duel")
    stalled, patient = (Run(rules_of(duel), opening(duel), seed=1) for _ in range(2))
    stalled.play_for(0, 200, lambda played: None)
    patient.play_for(0, 200, lambda played: None, working=60)
    assert (stalled.tally.fights, patient.tally.fights) == (1, 200)


def test_a_compiled_run_that_is_played_on_is_the_same_as_one_played_at_once():
    duel = affray.load("duel")
    piecemeal, whole = (Run(rules_of(duel), opening(duel), seed=1) for _ in range(2))
    piecemeal.play(40, "compiled", 1, lambda played: None)
    piecemeal.play(90, "compiled", 2, lambda played: None)
    piecemeal.release()
    piecemeal.play(150, "compiled", 1, lambda played: None)
    whole.play(150, "python", 1, lambda played: None)
    assert piecemeal.tally == whole.tally
