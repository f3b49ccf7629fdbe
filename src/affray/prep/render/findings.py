"""Each kind of result, laid out as tables."""

from collections.abc import Sequence
from itertools import groupby

from affray.core.spelling import plural
from affray.prep.balance import Balance
from affray.prep.compare import Comparison
from affray.prep.day import Day
from affray.prep.exact import Attack
from affray.prep.forecast import Forecast
from affray.prep.goals import MEASURES, Stakes
from affray.prep.render.tables import Exact, Grid, GridValue
from affray.prep.suggest import Suggestions
from affray.simulation.odds import OUTCOME_TITLES, Odds, round_bins

DAMAGE_ROWS = 36
MATRIX_COLUMNS = 5


def _stakes(stakes: Stakes) -> list[GridValue]:
    return [getattr(stakes, measure) for measure in MEASURES]


def _attack_cells(attack: Attack) -> list[GridValue]:
    return [Exact(attack.hit), Exact(attack.critical), Exact(attack.harms), attack.mean_damage]


_ATTACK_HEADINGS = ("Hits", "Critical", "Harms", "Mean damage")
_PER_ATTACK = "Exact. Damage is per attack, after armour, with misses included."


def cases(attack: Attack) -> Grid:
    rows = [[each.weapon, each.case, *_attack_cells(each)] for each in attack.cases]
    chosen = [row[:2] for row in rows].index([attack.weapon, attack.case])
    return Grid("Cases", ("Weapon", "Case", *_ATTACK_HEADINGS), rows, _PER_ATTACK, charted=[2], marked=chosen)


def damage(attack: Attack) -> Grid:
    """The amounts above 0 share rows if there are many."""
    amounts = [amount for amount in attack.damage if amount]
    spans = [range(1)] if 0 in attack.damage else []
    if amounts:
        step = (max(amounts) - min(amounts)) // DAMAGE_ROWS + 1
        spans += [range(low, low + step) for low in range(min(amounts), max(amounts) + 1, step)]
    rows: list[list[GridValue]] = [
        [
            str(span[0]) if len(span) == 1 else f"{span[0]} to {span[-1]}",
            Exact(sum(p for amount, p in attack.damage.items() if amount in span)),
            Exact(sum(p for amount, p in attack.damage.items() if amount >= span[0]) if place else 1.0),
        ]
        for place, span in enumerate(spans)
    ]
    return Grid("Damage", ("Damage", "Chance", "This or more"), rows, charted=[1], fitted=True)


def everyone(attacks: Sequence[Attack]) -> list[Grid]:
    """A matrix for each side's attacks, which come party first. With too many columns for that, one long list."""
    halves = {"The party attacks": attacks[: len(attacks) // 2], "The enemies attack": attacks[len(attacks) // 2 :]}
    return [_matrix(title, half) for title, half in halves.items() if half]


def _matrix(title: str, attacks: Sequence[Attack]) -> Grid:
    by_attacker = [list(blows) for _, blows in groupby(attacks, lambda each: each.attacker)]
    if len(by_attacker[0]) > MATRIX_COLUMNS:
        listed = [[each.attacker, each.defender, each.weapon, *_attack_cells(each)] for each in attacks]
        return Grid(title, ("Attacker", "Defender", "Weapon", *_ATTACK_HEADINGS), listed, _PER_ATTACK)
    headings = [name for each in by_attacker[0] for name in (f"Hits {each.defender}", "Damage")]
    rows: list[list[GridValue]] = [[f"{blows[0].attacker}, {blows[0].weapon}"] for blows in by_attacker]
    for row, blows in zip(rows, by_attacker, strict=True):
        for each in blows:
            row += Exact(each.hit), each.mean_damage
    return Grid(title, ("Attacker", *headings), rows, _PER_ATTACK)


def outcomes(odds: Odds) -> Grid:
    rows: list[list[GridValue]] = [[title, odds.outcomes[key]] for key, title in OUTCOME_TITLES.items()]
    return Grid("Outcomes", ("Outcome", "Chance"), [*rows, ["Some enemies rout", odds.rout]], charted=[1], marked=0)


def rounds(odds: Odds) -> Grid:
    note = f"A fight lasts {odds.mean_rounds:.1f} rounds on average."
    return Grid("Rounds", ("Rounds", "Chance"), list(round_bins(odds).items()), note, charted=[1], fitted=True)


def risks(odds: Odds, wound: str) -> Grid:
    shown = (*odds.heroes, odds.anyone) if len(odds.heroes) > 1 else odds.heroes
    rows: list[list[GridValue]] = [[risk.name, risk.wounded, risk.down, risk.dead] for risk in shown]
    return Grid("Risk", ("Hero", wound, "Goes down", "Dies"), rows, charted=[1, 2, 3], marked=len(odds.heroes))


def shares(forecast: Forecast) -> Grid:
    note = "The mean for one fight, after armour. A group's is the sum over its members."
    return Grid("Damage dealt and taken", ("Who", "Deals", "Takes"), forecast.shares, note, [1, 2], fitted=True)


def curve(balance: Balance) -> Grid:
    rows = [[point.value, *_stakes(point), point.fights] for point in balance.curve]
    chosen = [point.value for point in balance.curve].index(balance.value)
    headings = (balance.caption, *MEASURES.values(), "Fights")
    return Grid("Balance", headings, rows, charted=[1 + list(MEASURES).index(balance.goal.measure)], marked=chosen)


def suggestions(found: Suggestions) -> Grid:
    rows = [[each.title, *_stakes(each)] for each in found.encounters]
    return Grid("Suggestions", ("Enemies", *MEASURES.values()), rows, charted=[1, 2, 3])


def comparison(compared: Comparison) -> list[Grid]:
    return [_side_by_side(compared), _differences(compared)]


def _side_by_side(comparison: Comparison) -> Grid:
    rows = [["As written", *_stakes(comparison.baseline)]]
    if not comparison.ranked:
        rows += [[each.name, *_stakes(each)] for each in comparison.variants]
    return Grid("Chances", ("Variant", *MEASURES.values()), rows, charted=[1, 2, 3], marked=0)


def _differences(comparison: Comparison) -> Grid:
    """A ranking shows only the changes that clearly matter."""
    clear = [each for each in comparison.variants if any(change.is_clear for change in each.differences.values())]
    shown = clear if comparison.ranked else comparison.variants
    rows: list[list[GridValue]] = [[each.name, *each.differences.values()] for each in shown]
    note = "In percentage points, against the encounter as written, with 95% intervals."
    if left_out := len(comparison.variants) - len(shown) + len(comparison.no_effect):
        note += f" {plural(left_out, 'other change')} made no clear difference."
    title = "What matters most" if comparison.ranked else "Differences"
    return Grid(title, ("Change", *MEASURES.values()), rows, note, charted=[1, 2, 3], fitted=True)


def legs(day: Day) -> Grid:
    rows: list[list[GridValue]] = [
        [
            f"{number}. {leg.name}" + ("" if leg.rest == "none" else f", after a {leg.rest} rest"),
            *(leg.reached, leg.breaks, leg.first_death, leg.short_handed, leg.wins, leg.wins_fresh),
        ]
        for number, leg in enumerate(day.legs, 1)
    ]
    rows[0][1], rows[0][4] = Exact(1), Exact(0)  # these are certain of the first fight, however few days are played
    headings = ("Fight", "Reached", "Breaks here", "First death", "A hero short", "Wins", "Wins if fresh")
    note = "A hero short and Wins are out of the days that get that far."
    worst = max(range(len(day.legs)), key=lambda place: day.legs[place].breaks.count)
    return Grid("The day", headings, rows, note, charted=[2], marked=worst)


def deaths(day: Day) -> Grid:
    rows: list[Sequence[GridValue]] = [*day.deaths.items(), ("Any hero", day.anyone_dies)]
    return Grid("Deaths by nightfall", ("Who", "Dies"), rows, charted=[1], marked=len(day.deaths))


def assumed(assumptions: dict[str, str]) -> Grid:
    return Grid("Assumptions", ("Topic", "Assumed"), list(assumptions.items()))
