"""The referee's word on conditions, and on who is in the fight, under any rules."""

from typing import Any

from affray.core import limits
from affray.core.commands import Commands, Referee
from affray.core.effects.words import tags_of
from affray.core.errors import InputError
from affray.core.roster import acquired, named, present
from affray.core.ruleset import Tabletop
from affray.core.schema import spaced
from affray.core.spelling import keyword, listed
from affray.engine.conditions import afflict, recover
from affray.engine.fight import Affliction, Battle, Side
from affray.engine.sheet import UNLIMITED, Condition


def condition_overrides(rules: Tabletop[Any]) -> Commands:
    overrides, schema = Commands(override=True), rules.condition_schema
    can_give = dict.fromkeys([*(name for name, posture in rules.postures.items() if posture.give), *schema.known])
    giving = f"Give a condition: {listed([*map(spaced, can_give), 'your own words, which have no effect'], 'or')}."
    clearing = f"End a condition, even {listed(list(rules.postures), 'or')}." if rules.postures else "End a condition."

    @overrides.add("condition", "CREATURES NAME [ROUNDS]", summary=giving)
    def condition(table: Referee, fight: Battle[Any]) -> None:
        bearers = table.creatures("bearers", present(fight))
        name = table.phrase("condition")
        given = schema.model_validate(name).build() if keyword(name) in schema.known else _label(name)
        rounds = table.maybe_number("rounds", 1, limits.NUMBER, given.rounds)
        posture = rules.postures.get(keyword(name))
        if posture and posture.give and rounds == UNLIMITED:
            table.rule(f"The referee makes {named(bearers)} {keyword(name)}.")
            for who in bearers:
                posture.give(who)
        else:
            table.rule("The referee rules:")
            for who in bearers:
                afflict(table, fight, who, Affliction(given, rounds, 0, hostile=who.side is Side.PARTY))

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
            table.rule(f"{who.name} is no longer {name}.")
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
            rules.give_status(table, fight, who, rules.statuses[word])

    return overrides


def _label(name: str) -> Condition:
    """It does nothing by itself, but an ability can ask for it."""
    return Condition(name=name, tags=tags_of(name))
