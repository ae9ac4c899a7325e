"""Following a learner's lists, sets, dictionaries and objects.

Each that has been seen has a node, which remembers what was last recorded of it, and is found by the
object's identity. The records are those of src/record/words.rs. They go to a mapped file, which
outlives a crash or a kill, and raises ValueError when it is full.
"""

from __future__ import annotations

import array
import collections
import enum
import itertools
import mmap
import struct
import sys
import types
from typing import Any

CHANGE, NEW = 0x2000, 0xE000
SET_ITEM, INSERT, REMOVE, CUT, OVERFLOW = (CHANGE | edit << 10 for edit in range(5))
LIST, TUPLE, TEXT, SET, MAP, RECORD, DIGITS = range(7)
NUMBER, LETTER, BYTE, OBJECT, UNKNOWN = (sort << 29 for sort in range(1, 6))
NOTHING, FALSE, TRUE = UNKNOWN + 1, UNKNOWN + 2, UNKNOWN + 3
PRINTED, YIELDED = OBJECT, OBJECT + 1
REST, LARGE = (1 << 29) - 1, 1 << 28
MAX_ITEMS, MAX_CELLS = 256, 1 << 16
KINDS: list[tuple[Any, int]] = [
    ((list, collections.deque, bytearray, array.array), LIST),
    ((str, enum.Enum), TEXT),
    ((tuple, complex), TUPLE),
    ((set, frozenset), SET),
    (dict, MAP),
    ((int, float), DIGITS),
]

with open("recording", "r+b") as file:
    recording = mmap.mmap(file.fileno(), 0)
put = recording.write
change = struct.Struct("=HII").pack
ids = itertools.count(OBJECT + 2)
# The learner's global variables.
namespace: dict[str, Any] = {}


class Node:
    __slots__ = ("object", "item", "kind", "parts", "length")

    def __init__(self, value: Any, kind: int) -> None:
        self.object = value
        self.item = next(ids)
        self.kind = kind
        self.parts: list[Any] = []
        self.length = 0


nodes: dict[int, Node] = {}
node_limit = 1 << 14
kinds: dict[type, int | None] = {}


def kind_of(sort: type) -> int | None:
    if issubclass(sort, tuple) and hasattr(sort, "_fields"):
        return RECORD
    for sorts, kind in KINDS:
        if issubclass(sort, sorts):
            return kind
    return RECORD if sort.__module__ == namespace.get("__name__") else None


def fields_of(value: Any) -> list[tuple[str, Any]]:
    if isinstance(value, tuple):
        return list(zip(getattr(value, "_fields", ()), value))
    fields = list(getattr(value, "__dict__", {}).items())
    if hasattr(type(value), "__slots__"):
        for sort in type(value).__mro__:
            slots = [name for name, it in vars(sort).items() if isinstance(it, types.MemberDescriptorType)]
            fields += [(name, getattr(value, name)) for name in slots if hasattr(value, name)]
    return fields


def contents(node: Node) -> tuple[list[Any], int]:
    """The parts that are kept, and the length. A record has no length, only parts."""
    value, kind = node.object, node.kind
    if type(value) is list:
        return value[:MAX_ITEMS], len(value)
    if kind == RECORD:
        return [part for pair in fields_of(value)[:MAX_ITEMS] for part in pair], 0
    if kind == DIGITS:
        value = repr(value) if isinstance(value, float) or value.bit_length() < 800 else "?"
    elif isinstance(value, enum.Enum):
        value = value.name or repr(value.value)
    elif isinstance(value, complex):
        value = [int(part) if part.is_integer() else part for part in (value.real, value.imag)]
    length = len(value)
    if kind in (SET, MAP) and length > MAX_ITEMS:
        return [], length
    if kind == MAP:
        return [part for pair in value.items() for part in pair], length
    if kind == SET:
        # Those that were there before keep their order.
        fresh = {id(part): part for part in value}
        staying = [fresh.pop(id(part)) for part in node.parts if id(part) in fresh]
        return staying + list(fresh.values()), length
    return list(itertools.islice(value, MAX_ITEMS)), length


def item_of(value: Any, may_be_recorded: bool = True) -> int:
    """An object that has not been seen is recorded first. If it may not be, its item is 0."""
    sort = type(value)
    if sort is int and -LARGE <= value < LARGE:
        item: int = NUMBER | value & REST
        return item
    if sort is bool:
        return TRUE if value else FALSE
    if sort is str and len(value) == 1:
        return LETTER | ord(value)
    if value is None:
        return NOTHING
    node = nodes.get(id(value))
    if node:
        return node.item
    return record_new(value) if may_be_recorded else 0


def record_new(value: Any) -> int:
    """Records an object that has not been seen, and those in it."""
    if len(nodes) > node_limit:
        drop_dead_nodes()
    waiting: list[Node] = []
    first = begin_node(value, waiting)
    cells = 0
    for node in waiting:
        node.parts, node.length = contents(node)
        cells += len(node.parts)
        has_room = cells < MAX_CELLS
        items = [item_of(it, False) or (begin_node(it, waiting) if has_room else UNKNOWN) for it in node.parts]
        put_new(node.item, node.kind, items, max(node.length - len(items), 0))
    return first


def begin_node(value: Any, waiting: list[Node]) -> int:
    sort = type(value)
    if sort not in kinds:
        kinds[sort] = kind_of(sort)
    kind = kinds[sort]
    if kind is None:
        return UNKNOWN
    node = nodes[id(value)] = Node(value, kind)
    waiting.append(node)
    return node.item


def put_new(item: int, kind: int, items: list[int], more: int) -> None:
    put(change(NEW | kind << 10 | len(items), item, NUMBER | more) + array.array("I", items).tobytes())


def drop_dead_nodes() -> None:
    """A node keeps its object alive, so that no other gets the same identity. This drops those whose
    object nothing else holds."""
    global node_limit
    sample = Node([], LIST)
    alone = sys.getrefcount(sample.object)
    for key in [key for key, node in nodes.items() if sys.getrefcount(node.object) == alone]:
        del nodes[key]
    node_limit = max(node_limit, 2 * len(nodes))


def compare(value: Any) -> None:
    """Records how an object differs from what its node remembers."""
    node = nodes.get(id(value))
    if node is None or node.kind in (TEXT, TUPLE, DIGITS):
        return
    parts, length = contents(node)
    if node.length > MAX_ITEMS >= length:
        put(change(CUT | len(node.parts), node.item, NUMBER))
    if length <= MAX_ITEMS or parts:
        put_edits(node.item, node.parts, parts)
    if MAX_ITEMS < length != node.length:
        put_overflow(node, len(parts), length)
    node.parts, node.length = parts, length


def put_edits(item: int, old: list[Any], fresh: list[Any]) -> None:
    first, old_end, end = 0, len(old), len(fresh)
    while first < old_end and first < end and old[first] is fresh[first]:
        first += 1
    while first < old_end and first < end and old[old_end - 1] is fresh[end - 1]:
        old_end -= 1
        end -= 1
    for at in range(first, end):
        if at >= old_end:
            put(change(INSERT | at, item, item_of(fresh[at])))
        elif old[at] is not fresh[at]:
            put(change(SET_ITEM | at, item, item_of(fresh[at])))
    for at in reversed(range(end, old_end)):
        put(change(REMOVE | at, item, UNKNOWN))


def put_overflow(node: Node, kept: int, length: int) -> None:
    """Records what has become of the items that are beyond those kept."""
    first = max(node.length, kept)
    if not kept and node.length <= MAX_ITEMS:
        put(change(CUT, node.item, NUMBER | node.length))
    if not first <= length <= first + MAX_ITEMS:
        put(change(CUT | kept, node.item, NUMBER | length - kept))
        return
    for at in range(first, length):
        put(change(OVERFLOW, node.item, item_of(node.object[at]) if kept else UNKNOWN))
