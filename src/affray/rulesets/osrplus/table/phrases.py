"""An action in words, with the line that would take it."""

from affray.core.actions import Phrase, phrase_plainly, phrase_power
from affray.engine.actions import Action
from affray.engine.natures import felt_from
from affray.engine.sheet import Timing
from affray.engine.threats import is_worn_down_by_blows
from affray.rulesets.osrplus.rules.choices import ARMOR, Verb
from affray.rulesets.osrplus.rules.sheet import Weapon
from affray.rulesets.osrplus.rules.state import Combatant, Fight
from affray.rulesets.osrplus.table.board import weapon_name


def phrase(fight: Fight, who: Combatant, action: Action[Verb]) -> Phrase | None:
    """None for a blow that could do nothing, which is never advised."""
    verb, item, word = action.verb, action.item, action.verb.name.lower()
    match verb:
        case Verb.ATTACK:
            foe, weapon = fight.combatants[action.target], weapon_name(who.weapons[item])
            if not _could_tell(who, who.weapons[item], foe):
                return None
            return Phrase(f"attack {foe.name} with {weapon}", f"{word} {foe.label} {weapon}")
        case Verb.CAST | Verb.PERFORM | Verb.USE | Verb.STANCE:
            return phrase_power(fight, who, action)
        case Verb.MOVE | Verb.RUN:
            return Phrase(f"{word} to space {item}", f"{word} {item}")
        case Verb.RECOVER:
            name = who.afflictions[item].condition.name
            return Phrase(f"recover from being {name}", f"{word} {name}")
        case Verb.EQUIP:
            return (
                Phrase("put on armour", "equip armor")
                if item == ARMOR
                else Phrase("take up the shield", "equip shield")
            )
        case Verb.NEXT:
            return Phrase("do nothing more", word)
        case Verb.IMPROVISE | Verb.FREE | Verb.DELAY:
            return None
    return phrase_plainly(fight, action)


def _could_tell(who: Combatant, weapon: Weapon, foe: Combatant) -> bool:
    triggers = [each for affliction in who.afflictions for each in affliction.condition.triggers]
    has_a_rider = any(each.timing is Timing.HITS for each in (*triggers, *(power.ability for power in who.powers)))
    does_more = has_a_rider or bool(weapon.on_hit) or is_worn_down_by_blows(foe)
    return does_more or felt_from(who, foe, weapon.tags, 2) > 0
