"""The simulator's speed and memory, as ratios taken in one run: python benchmarks/simulator.py [RULES ...]

Exits with 1 if a ratio misses its target. It needs two idle cores, and Linux or macOS for the memory figures.
"""

import json
import os
import resource
import subprocess
import sys
import tempfile
import time

import yaml

import affray
from affray.files.loader import example_text

EXAMPLES = {"osr": "toll-bridge", "osrplus": "mill-race"}
"""Four heroes against nine enemies."""


def rates(*jobs: tuple[affray.Encounter, int, str, int]) -> list[float]:
    """Fights a second for each job, at its best of five. They take turns, so that a slow spell falls on all alike."""
    turns = [
        [
            fights / affray.simulate(encounter, fights, seed=1, engine=engine, threads=threads).seconds
            for encounter, fights, engine, threads in jobs
        ]
        for _ in range(5)
    ]
    return list(map(max, *turns))


def tenfold(example: str) -> affray.Encounter:
    file = yaml.safe_load(example_text(example))
    for entry in (*file["party"], *file["enemies"]):
        entry["count"] = 10 * entry.get("count", 1)
    return affray.loads(json.dumps(file))


def in_another_process(*arguments: str) -> str:
    return subprocess.run([sys.executable, __file__, *arguments], capture_output=True, text=True, check=True).stdout


def peak_memory(example: str, fights: int) -> int:
    return int(in_another_process("--peak", example, str(fights)))


def measure(rules: str) -> bool:
    example = EXAMPLES[rules]
    encounter = affray.load(example)
    began = time.perf_counter()
    peak_memory(example, 1)  # the cache is empty, so this compiles
    compiling = time.perf_counter() - began

    interpreted, compiled, threaded, crowd = rates(
        (encounter, 500, "python", 1),
        (encounter, 200_000, "compiled", 1),
        (encounter, 400_000, "compiled", 2),
        (tenfold(example), 15_000, "compiled", 1),
    )
    growth = peak_memory(example, 10_000_000) / peak_memory(example, 100_000)
    print(
        f"{rules}, on {example}: {interpreted:,.0f} fights a second interpreted, {compiled:,.0f} compiled on one core"
    )
    results = [
        ("compiled / interpreted", compiled / interpreted, "at least", 50),
        ("two threads / one", threaded / compiled, "at least", 1.6),
        ("cost of 130 combatants / 13", compiled / crowd, "at most", 30),
        ("memory for 10 million fights / 100,000", growth, "at most", 1.05),
        ("seconds to compile", compiling, "at most", 60),
    ]
    met = [value >= target if bound == "at least" else value <= target for _, value, bound, target in results]
    for (name, value, bound, target), ok in zip(results, met, strict=True):
        print(f"  {name:<40}{value:8.2f}   {bound} {target}{'' if ok else '   MISSED'}")
    return all(met)


if __name__ == "__main__":
    if sys.argv[1:2] == ["--peak"]:
        affray.simulate(affray.load(sys.argv[2]), int(sys.argv[3]), seed=1, engine="compiled")
        print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
    else:
        with tempfile.TemporaryDirectory() as os.environ["AFFRAY_CACHE_DIR"]:
            results = [measure(rules) for rules in sys.argv[1:] or EXAMPLES]
        sys.exit(not all(results))
