"""What to call an ability that the block gives no name."""

from collections.abc import Collection
from itertools import count

from affray.statblocks.abilities.details import topic as topic_of
from affray.statblocks.abilities.facts import (
    AttacksPerFoe,
    Bonus,
    CreatureType,
    Defense,
    Delivery,
    Fact,
    Knack,
    Luck,
    MissileRange,
    Scarring,
    Soreness,
    Spell,
)
from affray.statblocks.abilities.found import Quote
from affray.statblocks.abilities.statements import Statement
from affray.statblocks.abilities.stories import Story
from affray.statblocks.abilities.topics import UNKNOWN
from affray.statblocks.passages import PassageKind

_OPENING_WORDS = 6
_DEFENSES = {"only": "Weapon immunity", "immune": "Immunity", "resists": "Resistance", "vulnerable": "Vulnerability"}
_BONUSES = {
    "save": "Save bonus",
    "attack": "Attack modifier",
    "attacked": "Hard to hit",
    "damage": "Damage bonus",
    "initiative": "Initiative",
}
_NAMES: dict[type, str] = {
    AttacksPerFoe: "Attacks on one foe",
    MissileRange: "Range",
    Scarring: "Regeneration",
    Soreness: "Vulnerability",
    Spell: "Spells",
}


def name_for_facts(facts: list[Fact]) -> str:
    match next((fact for fact in facts if isinstance(fact, Spell)), facts[0]):
        case Defense(how=how):
            return _DEFENSES.get(how, "Resistance")
        case Bonus(to=to):
            return _BONUSES[to]
        case CreatureType(word=word) | Luck(against=word):
            return word.replace("_", " ").capitalize()
        case Knack() as knack:
            return knack.capitalize()
        case fact:
            return _NAMES.get(type(fact), type(fact).__name__)


def name_for_power(topic: str, stories: list[Story], taken: Collection[str] = ()) -> str:
    """That of the trait that says most. Those with no topic are numbered, so that each has its own key."""
    traits = [story for story in stories if story.passage.kind is PassageKind.TRAIT and story.passage.name]
    if traits:
        apt = [story for story in traits if topic_of(Statement.of(story.passage.name)) == topic] or traits
        return max(apt, key=lambda story: sum(len(clue.details) for clue in story.clues)).passage.name
    sure = (clue for story in stories for clue in story.clues if not clue.is_doubtful)
    if any(clue.details.get("delivery") is Delivery.FALLS for clue in sure):
        return "Burst"
    if not topic.startswith(UNKNOWN):
        return topic.replace("_", " ").capitalize()
    is_extra = any("is_extra" in clue.details for story in stories for clue in story.clues)
    name = "Extra damage" if is_extra else "Special attack"
    return next(each for number in count(1) if (each := f"{name} {number}".removesuffix(" 1")) not in taken)


def name_for_words(quote: Quote) -> str:
    """Its trait's name, or else its first words."""
    if quote.passage.kind is PassageKind.TRAIT and quote.passage.name:
        return quote.passage.name
    words = quote.text.rstrip(".;").split() or [quote.passage.name]
    return " ".join(words[:_OPENING_WORDS]) + ("..." if len(words) > _OPENING_WORDS else "")
