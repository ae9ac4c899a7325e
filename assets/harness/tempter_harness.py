"""Calls a function of a learner's Python.

src/program/harness/exchange.rs describes the two files.
"""

from __future__ import annotations

import builtins
import collections
import importlib
import json
import math
import os
import sys
import types
from collections.abc import Iterator, Mapping, Sequence, ValuesView
from collections.abc import Set as AbstractSet
from typing import Any

# Their names need no import. Where two have a name, it is the first one's.
OPEN_MODULES = [
    "collections",
    "typing",
    "itertools",
    "functools",
    "heapq",
    "bisect",
    "math",
    "copy",
    "string",
    "operator",
    "random",
]
# These need no import themselves.
USUAL_MODULES = [*OPEN_MODULES, "sys", "re", "json"]
MODULE_NAME = "solution"
MAX_NESTING = 100


class Module:
    """Stands in `sys.modules` for the learner's file, where `dataclass` looks for it."""


def run(code: types.CodeType, namespace: dict[str, object]) -> None:
    """Executes `code` in `namespace`, as an import would, and then makes the calls."""
    add_usual_names(names_in(code), namespace)
    namespace["__name__"] = MODULE_NAME
    module: Any = Module()
    module.__dict__ = namespace
    sys.modules[MODULE_NAME] = module
    exec(code, namespace)  # noqa: S102

    if not os.path.exists("tempter-calls"):
        return
    with open("tempter-calls", encoding="utf-8") as calls:
        target, *lines = calls
    with open("tempter-returned", "wb") as returned:
        for line in lines:
            arguments = eval(line, {"deque": collections.deque})
            result = find(target.strip(), namespace)(*arguments)
            values = [plain(value, []) for value in [result, *arguments]]
            text = json.dumps(values, ensure_ascii=False, separators=(",", ":"))
            returned.write(text.encode(errors="replace") + b"\n")
            returned.flush()
            sys.stdout.flush()


def names_in(code: types.CodeType) -> set[str]:
    names = set(code.co_names)
    for constant in code.co_consts:
        if isinstance(constant, types.CodeType):
            names |= names_in(constant)
    return names


def add_usual_names(wanted: set[str], namespace: dict[str, object]) -> None:
    """Adds only what the code mentions. `pow` stays the built-in, and not `math`'s."""
    wanted = wanted - set(vars(builtins))
    for module_name in OPEN_MODULES:
        module = importlib.import_module(module_name)
        for name in wanted.intersection(getattr(module, "__all__", vars(module))):
            namespace.setdefault(name, getattr(module, name))
    # `copy` and `bisect` are both modules and functions. They are the modules here.
    for name in wanted.intersection(USUAL_MODULES):
        namespace[name] = importlib.import_module(name)


def find(target: str, namespace: dict[str, Any]) -> Any:
    """`f` is a function, `A.f` a static method, and `A().f` a method of a new `A`."""
    owner, _, name = target.rpartition(".")
    if not owner:
        return namespace[name]
    class_name = owner.rstrip("()")
    if name.startswith("__") and not name.endswith("__"):
        name = "_" + class_name.lstrip("_") + name
    owner_class = namespace[class_name]
    return getattr(owner_class() if owner.endswith("()") else owner_class, name)


def plain(value: object, outer: list[int]) -> object:
    """A copy of `value` that JSON can hold. `outer` has the id of each list round it."""
    if value is None or isinstance(value, (bool, str)):
        return value
    if isinstance(value, int):
        return value if -(2**63) <= value < 2**64 else str(value)
    if isinstance(value, float):
        return value if math.isfinite(value) else json.dumps(value)
    if id(value) in outer or len(outer) >= MAX_NESTING:
        return type(value).__name__

    outer = [*outer, id(value)]
    if isinstance(value, Mapping):
        return {str(key): plain(item, outer) for key, item in value.items()}
    if isinstance(value, AbstractSet):
        return in_order([plain(item, outer) for item in value])
    if isinstance(value, (Sequence, Iterator, ValuesView)):
        return [plain(item, outer) for item in value]
    return type(value).__name__


def in_order(items: list[Any]) -> list[Any]:
    """A set of strings has another order in each run, so a set is sorted."""
    try:
        return sorted(items)
    except TypeError:
        return sorted(items, key=repr)


if __name__ == "__main__":
    sys.argv = ["main.py"]
    with open("main.py", encoding="utf-8") as file:
        # `dont_inherit` keeps this file's `__future__` import from the learner's code.
        program = compile(file.read(), "main.py", "exec", dont_inherit=True)
    run(program, {"__file__": "main.py"})
