"""Lists the statements and the variables of a learner's Python, as src/record/outline.rs has them.

Python reports the lines that run, and a line can hold two statements. So in the tree that is
compiled, each statement is given its place in the list of sites as its line number.

The arguments name more places to watch at each call.
"""
import ast
import json
import marshal
import sys

KINDS = {ast.If: "test", ast.For: "loop", ast.While: "loop", ast.Return: "return",
         ast.Raise: "return", ast.Continue: "continue", ast.Break: "break"}
BLOCKS = ("body", "handlers", "orelse", "finalbody", "cases")

with open("main.py", encoding="utf-8") as file:
    source = file.read()
tree = ast.parse(source)
sites = []
variables = [{"name": "", "function": 0, "role": "result", "lines": [0, 0]}]
# For each site, the variables to write after it: the number, the name and the code of each.
watches = {}
# The site of each function, by the first line and the name of its code.
functions = {}


def add_site(node, kind, function, guard=None, is_else=False, name=""):
    sites.append({"line": getattr(node, "lineno", 1), "kind": kind, "function": function,
                  "guard": guard, "is_else": is_else, "name": name,
                  "words": [], "writes": [], "calls": []})
    return len(sites) - 1


def place(node):
    """`found`, `self.found` or `found[0]`; None for a place that moves, such as `seen[r]`."""
    if isinstance(node, ast.Name):
        return node.id
    if isinstance(node, ast.Attribute) and place(node.value):
        return place(node.value) + "." + node.attr
    if isinstance(node, ast.Subscript) and isinstance(node.slice, ast.Constant):
        return place(node.value) and "%s[%r]" % (place(node.value), node.slice.value)
    return None


def own_nodes(node):
    """All that is in a statement, but for the statements in it."""
    yield node
    for field, value in ast.iter_fields(node):
        if not (field in BLOCKS and isinstance(value, list)):
            for child in value if isinstance(value, list) else [value]:
                if isinstance(child, ast.AST):
                    yield from own_nodes(child)


def renumber(node, site):
    node.lineno = node.end_lineno = site
    node.col_offset = node.end_col_offset = 0


class Function:
    def __init__(self, node, name, parameters):
        self.site = add_site(node, "function", len(sites), name=name)
        self.lines = [getattr(node, "lineno", 1), getattr(node, "end_lineno", 1 << 30)]
        self.parameters, self.numbers = parameters, {}
        self.outer, self.stored = set(), set(parameters)
        for parameter in parameters:
            if parameter != "self":
                self.watch(self.site, parameter)
        for wanted in sys.argv[1:] if self.site else []:
            self.watch(self.site, wanted)
            self.watch(self.site, "self." + wanted)

    def watch(self, site, name):
        if name not in self.numbers:
            is_local = not self.site or name in self.stored - self.outer
            role = "argument" if name in self.parameters else "local" if is_local else "shared"
            self.numbers[name] = len(variables)
            variables.append({"name": name, "function": self.site, "role": role, "lines": self.lines})
            if role == "shared":
                self.watch(self.site, name)
        watch = (self.numbers[name], name, compile(name, "", "eval"))
        if watch not in watches.setdefault(site, []):
            watches[site].append(watch)

    def note_write(self, site, target):
        moving = 0
        while isinstance(target, ast.Subscript) and not place(target):
            target, moving = target.value, moving + 1
        if place(target):
            sites[site]["writes"].append(place(target).split("[")[0].split(".")[-1])
            if moving < 2 and place(target) != "self":
                self.watch(site, place(target))

    def statement(self, node, site):
        nodes, parts = list(own_nodes(node)), {sites[site]["line"]: site}
        private = {id(name) for loop in nodes if isinstance(loop, ast.comprehension)
                   for name in ast.walk(loop.target)}
        for inner in nodes:
            if not hasattr(inner, "lineno"):
                continue
            if inner.lineno not in parts:
                parts[inner.lineno] = add_site(inner, "part", self.site, site)
            for holder in {site, parts[inner.lineno]}:
                word = getattr(inner, "id", None) or getattr(inner, "attr", None)
                if isinstance(inner, ast.Constant):
                    word = repr(inner.value)
                sites[holder]["words"] += [word] if word else []
                if isinstance(inner, ast.Call) and place(inner.func):
                    sites[holder]["calls"].append(place(inner.func).split(".")[-1])
            if isinstance(getattr(inner, "ctx", None), ast.Store) and id(inner) not in private:
                self.stored.add(getattr(inner, "id", None))
                self.note_write(site, inner)
            renumber(inner, parts[inner.lineno])
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
            if isinstance(node.value.func, ast.Attribute):
                self.note_write(site, node.value.func.value)
            for name in self.stored.intersection(map(place, node.value.args)) - {None, "self"}:
                self.watch(site, name)

    def block(self, nodes, guard=None, is_else=False):
        for node in nodes:
            if isinstance(node, (ast.Global, ast.Nonlocal)):
                self.outer.update(node.names)
            kind = KINDS.get(type(node), "plain")
            site = add_site(getattr(node, "pattern", node), kind, self.site, guard, is_else)
            if isinstance(node, ast.FunctionDef):
                define(node, node.name, site).block(node.body)
            elif isinstance(node, ast.Assign) and isinstance(node.value, ast.Lambda):
                function = define(node.value, place(node.targets[0]) or "lambda", site)
                function.statement(node.value.body, add_site(node, "return", function.site))
                for inner in [node, node.value, *ast.walk(node.targets[0])]:
                    renumber(inner, site)
                continue
            self.statement(node, site)
            if isinstance(node, ast.FunctionDef):
                # Its code is known by its first line, which may be a decorator's.
                for inner in own_nodes(node):
                    renumber(inner, site)
                continue
            for field in BLOCKS:
                is_guarded = kind == "test" or (kind, field) == ("loop", "body")
                under = (site, field == "orelse") if is_guarded else (guard, is_else)
                self.block(getattr(node, field, []), *under)


def define(node, name, site):
    given = node.args
    parameters = given.posonlyargs + given.args + [given.vararg] + given.kwonlyargs
    function = Function(node, name, [one.arg for one in parameters if one])
    functions[site, getattr(node, "name", "<lambda>")] = function.site
    return function


Function(tree, "", []).block(tree.body)
with open("outline.json", "w", encoding="utf-8") as file:
    json.dump({"sites": sites, "variables": variables}, file)
owners = [site["guard"] if site["kind"] == "part" else at for at, site in enumerate(sites)]
with open("compiled", "wb") as file:
    marshal.dump((compile(tree, "main.py", "exec"), functions, watches, owners), file)
