"""`osr`'s words, for the sentences that abilities make of themselves."""

from affray.core import limits
from affray.core.sentences.terms import Terms
from affray.core.sentences.wording import Wording
from affray.engine.dice import Dice
from affray.engine.sheet import Do, Effect, Save
from affray.rulesets.osr.rules.choices import Maneuver
from affray.rulesets.osr.rules.sheet import MELEE_RANGE, Gear, Pool, SaveOn, Score

_SAVES = {SaveOn.SAVE: "save", SaveOn.HEAD: "save (a helmet helps)", SaveOn.STR: "make a STR check"}
_POOLS = {Pool.BOTH: "HP or FS", Pool.HP: "HP", Pool.FS: "FS"}
_SCORES = dict(zip(Score, ("levels", "maximum HP", "maximum FS", "Attack", "STR", "DEX", "from its save"), strict=True))
_GEAR = {Gear.ARMOR: "armour or shield", Gear.WEAPON: "weapon", Gear.SHIELD: "shield"}
_UPSETS = {Maneuver.TRIP: "be knocked down", Maneuver.DISARM: "be disarmed", Maneuver.SHOVE: "be thrown back"}


def _within(feet: int) -> str:
    return "in melee" if feet <= MELEE_RANGE else f"within {feet:,} ft" if feet < limits.NUMBER else ""


def _save(save: Save) -> str:
    return _SAVES[SaveOn(save.score)]


def _effect(effect: Effect, amount: str) -> str | None:
    match effect.do:
        case Do.HEAL:
            return f"regain {amount} {_POOLS[Pool(effect.item)]}"
        case Do.DRAIN if effect.item == Score.LEVEL and effect.dice == Dice((), 1):
            return "lose a level"
        case Do.DRAIN:
            return f"lose {amount} {_SCORES[Score(effect.item)]}"
        case Do.RUIN:
            return f"have its {_GEAR[Gear(effect.item)]} ruined"
        case Do.MANEUVER:
            return _UPSETS[Maneuver(effect.item)]
    return None


WORDING = Wording(Terms(within=_within, save=_save, effect=_effect, armor="AR", level="HD"))
