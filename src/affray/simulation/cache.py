"""Where compiled rules are kept. Asking whether they are there does not import the compiler."""

import hashlib
import platform
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from importlib.metadata import version
from pathlib import Path
from pkgutil import walk_packages
from types import ModuleType

from affray.core import folders, seeded, snapshot
from affray.core import rules as core_rules
from affray.core.errors import InputError
from affray.core.ruleset import RuleSet

_FINISHED = "finished"


def compiled_modules(rules: RuleSet) -> list[ModuleType]:
    """The modules whose functions compiled code may call."""
    return [
        import_module(module.name)
        for package in (core_rules, *rules.sources)
        for module in walk_packages(package.__path__, f"{package.__name__}.")
    ]


@cache
def _fingerprint(rules: RuleSet) -> str:
    """Numba watches only the file of the entry point, so an edit to any rule must change the folder."""
    here = Path(__file__).parent
    sources = [Path(str(module.__file__)) for module in (*compiled_modules(rules), seeded, snapshot)]
    digest = hashlib.sha256(f"{sys.version} {platform.machine()} {version('numba')} {here}".encode())
    for source in (*sources, here / "tally.py", here / "days.py", *sorted(here.glob("native/*.py"))):
        digest.update(source.read_bytes())
    return digest.hexdigest()[:16]


def folder(rules: RuleSet) -> Path:
    return folders.cache() / f"{rules.name}-{_fingerprint(rules)}"


def is_compiled(rules: RuleSet) -> bool:
    return (folder(rules) / _FINISHED).exists()


@contextmanager
def folder_for(rules: RuleSet) -> Iterator[Path]:
    """The folder to compile into, which counts as holding compiled rules once the block has finished."""
    place = folder(rules)
    try:
        place.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"cannot keep compiled rules in {place}: {error.strerror}; set AFFRAY_CACHE_DIR") from None
    yield place
    (place / _FINISHED).touch()
