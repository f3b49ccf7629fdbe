"""The words of a played sentence that are not played. Every word is understood, or is idle, or is quoted."""

from affray.statblocks.abilities.grammar import Phrase
from affray.statblocks.abilities.hedges import unexplained
from affray.statblocks.abilities.statements import Statement
from affray.statblocks.clauses import stems


def left_out(statement: Statement, *idle: str) -> list[str]:
    """Each unread stretch with a word that is in no idle phrase. A number or a condition is never idle."""
    stretches = [_stretch_round(word, statement) for word in _loose_words(statement, idle or ("idle",))]
    joined: list[Phrase] = []
    for each in sorted([*stretches, *statement.unknown]):
        if joined and each.start <= joined[-1].end + len(", "):
            joined[-1] = joined[-1]._replace(end=max(each.end, joined[-1].end))
        else:
            joined.append(each)
    texts = [*(statement.printed(each).strip(",: ") for each in joined), statement.tail]
    return [_with_whole_brackets(text) for text in texts if text]


def _loose_words(statement: Statement, idle: tuple[str, ...]) -> list[Phrase]:
    label = statement.words.find("label") if statement.heading else None
    spare = [*(each for part in idle for each in statement.words.find_all(part)), *filter(None, [label])]
    name = stems(statement.creature)
    words = [each for each in unexplained(statement, "word") if not name & stems(each.text)]
    words = [each for each in words if not any(phrase.holds(each) for phrase in spare)]
    words += unexplained(statement, "hedge")
    skipped = (each for each in statement.skipped_words() if not name & stems(each.text))
    words += [each for each in skipped if not label or not label.holds(each)]
    return [each for each in words if not any(item.holds(each) for item in statement.unknown)]


def _stretch_round(word: Phrase, statement: Statement) -> Phrase:
    """As much of its clause as was not understood; or all of it, for a word that was skipped amid a phrase."""
    words = () if statement.has_understood(word) else statement.words.find_all("word")
    read = filter(statement.has_understood, words)
    stops = [*statement.words.find_all("any_clause_end"), *read]
    start = max((stop.end for stop in stops if stop.end <= word.start), default=0)
    end = min((stop.start for stop in stops if stop.start >= word.end), default=len(word.line))
    joint = Phrase(word.line, start, word.start).find("opening_joint")
    dangling = Phrase(word.line, word.end, end).find("dangling") if end < len(word.line) else None
    return Phrase(
        word.line, joint.end if joint and joint.start == start else start, dangling.start if dangling else end
    )


def _with_whole_brackets(text: str) -> str:
    unclosed = text.count("(") - text.count(")")
    return "(" * -unclosed + text + ")" * unclosed
