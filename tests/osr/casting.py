"""Scenes with the catalogue's abilities and the bestiary's creatures in them."""

from affray.core.effects.words import tag_of
from affray.engine.natures import is_a
from affray.rulesets.osr.rules.abilities import use_ability
from affray.rulesets.osr.rules.initiative import line_up
from affray.rulesets.osr.rules.turns import begin_turn, settle
from tests.osr.scenes import strike
from tests.scripted import Script, muster, script


def casting(abilities, *enemies, friends=(), **keys):
    """Mage is to act. Bundled creatures have their average HP, and Mage saves against any dread."""
    mage = {"name": "Mage", "hp": 20, "weapons": ["quick"], "abilities": abilities, **keys}
    fight = muster(party=[mage, *friends], enemies=list(enemies), tactics={"maneuver": "none"})
    for who in fight.combatants:
        who.hp = who.max_hp = who.max_hp or who.hit_dice.twice_mean // 2
    fight.round = 1
    line_up(fight)
    begin_turn(Script(save=1), fight, fight.combatants[fight.waiting.pop()])
    return fight, *fight.combatants


def cast(fight, who, *targets, power=0, **dice):
    with script(**dice) as table:
        use_ability(table, fight, who, who.powers[power], [each.id for each in targets])
        settle(table, fight)


def attack(fight, who, target, **dice):
    with script(**dice) as table:
        strike(table, fight, who, target)
        settle(table, fight)


def who_is(word, creatures):
    return [who.name for who in creatures if is_a(who, tag_of(word))]
