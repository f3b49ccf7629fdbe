"""One statement about something that a creature does to others, and the part that it can take in a story."""

from dataclasses import dataclass

from affray.statblocks.abilities import hedges
from affray.statblocks.abilities.details import Details, details, topic
from affray.statblocks.abilities.endings import CAPTIVITY
from affray.statblocks.abilities.found import Quote
from affray.statblocks.abilities.statements import Statement
from affray.statblocks.clauses import stems
from affray.statblocks.passages import PassageKind

CHANNELS = ("gaze", "breath", "spray", "aura", "stench", "song", "cry", "ray", "cloud", "web", "throwing", "summons")
"""The topics that say how an ability reaches its victim, and not what it does."""
OUTCOMES = frozenset({"fate", "damage", "ongoing", "drain", "penalty", "pulls", "pushes", "summons", "heals"})
CAPTIVE = "captive"
"""The topic of what is said of whoever is held, by whichever of its abilities that may be."""
SAYS_LITTLE = frozenset(
    {
        "delivery",
        "parts",
        "named_fate",
        "element",
        "against_poison",
        "targets",
        "hits",
        "is_a_charge",
        "is_chosen",
        "is_a_deed",
        "is_for_many",
        "at_will",
        "saves_each_round",
        "drains_each_round",
    }
)


@dataclass(frozen=True, slots=True, eq=False)
class Clue:
    """One statement, and what it says."""

    quote: Quote
    statement: Statement
    topic: str
    details: Details
    is_doubtful: bool
    """Whether it holds only on some condition, or for only a few of the creature's kind."""

    @classmethod
    def of(cls, quote: Quote, statement: Statement, *, is_doubtful: bool) -> "Clue":
        """A condition or a denial in a later clause does not bind what was told before it."""
        whole = cls._read(quote, statement, is_doubtful=is_doubtful)
        is_hedged = not is_doubtful and (whole.is_doubtful or hedges.is_negated(statement))
        if is_hedged and (head := hedges.short_of_its_hedge(statement)):
            first = cls._read(quote, head, is_doubtful=False)
            is_enough = first.details.keys() & OUTCOMES or (
                first.is_telling and not Statement.of(head.tail).find("other_terms")
            )
            return first if is_enough and not first.is_doubtful else whole
        return whole

    @classmethod
    def _read(cls, quote: Quote, statement: Statement, *, is_doubtful: bool) -> "Clue":
        """One that is negated, or is about what harms the creature, says nothing."""
        statement.take_all("victims_proof")
        if (
            (inures := statement.find("inures"))
            and not statement.find("save_or")
            and not inures.before().find("negation")
        ):
            statement.understand(statement.words)
            return cls(quote, statement, "", {"inures": True}, is_doubtful=False)
        found, about = details(statement), topic(statement)
        statement.take_all("idiom")
        if hedges.is_negated(statement) or statement.find("defense") or statement.find("no_power"):
            found, about = {}, ""
        if statement.words.find("failed_save") and not found.keys() & OUTCOMES and not statement.words.find("versus"):
            found.pop("save", None)  # it looks back at a save, and calls for none
        if not about and "delivery" in found and found.get("fate") == "grabbed":
            about = "grab"
        elif not about and (found.keys() & CAPTIVITY or (found and statement.words.find("captives"))):
            about, is_doubtful = CAPTIVE, is_doubtful or "delivery" in found
        if found.get("is_odd"):
            found = {"is_odd": True}
        if statement.find("odd_poison"):
            found, about = {"is_odd": True}, "poison"
        if about == "averting":
            averting = {key: found[key] for key in found.keys() & {"averting"}}
            return cls(quote, statement, "gaze", averting, is_doubtful=False)
        return cls(quote, statement, about, found, is_doubtful or hedges.is_conditional(statement))

    @property
    def is_telling(self) -> bool:
        return bool(self.details.keys() - SAYS_LITTLE)

    @property
    def is_whole_in_itself(self) -> bool:
        """`It can also vent steam, for 5d8 damage`."""
        return "is_a_deed" in self.details or bool(self.statement.words.find("its_deed"))

    @property
    def tells_what_comes_of_it(self) -> bool:
        """`Its victims must save or sleep`, after a sentence that tells what the creature does."""
        is_new = self.is_whole_in_itself or "parts" in self.details or self.topic in ("gaze", "breath")
        return not is_new and bool(self.details.keys() & {"save", *OUTCOMES})

    @property
    def begins_afresh(self) -> bool:
        """It tells of another deed or another effect, unless it says that it is of the one before."""
        words = self.statement.words
        if words.find("goes_on_about_it") or words.find("this_power"):
            return False
        is_a_deed = (
            self.is_whole_in_itself or self.topic in CHANNELS or any(map(words.find, ("spell_list", "them_all")))
        )
        is_an_effect = "save" in self.details and self.details.keys() & OUTCOMES
        return bool(is_an_effect or (is_a_deed and not words.find("that_victim")))

    @property
    def only_limits(self) -> bool:
        """`It can use this power twice a day`."""
        return not self.details.keys() & OUTCOMES and self.topic not in CHANNELS and "save" not in self.details

    @property
    def only_adjusts_the_save(self) -> bool:
        """`Its venom is strong, and saves are made at -2`."""
        return self.details.keys() - SAYS_LITTLE == {"save_modifier"} and not self.statement.find("or_else")

    @property
    def is_of_the_living(self) -> bool:
        """`Any living creature that it hits`."""
        return bool(self.details.keys() & {"save", "delivery"} and self.statement.words.find("the_living"))

    @property
    def binds_what_follows(self) -> bool:
        """`If it is burst, it falls; its tentacles are still poisonous`."""
        is_cut = self.quote.passage.kind is PassageKind.PROSE and self.quote.text.endswith(";")
        return is_cut and self.is_doubtful and bool(self.statement.words.find("supposition"))

    @property
    def is_a_riddle(self) -> bool:
        """`Save or grow feathers`. Its save must not be taken for one against something else."""
        is_prose = self.quote.passage.kind is PassageKind.PROSE
        words = self.statement.words
        is_open = bool(words.find("save_or")) and not words.find("undergoing")
        return is_prose and is_open and not self.details.keys() & OUTCOMES

    @property
    def hides_its_outcome(self) -> bool:
        """It says what comes of a failed save, in words that were not understood."""
        tells_of_failure = self.statement.words.find("upon_failure") and not self.details.keys() & OUTCOMES
        return self.is_a_riddle or bool(tells_of_failure)

    @property
    def likens_it_to_a_spell(self) -> bool:
        """`Its effect is similar to hold person`, which says what a save will be against."""
        return "fate" in self.details and "save" not in self.details and bool(self.statement.words.find("like"))

    def explains(self, riddle: "Clue") -> bool:
        """`While numbed, it has -2 to hit`, after `save or be numbed`."""
        state, during = riddle.statement.words.find("unknown_state"), self.statement.words.find("during_a_state")
        if riddle.details.keys() & OUTCOMES or not self.details.keys() & OUTCOMES:
            return False
        if riddle.is_a_riddle and self.statement.words.find("the_afflicted"):
            return True
        return bool(state and during and stems(state.text.split()[-1]) & stems(during.text))
