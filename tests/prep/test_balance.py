import pytest

import affray
from affray.files.loader import rewritten, written
from affray.prep.changes import changed
from tests.prep.scenes import compiled, every_rule_set, mortal

FIGHTS = 4_000


def odds_with(encounter, change, seed=1):
    return affray.simulate(changed(encounter, change), FIGHTS, seed=seed)


@every_rule_set
def test_the_count_is_the_one_whose_chance_of_a_win_is_nearest(example, mob):
    encounter = compiled(example)
    answer = affray.balance(encounter, mob, win=0.7, fights=FIGHTS, seed=1)
    wins = {count: odds_with(encounter, f"{mob}.count={count}").outcomes["party_wins"] for count in range(1, 20)}
    assert answer.reached
    assert answer.value == min(wins, key=lambda count: abs(wins[count].p - 0.7))
    assert answer.party_wins == wins[answer.value]
    assert (answer.curve[0].value, answer.curve[-1].party_wins.p < 0.05) == (0, True)


@every_rule_set
@pytest.mark.parametrize(("goal", "risk"), [("death", "dead"), ("down", "down")])
def test_a_risk_is_kept_under_its_limit_and_one_more_would_break_it(example, mob, goal, risk):
    encounter = mortal(example)
    answer = affray.balance(encounter, mob, fights=FIGHTS, seed=1, **{goal: 0.2})
    at, over = (getattr(odds_with(encounter, f"{mob}.count={answer.value + n}").anyone, risk).p for n in (0, 1))
    assert at <= 0.2 < over


@pytest.mark.parametrize(
    ("name", "by", "change"), [("Ogre", "hd", "hd={}+1"), ("Ogre", "hp", "hp={}"), ("Ash", "hp", "hp={}")]
)
def test_hit_dice_and_hp_can_be_varied_on_either_side(name, by, change):
    bridge, goal = compiled("toll-bridge"), 0.95 if name == "Ash" else 0.7
    answer = affray.balance(bridge, name, by=by, win=goal, fights=FIGHTS, seed=1)
    assert answer.party_wins == odds_with(bridge, f"{name}.{change.format(answer.value)}").outcomes["party_wins"]
    assert answer.party_wins.p == pytest.approx(goal, abs=0.03)
    assert answer.as_dict()[by] == answer.value


def test_a_risk_that_never_arises_does_not_call_for_an_army():
    mill = compiled("mill-race")
    answer = affray.balance(mill, "bandit", death=0.05, fights=FIGHTS, seed=1)
    assert answer.party_wins.p >= 0.02 > odds_with(mill, f"bandit.count={answer.value + 2}").outcomes["party_wins"].p
    assert "another goal will tell you more" in answer.verdict
    assert all(each.party_wins.p >= 0.5 for each in affray.suggest(mill, death=0.05, fights=500, seed=1).encounters)


def test_a_goal_out_of_reach_is_called_so():
    hard = affray.balance(compiled("duel"), "black", win=0.99, fights=FIGHTS, seed=1)
    assert (hard.reached, hard.value) == (False, 1)
    assert "cannot be reached" in hard.verdict
    assert "too hard" in hard.verdict

    harmless = changed(compiled("duel"), "Black Knight.weapons=0; max_rounds=1000")
    easy = affray.balance(harmless, "black", by="hd", win=0.5, fights=100, seed=1)
    assert (easy.reached, easy.value) == (False, 100)
    assert "too easy" in easy.verdict


@pytest.mark.parametrize(
    ("example", "arguments", "message"),
    [
        ("toll-bridge", {"vary": "gobblin", "win": 0.9}, "did you mean 'goblin'"),
        ("toll-bridge", {"vary": "goblin"}, "give one goal"),
        ("toll-bridge", {"vary": "goblin", "win": 0.9, "death": 0.1}, "give one goal"),
        ("toll-bridge", {"vary": "goblin", "win": 90}, "above 0 and below 1"),
        ("toll-bridge", {"vary": "goblin", "death": float("nan")}, "above 0 and below 1"),
        ("toll-bridge", {"vary": "goblin", "win": 0.9, "by": "luck"}, "choose from count"),
        ("toll-bridge", {"vary": "goblin", "win": 0.9, "fights": 0}, "fights must be"),
        ("mill-race", {"vary": "bandit", "win": 0.9, "by": "hd"}, "have no hd"),
    ],
)
def test_a_bad_question_is_refused(example, arguments, message):
    with pytest.raises(affray.InputError, match=message):
        affray.balance(affray.load(example), **arguments)


def test_progress_is_reported_and_can_cancel():
    seen = []

    def watch(done, total):
        seen.append((done, total))
        if done > 500:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        affray.balance(compiled("toll-bridge"), "goblin", win=0.9, fights=10_000_000, progress=watch)
    assert seen == sorted(seen)
    assert seen[-1][0] < seen[-1][1] / 10


@every_rule_set
@pytest.mark.parametrize("goal", [{"win": 0.8}, {"death": 0.1}], ids=str)
def test_suggested_encounters_meet_the_goal_on_a_fresh_seed(example, mob, goal):
    encounter = mortal(example)
    found = affray.suggest(encounter, most=4, fights=2_000, seed=1, **goal).encounters
    assert len({each.title for each in found}) == 4
    for each in found:
        odds = affray.simulate(rewritten(written(encounter) | {"enemies": each.enemies}), FIGHTS, seed=2)
        if "win" in goal:
            assert odds.outcomes["party_wins"].p == pytest.approx(0.8, abs=0.06)
        else:
            assert 0.03 < odds.anyone.dead.p < 0.125


def test_suggestions_keep_to_the_kind_asked_for_and_say_when_none_will_do():
    bridge = compiled("toll-bridge")
    dragons = affray.suggest(bridge, "legendary", death=0.01, fights=200, seed=1)
    assert dragons.verdict.startswith("Nothing in the bestiary")
    assert dragons.encounters[0].anyone_dies.p > 0.01
    with pytest.raises(affray.InputError, match=r"nothing .* like 'teapot'"):
        affray.suggest(bridge, "teapot", win=0.9)
