"""The package as a stranger gets it: built, and unpacked away from the checkout."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_the_wheel_holds_the_whole_package_and_runs_by_itself(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", str(tmp_path)]
    subprocess.run(build, cwd=ROOT, capture_output=True, check=True)
    site = tmp_path / "site"
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(site)

    def contents(folder):
        return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file() and path.suffix != ".pyc"}

    assert contents(site / "affray") == contents(ROOT / "src" / "affray")

    def python(*arguments):
        environment = {**os.environ, "PYTHONPATH": str(site), "PYTHONUTF8": "1"}
        command = [sys.executable, *arguments]
        return subprocess.check_output(command, cwd=tmp_path, env=environment, encoding="utf-8")

    assert python("-c", "import affray; print(affray.__file__)").startswith(str(site))
    assert "Party wins" in python("-m", "affray", "simulate", "mill-race", "-n", "20")
    assert "Goblin" in python("-m", "affray", "bestiary", "goblin")
