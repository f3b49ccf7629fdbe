"""Generated encounters, under any rules."""

import json
import random
from importlib import import_module

import affray


def generated(rules, count):
    generate = import_module(f"tests.{rules}.generate")
    for seed in range(count):
        yield seed, affray.loads(json.dumps(generate.encounter(random.Random(seed))))


def check(rules, fight):
    import_module(f"tests.{rules}.invariants").check(fight)
