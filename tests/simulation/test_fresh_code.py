"""What machine code is made from, and what it must pass before it is used. The rules here end every fight at once."""

import dataclasses
import sys
from contextlib import closing

import pytest

import affray
from affray.core import folders
from affray.files.loader import opening
from affray.rulesets import register
from affray.simulation import cache, compiler
from affray.simulation.agreement import differences
from affray.simulation.native.engine import Compiled
from affray.simulation.sources import reached_from

PACKAGE = {
    "ruleset.py": """
from dataclasses import replace
from affray.rulesets.osr.ruleset import RULES as OSR
from sudden.turns import carry_over, rest, step
RULES = replace(OSR, name="sudden", step=step, rest=rest, carry_over=carry_over)
""",
    "turns.py": """
from affray.engine.fight import Outcome
from .sums import aim
def step(table, fight):
    fight.combatants[1].target = aim(table.random_below(1) + 1)
    fight.outcome = Outcome.PARTY_WINS
def rest(who, length): pass
def carry_over(before, fight, who): pass
""",
    "sums.py": """
from sudden_constants import SCALE
def aim(one):
    return (SCALE * SCALE * one) % 255
""",
    "__init__.py": "",
    "examples/ambush.yaml": "party: [{name: Ash, hp: 5}]\nenemies: [{name: Orc, hp: 5}]\n",
}


@pytest.fixture
def sudden(tmp_path, monkeypatch):
    """Writes and registers that rule set, which the compiling process has never heard of, with an empty cache."""
    for name, text in PACKAGE.items():
        (tmp_path / "sudden" / name).parent.mkdir(exist_ok=True)
        (tmp_path / "sudden" / name).write_text(text)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setitem(register.PACKAGES, "sudden", "sudden")
    monkeypatch.setenv("AFFRAY_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setenv("AFFRAY_TRAP_OVERFLOW", "0")

    def with_scale(scale):
        (tmp_path / "sudden_constants.py").write_text(f"SCALE = {scale}\n")
        return dataclasses.replace(register.rule_set("sudden"))

    yield with_scale
    for name in [name for name in sys.modules if name.startswith("sudden")]:
        del sys.modules[name]


def test_a_rule_set_from_any_package_compiles_and_is_kept(sudden):
    rules = sudden(3)
    compiler.compile_now(rules)
    assert cache.is_compiled(rules)
    engine = Compiled(rules, opening(affray.loads(PACKAGE["examples/ambush.yaml"])), 1)
    engine.play(range(1, 2))
    assert engine.last_day()[0].combatants[1].target == 9


def test_code_that_differs_from_python_where_no_tally_shows_it_is_neither_kept_nor_used(sudden, monkeypatch, caplog):
    rules = sudden(2**32)
    monkeypatch.setattr(compiler, "_SECONDS_TO_JUDGE", 0)
    with closing(compiler.BackgroundCompiler(rules, 10**12)) as background:
        while not caplog.messages:
            assert not background.ready_after(1)
    assert "ambush.yaml, day 1: fights[0].combatants[1].target is 1 in Python, but 0 compiled" in caplog.text
    assert "The fights go on, interpreted." in caplog.text
    assert not compiler.is_at_hand(rules)
    assert not folders.cache().exists()


def test_the_checked_build_names_the_line_that_overflows(sudden, monkeypatch):
    monkeypatch.setenv("AFFRAY_TRAP_OVERFLOW", "1")
    with pytest.raises(affray.InputError, match=r"only the machine code fails, with OverflowError.*sums\.py:4"):
        compiler.machine_code(sudden(2**32))


def test_code_that_there_is_no_example_to_check_on_is_not_used(sudden, tmp_path):
    (tmp_path / "sudden" / "examples" / "ambush.yaml").unlink()
    with pytest.raises(affray.InputError, match=r"no encounter in .*examples"):
        compiler.machine_code(sudden(3))


def test_a_constant_from_anywhere_is_in_the_fingerprint_and_so_is_the_build(sudden, monkeypatch):
    first, again, changed = cache.path(sudden(3)), cache.path(sudden(3)), cache.path(sudden(4))
    monkeypatch.setenv("AFFRAY_TRAP_OVERFLOW", "1")
    assert first == again
    assert len({first, changed, cache.path(sudden(3))}) == 3


def test_every_way_of_importing_is_followed_and_nothing_is_run(tmp_path, monkeypatch):
    reached = {
        "__init__": "from .handed_on import LIMIT",
        "rule": "import maze.plain\nfrom maze import LIMIT, part\nfrom . import relative",
        "plain": "import json, missing\nif TYPE_CHECKING:\n import maze.typed\nelse:\n import maze.untyped",
        "part": "try:\n import maze.tried\nexcept ImportError:\n pass",
        "relative": "def late():\n from maze.late import LIMIT",
        "late": "import maze.rule\nraise SystemExit",
        **dict.fromkeys(("handed_on", "untyped", "tried"), ""),
    }
    (tmp_path / "maze").mkdir()
    for name, text in {**reached, "typed": "", "unused": ""}.items():
        (tmp_path / "maze" / f"{name}.py").write_text(text)
    monkeypatch.syspath_prepend(tmp_path)
    assert {file.stem for file in reached_from("maze.rule").values()} == set(reached)


def test_each_difference_between_two_states_is_named():
    one, other = (opening(affray.load("duel")) for _ in range(2))
    assert list(differences(one, other, "fight")) == []
    one.party.standing, other.party.standing, other.combatants[1].record.dealt = [0], [], 4
    assert list(differences(one, other, "fight")) == [
        "fight.combatants[1].record.dealt is 0 in Python, but 4 compiled",
        "fight.party.standing is [0] in Python, but [] compiled",
    ]
