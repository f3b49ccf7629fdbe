"""Gathering the statements of a passage that tell of one thing that a creature does to others."""

from dataclasses import dataclass, field

from affray.statblocks.abilities.clues import CAPTIVE, CHANNELS, OUTCOMES, SAYS_LITTLE, Clue
from affray.statblocks.abilities.details import topic
from affray.statblocks.abilities.facts import Delivery
from affray.statblocks.abilities.outcomes import HOLDS, SNARES
from affray.statblocks.abilities.statements import Statement
from affray.statblocks.passages import Passage, PassageKind

_SHAPES = ("spray", "ray", "cloud")
"""The channels that may only be another word for the one before: the `cloud` of a breath."""
_UNTOUCHING = ("gaze", "song", "stench")
_LONGEST_STORY = 12


@dataclass(slots=True, eq=False)
class Story:
    passage: Passage
    clues: list[Clue] = field(default_factory=list)
    follows: Clue | None = None
    """The statement before its first."""

    @property
    def is_on_the_attack_line(self) -> bool:
        return self.passage.kind in (PassageKind.RIDER, PassageKind.ATTACK)

    @property
    def is_bare(self) -> bool:
        """`poison`, or `1 gaze`: a word that stands for the usual thing."""
        return self.clues[0].statement.is_terse and self.clues[0].statement.words.is_a("bare_power")

    @property
    def is_telling(self) -> bool:
        return any(clue.is_telling for clue in self.clues)

    @property
    def is_doubtful(self) -> bool:
        """A trait is doubtful if it starts so, and prose if the first thing that it tells is."""
        telling = (clue for clue in self.clues if clue.is_telling or self.passage.kind is not PassageKind.PROSE)
        return next(telling, self.clues[0]).is_doubtful

    @property
    def topic(self) -> str:
        """Stories with one topic tell of one ability. For want of a known topic, it is a name: `choking`."""
        first = self.clues[0]
        if first.topic in CHANNELS:
            return first.topic
        if name := self.passage.name if self.passage.kind is not PassageKind.LABELLED else "":
            return topic(Statement.of(name)) or name.lower()
        if found := next((clue.topic for clue in self.clues if clue.topic), ""):
            return found
        if self.is_on_the_attack_line:
            return self.passage.attack if self.passage.kind is PassageKind.ATTACK else first.quote.text.lower()
        return "poison" if any("against_poison" in clue.details for clue in self.clues) else ""

    @property
    def is_an_aside(self) -> bool:
        """`The sound is awful`, which has no rule, no condition and no deed of its own."""
        (first, *others), is_prose = self.clues, self.passage.kind is PassageKind.PROSE
        is_new = first.topic in CHANNELS or first.is_whole_in_itself or first.details.keys() - {"is_for_many"}
        return is_prose and not (others or is_new or first.is_doubtful)

    def is_resumed_by(self, clue: Clue) -> bool:
        is_open = not any(each.details.keys() & OUTCOMES for each in self.clues)
        return (is_open or clue.only_limits) and self.goes_on_with(clue)

    def goes_on_with(self, clue: Clue) -> bool:
        """Whether the next statement of a paragraph is about the same thing."""
        told = {key for each in self.clues for key in each.details}
        if self.passage.name and self.passage.kind is not PassageKind.LABELLED:
            is_whole_too = clue.topic in CHANNELS and {"save", "fate"} <= clue.details.keys() & told
            return not is_whole_too or self.topic in CHANNELS  # a gaze may be told under `Poison`
        if len(self.clues) >= _LONGEST_STORY:
            return False
        fates = {each.details["fate"] for each in self.clues if "fate" in each.details}
        if told & OUTCOMES and clue.topic != self.topic and clue.statement.words.find("another_power"):
            return False
        if clue.details.keys() & {"otherwise", "inures"} or clue.explains(self.clues[-1]):
            return "save" in told
        is_another = clue.is_whole_in_itself or "is_the_blows" in clue.details or clue.statement.words.find("also")
        if "damage" in told and "damage" in clue.details and is_another and (clue.topic or None) != self.topic:
            return False
        if self.topic in _UNTOUCHING and clue.topic not in CHANNELS and clue.details.get("delivery") is Delivery.HIT:
            return False
        is_complete = "delivery" in clue.details and "fate" in clue.details and not clue.is_doubtful
        if is_complete and self.is_doubtful and clue.statement.words.find("victim_of_a_blow"):
            return False
        if self._is_completed_by(clue, told):
            return True
        if clue.is_a_riddle and self.clues[-1].likens_it_to_a_spell:
            return True
        if "is_a_deed" in told and not told & {"save", *OUTCOMES} and clue.tells_what_comes_of_it:
            return True
        is_its_shape = clue.topic in _SHAPES and self.topic in CHANNELS
        if is_its_shape and clue.topic != self.topic and clue.is_whole_in_itself and told & OUTCOMES:
            return False
        if clue.topic and (clue.topic == self.topic or is_its_shape):
            return True
        if clue.topic == "aura" and self.topic in CHANNELS and not told & OUTCOMES and "ongoing" not in clue.details:
            return True  # `It can roar. All within 30 feet take 2d6 damage`
        if clue.only_limits and clue.statement.words.find("this_power"):
            return bool(self.topic) or self.is_telling
        is_whole = bool(told & OUTCOMES) or self.topic == "stench"
        if clue.statement.is_terse and clue.topic and self.topic in CHANNELS and is_whole and "fate" in clue.details:
            return False  # the next item of a list: `stench (-2 to hit), paralysis`
        if "is_extra" in told and "fate" in clue.details and not fates:
            return False
        if "hits" in told and "damage" not in told and "is_extra" in clue.details:
            return True
        if "damage" in told and clue.details.keys() - SAYS_LITTLE == {"save"}:
            return "save" not in told or clue.details["save"] == "half"
        if self.topic and clue.topic not in CHANNELS and clue.details.get("fate") in fates and "save" not in told:
            return True
        if not told & OUTCOMES and ("save" in told or self.topic) and clue.statement.words.find("failed_save"):
            return True
        if fates & HOLDS and "ongoing" in clue.details.keys() - told and clue.statement.words.find("victim_held"):
            return True
        if clue.topic and self.topic and (self.topic not in CHANNELS or clue.topic in CHANNELS or "fate" in told):
            return False
        if not self.topic and not self.is_telling:
            return False
        is_its_victim = self.topic in CHANNELS and "parts" not in clue.details and "save" in clue.details.keys() - told
        is_its_shape = self.topic in CHANNELS and clue.only_limits and "delivery" not in told
        is_told = told & {*OUTCOMES, "on_roll", "margin"}
        starts_afresh = "delivery" in clue.details and is_told and not is_its_victim and not is_its_shape
        return clue.is_telling and not starts_afresh and not ({"fate", "save"} & told & clue.details.keys())

    def _is_completed_by(self, clue: Clue, told: set[str]) -> bool:
        """`The victim must save or sleep`, after a sentence that tells only how the victim is reached."""
        if clue.topic == CAPTIVE:
            return any(each.details.get("fate") in SNARES for each in self.clues)
        is_open = not told & OUTCOMES and bool(told & {"delivery", "save"} or self.topic in CHANNELS)
        has_a_channel = clue.topic in CHANNELS and clue.topic != "stench"  # to be nauseated is no stench
        is_its_own = "delivery" in clue.details or has_a_channel or clue.is_whole_in_itself
        return is_open and not is_its_own and clue.is_telling and bool(clue.statement.words.find("goes_on_about_it"))


def stories_in(passage: Passage, clues: list[Clue]) -> list[Story]:
    """A trait is nearly always one story. Elsewhere, a new topic starts a new one, and an aside interrupts none."""
    stories: list[Story] = []
    for clue in clues:
        is_resumed = len(stories) > 1 and stories[-1].is_an_aside and stories[-2].is_resumed_by(clue)
        if stories and stories[-1].goes_on_with(clue):
            stories[-1].clues.append(clue)
        elif is_resumed:
            stories[-2].clues.append(clue)
        else:
            stories.append(Story(passage, [clue], stories[-1].clues[-1] if stories else None))
    return stories
