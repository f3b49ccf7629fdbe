"""The referee's saved encounters and parties. Each is kept as the YAML that a file would hold."""

from functools import cache
from typing import Any, Literal, NamedTuple

from affray.core.errors import InputError, quote
from affray.core.spelling import fold
from affray.files.document import parse
from affray.files.entries import rules_called
from affray.files.loader import Encounter, example_text, examples, loads, loads_with
from affray.play.storage.store import Missing, Store
from affray.rulesets import register

FileKind = Literal["encounter", "party"]
Document = dict[str, Any]
Recovery = Literal["none", "short", "long", "downtime", "afresh"]
"""A rest by the rules; time enough to mend and replace all but the dead; or forgetting the last fight altogether."""


class SavedFile(NamedTuple):
    """A party's `last_fight` is the one that it goes on from, and `rest` is what it has had since."""

    name: str
    rules: str
    text: str
    last_fight: str | None = None
    rest: Recovery = "none"


def as_document(text: str) -> Document:
    top = parse(text, "the encounter")
    if not isinstance(top.value, dict):
        raise top.error("expected keys and values, such as name and party")
    document: Document = top.plain()
    return document


def rules_in(document: Document) -> str:
    return rules_called(document.get("rules") or register.DEFAULT)


@cache
def example_of(rules: str) -> Document:
    """The shortest example of a rule set."""
    documents = map(as_document, sorted(map(example_text, examples()), key=len))
    return next(each for each in documents if rules_in(each) == rules)


def check(kind: FileKind, text: str) -> Encounter:
    """A party, or an encounter that is for whichever party comes, is checked with an example's other side."""
    document = as_document(text)
    if kind == "party" and "enemies" in document:
        raise InputError("a party has no enemies; save it as an encounter")
    if kind == "encounter" and "party" in document:
        return loads(text)
    missing = "enemies" if kind == "party" else "party"
    example = example_of(rules_in(document))
    return loads_with(text, {missing: example[missing]})


class Library:
    def __init__(self, store: Store, kind: FileKind) -> None:
        self._store, self._kind = store, kind

    def all(self) -> list[SavedFile]:
        rows = self._store.rows("SELECT name, rules, text, last_fight, rest FROM papers WHERE kind = ?", self._kind)
        return sorted((SavedFile(*row) for row in rows), key=lambda paper: fold(paper.name))

    def find(self, name: str) -> SavedFile:
        if paper := next((each for each in self.all() if each.name == name), None):
            return paper
        raise Missing(f"there is no saved {self._kind} called {quote(name)}")

    def save(self, text: str, replaces: str | None = None) -> SavedFile:
        """Only the one that it `replaces` is ever overwritten."""
        checked = check(self._kind, text)
        if not as_document(text).get("name"):
            raise InputError(f"give the {self._kind} a name")
        with self._store.writing() as database:
            kept = {paper.name: paper for paper in self.all()}
            if checked.name != replaces and checked.name in kept:
                raise InputError(f"you have another {self._kind} called {quote(checked.name)}; choose a new name")
            old = kept.get(replaces or "")
            paper = SavedFile(checked.name, checked.rules, text)
            if old and old.rules == paper.rules:
                paper = old._replace(name=paper.name, text=text)
            database.execute("DELETE FROM papers WHERE kind = ? AND name = ?", (self._kind, replaces))
            database.execute("INSERT INTO papers VALUES (?, ?, ?, ?, ?, ?)", (self._kind, *paper))
        return paper

    def remove(self, name: str) -> None:
        self.find(name)
        with self._store.writing() as database:
            database.execute("DELETE FROM papers WHERE kind = ? AND name = ?", (self._kind, name))
