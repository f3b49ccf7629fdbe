"""The examples in the docstrings of `marks` are true, and each is decided by the heuristic that gives it."""

import inspect
import re

import pytest

from affray.statblocks.forms import marks

EXAMPLE = re.compile(r"(?:`([^`]+)` )?(?:in|or) `([^`]+)`")
HEURISTICS = re.findall(r"(?:return|if) (_\w+)\(word\)", inspect.getsource(marks._is_label))


def examples(docstring):
    word = None
    for named, line in EXAMPLE.findall(docstring):
        word = named or word
        yield word, line.replace("\\n", "\n")


@pytest.mark.parametrize("name", HEURISTICS)
def test_a_heuristic_tells_its_examples_apart(name, monkeypatch):
    heuristic, asked = getattr(marks, name), []
    monkeypatch.setattr(marks, name, lambda word: asked.append(word.text) or heuristic(word))

    def is_label(word, line):
        asked.clear()
        found = [line[mark.start : mark.end].strip(" :") for mark in marks.marks_in(line)]
        assert word in asked or name == "_needs_a_colon", line
        return word in found

    label, *others = examples(heuristic.__doc__)
    assert is_label(*label)
    assert others
    assert not any(is_label(*other) for other in others)


def test_a_word_that_is_all_of_a_value_starts_no_field():
    assert [mark.label.name for mark in marks.marks_in("Damage: Special 1d4")] == ["DAMAGE"]
