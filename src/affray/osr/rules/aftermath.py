"""What one fight leaves on a party that goes into the next without a rest."""

from affray.osr.rules.state import Combatant, Fight, Status
from affray.osr.rules.status import set_status


def carry_over(before: Combatant, fight: Fight, who: Combatant) -> None:
    """Harm, a broken shield and spent abilities remain. The unconscious come round; the maimed stay behind."""
    if who.max_hp == 0:
        who.max_hp = before.max_hp
    if who.shield and not before.shield:
        who.shield = False
        who.max_fs = max(0, who.max_fs - 1)
    who.hp = min(before.hp, who.max_hp)
    who.fs = min(before.fs, who.max_fs)
    who.wounds = before.wounds
    for power in who.powers:
        for earlier in before.powers:
            if earlier.ability == power.ability:
                power.uses = earlier.uses

    deserted = not before.hero and (before.status is Status.FLEEING or before.status is Status.FLED)
    if deserted or before.status is Status.MAIMED or before.status is Status.DEAD:
        set_status(fight, who, Status.FLED if deserted else before.status)
        fight.allies(who).mustered -= 1
