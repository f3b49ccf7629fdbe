"""The rules' events in prose, with the arithmetic beside them."""

from typing import Any

from affray.core.narration import narrate_engine
from affray.core.spelling import listed, plural
from affray.core.story import Passage, add_up, deed, sequel
from affray.engine.dice import Edge
from affray.engine.events import Afflicted, Used
from affray.engine.sheet import Ability, Source, Timing
from affray.engine.table import UNSTATED, Verdict
from affray.rulesets.osrplus.rules import events as on
from affray.rulesets.osrplus.rules.choices import ARMOR, Guard, Verb, uses_power
from affray.rulesets.osrplus.rules.events import Deed
from affray.rulesets.osrplus.rules.sheet import Weapon
from affray.rulesets.osrplus.rules.state import Check, Combatant, Fight, Swing

DEEDS = {
    Deed.HOLDS: "{} holds.",
    Deed.IS_OFFERED_HELD_TURN: "It is {}'s last chance to act.",
    Deed.IS_CUT_OFF: "{} never gets to finish.",
    Deed.LOSES_TARGET: "{} has lost the target, and thinks again.",
    Deed.LOSES_TURN: "{} can do nothing this turn.",
    Deed.HAS_NO_ACTION: "{} has already spent this round's action.",
    Deed.DODGES: "{} gives everything to dodging.",
    Deed.DONS_ARMOR: "{} struggles into armour.",
    Deed.DONS_SHIELD: "{} takes up a shield.",
    Deed.DEFIES_DEATH: "{} spends a fate point, and defies death.",
    Deed.DIES: "{} dies.",
}
SEQUELS = {
    Deed.SACRIFICES_SHIELD: "{}'s shield takes the blow, and is destroyed.",
    Deed.DROPS: "{} drops.",
    Deed.REACHES_DEATHS_DOOR: "{} falls, and is on death's door.",
    Deed.IS_STABLE: "{} is stable.",
    Deed.REVIVES: "{} is back in the fight.",
    Deed.RISES: "{} rises again.",
    Deed.IS_KILLED: "{} dies.",
    Deed.YIELDS: "{} yields.",
    Deed.FLEES: "{} flees.",
}
PARRIES = {
    Guard.WEAPON: "parries",
    Guard.SHIELD: "parries with a shield",
    Guard.MALEFICENCE: "parries with maleficence",
}
USES = {Source.SPELL: "casts", Source.ABILITY: "uses", Source.ITEM: "uses the", Source.STANCE: "uses"}
INTENTS = {
    Verb.CAST: "cast",
    Verb.PERFORM: "use",
    Verb.USE: "use the",
    Verb.STANCE: "use",
    Verb.DODGE: "dodge",
    Verb.RUN: "run",
    Verb.STABILIZE: "help the dying",
    Verb.RECOVER: "shake something off",
    Verb.IMPROVISE: "try something",
}


def narrate(event: Any, fight: Fight) -> Passage | None:
    match event:
        case on.RolledInitiative(who, face):
            text = f"{roller(who)} on {who.turn.count}."
            return sequel(text, f"{roller(who)} {add_up(face, who.initiative)}") if who.initiative else sequel(text)
        case on.TieOpened(count):
            tied = [fight.combatants[each] for each in reversed(fight.slot)]
            names = dict.fromkeys(who.name if who.rolls_apart else "the enemies" for who in tied if who.fighting)
            return deed(f"On {count}, {listed(list(names))} act at once.")
        case on.TieClosed():
            return deed("Then the dust settles.") if any(map(_has_yet_to_tell, fight.combatants)) else None
        case on.Did(who, Deed.DECLARES):
            return Passage(f"{who.name} is about to {intent(fight, who)}.", kind="prompt")
        case on.Did(who, Deed.INTERRUPTS):
            other = fight.combatants[fight.declared[-1]]
            return deed(f"As {other.name} goes to {intent(fight, other)}, {who.name} cuts in.")
        case on.Did(who, Deed.IS_DELAYED):
            doing = f"starts to {intent(fight, who)}, and will finish" if who.intent.delayed else "will act"
            return deed(f"{who.name} {doing} on {who.turn.count}.")
        case on.Did(who, what):
            return deed(DEEDS[what].format(who.name)) if what in DEEDS else sequel(SEQUELS[what].format(who.name))
        case on.Stepped(who):
            return deed(f"{who.name} steps to space {who.position}.")
        case on.Ran(who, origin):
            return deed(f"{who.name} runs {plural(abs(who.position - origin), 'space')}, to space {who.position}.")
        case on.Swung(attacker, defender, swing):
            needs = swing.check.total + 1
            return Passage(f"{attacker.name} attacks {defender.name}, who needs {needs}.", kind="prompt")
        case on.Contested(attacker, defender, swing, guard, defense, hit):
            return _contested(attacker, defender, swing, guard, defense, hit)
        case on.SpentFate(who, extra):
            return deed(f"{who.name} spends a fate point.", f"{extra} more; {who.fate} left")
        case Used(Combatant() as who, Ability() as ability, mp):
            tell = sequel if ability.timing in (Timing.WHEN_HIT, Timing.WHEN_MISSED, Timing.WHEN_PARRYING) else deed
            text = f"{who.name} {USES[ability.source]} {ability.name}."
            return tell(text, f"{mp} MP; {who.mp} left") if mp else tell(text)
        case on.Resisted(who, against, resistance, resisted):
            return sequel(
                f"{who.name} {'resists' if resisted else 'cannot resist'}.",
                f"{_sum(against)} against {_sum(resistance)}",
            )
        case on.Countered(who, caster, counter, casting, countered):
            text = f"{who.name} unravels {caster.name}'s spell." if countered else f"{caster.name}'s spell holds."
            return sequel(text, f"{_sum(counter)} against {_sum(casting)}")
        case on.Harmed():
            return _harmed(event)
        case on.Healed(who, hp, wounds):
            mended = f", and is rid of {plural(wounds, 'wound')}" if wounds else ""
            return sequel(f"{who.name} regains {hp} HP{mended}.", _pools(who))
        case on.Tended(who, patient, check, target):
            verb = "stabilises" if check.total >= target and not check.fumbled else "fails to stabilise"
            return deed(f"{who.name} {verb} {patient.name}.", f"{_sum(check)} against {target}")
        case Afflicted(who, condition):
            return sequel(f"{who.name} is {condition.name}.")
        case on.ShookOff(who, condition):
            return deed(f"{who.name} spends the action, and is no longer {condition.name}.")
        case on.Focused(who, stance):
            return deed(f"{who.name} switches focus to {stance.name}.", f"1 MP; {who.mp} left")
    return narrate_engine(event)


def roller(who: Combatant) -> str:
    """Whose initiative it goes by."""
    return who.name if who.rolls_apart else "The enemies"


def intent(fight: Fight, who: Combatant) -> str:
    """What it has declared, as in `is about to ...`."""
    if who.intent.verb is Verb.ATTACK:
        return f"attack {listed([fight.combatants[each].name for each in who.intent.targets])}"
    if uses_power(who.intent.verb):
        return f"{INTENTS[who.intent.verb]} {who.powers[who.intent.item].ability.name}"
    if who.intent.verb is Verb.EQUIP:
        return "put on armour" if who.intent.item == ARMOR else "take up a shield"
    return INTENTS[who.intent.verb]


def _has_yet_to_tell(who: Combatant) -> bool:
    return who.fighting and (who.doomed or bool(who.incoming))


def _sum(check: Check) -> str:
    working = add_up(check.die, check.total - check.die) if check.die else str(check.total)
    edge = "" if check.edge is Edge.NONE else f" ({check.edge.name.lower()})"
    return f"a critical failure{edge}" if check.fumbled else working + edge


def _with(weapon: Weapon) -> str:
    article = "" if weapon.mp or weapon.name == "bare hands" else "the "
    return f" with {article}{weapon.name}" if weapon.name else ""


def _pools(who: Combatant) -> str:
    armor = f"AP {who.armor_points}/{who.max_armor_points}, " if who.max_armor_points else ""
    return f"{armor}HP {who.hp}/{who.max_hp}" + (f", wounds {who.wounds}/{who.wound_limit}" if who.wounds else "")


def _contested(
    attacker: Combatant, defender: Combatant, swing: Swing, guard: Guard, defense: Check, hit: bool
) -> Passage:
    weapon = _with(attacker.weapons[swing.weapon])
    if hit:
        verb = "hits" if guard is Guard.DEFENSE else "beats the parry and hits"
        text = f"{attacker.name} {verb} {defender.name}{weapon}."
    elif guard is Guard.DEFENSE:
        text = f"{attacker.name} goes for {defender.name}{weapon}, and misses."
    else:
        text = f"{attacker.name} goes for {defender.name}, who {PARRIES[guard]}."
    if swing.check.total == UNSTATED:
        return deed(
            text, f"called a {'hit' if swing.verdict is Verdict.HIT else 'miss'}" if defender.fighting else "no contest"
        )
    return deed(text, _sum(swing.check) + ("" if defense.total == UNSTATED else f" against {_sum(defense)}"))


def _harmed(event: on.Harmed) -> Passage:
    who, through = event.who, event.damage - event.soak
    if event.wounds:
        text = f"{who.name} takes {plural(event.wounds, 'wound')}."
    elif event.hp_lost:
        text = f"{who.name} loses {event.hp_lost} HP."
    elif event.armor_lost:
        text = f"{who.name}'s armour takes it{'' if who.armor_points else ', and breaks'}."
    else:
        text = f"{who.name} shrugs it off." if through == 0 else ""
    working = f"{event.damage} damage" + (f" − {event.soak} soaked" if event.soak else "")
    return sequel(text, f"{working}: {_pools(who)}")
