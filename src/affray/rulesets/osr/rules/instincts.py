"""What tactics advise when a rule stops to ask. A whole turn is planned in `affray.rulesets.osr.tactics`."""

from affray.engine.sheet import Trait
from affray.rulesets.osr.rules.choices import Band, Maneuver, Opening, ShieldUse
from affray.rulesets.osr.rules.state import Combatant, Fight

SHATTER = 12
CLOSE_RANGE = 30
MEDIUM_RANGE = 90


def shatters(who: Combatant, damage: int) -> bool:
    """Only to avoid a Horrible Wound, and only one that the d12 might not avoid."""
    at_risk = who.fs == 0 and damage - 1 > who.hp >= damage - SHATTER
    return at_risk and who.tactics.shield is ShieldUse.SMART


def wards(who: Combatant, damage: int) -> bool:
    """Keep a reaction ability for a blow that would draw blood or take the last of the FS."""
    return damage >= who.fs


def maneuver(who: Combatant, victim: Combatant) -> Maneuver:
    """Its favourite, unless that would do nothing."""
    return who.tactics.maneuver if victim.is_open_to(who.tactics.maneuver.value) else Maneuver.NONE


def opening(fight: Fight, who: Combatant) -> Opening:
    """A blow in passing is not worth a grip or a spell."""
    passes = not who.tactics.opportunity or (who.holding and _is_occupied(fight, who))
    return Opening.PASS if passes else Opening.STRIKE


def _is_occupied(fight: Fight, who: Combatant) -> bool:
    for bearer in fight.combatants:
        for affliction in bearer.afflictions:
            if affliction.source == who.id and Trait.OCCUPIES in affliction.condition.traits:
                return True
    return False


def band(feet: int) -> Band:
    if feet <= CLOSE_RANGE:
        return Band.CLOSE
    return Band.MEDIUM if feet <= MEDIUM_RANGE else Band.LONG
