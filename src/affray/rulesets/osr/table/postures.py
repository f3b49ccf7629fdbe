"""What `condition` and `clear` can change, besides conditions proper."""

from operator import attrgetter

from affray.core.ruleset import Posture
from affray.rulesets.osr.rules.hands import disarm, take_in_hand
from affray.rulesets.osr.rules.state import BARE_HANDS, Combatant, Impulse


def _flag(name: str) -> Posture:
    return Posture(attrgetter(name), lambda who: setattr(who, name, False), lambda who: setattr(who, name, True))


def _impulse(impulse: Impulse) -> Posture:
    """Only a failed morale check gives one."""
    return Posture(lambda who: who.impulse is impulse, lambda who: setattr(who, "impulse", Impulse.NONE))


def _rearm(who: Combatant) -> None:
    dropped, who.dropped = who.dropped, BARE_HANDS
    take_in_hand(who, dropped)


POSTURES = {
    **{name: _flag(name) for name in ("prone", "stunned", "defending", "dashing")},
    "disarmed": Posture(attrgetter("disarmed"), _rearm, disarm),
    **{impulse.name.lower(): _impulse(impulse) for impulse in Impulse if impulse is not Impulse.NONE},
}
