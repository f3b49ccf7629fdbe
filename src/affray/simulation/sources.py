"""The modules that a rule set's machine code is made from, found by following their imports."""

import ast
import sys
from collections.abc import Iterator
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import find_spec, resolve_name
from pathlib import Path
from threading import Lock
from typing import Any

from affray.core import seeded, snapshot
from affray.core.ruleset import RuleSet
from affray.simulation import days

_PARSING = Lock()
"""Python 3.11 can raise SystemError when two threads parse at once."""


def entries_of(rules: RuleSet) -> tuple[Any, ...]:
    """All of a rule set that the simulator's loop is handed."""
    return rules.state, rules.step, rules.rest, rules.carry_over


def sources_of(rules: RuleSet) -> dict[str, Path]:
    """The file of each module, by its name."""
    shared = days.__name__, seeded.__name__, snapshot.__name__
    return reached_from(*shared, *(entry.__module__ for entry in entries_of(rules)))


def reached_from(*modules: str) -> dict[str, Path]:
    """Those modules and all that they import, however indirectly, in order of name. Python's own are left out."""
    own_packages = {_package_of(name) for name in modules}
    files, seen, waiting = {}, set(), list(modules)
    while waiting:
        name = waiting.pop()
        if name in seen or _package_of(name) in sys.stdlib_module_names:
            continue
        seen.add(name)
        if (spec := _find(name)) and spec.has_location and spec.origin:
            files[name] = file = Path(spec.origin)
            if file.suffix == ".py":
                # What another library imports only inside its functions leads to half of all that is installed.
                skipped = () if _package_of(name) in own_packages else (ast.FunctionDef, ast.AsyncFunctionDef)
                with _PARSING:
                    tree = ast.parse(file.read_bytes())
                waiting += _imports(tree, spec.parent, skipped)
    return dict(sorted(files.items()))


def _package_of(module: str) -> str:
    return module.partition(".")[0]


def _find(name: str) -> ModuleSpec | None:
    """Where a module is, without importing it or its package."""
    package = name.rpartition(".")[0]
    if name in sys.modules:
        return getattr(sys.modules[name], "__spec__", None)
    if not package:
        return find_spec(name)
    folders = (parent := _find(package)) and parent.submodule_search_locations
    return PathFinder.find_spec(name, folders) if folders else None


def _imports(node: ast.AST, package: str | None, skipped: tuple[type, ...]) -> Iterator[str]:
    """The name of everything imported that might be a module."""
    match node:
        case ast.Import():
            yield from (alias.name for alias in node.names)
        case ast.ImportFrom():
            origin = resolve_name("." * node.level + (node.module or ""), package)
            yield from (origin, *(f"{origin}.{alias.name}" for alias in node.names))
        case ast.If(test=ast.Name(id="TYPE_CHECKING") | ast.Attribute(attr="TYPE_CHECKING")):
            for statement in node.orelse:
                yield from _imports(statement, package, skipped)
        case _ if not isinstance(node, (ast.expr, *skipped)):
            for child in ast.iter_child_nodes(node):
                yield from _imports(child, package, skipped)
