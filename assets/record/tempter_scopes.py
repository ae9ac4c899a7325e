"""Which variables each function of a learner's Python uses, by itself and through those that it calls."""

from __future__ import annotations

import ast
from typing import Iterator, Union

Function = Union[ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda]
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
BLOCKS = ("body", "handlers", "orelse", "finalbody", "cases")
# The methods that change a list, a set, a dictionary or a deque.
MUTATORS = set(
    """add append appendleft clear difference_update discard extend extendleft insert intersection_update
    move_to_end pop popitem popleft remove reverse rotate setdefault sort subtract
    symmetric_difference_update update __setitem__ __delitem__""".split()
)


def own_nodes(node: ast.AST) -> Iterator[ast.AST]:
    """All that is in a statement, but for the statements in it."""
    yield node
    for field, value in ast.iter_fields(node):
        children = value if isinstance(value, list) else [value]
        if not (field in BLOCKS and isinstance(value, list)):
            for child in children:
                if isinstance(child, ast.AST):
                    yield from own_nodes(child)


def statements_in(node: ast.AST) -> Iterator[ast.AST]:
    """Those in its blocks, however deep, but not those of the functions that they define."""
    for field in BLOCKS:
        block = getattr(node, field, [])
        for inner in block if isinstance(block, list) else [block]:
            yield inner
            if not isinstance(inner, FUNCTIONS + (ast.ClassDef,)):
                yield from statements_in(inner)


def callee(call: ast.Call) -> str:
    """`f` for `f()` and for `a.f()`."""
    return str(getattr(call.func, "id", "") or getattr(call.func, "attr", ""))


def named_lambda(node: ast.AST) -> ast.Lambda | None:
    """The lambda of `name = lambda: ...`."""
    is_named = isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name)
    value = getattr(node, "value", None)
    return value if is_named and isinstance(value, ast.Lambda) else None


class Scope:
    """The module, or a function."""

    def __init__(self, node: ast.Module | Function, name: str, outer: Scope | None) -> None:
        self.node = node
        self.name = name
        self.outer = outer
        self.all: list[Scope] = outer.all if outer else []
        self.all.append(self)
        self.parameters: list[str] = []
        if not isinstance(node, ast.Module):
            given = node.args
            every = [*given.posonlyargs, *given.args, given.vararg, *given.kwonlyargs, given.kwarg]
            self.parameters = [one.arg for one in every if one]
        self.statements = list(statements_in(node))
        self.nodes = [inner for it in self.statements if not named_lambda(it) for inner in own_nodes(it)]
        self.is_generator = any(isinstance(it, (ast.Yield, ast.YieldFrom)) for it in self.nodes)
        self.globals = {name for it in self.statements if isinstance(it, ast.Global) for name in it.names}
        nonlocals = {name for it in self.statements if isinstance(it, ast.Nonlocal) for name in it.names}
        self.classes = {it.name for it in self.statements if isinstance(it, ast.ClassDef)}
        stored = {name for statement in self.statements for name in stored_names(statement)}
        self.variables = (stored | set(self.parameters)) - self.globals - nonlocals
        self.define_functions(node)

    def define_functions(self, node: ast.AST) -> None:
        for statement in statements_in(node):
            function = named_lambda(statement)
            if isinstance(statement, (ast.FunctionDef, ast.AsyncFunctionDef)):
                Scope(statement, statement.name, self)
            elif isinstance(statement, ast.ClassDef):
                self.define_functions(statement)
            elif isinstance(statement, ast.Assign) and function:
                Scope(function, getattr(statement.targets[0], "id", "lambda"), self)

    def owner(self, place: str) -> Scope | None:
        """Where the variable that `place` names here lives. Fields are taken to live in the module."""
        name, _, field = place.partition(".")
        module = self.all[0]
        if field:
            is_method = any(scope.name == field for scope in self.all)
            is_known = self.owner(name) or name in module.classes
            return module if is_known and not is_method else None
        if name in self.globals:
            return module
        if name in self.variables:
            return self
        return self.outer.owner(name) if self.outer else None

    def place(self, node: ast.AST) -> str | None:
        """The variable that `node` is: `found`, `self.found` or `Solution.found`."""
        if isinstance(node, ast.Name) and node.id != "self":
            return node.id if self.owner(node.id) else None
        if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
            holder = node.value.id
            place = holder + "." + node.attr
            if (holder == "self" or holder in self.all[0].classes) and self.owner(place):
                return place
        return None

    def root(self, node: ast.AST) -> tuple[str | None, int]:
        """The variable that `node` is in, and under how many subscripts: `seen` and 2 for `seen[r][c]`."""
        subscripts = 0
        while not self.place(node) and isinstance(node, (ast.Subscript, ast.Attribute)):
            subscripts += isinstance(node, ast.Subscript)
            node = node.value
        return self.place(node), subscripts

    def reached(self, nodes: list[ast.AST]) -> list[Scope]:
        """The functions that `nodes` call, directly or through others."""
        found: list[Scope] = []
        waiting = list(nodes)
        while waiting:
            node = waiting.pop()
            # A function that is only named, as in `map(walk, cells)`, may be called too.
            name = getattr(node, "id", None) or getattr(node, "attr", None)
            for scope in self.all[1:]:
                if scope.name == name and scope not in found:
                    found.append(scope)
                    waiting += scope.nodes
        return found

    def seen_here(self, scope: Scope, nodes: list[ast.AST]) -> list[str]:
        """The variables that `nodes` of `scope` are, where the same name means the same one here."""
        places = [scope.place(node) for node in nodes]
        outside = [it for it in places if it and scope.owner(it) is not scope]
        return [it for it in dict.fromkeys(outside) if self.owner(it) is scope.owner(it)]

    def rebound_by(self, scopes: list[Scope]) -> list[str]:
        """The variables of other scopes to which `scopes` give a new value."""
        return [it for scope in scopes for it in self.seen_here(scope, list(filter(is_stored, scope.nodes)))]

    def outside_variables(self) -> dict[str, bool]:
        """Those that it or its helpers use, each with whether they change it. A grid does not count
        as changed when a cell is."""
        used: dict[str, bool] = {}
        for scope in [self, *self.reached(self.nodes)]:
            roots = [scope.root(target) for node in scope.nodes for target in targets_of(node)]
            changed = {place for place, subscripts in roots if subscripts < 2}
            for place in self.seen_here(scope, scope.nodes):
                if self.owner(place) is not self:
                    used[place] = used.get(place, False) or place in changed
        return used


def is_stored(node: ast.AST) -> bool:
    return isinstance(getattr(node, "ctx", None), (ast.Store, ast.Del))


def targets_of(node: ast.AST) -> list[ast.AST]:
    """What `node` changes: `a[i]` in `a[i] = 1`, and `a` in `a.append(1)`."""
    if isinstance(node, ast.Attribute) and node.attr in MUTATORS:
        return [node.value]
    return [node] if is_stored(node) else []


def private_nodes(nodes: list[ast.AST]) -> set[ast.AST]:
    """The targets of comprehensions, which are not the function's variables."""
    loops = [node for node in nodes if isinstance(node, ast.comprehension)]
    return {name for loop in loops for name in ast.walk(loop.target)}


def stored_names(statement: ast.AST) -> list[str]:
    nodes = [] if named_lambda(statement) else list(own_nodes(statement))
    private = private_nodes(nodes)
    return [it.id for it in nodes if isinstance(it, ast.Name) and is_stored(it) and it not in private]
