"""Whatever a file can say can be prepared."""

import pytest

import affray
from affray.files.loader import opening, rules_of
from affray.prep.caveats.survey import caveats
from affray.prep.changes import changed
from affray.prep.compare import each_ability_lost
from affray.prep.exact import attacks_with_effects
from affray.prep.render.printout import sheet
from affray.rulesets import register
from tests.conformance.generated import generated

ENCOUNTERS = 8


def prepare(encounter, seed):
    rules, start = rules_of(encounter), opening(encounter)
    assert all(caveat.text[-1] in ".?" for caveat in caveats(encounter))

    told = {feature for block in sheet(encounter, seed) for feature in block.features}
    assert told == {feature for who in start.combatants for feature in rules.features(who)}

    for attack in attacks_with_effects(encounter):
        assert all(0 <= each.p <= each.p_worn_down + 1e-9 <= attack.hit + 2e-9 for each in attack.effects)

    for rival in each_ability_lost(encounter)[seed % 5 :: 5]:
        assert repr(opening(changed(encounter, rival.name))) == repr(opening(rival.encounter)) != repr(start)
        assert affray.simulate(rival.encounter, 1, seed=seed, engine="python").fights == 1


@pytest.mark.parametrize("rules", register.PACKAGES)
def test_generated_encounters_have_caveats_a_sheet_exact_odds_and_a_ranking(rules):
    for seed, encounter in generated(rules, ENCOUNTERS):
        prepare(encounter, seed)
