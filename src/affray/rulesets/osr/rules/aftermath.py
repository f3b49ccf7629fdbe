"""What one fight leaves on a party that goes into the next, and what a rest gives back."""

from affray.engine.fight import Status
from affray.engine.rests import Rest, carried, carry_uses
from affray.engine.status import leave_behind
from affray.rulesets.osr.rules.state import Combatant, Fight


def rest(who: Combatant, length: Rest) -> None:
    """A short rest restores Fighting Spirit, and a long one HP and abilities too. Horrible Wounds remain."""
    if length is Rest.NONE:
        return
    who.fs = who.max_fs
    if length is Rest.LONG:
        who.hp = who.max_hp
        for power in who.powers:
            power.uses = power.ability.uses


def carry_over(before: Combatant, fight: Fight, who: Combatant) -> None:
    """Harm, a broken shield and spent abilities remain. The unconscious come round; the maimed stay behind."""
    if who.max_hp == 0:
        who.max_hp = before.max_hp
    if who.shield and before.owns_shield and not before.shield:
        who.shield = False
        who.max_fs = max(0, who.max_fs - 1)
    who.hp = carried(before.hp, before.max_hp, who.max_hp)
    who.fs = carried(before.fs, before.max_fs, who.max_fs)
    who.wounds = before.wounds
    carry_uses(before, who)

    deserted = not before.hero and (before.status is Status.FLEEING or before.status is Status.FLED)
    if deserted or before.status is Status.MAIMED or before.status is Status.DEAD:
        leave_behind(fight, who, Status.FLED if deserted else before.status)
