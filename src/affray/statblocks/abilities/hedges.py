"""The words that keep a statement from being taken at face value."""

from affray.statblocks.abilities.grammar import Phrase
from affray.statblocks.abilities.statements import Statement
from affray.statblocks.clauses import stems


def is_about_a_few(statement: Statement, creature: str) -> bool:
    """`A few can breathe fire`, or `The queen stings`, unless the creature is the queen."""
    return any(not names(each, creature) for each in statement.find_all("variant"))


def is_about_them_all(statement: Statement, creature: str) -> bool:
    """`A newt has...`, with which a paragraph comes back from a few of the kind. `Such a newt` does not."""
    opening = statement.words.find("opening_subject")
    return bool(opening and names(opening, kind_of(creature)) and not statement.words.find("that_one"))


def is_about_itself(phrase: Phrase, creature: str) -> bool:
    """`Trolls are immune`, or a bare `Immune`; but not `Elves are immune`."""
    subject = phrase.before()
    if label := subject.find("label"):
        subject = Phrase(subject.line, label.end, subject.end)
    clause = next(reversed(subject.split("clause_end")), subject)
    if clause.find("itself") and not clause.find("others_as_subject"):
        return True
    if subject.find("itself") or names(subject, creature):
        return not any(not names(each, creature) for each in subject.find_all("others_as_subject"))
    return subject.start >= subject.end or subject.is_a("no_subject")


def kind_of(creature: str) -> str:
    """`sentinel`, for a Grave Sentinel or a `Sentinel, Grave`."""
    return "".join(creature.partition(",")[0].lower().split()[-1:])


def names(phrase: Phrase, creature: str) -> bool:
    return bool(stems(phrase.text) & stems(creature) - {"the", "and"})


def is_negated(statement: Statement) -> bool:
    """Whether a negation shares a clause with anything that was understood. Any other is a remark, and is left out."""
    negations = [each.start for each in _unexplained(statement, "negation")]
    return any(
        any(clause.start <= start < clause.end for start in negations) and statement.has_understood(clause)
        for clause in statement.words.split("clause_end")
    )


def is_negated_before(statement: Statement, part: str) -> bool:
    """Whether there is a negation earlier in the same clause as the first such phrase."""
    found = statement.words.find(part)
    return bool(found and any(each.find("negation") for each in found.before().split("clause_end")[-1:]))


def is_hedged_before(phrase: Phrase) -> bool:
    return bool(phrase.before().find("condition") or phrase.before().find("negation"))


def is_conditional(statement: Statement) -> bool:
    """A condition in brackets that hold nothing understood is a remark, and is left out."""
    remarks = [each for each in statement.words.find_all("aside") if not statement.has_understood(each)]
    conditions = (each.start for each in _unexplained(statement, "condition"))
    is_hedged = any(not any(remark.start <= start < remark.end for remark in remarks) for start in conditions)
    return is_hedged or bool(statement.words.find("victims_state"))


def left_out(statement: Statement, *, others: str = "fate") -> list[str]:
    """Each condition, negation, number and word for another ability that was not understood, with its clause."""
    clauses: list[Phrase] = []
    label = statement.words.find("label")
    words = [each for part in ("ability_word", others) for each in _unexplained(statement, part)]
    words = [each for each in words if not label or each.start >= label.end]
    for hedge in sorted([*_unexplained(statement, "hedge"), *words]):
        if not clauses or hedge.start >= clauses[-1].end:
            clauses.append(_clause_from(hedge, statement))
    clauses += [item for item in statement.unknown if not any(each.start <= item.start < each.end for each in clauses)]
    return [text for each in sorted(clauses) if (text := statement.printed(each).strip(",:() "))]


def _unexplained(statement: Statement, part: str) -> list[Phrase]:
    idioms = list(statement.words.find_all("idiom"))
    return [
        hedge
        for hedge in statement.find_all(part)
        if not any(idiom.start <= hedge.start < idiom.end for idiom in idioms)
    ]


def _clause_from(hedge: Phrase, statement: Statement) -> Phrase:
    """A condition starts a clause. Anything else is shown with the words before it too."""
    stops = list(statement.words.find_all("clause_end"))
    end = next((stop.start for stop in stops if stop.start >= hedge.end - len(", ")), len(hedge.line))
    if not hedge.is_a("condition") and not hedge.is_a("until"):
        return Phrase(hedge.line, max((stop.end for stop in stops if stop.end <= hedge.start), default=0), end)
    return Phrase(hedge.line, hedge.start, end)
