"""The sheet for running a fight on paper."""

from typing import NamedTuple

from affray.core.board import Gauge
from affray.core.seeded import Seeded
from affray.core.snapshot import clone
from affray.engine.fight import Side
from affray.files.loader import Encounter, opening, rules_of
from affray.prep.exact import kinds_in
from affray.rulesets.register import preparation_of


class SheetEntry(NamedTuple):
    """One stat line, and the gauges of each creature that shares it."""

    name: str
    enemy: bool
    line: str
    members: list[tuple[str, list[Gauge]]]


def sheet(encounter: Encounter, seed: int) -> list[SheetEntry]:
    """Any hit points that are rolled are those of the seed's first fight."""
    rules, start = rules_of(encounter), opening(encounter)
    begun, table = clone(start), Seeded()
    table.start(seed, 1)
    rules.step(table, begun)

    cards = {card.label: card for card in rules.tabletop.board(start).cards}
    rolled = {card.label: card.gauges for card in rules.tabletop.board(begun).cards}
    return [
        SheetEntry(
            name=name,
            enemy=alike[0].side is Side.ENEMIES,
            line=" · ".join(preparation_of(rules).stat_line(alike[0], cards[alike[0].label])),
            members=[(who.label, [gauge for gauge in rolled[who.label] if gauge.most]) for who in alike],
        )
        for name, alike in kinds_in(start).items()
    ]
