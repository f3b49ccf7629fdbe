"""Defences that cannot all be true of one creature. They are likely to be those of several, so none is played."""

from collections.abc import Iterable

from affray.statblocks.abilities.facts import Defense, Fact, Feeding

_EVERY_WEAPON = ({"weapon"}, {"blunt", "edged"}, {"blunt", "piercing", "slashing"}, {"melee", "missile"})
_RATES = {"immune", "resists", "vulnerable"}


def clashes(facts: Iterable[Fact]) -> dict[Fact, str]:
    """Each with a note that says why."""
    defenses = {fact: defense for fact in facts if (defense := _outright(fact))}
    told: dict[str, set[str]] = {}
    for defense in defenses.values():
        for harm in defense.harms:
            told.setdefault(harm, set()).add(defense.how)
    notes = dict.fromkeys(
        _shutting_out_all(told), "its defences would leave nothing that can harm it, so they are listed"
    )
    for harm, ways in told.items():
        if len(ways & _RATES) > 1 or {"only", "immune"} <= ways:
            notes[harm] = f"the block says two things of what {harm} does to it, so neither is played"
    return {fact: notes[harm] for fact, defense in defenses.items() for harm in defense.harms if harm in notes}


def _outright(fact: Fact) -> Defense | None:
    if isinstance(fact, Feeding):
        return Defense("immune", fact.harms)
    return fact if isinstance(fact, Defense) and not fact.unless else None


def _shutting_out_all(told: dict[str, set[str]]) -> set[str]:
    """Its immunities to spells and to every weapon, if it has both and nothing else is said to harm it."""
    immune = {harm for harm, ways in told.items() if "immune" in ways}
    banes = {harm for harm, ways in told.items() if ways & {"only", "vulnerable"}} - {"magic", "silver"}
    weapons = next((each for each in _EVERY_WEAPON if each <= immune), None)
    return {"spell", *weapons} if weapons and "spell" in immune and not banes else set()
