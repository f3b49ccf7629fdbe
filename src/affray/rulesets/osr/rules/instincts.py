"""What tactics advise when a rule stops to ask. A whole turn is planned in `affray.rulesets.osr.tactics`."""

from affray.engine.sheet import Trait
from affray.rulesets.osr.rules.choices import Band, Maneuver, Opening, ShieldUse
from affray.rulesets.osr.rules.state import Combatant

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
    favorite = who.tactics.maneuver
    if (favorite is Maneuver.TRIP and victim.prone) or (favorite is Maneuver.DISARM and victim.weapon.natural):
        return Maneuver.NONE
    return Maneuver.NONE if favorite is not Maneuver.DISARM and victim.has(Trait.STEADY) else favorite


def opening(who: Combatant) -> Opening:
    return Opening.STRIKE if who.tactics.opportunity else Opening.PASS


def band(feet: int) -> Band:
    if feet <= CLOSE_RANGE:
        return Band.CLOSE
    return Band.MEDIUM if feet <= MEDIUM_RANGE else Band.LONG
