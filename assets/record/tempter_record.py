"""Runs what tempter_outline.py compiled. The hooks that it calls are here."""

from __future__ import annotations

import builtins
import collections
import functools
import gc
import importlib
import io
import marshal
import os
import struct
import sys
import types
from typing import Any, Callable

import tempter_objects as objects
from tempter_objects import INSERT, LIST, MAP, MAX_ITEMS, OVERFLOW, REMOVE, SET, SET_ITEM, UNKNOWN
from tempter_objects import change, compare, item_of, nodes, put

BRIEF, VALUE, HAND_OVER = 0x8000, 0xC000, 0x3800
word = struct.Struct("=H").pack
long_value = struct.Struct("=HI").pack
CONTAINERS = (list, dict, collections.deque)
# What `+=` or `|=` changes, where for a number or a string it makes a new one.
CHANGED_IN_PLACE = (*CONTAINERS, set, bytearray)
AWAY, BACK = word(HAND_OVER), word(HAND_OVER | 1)
MAX_VARIABLES = 1 << 13
# A variable mostly holds what it held when it was last recorded, and then its record is used again.
latest_values: list[Any] = [object()] * MAX_VARIABLES
latest_records = [b""] * MAX_VARIABLES


def value(variable: int, given: Any) -> None:
    if given is latest_values[variable]:
        put(latest_records[variable])
        return
    if type(given) is int and -8 <= given < 54 and variable < 256:
        put(word(BRIEF | variable << 6 | given + 8))
        return
    item = item_of(given)
    record = long_value(VALUE | variable, item)
    put(record)
    # An object with no node, such as a generator, must not be kept alive.
    if item != UNKNOWN:
        latest_values[variable] = given
        latest_records[variable] = record


def value_if_set(variable: int, read: Callable[[], Any]) -> None:
    try:
        value(variable, read())
    except (NameError, AttributeError):
        pass


def result(given: Any) -> Any:
    if given is not None:
        value(0, given)
    return given


# --- Writes. The usual ones are recorded without looking at the rest of their object. ---


def cell(holder: Any, key: Any, is_in_place: bool) -> None:
    """After `holder[key] = ...`. It is recorded even if the cell held that value already."""
    if is_in_place and isinstance(holder, CONTAINERS) and isinstance(holder[key], CHANGED_IN_PLACE):
        compare(holder[key])
    node = nodes.get(id(holder))
    if node is None:
        return
    if node.kind == LIST and type(key) is int and len(holder) == node.length:
        at = key % node.length
    elif node.kind == MAP and len(holder) == node.length <= MAX_ITEMS:
        at = 2 * list(holder).index(key) + 1
    else:
        compare(holder)
        return
    if at < len(node.parts):
        given = node.parts[at] = holder[key]
        put(change(SET_ITEM | at, node.item, item_of(given)))


def field(holder: Any, changed_in_place: str) -> None:
    """After `holder.name = ...`. After `holder.name += ...` it is given the name."""
    compare(holder)
    if not changed_in_place:
        return
    if changed_in_place.startswith("__"):
        changed_in_place = "_" + type(holder).__name__.lstrip("_") + changed_in_place
    # Reading a property would run the learner's code.
    if not isinstance(getattr(type(holder), changed_in_place, None), property):
        compare(getattr(holder, changed_in_place, None))


def look_up(holder: Any, key: Any) -> Any:
    """In place of `holder[key]`, which may add the key to a defaultdict."""
    is_added = isinstance(holder, collections.defaultdict) and key not in holder
    found = holder[key]
    if is_added:
        compare(holder)
    return found


def add(method: Any, given: Any) -> Any:
    """In place of `holder.append(given)` or `holder.add(given)`."""
    outcome = method(given)
    holder = getattr(method, "__self__", None)
    node = nodes.get(id(holder))
    if node is None:
        return outcome
    at = node.length
    is_usual = node.kind == LIST or (node.kind == SET and at != MAX_ITEMS)
    if not is_usual or len(node.object) != at + 1:
        compare(holder)
        return outcome
    node.length += 1
    if at < MAX_ITEMS:
        node.parts.append(given)
        put(change(INSERT | at, node.item, item_of(given)))
    else:
        put(change(OVERFLOW, node.item, item_of(given)))
    return outcome


def pop(method: Any) -> Any:
    """In place of `holder.pop()`."""
    outcome = method()
    note_removal(getattr(method, "__self__", None), outcome, LIST)
    return outcome


def remove(method: Any, given: Any) -> Any:
    """In place of `holder.remove(given)` or `holder.discard(given)`."""
    outcome = method(given)
    note_removal(getattr(method, "__self__", None), given, SET)
    return outcome


def note_removal(holder: Any, removed: Any, usual_kind: int) -> None:
    node = nodes.get(id(holder))
    if node is None:
        return
    is_one_less = node.kind == usual_kind and len(holder) + 1 == len(node.parts) == node.length
    if is_one_less and (node.parts[-1] is removed or node.parts[-1] == removed):
        node.parts.pop()
        node.length -= 1
        put(change(REMOVE | node.length, node.item, UNKNOWN))
    else:
        compare(holder)


def changing(function: Any) -> Any:
    """`function`, made to look at its object and its arguments after each call, unless it has hooks."""
    code = getattr(function, "__code__", None)
    if not callable(function) or (code and code.co_filename in ("main.py", __file__)):
        return function

    given_before = function.args if isinstance(function, functools.partial) else ()

    def call(*arguments: Any, **named: Any) -> Any:
        try:
            return function(*arguments, **named)
        finally:
            for touched in (getattr(function, "__self__", None), *given_before, *arguments, *named.values()):
                compare(touched)

    return call


# --- Generators ---


class GeneratorCall:
    # For each function, its calls that have begun and not ended.
    running: dict[int, list[GeneratorCall]] = collections.defaultdict(list)

    def __init__(self, function: int, is_recursive: bool) -> None:
        self.calls = self.running[function]
        self.is_delegating: bool = False
        caller = self.calls[-1] if self.calls else None
        # Whether what it yields leaves the search as it is.
        self.yields_results: bool = caller.yields_results and caller.is_delegating if caller else is_recursive
        self.calls.append(self)

    def yielding(self, given: Any) -> Any:
        if self.yields_results:
            put(change(OVERFLOW, objects.YIELDED, item_of(given)))
        if self.calls[-1] is self:
            put(AWAY)
        return given

    def delegating(self, generator: Any) -> Any:
        self.is_delegating = True
        return generator

    def resumed(self, sent: Any) -> Any:
        self.is_delegating = False
        if self.calls[-1] is self:
            put(BACK)
        return sent

    def finished(self) -> None:
        self.resumed(None)
        self.calls.remove(self)


class RecordedOutput(io.RawIOBase):
    def __init__(self) -> None:
        self.real = sys.stdout.buffer

    def write(self, data: Any) -> int:
        for first in range(0, len(data), MAX_ITEMS):
            text = next(objects.ids)
            objects.put_new(text, objects.TEXT, [objects.BYTE | it for it in data[first : first + MAX_ITEMS]], 0)
            put(change(OVERFLOW, objects.PRINTED, text))
        return self.real.write(data)

    def flush(self) -> None:
        self.real.flush()

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1


HOOKS: dict[str, Any] = {
    "put": put, "value": value, "try": value_if_set, "result": result, "compare": compare, "cell": cell,
    "field": field, "look_up": look_up, "add": add, "pop": pop, "remove": remove, "changing": changing,
    "generator": GeneratorCall, "yielding": GeneratorCall.yielding, "delegating": GeneratorCall.delegating,
    "resumed": GeneratorCall.resumed, "finished": GeneratorCall.finished,
    "last_but_one": lambda *steps: steps[-2],
    "latest_values": latest_values, "latest_records": latest_records,
    # The learner may have given these names to something else.
    "type": type, "int": int,
}  # fmt: skip


def set_recursion_limit(limit: int, set_limit: Callable[[int], None] = sys.setrecursionlimit) -> None:
    """The hooks' own calls must not count against the learner."""
    set_limit(min(limit + 20, 2**31 - 1))


def main() -> None:
    with open("compiled", "rb") as compiled:
        program = marshal.load(compiled)
    vars(builtins).update({"tempter_" + name: hook for name, hook in HOOKS.items()})
    set_recursion_limit(sys.getrecursionlimit())
    vars(sys)["setrecursionlimit"] = set_recursion_limit
    # The nodes are many and long-lived, and would be searched for cycles again and again.
    gc.set_threshold(100_000)
    output: Any = RecordedOutput()
    sys.stdout = io.TextIOWrapper(output, sys.stdout.encoding, sys.stdout.errors, write_through=True)

    module = types.ModuleType("__main__")
    module.__file__ = "main.py"
    sys.argv = ["main.py"]
    sys.modules["tempter_record"], sys.modules["__main__"] = sys.modules["__main__"], module
    objects.namespace = vars(module)
    try:
        if os.path.exists("tempter_harness.py"):
            importlib.import_module("tempter_harness").run(program, vars(module))
        else:
            exec(program, vars(module))
    finally:
        if len(objects.recording) - objects.recording.tell() < 8 * MAX_ITEMS + 10:
            os._exit(0)


# From 3.11, Python keeps its frames in small blocks. A hook that is called at the end of one would get a
# new block from the system, and give it back, each time. One huge frame makes Python get a huge block.
main.__code__ = main.__code__.replace(co_stacksize=1 << 19)
main()
