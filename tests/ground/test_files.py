"""The keys of a scene: what is refused, what `compare` can vary, and what is assumed."""

import pytest
import yaml

import affray
from affray.files.loader import assumptions, opening
from affray.prep.changes import changed
from affray.prep.parameters import parameter_for
from affray.rulesets import register
from affray.simulation import compiler
from tests.cli.test_commands import run
from tests.ground.scenes import BLADE, BOW, scene, under_both, written

pytestmark = under_both

FILE = """\
rules: {rules}
party:
  - {{name: Ash, hp: 7}}
enemies:
  - name: Orc
    hp: 5
"""
IMP = "  - {name: Imp, hp: 1, %s}"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("frontage: 0", "frontage: .*the least is 1"),
        ("frontage: wide", "frontage: .*whole number"),
        ("surprised: both", "choose from none, party, enemies, roll"),
        ("cover: yes", "choose from none, party, enemies, both"),
        ("darkness: dim", "darkness"),
        ("getaway: window", "choose from none, door, food, loot"),
        ("marching_order: [Ashe]", "nobody is called 'Ashe'; did you mean 'ash'"),
        ("marching_order: [Ash, ash]", "twice"),
        ("tactics: {style: cunning}", "choose from plain, sharp"),
        ("tactics: {carry: sometimes}", "choose from smart, always, never"),
        ("    arrives: 2", "some enemy must be there when the fight begins"),
        ("    arrives: 0", "arrives: .*the least is 1"),
        ("    surprises: 7", "surprises: .*limit of 6"),
        ("    changes_sides: soon", "changes_sides: .*whole number"),
        (IMP % "arrives: 3, changes_sides: 2", "does not arrive until round 3"),
        (IMP % "abilities: [{name: call, summons: {name: Rat, hp: 1, behind: true}}]", "comes when it is called"),
    ],
)
def test_a_bad_value_is_refused_with_its_line_and_its_cause(rules, line, cause):
    with pytest.raises(affray.InputError, match=f"line 7: .*{cause}"):
        affray.loads(FILE.format(rules=rules) + line)


def test_the_command_exits_with_two(rules, tmp_path):
    (tmp_path / "door.yaml").write_text(FILE.format(rules=rules) + "frontage: wide", encoding="utf-8")
    done = run("fight", str(tmp_path / "door.yaml"))
    assert (done.returncode, "line 7: frontage" in done.stderr, "Traceback" in done.stderr) == (2, True, False)


def test_the_party_has_no_reinforcements_of_its_own(rules):
    with pytest.raises(affray.InputError, match="unknown key 'arrives'"):
        affray.loads(yaml.safe_dump(written(rules, [{"arrives": 2}])))


def skirmish(rules):
    hero = {"hp": 8, "weapons": [{**BOW[rules], "damage": "1d6"}]}
    orc = {
        "hp": 8,
        "types": "beast",
        "weapons": [{**BLADE, "damage": "1d6"}],
        **({"speed": 40} if rules == "osr" else {}),
    }
    return scene(rules, [hero, {**hero, "hp": 12}], [{**orc, "count": 2}, {**orc, "name": "Imp"}])


@pytest.mark.parametrize(
    ("given", "change"),
    [
        ("", "frontage=1"),
        ("frontage=1", "frontage=open"),
        ("frontage=1", "marching_order=[Bryn]"),
        ("frontage=1", "imp.behind=true"),
        ("", "surprised=party"),
        ("surprised=roll", "enemies.surprises=6"),
        ("", "cover=enemies"),
        ("", "darkness=true"),
        ("darkness=true", "party.darkvision=true"),
        ("", "imp.arrives=4"),
        ("", "imp.rival=true"),
        ("", "imp.changes_sides=2"),
        ("orc.count=12", "party.retreat=smart; getaway=door"),
        ("orc.count=12; party.retreat=smart", "enemies.pursue=never"),
    ],
)
def test_each_key_can_be_varied_and_makes_a_difference(rules, given, change):
    def played(encounter):
        odds = affray.simulate(encounter, 12, seed=1, engine="python")
        return odds.outcomes, odds.rounds, odds.heroes, odds.escape

    baseline = changed(skirmish(rules), given) if given else skirmish(rules)
    assert played(changed(baseline, change)) != played(baseline)


def test_compare_shows_what_a_doorway_is_worth(rules):
    comparison = affray.compare(
        changed(skirmish(rules), "orc.count=3"), "frontage=1", fights=80, seed=1, engine="python"
    )
    assert comparison.variants[0].differences["party_wins"].low > 0


def test_one_who_leaves_the_file_leaves_the_marching_order(rules):
    door = scene(rules, [{}, {}, {}], frontage=1, marching_order=["Bryn", "Cato"])
    assert [who.name for who in opening(changed(door, "without Bryn")).combatants if who.rank == 0] == ["Cato", "Orc"]


def test_balancing_can_take_away_those_who_lead_but_not_all_who_begin_the_fight(rules):
    door = scene(rules, enemies=[{"count": 3}, {"name": "Imp", "arrives": 2}], frontage=1, marching_order=["Orc 3"])
    orcs, imps = (parameter_for(door, name, "count") for name in ("Orc", "Imp"))
    assert (orcs.least, imps.least) == (1, 0)
    assert [who.name for who in opening(orcs.at(1)).combatants] == ["Ash", "Bryn", "Orc", "Imp"]


def test_other_enemies_can_be_suggested_for_the_same_doorway(rules):
    compiler.compile_now(register.rule_set(rules))
    door = scene(rules, frontage=1, marching_order=["Bryn", "Orc"])
    assert affray.suggest(door, "goblin", win=0.5, seed=1).encounters


def test_a_file_that_sets_none_of_this_is_fought_to_the_end(rules):
    odds = affray.simulate(changed(skirmish(rules), "orc.count=12"), 30, seed=1, engine="python")
    assert (odds.outcomes["enemies_win"].count, odds.escape.count, odds.anyone.left.count) == (30, 0, 0)
    assert all(hero.down.count == 30 for hero in odds.heroes)
    assert "Scene" not in odds.assumptions


def test_an_escape_is_counted_among_the_defeats_with_whoever_is_left(rules):
    hopeless = changed(skirmish(rules), "orc.count=12; party.retreat=smart; party.carry=never; getaway=door; ash.hp=1")
    hopeless = changed(hopeless, "horrible_wounds=knockout") if rules == "osr" else hopeless
    odds = affray.simulate(hopeless, 60, seed=1, engine="python")
    assert sum(chance.count for chance in odds.outcomes.values()) == 60
    assert 0 < odds.anyone.left.count <= odds.escape.count <= odds.outcomes["enemies_win"].count
    assert odds.heroes[0].left.count + odds.heroes[0].dead.count <= odds.heroes[0].down.count


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ({"frontage": 1, "marching_order": "Bryn"}, "room for 1 abreast, with Bryn in front"),
        ({"marching_order": "Bryn"}, "the marching order counts for nothing without a frontage"),
        ({"enemies": [{"behind": True}]}, "coming from behind counts for nothing without a frontage or a distance"),
        ({"enemies": [{}, {"name": "Imp", "arrives": 3}]}, "round 3 brings Imp"),
        (
            {"darkness": True, "cover": "party", "surprised": "roll"},
            "darkness; the party has cover; surprise is rolled",
        ),
    ],
)
def test_the_odds_say_what_scene_they_assume(rules, keys, said):
    assert assumptions(scene(rules, **keys))["Scene"] == said


@pytest.mark.parametrize("order", ["Odo, Brann", "[Odo,Brann]", "['Odo, Brann']", "'Odo,Brann,'"])
def test_commas_part_the_names_in_a_marching_order(rules, order):
    file = (
        f"rules: {rules}\nfrontage: 1\n"
        + "party: [{name: Tam, hp: 5}, {name: Brann, hp: 5}, {name: Odo, hp: 5}]\nenemies: [bandit]"
    )
    for encounter in (
        affray.loads(f"{file}\nmarching_order: {order}"),
        changed(affray.loads(file), f"marching_order={order}"),
    ):
        assert opening(encounter).marching_order[:3] == [2, 1, 0]


def test_a_name_with_a_comma_in_it_stays_whole_in_a_marching_order(rules):
    file = (
        f"rules: {rules}\nfrontage: 1\n"
        + "party: [{name: Tam, hp: 5}, {name: 'Odo, the Bold', hp: 5}]\nenemies: [bandit]"
    )
    assert opening(affray.loads(f"{file}\nmarching_order: Odo, the Bold")).marching_order[:2] == [1, 0]
