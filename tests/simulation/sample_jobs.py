"""Jobs for a worker to import. They are apart from the tests, so that it need not import pytest too."""

import os
import subprocess
import sys
import time

from affray.core.errors import InputError
from affray.rulesets import register


def pid(progress):
    print("what a job prints is no part of its result", flush=True)
    return os.getpid()


def count(progress):
    for done in range(1, 5):
        progress(done, 4)
    return "counted"


def endless(progress):
    while True:
        progress(1, 2)
        time.sleep(0.01)


def stuck(progress):
    """It starts a process, as compiling does, and never asks whether it should stop."""
    child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])
    progress(child.pid, 1)
    child.wait()


def refuse(progress):
    raise InputError("that is not an encounter")


def fail(progress):
    return 1 / 0


def title_of(rules, progress):
    return register.rule_set(rules).title
