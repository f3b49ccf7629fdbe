"""One more weapon or ability is used only where it beats what it replaces."""

import pytest

from affray.core.seeded import Seeded
from affray.engine.ground import place
from affray.files.loader import opening
from affray.rulesets.osrplus.tactics.turn import choose
from tests.tactics.fights import encounter, fought, hero, monster, of_kind, plus_hero, plus_monster, used

pytestmark = pytest.mark.parametrize("style", ["plain", "sharp"])


def first_rounds(style, party, foes, **keys):
    keys = {"tactics": {"style": style, "retreat": "never"}, "house_rules": {"max_rounds": 1}, **keys}
    return fought(encounter(party, foes, **{"surprised": "enemies"} | keys), 5)


def first_uses(style, party, foes, **keys):
    """The first ability that is used in each fight, or None."""
    return {next(iter(used(events)), None) for events in first_rounds(style, party, foes, **keys)}


def weapons_used(style, party, foes, **keys):
    events = [event for events in first_rounds(style, party, foes, **keys) for event in events]
    swung = {each.attacker.weapons[each.swing.weapon].name for each in of_kind(events, "Swung")}
    return swung | {each.weapon.name for each in of_kind(events, "Fired")}


SPARK = {"name": "spark", "damage": 4, "range": 60}


@pytest.mark.parametrize(("defense", "use"), [(0, None), (12, "spark")])
def test_a_spell_is_weighed_against_the_real_chance_of_a_hit(style, defense, use):
    ash = hero("Ash", attack=6, weapons=["1d6"], abilities=[SPARK | {"damage": 3}])
    assert first_uses(style, [ash], [monster("Orc", hp=40, attack=defense)]) == {use}


@pytest.mark.parametrize(("defense", "use"), [(0, None), (8, "spark")])
def test_the_same_goes_for_a_check(style, defense, use):
    ilse = plus_hero("Ilse", mighty=2, skills=[], abilities=[SPARK | {"damage": 3, "range": 3}])
    assert first_uses(style, [ilse], [plus_monster("Orc", hp=40, defense=defense)], rules="osrplus") == {use}


@pytest.mark.parametrize(("distance", "use"), [(30, None), (60, "spark")])
def test_a_feeble_spell_does_not_replace_the_blow_that_one_move_would_allow(style, distance, use):
    ash = hero("Ash", abilities=[SPARK | {"damage": 1}])
    assert first_uses(style, [ash], [monster("Orc", hp=40)], distance=distance) == {use}


def test_one_who_cannot_strike_from_the_second_rank_has_no_blow_to_give_up(style):
    party = [hero("Ash"), hero("Bryn", abilities=[SPARK | {"damage": 1}])]
    assert first_uses(style, party, [monster("Orc", hp=40)], frontage=1, marching_order=["Ash", "Bryn"]) == {"spark"}


@pytest.mark.parametrize(("friend_hp", "use"), [(12, None), (60, "potion of flying")])
def test_nobody_takes_a_refuge_that_sends_the_blows_to_a_friend_who_is_no_tougher(style, friend_hp, use):
    party = [hero("Ash", abilities=["potion of flying"]), hero("Bryn", hp=friend_hp)]
    assert first_uses(style, party, [monster("Giant", hp=90, attack=8, weapons=["3d8"])], distance=200) == {use}


@pytest.mark.parametrize(("kind", "use"), [("elemental", None), ("giant", "protection from evil")])
def test_nor_a_spell_that_brings_such_a_refuge_with_it(style, kind, use):
    party = [hero("Ash", abilities=["protection from evil"]), hero("Bryn")]
    foe = monster("Hulk", hp=90, attack=8, types=kind, weapons=["3d8"])
    assert first_uses(style, party, [foe], distance=200) == {use}


def test_a_ward_that_a_blow_would_end_is_not_worth_a_blow(style):
    party = [hero("Ash", abilities=["circle of protection"]), hero("Bryn", count=2)]
    assert first_uses(style, party, [monster("Orc", hp=90, attack=2)]) == {None}


@pytest.mark.parametrize(("abilities", "use"), [([], "potion of speed"), (["fire breath"], "bless")])
def test_advantage_on_saves_counts_for_more_when_a_save_is_coming(style, abilities, use):
    party = [hero("Ash", abilities=["bless", "potion of speed"]), hero("Bryn", count=3)]
    assert first_uses(style, party, [monster("Drake", hp=90, attack=4, weapons=["3d8"], abilities=abilities)]) == {use}


@pytest.mark.parametrize(("foes", "use"), [(1, "rage"), (3, None)])
def test_nobody_lowers_its_guard_when_outnumbered(style, foes, use):
    assert first_uses(style, [hero("Ash", abilities=["rage"])], [monster("Orc", hp=40, count=foes)]) == {use}


def test_a_mirror_image_is_struck_until_it_is_gone(style):
    foes = [monster("Witch", weapons=["1"], abilities=[{"like": "mirror image", "when": "fight starts"}])]
    for events in fought(encounter([hero("Ash", hp=90)], foes, tactics={"style": style}), 5):
        assert of_kind(events, "Afflicted")[0].who.name == "Witch"
        assert of_kind(events, "Ended")[0].outcome.name == "PARTY_WINS"


@pytest.mark.parametrize(("foe", "weapon"), [({"ar": 3}, "sword"), ({"attack": 9}, "pistol")])
def test_a_pistol_is_for_a_foe_who_is_hard_to_hit_and_not_for_one_in_armour(style, foe, weapon):
    ash = hero("Ash", attack=1, weapons=["sword", "pistol"])
    assert weapons_used(style, [ash], [monster("Knight", hp=40, types="undead", **foe)]) == {weapon}


@pytest.mark.parametrize(("gear", "weapon"), [({}, "greatsword"), ({"shield": "body"}, "sword")])
def test_a_good_shield_is_not_given_up_for_a_heavier_weapon(style, gear, weapon):
    ilse = plus_hero("Ilse", mighty=5, weapons=["sword", "greatsword"], **gear)
    assert weapons_used(style, [ilse], [plus_monster("Orc", hp=40)], rules="osrplus") == {weapon}


@pytest.mark.parametrize(("touch", "use"), [(False, "spark"), (True, None)])
def test_a_touch_may_miss(style, touch, use):
    ilse = plus_hero("Ilse", abilities=[{"name": "spark", "damage": 7, "touch": touch}])
    assert first_uses(style, [ilse], [plus_monster("Orc", hp=40)], rules="osrplus") == {use}


def cleric(*spells, **keys):
    return plus_hero("Cleric", level=3, smart=3, skills=["thaumaturgy", "sorcery"], spells=list(spells), **keys)


OGRES = [plus_monster("Ogre", 6, hp=18, count=4, actions=2)]


def test_a_spell_that_grows_with_its_mp_is_valued_for_as_long(style):
    party = [cleric("gravel storm", "hold fast", mp=6) | {"level": 1}]
    assert first_uses(style, party, [plus_monster("Orc", 6, count=7)], rules="osrplus") == {"hold fast"}


@pytest.mark.parametrize(
    ("keys", "distance", "weapons"),
    [({}, 0, {"sword"}), ({}, 1, set()), ({"maleficence": "fire", "weapons": []}, 0, set())],
)
def test_a_spare_attack_costs_a_caster_neither_mp_nor_its_distance(style, keys, distance, weapons):
    mage = cleric("gravel storm", abilities=["quick hands"], mp=12, **keys)
    assert weapons_used(style, [mage], OGRES, rules="osrplus", distance=distance) == weapons


def test_a_spell_that_grows_with_its_casters_level_is_valued_for_as_long(style):
    party = [cleric("gravel storm", "hold fast", mp=4)]
    assert first_uses(style, party, OGRES, rules="osrplus") == {"hold fast"}


def test_nobody_is_held_whom_a_spell_that_has_been_begun_would_wake(style):
    storm = {"name": "storm", "mp": 1, "targets": 2, "damage": 9, "delay": 90}
    party = [cleric(storm, initiative=30) | {"name": "Mage"}, cleric("hold fast")]
    for events in first_rounds(style, party, OGRES, rules="osrplus"):
        targets = [each.who.name for each in of_kind(events, "Resisted")]
        assert len(targets) == len(set(targets)) == 4


def test_a_caster_does_not_hold_when_it_has_a_spell_that_would_reach(style):
    party = [cleric("hold fast", initiative=30)]
    for events in first_rounds(style, party, OGRES, rules="osrplus", distance=2, surprised="none"):
        assert used(events) == ["hold fast"]
        assert not [each for each in of_kind(events, "Did") if each.deed.name == "HOLDS" and each.who.hero]


@pytest.mark.parametrize(("foes", "webs"), [(5, False), (8, True)])
def test_a_friend_is_webbed_only_for_the_sake_of_many_foes(style, foes, webs):
    """And never by the sharp, who leave out the foe that it is fighting."""
    party = [hero("Ash", dex=18), hero("Mage", weapons=["1"], abilities=[{"like": "web", "targets": "all"}])]
    fights = first_rounds(style, party, [monster("Orc", hp=40, count=foes)])
    assert any(each.who.name == "Ash" for events in fights for each in of_kind(events, "Afflicted")) == (
        webs and style == "plain"
    )


@pytest.mark.parametrize(("mp", "spells"), [(0, []), (6, ["cinder lash"])])
def test_nobody_drains_itself_for_mp_that_it_does_not_need(style, mp, spells):
    ilse = plus_hero("Ilse", mp=mp, spells=spells, abilities=["mind over body"])
    assert not any("mind over body" in used(events) for events in first_rounds(style, [ilse], OGRES, rules="osrplus"))


def test_a_crowd_is_not_thrown_off_its_guard_for_the_blows_of_two(style):
    party, crowd = [plus_hero("Ilse", abilities=["war cry"]), plus_hero("Jory")], [plus_monster("Orc", count=14)]
    assert first_uses(style, party, crowd, rules="osrplus") == {None}


def test_a_lesser_spell_is_weighed_against_the_blow_that_is_to_come(style):
    reaver = plus_hero("Reaver", mighty=5, weapons=["greatsword"], skills=["heavy"], spells=["mind spike"])
    assert first_uses(style, [reaver], [plus_monster("Orc", hp=40, count=3)], rules="osrplus", distance=2) == {None}


@pytest.mark.parametrize(("stances", "use"), [([], "spark"), (["falling hammer"], "falling hammer")])
def test_a_blow_is_valued_with_the_stance_that_goes_with_it(style, stances, use):
    ilse = plus_hero("Ilse", stances=stances, abilities=[SPARK | {"damage": 7, "range": 3}])
    assert first_uses(style, [ilse], [plus_monster("Orc", hp=40)], rules="osrplus") == {use}


@pytest.mark.parametrize(("friend_hp", "use"), [(1, "taunt"), (40, None), (80, None)])
def test_only_the_toughest_taunts_and_only_to_spare_the_frail(style, friend_hp, use):
    party = [plus_hero("Ilse", hp=40, abilities=["taunt"]), plus_hero("Jory", hp=friend_hp)]
    assert first_uses(style, party, OGRES, rules="osrplus") == {use}


@pytest.mark.parametrize(("friend_hp", "use"), [(6, None), (60, "leaden lids")])
def test_nobody_concentrates_who_is_needed_to_take_the_blows(style, friend_hp, use):
    party = [cleric("leaden lids", hp=6), plus_hero("Jory", hp=friend_hp)]
    assert first_uses(style, party, OGRES, rules="osrplus") == {use}


def test_a_great_spell_is_not_passed_over_for_one_that_sends_the_blows_to_friends(style):
    party = [cleric("gravel storm", abilities=["exorcise"], mp=12), plus_hero("Jory", hp=60)]
    ghouls = [plus_monster("Ghoul", 6, types="undead", count=12)]
    assert first_uses(style, party, ghouls, rules="osrplus") == {"gravel storm"}


@pytest.mark.parametrize(("distance", "use"), [(0, "flash powder"), (1, "gravel storm")])
def test_a_caster_does_not_step_in_among_foes_for_a_bonus_action(style, distance, use):
    party = [cleric("gravel storm", items=["flash powder"])]
    assert first_uses(style, party, OGRES, rules="osrplus", distance=distance) == {use}


@pytest.mark.parametrize(("mp", "wards"), [(4, 0), (5, 1)])
def test_a_ward_gets_only_the_mp_that_a_great_spell_would_leave(style, mp, wards):
    party = [cleric("gravel storm", "glass ward", mp=mp, hp=90, initiative=-30)]
    fights = list(first_rounds(style, party, OGRES, rules="osrplus", surprised="none"))
    assert [used(events) for events in fights] == [["glass ward"] * wards + ["gravel storm"]] * 5


def test_a_great_spell_is_not_given_up_for_a_riposte(style):
    party = [cleric("hold fast", abilities=["swashbuckler"], hp=90, initiative=-30)]
    assert first_uses(style, party, OGRES, rules="osrplus", surprised="none") == {"hold fast"}


def test_a_blade_is_not_taken_up_against_a_foe_that_it_would_split(style):
    ilse = plus_hero("Ilse", weapons=["axe", {"name": "stick", "damage": 3}])
    ooze = plus_monster("Ooze", hp=40, abilities=[{"name": "divide", "when": "damaged", "by": "edged", "splits": 3}])
    assert weapons_used(style, [ilse], [ooze], rules="osrplus") == {"stick"}
    assert weapons_used(style, [ilse], [plus_monster("Orc", hp=40)], rules="osrplus") == {"axe"}


@pytest.mark.parametrize(("missile", "shoots"), [("1d3", False), ("1d8", True)])
def test_a_feeble_missile_does_not_keep_a_fighter_from_the_front(style, missile, shoots):
    ash = hero("Ash", attack=0, weapons=["sword", {"name": "bow", "kind": "bow", "damage": missile}])
    archer = monster("Orc", hp=40, weapons=["bow"])
    assert weapons_used(style, [ash], [archer], distance=60) == ({"bow"} if shoots else set())


SLAP = {"name": "slap", "damage": 1, "bonus": 0}
MAGE = {"hp": 30, "smart": 5, "mp": 4, "initiative": 30}


def test_a_mage_does_not_give_up_a_great_spell_to_counter_a_small_one(style):
    mage = plus_hero("Mage", spells=["gravel storm", "counterspell"], **MAGE)
    witches = plus_monster("Witch", hp=30, count=5, smart=3, mp=4, spells=["mind spike"], weapons=[SLAP])
    for events in first_rounds(style, [mage], [witches], rules="osrplus", surprised="none"):
        assert used(events)[0] == "gravel storm"


@pytest.mark.parametrize(("spells", "steps"), [([], True), (["gravel storm"], False)])
def test_a_caster_does_not_walk_into_a_melee_to_hand_over_a_potion(style, spells, steps):
    mage = plus_hero("Mage", spells=spells, items=["healing potion"], weapons=["bow"], **MAGE)
    foes = [plus_monster("Orc", hp=30, count=3)]
    fight = opening(encounter([mage, plus_hero("Ilse", hp=30)], foes, rules="osrplus", tactics={"style": style}))
    mage, ilse, *orcs = fight.combatants
    for who in (ilse, *orcs):
        place(fight, who, 2)
    ilse.hp, mage.turn.actions = 3, 1
    assert (choose(Seeded(1), fight, mage).target == ilse.id) == steps


@pytest.mark.parametrize(("friends", "use"), [(3, None), (6, "hearten")])
def test_a_boon_must_clearly_beat_the_blow_that_it_costs(style, friends, use):
    ilse = plus_hero("Ilse", mp=2, smart=3, spells=[{"like": "hearten", "targets": 9}], initiative=30)
    party = [ilse, plus_hero("Squire", count=friends - 1)]
    assert first_uses(style, party, [plus_monster("Giant", 9, hp=400)], rules="osrplus") == {use}
