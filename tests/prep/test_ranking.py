"""What each ability does to the odds."""

import re

import pytest

import affray
from affray.files.loader import opening
from affray.prep.changes import changed
from affray.prep.compare import each_ability_lost
from affray.prep.parameters import parameter_for, usual_parameter
from affray.prep.render import findings
from tests.scripted import encounter

QUICKLY = {"fights": 40, "seed": 1, "engine": "python"}
HEROES = {
    "osr": {"name": "Ash", "hp": 12, "attack": 2, "weapons": ["sword"]},
    "osrplus": {"name": "Ash", "mighty": 3, "deft": 2, "fate": 0, "weapons": ["sword"]},
}
BRUTE = {"name": "Brute", "hp": 12, "weapons": ["1d3"]}
VENOM = {"weapons": [{"damage": "1d3", "on_hit": {"kills": True}}]}
every_rule_set = pytest.mark.parametrize("rules", HEROES)


def fight(rules, hero, enemy):
    return encounter(rules=rules, party=[HEROES[rules] | hero], enemies=[BRUTE | enemy])


def stories(fight):
    return [str(affray.fight(fight, seed=1, number=number)) for number in range(1, 9)]


@every_rule_set
@pytest.mark.parametrize(
    ("keys", "title", "rest"),
    [
        (VENOM, "venom", {}),
        ({"regenerates": {"heal": 3, "unless": "fire"}}, "regeneration", {}),
        ({"rises": True}, "rising again", {}),
        ({"swarm": True}, "swarm nature", {}),
        ({"resists": "weapon", "immune": "cold"}, "resistance to weapon", {"immune": "cold"}),
        ({"harmed_only_by": "silver"}, "immunity to all but silver", {}),
        ({"abilities": [{"name": "roar", "when": "fight starts", "damage": "3", "range": 9}]}, "roar", {}),
        ({"abilities": [{"name": "fury", "timing": "passive", "condition": {"damage_bonus": 2}}]}, "fury", {}),
        ({"abilities": [{"name": "call", "summons": BRUTE | {"name": "Dog"}}]}, "call", {}),
    ],
)
def test_an_ability_that_is_taken_away_might_never_have_been_written(rules, keys, title, rest):
    written = fight(rules, {}, keys)
    (lost,) = (each for each in each_ability_lost(written) if each.ability.startswith(f"Brute's {title}"))
    assert stories(lost.encounter) == stories(fight(rules, {}, rest)) != stories(written)


@pytest.mark.parametrize(
    ("rules", "make"),
    [("osr", {"magic": 2}), ("osr", {"silver": True}), ("osrplus", {"magic": True}), ("osrplus", {"silver": True})],
)
def test_silver_or_magic_is_taken_off_a_weapon_and_leaves_a_plain_one(rules, make):
    wight, blade = {"harmed_only_by": ["silver", "magic"]}, {"name": "blade", "damage": "1d6"}
    armed, plain = (fight(rules, {"weapons": [blade | each]}, wight) for each in (make, {}))
    assert stories(changed(armed, f"without Ash's {next(iter(make))}")) == stories(plain) != stories(armed)


@every_rule_set
def test_a_ranking_says_in_words_what_an_ability_is_worth(rules):
    venomous = fight(rules, {}, VENOM | {"immune": "cold"})
    result = affray.compare(venomous, **QUICKLY)
    (venom,) = (each for each in result.variants if each.ability)
    deaths = [affray.simulate(each, **QUICKLY).anyone.dead.p for each in (venomous, fight(rules, {}, {}))]
    assert venom.differences["anyone_dies"].change == pytest.approx(deaths[1] - deaths[0])
    said = re.match(r"Brute's venom: \+(\d+) points to a death \(±\d+\)", result.verdict)
    assert int(said[1]) == pytest.approx(100 * (deaths[0] - deaths[1]), abs=0.51)
    (table,) = findings.abilities(result)
    assert table.rows[0][3].change == pytest.approx(deaths[0] - deaths[1])
    assert "No difference at all was made by Brute's immunity to cold." in table.note
    assert affray.compare(venomous, venom.name, **QUICKLY).variants[0].differences == venom.differences


def test_a_flier_without_its_flight_fights_on_foot():
    flier = fight("osr", {}, {"flies": True})
    assert stories(changed(flier, "without Brute's flight")) == stories(fight("osr", {}, {})) != stories(flier)


def test_what_comes_by_name_is_ranked_with_the_rest():
    hero = HEROES["osr"] | {"weapons": ["sword +1"], "abilities": ["sleep", {"name": "call", "summons": BRUTE | VENOM}]}
    titles = [each.ability for each in each_ability_lost(encounter(party=[hero], enemies=[BRUTE | VENOM]))]
    assert titles == [
        "Ash's magic on the sword +1",
        "Ash's sleep",
        "Ash's call",
        "Brute's venom",
        "Friendly Brute's venom",
    ]


def test_an_ability_can_be_lost_along_with_other_changes():
    lesser = changed(fight("osr", {}, VENOM), "without brute’s ven; Brute.count=2")
    assert [who.weapon.on_hit for who in opening(lesser).combatants[1:]] == [(), ()]


def test_an_entry_may_have_an_apostrophe_in_its_name():
    pair = encounter(party=[HEROES["osr"]], enemies=[BRUTE | VENOM, BRUTE | {"name": "Brute's pet"}])
    assert [who.name for who in opening(changed(pair, "without Brute's pet")).combatants] == ["Ash", "Brute"]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ("Brute's wings", "no ability called 'wings'"),
        ("Ash's luck", "has no abilities"),
        ("Zed's venom", "no creature"),
    ],
)
def test_an_ability_that_nobody_has_is_refused(change, message):
    with pytest.raises(affray.InputError, match=message):
        changed(fight("osr", {}, VENOM), f"without {change}")


def test_a_rolled_count_can_be_balanced_and_is_the_usual_thing_to_vary():
    mob = encounter(party=[HEROES["osr"]], enemies=[BRUTE | {"name": "Chief", "count": 2}, BRUTE | {"count": "1d4"}])
    assert (usual_parameter(mob).name, usual_parameter(mob).now) == ("Brute", None)
    assert affray.balance(mob, "Brute", win=0.5, **QUICKLY).written is None


def test_a_rolled_count_can_give_way_to_as_many_as_there_is_room_for():
    assert parameter_for(fight("osr", {}, {"count": "2d4"}), "Brute", "count").most == 999


def test_a_count_leaves_room_for_all_who_could_be_summoned():
    caller = {"abilities": [{"name": "call", "summons": BRUTE | {"name": "Dog", "count": "1d8"}}]}
    count = parameter_for(fight("osr", {}, caller), "Brute", "count")
    assert (count.most, len(opening(count.at(count.most)).combatants)) == (111, 1000)
