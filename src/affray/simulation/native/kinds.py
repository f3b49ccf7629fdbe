"""The type that Numba gives to each kind of value in an image."""

from dataclasses import is_dataclass
from functools import cache
from types import UnionType
from typing import Any, get_origin

from llvmlite import ir
from numba import types
from numba.extending import models, register_model

from affray.core.snapshot import field_types
from affray.simulation.native.layout import is_enum, is_named_tuple, item_of, without_none

I64 = ir.IntType(64)
ADDRESS = I64.as_pointer()


class Object(types.Type):
    """A reference to a dataclass."""

    def __init__(self, cls: type) -> None:
        self.cls = cls
        super().__init__(f"{cls.__module__}.{cls.__qualname__}")


class Items(types.IterableType):
    """A reference to a list, or to a tuple of any length."""

    def __init__(self, kind: Any) -> None:
        self.item = item_of(kind)
        self.growable = get_origin(kind) is list
        super().__init__(f"{get_origin(kind).__name__}[{numba_type(self.item)}]")

    @property
    def iterator_type(self) -> "Cursor":
        return Cursor(self)


class Cursor(types.SimpleIteratorType):
    def __init__(self, items: Items) -> None:
        self.items = items
        super().__init__(f"iter({items})", numba_type(items.item))


@register_model(Object)
@register_model(Items)
class _ReferenceModel(models.PrimitiveModel):
    def __init__(self, manager: Any, kind: Any) -> None:
        super().__init__(manager, kind, ADDRESS)


@cache
def numba_type(kind: Any) -> Any:
    if isinstance(kind, types.Type):
        return kind
    if isinstance(kind, UnionType):
        return types.Optional(numba_type(without_none(kind)))
    if item_of(kind) is not None:
        return Items(kind)
    if is_dataclass(kind):
        return Object(kind)  # type: ignore[arg-type]
    if is_named_tuple(kind):
        return types.BaseTuple.from_types([numba_type(each) for each in field_types(kind).values()], kind)
    if is_enum(kind):
        return types.IntEnumMember(kind, types.int64)
    return {int: types.int64, bool: types.boolean}[kind]
