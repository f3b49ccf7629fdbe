"""Copying a fight's state. Frozen dataclasses and tuples never change, so copies share them."""

from collections.abc import Callable
from dataclasses import fields, is_dataclass
from functools import cache
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

T = TypeVar("T")


@cache
def field_types(cls: type) -> dict[str, Any]:
    """The annotation of each field of a dataclass or a NamedTuple, in order."""
    hints = get_type_hints(cls)
    return {field.name: hints[field.name] for field in fields(cls)} if is_dataclass(cls) else hints


def is_frozen(cls: Any) -> bool:
    return bool(cls.__dataclass_params__.frozen)


@cache
def is_mutable(kind: Any) -> bool:
    return get_origin(kind) is list or (is_dataclass(kind) and not is_frozen(kind))


def clone(state: T) -> T:
    """What `copy.deepcopy` gives, but quick enough to do before every fight and every step."""
    kind: type = type(state)
    copy: T = _copier(kind)(state)
    return copy


@cache
def _copier(kind: Any) -> Callable[[Any], Any]:
    if get_origin(kind) is list:
        (item,) = get_args(kind)
        if not is_mutable(item):
            return list.copy
        copy_item = _copier(item)
        return lambda items: [copy_item(each) for each in items]

    kinds = field_types(kind)
    deep = [(name, _copier(each)) for name, each in kinds.items() if is_mutable(each)]

    def copy(original: Any) -> Any:
        if type(original) is not kind:
            return clone(original)
        contents = {name: getattr(original, name) for name in kinds}
        for name, copy_field in deep:
            contents[name] = copy_field(contents[name])
        return kind(**contents)

    return copy
