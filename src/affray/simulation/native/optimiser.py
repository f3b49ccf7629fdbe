"""Turning a translated program into an object file, for plain fights or for any. It needs no Numba."""

import re
import sys
from queue import SimpleQueue
from typing import Any

from llvmlite import binding as llvm

from affray.simulation import lifeline
from affray.simulation.native import machine
from affray.simulation.native.layout import CAPACITY, HEADER

IS_PLAIN, EMPTY_LIST = "affray_is_plain", "affray_empty_list"

TUNING = {
    True: {"profile-summary-hot-count": 5_000, "hot-callsite-threshold": 100_000},
    False: {
        "profile-summary-hot-count": 4_000,
        "hot-callsite-threshold": 3_000,
        "inline-threshold": 40,
        "enable-module-inliner": 1,
        "enable-misched": 0,
        "disable-machine-licm": 1,
    },
}
"""LLVM's options, by whether the code is plain.

They say how often in a `profile.SHARE` a call is made to be hot, and how much is then inlined. More inlining gains a
few parts in a hundred, for a far longer wait. The code for effects is large, so all of its inlining is done before any
of it is simplified, and not a level at a time, and it goes without two passes that gain it nothing.
"""

SHORT = 25
"""The most instructions that a function has if it is inlined everywhere, as `Creature.has` is."""

_BODY = re.compile(r"^define .*?^}", re.MULTILINE | re.DOTALL)


def tidy(program: Any, entry_name: str) -> None:
    """A quick pass that leaves far less to read for all that follows."""
    for symbol in (*program.functions, *program.global_variables):
        if symbol.name != entry_name and not symbol.is_declaration:
            symbol.linkage = "internal"  # so that it can be inlined, or dropped
    passes = llvm.create_new_module_pass_manager()
    passes.add_sroa_pass()
    passes.add_instruction_combine_pass()
    passes.add_simplify_cfg_pass()
    passes.add_global_dead_code_eliminate_pass()
    passes.run(program, _pass_builder(machine.target(), level=1))


def inline_short_functions(program: Any, entry_name: str) -> None:
    """Before the rehearsal, which then learns how their branches go in each place, and not on average."""
    defined = [function for function in program.functions if not function.is_declaration]
    bodies = _BODY.findall(str(program))  # llvmlite is slow to give one function's instructions
    for function, body in zip(defined, bodies, strict=True):
        if function.name != entry_name and body.count("\n  ") <= SHORT:
            function.add_function_attribute("alwaysinline")
    passes = llvm.create_new_module_pass_manager()
    passes.add_always_inliner_pass()
    passes.add_sroa_pass()
    passes.add_ipsccp_pass()
    passes.add_simplify_cfg_pass()
    passes.add_instruction_combine_pass()
    passes.add_jump_threading_pass()
    passes.add_simplify_cfg_pass()
    passes.add_dead_arg_elimination_pass()
    passes.add_global_dead_code_eliminate_pass()
    passes.run(program, _pass_builder(machine.target(), level=1))


def complete(program: Any, entry_name: str, *, plain: bool) -> None:
    """Say which fights it is for."""
    program.link_in(llvm.parse_assembly(_constants(plain)))
    for name in (IS_PLAIN, EMPTY_LIST):
        program.get_global_variable(name).linkage = "internal"
    program.get_function(entry_name).name = machine.ENTRIES[plain]


def object_file(program: Any, entry_name: str, *, plain: bool) -> bytes:
    target = machine.target()
    complete(program, entry_name, plain=plain)
    for option, value in TUNING[plain].items():
        llvm.set_option("affray", f"-{option}={value}")
    builder = _pass_builder(target, level=2)
    builder.getModulePassManager().run(program, builder)
    return bytes(target.emit_object(program))


def _constants(plain: bool) -> str:
    """What the program lacks until now. The empty list's capacity is below 0, so that it cannot be resized."""
    header = ", ".join(f"i64 {-1 if word == CAPACITY else 0}" for word in HEADER)
    return f"@{IS_PLAIN} = constant i1 {int(plain)}\n@{EMPTY_LIST} = constant [{len(HEADER)} x i64] [{header}]"


def _pass_builder(target: Any, *, level: int) -> Any:
    tuning = llvm.create_pipeline_tuning_options(speed_level=level)
    tuning.loop_vectorization = tuning.loop_unrolling = tuning.loop_interleaving = False  # the lists are short
    return llvm.create_pass_builder(target, tuning)


def optimise_plain(entry_name: str) -> None:
    """As a process of its own. It is sent bitcode, and prints the object file for plain fights."""
    bitcode = SimpleQueue[bytes]()
    lifeline.hold(bitcode.put)
    sys.stdout.buffer.write(object_file(llvm.parse_bitcode(bitcode.get()), entry_name, plain=True))
