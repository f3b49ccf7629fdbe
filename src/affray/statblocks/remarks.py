"""Making sense of the words among a block's numbers that follow no label: `1 Armor`, `spear 1d6`, `immune to fire`."""

import re

from affray.statblocks.block import Remark, StatBlock
from affray.statblocks.clauses import BLOW, WEAPON
from affray.statblocks.damage import ROLLED
from affray.statblocks.labels import TELLING_KIND, Label, label_of
from affray.statblocks.passages import PassageKind
from affray.statblocks.spans import Use
from affray.statblocks.text import without_asides
from affray.statblocks.values import SCORE, read_value

_NUMBER_FIRST = re.compile(
    r"(?P<value>[+-]?[0-9][0-9d/+-]*) ?(?P<key>[a-z][a-z ]*?)(?P<aside> ?\(.*\))?", re.IGNORECASE
)
_LABEL_FIRST = re.compile(r"(?P<key>[a-z][a-z0 ]*?):? (?P<value>.+)(?P<aside>)", re.IGNORECASE)
_SCORES = re.compile(rf"(?:{SCORE}:? ?[+-]?[0-9]{{1,2}}(?: ?\([+-]?[0-9]\))? ?)+|[0-9]{{1,2}} {SCORE}", re.IGNORECASE)
_SAVE_AS = re.compile(r"(?:^| )(?:[A-Z]{1,2}[0-9]{1,2}|NM)$")
_WORN = re.compile(r"[^()]{1,40} \((?:\+?([0-3]) armou?r|armou?r \+?([0-3]))(?:, bulky)?\)", re.IGNORECASE)
_KIND = re.compile(
    r"(?:tiny|small|medium|large|huge) (?:beast|animal|humanoid|monster|monstrosity)|unaligned|\w+ intelligence"
    r"|(?:lawful|neutral|chaotic)(?: good| evil| neutral)?(?: \(\w\w?\))?",
    re.IGNORECASE,
)
_DICE = re.compile(r"\b[0-9]*d[0-9]", re.IGNORECASE)
_NO_ATTACK = re.compile(
    r"[^(+]*\b(?:regen|heal|potion|saves?\b|drain|poison\b|explo|if\b|when|on\b|per\b|takes?\b|appear|summon|[csg]p\b)"
    r"|.* -d[0-9]|[^(]*:|(?-i:[A-Z]{2,} )",
    re.IGNORECASE,
)
_MOST_WORDS = 6


def field_of(item: str) -> tuple[Label, str, str] | None:
    """The label, the value and the key in `6 HP` or `armour as chain`."""
    for form in (_NUMBER_FIRST, _LABEL_FIRST):
        if (found := form.fullmatch(item)) and (label := label_of(found["key"])) not in (None, Label.NAME, Label.COUNT):
            return label, found["value"] + (found["aside"] or ""), found["key"]
    return None


def is_an_attack(item: str) -> bool:
    return bool(_DICE.search(item)) and len(without_asides(item).split()) <= _MOST_WORDS and not _NO_ATTACK.match(item)


def is_gear(item: str) -> bool:
    """`mail (2 armour)`, `war pick (d8)` or `staff d6`."""
    is_named = (
        not re.search(r"[0-9]", without_asides(item).rpartition(" ")[0]) and len(without_asides(item).split()) < 4
    )
    return bool(_WORN.fullmatch(item)) or (is_named and is_an_attack(item))


def read_remarks(block: StatBlock) -> None:
    """Each becomes a field, or else a passage. Unlabelled dice are an attack only if no labelled attack has any."""
    others, worn = list[Remark](), list[int]()
    for remark in block.remarks:  # which grows, if a field has words to spare
        if _SCORES.fullmatch(remark.text):
            block.add(Label.SCORES, remark.text, at=remark.place)
        elif _KIND.fullmatch(remark.text) and not TELLING_KIND.search(remark.text):
            block.ledger.mark(remark.place, Use.SET_ASIDE, "background")
        elif not block[Label.AC] and (armor := _WORN.fullmatch(remark.text)):
            worn.append(int(armor[1] or armor[2]))
            block.ledger.mark(remark.place, Use.USED, "armour")
        elif found := field_of(remark.text):
            block.add(*found, is_alone=False, at=remark.place)
        else:
            others.append(remark)
    if worn:
        block.add(Label.AC, str(min(sum(worn), 3)), "armour", at=range(0))
    block.remarks = []
    _check_single(block, others)
    others = [remark for remark in others if _is_armed(block) or not _add_damage_and_saves(block, remark)]
    is_armed = _is_armed(block)
    for remark in others:
        if is_an_attack(remark.text) and not is_armed:
            _add_attack(block, remark)
        else:
            block.add_passage(remark.text, PassageKind.REMARK, at=remark.place)


def _check_single(block: StatBlock, remarks: list[Remark]) -> None:
    """With their columns lost, two creatures look like `AC 6 4` and `HD 2 5`."""
    doubled = {
        label
        for label in (Label.AC, Label.HD, Label.HP, Label.MORALE, Label.THAC0)
        for place in block.places.get(label, [])[:1]
        for remark in remarks
        if block.ledger.follows(place, remark.place) and not _DICE.search(remark.text)
        if read_value(label, remark.text).parts
    }
    if len(doubled) > 1:
        block.fault = "it has creatures side by side; put a tab or a | between the columns"


def _is_armed(block: StatBlock) -> bool:
    return bool(block[Label.DAMAGE] or ROLLED.search(block[Label.ATTACKS]))


def _add_damage_and_saves(block: StatBlock, remark: Remark) -> bool:
    """Some one-line blocks put the damage, and then whom it saves as, after the armour class: `AC 7 1d6/1d6 F2`."""
    text, place = remark
    is_after_armor = any(block.ledger.follows(each, place) for each in block.places.get(Label.AC, []))
    if not is_after_armor or not (saves := _SAVE_AS.search(text)) or not saves.start():
        return False
    block.add(Label.DAMAGE, text[: saves.start()], at=place)
    block.add(Label.SAVES, saves[0], at=block.ledger.find(saves[0], [place]))
    return True


def _add_attack(block: StatBlock, remark: Remark) -> None:
    """`claws 1d4/1d4` is written as damage is. In Cairn and its kin, each weapon is a choice."""
    is_named = re.search(r"[a-z]{3}", remark.text.partition("+")[0])
    if is_named and not block.is_like_cairn and not (BLOW.search(remark.text) or WEAPON.search(remark.text)):
        block.notes.append(f"'{remark.text}' has no label, and is taken as an attack")
    if re.search(r"[0-9] ?/ ?[0-9]*d[0-9]", without_asides(remark.text)) and not block[Label.DAMAGE]:
        block.add(Label.DAMAGE, remark.text, at=remark.place)
    else:
        block.add(Label.OTHER_ATTACKS if block.is_like_cairn else Label.ATTACKS, remark.text, at=remark.place)
