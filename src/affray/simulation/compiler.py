"""Compiling a rule set in another process, where the compiler's hold on the interpreter delays nobody."""

import subprocess
import sys

from affray.core.ruleset import RuleSet
from affray.encounters import register

USUAL_SECONDS = 15
"""About what compiling a rule set takes. A shorter job does not repay it."""


def compile_now(rules: RuleSet) -> None:
    from affray.simulation.native.engine import load

    load(rules)


def compile_in_background(rules: RuleSet) -> "subprocess.Popen[bytes]":
    command = [sys.executable, "-P", "-m", __name__, rules.name]
    return subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


if __name__ == "__main__":
    compile_now(register.rule_set(sys.argv[1]))
