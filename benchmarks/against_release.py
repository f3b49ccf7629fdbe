"""Compiled speed over that of an earlier commit, in one run: python benchmarks/against_release.py COMMIT [EXAMPLE ...]

Exits with 1 if any example is more than 5% slower. It counts rounds, since a corrected rule may change how long a
fight lasts. It needs a git clone and an idle core.
"""

import io
import os
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path
from statistics import median

ROOT = Path(__file__).parents[1]
EXAMPLES = ("toll-bridge", "mill-race", "barrow-stair", "glass-tower")
"""For each rule set, a plain brawl and a fight full of abilities."""
TURNS = 21
SLOWEST = 0.95

PLAYER = """
import sys, affray
for example in sys.stdin:
    odds = affray.simulate(affray.load(example.strip()), 40_000, seed=1, engine="compiled", threads=1)
    print(odds.fights * odds.mean_rounds / odds.seconds, flush=True)
"""


def player(source: Path, cache: Path) -> subprocess.Popen[str]:
    environment = os.environ | {"PYTHONPATH": str(source), "AFFRAY_CACHE_DIR": str(cache)}
    command = [sys.executable, "-P", "-c", PLAYER]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment, text=True)


def rounds_a_second(process: subprocess.Popen[str], example: str) -> float:
    print(example, file=process.stdin, flush=True)
    return float(process.stdout.readline())


def main(commit: str, *examples: str) -> bool:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        archive = subprocess.run(["git", "archive", commit, "src"], cwd=ROOT, capture_output=True, check=True).stdout
        with tarfile.open(fileobj=io.BytesIO(archive)) as sources:
            sources.extractall(folder, filter="data")
        with player(folder / "src", folder / "then") as then, player(ROOT / "src", folder / "now") as now:
            ratios = []
            for example in examples or EXAMPLES:
                # They take turns, so that a slow spell falls on both alike.
                pairs = [(rounds_a_second(then, example), rounds_a_second(now, example)) for _ in range(TURNS)]
                ratios.append(median(new / old for old, new in pairs))
                print(f"{example:<16}{ratios[-1]:6.2f} of its speed{'' if ratios[-1] >= SLOWEST else '   MISSED'}")
    return min(ratios) >= SLOWEST


if __name__ == "__main__":
    sys.exit(not main(*sys.argv[1:]))
