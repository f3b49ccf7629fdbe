"""The sharp do not spend their actions on going where foes will come anyway, or stay where they need not be."""

import pytest

from tests.tactics.fights import encounter, fought, hero, monster, of_kind, plus_hero, plus_monster, sharp

IDLE = {"name": "idle", "loses_turn": True}


def heroes_who(kind, fight):
    return {each.who.name for events in fought(fight, 5) for each in of_kind(events, kind) if each.who.hero}


@pytest.mark.parametrize(
    ("style", "weapon", "runners"),
    [("sharp", "sword", set()), ("sharp", "bow", {"Ilse"}), ("plain", "sword", {"Ilse"})],
)
def test_nobody_sharp_runs_at_a_foe_who_must_do_the_running(style, weapon, runners):
    party = [plus_hero("Ilse", tactics={"style": style, "retreat": "never"})]
    foes = [plus_monster("Orc", weapons=[weapon])]
    keys = {"rules": "osrplus", "distance": 2, "surprised": "enemies", "house_rules": {"max_rounds": 1}}
    assert heroes_who("Ran", encounter(party, foes, **keys)) == runners


def test_a_foe_who_never_comes_is_gone_after_in_the_end():
    statue = plus_monster("Idol", abilities=[{"name": "calm", "when": "fight starts", "aim": "self", "status": IDLE}])
    fight = encounter(sharp(plus_hero("Ilse")), [statue], rules="osrplus", distance=2)
    assert {of_kind(events, "Ended")[0].outcome.name for events in fought(fight, 3)} == {"PARTY_WINS"}


@pytest.mark.parametrize(("ability", "dashes"), [("rage", False), ("magic missile", True)])
def test_only_an_ability_that_carries_is_a_reason_to_dash(ability, dashes):
    foes = [monster("Orc", abilities=[ability])]
    fight = encounter(sharp(hero("Ash")), foes, distance=300, house_rules={"max_rounds": 1})
    assert heroes_who("Moved", fight) == ({"Ash"} if dashes else set())


@pytest.mark.parametrize(("spread", "steppers"), [("sweeps", {"Rogue"}), ("none", set())])
def test_an_archer_steps_out_of_a_swarm(spread, steppers):
    party = sharp(plus_hero("Rogue", weapons=["bow"]), plus_hero("Ilse"), retreat="never")
    wasps = plus_monster("Wasps", hp=60, weapons=[{"name": "stings", "bonus": 0, "damage": 1, "spread": spread}])
    fight = encounter(party, [wasps], rules="osrplus", spaces=3, house_rules={"max_rounds": 1})
    assert heroes_who("Stepped", fight) == steppers
