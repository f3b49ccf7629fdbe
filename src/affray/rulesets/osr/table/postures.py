"""What `condition` and `clear` can change, besides conditions proper."""

from operator import attrgetter

from affray.core.field import SCENE_POSTURES
from affray.core.ruleset import Posture
from affray.rulesets.osr.rules.hands import disarm, take_in_hand
from affray.rulesets.osr.rules.losses import shift
from affray.rulesets.osr.rules.sheet import ARMOR_FS, Armor, Score
from affray.rulesets.osr.rules.state import BARE_HANDS, Combatant, Impulse


def _flag(name: str) -> Posture:
    return Posture(attrgetter(name), lambda who: setattr(who, name, False), lambda who: setattr(who, name, True))


def _impulse(impulse: Impulse) -> Posture:
    """Only a failed morale check gives one."""
    return Posture(lambda who: who.impulse is impulse, lambda who: setattr(who, "impulse", Impulse.NONE))


def _rearm(who: Combatant) -> None:
    dropped, who.dropped = who.dropped, BARE_HANDS
    take_in_hand(who, dropped)


def restore_drains(who: Combatant) -> None:
    """Its maximums come back, to be filled by healing."""
    while who.drains:
        score, amount = who.drains.pop()
        shift(who, Score(score), amount)


def mend_armor(who: Combatant) -> None:
    if who.armor_ruined:
        who.armor, who.armor_ruined, who.ruined_armor = who.ruined_armor, False, Armor.NONE
        shift(who, Score.FS, ARMOR_FS[who.armor])


def mend_weapons(who: Combatant) -> None:
    broken, who.broken = who.broken, []
    if broken and not who.disarmed:
        take_in_hand(who, broken[0])


POSTURES = {
    **SCENE_POSTURES,
    **{name: _flag(name) for name in ("prone", "stunned", "defending", "dashing")},
    "disarmed": Posture(attrgetter("disarmed"), _rearm, disarm),
    "drained": Posture(lambda who: bool(who.drains), restore_drains),
    "ruined armour": Posture(attrgetter("armor_ruined"), mend_armor),
    "ruined weapon": Posture(lambda who: bool(who.broken), mend_weapons),
    **{impulse.name.lower(): _impulse(impulse) for impulse in Impulse if impulse is not Impulse.NONE},
}
