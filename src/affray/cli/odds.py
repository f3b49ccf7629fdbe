"""A simulation's results, for a terminal."""

import shlex
from collections import Counter

from rich.table import Table
from rich.text import Text

from affray.cli.screen import errors, out
from affray.core.spelling import plural
from affray.encounters.loader import Encounter, rules_of
from affray.simulation.odds import Odds, chance
from affray.simulation.percent import interval, percent
from affray.simulation.tally import ROUND_BINS

OUTCOMES = {
    "party_wins": ("Party wins", "green"),
    "enemies_win": ("Enemies win", "red"),
    "both_fall": ("Both fall", "magenta"),
    "stalemate": ("Stalemate", "yellow"),
}
BAR = 30
HISTOGRAM_ROWS = 14
SLOW_SECONDS = 2


def show(encounter: Encounter, file: str, odds: Odds) -> None:
    stopped = " before it was stopped" if odds.interrupted else ""
    out.print(Text.assemble((encounter.name, "bold"), f" · {plural(odds.fights, 'fight')}{stopped} · seed {odds.seed}"))
    if odds.fights == 0:
        return
    for table in (_outcomes(odds), _risks(odds, rules_of(encounter).wound), _rounds(odds), _assumptions(odds)):
        out.print()
        out.print(table)
    out.print()
    for title, number in (("A typical fight:", odds.typical_fight), ("The worst fight:", odds.worst_fight)):
        out.print(f"{title} affray fight {shlex.quote(file)} --seed {odds.seed} --number {number}", soft_wrap=True)


def advise(odds: Odds) -> None:
    if odds.engine == "python" and odds.seconds > SLOW_SECONDS:
        errors.print("That ran interpreted. After `affray compile`, such a run takes a moment.", style="dim")


def _table(*headings: str) -> Table:
    table = Table(box=None, pad_edge=False, header_style="bold")
    for place, heading in enumerate(headings):
        table.add_column(heading, justify="right" if place and heading else "left", overflow="fold")
    return table


def _bar(share: float, style: str) -> Text:
    return Text("█" * round(share * BAR), style)


def _outcomes(odds: Odds) -> Table:
    table = _table("Outcome", "Chance", "95% interval", "")
    for key, (title, style) in OUTCOMES.items():
        share = odds.outcomes[key]
        table.add_row(title, percent(share), Text(interval(share), "dim"), _bar(share.p, style))
    table.add_row("Some enemies rout", percent(odds.rout), Text(interval(odds.rout), "dim"), _bar(odds.rout.p, "dim"))
    return table


def _risks(odds: Odds, wound: str) -> Table:
    table = _table("Risk", wound, "Goes down", "Dies")
    for risk in (*odds.heroes, odds.anyone) if len(odds.heroes) > 1 else odds.heroes:
        style = "bold" if risk is odds.anyone else None
        table.add_row(risk.name, percent(risk.wounded), percent(risk.down), percent(risk.dead), style=style)
    return table


def _rounds(odds: Odds) -> Table:
    """Long fights are rare, so the last hundredth shares a row."""
    first = last = min(odds.rounds)
    while sum(count for length, count in odds.rounds.items() if length > last) > odds.fights / 100:
        last += 1
    span = (last - first) // HISTOGRAM_ROWS + 1
    rows = Counter[int]()
    for length, count in odds.rounds.items():
        rows[first + (min(length, last) - first) // span * span] += count

    table = _table("Rounds", f"mean {odds.mean_rounds:.1f}", "")
    for low in sorted(rows):
        high = low + span - 1
        open_ended = high >= last and (max(odds.rounds) > high or ROUND_BINS in odds.rounds)
        label = f"{low}+" if open_ended else f"{low}–{high}" if span > 1 else str(low)
        table.add_row(label, percent(chance(rows[low], odds.fights)), _bar(rows[low] / max(rows.values()), "blue"))
    return table


def _assumptions(odds: Odds) -> Table:
    table = _table("Assumed", "")
    for topic, text in odds.assumptions.items():
        table.add_row(topic, Text(text, "dim"))
    return table
