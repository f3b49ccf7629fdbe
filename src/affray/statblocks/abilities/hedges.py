"""The words that keep a statement from being taken at face value."""

from affray.statblocks.abilities.grammar import Phrase
from affray.statblocks.abilities.statements import SELF, Statement
from affray.statblocks.clauses import stems


def is_about_a_few(statement: Statement) -> bool:
    """`A few can breathe fire`, or `The queen stings`, unless the creature is the queen."""
    kind = statement.find("it_is_of_kind")
    variants = (each for each in statement.find_all("variant") if not kind or each.start < kind.end)
    return any(not _shares_its_name(statement, each) for each in variants)


def is_about_them_all(statement: Statement) -> bool:
    """`A newt has...`, with which a paragraph comes back from a few of the kind. `Such a newt` does not."""
    opening = statement.words.find("opening_subject")
    return bool(opening and SELF in opening.text and not statement.words.find("that_one"))


def is_about_itself(statement: Statement, phrase: Phrase) -> bool:
    """`Trolls are immune`, or a bare `Immune`; but not `Elves are immune`."""
    subject = phrase.before()
    if label := subject.find("label"):
        subject = Phrase(subject.line, label.end, subject.end)
    clause = next(reversed(subject.split("before_a_subject")), subject)
    if clause.find("belonging"):
        return False
    if clause.find("itself") and not clause.find("others_as_subject"):
        return True
    if _goes_on_about_itself(subject):
        return True
    if subject.find("itself") or _shares_its_name(statement, subject):
        return all(_shares_its_name(statement, each) for each in subject.find_all("others_as_subject"))
    return subject.start >= subject.end or subject.is_a("no_subject")


def _goes_on_about_itself(before: Phrase) -> bool:
    """`It can sense living creatures, and can`: a verb with no subject has that of the clause before."""
    subjects = list(before.find_all("clause_subject"))
    return bool(before.find("bare_verb") and subjects) and not subjects[-1].find("others_as_subject")


def take_whole(statement: Statement, part: str) -> Phrase | None:
    """The first such phrase, if it is said of the creature and nothing narrows it, as in `+2 to hit dwarves`."""
    found = statement.find(part)
    return take_own(statement, part) if found and found.is_followed_by("rule_end") else None


def take_own(statement: Statement, part: str) -> Phrase | None:
    """The first such phrase, if it is said of the creature itself."""
    found = statement.find(part)
    return statement.take(part) if found and is_about_itself(statement, found) else None


def _shares_its_name(statement: Statement, phrase: Phrase) -> bool:
    return bool(stems(phrase.text) & stems(statement.creature) - {"the", "and"})


def is_negated(statement: Statement) -> bool:
    """Whether a negation shares a clause with anything that was understood. Any other is a remark, and is left out."""
    negations = [each.start for each in unexplained(statement, "negation")]
    return any(
        any(clause.start <= start < clause.end for start in negations) and statement.has_understood(clause)
        for clause in statement.words.split("clause_end")
    )


def is_negated_before(statement: Statement, part: str) -> bool:
    """Whether there is a negation earlier in the same clause as the first such phrase."""
    found = statement.words.find(part)
    return bool(found and any(each.find("negation") for each in found.before().split("clause_end")[-1:]))


def is_hedged_before(phrase: Phrase) -> bool:
    """The `only` of `can only be hit by` and the `not` of `is not subject to` belong to those defences."""
    before = phrase.before()
    hedges = (*before.find_all("condition"), *before.find_all("negation"))
    return any(not any(defense.holds(each) for defense in before.find_all("defense")) for each in hedges)


def is_conditional(statement: Statement) -> bool:
    """A condition in brackets that hold nothing understood is a remark, and is left out. So is one in a reason."""
    remarks = [each for each in statement.words.find_all("aside_or_reason") if not statement.has_understood(each)]
    conditions = (each.start for each in unexplained(statement, "condition"))
    is_hedged = any(not any(remark.start <= start < remark.end for remark in remarks) for start in conditions)
    return is_hedged or bool(statement.words.find("victims_state"))


def short_of_its_hedge(statement: Statement) -> Statement | None:
    """The clauses before the one that has a condition or a denial, unless that one is a proviso, or has their save."""
    hedges = (*unexplained(statement, "condition"), *unexplained(statement, "negation"))
    start = min((each.start for each in hedges), default=0)
    joints = [each for each in statement.words.outside_brackets("clause_joint") if 0 < each.start <= start]
    if not joints or statement.words.find("victims_state"):
        return None
    head, tail = joints[-1].before(), joints[-1].onwards()
    opening = next(iter(tail.split("joint_word")), tail)
    if Statement.of(statement.printed(opening)).words.find("proviso"):
        return None
    return None if tail.find("save_word") and not head.find("save_word") else statement.up_to(head)


def may_bear_on_a_fight(statement: Statement) -> bool:
    """Description tells what a creature is or how it lives. It has no power, no word of fighting and no rule."""
    rest = statement.afresh()
    if statement.places and _is_a_portrait(statement.afresh()):
        return False
    describes = rest.take_all("natural_history") or rest.find("describing") or not rest.find("itself")
    return not statement.places or not describes or bool(rest.find("telling_word"))


def _is_a_portrait(statement: Statement) -> bool:
    """One that plainly tells of looks or habits may have numbers, limbs and other creatures in it."""
    is_plain = statement.take_all("natural_history") + list(statement.words.find_all("portrait"))
    return bool(is_plain) and not statement.find("no_portrait")


def unexplained(statement: Statement, part: str) -> list[Phrase]:
    idioms = list(statement.words.find_all("idiom"))
    return [each for each in statement.find_all(part) if not any(idiom.holds(each) for idiom in idioms)]
