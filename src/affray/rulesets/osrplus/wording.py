"""`osrplus`'s words, for the sentences that abilities make of themselves."""

from affray.core import limits
from affray.core.sentences.conditions import damage
from affray.core.sentences.terms import Terms
from affray.core.sentences.wording import Wording
from affray.core.spelling import listed, plural
from affray.engine.sheet import Do, Effect, Save
from affray.rulesets.osrplus.rules.sheet import Attribute


def _within(spaces: int) -> str:
    return "in melee" if spaces == 0 else f"within {plural(spaces, 'space')}" if spaces < limits.NUMBER else ""


def _save(save: Save) -> str:
    return f"resist on {Attribute(save.score).name.title()}"


def _effect(effect: Effect, amount: str) -> str | None:
    match effect.do:
        case Do.DAMAGE if effect.item:
            return f"{damage(amount, effect.damage_type)} past armour"
        case Do.HEAL if effect.item:
            healed = [f"{amount} HP"] if effect.dice or effect.echoes else []
            return f"recover {listed([*healed, plural(effect.item, 'wound')])}"
    return None


WORDING = Wording(Terms(within=_within, save=_save, effect=_effect, armor="soak", level="level"))
