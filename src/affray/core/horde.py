"""Commands for the horde, in any rule set that leaves the monsters' attacks in `swings` to be defended afterwards."""

from typing import Any

from affray.core.commands import Commands, Referee
from affray.core.errors import InputError
from affray.core.roster import named

HORDE_OVERRIDES = Commands(override=True)


def attacked(fight: Any) -> list[Any]:
    """Those who have a defence to make."""
    defenders = {swing.defender for swing in fight.swings}
    return [who for who in fight.combatants if who.id in defenders]


@HORDE_OVERRIDES.add("aim", "CREATURES TARGET")
def aim(table: Referee, fight: Any) -> None:
    """Say whom monsters go for when the horde attacks."""
    attackers = table.creatures("attackers", [who for who in fight.combatants if who.fighting])
    target = table.creature("at", [fight.combatants[each] for each in fight.foes(attackers[0]).standing])
    attackers = [who for who in attackers if who.side is not target.side]
    for who in attackers:
        who.target = target.id
    table.rule(f"{named(attackers)} will go for {target.name}.")


@HORDE_OVERRIDES.add("defense", "HERO [TOTAL]")
def defense(table: Referee, fight: Any) -> None:
    """Take this hero's defences against the horde next. The word itself can be left out."""
    if not fight.swings:
        raise InputError("no attack is waiting for a defence")
    who = table.creature("defender", attacked(fight))
    fight.swings.sort(key=lambda swing: swing.defender != who.id)
