"""Where a foe, a blow or a fate point is worth more or less than its numbers say."""

import pytest

from affray.files.loader import opening
from affray.rulesets.osr.tactics.appraisal import POINT, worth_against
from tests.tactics.fights import (
    encounter,
    first_victims,
    fought,
    hero,
    monster,
    of_kind,
    plus_hero,
    plus_monster,
    sharp,
)


@pytest.mark.parametrize(("bound", "victim"), [(True, "Druid"), (False, "Wolf")])
def test_a_summoner_answers_for_those_who_are_bound_to_it(bound, victim):
    wolves = monster("Wolf", hp=8, count=3)
    call = {"name": "call", "when": "fight starts", "summons": wolves, "bound": bound}
    foes = [monster("Druid", hp=16, abilities=[call])]
    assert first_victims(encounter(sharp(hero("Ash", hp=90), retreat="never"), foes, surprised="enemies")) == {victim}


@pytest.mark.parametrize(("abilities", "victim"), [([], "Witch"), (["ward"], "Orc")])
def test_a_foe_who_can_ward_off_blows_is_the_tougher(abilities, victim):
    foes = [monster("Witch", hp=10, abilities=abilities), monster("Orc", hp=12)]
    assert first_victims(encounter(sharp(hero("Ash", hp=90), retreat="never"), foes, surprised="enemies")) == {victim}


def test_the_sharp_spend_fate_on_a_longer_shot_than_the_plain():
    def spent(style):
        ilse = plus_hero("Ilse", hp=90, fate=1000, tactics={"style": style, "retreat": "never"})
        wall = plus_monster("Wall", 0, hp=1, defense=13)
        fight = encounter([ilse], [wall], rules="osrplus", house_rules={"max_rounds": 1})
        return sum(len(of_kind(events, "SpentFate")) for events in fought(fight, 200))

    assert spent("sharp") > 1.5 * spent("plain") > 0


@pytest.mark.parametrize(("attack", "armor", "error"), [(1, 0, 0.3), (8, 3, 0.3), (12, 5, 0.5)])
def test_a_hero_knows_about_what_a_blow_will_do_even_to_a_hard_foe(attack, armor, error):
    """Worth is in eighths of a point, which is coarse for the hardest."""
    golem = monster("Golem", hp=900, attack=attack, ar=armor)
    fight = encounter([hero("Ash")], [golem], surprised="enemies", house_rules={"max_rounds": 1})
    ash, foe = opening(fight).combatants
    dealt = [of_kind(events, "Swung")[0].attacker.record.dealt for events in fought(fight, 1500)]
    assert worth_against(ash, 1, foe) / POINT == pytest.approx(sum(dealt) / len(dealt), rel=error)
