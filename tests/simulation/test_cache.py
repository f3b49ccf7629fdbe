import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import affray


def test_auto_never_waits_for_the_compiler_and_an_edited_rule_takes_effect(tmp_path):
    """On a copy of the package with a cache of its own."""
    package = tmp_path / "affray"
    shutil.copytree(Path(affray.__file__).parent, package)
    environment = {**os.environ, "PYTHONPATH": str(tmp_path), "AFFRAY_CACHE_DIR": str(tmp_path / "cache")}

    def simulate(*arguments):
        command = [sys.executable, "-m", "affray", "simulate", "duel", "--seed", "1", "--json", *arguments]
        result = json.loads(subprocess.run(command, env=environment, capture_output=True, check=True).stdout)
        return result["engine"], result["outcomes"]["party_wins"]["count"]

    engine, wins = simulate("-n", "300")
    assert engine == "python"
    assert not (tmp_path / "cache").exists()

    assert simulate("-n", "1000000")[0] == "compiled"  # it began interpreted, and changed over
    assert simulate("-n", "300") == ("compiled", wins)

    rule = package / "osr" / "rules" / "scores.py"
    rule.write_text(rule.read_text().replace("bonus = who.attack\n", "bonus = who.attack + 9 * who.hero\n"))
    engine, edited = simulate("-n", "300")
    assert (engine, edited > wins) == ("python", True)
    assert simulate("-n", "300", "--engine", "compiled") == ("compiled", edited)
