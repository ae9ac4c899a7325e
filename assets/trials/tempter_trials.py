"""Runs each trial's text of a learner's Python, in this one process.

src/program/trials.rs describes the plan that it reads and the results that it writes.
"""

from __future__ import annotations

import contextlib
import io
import itertools
import json
import operator
import os
import signal
import sys
import threading
import types
import warnings
from typing import NoReturn

MAX_MEMORY = 220 << 20
OUTPUT = "tempter-output"


class Stopped(BaseException):
    """No `except Exception` of the learner's catches it."""


class Capture(io.BytesIO):
    """It outlives a `close` by the learner's program."""

    def close(self) -> None:
        pass


def stop(*_: object) -> NoReturn:
    raise Stopped


def set_clock(seconds: float) -> None:
    """The clock ends a loop that takes no steps, as a comprehension's does."""
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_VIRTUAL, seconds, seconds)


def execute(code: types.CodeType, namespace: dict[str, object], is_whole: bool) -> None:
    if is_whole:
        exec(code, namespace)  # noqa: S102
    else:
        # A whole program has no such file beside it.
        __import__("tempter_harness").run(code, namespace)
    for thread in threading.enumerate():
        if thread is not threading.current_thread():
            thread.join()


def run_trial(text: str, result_name: str, steps: int) -> tuple[bool, int, bytes]:
    """Gives whether it finished, the steps that it had left, and its result."""
    steps_left = itertools.repeat(None, steps)
    namespace: dict[str, object] = {"__name__": "__main__", "tempter_step": steps_left.__next__}
    input_file = os.open("tempter-input", os.O_RDONLY)
    if input_file != 0:
        os.dup2(input_file, 0)
        os.close(input_file)
    sys.stdin = open(0, encoding="utf-8", closefd=False)  # noqa: SIM115
    printed = Capture()
    stdout = sys.stdout = io.TextIOWrapper(printed, encoding="utf-8")
    sys.stderr = io.StringIO()
    sys.setrecursionlimit(1000)
    with contextlib.suppress(OSError):
        os.remove(result_name)

    has_finished = False
    try:
        set_clock(0.05 + steps * 3e-6)
        code = compile(text, "main.py", "exec", dont_inherit=True)
        execute(code, namespace, result_name == OUTPUT)
        has_finished = True
    except SystemExit as request:
        has_finished = not request.code
    except BaseException:  # noqa: BLE001
        has_finished = False
    set_clock(0)
    sys.setrecursionlimit(1000)

    with contextlib.suppress(ValueError):
        stdout.flush()
    result = printed.getvalue()
    if result_name != OUTPUT:
        result = b""
        with contextlib.suppress(OSError), open(result_name, "rb") as returned:
            result = returned.read()
    return has_finished, operator.length_hint(steps_left), result


def main() -> None:
    first_line, *trials = sys.stdin.buffer.read().splitlines()
    result_name, steps, most_bytes = first_line.decode().split()
    results = os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    warnings.simplefilter("ignore")
    if sys.platform != "win32":
        signal.signal(signal.SIGVTALRM, stop)
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY, MAX_MEMORY))
    for trial in trials:
        has_finished, steps_left, result = run_trial(json.loads(trial), result_name, int(steps))
        result = result[: int(most_bytes)]
        results.write(b"%d %d %d\n" % (has_finished, steps_left, len(result)) + result)
        results.flush()


if __name__ == "__main__":
    main()
