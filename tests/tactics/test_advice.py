"""Advice at the table, and the prospects before it."""

import pytest

import affray
from affray.core.snapshot import clone
from affray.files.loader import rules_of
from affray.prep import advice
from affray.prep.candidates import candidates
from affray.prep.experiment import Experiment
from affray.prep.forecast import forecast
from affray.prep.prospects import prospects
from affray.simulation import compiler
from tests.tactics.fights import CASTS, encounter, hero, monster

every_rule_set = pytest.mark.parametrize("rules", CASTS)
TOAD = """
rules: osrplus
tactics: {style: sharp}
party:
  - {name: Ilse, mighty: 4, deft: 3, smart: 2, skills: [perception, edged], armor: piecemeal, weapons: [sword]}
  - {name: Joram, mighty: 5, deft: 2, smart: 1, skills: [blunt], armor: piecemeal, shield: body, weapons: [mace]}
  - {name: Kestrel, mighty: 3, deft: 4, smart: 2, skills: [missile, reflexes], armor: padded, weapons: [bow, dagger]}
  - {name: Zed, mighty: 1, deft: 2, smart: 5, skills: [sorcery], spells: [leaden lids, gravel storm, force dart]}
enemies:
  - name: Toad
    level: 4
    mighty: 4
    deft: 2
    smart: 2
    hp: 15
    actions: 1
    temperament: fearless
    weapons:
      - name: bite
        damage: 5
        bonus: 5
        on_hit: [{name: swallow, on_roll: 6, condition: {name: swallowed, like: swallowed, damage: 4, type: acid}}]
"""


@pytest.fixture(autouse=True)
def _no_hurry(monkeypatch):
    """So that a busy machine plays the same fights as any other."""
    monkeypatch.setattr(advice, "SECONDS", 1e6)
    monkeypatch.setattr(advice, "FIGHTS", 6_000)


def at_a_heros_turn(encounter):
    compiler.compile_now(rules_of(encounter))
    tracker = affray.Tracker(encounter, seed=1)
    while tracker.question or not tracker.now.rest.fight.acting.hero:
        tracker.auto()
    return tracker


@every_rule_set
def test_it_finds_the_better_target_and_changes_nothing(rules):
    hero, monster = CASTS[rules]
    foes = [
        monster("Wall", hp=14, weapons=[{"name": "nudge", "damage": 1}]),
        monster("Viper", hp=1, **{"attacks" if rules == "osr" else "actions": 4}),
    ]
    tracker = at_a_heros_turn(
        encounter([hero("Ash")], foes, rules=rules, surprised="enemies", tactics={"target": "first"})
    )
    place = tracker.place
    found = tracker.advice()
    best = found.courses[0]
    assert (found.who, best.action, found.verdict) == (
        "Ash",
        "attack Viper with sword",
        "Best: attack Viper with sword.",
    )
    assert best.differences["party_wins"].low > 0
    assert best.differences["party_wins"].change == pytest.approx(best.party_wins.p - found.usual.party_wins.p)
    assert (tracker.place, tracker.advice()) == (place, found)


def test_a_closed_form_chance():
    """One flat blow fells either. Each hits 191 times in 400, as a tie is a miss but for a natural 20."""
    flat = {"attack": 0, "hp": 1, "weapons": ["5"]}
    duel = encounter(
        [hero("Ash", fs=0, dex=18, **flat)], [monster("Orc", **flat)], house_rules={"horrible_wounds": "knockout"}
    )
    hit = (190 + 1) / 400
    best = at_a_heros_turn(duel).advice().courses[0]
    assert best.action.startswith("attack")
    assert best.party_wins.p == pytest.approx(1 / (2 - hit), abs=0.05)


def test_it_says_when_the_best_cannot_be_told_apart():
    tracker = at_a_heros_turn(encounter([hero("Ash", hp=500)], [monster("Rat", hp=1), monster("Mouse", hp=2)]))
    assert tracker.advice().verdict == "The best few cannot be told apart."


def test_it_says_when_it_is_time_to_run():
    tracker = at_a_heros_turn(encounter([hero("Ash", count=3)], [monster("Swarm", speed=10, harmed_only_by="fire")]))
    found = tracker.advice()
    assert found.time_to_run
    assert found.verdict.startswith("It is time to run.")
    assert found.retreat.escape.p > 0.95
    assert found.retreat.differences["anyone_dies"].high < 0
    tracker.enter(found.retreat.line)
    while not tracker.over:
        tracker.auto()
    assert tracker.now.rest.fight.escaped


def test_a_monster_is_advised_for_its_own_side():
    tracker = at_a_heros_turn(encounter([hero("Ash", fs=0, hp=6)], [monster("Orc", attack=3)]))
    tracker.enter("next")
    while tracker.question:
        tracker.auto()
    found = tracker.advice()
    assert found.who == "Orc"
    assert found.courses[0].action.startswith("attack Ash")
    assert found.retreat is None
    assert found.courses[0].party_wins.p < found.courses[-1].party_wins.p


def test_like_foes_are_tried_once_and_friends_never():
    tracker = at_a_heros_turn(encounter([hero("Ash"), hero("Bryn")], [monster("Orc", count=9)], surprised="enemies"))
    texts = [each.phrase.text for each in candidates(tracker.runner.rules, tracker.now.rest.fight)]
    assert [text for text in texts if text.startswith("attack")] == [
        "attack Orc 1 with sword",
    ]


@pytest.mark.parametrize("example", ["troll-fen", "powder-smoke", "ember-wyrm", "glass-tower", "rooftops"])
def test_the_line_of_every_candidate_can_be_typed_and_breaks_no_rule(example):
    tracker, typed = affray.Tracker(affray.load(example), seed=2), 0
    while not tracker.over and typed < 150:
        if not tracker.question:
            for candidate in candidates(tracker.runner.rules, clone(tracker.now.rest.fight)):
                told = len(tracker.story)
                tracker.enter(candidate.phrase.line)
                assert not [each for each in tracker.story[told:] if each.kind == "warning"], candidate.phrase
                tracker.undo()
                typed += 1
        tracker.auto()
    assert typed > 50


def test_there_is_no_advice_while_dice_are_awaited_or_after_the_end():
    tracker = affray.Tracker(affray.load("duel"), seed=1)
    with pytest.raises(affray.InputError, match="finish the rolls"):
        tracker.advice()
    tracker.enter("end")
    with pytest.raises(affray.InputError, match="over"):
        tracker.advice()


def told(encounter):
    with Experiment(encounter, 10_000, 1, "compiled", None) as experiment:
        return prospects(experiment, encounter, forecast(experiment, encounter, experiment.begin(encounter)).odds)


def test_the_prospects_name_what_helps_most():
    said = told(encounter([hero("Ash", count=2, weapons=["sword"])], [monster("Rat", hp=2, count=16)]))
    assert said.startswith("A plain party wins ")
    assert "What helps most is to hold a door, two abreast" in said


def test_the_prospects_of_a_walkover_name_nothing():
    said = told(encounter([hero("Ash", count=4)], [monster("Rat", hp=1)]))
    assert said == (
        "A plain party wins over 99% of fights and loses a hero in under 1%; "
        "a sharp one wins over 99% and loses a hero in under 1%. No change of ground would clearly help it."
    )


@every_rule_set
def test_the_action_that_tactics_would_take_has_one_set_of_odds(rules):
    hero, monster = CASTS[rules]
    foes = [monster("Orc"), monster("Rat", hp=1)]
    fight = encounter([hero("Ash")], foes, rules=rules, surprised="enemies", tactics={"target": "random"})
    found = at_a_heros_turn(fight).advice()
    (same,) = (each for each in found.courses if found.usual.action == f"what tactics would do: {each.action}")
    assert (same.party_wins, same.anyone_dies) == (found.usual.party_wins, found.usual.anyone_dies)
    assert not any(change.change or change.is_clear for change in same.differences.values())
    assert found.usual.line == "auto"


def test_it_is_not_time_to_run_if_nobody_would_get_away():
    tracker = affray.Tracker(affray.loads(TOAD), seed=4)
    compiler.compile_now(tracker.runner.rules)
    tracker.enter("6543")
    tracker.enter("condition ilse swallowed by 1")
    found = tracker.advice()
    assert found.retreat.escape.p < 0.01
    assert found.retreat.anyone_dies.high < found.courses[0].anyone_dies.low
    assert not found.time_to_run
    assert "run" not in found.verdict


@every_rule_set
def test_a_lost_fight_is_called_lost_and_no_useless_blow_is_advised(rules):
    hero, monster = CASTS[rules]
    foes = [monster("Wraith", harmed_only_by="silver"), monster("Rat", hp=1)]
    tracker = at_a_heros_turn(encounter([hero("Ash")], foes, rules=rules, surprised="enemies"))
    tracker.enter("condition ash {name: rooted, rooted: true}")
    found = tracker.advice()
    assert found.verdict.startswith("The fight is all but lost: at best the party wins under 1% of the time.")
    texts = [each.phrase.text for each in candidates(tracker.runner.rules, tracker.now.rest.fight)]
    assert [text for text in texts if text.startswith("attack")] == ["attack Rat with sword"]
