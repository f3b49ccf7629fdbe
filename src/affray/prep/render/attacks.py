"""Exact odds, laid out as tables."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby

from affray.core.preparation import PLAIN
from affray.core.sentences.grammar import paragraph
from affray.files.loader import Encounter, rules_of
from affray.prep.exact import Attack
from affray.prep.render.tables import Exact, Grid, GridValue
from affray.prep.takes_hold import EffectOdds
from affray.rulesets.register import preparation_of

DAMAGE_ROWS = 36
MATRIX_COLUMNS = 5

_ATTACK_HEADINGS = ("Hits", "Critical", "Harms", "Mean damage")
_PER_ATTACK = "Exact. Damage is per attack, after armour, with misses included."
_PER_EFFECT = "Exact, per attack, with misses and saves included. Any damage that these do is on top of the weapon's."


def one_attack(encounter: Encounter, attack: Attack) -> list[Grid]:
    return [_cases(attack), *_effects(encounter, attack.cases), _damage(attack)]


def everyone(encounter: Encounter, attacks: Sequence[Attack], with_effects: Sequence[Attack]) -> list[Grid]:
    """A matrix for each side's attacks, which come party first. With too many columns for that, one long list."""
    halves = {"The party attacks": attacks[: len(attacks) // 2], "The enemies attack": attacks[len(attacks) // 2 :]}
    return [*(_matrix(title, half) for title, half in halves.items() if half), *_effects(encounter, with_effects)]


def _cases(attack: Attack) -> Grid:
    rows = [[each.weapon, each.case, *_attack_cells(each)] for each in attack.cases]
    chosen = [row[:2] for row in rows].index([attack.weapon, attack.case])
    return Grid("Cases", ("Weapon", "Case", *_ATTACK_HEADINGS), rows, _PER_ATTACK, charted=[2], marked=chosen)


def _effects(encounter: Encounter, attacks: Sequence[Attack]) -> list[Grid]:
    """For one pair's cases, or else for many pairs' plain attacks. Weapons that have the same odds share a row."""
    found = [effect for attack in attacks for effect in attack.effects]
    if not found:
        return []
    one_pair, buffer = any(attack.case != PLAIN for attack in attacks), preparation_of(rules_of(encounter)).buffer
    headings = ["Attacker", "Effect", "Case" if one_pair else "Defender", "Takes hold"]
    if buffer and any(effect.p_worn_down != effect.p for effect in found):
        headings.append(f"With no {buffer.name}")

    weapons = defaultdict[tuple[str, str, str, float, float], list[str]](list)
    for attack in attacks:
        for effect in attack.effects:
            against = attack.case if one_pair else attack.defender
            weapons[attack.attacker, effect.name, against, effect.p, effect.p_worn_down].append(attack.weapon)
    cells: list[list[GridValue]] = [
        [attacker, name if used == [name] else f"{name} ({', '.join(dict.fromkeys(used))})", against, *map(Exact, ps)]
        for (attacker, name, against, *ps), used in weapons.items()
    ]
    shown = slice(int(one_pair), len(headings))
    return [Grid("Effects", headings[shown], [row[shown] for row in cells], "\n".join((_PER_EFFECT, *_about(found))))]


def _about(effects: Sequence[EffectOdds]) -> Iterator[str]:
    """Each one's sentence, and whatever has to be said of its chances."""
    notes = defaultdict[tuple[str, str], list[str]](list)
    for effect in effects:
        notes[effect.name, effect.text].append(effect.note)
    for (name, text), said in notes.items():
        yield paragraph((f"{name[:1].upper()}{name[1:]}: {text}", *dict.fromkeys(said)))


def _damage(attack: Attack) -> Grid:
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


def _attack_cells(attack: Attack) -> list[GridValue]:
    return [Exact(attack.hit), Exact(attack.critical), Exact(attack.harms), attack.mean_damage]
