"""Saying where a rule leaves the part of Python that compiles, and why."""

import ast
import builtins
import linecache
import re
from collections import deque
from collections.abc import Callable
from dataclasses import is_dataclass
from functools import cache
from types import ModuleType
from typing import Any

BUILTINS = "abs", "bool", "enumerate", "len", "max", "min", "range"


class OutsideSubset(Exception):
    """It is not one of Numba's own errors, which each caller in turn would wrap in another page of text."""

    def __init__(self, function: Callable[..., Any], line: int, cause: str) -> None:
        file = function.__code__.co_filename
        source = linecache.getline(file, line).strip()
        super().__init__(f"{file}:{line}, in {function.__qualname__}: {cause}\n    {source}")


@cache
def check_source(function: Callable[..., Any]) -> None:
    """Refuse what Numba would explain badly, or would accept and then do otherwise than Python."""
    code = function.__code__
    definition = _definitions_in(code.co_filename).get((code.co_name, code.co_firstlineno))
    if not definition:
        cause = "compiled code cannot call a function that has no `def` of its own"
        raise OutsideSubset(function, code.co_firstlineno, cause)
    names = {name: value for name, value in function.__globals__.items() if name not in code.co_varnames}
    nodes = deque[ast.AST](definition.body[1:] if ast.get_docstring(definition) else definition.body)
    while nodes:
        node = nodes.popleft()
        if deed := _misdeed(node, names):
            raise OutsideSubset(function, getattr(node, "lineno", definition.lineno), f"compiled code cannot {deed}")
        if isinstance(node, ast.AnnAssign):  # whose annotation is never worked out
            nodes += filter(None, (node.target, node.value))
        elif not isinstance(node, ast.Raise | ast.Assert):  # whose messages are text
            nodes += ast.iter_child_nodes(node)


@cache
def _definitions_in(file: str) -> dict[tuple[str, int], ast.FunctionDef]:
    """By name and first line, which is that of any decorator."""
    module = ast.parse("".join(linecache.getlines(file)))
    found = (node for node in ast.walk(module) if isinstance(node, ast.FunctionDef))
    return {(node.name, min([node.lineno, *(each.lineno for each in node.decorator_list)])): node for node in found}


def _misdeed(node: ast.AST, names: dict[str, Any]) -> str | None:
    match node:
        case ast.List() | ast.Dict() | ast.Set():
            return "make a list, a dict or a set; work in a list that the state holds"
        case ast.ListComp() | ast.DictComp() | ast.SetComp() | ast.GeneratorExp():
            return "use a comprehension; write a loop"
        case ast.Yield() | ast.YieldFrom():
            return "yield; fill a list that the state holds"
        case ast.Lambda() | ast.FunctionDef() | ast.ClassDef() | ast.Import() | ast.ImportFrom():
            return "define or import anything inside a function"
        case ast.Try() | ast.With():
            return "use `try` or `with`"
        case ast.Global() | ast.Nonlocal():
            return "change a variable outside the function; keep it in the state"
        case ast.NamedExpr():
            return "use `:=`; assign on a line of its own"
        case ast.Slice():
            return "slice; loop over a range"
        case ast.keyword():
            return "pass an argument by keyword"
        case ast.JoinedStr() | ast.Constant(value=str()):
            return "use text; note an event, and narrate that"
        case ast.BinOp(op=ast.Div()) | ast.AugAssign(op=ast.Div()) | ast.Constant(value=float()):
            return "use fractions; scale up, and divide with `//`"
        case ast.Call(func=ast.Name(id=name)) if is_dataclass(names.get(name)):
            return f"make a {name}; keep one in the state, or use a NamedTuple"
        case ast.Call(func=ast.Name(id=name)) if name not in (*names, *BUILTINS) and hasattr(builtins, name):
            return f"call `{name}`; it has {', '.join(BUILTINS)}"
        case ast.Name(id=name):
            return _unsteady(name, names)
        case ast.Attribute(value=ast.Name(id=module), attr=name) if isinstance(names.get(module), ModuleType):
            return _unsteady(name, vars(names[module]))
    return None


def _is_constant(value: object) -> bool:
    if isinstance(value, tuple):
        return all(map(_is_constant, value))
    return value is None or isinstance(value, int | ModuleType) or callable(value)


@cache
def _rebound(file: str) -> set[str]:
    """The names that a file has in `global` statements."""
    source = "".join(linecache.getlines(file))
    tree = ast.parse(source if "global" in source else "")
    return {name for node in ast.walk(tree) if isinstance(node, ast.Global) for name in node.names}


def _unsteady(name: str, names: dict[str, Any]) -> str | None:
    """A global's value is built into the code, so it must be one that never changes."""
    if name not in names:
        return None
    if not _is_constant(names[name]):
        return f"read {name}, a {type(names[name]).__name__} outside the state; use numbers, enums and tuples"
    if name in _rebound(names.get("__file__", "")):
        return f"read {name}, which a function changes; keep it in the state"
    return None


def gist(error: Exception) -> str:
    """One line of what Numba has to say, which is spread over a page or more."""
    report = str(error)
    if ours := re.search(r"compiled code (cannot|has no) .*", report):
        return ours[0]
    if call := re.search(r">>> (.*)", report):
        return f"compiled code has no {call[1]}"
    return next(line for line in report.splitlines() if line and not line.startswith("Failed in"))


def explain(function: Callable[..., Any], error: Exception) -> OutsideSubset:
    code = function.__code__
    place = re.search(rf"{re.escape(code.co_filename)} \((\d+)\)", str(error))
    return OutsideSubset(function, int(place[1]) if place else code.co_firstlineno, gist(error))
