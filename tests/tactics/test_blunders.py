"""What no style of play may do."""

from itertools import pairwise

import pytest

import affray
from affray.core.seeded import Seeded
from affray.engine.creature import Status
from affray.engine.selection import select
from affray.engine.status import set_status
from affray.files.loader import opening
from affray.rulesets.osr.tactics.retreat import usual_burden
from tests.tactics.fights import (
    CASTS,
    SWORD,
    encounter,
    first_victims,
    fought,
    hero,
    monster,
    of_kind,
    plus_hero,
    plus_monster,
    used,
)

styles = pytest.mark.parametrize("style", ["plain", "sharp"])


def mage(*abilities):
    return hero("Mage", hp=8, attack=0, weapons=["sling"], abilities=list(abilities))


@styles
def test_a_silver_dagger_is_drawn_against_what_a_sword_cannot_harm(style):
    thief = hero("Thief", weapons=["sword", "silver dagger"])
    fight = encounter(
        [thief], [monster("Wight", harmed_only_by="silver")], tactics={"style": style, "retreat": "never"}
    )
    blows = [each for events in fought(fight) for each in of_kind(events, "Swung") if each.attacker.hero]
    assert {each.attacker.weapons[each.swing.weapon].name for each in blows} == {"silver dagger"}


@styles
@pytest.mark.parametrize(
    ("foes", "spent"),
    [(monster("Rat", hp=4, attack=0, weapons=["1d3"], count=8), 0), (monster("Ogre", hp=26, attack=4, count=4), 20)],
)
def test_the_only_fireball_is_kept_for_a_fight_that_needs_it(style, foes, spent):
    party = [mage("fireball"), hero("Ash", count=3, tactics={"approach": "stand"})]
    fight = encounter(party, [foes], distance=120, tactics={"style": style})
    assert sum("fireball" in used(events) for events in fought(fight)) == spent


@styles
def test_magic_points_are_kept_too(style):
    party = [plus_hero("Mage", smart=5, spells=["cinder lash"]), plus_hero("Ilse", count=3)]
    easy, hard = ([plus_monster("Imp", hp=hp, count=count)] for hp, count in ((4, 1), (14, 6)))
    cast = [
        sum(map(len, map(used, fought(encounter(party, foes, rules="osrplus", tactics={"style": style}), 5))))
        for foes in (easy, hard)
    ]
    assert cast[0] == 0 < cast[1]


def test_a_monster_has_no_later_fight_to_save_for():
    drake = monster("Drake", hp=80, attack=8, abilities=[{"name": "breath", "uses": 1, "damage": "4d6", "range": 30}])
    assert all("breath" in used(events) for events in fought(encounter([hero("Ash")], [drake])))


@styles
@pytest.mark.parametrize(("alight", "slept"), [(True, 0), (False, 20)])
def test_nobody_is_put_to_sleep_who_is_on_fire(style, alight, slept):
    flames = {
        "name": "flames",
        "when": "fight starts",
        "aim": "self",
        "condition": {"name": "alight", "damage": 1},
        "rounds": "unlimited",
    }
    brute = monster("Brute", hp=30, hd=3, abilities=[flames] * alight)
    fight = encounter([mage("sleep")], [brute], distance=90, tactics={"style": style, "retreat": "never"})
    assert sum("sleep" in used(events) for events in fought(fight)) == slept


@styles
def test_whoever_moves_to_meet_a_foe_attacks_that_foe(style):

    fight = encounter(
        [hero("Ash"), hero("Bryn"), hero("Cato")],
        [monster("Ghoul", count=4, attacks=2)],
        distance=30,
        tactics={"style": style},
    )
    met = 0
    for number in range(1, 21):
        lines = str(affray.fight(fight, seed=1, number=number)).splitlines()
        for line, following in pairwise(lines):
            mover, _, foe = line.removesuffix(".").partition(" moves 25 ft to meet ")
            if foe:
                assert following.startswith(mover)
                assert foe in following
                met += 1
    assert met > 40


@styles
def test_a_slight_blessing_does_not_take_the_place_of_a_great_blow(style):
    champion = hero("Ash", attack=6, weapons=[{"name": "maul", "damage": "2d8"}], abilities=["bless"])
    fight = encounter(
        [champion, hero("Bryn")], [monster("Giant", hp=70, attack=6, weapons=["2d8"])], tactics={"style": style}
    )
    assert not any(used(events) for events in fought(fight))


@styles
def test_a_boon_goes_to_whoever_would_make_most_of_it(style):
    party = [mage({"like": "haste", "targets": 1}), hero("Ash", attack=6), hero("Page", hp=3, attack=0)]
    fight = encounter(party, [monster("Giant", hp=70, attack=6)], tactics={"style": style, "retreat": "never"})
    assert {each.who.name for events in fought(fight) for each in of_kind(events, "Afflicted")} == {"Ash"}


@styles
@pytest.mark.parametrize(("damage", "keeps"), [("3d10", False), ("1d2", True)])
def test_a_grip_is_kept_only_if_it_does_as_much_as_a_blow(style, damage, keeps):
    leech = hero("Leech", attack=0, weapons=[SWORD | {"damage": damage}], abilities=["blood drain"])
    fight = encounter(
        [leech], [monster("Ox", hp=90, attack=0, weapons=["1"])], tactics={"style": style, "retreat": "never"}
    )
    assert any(of_kind(events, "KeepsHold") for events in fought(fight, 5)) == keeps


@styles
def test_a_spell_that_would_surely_be_resisted_is_not_cast(style):
    reaver = plus_hero("Reaver", mighty=5, smart=0, weapons=["greatsword"], skills=["heavy"], spells=["binding roots"])
    fight = encounter([reaver], [plus_monster("Sage", hp=40, smart=6)], rules="osrplus", tactics={"style": style})
    assert not any(used(events) for events in fought(fight, 5))


def test_the_rational_do_not_yield_to_a_party_that_they_have_surprised():
    def yield_at_once(surprised):
        foes = [plus_monster("Wolf", hp=90, temperament="rational")]
        ambush = encounter(
            [plus_hero("Ilse", count=3)], foes, rules="osrplus", surprised=surprised, house_rules={"max_rounds": 1}
        )
        return affray.simulate(ambush, 20, seed=1, engine="python").outcomes["party_wins"].p

    assert (yield_at_once("party"), yield_at_once("none")) == (0, 1)


@pytest.mark.parametrize(("kind", "carries"), [("beast", False), ("person", True)])
def test_of_monsters_only_persons_carry_off_their_fallen(kind, carries):
    fight = opening(encounter([hero("Ash", speed=5)], [monster("Runner", types=kind), monster("Fallen")]))
    _, runner, fallen = fight.combatants
    set_status(fight, fallen, Status.UNCONSCIOUS)
    assert (usual_burden(fight, runner) == fallen.id) is carries


@pytest.mark.parametrize("ooze", ["gelatinous cube", "green slime", "ochre jelly"])
def test_nobody_tries_to_put_an_ooze_to_sleep(ooze):
    for events in fought(encounter([hero("Mage", abilities=["sleep"])], [ooze], house_rules={"max_rounds": 2}), 5):
        assert used(events) == []


@styles
def test_an_area_goes_to_one_end_of_a_corridor(style):
    foes = [monster("Orc", count=3, hp=40), monster("Lurker", count=2, hp=40, behind=True)]
    party = [hero("Ash"), mage("fireball"), hero("Bryn")]
    corridor = encounter(party, foes, frontage=1, distance=90, tactics={"style": style}, house_rules={"max_rounds": 1})
    burnt = {each.target.entry for events in fought(corridor) for each in of_kind(events, "Threatened")}
    assert burnt - {"Ash", "Bryn"} == {"Orc"}


@styles
@pytest.mark.parametrize("rules", CASTS)
def test_no_spell_is_thrown_at_a_sleeper_while_another_foe_is_up(style, rules):
    hero, monster = CASTS[rules]
    bolt = {"name": "bolt", "damage": 9, "range": 60}
    dozes = {"name": "doze", "when": "fight starts", "aim": "self", "condition": "asleep", "rounds": "unlimited"}
    foes = [monster("Sleeper", hp=900, abilities=[dozes]), monster("Guard", hp=900)]
    keys = {"rules": rules, "tactics": {"style": style, "retreat": "never"}, "house_rules": {"max_rounds": 3}}
    fights = list(fought(encounter([hero("Mage", abilities=[bolt])], foes, **keys)))
    assert any("bolt" in used(events) for events in fights)
    assert {each.who.entry for events in fights for each in of_kind(events, "Harmed")} <= {"Guard", "Mage"}


@styles
@pytest.mark.parametrize(("proof", "swallows"), [({}, True), ({"harmed_only_by": "magic"}, False)])
def test_nothing_is_swallowed_that_would_take_no_harm_inside(style, proof, swallows):
    glutton = hero("Ash", hp=90, weapons=["sword +1"], abilities=[{"like": "swallow", "on_roll": 2}])
    fight = encounter([glutton], [monster("Gargoyle", hp=40, **proof)], tactics={"style": style, "retreat": "never"})
    assert any(of_kind(events, "Afflicted") for events in fought(fight, 5)) == swallows


GRIP = {
    "name": "coils",
    "when": "fight starts",
    "aim": "enemy",
    "condition": {"name": "squeezed", "occupies": True, "damage": 4},
}


@styles
@pytest.mark.parametrize(("damage", "lets_go"), [(20, True), (4, False)])
def test_a_grip_is_given_up_for_a_spell_that_does_more(style, damage, lets_go):
    caster = hero("Mage", attack=0, weapons=["1"], abilities=[GRIP, {"name": "bolt", "damage": damage, "range": 60}])
    keys = {"tactics": {"style": style, "retreat": "never"}, "house_rules": {"max_rounds": 1}}
    for events in fought(encounter([caster], [monster("Ox", hp=900)], surprised="enemies", **keys), 3):
        assert (used(events), len(of_kind(events, "KeepsHold"))) == ((["bolt"], 0) if lets_go else ([], 1))


@styles
def test_a_grip_on_what_it_cannot_harm_is_given_up_to_strike_what_it_can(style):
    foes = [
        monster("Shade", types="undead", harmed_only_by="magic", weapons=["1"]),
        monster("Orc", hp=90, weapons=["1"]),
    ]
    keys = {"tactics": {"style": style, "retreat": "never"}, "house_rules": {"max_rounds": 1}}
    fight = encounter([hero("Ash", abilities=[GRIP | {"only": "undead", "targets": "all"}])], foes, **keys)
    assert all(of_kind(events, "Afflicted") for events in fought(fight, 3))
    assert first_victims(fight) == {"Orc"}


@styles
@pytest.mark.parametrize(("friend_hp", "closes"), [(8, True), (60, False)])
def test_a_caster_who_can_shoot_leaves_the_melee_to_a_tougher_friend(style, friend_hp, closes):
    caster = hero("Mage", hp=8, weapons=["sword", "sling"], abilities=["turn undead", "cure disease"])
    keys = {"tactics": {"style": style, "retreat": "never"}, "house_rules": {"max_rounds": 1}, "distance": 30}
    fight = encounter([caster, hero("Ash", hp=friend_hp)], [monster("Ogre", hp=90)], surprised="enemies", **keys)
    for events in fought(fight, 3):
        assert any(each.who.name == "Mage" for each in of_kind(events, "Moved")) == closes


@styles
def test_a_caster_who_keeps_its_spells_in_an_easy_fight_stays_out_of_it(style):
    party = [
        plus_hero("Mage", hp=1, mighty=1, spells=["cinder lash"], initiative=30),
        plus_hero("Ilse", hp=40, count=3),
    ]
    keys = {"tactics": {"style": style, "hold": "never"}, "house_rules": {"max_rounds": 1}, "surprised": "enemies"}
    for events in fought(encounter(party, [plus_monster("Imp", 1)], rules="osrplus", distance=1, **keys), 3):
        assert {each.who.entry for each in of_kind(events, "Stepped")} == {"Ilse"}


def jelly_fights(style, *spells):
    split = {"name": "split", "when": "damaged", "by": "physical", "splits": 4}
    jelly = monster("Jelly", hp=24, attack=0, speed=5, harmed_only_by="fire", abilities=[split])
    party = [mage(*spells), hero("Ash", attack=12, weapons=["longbow"], count=2)]
    keys = {"tactics": {"style": style, "retreat": "never"}, "house_rules": {"max_rounds": 6}}
    return fought(encounter(party, [jelly], distance=100, **keys), 5)


@styles
def test_the_only_fireball_waits_until_what_splits_has_been_cut_up(style):
    for events in jelly_fights(style, "fireball"):
        (cast,) = (each for each in of_kind(events, "Used") if each.ability.name == "fireball")
        assert len(of_kind(events[: events.index(cast)], "Summoned")) == 3


def test_the_sharp_split_nothing_that_no_spell_is_waiting_for():
    assert not any(of_kind(events, "Summoned") for events in jelly_fights("sharp"))


def test_an_area_spell_at_a_door_does_not_catch_a_slinger_behind_the_front_rank():
    party = [hero("Ash"), hero("Pip", weapons=["sling"]), mage("fireball")]
    fight = opening(encounter(party, [monster("Ghoul", hp=60)], frontage=1, marching_order=["Ash", "Pip"]))
    ash, pip, caster, ghoul = fight.combatants
    ash.target = pip.target = ghoul.id
    caught = [ghoul.id]
    select(Seeded(1), fight, caster, caster.powers[0].ability, caught, 5)
    assert caught == [ghoul.id, ash.id]
