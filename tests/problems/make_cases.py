"""Writes the cases.jsonl of each problem in assets/problems.

    python3 tests/problems/make_cases.py            write them
    python3 tests/problems/make_cases.py --check    write nothing, and exit with 1 if a file differs

inputs.py and sudoku_boards.py say what is asked, and answers.py what is right. The example of a
problem.toml is always a case, so run this again after changing one.
"""

import argparse
import json
import re
import sys
from pathlib import Path

# The imports below must leave no __pycache__ in the repository.
sys.dont_write_bytecode = True

import answers
import inputs
import sudoku_boards
from dice import Dice

FOLDER = Path(__file__).resolve().parents[2] / "assets" / "problems"
SEED = 1010


def value(*numbers):
    return numbers


def length_times_target(candidates, target):
    return len(candidates) * target


def length_then_target(candidates, target):
    return len(candidates), target


def cells_then_letters(board, word):
    return len(board) * len(board[0]), len(word)


def blanks(board):
    return sum(row.count(".") for row in board)


def cells(grid):
    return len(grid) * len(grid[0])


# For each problem: its inputs, the answer to an input, and the size by which the cases are sorted.
PROBLEMS = {
    "subsets": (inputs.subsets, answers.subsets, len),
    "combinations": (inputs.combinations, answers.combinations, value),
    "permutations": (inputs.permutations, answers.permutations, len),
    "phone-letters": (inputs.phone_letters, answers.phone_letters, len),
    "parentheses": (inputs.parentheses, answers.parentheses, value),
    "combination-sum": (inputs.combination_sum, answers.combination_sum, length_times_target),
    "subsets-with-repeats": (inputs.subsets_with_repeats, answers.subsets, len),
    "combination-sum-once": (inputs.combination_sum_once, answers.combination_sum_once, length_then_target),
    "permutations-with-repeats": (inputs.permutations_with_repeats, answers.permutations, len),
    "palindromes": (inputs.palindromes, answers.palindromes, len),
    "word-search": (inputs.word_search, answers.word_search, cells_then_letters),
    "queens": (inputs.queens, answers.queens, value),
    "count-queens": (inputs.queens, answers.count_queens, value),
    "sudoku": (sudoku_boards.boards, answers.sudoku, blanks),
    "every-cell": (inputs.every_cell, answers.every_cell, cells),
}


def example(name):
    """The arguments of the problem's example. Python 3.8 reads no TOML, but they are JSON too."""
    text = (FOLDER / name / "problem.toml").read_text(encoding="utf-8")
    start = re.search(r"^example = ", text, re.MULTILINE).end()
    arguments, _ = json.JSONDecoder().raw_decode(text, start)
    return arguments


def cases_text(name):
    """One case to a line, the smallest first. Inputs of one size keep the order they were made in."""
    make_inputs, answer, size = PROBLEMS[name]
    distinct = {}
    for arguments in [*make_inputs(Dice(SEED)), example(name)]:
        distinct.setdefault(json.dumps(arguments), arguments)
    lines = []
    for arguments in sorted(distinct.values(), key=lambda arguments: size(*arguments)):
        case = {"arguments": arguments, "answer": answer(*arguments)}
        lines.append(json.dumps(case, separators=(",", ":")) + "\n")
    return "".join(lines)


def main():
    parser = argparse.ArgumentParser(description="Write the cases of the built-in problems.")
    parser.add_argument("--check", action="store_true", help="write nothing; exit with 1 if a file differs")
    check = parser.parse_args().check
    status = 0
    for name in PROBLEMS:
        path = FOLDER / name / "cases.jsonl"
        text = cases_text(name)
        if not check:
            path.write_bytes(text.encode("utf-8"))
        elif not path.exists() or path.read_text(encoding="utf-8", errors="replace") != text:
            print(f"{path} is not what make_cases.py writes", file=sys.stderr)
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
