"""Compiled speed over that of an earlier commit, in one run: python benchmarks/against_release.py COMMIT [EXAMPLE ...]

Both play that commit's text of each example. It counts rounds, since a corrected rule may change how long a fight
lasts. It needs a git clone and an idle core.
"""

import io
import os
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import NamedTuple

ROOT = Path(__file__).parents[1]
EXAMPLES = ("toll-bridge", "barrow-stair", "ember-wyrm", "mill-race", "glass-tower", "rooftops")
TURNS = 21

PLAYER = """
import sys, affray
for file in sys.stdin:
    odds = affray.simulate(affray.load(file.strip()), 40_000, seed=1, engine="compiled", threads=1)
    print(odds.fights * odds.mean_rounds / odds.seconds, flush=True)
"""

Player = subprocess.Popen[str]


class Bench(NamedTuple):
    then: Player
    now: Player
    folder: Path

    def example(self, name: str) -> Path:
        """As that commit had it."""
        return next(self.folder.glob(f"src/**/examples/{name}.yaml"))


def player(source: Path, cache: Path) -> Player:
    environment = os.environ | {"PYTHONPATH": str(source), "AFFRAY_CACHE_DIR": str(cache)}
    command = [sys.executable, "-P", "-c", PLAYER]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment, text=True)


@contextmanager
def bench(commit: str) -> Iterator[Bench]:
    """A process for each version, with an empty cache."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        archive = subprocess.run(["git", "archive", commit, "src"], cwd=ROOT, capture_output=True, check=True).stdout
        with tarfile.open(fileobj=io.BytesIO(archive)) as sources:
            sources.extractall(folder, filter="data")
        with player(folder / "src", folder / "then") as then, player(ROOT / "src", folder / "now") as now:
            yield Bench(then, now, folder)


def rounds_a_second(process: Player, file: Path) -> float:
    print(file, file=process.stdin, flush=True)
    return float(process.stdout.readline())


def speed_over(one: tuple[Player, Path], other: tuple[Player, Path]) -> float:
    """They take turns, so that a slow spell falls on both alike."""
    return median(rounds_a_second(*one) / rounds_a_second(*other) for _ in range(TURNS))


def main(commit: str, *examples: str) -> None:
    with bench(commit) as both:
        for name in examples or EXAMPLES:
            file = both.example(name)
            print(f"{name:<16}{speed_over((both.now, file), (both.then, file)):6.2f} of its speed", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
