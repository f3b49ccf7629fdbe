"""Typing in a box on a sheet."""

from affray.files.sheets.annotations import Annotator
from affray.files.sheets.boxes import Box
from affray.files.sheets.picks import Picker
from affray.files.sheets.shapes import shapes_of


def choices(rules, section, key, words, side="party", **entry):
    annotator = Annotator(shapes_of(rules), {side: [entry]})
    box = Box(annotator, annotator.bearer(side, 0), annotator.shapes.classes[section], key)
    return Picker(box, in_one_turn=side == "enemies").choices(words)
