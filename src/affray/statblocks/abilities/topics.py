"""Sorting stories by the ability that they tell of, so that none is played twice."""

from affray.statblocks.abilities.clues import CAPTIVE, CHANNELS, OUTCOMES
from affray.statblocks.abilities.facts import Delivery
from affray.statblocks.abilities.outcomes import SNARES
from affray.statblocks.abilities.stories import Story
from affray.statblocks.passages import PassageKind

UNKNOWN = "#"
"""It starts the topic of a story that has none, which makes that topic its own."""

_HOLDS = ("blood_drain", "constriction", "grab")
_NO_HOLDS = (*CHANNELS, "hug", "swallow", "poison", "paralysis")
Topics = dict[str, list[Story]]


def by_topic(stories: list[Story]) -> Topics:
    """Those whose topic is unknown come last."""
    topics: Topics = {}
    for story in stories:
        topics.setdefault(_topic(story, topics) or f"{UNKNOWN}{len(topics)}", []).append(story)
    for about, told in list(topics.items()):
        if apart := [story for story in told if _stands_apart(story, told)]:
            topics[about] = [story for story in told if story not in apart]
            topics[f"{UNKNOWN}{about}"] = apart
    for about in list(topics):
        if (whole := _told_elsewhere(about, topics)) and whole != about:
            topics[whole] += topics.pop(about)
    return dict(sorted(topics.items(), key=lambda item: item[0].startswith(UNKNOWN)))


def _topic(story: Story, known: Topics) -> str:
    """A trait that explains a word of the trait before it goes on with that: `Dancing`, after `save or dance`."""
    if story.passage.name and story.topic not in known and "save" not in story.clues[0].details:
        stem = story.passage.name.lower()[:4]
        for about, stories in list(known.items())[-2:]:
            if any(f" or {stem}" in clue.statement.words.text for clue in stories[-1].clues):
                return about
    return story.topic


def _stands_apart(story: Story, alike: list[Story]) -> bool:
    return _is_no_rider(story, alike) or _is_a_preamble(story, alike) or _is_another_sort(story, alike)


def _is_another_sort(story: Story, alike: list[Story]) -> bool:
    """The `weakness (poison)` of a touch is not the plain `poison` of a bite, nor what the prose says of a bite."""
    if not story.is_on_the_attack_line or story.is_bare or story.is_telling or story.topic in CHANNELS:
        return False
    its_parts, told_parts = _parts([story]), _parts([each for each in alike if not each.is_on_the_attack_line])
    if its_parts and told_parts:
        return its_parts.isdisjoint(told_parts)
    return any(each.is_bare and each.passage.attack not in ("", story.passage.attack) for each in alike)


def _parts(stories: list[Story]) -> set[str]:
    return {part for story in stories for clue in story.clues for part in clue.details.get("parts", ())}


def _is_a_preamble(story: Story, alike: list[Story]) -> bool:
    """Description, above a trait that tells the whole rule."""
    later = alike[alike.index(story) :]
    traits = [each for each in later if each.passage.kind is PassageKind.TRAIT and not each.passage.shared]
    is_told_later = any(clue.details.keys() & OUTCOMES for each in traits for clue in each.clues)
    return story.passage.kind is PassageKind.PROSE and not story.passage.shared and is_told_later


def _is_no_rider(story: Story, alike: list[Story]) -> bool:
    """The fire of a burst as it dies, or that which answers a blow, is not the fire that comes with its own hits."""
    riders = [each for each in alike if each.passage.kind is PassageKind.RIDER]
    deliveries = _said("delivery", [story])
    if story.is_on_the_attack_line or not riders:
        return False
    has_own_dice = bool(_said("damage", [story]) and _said("damage", riders))
    return Delivery.FALLS in deliveries or (Delivery.STRUCK in deliveries and has_own_dice)


def _told_elsewhere(about: str, topics: Topics) -> str | None:
    """The attack line's `charm` may be the song of the prose, and its `1d8/round` an aura or a hold."""
    stories = topics[about]
    if about == CAPTIVE:
        snares = (each for each, told in topics.items() if each in _HOLDS or _said("fate", told) & SNARES)
        return next((each for each in snares if each != about), None)
    hold = next((each for each in _HOLDS if each in topics), None)
    if about in _HOLDS or (about not in _NO_HOLDS and _said("fate", stories) & {"grabbed", "attached"}):
        return hold
    if about not in (*CHANNELS, "disease") and _is_the_venom(stories, topics.get("poison", [])):
        return "poison"
    if about in CHANNELS or not any(story.is_on_the_attack_line for story in stories):
        return None
    for attack in (story.passage.attack for story in stories if story.passage.attack in topics):
        if attack != about and _said("fate", stories) & _said("fate", topics[attack]):
            return attack
    is_no_blow = any(_is_no_blow(story) for story in stories)
    for channel in (each for each in CHANNELS if each in topics):
        is_the_aura = channel == "aura" and _said("element", stories) and not _said("damage", stories)
        if is_the_aura or (is_no_blow and _said("fate", stories) & _said("fate", topics[channel])):
            return channel
    is_only_dice = all(story.is_on_the_attack_line for story in stories) and _said("ongoing", stories)
    return hold if is_only_dice else None


def _is_the_venom(stories: list[Story], poison: list[Story]) -> bool:
    """What is saved against as poison is says what the poison does, if nothing else says so."""
    return bool(poison and _said("against_poison", stories)) and not any(_said(each, poison) for each in OUTCOMES)


def _is_no_blow(story: Story) -> bool:
    return story.passage.kind is PassageKind.ATTACK and bool(story.clues[0].statement.words.find("no_blow"))


def _said(detail: str, stories: list[Story]) -> set[str]:
    return {clue.details[detail] for story in stories for clue in story.clues if detail in clue.details}
