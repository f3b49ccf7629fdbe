"""An action in words, with the line that would take it."""

from affray.core.actions import Phrase, phrase_plainly, phrase_power
from affray.engine.actions import Action
from affray.engine.ground import away_from, nearest_foe
from affray.rulesets.osr.rules.choices import Verb
from affray.rulesets.osr.rules.state import Combatant, Fight
from affray.rulesets.osr.table.board import routine_name, weapon_name
from affray.rulesets.osr.tactics.prey import would_tell

_BARE = {Verb.DEFEND: "defend", Verb.STAND: "stand up", Verb.RELOAD: "reload", Verb.NEXT: "do nothing more"}


def phrase(fight: Fight, who: Combatant, action: Action[Verb]) -> Phrase | None:
    """None for a blow that could do nothing, which is never advised."""
    verb, item, word = action.verb, action.item, action.verb.name.lower()
    match verb:
        case Verb.ATTACK | Verb.THROW:
            foe, weapon = fight.combatants[action.target], routine_name(who, item)
            if not any(would_tell(who, who.weapons[each], foe) for each in who.routines[item].weapons):
                return None
            text = f"attack {foe.name} with {weapon}" if verb is Verb.ATTACK else f"throw {weapon} at {foe.name}"
            return Phrase(text, f"{word} {foe.label} {weapon}")
        case Verb.MOVE | Verb.DASH | Verb.DISENGAGE:
            feet = (who.position - item) * away_from(who, fight.combatants[nearest_foe(fight, who)])
            way = f"{'forward' if feet > 0 else 'back'} {abs(feet)}"
            return Phrase(f"{word} {way} ft", f"{word} {way}")
        case Verb.USE:
            return phrase_power(fight, who, action)
        case Verb.PICKUP:
            return Phrase(f"pick up {weapon_name(who.weapons[item])}", f"{word} {who.weapons[item].name}".strip())
        case Verb.STRUGGLE:
            return Phrase("struggle to get free", f"{word} {who.afflictions[item].condition.name}")
        case Verb.TEND | Verb.SWAP | Verb.FLEE:
            return phrase_plainly(fight, action)
    return Phrase(_BARE[verb], word) if verb in _BARE else None
