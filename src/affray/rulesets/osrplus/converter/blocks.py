"""From another game's block to an `osrplus` creature. These rulings are ours, and docs/converting.md lists them."""

from math import ceil
from statistics import fmean

from affray.core.effects.natures import UNLIVING
from affray.core.notation import parse_dice
from affray.core.spelling import listed
from affray.rulesets.osrplus.converter.dialects import OlderNumbers, flat_damage, tapered
from affray.statblocks.abilities.dialect import Keys
from affray.statblocks.abilities.playing import play_abilities
from affray.statblocks.block import PrintedNumbers, StatBlock
from affray.statblocks.labels import Label
from affray.statblocks.namesakes import kind_suggested_by
from affray.statblocks.routines import Strike
from affray.statblocks.scores import AcDirection
from affray.statblocks.stats import Stats, read_stats

FULL_HP = 10
HP_OF_A_DIE = 4.5
MOST_SOAK = 3
MOST_ACTIONS = 3
MOST_ATTACK = 12
HIGHEST_LEVEL_THAT_YIELDS = 2

_DIALECT = OlderNumbers()
_Routine = list[tuple[Strike, Keys]]


def convert(block: StatBlock, direction: AcDirection | None) -> tuple[Keys, PrintedNumbers]:
    stats = read_stats(block, direction)
    block.notes.append("it is from another game, and all its numbers are converted to OSR+ by Affray's rulings")
    hp = _mean_hp(stats)
    hit_dice = int(hp / HP_OF_A_DIE if stats.life.hd is None else stats.life.hd)
    played = play_abilities(block, stats, _DIALECT)
    actions = min(max(map(len, played.routines), default=1), MOST_ACTIONS)
    attack = hit_dice if stats.attack_bonus is None else stats.attack_bonus
    may_yield = hit_dice <= HIGHEST_LEVEL_THAT_YIELDS and not _is_unliving(block, played.keys)
    entry = {
        **({"level": hit_dice} if hit_dice else {"kind": "minion"}),
        "mighty": min(2 + hit_dice // 2, 6) if hit_dice else 1,
        "deft": 2,
        "smart": min(1 + hit_dice // 3, 5),
        "hp": tapered(hp, FULL_HP),
        "soak": _soak(stats),
        "actions": actions,
        "temperament": _temperament(stats, may_yield=may_yield),
        "weapons": [_weapon(routine, actions, attack) for routine in played.routines],
        **played.keys,
    }
    if actions > 1 and "abilities" in entry:
        entry["abilities"] = [_once_a_round(ability) for ability in played.keys["abilities"]]
    return {key: value for key, value in entry.items() if value}, stats.printed


def _mean_hp(stats: Stats) -> float:
    """A creature with a Damage Threshold takes about the square of it to kill."""
    life = stats.life
    if stats.threshold:
        return stats.threshold**2
    return life.hp or max(1, (life.hd or 0) * HP_OF_A_DIE + (life.bonus or 0))


def _attack(on_a_d20: float) -> int:
    return 3 + ceil(min(on_a_d20, MOST_ATTACK) / 3)


def _soak(stats: Stats) -> int:
    over = stats.armor.as_ascending - 11 if stats.armor_rating is None else 2 * stats.armor_rating
    return min(max(over // 3, 0), MOST_SOAK)


def _is_unliving(block: StatBlock, keys: Keys) -> bool:
    """A short block may show it only by its name."""
    return any(each in keys.get("types", ()) for each in UNLIVING) or bool(kind_suggested_by(block[Label.NAME]))


def _temperament(stats: Stats, *, may_yield: bool) -> str:
    """The rational yield when outnumbered, which a strong creature that comes alone always is."""
    score, scale = stats.morale or (7, "2d6")
    nerve = {"2d6": (score - 2) / 10, "d20": score / 20, "percent": score / 100}[scale]
    if nerve >= 1:
        return "mindless"
    if nerve < 0.45:
        return "cowardly"
    return "rational" if nerve < 0.75 and may_yield else "fearless"


def _weapon(routine: _Routine, actions: int, attack: int) -> Keys:
    """One weapon for a whole routine, since an action is one attack. Its actions share out what the routine does."""
    mean = sum(parse_dice(strike.dice).twice_mean / 2 for strike, _ in routine if strike.dice) / actions
    name = listed(list(dict.fromkeys(strike.name for strike, _ in routine if strike.name)))
    added = {key: value for _, keys in routine for key, value in keys.items()}
    if "on_hit" in added:
        carried = [effect for _, keys in routine for effect in keys.get("on_hit", ())]
        effects = [effect for place, effect in enumerate(carried) if effect not in carried[:place]]
        added["on_hit"] = [_shared_out(effect, carried.count(effect) / actions) for effect in effects]
    if any(strike.magic > 0 for strike, _ in routine):
        added["magic"] = True
    to_hit = fmean(attack + each.magic + each.extra if each.bonus is None else each.bonus for each, _ in routine)
    return _DIALECT.weapon(Strike(name, ""), added) | {"damage": flat_damage(mean), "bonus": _attack(to_hit)}


def _shared_out(effect: Keys, share: float) -> Keys:
    """The venom of one attack in three comes with one hit in three."""
    if share >= 1 or "hits" in effect:
        return effect
    return effect | {"chance": ceil(effect.get("chance", 100) * share)}


def _once_a_round(ability: Keys) -> Keys:
    """A breath takes the place of a whole routine, and so of all its actions."""
    if ability.keys() & {"when", "timing"}:
        return ability
    spent = {"name": "spent", "loses_turn": True, "rounds": 0}
    rest = {"also": ability["also"]} if "also" in ability else {}
    return ability | {"also": {"aim": "self", "status": spent} | rest}
