"""Puts hooks into a learner's Python, and lists its statements and its variables as
src/record/outline.rs has them.

    if ok:               put(7)
        seen[i] = 1      if ok:
                             put(8); (a := seen)[(b := i)] = 1; cell(a, b); value(3, seen)

The hooks are those of tempter_record.py. The arguments name more variables to record at each call.
"""

from __future__ import annotations

import ast
import json
import marshal
import sys
from typing import Any, Optional, Tuple

from tempter_expressions import Expressions, expression, hook, index_field, put, record_value, statements
from tempter_scopes import BLOCKS, Scope, callee, named_lambda, own_nodes, private_nodes, targets_of

ENTER, LEAVE = 0x4000, 0x6000
KINDS = {
    ast.If: "test", ast.For: "loop", ast.While: "loop", ast.Return: "return", ast.Raise: "return",
    ast.Continue: "continue", ast.Break: "break",
}  # fmt: skip

# The test or the loop that a statement is under, and whether on its `else` side.
Guard = Tuple[Optional[int], bool]

sites: list[dict[str, Any]] = []
variables: list[dict[str, Any]] = [{"name": "", "function": 0, "role": "result", "lines": [0, 0]}]


def add_site(node: ast.AST, kind: str, function: int, guard: Guard, name: str = "") -> int:
    line = getattr(node, "lineno", 1)
    sites.append({"line": line, "kind": kind, "function": function, "guard": guard[0], "is_else": guard[1],
                  "name": name, "words": [], "writes": [], "calls": []})  # fmt: skip
    return len(sites) - 1


class Function:
    """The module or a function, as it is given its hooks."""

    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        self.site = add_site(scope.node, "function", len(sites), (None, False), scope.name)
        self.lines = [getattr(scope.node, "lineno", 1), getattr(scope.node, "end_lineno", 1 << 30)]
        self.numbers: dict[str, int] = {}
        self.outside = scope.outside_variables() if self.site else {}
        for place in [it for name in sys.argv[1:] for it in (name, "self." + name)]:
            if self.site and scope.owner(place) not in (None, scope):
                self.outside[place] = True
        self.temporaries = 0
        # A class's own variables are not the function's.
        self.is_in_class = False

    def number(self, place: str) -> int:
        if place not in self.numbers:
            role = "argument" if place in self.scope.parameters else "local"
            if place in self.outside:
                role = "shared" if self.outside[place] else "context"
            self.numbers[place] = len(variables)
            variables.append({"name": place, "function": self.site, "role": role, "lines": self.lines})
        return self.numbers[place]

    def values(self, places: list[str]) -> list[ast.stmt]:
        """Records each of `places` that has a value by then."""
        recorded: list[ast.stmt] = []
        for place in [] if self.is_in_class else dict.fromkeys(places):
            value = record_value(self.number(place), place)
            unset = ast.ExceptHandler(expression("(NameError, AttributeError)"), None, [ast.Pass()])
            recorded.append(ast.Try([value], [unset], [], []))
        return recorded

    def at_entry(self) -> list[str]:
        return [name for name in self.scope.parameters if name != "self"] + list(self.outside)

    def define(self, node: ast.FunctionDef | ast.AsyncFunctionDef) -> None:
        scope = self.scope
        # These must come before a hook names their variables.
        declarations = [it for it in scope.statements if isinstance(it, (ast.Global, ast.Nonlocal))]
        begin = statements(put(ENTER | self.site))
        end = statements(put(LEAVE | self.site))
        if scope.is_generator:
            call = hook("generator", self.site, scope in scope.reached(scope.nodes))
            begin.append(ast.Assign([ast.Name("tempter_call", ast.Store())], call))
            end = statements(hook("finished", expression("tempter_call"))) + end
        body = self.values(self.at_entry()) + self.block(node.body, (None, False))
        docstring = node.body[:1] if ast.get_docstring(node) is not None else []
        node.body = [*docstring, *declarations, *begin, ast.Try(body, [], [], end)]

    def define_lambda(self, node: ast.Lambda) -> None:
        values = [hook("try", self.number(it), expression("lambda: " + it)) for it in self.at_entry()]
        site = add_site(node, "return", self.site, (None, False))
        self.describe(node.body, site)
        body = hook("result", Expressions(self.scope).visit(node.body))
        steps: list[ast.expr] = [put(ENTER | self.site), *values, put(site), body, put(LEAVE | self.site)]
        node.body = hook("last_but_one", *steps)

    def block(self, nodes: list[ast.stmt], guard: Guard) -> list[ast.stmt]:
        return [hooked for node in nodes for hooked in self.statement(node, guard)]

    def statement(self, node: ast.stmt, guard: Guard) -> list[ast.stmt]:
        if isinstance(node, ast.ImportFrom) and node.module == "__future__":
            return [node]
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            return [node]
        site = add_site(node, KINDS.get(type(node), "plain"), self.site, guard)
        line = statements(ast.copy_location(put(site), node))
        function = named_lambda(node)
        if isinstance(node, (ast.Global, ast.Nonlocal)) and self.site and not self.is_in_class:
            return line
        if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef)):
            self.inner(node).define(node)
            return [*line, node]
        if function:
            self.inner(function).define_lambda(function)
            return [*line, node]

        changed = self.describe(node, site)
        writes = self.hook_expressions(node)
        self.hook_blocks(node, site, guard)

        def after() -> list[ast.stmt]:
            return statements(*writes) + self.values(changed)

        if isinstance(node, ast.While):
            node.test = ast.BoolOp(ast.And(), [put(site), node.test])
            line = []
        if isinstance(node, (ast.If, ast.While, ast.For)):
            turn = line if isinstance(node, ast.For) else []
            node.body = turn + after() + node.body
            node.orelse = turn + (self.values(changed) if not turn else []) + node.orelse
        elif isinstance(node, ast.With):
            node.body = after() + node.body
        elif isinstance(node, ast.Return) and node.value and not self.scope.is_generator:
            node.value = hook("result", node.value)
        elif sites[site]["kind"] == "plain":
            return [*line, node, *after()]
        return [*line, node]

    def inner(self, node: ast.AST) -> Function:
        return Function(next(scope for scope in self.scope.all if scope.node is node))

    def hook_blocks(self, node: ast.AST, site: int, guard: Guard) -> None:
        was_in_class = self.is_in_class
        self.is_in_class |= isinstance(node, ast.ClassDef)
        kind = sites[site]["kind"]
        for field in BLOCKS:
            block = getattr(node, field, [])
            if field in ("handlers", "cases"):
                for clause in block:
                    if getattr(clause, "guard", None):
                        clause.guard = Expressions(self.scope).visit(clause.guard)
                    clause.body = self.block(clause.body, guard)
            elif block:
                is_guarded = kind == "test" or (kind, field) == ("loop", "body")
                setattr(node, field, self.block(block, (site, field == "orelse") if is_guarded else guard))
        self.is_in_class = was_in_class

    def describe(self, node: ast.AST, site: int) -> list[str]:
        """Notes the words, the calls and the writes of a statement. Gives the variables that it may change."""
        nodes = list(own_nodes(node))
        private = private_nodes(nodes)
        changed = self.scope.rebound_by(self.scope.reached(nodes))
        self.note_words(nodes, site)
        for inner in nodes:
            for target in [] if inner in private else targets_of(inner):
                place, _ = self.scope.root(target)
                if place:
                    sites[site]["writes"].append(place.split(".")[-1])
                    changed.append(place)
            if isinstance(inner, ast.BoolOp):
                inner.values[1:] = [self.part(value, site) for value in inner.values[1:]]
        return [place for place in changed if self.outside.get(place, True)]

    def part(self, condition: ast.expr, site: int) -> ast.expr:
        """A condition that is on a later line than the one before it gets a hook of its own."""
        if condition.lineno <= sites[-1]["line"]:
            return condition
        part = add_site(condition, "part", self.site, (site, False))
        self.note_words(list(ast.walk(condition)), part)
        return ast.BoolOp(ast.And(), [put(part), condition])

    @staticmethod
    def note_words(nodes: list[ast.AST], site: int) -> None:
        for node in nodes:
            word = getattr(node, "id", None) or getattr(node, "attr", None)
            if isinstance(node, ast.Constant):
                word = repr(node.value)
            if word:
                sites[site]["words"].append(word)
            if isinstance(node, ast.Call) and callee(node):
                sites[site]["calls"].append(callee(node))

    def hook_expressions(self, node: ast.stmt) -> list[ast.expr]:
        """Gives the hooks that must follow the statement, one for each cell or field that it sets."""
        nodes = list(own_nodes(node))
        private = private_nodes(nodes)
        set_aside = {field: vars(node).pop(field) for field in (*BLOCKS, "annotation") if field in vars(node)}
        Expressions(self.scope).generic_visit(node)
        vars(node).update(set_aside)

        writes: list[ast.expr] = []
        for target in nodes:
            if target in private or not isinstance(getattr(target, "ctx", None), (ast.Store, ast.Del)):
                continue
            if isinstance(target, (ast.Subscript, ast.Attribute)):
                writes.append(self.hook_write(target, isinstance(node, ast.AugAssign)))
            elif isinstance(target, ast.Name) and isinstance(node, ast.AugAssign):
                writes.append(hook("compare", expression(target.id)))
        return writes

    def hook_write(self, target: ast.Subscript | ast.Attribute, is_in_place: bool) -> ast.expr:
        """With `is_in_place`, as in `a[i] += [x]`, what the cell holds may have changed too."""
        target.value, holder = self.keep(target.value)
        if isinstance(target, ast.Attribute):
            return hook("field", holder, target.attr if is_in_place else "")
        parent, field = index_field(target)
        index = getattr(parent, field)
        has_slice = any(isinstance(it, ast.Slice) for it in ast.walk(index))
        if has_slice or isinstance(target.ctx, ast.Del):
            return hook("compare", holder)
        kept, key = self.keep(index)
        setattr(parent, field, kept)
        return hook("cell", holder, key, is_in_place)

    def keep(self, value: ast.expr) -> tuple[ast.expr, ast.expr]:
        """`(name := value)`, and that name."""
        self.temporaries += 1
        name = "tempter_%d" % self.temporaries
        return ast.NamedExpr(ast.Name(name, ast.Store()), value), expression(name)


def main() -> None:
    with open("main.py", encoding="utf-8") as source:
        tree = ast.parse(source.read())
    Expressions.has_defaultdict = "defaultdict" in ast.dump(tree)
    tree.body = Function(Scope(tree, "", None)).block(tree.body, (None, False))
    with open("outline.json", "w", encoding="utf-8") as outline:
        json.dump({"sites": sites, "variables": variables, "is_python": True}, outline)
    with open("compiled", "wb") as compiled:
        marshal.dump(compile(ast.fix_missing_locations(tree), "main.py", "exec", dont_inherit=True), compiled)


main()
