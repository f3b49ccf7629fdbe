import pytest

import affray
from affray.core.settings import settings
from affray.files.loader import opening, written
from affray.prep.changes import changed
from affray.rulesets import register
from tests.prep.scenes import compiled, every_rule_set


@pytest.mark.parametrize(
    ("change", "look", "expected"),
    [
        ("ties=attacker", lambda file: file["house_rules"], {"ties": "attacker"}),
        ("Manoeuvre = none", lambda file: file["tactics"], {"maneuver": "none"}),
        (
            "enemies.target=weakest",
            lambda file: [each["tactics"] for each in file["enemies"]],
            [{"target": "weakest"}] * 2,
        ),
        (
            "ash.shield=never",
            lambda file: (file["party"][0]["shield"], file["party"][0]["tactics"]),
            ("true", {"shield": "never"}),
        ),
        (
            "ash.shield=false",
            lambda file: (file["party"][0]["shield"], "tactics" in file["party"][0]),
            ("false", False),
        ),
        ("Bryn.weapons=[maul, bow]", lambda file: file["party"][1]["weapons"], ["maul", "bow"]),
        ("without Dara; without goblins", lambda file: (len(file["party"]), len(file["enemies"])), (3, 1)),
        ("with 2 wolves", lambda file: (file["enemies"][2]["name"], file["enemies"][2]["count"]), ("Wolf", "2")),
        ("house_rules.ties=attacker", lambda file: file["house_rules"], {"ties": "attacker"}),
        ("ogre.tactics.target=first", lambda file: file["enemies"][1]["tactics"], {"target": "first"}),
        ("distance=60", lambda file: file["distance"], "60"),
    ],
)
def test_a_change_in_words_edits_the_file(change, look, expected):
    bridge = affray.load("toll-bridge")
    before = written(bridge)
    assert look(written(changed(bridge, change))) == expected
    assert written(bridge) == before


def test_a_hero_who_leaves_takes_a_seat_and_a_hireling_along():
    barrow = changed(affray.load("barrow-stair"), "seats=[Ysolt, referee, Tamsin, Osric]; without Tamsin")
    assert [who.name for who in opening(barrow).combatants[:3]] == ["Osric", "Ysolt", "Skeleton 1"]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ("tie=attacker", "did you mean 'ties'"),
        ("ties=both", "choose from defender, attacker"),
        ("Zed.hp=3", "no creature called 'Zed'"),
        ("Ash.hpp=3", "did you mean 'hp'"),
        ("Ash.hp=[", "not valid YAML"),
        ("without goblin; without ogre", "lists nobody"),
        ("party=heroes.yaml", "only an encounter file can name a party file"),
        ("sharper swords", "not a change"),
        (";", "not a change"),
    ],
)
def test_a_bad_change_is_refused(change, message):
    with pytest.raises(affray.InputError, match=message):
        affray.compare(affray.load("toll-bridge"), change)


def test_rule_sets_cannot_be_mixed():
    with pytest.raises(affray.InputError, match="is for osrplus"):
        affray.compare(affray.load("toll-bridge"), affray.load("mill-race"))


@every_rule_set
def test_each_variant_is_its_own_simulation_on_the_same_seed(example, mob):
    encounter, change = compiled(example), f"{mob}.count=10"
    result = affray.compare(encounter, change, encounter, fights=2_000, seed=3)
    before, after = (affray.simulate(each, 2_000, seed=3) for each in (encounter, changed(encounter, change)))
    more, same = result.variants
    assert (result.baseline.party_wins, more.party_wins) == (
        before.outcomes["party_wins"],
        after.outcomes["party_wins"],
    )
    assert [each.change for each in more.differences.values()] == pytest.approx(
        [
            after.outcomes["party_wins"].p - before.outcomes["party_wins"].p,
            after.anyone.down.p - before.anyone.down.p,
            after.anyone.dead.p - before.anyone.dead.p,
        ]
    )
    assert more.differences["party_wins"].high < 0
    assert [each.change for each in same.differences.values()] == [0, 0, 0]


@every_rule_set
def test_the_engines_agree(example, mob):
    results = [
        affray.compare(affray.load(example), "target=weakest", fights=40, seed=1, engine=engine)
        for engine in ("python", "compiled")
    ]
    assert results[0] == results[1]


def test_with_no_variant_the_rulings_and_tactics_are_ranked():
    result = affray.compare(compiled("toll-bridge"), fights=3_000, seed=1)
    names = [each.name for each in result.variants]
    sizes = [max(abs(difference.change) for difference in each.differences.values()) for each in result.variants]
    assert sizes == sorted(sizes, reverse=True)
    assert names.index("enemies.target=weakest") < names.index("enemies.morale=20") < names.index("ties=attacker")
    assert "party.heal=never" in result.no_effect  # nobody can heal
    assert "ties=defender" not in (*names, *result.no_effect)  # it is already so


@pytest.mark.parametrize("rules", list(map(register.rule_set, register.PACKAGES)), ids=register.PACKAGES)
def test_a_ranking_leaves_out_no_ruling_or_tactic(rules):
    keys = {name: set(rules.schema.model_fields[name].annotation.model_fields) for name in ("house_rules", "tactics")}
    rulings, tactics = (
        {key for key, words in settings(rules.schema, section).items() if len(words) > 1} for section in keys
    )
    assert (rulings, tactics) == (keys["house_rules"] - {"max_rounds"}, keys["tactics"])
