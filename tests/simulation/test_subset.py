"""Compiled code means what Python means, or else says where it cannot."""

import random
import sys
from copy import deepcopy
from dataclasses import dataclass, field

import pytest

from affray.engine.dice import Dice
from affray.simulation.native.image import Image
from affray.simulation.native.layout import HeapFull
from affray.simulation.native.machine import Loaded
from affray.simulation.native.program import compile_program
from tests.simulation.programs import compiled, complaint_about_last_line


@dataclass(slots=True)
class Page:
    answers: list[int] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Sum:
    left: int
    right: int
    dice: Dice
    spare: Dice | None
    title: str = ""


def work(page, sum):
    answers, left, right = page.answers, sum.left, sum.right
    for truth in (not answers, not page, not sum.dice, not sum.dice.sides, not sum.spare):
        answers.append(truth)
    if sum.spare is not None:
        answers.append(spare_differs(sum.dice, sum.spare))
    answers.append(left // right)
    answers.append(left % right)
    answers.append(left >> 2)
    answers.insert(left, 77)
    answers.append(answers.pop(right))


def spare_differs(dice: Dice, spare: Dice):
    return dice != spare


@pytest.fixture(scope="module")
def compiled_work():
    return compiled(work, Page, Sum)


def test_truth_division_and_lists_are_as_in_python(compiled_work):
    rng, dice = random.Random(1), [Dice(), Dice((6,)), Dice((), 2)]
    for _ in range(500):
        page = Page([5] * rng.randint(0, 2))
        sum = Sum(rng.randint(-15, 15), rng.choice([-7, -2, -1, 1, 3]), rng.choice(dice), rng.choice([*dice, None]))
        expected = deepcopy(page)
        work(expected, sum)
        assert compiled_work(page, sum) == expected, sum


@pytest.mark.parametrize(("right", "error"), [(0, ZeroDivisionError), (9, IndexError), (-10, IndexError)])
def test_errors_are_as_in_python(compiled_work, right, error):
    for run in (work, compiled_work):
        with pytest.raises(error):
            run(Page(), Sum(1, right, Dice(), None))


def test_a_list_cannot_grow_past_its_heap():
    pages, sums = Image(Page([5]), Page), Image(Sum(1, 1, Dice(), None), Sum)
    with pytest.raises(HeapFull):
        Loaded(compile_program(work, [Page, Sum], [sys.modules[__name__]]))(pages.address, sums.address)


# Each of these goes wrong on its last line.


def makes_a_list(page, sum):
    return len([1, 2])


def makes_a_dataclass(page, sum):
    return Dice()


def halves(page, sum):
    page.answers.append(sum.left / 2)


def prints(page, sum):
    print(sum.left)


def reads_text(page, sum):
    page.answers.clear()
    return sum.title


def misspells(page, sum):
    page.answers.clear()
    return sum.lfet


def replaces_a_list(page, sum):
    page.answers.clear()
    page.answers = page.answers


def recurses(page, sum):
    page.answers.clear()
    recurses(page, sum)


def passes_too_much(page, sum):
    page.answers.clear()
    spare_differs(sum.dice, sum.dice, sum.dice)


@pytest.mark.parametrize(
    ("rule", "cause"),
    [
        (makes_a_list, "cannot make a list"),
        (makes_a_dataclass, "cannot make a Dice"),
        (halves, "cannot use fractions"),
        (prints, "cannot call `print`"),
        (reads_text, "cannot read text, such as Sum.title"),
        (misspells, "Unknown attribute 'lfet'"),
        (replaces_a_list, "cannot assign to Page.answers"),
        (recurses, "cannot recurse"),
        (passes_too_much, "too many positional arguments"),
    ],
)
def test_what_is_outside_the_subset_is_named_with_its_line(rule, cause):
    def caller(page, sum):
        rule(page, sum)

    assert cause in complaint_about_last_line(rule, caller, Page, Sum)
