"""Weapons that wait for an occasion, attacks that are shared out, and heads that are lost."""

import pytest

import affray
from affray.engine.events import Used
from affray.rulesets.osr.rules.events import Contested
from affray.rulesets.osr.rules.routines import blows_in
from affray.rulesets.osr.rules.scores import attack_modifier
from tests.effects.scenes import BOB, armed, conditions, knowing, plays, turn_of, uses
from tests.osr.scenes import duel, scene

TUSK, TRAMPLE = {"name": "tusk", "damage": 9}, {"name": "trample", "damage": 2}
MISSES = {"attack": 1, "defense": [20, 1]}


def missed(fight, times):
    """Each attack of the turn under way, as the name of its weapon and of its target."""
    table = plays(fight, attack=[1] * times, defense=[20, 1] * times)
    return [(each.attacker.weapons[each.swing.weapon].name, each.defender.name) for each in table.seen(Contested)]


@pytest.mark.parametrize(("whim", "weapon"), [(75, "trample"), (76, "tusk")])
def test_a_weapon_with_a_chance_is_used_whenever_that_comes_up(whim, weapon):
    fight, _, orc = duel(enemy={"weapons": [TUSK, {**TRAMPLE, "chance": 75}]})
    turn_of(fight, orc, chance=whim)
    assert missed(fight, 1) == [(weapon, "Ash")]


@pytest.mark.parametrize(("whim", "breathes"), [(33, True), (34, False)])
def test_an_ability_with_a_chance_can_be_chosen_only_when_that_comes_up(whim, breathes):
    fight, _, orc = duel(enemy={**armed(), **knowing(chance=33, damage=5)})
    turn_of(fight, orc, chance=whim)
    assert bool(plays(fight, **{} if breathes else MISSES).seen(Used)) is breathes


@pytest.mark.parametrize("place", range(3))
def test_a_routine_passes_over_a_weapon_that_is_out_of_season(place):
    routine = [TUSK, TUSK]
    routine.insert(place, {**TRAMPLE, "while": "bloodied"})
    fight, _, orc = duel(enemy={"weapons": [routine]})
    turn_of(fight, orc)
    assert missed(fight, 2) == [("tusk", "Ash")] * 2


def test_a_weapons_own_bonus_is_for_its_attack_alone():
    _, ash, orc = duel(armed(attack_bonus=4))
    assert (attack_modifier(ash, ash.weapon, orc), ash.weapon.plus) == (ash.attack + 4, 0)


def test_no_more_attacks_go_to_one_foe_than_its_limit():
    mammoth = {"weapons": [TUSK], "attacks": 5, "per_foe": 2, "tactics": {"target": "first"}}
    fight, _, _, orc = scene([{}, BOB], [mammoth])
    turn_of(fight, orc)
    assert [foe for _, foe in missed(fight, 4)] == ["Ash", "Ash", "Bob", "Bob"]


def test_all_of_a_routine_can_be_kept_for_one_foe():
    text = (
        "party: [{name: Ash, count: 5, hp: 99}]\nenemies: [{name: Orc, hp: 99, attacks: 4, per_foe: all, weapons: 1}]"
    )
    story = affray.fight(affray.loads(f"house_rules: {{max_rounds: 1}}\n{text}"), seed=1)
    blows = [each.text for each in story.passages if each.text.startswith("Orc")]
    assert len(blows) == 4
    assert len({name for name in ("Ash 1", "Ash 2", "Ash 3", "Ash 4", "Ash 5") if name in " ".join(blows)}) == 1


@pytest.mark.parametrize(("hp", "heads"), [(40, 5), (33, 5), (32, 4), (1, 1)])
def test_a_hydra_loses_an_attack_with_each_head(hp, heads):
    _, _, hydra = duel(enemy={"hp": 40, "weapons": [TUSK], "attacks": 5, "head_hp": 8})
    hydra.hp = hp
    assert blows_in(hydra, 1) == heads


def test_the_swallowed_can_be_left_only_their_small_blades():
    swallow = knowing(condition={"like": "swallowed", "weapons_only": "small"})
    fight, ash, _, orc = scene([{"weapons": [TUSK, {"name": "pin", "damage": 1, "tags": "small"}]}, BOB], [swallow])
    uses(fight, orc, ash)
    assert missed(fight, 1) == [("pin", "Orc")]


def test_a_routine_keeps_the_grip_that_it_has_just_taken():
    grab = {"damage": 1, "on_hit": {"condition": {"like": "grabbed", "occupies": True, "damage": 1}}}
    fight, ash, orc = duel(enemy={"weapons": [[grab, TRAMPLE]]})
    turn_of(fight, orc)
    plays(fight, attack=[19, 1], defense=[1, 1, 20, 1])
    assert conditions(ash) == ["grabbed"]


def test_each_of_these_says_so_in_a_sentence():
    keys = "per_foe: 2, head_hp: 8, weapons: [{name: trample, damage: 4d8, chance: 75, attack_bonus: 4}]"
    tracker = affray.Tracker(affray.loads(f"party: [{{name: Ash, hp: 5}}]\nenemies: [{{name: Orc, hp: 5, {keys}}}]"))
    assert dict(tracker.board.enemies[0].features) == {
        "attacks": "It makes at most 2 attacks on one foe.",
        "heads": "It loses an attack for each 8 HP that it has lost, down to one.",
        "trample": "On 75% of its turns, it attacks with this at +4.",
    }


def test_a_volley_is_rolled_and_stops_when_the_spikes_run_out():
    fight, _, orc = duel(enemy={"weapons": [{"name": "spike", "damage": 5, "times": "1d8", "uses": 3}, TRAMPLE]})
    turn_of(fight, orc)
    assert len(plays(fight, number=6, attack=[1] * 3, defense=[20, 1] * 3).seen(Contested)) == 3
    turn_of(fight, orc)
    assert missed(fight, 1) == [("trample", "Ash")]
