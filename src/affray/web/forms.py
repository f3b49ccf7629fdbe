"""A rule set's file schema, described so that the editor can build forms from it. No form is written by hand."""

from enum import IntEnum
from functools import cache
from typing import Any, Literal, TypedDict, get_args, get_origin

from pydantic.fields import FieldInfo

from affray.core.ruleset import RuleSet
from affray.core.schema import Section, spaced
from affray.core.settings import bare, choices
from affray.prep.variables import any_preparation


class Shape(TypedDict, total=False):
    """`words` are the choices of a `choice`, suggestions for a box, or shorthands for a whole `list` or `section`.

    A section's words stand for its `meanings`, and its `boxes` are the fields that always show. A field whose key
    is `abbreviated` is captioned in capitals.
    """

    abbreviated: bool
    kind: Literal["section", "list", "choice", "number", "text"]
    fields: dict[str, "Shape"]
    boxes: list[str]
    item: "Shape"
    words: list[str]
    meanings: list[Any]
    default: str
    required: bool


@cache
def shape_of(rules: RuleSet) -> Shape:
    return _section(rules.schema, rules, ())


def _section(section: type[Section], rules: RuleSet, within: tuple[type, ...]) -> Shape:
    fields = {
        field.alias or name: _field(field, rules, (*within, section)) for name, field in section.model_fields.items()
    }
    if preparation := any_preparation(rules):
        for key in fields.keys() & preparation.abbreviations:
            fields[key]["abbreviated"] = True
    words = [spaced(name) for name in rules.catalogs.get(section, ())]
    meanings, boxes = [section.expand(word) for word in words], list(rules.boxes.get(section, ()))
    return Shape(kind="section", fields=fields, boxes=boxes, words=words, meanings=meanings)


def _field(field: FieldInfo, rules: RuleSet, within: tuple[type, ...]) -> Shape:
    shape = _shape(field.rebuild_annotation(), rules, within)
    shape["required"] = field.is_required()
    if field.examples:
        of_plain_items = shape["kind"] == "list" and shape["item"]["kind"] == "text"
        (shape["item"] if of_plain_items else shape)["words"] = field.examples
    if isinstance(field.default, IntEnum):
        shape["default"] = field.default.name.lower()
    elif isinstance(field.default, bool) and shape.get("words"):
        yes, no = shape["words"][:2]
        shape["default"] = yes if field.default else no
    elif isinstance(field.default, str) or (isinstance(field.default, int) and field.default >= 0):
        shape["default"] = str(field.default)
    return shape


def _shape(annotation: Any, rules: RuleSet, within: tuple[type, ...]) -> Shape:
    kind = bare(annotation)
    if get_origin(kind) is list:
        return Shape(kind="list", item=_shape(get_args(kind)[0], rules, within))
    if words := choices(annotation):
        return Shape(kind="choice", words=words)
    if isinstance(kind, type) and issubclass(kind, Section) and kind not in within:
        return _section(kind, rules, within)
    return Shape(kind="number" if kind is int else "text")
