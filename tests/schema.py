"""Walking a rule set's schema: its sections, their keys, and the words that each key takes."""

import inspect
import re
from typing import get_args

from pydantic import TypeAdapter, ValidationError, WrapValidator

from affray.core.schema import Section
from affray.core.settings import choices

OTHER_SPELLINGS = {"yes", "no", "on", "off"}
"""Of `true` and `false`."""


def fields_of(section):
    section.model_rebuild()
    return {field.alias or name: field for name, field in section.model_fields.items()}


def section_in(annotation):
    """The section that a key holds, alone or in lists. None if it holds plain values."""
    if isinstance(annotation, type) and issubclass(annotation, Section):
        return annotation
    return next(filter(None, map(section_in, get_args(annotation))), None)


def sections(section, path=(), within=()):
    """This section and all those within it, each with the keys that lead to it. One inside itself is not opened."""
    yield path, section
    if section in within:
        return
    for key, field in fields_of(section).items():
        if inner := section_in(field.annotation):
            yield from sections(inner, (*path, key), (*within, section))


def words_of(field):
    """Its choices, the names in its catalogue, its examples, and any word that stands for a number."""
    annotation = field.rebuild_annotation()
    words = {*choices(annotation), *_offered(annotation), *_stand_ins(field), *(field.examples or ())}
    return words - OTHER_SPELLINGS


def _offered(annotation):
    """What the error offers in place of a word that it does not know."""
    try:
        TypeAdapter(annotation).validate_python("zzzz")
    except ValidationError as error:
        if offer := re.search("choose from (.*)", error.errors()[0]["msg"]):
            return offer[1].split(", ")
    return []


def _stand_ins(field):
    """`all`, in `targets: all`."""
    wrappers = (each.func for each in field.metadata if isinstance(each, WrapValidator))
    return filter(None, (inspect.getclosurevars(wrapper).nonlocals.get("word") for wrapper in wrappers))
