"""Saves and checks: a d20 at or under a number."""

from affray.engine.dice import Edge, Leanings, edge_of, opposite
from affray.engine.rolls import roll_high
from affray.engine.sheet import Stat
from affray.engine.table import Table
from affray.rulesets.osr.rules.choices import Roll
from affray.rulesets.osr.rules.events import Checked, Saved
from affray.rulesets.osr.rules.state import Combatant


def save_edge(who: Combatant, edge: Edge) -> Edge:
    """With all that its conditions add."""
    advantage, disadvantage = who.leanings(Stat.SAVE, Leanings(edge is Edge.ADVANTAGE, edge is Edge.DISADVANTAGE))
    return edge_of(advantage, disadvantage)


def save(table: Table, who: Combatant, edge: Edge) -> bool:
    edge = save_edge(who, edge)
    face = roll_high(table, who, Roll.SAVE, 20, opposite(edge))
    table.note(Saved(who, face, edge, face <= who.save))
    return face <= who.save


def head_edge(who: Combatant) -> Edge:
    """A helmet helps against being knocked out and against head trauma."""
    return Edge.ADVANTAGE if who.helmet else Edge.NONE


def feat_score(who: Combatant) -> int:
    """A feat of arms is checked against the better of STR and DEX."""
    return max(who.strength, who.dex)


def check(table: Table, who: Combatant, score: int) -> bool:
    face = table.roll(who, Roll.CHECK, 20)
    table.note(Checked(who, face, score))
    return face <= score
