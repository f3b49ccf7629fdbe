"""The referee's word on conditions, and on who is in the fight, under any rules."""

from functools import partial
from typing import Any

from affray.core import limits
from affray.core.commands import Commands, Referee
from affray.core.effects.words import meaning, tags_of
from affray.core.errors import InputError
from affray.core.plights import is_rising
from affray.core.repertoire import abilities_of, conditions_in
from affray.core.roster import acquired, named, present
from affray.core.ruleset import RuleSet
from affray.core.schema import spaced
from affray.core.spelling import fold, keyword, listed
from affray.engine.conditions import afflict, recover, shed
from affray.engine.fight import NOBODY, Affliction, Battle, Creature, Side
from affray.engine.sheet import UNLIMITED, Condition, Trait


def condition_overrides(rule_set: RuleSet) -> Commands:
    rules = rule_set.tabletop
    overrides, schema = Commands(override=True), rules.condition_schema
    can_give = dict.fromkeys([*(name for name, posture in rules.postures.items() if posture.give), *schema.known])
    others = ["one that somebody here can give", "your own words, which have no effect"]
    giving = f"Give a condition: {listed([*map(spaced, can_give), *others], 'or')}. The rounds may be dice."
    clearing = f"End a condition, even {listed(list(rules.postures), 'or')}." if rules.postures else "End a condition."

    @overrides.add("condition", "CREATURES NAME [by CREATURE] [ROUNDS]", summary=giving)
    def condition(table: Referee, fight: Battle[Any]) -> None:
        bearers = table.creatures("bearers", present(fight))
        look_up = partial(_condition_called, rule_set, fight)
        name = table.phrase("condition", lambda so_far, word: word == "by" and _is_held(look_up(so_far)))
        given = look_up(name) or _label(name)
        held = _is_held(given) and table.maybe("held", {"by": True}, False)
        source = table.creature("holder", [who for who in present(fight) if who.afoot]).id if held else NOBODY
        rounds = _ask_rounds(table, given)
        posture = rules.postures.get(keyword(name))
        if posture and posture.give and rounds == UNLIMITED:
            table.rule(f"The referee makes {named(bearers)} {keyword(name)}.")
            for who in bearers:
                posture.give(who)
        else:
            table.rule("The referee rules:")
            if given == _label(name):
                table.caution("a label, with no effect")
            for who in bearers:
                afflict(table, fight, who, Affliction(given, rounds, 0, source, hostile=who.side is Side.PARTY))

    @overrides.add("clear", "CREATURE CONDITION", summary=clearing)
    def clear(table: Referee, fight: Battle[Any]) -> None:
        who = table.creature("bearer", present(fight))
        postures = {name: posture for name, posture in rules.postures.items() if posture.holds(who)}
        names = [*postures, *(affliction.condition.name for affliction in acquired(who))]
        if not names:
            raise InputError(f"{who.name} has no condition")
        name = table.pick("condition", {each: each for each in names}, names[0])
        if name in postures:
            postures[name].clear(who)
            table.rule(
                f"{who.name} is no longer {name}." if " " not in name else f"The referee clears {who.name}'s {name}."
            )
        else:
            table.rule(rules.before_clearing)
        for place in reversed(range(len(who.afflictions))):
            if who.afflictions[place].condition.name == name:
                recover(table, fight, who, place)

    @overrides.add("status", "CREATURES STATUS", summary=f"Make creatures {listed(list(rules.statuses), 'or')}.")
    def status(table: Referee, fight: Battle[Any]) -> None:
        creatures = table.creatures("creatures", present(fight))
        word = table.pick("status", {word: word for word in rules.statuses})
        table.rule(f"The referee makes {named(creatures)} {word}.")
        for who in creatures:
            _end_what_contradicts(fight, who)
            rules.give_status(table, fight, who, rules.statuses[word])

    return overrides


def _ask_rounds(table: Referee, condition: Condition) -> int:
    """They can be left out, unless the condition is nothing but a wait for them to end."""
    if (dice := table.maybe_dice("rounds")) is not None:
        return max(1, table.throw(dice, "rounds"))
    if Trait.COUNTDOWN in condition.traits:
        return table.number("rounds")
    return table.maybe_number("rounds", 1, limits.NUMBER, condition.rounds)


def _condition_called(rules: RuleSet, fight: Battle[Any], name: str) -> Condition | None:
    """From the catalogue, where `paralysis` is `paralyzed`, or else from the abilities of those in the fight."""
    schema = rules.tabletop.condition_schema
    if keyword(name) in schema.known:
        return schema.model_validate(name).build()
    for who in fight.combatants:
        for condition in conditions_in(abilities_of(rules, who)):
            if fold(condition.name) == fold(name) and Trait.INBORN not in condition.traits:
                return condition
    alike = (each for each in schema.known if meaning(each) == meaning(name))
    return next((schema.model_validate(each).build() for each in alike), None)


def _is_held(condition: Condition | None) -> bool:
    return condition is not None and Trait.HELD in condition.traits


def _end_what_contradicts(fight: Battle[Any], who: Creature) -> None:
    """The referee's word is final: a statue that is made to fight is one no longer, and the dead stop rising."""
    for place in reversed(range(len(who.afflictions))):
        condition = who.afflictions[place].condition
        if is_rising(condition) or Trait.FATAL in condition.traits:
            shed(fight, who, place)


def _label(name: str) -> Condition:
    """It does nothing by itself, but an ability can ask for it."""
    return Condition(name=name, tags=tags_of(name))
