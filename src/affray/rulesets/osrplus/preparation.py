"""`osrplus` for those who are preparing a game."""

from collections.abc import Iterator

from affray.core.board import Card
from affray.core.preparation import Preparation, Variable
from affray.core.schema import words
from affray.core.spelling import plural
from affray.rulesets.osrplus.exact import cases
from affray.rulesets.osrplus.rules.sheet import Temperament, Weapon
from affray.rulesets.osrplus.rules.state import Combatant
from affray.rulesets.osrplus.table.board import strike_line


def stat_line(who: Combatant, card: Card) -> Iterator[str]:
    yield f"M {who.mighty}, D {who.deft}, S {who.smart}"
    yield from (_weapon(who, weapon) for weapon in who.weapons[1:] or who.weapons)
    yield f"initiative {who.initiative:+}"
    if who.takes_wounds:
        yield f"falls at {plural(who.wound_limit, 'wound')}"
    yield from card.gear + card.notes


def _weapon(who: Combatant, weapon: Weapon) -> str:
    traits = []
    if weapon.range > 0:
        traits.append(f"range {weapon.range}")
    if weapon.bypasses_armor:
        traits.append("bypasses armour")
    traits += [ability.name for ability in weapon.on_hit]
    line = strike_line(who, weapon)
    return f"{line} ({', '.join(traits)})" if traits else line


PREPARATION = Preparation(
    cases=cases,
    stat_line=stat_line,
    nerve=[f"enemies.temperament={word}" for word in words(Temperament)],
    rests={
        "short": "restores HP and stances",
        "long": "restores HP, MP, stances, spells and abilities, and mends wounds; not armour, shields, items or fate",
    },
    variables={"hp": Variable(caption="HP")},
    toughness=lambda entry: "hp",
    abbreviations=("hp", "mp"),
)
