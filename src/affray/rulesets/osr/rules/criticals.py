"""Critical hits and the manoeuvres that they allow."""

from typing import NamedTuple

from affray.engine.dice import Edge
from affray.engine.ground import away_from, place
from affray.engine.rolls import roll_faces
from affray.engine.table import Table
from affray.rulesets.osr.rules import instincts
from affray.rulesets.osr.rules.choices import Maneuver, Offer, Prize, Roll
from affray.rulesets.osr.rules.events import Critical, Maneuvered
from affray.rulesets.osr.rules.hands import disarm
from affray.rulesets.osr.rules.saves import check, feat_score, save
from affray.rulesets.osr.rules.sheet import Weapon
from affray.rulesets.osr.rules.state import Combatant, Fight

SHOVE = 10


class Spoils(NamedTuple):
    damage: int
    maneuvers: int


def shows_maximum(weapon: Weapon, faces: int) -> bool:
    """Every die at its highest. Flat damage has no dice to show."""
    return faces > 0 and faces == weapon.dice.highest_faces


def roll_critical(table: Table, attacker: Combatant, weapon: Weapon) -> Spoils:
    """1-3 gives a manoeuvre; 4-5 the dice again, or a manoeuvre; 6 the dice twice more, or two manoeuvres."""
    face = table.roll(attacker, Roll.CRITICAL, 6)
    prizes = 2 if face == 6 else 1
    if face <= 3 or table.choose(attacker, attacker.tactics.critical) is Prize.MANEUVER:
        table.note(Critical(face, 0))
        return Spoils(0, prizes)
    extra = 0
    for _ in range(prizes):
        extra += roll_faces(table, attacker, Roll.EXTRA_DAMAGE, weapon.dice)
    table.note(Critical(face, extra))
    return Spoils(extra, 0)


def try_maneuver(table: Table, fight: Fight, attacker: Combatant, victim: Combatant) -> None:
    """It always works on the helpless."""
    maneuver = table.choose(attacker, instincts.maneuver(attacker, victim))
    if maneuver is Maneuver.NONE:
        return
    table.note(Maneuvered(attacker, victim, maneuver))
    if victim.helpless or not _is_foiled(table, attacker, victim):
        work_maneuver(fight, attacker, victim, maneuver)


def work_maneuver(fight: Fight, attacker: Combatant, victim: Combatant, maneuver: Maneuver) -> bool:
    """Says whether it could be done."""
    if not victim.is_open_to(maneuver.value):
        return False
    match maneuver:
        case Maneuver.DISARM:
            disarm(victim)
        case Maneuver.TRIP:
            victim.prone = True
        case Maneuver.SHOVE:
            place(fight, victim, victim.position + SHOVE * away_from(victim, attacker))
    return True


def _is_foiled(table: Table, attacker: Combatant, victim: Combatant) -> bool:
    """The victim saves, or the referee may ask the attacker for a check instead."""
    if table.offer(attacker, Offer.CHECK, False):
        return not check(table, attacker, feat_score(attacker))
    return save(table, victim, Edge.NONE)
