#!/usr/bin/env python3
"""Times `tempter solve` beside OR-Tools CP-SAT, with T at the longest route and 2 past it.

    pip install ortools
    cargo build --release
    python3 benches/cp_sat.py [--sizes 16 24] [--mazes 24] [--seed 1] [--file CASES]

The longest route is the longest that tempter finds in 3 s for each T, so a case past it that
stays undecided may be a YES. It stops if a route is invalid or the two solvers disagree.
"""

import argparse
import json
import random
import statistics
import subprocess
import time
from pathlib import Path

from ortools.sat.python import cp_model

PROGRAM = Path(__file__).parent.parent / "target/release/tempter"
MOVES = {"L": (0, -1), "R": (0, 1), "U": (-1, 0), "D": (1, 0)}
SECONDS = 1
DEFAULT_SECONDS = 10
SECONDS_FOR_LONGEST = 3


def cells(rows, symbols):
    return [(r, c) for r, row in enumerate(rows) for c, it in enumerate(row) if it in symbols]


def are_unlike(one, other):
    """1 if the cells differ in colour on the checkerboard, and 0 if not."""
    return (sum(one) + sum(other)) % 2


def scattered(side, percent, rng):
    everywhere = [(r, c) for r in range(side) for c in range(side)]
    return set(rng.sample(everywhere, side * side * percent // 100))


def rooms(side, rng):
    """Walls every 4 to 8 cells, with one or two gaps between neighbouring rooms."""
    gap = rng.randint(4, 8)
    lines = list(range(gap, side - 1, gap))
    walls = {cell for at in lines for i in range(side) for cell in [(at, i), (i, at)]}
    for at in lines:
        for low, high in zip([-1] + lines, lines + [side]):
            for _ in range(rng.randint(1, 2)):
                walls.discard((at, rng.randrange(low + 1, high)))
                walls.discard((rng.randrange(low + 1, high), at))
    return walls | scattered(side, rng.choice([0, 5]), rng)


def maze(side, number, rng):
    """In turn: 2, 5, 10 and 20% walls, and rooms twice."""
    percent = [2, 5, 10, 20, None, None][number % 6]
    walls = scattered(side, percent, rng) if percent else rooms(side, rng)
    grid = [["X" if (r, c) in walls else "." for c in range(side)] for r in range(side)]
    for (r, c), symbol in zip(rng.sample(cells(grid, "."), 2), "SD"):
        grid[r][c] = symbol
    return ["".join(row) for row in grid]


def longest(rows):
    """None if the door is cut off."""
    (start,), (door,) = cells(rows, "S"), cells(rows, "D")
    most = len(cells(rows, ".D"))
    most -= (most + are_unlike(start, door)) % 2
    lengths = range(most, 0, -2)
    return next((t for t in lengths if tempter(rows, t, SECONDS_FOR_LONGEST)[0] == "YES"), None)


def generated(side, count, rng):
    cases = []
    while len(cases) < 2 * count:
        rows = maze(side, len(cases) // 2, rng)
        if steps := longest(rows):
            cases += [(rows, steps), (rows, steps + 2)]
    return cases


def read(path):
    lines = subprocess.check_output([PROGRAM, "convert", "--json", path]).splitlines()
    return [(case["grid"], case["steps"]) for case in map(json.loads, lines)]


def tempter(rows, steps, seconds):
    """The answer, and the time of the whole process."""
    case = "\n".join([f"{len(rows)} {len(rows[0])} {steps}", *rows])
    command = [PROGRAM, "solve", "--route", "--timeout", str(seconds)]
    began = time.perf_counter()
    run = subprocess.run(command, input=case, capture_output=True, text=True)
    took = time.perf_counter() - began
    answer, *route = run.stdout.split()
    if answer == "YES":
        path = cells(rows, "S")
        for letter in route[0]:
            path.append((path[-1][0] + MOVES[letter][0], path[-1][1] + MOVES[letter][1]))
        assert len(set(path) & set(cells(rows, ".SD"))) == len(path) == steps + 1, case
        assert path[-1:] == cells(rows, "D"), case
    return answer, took


def cp_sat(rows, steps, seconds):
    """The answer, and the time of the search alone.

    The route and an arc from D back to S make a circuit. A cell that is left out loops to itself.
    """
    (start,), (door,) = cells(rows, "S"), cells(rows, "D")
    nodes = {cell: number for number, cell in enumerate(cells(rows, ".SD"))}
    model = cp_model.CpModel()
    arcs = [(nodes[door], nodes[start], True)]
    used = [[], []]  # The cells of S's colour, and of the other.
    for (r, c), node in nodes.items():
        is_used = 1
        if (r, c) not in (start, door):
            is_used = model.new_bool_var("")
            arcs.append((node, node, ~is_used))
        used[are_unlike(start, (r, c))].append(is_used)
        for near in [(r + dr, c + dc) for dr, dc in MOVES.values()]:
            if near in nodes and near != start and (r, c) != door:
                arcs.append((node, nodes[near], model.new_bool_var("")))
    model.add_circuit(arcs)
    model.add(sum(used[0]) == steps // 2 + 1)
    model.add(sum(used[1]) == (steps + 1) // 2)
    solver = cp_model.CpSolver()
    solver.parameters.max_time_in_seconds = seconds
    answers = {cp_model.OPTIMAL: "YES", cp_model.INFEASIBLE: "NO", cp_model.UNKNOWN: "UNKNOWN"}
    return answers[solver.solve(model)], solver.wall_time


def compare(name, cases):
    results = [[solve(*case, SECONDS) for case in cases] for solve in (tempter, cp_sat)]
    for case, ours, theirs in zip(cases, *results):
        assert {ours[0], theirs[0]} != {"YES", "NO"}, case
    print(f"{name}, {len(cases)} cases")
    for solver, result in zip(["tempter", "CP-SAT"], results):
        answers, times = zip(*result)
        tally = ", ".join(f"{answers.count(it)} {it}" for it in ["YES", "NO", "UNKNOWN"])
        median, slowest = 1000 * statistics.median(times), 1000 * max(times)
        print(f"  {solver}: {tally}; median {median:.0f} ms, slowest {slowest:.0f} ms")
    hard = [case for case, (answer, _) in zip(cases, results[0]) if answer == "UNKNOWN"]
    still = sum(tempter(*case, DEFAULT_SECONDS)[0] == "UNKNOWN" for case in hard)
    print(f"  tempter, given {DEFAULT_SECONDS} s: {still} UNKNOWN", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--sizes", type=int, nargs="+", default=[14, 16, 20, 24, 32])
    parser.add_argument("--mazes", type=int, default=24, help="of each size")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--file", help="time these cases instead")
    args = parser.parse_args()
    if args.file:
        return compare(args.file, read(args.file))
    for side in args.sizes:
        rng = random.Random(f"{args.seed} {side}")
        compare(f"{side}x{side}", generated(side, args.mazes, rng))


if __name__ == "__main__":
    main()
