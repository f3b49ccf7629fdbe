"""The reasons for listing a power that could be played: its entry says more of it than was understood."""

from dataclasses import dataclass

from affray.statblocks.abilities import hedges
from affray.statblocks.abilities.clues import CHANNELS, OUTCOMES, Clue
from affray.statblocks.abilities.details import Details
from affray.statblocks.abilities.facts import Delivery
from affray.statblocks.abilities.limits import loses_a_limit
from affray.statblocks.abilities.outcomes import HOLDS
from affray.statblocks.abilities.statements import Statement
from affray.statblocks.abilities.stories import Story
from affray.statblocks.clauses import stems
from affray.statblocks.passages import PassageKind

_LIMITS = {"uses", "pause", "chance"}
_ACTIONS = (Delivery.BREATH, Delivery.AREA, Delivery.AIMED)
_SELF_STARTING = (Delivery.FALLS, Delivery.SIGHT, Delivery.NEARBY)


@dataclass(frozen=True, slots=True)
class Evidence:
    """All that an entry says, sorted by what it had to do with one power."""

    about: str
    delivery: Delivery
    told: Details
    stories: list[Story]
    used: list[Clue]
    """The statements that it was made from."""
    unused: list[Clue]
    """The entry's other sentences, on whatever topic."""

    @property
    def is_in_doubt(self) -> bool:
        return any(doubt(self) for doubt in _DOUBTS)

    @property
    def passed_over(self) -> list[Clue]:
        """Those of the unused that are on its topic."""
        own = [clue for story in self.stories for clue in story.clues]
        return [clue for clue in self.unused if clue in own or (self.about and clue.topic == self.about)]

    @property
    def sequels(self) -> list[Clue]:
        """Those of the unused that come straight after its own, and begin nothing new."""
        own = {clue.statement.words for story in self.stories for clue in story.clues}
        following = (clue for clue in self.unused if clue.statement.previous in own)
        return [clue for clue in following if not clue.begins_afresh]


def _has_an_unread_limit(evidence: Evidence) -> bool:
    """`Once per moon it can roar`."""
    return any(hedges.unexplained(clue.statement, "limit") for clue in evidence.used if not clue.statement.is_terse)


def _is_limited_elsewhere(evidence: Evidence) -> bool:
    """`In a wet year, it can use this power twice a day`, which would be lost."""
    own = evidence.passed_over if evidence.about in CHANNELS or evidence.delivery in _ACTIONS else []
    if evidence.delivery in _ACTIONS and not evidence.told.keys() & _LIMITS:
        paragraphs = {clue.quote.passage for clue in evidence.used}
        near = (
            each for each in evidence.unused if each.quote.passage in paragraphs or each.statement.find("this_power")
        )
        own += [clue for clue in near if clue.only_limits and not clue.statement.words.find("spell_list")]
    waits = evidence.delivery in _ACTIONS and any(each.statement.find("wait") for each in (*own, *evidence.used))
    return waits or any(_is_lost(clue, limit, evidence.told) for clue in own for limit in _LIMITS)


def _is_lost(clue: Clue, limit: str, told: Details) -> bool:
    return limit not in told and bool(limit in clue.details or (limit != "chance" and clue.statement.words.find(limit)))


def _is_a_choice(evidence: Evidence) -> bool:
    """`It can choose to stun or to kill`, of which one would always be played."""
    clues = (clue for story in evidence.stories for clue in story.clues)
    return any(clue.statement.words.find("one_of_several") for clue in clues)


def _has_a_limit_with_no_key(evidence: Evidence) -> bool:
    """An aura that it has only twice a day, or a charge through all in its path."""
    if evidence.delivery in _ACTIONS and "is_a_charge" in evidence.told:
        return True
    return evidence.delivery in _SELF_STARTING and bool(evidence.told.keys() & _LIMITS)


def _is_two_powers(evidence: Evidence) -> bool:
    """A ray of 2d8 and a cone of 5d8, which were taken for one thing."""
    told = (clue for clue in evidence.used if not clue.statement.is_terse and not clue.quote.passage.shared)
    dice = {clue.details["damage"] for clue in told if "damage" in clue.details}
    return evidence.delivery in _ACTIONS and len(dice) > 1


def _has_no_occasion(evidence: Evidence) -> bool:
    """`All within 10 feet must save or die`, when nothing says that it chooses to do this, or how often."""
    if evidence.delivery is not Delivery.AREA or evidence.told.keys() & {*_LIMITS, "at_will", "recharge"}:
        return False
    if evidence.about in ("song", "cry") or any(
        each.passage.kind is not PassageKind.PROSE for each in evidence.stories
    ):
        return False
    clues = [clue for story in evidence.stories for clue in story.clues]
    return not any(clue.statement.words.find("its_deed") and not clue.is_doubtful for clue in clues)


def _may_be_no_aura(evidence: Evidence) -> bool:
    """`All within 10 feet take 2d6 damage`, when nothing says that this goes on all the time."""
    is_prose = all(story.passage.kind is PassageKind.PROSE for story in evidence.stories)
    is_lasting = any(clue.statement.words.find("all_the_time") for clue in evidence.used)
    return evidence.about == "aura" and evidence.delivery is Delivery.NEARBY and is_prose and not is_lasting


def _follows_what_was_not_read(evidence: Evidence) -> bool:
    """`This attack does 2d4 more`, when the sentence that tells of that attack was not understood."""
    is_printed = any(story.is_on_the_attack_line for story in evidence.stories)
    prose = [clue for clue in evidence.used if clue.quote.passage.kind is PassageKind.PROSE]
    first = next(iter(prose if is_printed and evidence.delivery in _ACTIONS else evidence.used), None)
    is_first = first in prose and any(story.clues[0] is first for story in evidence.stories)
    return bool(first and is_first and evidence.about not in CHANNELS and first.statement.words.find("this_one"))


def _may_be_of_a_missile(evidence: Evidence) -> bool:
    """`If it hits, the target must save`, after a sentence about something that it shoots."""
    if evidence.delivery is not Delivery.HIT or "parts" in evidence.told or evidence.about in CHANNELS:
        return False
    if any(story.passage.kind is not PassageKind.PROSE for story in evidence.stories):
        return False
    deeds = (each for each in evidence.unused if "is_a_deed" in each.details)
    shots = (each.quote for each in deeds if each.statement.words.find("feet"))
    return any(shot.comes_before(evidence.used[0].quote) for shot in shots)


def _is_a_shot_beside_a_blow(evidence: Evidence) -> bool:
    """`1 bite + spray`, when the prose tells of whoever the spray hits, and the bite has nothing to do with it."""
    is_a_shot = evidence.about in ("spray", "ray", "web") and evidence.told.get("delivery") is Delivery.HIT
    beside = {story.passage.attack for story in evidence.stories if story.passage.kind is PassageKind.RIDER}
    is_beside_a_blow = any(Statement.of(attack).find("body_part") for attack in beside)
    return is_a_shot and is_beside_a_blow and "parts" not in evidence.told


def _may_be_a_stench(evidence: Evidence) -> bool:
    """`It wails, and it reeks. All within 20 feet must save`, which may be against either."""
    clues = (clue for story in evidence.stories for clue in story.clues if not clue.details.keys() & OUTCOMES)
    return evidence.about == "cry" and any(clue.statement.words.find("topic.stench") for clue in clues)


def _is_odd(evidence: Evidence) -> bool:
    """`Save or be charmed, blinded or slowed`."""
    return "is_odd" in evidence.told and not evidence.told.keys() & OUTCOMES


def _needs_an_attack_roll(evidence: Evidence) -> bool:
    """`It spits, with an attack roll required`, when the block has no such attack."""
    is_aimed = evidence.delivery in (Delivery.AIMED, Delivery.AREA)
    return is_aimed and any(clue.statement.words.find("needs_a_hit") for clue in evidence.used)


def _answers_only_some_blows(evidence: Evidence) -> bool:
    """`Whoever touches it with bare hands`."""
    is_answer = evidence.delivery is Delivery.STRUCK and "by" not in evidence.told
    return is_answer and any(clue.statement.find("only_some_blows") for clue in evidence.used)


def _is_a_word_that_the_prose_explains(evidence: Evidence) -> bool:
    """`1d6 + disease`, when a sentence that was not understood gives the disease dice, a save or a time."""
    if not all(clue.statement.is_terse for clue in evidence.used) or evidence.delivery is not Delivery.HIT:
        return False
    if not any(story.is_bare for story in evidence.stories) or evidence.told.keys() & {"drain", "damage", "ongoing"}:
        return False
    words = stems(evidence.about.replace("_", " "))
    naming = (clue for clue in evidence.unused if words and words <= stems(clue.statement.words.text))
    naming = (clue for clue in naming if not clue.statement.find("defense") and not clue.statement.find("supposition"))
    return any(clue.statement.words.find(part) for clue in naming for part in ("other_terms", "uses_or_pause"))


def _has_dice_that_come_on_a_condition(evidence: Evidence) -> bool:
    """`1d6 + 5d6 lightning`, when the prose gives it 5d6 only as it dives."""
    if not all(clue.statement.is_terse for clue in evidence.used) or evidence.told.keys() & OUTCOMES != {"damage"}:
        return False
    alike = (clue for clue in evidence.unused if clue.details.get("damage") == evidence.told["damage"])
    return evidence.delivery is Delivery.HIT and any(clue.is_doubtful or "feet" in clue.details for clue in alike)


def _is_a_hold_that_starts_elsewhere(evidence: Evidence) -> bool:
    """`Whoever it has wrapped takes 2d6 a round`, when only a sentence with a condition tells how that comes about."""
    if evidence.told.get("fate") not in HOLDS or evidence.told.keys() & {"delivery", "on_roll", "margin"}:
        return False
    if any(story.passage.kind is not PassageKind.PROSE for story in evidence.stories):
        return False
    others = (clue.statement.words for clue in evidence.unused if not clue.statement.words.find("captives"))
    return any(words.find("victim_held") and words.find("condition") for words in others)


def _may_come_by_no_blow(evidence: Evidence) -> bool:
    """`1d6 + paralysis`, when the prose tells of no hit, and gives the save after it has spoken of a gaze."""
    tells_of_a_hit = evidence.told.keys() & {"delivery", "parts", "on_roll", "margin"}
    if evidence.delivery is not Delivery.HIT or evidence.about in CHANNELS or tells_of_a_hit:
        return False
    fate = evidence.told.get("fate")
    alike = [each for each in evidence.unused if fate and each.details.get("fate") == fate]
    told = [each for each in evidence.used if not each.statement.is_terse] or alike
    saves = [each.quote for each in told if "save" in each.details]
    openers = (each.quote for each in evidence.unused if each.topic in CHANNELS and not each.details.keys() & OUTCOMES)
    return any(opener.comes_before(save) for opener in openers for save in saves)


def _is_all_guesswork(evidence: Evidence) -> bool:
    """An action of which only prose tells, with no name, shape, range or limit."""
    is_prose = all(story.passage.kind is PassageKind.PROSE for story in evidence.stories)
    is_told = evidence.about in CHANNELS or evidence.told.keys() & {*_LIMITS, "delivery", "feet", "targets", "at_will"}
    return evidence.delivery in _ACTIONS and is_prose and not is_told


def _saves_against_something_unread(evidence: Evidence) -> bool:
    """`A hit does 1d4 cold damage, and the victim must save`, which is no save against that damage."""
    hanging = (clue for clue in evidence.used if clue.statement.words.find("hanging_save"))
    is_only_damage = evidence.told.keys() & OUTCOMES == {"damage"} and evidence.told.get("save") == "negates"
    return is_only_damage and any("damage" in clue.details for clue in hanging)


def _borrows_its_outcome(evidence: Evidence) -> bool:
    """`Those bitten must save. Failure brings bad luck`, and then a later sentence in which someone falls asleep."""
    clues = [clue for story in evidence.stories for clue in story.clues]
    outcome = next((clue for clue in evidence.used if clue.details.keys() & OUTCOMES), None)
    if not outcome or outcome.statement.is_terse or {"save", "delivery"} <= outcome.details.keys():
        return False
    return any(each.hides_its_outcome and not outcome.explains(each) for each in clues[: clues.index(outcome)])


def _loses_a_limit(evidence: Evidence) -> bool:
    """Words that were not understood say how long it lasts, whom it affects or how to get out of it."""
    return loses_a_limit(evidence.told, evidence.used, evidence.passed_over + evidence.sequels)


def _holds_a_thing(evidence: Evidence) -> bool:
    """`It grabs an item`, and not its owner."""
    clues = (*evidence.used, *evidence.passed_over)
    return evidence.told.get("fate") in HOLDS and any(clue.statement.words.find("takes_a_thing") for clue in clues)


def _is_of_two_attacks_with_one_name(evidence: Evidence) -> bool:
    """`4 tentacles (grab) or 2 tentacles (constrict)`, which the prose cannot be shared out between."""
    printed = {story.passage for story in evidence.stories if story.passage.kind is PassageKind.ATTACK}
    return len({each.attack for each in printed}) < len({(each.attack, each.text) for each in printed})


_DOUBTS = (
    _has_an_unread_limit,
    _is_limited_elsewhere,
    _has_a_limit_with_no_key,
    _is_a_choice,
    _is_two_powers,
    _has_no_occasion,
    _may_be_no_aura,
    _follows_what_was_not_read,
    _may_be_of_a_missile,
    _is_a_shot_beside_a_blow,
    _may_be_a_stench,
    _is_odd,
    _needs_an_attack_roll,
    _answers_only_some_blows,
    _is_a_word_that_the_prose_explains,
    _has_dice_that_come_on_a_condition,
    _is_a_hold_that_starts_elsewhere,
    _may_come_by_no_blow,
    _is_all_guesswork,
    _saves_against_something_unread,
    _borrows_its_outcome,
    _loses_a_limit,
    _holds_a_thing,
    _is_of_two_attacks_with_one_name,
)
