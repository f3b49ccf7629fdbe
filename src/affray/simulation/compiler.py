"""Compiling a rule set in another process, where the compiler's hold on the interpreter delays nobody."""

import subprocess
import sys
import time

from affray.core.ruleset import RuleSet
from affray.encounters import register

USUAL_SECONDS = 15
"""About what compiling a rule set takes. A shorter job does not repay it."""

_SECONDS_TO_JUDGE = 0.25


def compile_now(rules: RuleSet) -> None:
    from affray.simulation.native.engine import load

    load(rules)


def compile_in_background(rules: RuleSet) -> "subprocess.Popen[bytes]":
    command = [sys.executable, "-P", "-m", __name__, rules.name]
    return subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


class Standby:
    """Nobody waits for the compiler. If a job would repay it, it works alongside until it is ready."""

    def __init__(self, rules: RuleSet, fights: int) -> None:
        self._rules, self.fights = rules, fights
        self._played, self._began = 0, time.perf_counter()
        self._process: subprocess.Popen[bytes] | None = None

    def ready_after(self, fights: int) -> bool:
        """Hear that so many more have been interpreted, and say whether compiled code can now take over."""
        self._played += fights
        seconds = time.perf_counter() - self._began
        left = seconds * (self.fights - self._played) / max(1, self._played)
        if self._process is None and seconds > _SECONDS_TO_JUDGE and left > USUAL_SECONDS:
            self._process = compile_in_background(self._rules)
        return self._process is not None and self._process.poll() == 0

    def close(self) -> None:
        if self._process:
            self._process.kill()
            self._process.wait()


if __name__ == "__main__":
    compile_now(register.rule_set(sys.argv[1]))
