"""Runs what tempter_outline.py compiled, and records it.

It writes to a mapped file, which outlives a crash or a kill. src/record/words.rs describes what it
writes.
"""
import marshal
import mmap
import opcode
import os
import sys
import threading

ENTER, LEAVE, BRIEF, VALUE = 0x4000, 0x6000, 0x8000, 0xC000
MORE, NUMBER, BIAS = 0x8000, 0x4000, 0x2000
MAX_PIECES, MAX_NESTING = 80, 3
IS_GENERATOR = 0x20

with open("compiled", "rb") as file:
    program, functions, watches, owners = marshal.load(file)
with open("recording", "r+b") as file:
    words = memoryview(mmap.mmap(file.fileno(), 0)).cast("H")
written = 0


def put(word):
    """The program ends when the file is full."""
    global written
    try:
        words[written] = word
    except IndexError:
        os._exit(0)
    written += 1


def show(value, pieces, nesting):
    """It calls none of the learner's methods."""
    kind = type(value)
    if kind is int and -BIAS <= value < BIAS:
        pieces.append(NUMBER | value + BIAS)
    elif value is None or kind in (bool, float) or kind is int and value.bit_length() < 200:
        pieces += repr(value).encode()
    elif kind is str:
        pieces += repr(value[:MAX_PIECES]).encode()
    elif nesting == MAX_NESTING:
        pieces += b"..."
    elif kind is complex:
        show((int(value.real), int(value.imag)), pieces, nesting)
    elif isinstance(value, tuple) and hasattr(kind, "_fields"):
        show_items(b"()", zip(kind._fields, value), pieces, nesting)
    elif kind in (list, tuple, set, frozenset) and len(value) <= 64:
        items = list(value)
        items = items if len(items) <= 12 else items[:3] + [...] + items[-3:]
        brackets = {list: b"[]", tuple: b"()"}.get(kind, b"{}")
        show_items(brackets, ((None, item) for item in items), pieces, nesting)
    elif kind.__module__ == "__main__" and hasattr(value, "__dict__"):
        show_items(b"()", vars(value).items(), pieces, nesting)
    else:
        pieces += b"..."


def show_items(brackets, items, pieces, nesting):
    pieces.append(brackets[0])
    for index, (name, item) in enumerate(items):
        if len(pieces) >= MAX_PIECES:
            break
        pieces += (b"," if index else b"") + (name.encode() + b"=" if name else b"")
        show(item, pieces, nesting + 1)
    pieces.append(brackets[1])


def write(variable, value):
    if type(value) is int and -8 <= value < 54 and variable < 256:
        return put(BRIEF | variable << 6 | value + 8)
    pieces = []
    show(value, pieces, 0)
    if len(pieces) >= MAX_PIECES:
        pieces = b"..."
    put(VALUE | variable)
    for piece in pieces[:-1]:
        put(piece | MORE)
    put(pieces[-1])


def write_watched(site, frame):
    # In Python 3.12, asking a module's frame for its locals can spoil a comprehension.
    outer = frame.f_globals
    own = outer if frame.f_code is program else frame.f_locals
    for variable, name, code in watches[site]:
        try:
            value = own[name] if name in own else eval(code, outer, own)
        except Exception:
            continue  # It has no value yet.
        write(variable, value)


def on_call(frame, _event, _argument):
    code = frame.f_code
    if code.co_filename != "main.py":
        return None
    # A generator that goes on is the same call as before.
    if frame.f_trace:
        return frame.f_trace
    function = 0 if code is program else functions.get((code.co_firstlineno, code.co_name))
    if function is None:
        return None
    if function:
        put(ENTER | function)
        if function in watches:
            write_watched(function, frame)
    statement, has_raised = None, False

    def on_event(frame, event, result):
        nonlocal statement, has_raised
        if event == "line":
            site = frame.f_lineno
            if site and site < len(owners):
                if owners[site] != statement and statement in watches:
                    write_watched(statement, frame)
                statement, has_raised = owners[site], False
                put(site)
        elif event == "exception":
            has_raised = result[0] is not StopIteration
        elif event == "return":
            if statement in watches:
                write_watched(statement, frame)
            has_ended = opcode.opname[code.co_code[frame.f_lasti]].startswith("RETURN")
            if function and (has_ended or has_raised or not code.co_flags & IS_GENERATOR):
                if result is not None:
                    write(0, result)
                put(LEAVE | function)
        return on_event

    return on_event


def set_recursion_limit(limit, set_limit=sys.setrecursionlimit):
    """The recorder's own calls must not count against the learner."""
    set_limit(min(limit + 20, 2**31 - 1))


set_recursion_limit(sys.getrecursionlimit())
sys.setrecursionlimit = set_recursion_limit
main = type(sys)("__main__")
main.__file__, sys.argv = "main.py", ["main.py"]
recorder, sys.modules["__main__"] = sys.modules["__main__"], main
threading.settrace(on_call)
sys.settrace(on_call)
exec(program, vars(main))
