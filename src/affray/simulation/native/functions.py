"""Lets compiled code call plain Python functions.

Numba's own way, `register_jitable`, optimises and emits every function together with all that it calls, so
the deepest rules are compiled dozens of times over. Here each is translated once, into one library, which is
optimised when it is whole.
"""

import inspect
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, get_args

from numba import types
from numba.core import compiler, registry
from numba.core.imputils import lower_builtin
from numba.core.typing.templates import AbstractTemplate, infer_global, signature
from numba.extending import intrinsic

OPTIONS = {"_nrt": False, "error_model": "numpy"}

Function = Callable[..., Any]


@cache
def library() -> Any:
    """Every function translated so far. Linking it into an entry point closes it."""
    return registry.cpu_target.target_context.codegen().create_library("rules")


@cache
def _translate(function: Function, args: tuple[Any, ...]) -> Any:
    flags = compiler.Flags()
    flags.no_compile = flags.no_cpython_wrapper = flags.no_cfunc_wrapper = True
    flags.error_model = OPTIONS["error_model"]
    target = registry.cpu_target
    return compiler.compile_extra(
        target.typing_context, target.target_context, function, args, None, flags, {}, library=library()
    )


@intrinsic
def link(typing: Any) -> Any:
    """The last statement of an entry point. What it does not call itself becomes private, and so is inlined."""

    def lower(context: Any, builder: Any, sig: Any, args: Any) -> Any:
        for function in library().get_defined_functions():
            if function.name not in builder.module.globals:
                function.linkage = "internal"
        context.add_linking_libs([library()])
        return context.get_dummy_value()

    return types.none(), lower


def start_afresh() -> None:
    """Forget what has been translated, so that another entry point gets a library of its own."""
    library.cache_clear()
    _translate.cache_clear()


def _declared(function: Function, args: Sequence[Any]) -> tuple[Any, ...]:
    """The types to translate it for: as few variants as can be, since each is compiled separately."""
    declared = []
    for place, parameter in enumerate(inspect.signature(function).parameters.values()):
        given = types.unliteral(args[place]) if place < len(args) else types.Omitted(parameter.default)
        if isinstance(given, types.Optional) and type(None) not in get_args(parameter.annotation):
            given = given.type  # the caller has checked for None, which Numba cannot see
        declared.append(given)
    return tuple(declared)


def signature_of(function: Function, args: Sequence[Any]) -> Any:
    whole = _translate(function, _declared(function, args)).signature
    return whole.replace(args=whole.args[: len(args)])


def call(context: Any, builder: Any, function: Function, args: Sequence[Any], values: Sequence[Any]) -> Any:
    translated = _translate(function, _declared(function, args))
    omitted = [context.get_dummy_value()] * (len(translated.signature.args) - len(values))
    return context.call_internal(builder, translated.fndesc, translated.signature, [*values, *omitted])


@cache
def _lower_calls_to(function: Function) -> None:
    lower_builtin(function, types.VarArg(types.Any))(
        lambda context, builder, sig, values: call(context, builder, function, sig.args, values)
    )


@cache
def admit(function: Function) -> None:
    """Make a function callable from compiled code. It is translated only if something does call it."""
    _lower_calls_to(function)

    @infer_global(function)
    class Call(AbstractTemplate):
        def generic(self, args: tuple[Any, ...], keywords: dict[str, Any]) -> Any:
            return None if keywords else signature_of(function, args)


@cache
def bound(method: Function, owner: Any) -> Any:
    """The type of `owner.method`."""
    _lower_calls_to(method)

    class Call(AbstractTemplate):
        key = method

        def generic(self, args: tuple[Any, ...], keywords: dict[str, Any]) -> Any:
            whole = signature_of(method, (owner, *args))
            return None if keywords else signature(whole.return_type, *whole.args[1:], recvr=owner)

    return types.BoundFunction(Call, owner)
