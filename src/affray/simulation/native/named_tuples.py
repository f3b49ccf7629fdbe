"""Teaches Numba to make a NamedTuple whose last fields are left to their defaults."""

from functools import cache
from types import NoneType
from typing import Any, get_args

from numba import typeof, types
from numba.core.errors import TypingError
from numba.core.imputils import lower_builtin
from numba.core.typing.templates import AbstractTemplate, signature
from numba.extending import typeof_impl

from affray.core.snapshot import field_types
from affray.simulation.native.layout import is_named_tuple

_type_other_class = typeof_impl.dispatch(type)


@typeof_impl.register(type)
def _type_class(cls: type, context: Any) -> Any:
    return _maker(cls) if is_named_tuple(cls) else _type_other_class(cls, context)


def _defaults(cls: Any, given: int) -> list[Any]:
    """The values of the fields that come after so many."""
    left_out = cls._fields[given:]
    if given > len(cls._fields) or not set(left_out) <= set(cls._field_defaults):
        raise TypingError(f"compiled code cannot make a {cls.__name__} of {given} values")
    return [cls._field_defaults[name] for name in left_out]


def _as_declared(given: Any, cls: Any, place: int) -> Any:
    """The caller has checked for None, which Numba cannot see."""
    if not isinstance(given, types.Optional) or place >= len(cls._fields):
        return given
    return given if NoneType in get_args(field_types(cls)[cls._fields[place]]) else given.type


@cache
def _maker(cls: type) -> Any:
    class Make(AbstractTemplate):
        key = cls

        def generic(self, args: tuple[Any, ...], keywords: dict[str, Any]) -> Any:
            given = [_as_declared(types.unliteral(each), cls, place) for place, each in enumerate(args)]
            members = [*given, *map(typeof, _defaults(cls, len(args)))]
            return signature(types.BaseTuple.from_types(members, cls), *given)

    @lower_builtin(cls, types.VarArg(types.Any))
    def make(context: Any, builder: Any, sig: Any, args: Any) -> Any:
        rest = [context.get_constant_generic(builder, typeof(each), each) for each in _defaults(cls, len(args))]
        return context.make_tuple(builder, sig.return_type, [*args, *rest])

    return types.Function(Make)
