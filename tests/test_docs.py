"""Every example in the manual runs, and the manual leaves nothing out."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path
from typing import get_args

import pytest

import affray
from affray.core.schema import Section
from affray.files.loader import rules_of
from affray.play.steps import Runner
from affray.rulesets import register
from tests.prep.scenes import compiled
from tests.web.site import TOKEN, serving

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language} ?(.*?)\n(.*?)^```", page.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL)


def having(language):
    return pytest.mark.parametrize(
        "page", [page for page in PAGES if blocks(page, language)], ids=lambda page: page.name
    )


def quoted(*names):
    text = " ".join((ROOT / "docs" / name).read_text(encoding="utf-8") for name in names)
    return {word for span in re.findall(r"`([^`\n]+)`", text) for word in re.findall(r"\w+", span)}


@having("python")
def test_python_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    for _, code in blocks(page, "python"):
        exec(compile(code, page.name, "exec"), names)


@having("yaml")
def test_whole_encounters_can_be_fought(page):
    for _, text in blocks(page, "yaml"):
        if re.search("^party:\\s+[-[]", text, re.MULTILINE) and re.search("^enemies:", text, re.MULTILINE):
            assert affray.fight(affray.loads(text), seed=1).rounds > 0


@having("table")
def test_typed_examples_are_understood(page):
    for example, lines in blocks(page, "table"):
        # A reader of the README has dice of their own, so its lines must fit whatever the monsters roll.
        for seed in range(1, 41 if page.name == "README.md" else 2):
            tracker = affray.Tracker(affray.load(example), seed=seed)
            for line in lines.splitlines():
                tracker.enter(line.split("   ")[0])
            assert not tracker.over


def command_lines():
    """All but those that start a server, which have tests of their own, and a transcript's, which show their output."""
    for page in PAGES:
        for _, text in blocks(page, "sh"):
            for line in text.splitlines():
                if re.search(r"(^|\| )affray (?!serve)", line):
                    yield pytest.param(page, line, id=line.partition("#")[0].strip())


@pytest.mark.parametrize(("page", "line"), list(command_lines()))
def test_commands_run(page, line, tmp_path):
    compiled("toll-bridge")
    for name, text in blocks(page, "yaml"):
        if name:
            (tmp_path / name).write_text(text, encoding="utf-8")
    assert shell(line, tmp_path)


def test_the_http_example_starts_a_fight(tmp_path):
    [(_, text)] = blocks(ROOT / "docs" / "http.md", "sh")
    with serving() as site:
        request = text[text.index("curl") :].replace("http://127.0.0.1:8420", site.url)
        assert json.loads(shell(request.replace("choose-a-long-secret", TOKEN), tmp_path))["prompt"]


def shell(line, folder):
    environment = os.environ | {
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        "NO_PROXY": "*",
    }
    done = subprocess.run(line, shell=True, cwd=folder, env=environment, input=b"", capture_output=True, timeout=600)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        other = page.parent / target if target else page
        assert other.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", other.read_text(encoding="utf-8"), re.MULTILINE)
            slugs = [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
            assert re.sub(r"-1$", "", anchor) in slugs or anchor in slugs, f"{target}#{anchor}"


def keys_of(kind):
    if isinstance(kind, type) and issubclass(kind, Section):
        for name, field in kind.model_fields.items():
            yield field.alias or name
            yield from keys_of(field.annotation)
    for each in get_args(kind):
        yield from keys_of(each)


@pytest.mark.parametrize("rules", register.PACKAGES)
def test_every_key_of_a_file_is_documented(rules):
    assert set(keys_of(register.rule_set(rules).schema)) - quoted("files.md", f"{rules}.md") == set()


@pytest.mark.parametrize("example", ["toll-bridge", "mill-race"])
def test_every_command_of_the_table_is_documented(example):
    assert set(Runner(rules_of(affray.load(example)), 0).commands) - quoted("table.md") == set()


def test_every_public_name_exists_and_is_documented():
    assert all(getattr(affray, name) for name in affray.__all__)
    assert set(affray.__all__) - quoted("python.md", "preparing.md") == set()
