"""The steps by which Numba translates one function: its own, less all that the subset has no use for."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from numba.core import compiler, interpreter, ir_utils, ssa, typed_passes, typing, untyped_passes
from numba.core.compiler_machinery import FunctionPass, PassManager, register_pass
from numba.core.rewrites import static_getitem, static_raise

from affray.simulation.native.lowering import Lower


class _Typing(typing.Context):
    """Remembers what each name, attribute and call gives, which is slow to find and is asked again and again."""

    def __init__(self) -> None:
        self._resolved: dict[tuple[Any, ...], Any] = {}
        self._types_by_id: dict[int, tuple[object, Any]] = {}  # each value is kept, so that no other takes its id
        self.resolve_getattr = cache(super().resolve_getattr)
        super().__init__()

    def resolve_value_type(self, value: object) -> Any:
        if id(value) not in self._types_by_id:
            self._types_by_id[id(value)] = value, super().resolve_value_type(value)
        return self._types_by_id[id(value)][1]

    def resolve_function_type(self, function: Any, args: Sequence[Any], keywords: Any) -> Any:
        key = function, *args, *dict(keywords).items()
        if key not in self._resolved:
            self._resolved[key] = super().resolve_function_type(function, args, keywords)
        return self._resolved[key]


typing_context = cache(_Typing)


class _Interpreter(interpreter.Interpreter):
    def post_process(self, peepholes: Any, statements: Any) -> Any:
        """The other tidyings are for `with`, `try`, dicts and keywords."""
        return interpreter.peep_hole_list_to_tuple(statements)


@register_pass(mutates_CFG=True, analysis_only=False)
class _ReadBytecode(FunctionPass):
    """And mark which indexes and exceptions are constants."""

    _name = "affray_read_bytecode"

    def __init__(self) -> None:
        super().__init__()

    def run_pass(self, state: Any) -> None:
        state.func_ir = _Interpreter(state.func_id).interpret(state.bc)
        blocks = state.func_ir.blocks
        for rewrite in (static_getitem.RewriteConstGetitems(state), static_raise.RewriteConstRaises(state)):
            for label, block in blocks.items():
                if rewrite.match(state.func_ir, block, None, None):
                    blocks[label] = rewrite.apply()


@register_pass(mutates_CFG=False, analysis_only=False)
class _AssignOnce(FunctionPass):
    """Numba's own step goes on to work out when each variable could be freed, and here none holds anything to free."""

    _name = "affray_assign_once"

    def __init__(self) -> None:
        super().__init__()

    def run_pass(self, state: Any) -> None:
        state.func_ir = ssa.reconstruct_ssa(state.func_ir)
        state.func_ir._definitions = ir_utils.build_definitions(state.func_ir.blocks)


@register_pass(mutates_CFG=True, analysis_only=False)
class _Lowering(typed_passes.BaseNativeLowering):
    _name = "affray_lowering"
    lowering_class = Lower


_STEPS = (
    _ReadBytecode,
    untyped_passes.FixupArgs,
    untyped_passes.DeadBranchPrune,
    untyped_passes.RewriteDynamicRaises,
    _AssignOnce,
    untyped_passes.DeadBranchPrune,
    typed_passes.NopythonTypeInference,
    _Lowering,
    typed_passes.NoPythonBackend,
)


class _Steps(PassManager):
    def _runPass(self, index: int, step: Any, state: Any) -> None:  # noqa: N802
        """Without the timing and the tracing, which for a short function take longer than most steps."""
        step.analysis = self._analysis
        step.run_pass(state)


class Pipeline(compiler.CompilerBase):
    def define_pipelines(self) -> list[Any]:
        steps = _Steps("affray")
        for step in _STEPS:
            steps.add_pass(step)
        steps.finalize()
        return [steps]
