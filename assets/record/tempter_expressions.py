"""Writing a hook as a syntax tree, and the hooks that go inside a learner's expressions."""

from __future__ import annotations

import ast
import builtins
import struct
from typing import Any

from tempter_scopes import MUTATORS, Scope, callee

# The hook for a method, by its name and the number of its arguments. Any other takes the slow way.
QUICK_HOOKS = {("append", 1): "add", ("add", 1): "add", ("pop", 0): "pop", ("remove", 1): "remove",
               ("discard", 1): "remove"}  # fmt: skip
# Calls that are common, and change none of their arguments.
READERS = {*dir(builtins), *dir(str), "copy", "get", "items", "keys", "values"}
READERS -= {"setattr", "delattr", "__setattr__", "__delattr__"}
# A brief record is one word. Only the first variables can have one, and only for a small number.
BRIEF, BRIEF_VARIABLES = 0x8000, 256
LEAST, MOST = -8, 53


def expression(text: str) -> ast.expr:
    """It has no place of its own, and so is given that of the statement that it goes in."""
    tree = ast.parse(text, mode="eval").body
    for node in ast.walk(tree):
        for attribute in ("lineno", "col_offset", "end_lineno", "end_col_offset"):
            vars(node).pop(attribute, None)
    return tree


def hook(name: str, *arguments: object) -> ast.Call:
    given = [it if isinstance(it, ast.expr) else expression(repr(it)) for it in arguments]
    return ast.Call(expression("tempter_" + name), given, [])


def put(word: int) -> ast.Call:
    """It is true, so that it can stand before a condition."""
    return hook("put", struct.pack("=H", word))


def statements(*calls: ast.expr) -> list[ast.stmt]:
    return [ast.Expr(call) for call in calls]


def record_value(variable: int, place: str) -> ast.stmt:
    """A call costs more than most statements do, so the usual values are recorded without one:

    if type(row) is int and row >= -8 and row <= 53:
        put(BRIEF_RECORDS[row])
    elif row is latest_values[3]:
        put(latest_records[3])
    else:
        value(3, row)
    """
    call = ast.Expr(hook("value", variable, expression(place)))
    # A field may be a property, which must not be read again and again.
    if variable >= BRIEF_VARIABLES or not place.isidentifier():
        return call
    is_small = expression(f"tempter_type({place}) is tempter_int and {place} >= {LEAST} and {place} <= {MOST}")
    brief_record = expression(f"table[{place}]")
    vars(brief_record)["value"] = brief_records(variable)
    is_as_before = expression(f"{place} is tempter_latest_values[{variable}]")
    latest_record = expression(f"tempter_latest_records[{variable}]")
    otherwise = ast.If(is_as_before, statements(hook("put", latest_record)), [call])
    return ast.If(is_small, statements(hook("put", brief_record)), [otherwise])


def brief_records(variable: int) -> ast.Constant:
    """The negative numbers come last, so that each number is its own index."""
    numbers = [*range(MOST + 1), *range(LEAST, 0)]
    records: Any = tuple(struct.pack("=H", BRIEF | variable << 6 | number - LEAST) for number in numbers)
    return ast.Constant(records)


def index_field(node: ast.Subscript) -> tuple[ast.AST, str]:
    """The node and the field that hold the index. Python 3.8 wraps it in a node of its own."""
    return (node.slice, "value") if type(node.slice).__name__ == "Index" else (node, "slice")


class Expressions(ast.NodeTransformer):
    """Puts hooks round what may change an object from inside an expression, and round `yield`."""

    # Merely reading one adds to it, so where there may be one, each subscript needs a hook.
    has_defaultdict = False

    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        self.own_names = {it.name for it in scope.all} | {name for it in scope.all for name in it.classes}

    def visit_Attribute(self, node: ast.Attribute) -> ast.expr:
        self.generic_visit(node)
        is_mutator = node.attr in MUTATORS and isinstance(node.ctx, ast.Load)
        return hook("changing", node) if is_mutator else node

    def visit_Subscript(self, node: ast.Subscript) -> ast.expr:
        self.generic_visit(node)
        has_slice = any(isinstance(it, ast.Slice) for it in ast.walk(node.slice))
        if not self.has_defaultdict or has_slice or not isinstance(node.ctx, ast.Load):
            return node
        return hook("look_up", node.value, getattr(*index_field(node)))

    def visit_Call(self, node: ast.Call) -> ast.expr:
        name = callee(node)
        quick = QUICK_HOOKS.get((name, len(node.args)))
        is_plain = not node.keywords and not any(isinstance(it, ast.Starred) for it in node.args)
        if isinstance(node.func, ast.Attribute) and quick and is_plain and name not in self.own_names:
            self.generic_visit(node.func)
            return hook(quick, node.func, *map(self.visit, node.args))
        self.generic_visit(node)
        # `heappush(heap, x)` and `shuffle(cards)` change their arguments.
        if name not in READERS | MUTATORS | self.own_names and node.args:
            node.func = hook("changing", node.func)
        return node

    def visit_Lambda(self, node: ast.Lambda) -> ast.expr:
        is_generator = any(isinstance(it, (ast.Yield, ast.YieldFrom)) for it in ast.walk(node))
        if not is_generator:
            self.generic_visit(node)
        return node

    def visit_Yield(self, node: ast.Yield) -> ast.expr:
        call = expression("tempter_call")
        node.value = hook("yielding", call, self.visit(node.value) if node.value else None)
        return hook("resumed", call, node)

    def visit_YieldFrom(self, node: ast.YieldFrom) -> ast.expr:
        call = expression("tempter_call")
        node.value = hook("delegating", call, self.visit(node.value))
        return hook("resumed", call, node)
