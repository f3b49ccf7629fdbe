"""Saying where a rule leaves the part of Python that compiles, and why."""

import ast
import builtins
import inspect
import linecache
import re
from collections import deque
from collections.abc import Callable
from dataclasses import is_dataclass
from textwrap import dedent
from typing import Any

BUILTINS = "abs", "bool", "enumerate", "len", "max", "min", "range"


class OutsideSubset(Exception):
    """It is not one of Numba's own errors, which each caller in turn would wrap in another page of text."""

    def __init__(self, function: Callable[..., Any], line: int, cause: str) -> None:
        file = function.__code__.co_filename
        source = linecache.getline(file, line).strip()
        super().__init__(f"{file}:{line}, in {function.__qualname__}: {cause}\n    {source}")


def check_source(function: Callable[..., Any]) -> None:
    """Refuse what Numba would explain badly, or would accept and then do otherwise than Python."""
    lines, first = inspect.getsourcelines(function)
    (definition,) = ast.parse(dedent("".join(lines))).body
    assert isinstance(definition, ast.FunctionDef)
    nodes = deque[ast.AST](definition.body[1:] if ast.get_docstring(definition) else definition.body)
    while nodes:
        node = nodes.popleft()
        if deed := _misdeed(node, function.__globals__):
            raise OutsideSubset(function, first - 1 + getattr(node, "lineno", 1), f"compiled code cannot {deed}")
        if not isinstance(node, ast.Raise | ast.Assert):  # whose messages are text
            nodes += ast.iter_child_nodes(node)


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
    return None


def explain(function: Callable[..., Any], error: Exception) -> OutsideSubset:
    """The gist of what Numba has to say about a function, which is spread over a page or more."""
    code, report = function.__code__, str(error)
    place = re.search(rf"{re.escape(code.co_filename)} \((\d+)\)", report)
    if ours := re.search(r"compiled code cannot .*", report):
        cause = ours[0]
    elif call := re.search(r">>> (.*)", report):
        cause = f"compiled code has no {call[1]}"
    else:
        cause = next(line for line in report.splitlines() if line and not line.startswith("Failed in"))
    return OutsideSubset(function, int(place[1]) if place else code.co_firstlineno, cause)
