"""Compiling a test's own small functions."""

import inspect
import sys

import pytest

from affray.simulation.native.image import Image
from affray.simulation.native.machine import Loaded
from affray.simulation.native.program import compile_program
from affray.simulation.native.subset import OutsideSubset


def compiled(rule, *kinds):
    """A function that runs the rule as machine code on copies of its arguments, and gives the first as it ends."""
    loaded = Loaded(compile_program(rule, kinds, [sys.modules[rule.__module__]]))

    def run(*values, plain=False):
        images = [Image(value, kind) for value, kind in zip(values, kinds, strict=True)]
        for _ in range(3):
            images[0].enlarge_heap()
        loaded(*(image.address for image in images), plain=plain)
        return images[0].read()

    return run


def complaint_about_last_line(rule, entry, *kinds):
    """Why a rule is refused. The refusal must name and quote its last line, however far it is from the entry."""
    lines, first = inspect.getsourcelines(rule)
    with pytest.raises(OutsideSubset) as refusal:
        compiled(entry, *kinds)
    complaint, source = str(refusal.value).splitlines()
    assert complaint.startswith(f"{inspect.getfile(rule)}:{first + len(lines) - 1}, in {rule.__name__}: ")
    assert source.strip() == lines[-1].strip()
    return complaint
