"""Choosing which statements on a topic to believe, and putting their details together."""

from itertools import pairwise

from affray.statblocks.abilities.clues import CHANNELS, OUTCOMES, Clue
from affray.statblocks.abilities.details import Details
from affray.statblocks.abilities.facts import Delivery
from affray.statblocks.abilities.outcomes import HOLDS
from affray.statblocks.abilities.stories import Story
from affray.statblocks.passages import PassageKind

_MEASURES = {"feet", "damage", "ongoing", "rounds", "uses", "pause", "chance", "save_modifier", "drain", "penalty"}
_OF_THE_DAMAGE = {"is_the_blows", "goes_on"}


def gather(about: str, stories: list[Story]) -> tuple[Details, list[Clue]]:
    """The first word on each detail counts. A doubtful save is taken last, and only if a rider says that it is so."""
    told: Details = {}
    used: list[Clue] = []
    sure = [clue for story in stories if not story.is_doubtful for clue in _sure_clues(story)]
    doubtful = [clue for story in stories if not story.is_on_the_attack_line for clue in story.clues]
    doubtful = [clue for clue in doubtful if "save" in clue.details and not clue.is_a_riddle and clue not in sure]
    for clue in sure + (doubtful if any(map(_vouches, stories)) else []):
        is_needless = clue in doubtful and told.keys() & OUTCOMES and "save" in told
        if not is_needless and _agrees(clue, told) and not _strays(clue, told, about):
            if _says_which_blow(clue, told):
                told.pop("parts", None)
            if _saves_only_against_the_rest(clue, told):
                told["is_unavoidable"] = True
            told = _trusted(clue, told) | told | _refinements(clue, told)
            used.append(clue)
    return told, used


def is_overruled(clue: Clue, told: Details) -> bool:
    """Whether it gives a number that an earlier statement gave otherwise."""
    return any(clue.details[key] != told[key] for key in clue.details.keys() & told.keys() & _MEASURES)


def _refinements(clue: Clue, told: Details) -> Details:
    """`If both claws hit`, after a word on its claws; or `those who save take half`, after a save against damage."""
    refined: Details = {}
    if "hits" in clue.details and told.get("delivery") is Delivery.HIT and not told.keys() & OUTCOMES:
        refined["delivery"] = Delivery.BOTH_HIT
    if clue.details.get("save") == "half" and "damage" in told and not clue.details.keys() & OUTCOMES:
        refined["save"] = "half"
    return refined


def _says_which_blow(clue: Clue, told: Details) -> bool:
    """The first to give an outcome does, or the first to tell of a hit."""
    is_first_hit = "delivery" in clue.details and "delivery" not in told
    return (
        "parts" in clue.details
        and bool(clue.details.keys() & OUTCOMES)
        and (is_first_hit or not told.keys() & OUTCOMES)
    )


def _saves_only_against_the_rest(clue: Clue, told: Details) -> bool:
    """`The blast does 3d6 damage. Its victims must save or fall prone`."""
    has_own_outcome = clue.details.get("save") == "negates" and bool(clue.details.keys() & OUTCOMES - {"damage"})
    return has_own_outcome and "damage" in told and "save" not in told and "damage" not in clue.details


def _sure_clues(story: Story) -> list[Clue]:
    """A riddle is among them only if the sentence before or after it explains it."""
    solved = [clue for first, second in pairwise(story.clues) if second.explains(first) for clue in (first, second)]
    solved += [second for first, second in pairwise(story.clues) if second.is_a_riddle and first.likens_it_to_a_spell]
    return [
        clue
        for clue in story.clues
        if clue in solved or (not clue.is_doubtful and not clue.is_a_riddle and (clue.details or story.is_bare))
    ]


def _vouches(story: Story) -> bool:
    is_a_blow = story.passage.kind is PassageKind.RIDER or story.clues[0].topic not in ("charm", *CHANNELS)
    return story.is_on_the_attack_line and is_a_blow and not story.is_doubtful


def _agrees(clue: Clue, told: Details) -> bool:
    """A second fate is a later stage, or another ability: `the disease is deadly one time in four`."""
    fate, new = told.get("fate"), clue.details.get("fate")
    fate = fate or (told["named_fate"] if told.get("named_fate") in HOLDS else None)
    return not fate or not new or fate == new or {fate, new} <= HOLDS


def _trusted(clue: Clue, told: Details) -> Details:
    """What a page says of all its dragons' damage is not added to the one whose breath kills."""
    dropped = {"damage"} if "fate" in told and clue.quote.passage.shared else set()
    if "damage" in told:
        dropped |= _OF_THE_DAMAGE
    if "save" in told and told.keys() & OUTCOMES and clue.quote.passage.kind is PassageKind.PROSE:
        dropped.add("targets")
    if told.keys() & OUTCOMES and "save" in told and clue.details.get("delivery") in (Delivery.FALLS, Delivery.STRUCK):
        dropped.add("delivery")
    return {key: value for key, value in clue.details.items() if key not in dropped}


def _strays(clue: Clue, told: Details, about: str) -> bool:
    """Whether a later sentence of the prose tells of an aftermath, or of something else, and not of the same effect."""
    added = clue.details.keys() & OUTCOMES - told.keys()
    is_of_a_hold = about not in CHANNELS and HOLDS & {told.get("fate"), clue.details.get("fate")}
    if not added or is_of_a_hold or clue.quote.passage.kind is not PassageKind.PROSE:
        return False
    if "save" in told and told.keys() & OUTCOMES:
        return True
    is_bare_fate = "fate" in added and "save" not in clue.details and "save" not in told
    return is_bare_fate and bool(told.keys() & OUTCOMES or (about in CHANNELS and clue.topic not in CHANNELS))
