import pytest

from affray.rulesets.osrplus.rules.casting import use_power
from affray.rulesets.osrplus.rules.choices import Verb
from affray.rulesets.osrplus.rules.costs import can_use
from affray.rulesets.osrplus.rules.scores import soak
from affray.rulesets.osrplus.rules.stances import can_switch_focus, switch_focus
from tests.osrplus.scenes import HIT, MISS, actor, attack, do, duel, play, scene, skip, statuses, use
from tests.scripted import Script, script

BOLT = {"name": "bolt", "mp": 2, "damage": 6}
CASTER = {"smart": 3, "mp": 9, "spells": [{**BOLT, "resisted": False}]}
COUNTERER = {"smart": 3, "mp": 9, "spells": ["counterspell"]}
OGRE_FIRST = (1, 6)


@pytest.mark.parametrize(("calling", "mp"), [("mage", 8), ("cleric", 6), ("psychic", 5), ("other", 3)])
def test_mp_follows_the_class(calling, mp):
    assert duel({"class": calling, "mighty": 1, "deft": 2, "smart": 4})[1].mp == mp


def test_armour_and_shields_add_to_the_cost_of_magic():
    fight, ilse, ogre = duel({**CASTER, "armor": {"mp_cost": 1}, "shield": {"mp_cost": 2}})
    use(fight, ogre)
    assert ilse.mp == 4


@pytest.mark.parametrize(
    ("school", "attribute"), [("sorcery", "smart"), ("thaumaturgy", "deft"), ("psionics", "mighty")]
)
@pytest.mark.parametrize(("resistance", "left"), [(4, 14), (5, 20)])
def test_a_resisted_spell_is_opposed_on_its_schools_attribute_and_costs_mp_either_way(
    school, attribute, resistance, left
):
    hero = {"mighty": 0, "deft": 0, "smart": 0, attribute: 4, "mp": 9, "spells": [{**BOLT, "school": school}]}
    fight, ilse, ogre = duel(hero, {attribute: 3})
    use(fight, ogre, spell=3, resistance=resistance)
    assert (ogre.hp, ilse.mp) == (left, 7)


@pytest.mark.parametrize(("counter", "left"), [(4, 20), (3, 14)])
def test_counterspell_is_opposed_pays_what_the_caster_paid_and_loses_ties(counter, left):
    fight, ilse, ogre = duel(COUNTERER, CASTER, OGRE_FIRST)
    use(fight, ilse, counterspell=counter, spell=3)
    assert (ilse.hp, ilse.mp, ogre.mp, ilse.turn.actions) == (left, 7, 7, 1)


def test_counterspell_is_not_open_after_acting_or_without_the_mp():
    fight, ilse, ogre = duel(COUNTERER, CASTER)
    attack(fight, ogre, **MISS)
    assert "counterspell" not in use(fight, ilse).offered
    fight, ilse, _ = duel({**COUNTERER, "mp": 1}, CASTER, OGRE_FIRST)
    assert "counterspell" not in use(fight, ilse).offered


@pytest.mark.parametrize(
    ("dice", "left"), [({"counterspell": 5, "spell": 2}, 14), ({"counterspell": [2, 5], "spell": [5, 2]}, 20)]
)
def test_a_counterspell_is_itself_countered(dice, left):
    fight, ilse, _, adept = scene([COUNTERER], [CASTER, {**COUNTERER, "name": "Adept"}], OGRE_FIRST)
    use(fight, ilse, **dice)
    assert (ilse.hp, ilse.mp, adept.mp) == (left, 7, 7)


def test_when_one_counterspell_fails_another_may_be_tried():
    fight, ilse, *_ = scene([COUNTERER, {**COUNTERER, "name": "Bo"}], [CASTER], [1, 2, 6])
    use(fight, ilse, counterspell=[2, 5], spell=[5, 2])
    assert ilse.hp == 20


def test_swashbuckler_gives_one_attack_in_return_for_a_successful_parry():
    fight, ilse, ogre = duel({"abilities": ["swashbuckler"]}, initiative=OGRE_FIRST)
    attack(fight, ilse, take=["parry", "swashbuckler"], attack=[3, 5], parry=3, defense=2)
    assert (ilse.hp, ogre.hp) == (20, 15)


@pytest.mark.parametrize(
    "plan", [{"take": ["swashbuckler"], **MISS}, {"take": ["parry", "swashbuckler"], "attack": 5, "parry": 2}]
)
def test_swashbuckler_gives_nothing_for_a_miss_or_a_failed_parry(plan):
    fight, ilse, ogre = duel({"abilities": ["swashbuckler"]}, initiative=OGRE_FIRST)
    attack(fight, ilse, **plan)
    assert ogre.hp == 20


def test_a_hero_takes_two_reactions_and_still_has_an_action():
    fight, ilse, ogre = duel({"spells": ["glass ward"], "abilities": ["roll with it"]}, initiative=OGRE_FIRST)
    attack(fight, ilse, ward=1, **HIT)
    attack(fight, ogre, **HIT)
    assert (ilse.hp, ogre.hp) == (19, 15)


def test_the_same_reaction_can_be_taken_each_time_it_is_triggered():
    fight, ilse, _ = duel({"abilities": ["roll with it"]}, {"actions": 3}, OGRE_FIRST)
    play(fight, 3, attack=[5] * 3, defense=2)
    assert ilse.hp == 20 - 2 - 2 - 4


def test_a_potion_costs_no_action_and_a_scroll_does():
    fight, ilse, ogre = duel({"items": ["healing potion", "scroll of thunder"]})
    ilse.hp = 5
    play(fight, healing=4)
    assert (ilse.hp, ilse.turn.actions, actor(fight)) == (9, 1, "Ilse")
    use(fight, ogre, power=1)
    assert (ogre.hp, actor(fight), [power.uses for power in ilse.powers]) == (16, "Ogre", [0, 0])


def test_perform_uses_a_kit_ability_as_the_action():
    fight, _, ogre = duel({"abilities": ["war cry"]})
    use(fight, ogre, spell=2, resistance=5)
    assert (statuses(ogre), actor(fight)) == (["deafened"], "Ogre")


def test_a_bonus_action_works_once_a_round_and_can_give_a_spare_attack():
    fight, ilse, ogre = duel({"abilities": ["quick hands"]})
    play(fight, 3, attack=[5, 5], defense=2)
    assert (ogre.hp, ilse.powers[0].uses, actor(fight)) == (10, 1, "Ogre")


def test_a_passive_stance_works_while_it_is_the_focus_and_switching_costs_one_mp():
    fight, ilse, _ = duel({"stances": ["standing stone", "hawk's eye"]})
    assert soak(ilse, False) == 1
    switch_focus(Script(), fight, ilse, 1)
    assert (soak(ilse, False), statuses(ilse), ilse.max_mp - ilse.mp, ilse.turn.actions) == (0, ["keen-eyed"], 1, 1)


def test_switch_focus_is_refused_without_mp_or_after_the_heros_turn():
    assert not can_switch_focus(duel({"mp": 0})[1])
    fight, ilse, _ = duel()
    assert can_switch_focus(ilse)
    skip(fight)
    assert not can_switch_focus(ilse)


def test_an_active_stance_needs_no_focus_is_a_bonus_action_and_works_once():
    fight, ilse, _ = duel({"stances": ["hawk's eye", "second breath"]})
    breath = ilse.powers[1]
    assert can_use(ilse, breath)
    ilse.hp = 1
    with script() as table:
        use_power(table, fight, ilse, breath, [ilse.id])
    assert (ilse.hp, ilse.turn.actions, breath.uses) == (4, 1, 0)


def test_a_stance_can_be_an_action():
    fight, _, *ogres = scene([{"stances": ["reaping arc"]}], [{"count": 2}])
    use(fight, *ogres, spell=[2, 2], resistance=[5, 6], explosion=1)
    assert ([ogre.hp for ogre in ogres], actor(fight)) == ([16, 20], "Ogre 1")


def test_a_stance_can_be_a_reaction():
    fight, ilse, ogre = duel({"stances": ["bending reed"]}, initiative=OGRE_FIRST)
    attack(fight, ilse, **MISS)
    assert (statuses(ogre), ilse.turn.actions) == (["knocked down"], 1)


@pytest.mark.parametrize("initiative", [(5, 2), (3, 3)])
def test_a_stance_can_happen_together_with_an_attack(initiative):
    fight, ilse, ogre = duel({"stances": ["falling hammer"]}, initiative=initiative)
    attack(fight, ogre, attack=[2, 5], defense=5)
    assert (ogre.hp, statuses(ilse)) == (12, [])


@pytest.mark.parametrize(("timing", "verb"), [("with dodge", Verb.DODGE), ("with run", Verb.RUN)])
def test_a_stance_can_happen_together_with_a_dodge_or_a_run(timing, verb):
    fight, ilse, _ = duel({"stances": [{"name": "breathe", "timing": timing, "heal": 2}]})
    ilse.hp = 1
    do(fight, verb, 1)
    assert ilse.hp == 3
