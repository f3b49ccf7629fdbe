"""Effects that must work though nothing else in the fight has one, or from one fight to the next."""

from affray.engine.fight import Status
from affray.rulesets.osr.rules.aftermath import carry_over
from tests.effects.scenes import BOB, conditions, knowing, uses
from tests.osr.scenes import duel, scene


def test_what_follows_an_ability_comes_in_an_otherwise_plain_fight():
    fight, ash, orc = duel(knowing(damage=1, then={"damage": 5}))
    uses(fight, ash, orc)
    assert orc.hp == 24


def test_a_pool_of_hit_dice_is_not_spent_on_the_immune():
    fight, ash, shadow, orc = scene([knowing(hd_pool=1, condition="asleep")], [{"hd": 1, "immune": "sleep"}, {"hd": 1}])
    uses(fight, ash, shadow, orc)
    assert (conditions(shadow), conditions(orc)) == ([], ["asleep"])


def test_a_statue_is_still_a_statue_in_the_next_fight():
    medusa = [knowing(condition="petrified")]
    (earlier, before, _, orc), (fight, ash, _, _) = scene([{}, BOB], medusa), scene([{}, BOB], medusa)
    uses(earlier, orc, before)
    carry_over(before, fight, ash)
    assert (ash.status, conditions(ash)) == (Status.DEAD, ["petrified"])


def test_what_is_killed_outright_does_not_rise_again():
    fight, ash, orc = duel(knowing(kills=True), {"rises": True})
    uses(fight, ash, orc)
    assert (fight.over, orc.status) == (True, Status.DEAD)
