"""Code for fights with no effects, in which each field that is only for effects is known to be 0 or empty.

The program is translated once, and optimised both with that knowledge and without it.
"""

from typing import Any

from llvmlite import ir
from numba.core import cgutils

from affray.simulation.native.kinds import ADDRESS, I64
from affray.simulation.native.layout import HEADER, NotPlain
from affray.simulation.native.optimiser import EMPTY_LIST, IS_PLAIN


def nothing_if_plain(builder: Any, value: Any) -> Any:
    if value.type == ADDRESS:
        nothing = builder.bitcast(_constant(builder, EMPTY_LIST, ir.ArrayType(I64, len(HEADER))), ADDRESS)
    else:
        nothing = value.type(0)
    return builder.select(_is_plain(builder), nothing, value)


def give_up_if_plain(context: Any, builder: Any, condition: Any) -> None:
    with cgutils.if_unlikely(builder, builder.and_(_is_plain(builder), condition)):
        context.call_conv.return_user_exc(builder, NotPlain)


def _is_plain(builder: Any) -> Any:
    return builder.load(_constant(builder, IS_PLAIN, cgutils.bool_t))


def _constant(builder: Any, name: str, kind: Any) -> Any:
    return builder.module.globals.get(name) or cgutils.add_global_variable(builder.module, kind, name)
