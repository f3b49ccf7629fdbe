"""What effects cost the compiled simulator, in one run: python benchmarks/effects.py [RULES ...]

Exits with 1 if a figure misses its target. It needs a git clone and an idle core.
"""

import json
import sys
import time
from pathlib import Path
from typing import Any

import yaml
from against_release import Bench, bench, rounds_a_second, speed_over

RELEASE = "31dccd1"
EXAMPLES = {"osr": "toll-bridge", "osrplus": "mill-race"}
"""Four heroes against nine enemies, with no effects."""

PARALYSIS = {"save": "negates", "condition": "paralyzed", "rounds": "1d2"}
VENOM = {"save": "negates", "damage": "1d4", "type": "poison"}
THORNS = {"name": "thorns", "when": "struck", "save": "negates", "damage": 1}
PAIRS: dict[str, dict[str, Any]] = {
    "paralysis and regeneration": {"on_hit": PARALYSIS, "regenerates": 1},
    "venom and resistance": {"on_hit": VENOM, "resists": "edged"},
    "thorns and rising again": {"abilities": [THORNS], "rises": True},
}


def with_effects(plain: Path, effects: dict[str, Any]) -> Path:
    """The same encounter, with those two on every monster."""
    file = yaml.safe_load(plain.read_text(encoding="utf-8"))
    for enemy in file["enemies"]:
        for key, value in effects.items():
            (enemy["weapons"][0] if key == "on_hit" else enemy)[key] = value
    written = plain.with_suffix(".json")
    written.write_text(json.dumps(file), encoding="utf-8")
    return written


def report(name: str, value: float, met: bool, target: str) -> bool:
    print(f"  {name:<54}{value:7.2f}   {target}{'' if met else '   MISSED'}", flush=True)
    return met


def measure(both: Bench, rules: str) -> bool:
    print(f"{rules}, on {EXAMPLES[rules]}")
    plain, began = both.example(EXAMPLES[rules]), time.perf_counter()
    rounds_a_second(both.now, plain)  # the cache is empty, so this compiles
    seconds = time.perf_counter() - began
    speed = speed_over((both.now, plain), (both.then, plain))
    met = [
        report("seconds to compile", seconds, seconds < 60, "under 60"),
        report(f"speed with no effects / {RELEASE}", speed, speed >= 1, "at least 1"),
    ]
    for name, effects in PAIRS.items():
        cost = speed_over((both.now, plain), (both.now, with_effects(plain, effects)))
        met.append(report(f"cost of a round with {name} / none", cost, cost <= 2, "at most 2"))
    return all(met)


if __name__ == "__main__":
    with bench(RELEASE) as players:
        results = [measure(players, rules) for rules in sys.argv[1:] or EXAMPLES]
    sys.exit(not all(results))
