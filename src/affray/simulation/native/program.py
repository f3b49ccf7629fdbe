"""A function and all that it calls, optimised as a whole and turned into machine code."""

from collections.abc import Iterable, Sequence
from inspect import getmembers, isfunction
from types import ModuleType
from typing import Any

from llvmlite import binding as llvm
from numba.core.compiler_lock import global_compiler_lock

from affray.simulation.native import functions, lists, machine, named_tuples, objects  # noqa: F401
from affray.simulation.native.kinds import numba_type
from affray.simulation.native.plain import constants
from affray.simulation.native.subset import OutsideSubset

INLINING = {True: 10_000, False: 3_000}
"""By whether the code is plain; LLVM's own is 250. More gains the one nothing, and the other 4% for a longer wait."""


def compile_program(entry: functions.Function, kinds: Sequence[Any], modules: Iterable[ModuleType]) -> bytes:
    """An object file for `machine.Loaded`. `entry` takes those kinds of word, and may call what the modules define."""
    for module in modules:
        for _, function in getmembers(module, isfunction):
            if function.__module__ == module.__name__:
                functions.admit(function)
    with global_compiler_lock:
        program, entry_name = functions.translate_all(entry, tuple(map(numba_type, kinds)))

    target = machine.target()
    plain = _optimised(program.clone(), entry_name, target, plain=True)
    program = _optimised(program, entry_name, target, plain=False)
    program.link_in(plain)

    # A call to something that is not there would end the process that loads it.
    if missing := [
        each.name for each in program.functions if each.is_declaration and not each.name.startswith("llvm.")
    ]:
        cause = f"compiled code cannot call on other libraries, but this leads to {', '.join(missing)}"
        raise OutsideSubset(entry, entry.__code__.co_firstlineno, cause)
    return bytes(target.emit_object(program))


def _optimised(program: Any, entry_name: str, target: Any, *, plain: bool) -> Any:
    program.link_in(llvm.parse_assembly(constants(plain)))
    for symbol in (*program.functions, *program.global_variables):
        if symbol.name == entry_name:
            symbol.name = machine.ENTRIES[plain]
        elif not symbol.is_declaration:
            symbol.linkage = "internal"  # so that it can be inlined, or dropped
    if plain:  # a quick pass drops most of it, so that the slow one has less to do
        _run_passes(program, target, level=1, inlining=50)
    _run_passes(program, target, level=3, inlining=INLINING[plain])
    return program


def _run_passes(program: Any, target: Any, *, level: int, inlining: int) -> None:
    llvm.set_option("affray", f"-inline-threshold={inlining}")
    tuning = llvm.create_pipeline_tuning_options(speed_level=level)
    tuning.loop_vectorization = tuning.loop_unrolling = tuning.loop_interleaving = False  # the lists are short
    passes = llvm.create_pass_builder(target, tuning)
    passes.getModulePassManager().run(program, passes)
