"""A block's numbers, read from its fields and not yet converted to any rule set's."""

from dataclasses import dataclass

from affray.statblocks import scores
from affray.statblocks.armor import ArmorClass, armor_class, split_off_damage
from affray.statblocks.block import PrintedNumbers, StatBlock
from affray.statblocks.labels import ARMOR_CLASSES, Label
from affray.statblocks.life import Life, read_life
from affray.statblocks.routines import Attacks, read_attacks
from affray.statblocks.scores import AcDirection, Morale
from affray.statblocks.spans import Use
from affray.statblocks.text import is_blank

_NATIVE_LABELS = {Label.AR, Label.MOR, Label.SHP, Label.THRESHOLD}


@dataclass(frozen=True, slots=True)
class Stats:
    """None is a number that the block does not print."""

    is_native: bool
    """Whether it has an Armour Rating or a threshold and no armour class, so that its numbers are those of `osr`."""
    life: Life
    threshold: int | None
    armor: ArmorClass
    armor_rating: int | None
    """What its armour takes from damage. It is a number in every native block, and in no other."""
    attack_bonus: int | None
    attacks: Attacks
    morale: Morale | None
    save: int | None
    """The one saving throw of a native block."""

    @property
    def printed(self) -> PrintedNumbers:
        life, armor, morale = self.life, self.armor, self.morale.score if self.morale else None
        return PrintedNumbers(
            life.hd, life.bonus, armor.ascending, armor.descending, morale, list(self.attacks.printed)
        )


def read_stats(block: StatBlock, direction: AcDirection | None) -> Stats:
    """Call it once. It adds what it assumes to the block's notes, and what the attacks tell of to its passages."""
    is_native = block.has(_NATIVE_LABELS) and not block.has(ARMOR_CLASSES)
    split_off_damage(block)
    threshold = _threshold(block)
    return Stats(
        is_native=is_native,
        life=_life(block) if not threshold or scores.number(block[Label.HD]) else Life(),
        threshold=threshold,
        armor=ArmorClass() if is_native else armor_class(block, direction),
        armor_rating=_armor_rating(block) if is_native else None,
        attack_bonus=scores.take_attack_bonus(block, magic_weapons=not is_native),
        attacks=_attacks(block),
        morale=scores.read_morale(block, is_native=is_native),
        save=_save(block) if is_native else None,
    )


def _threshold(block: StatBlock) -> int | None:
    """Super Hit Points equal the Damage Threshold, so either gives both."""
    super_hp, threshold = scores.number(block[Label.SHP]), scores.number(block[Label.THRESHOLD])
    if super_hp and threshold and super_hp != threshold:
        block.notes.append(f"its {super_hp} Super Hit Points are taken as {threshold}, its Damage Threshold")
    return threshold or super_hp


def _life(block: StatBlock) -> Life:
    return read_life(block[Label.HD] or block[Label.LEVEL], block[Label.HP], block.notes)


def _armor_rating(block: StatBlock) -> int:
    printed, rating = block[Label.AR], scores.number(block[Label.AR])
    if not is_blank(printed) and printed != str(rating):
        block.notes.append(f"AR {printed} is taken as {rating or 0} against physical damage")
    return rating or 0


def _attacks(block: StatBlock) -> Attacks:
    attacks = read_attacks(block[Label.ATTACKS], block[Label.DAMAGE])
    block.notes += attacks.notes
    places = [place for label in (Label.ATTACKS, Label.DAMAGE) for place in block.places.get(label, [])]
    for passage in attacks.passages:
        block.add_passage(passage.text, passage.kind, attack=passage.attack, at=block.ledger.find(passage.text, places))
    return attacks


def _save(block: StatBlock) -> int | None:
    """`Saves (7+HD) or less` is the usual rule, and no number of its own."""
    save = None if "hd" in block[Label.SAVES].lower() else scores.number(block[Label.SAVES])
    if save is not None:
        block.mark_field(Label.SAVES, Use.USED)
    return save
