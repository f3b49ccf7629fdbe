"""The words that a key of a file takes, read off its schema, so that no second list of them is kept."""

from enum import IntEnum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from pydantic import TypeAdapter, ValidationError

from affray.core.schema import Section

_YES_OR_NO = ("true", "false", "smart", "never")


def bare(annotation: Any) -> Any:
    """Without its validators, and without `| None`."""
    if get_origin(annotation) is Annotated:
        return bare(get_args(annotation)[0])
    if get_origin(annotation) in (Union, UnionType):
        return bare(next(each for each in get_args(annotation) if each is not NoneType))
    return annotation


def choices(annotation: Any) -> list[str]:
    """Every word for a flag or an enum, and none for anything else. Only its own validator knows which it takes."""
    kind = bare(annotation)
    if kind is bool:
        words = list(_YES_OR_NO)
    elif isinstance(kind, type) and issubclass(kind, IntEnum):
        words = [member.name.lower() for member in kind]
    else:
        return []
    adapter = TypeAdapter[Any](annotation)

    def takes(word: str) -> bool:
        try:
            adapter.validate_python(word)
        except ValidationError:
            return False
        return True

    return list(filter(takes, words))


@cache
def settings(file: type[Section], key: str) -> dict[str, list[str]]:
    """For each switch under `house_rules` or `tactics`, its choices, or the examples that its field gives."""
    fields = bare(file.model_fields[key].annotation).model_fields
    return {name: field.examples or choices(field.rebuild_annotation()) for name, field in fields.items()}
