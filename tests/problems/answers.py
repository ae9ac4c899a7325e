"""The right answer to each problem, by another method than its solution's.

Where the number of results is known from a formula or a table, it is asserted.
"""

import itertools
from collections import Counter
from functools import lru_cache
from math import comb, factorial, prod
from string import ascii_lowercase

# OEIS A000170, from n = 0.
QUEENS_COUNTS = [1, 1, 0, 0, 2, 10, 4, 40, 92, 352]


def subsets(nums):
    found = set()
    for size in range(len(nums) + 1):
        found.update(itertools.combinations(sorted(nums), size))
    assert len(found) == prod(times + 1 for times in Counter(nums).values())
    return sorted(found)


def combinations(n, k):
    found = list(itertools.combinations(range(1, n + 1), k))
    assert len(found) == comb(n, k)
    return found


def permutations(nums):
    found = set(itertools.permutations(nums))
    swaps_of_equals = prod(factorial(times) for times in Counter(nums).values())
    assert len(found) == factorial(len(nums)) // swaps_of_equals
    return sorted(found)


def phone_letters(digits):
    """Deals the alphabet out to the keys, so that no typed table can share a solution's slip."""
    alphabet = iter(ascii_lowercase)
    keys = {}
    for digit in "23456789":
        keys[digit] = list(itertools.islice(alphabet, 4 if digit in "79" else 3))
    assert keys["9"][-1] == "z"
    return ["".join(letters) for letters in itertools.product(*(keys[digit] for digit in digits))]


def parentheses(n):
    found = []
    for characters in itertools.product("()", repeat=2 * n):
        text = "".join(characters)
        rest = text
        while "()" in rest:
            rest = rest.replace("()", "")
        if not rest:
            found.append(text)
    catalan = comb(2 * n, n) // (n + 1)
    assert len(found) == catalan
    return found


@lru_cache(maxsize=None)
def sums(total):
    """Every way to write `total` as a sum, the smallest term first: 3 is 1+1+1, 1+2 and 3."""
    found = []
    for first in range(1, total):
        found.extend((first,) + rest for rest in sums(total - first) if rest[0] >= first)
    return found + [(total,)]


def combination_sum(candidates, target):
    allowed = set(candidates)
    found = [terms for terms in sums(target) if allowed.issuperset(terms)]
    # The count of ways to give change, by the usual table.
    ways = [1] + [0] * target
    for coin in candidates:
        for total in range(coin, target + 1):
            ways[total] += ways[total - coin]
    assert len(found) == ways[target]
    assert len(found) < 150, "the statement promises fewer"
    return found


def combination_sum_once(candidates, target):
    supply = Counter(candidates)
    return [terms for terms in sums(target) if all(terms.count(term) <= supply[term] for term in terms)]


def palindromes(s):
    found = []
    for count in range(len(s)):
        for splits in itertools.combinations(range(1, len(s)), count):
            bounds = (0, *splits, len(s))
            pieces = [s[start:end] for start, end in zip(bounds, bounds[1:])]
            if all(piece == piece[::-1] for piece in pieces):
                found.append(pieces)
    if len(set(s)) == 1:
        assert len(found) == 2 ** (len(s) - 1)
    return sorted(found)


def by_cell(grid):
    """The grid as a map from (row, col) to what is there."""
    return {(row, col): item for row, line in enumerate(grid) for col, item in enumerate(line)}


def neighbours(cell):
    row, col = cell
    return [(row, col - 1), (row, col + 1), (row - 1, col), (row + 1, col)]


def word_search(board, word):
    """Grows all the paths together, a letter at a time."""
    letters = by_cell(board)
    paths = [[cell] for cell in letters if letters[cell] == word[0]]
    for letter in word[1:]:
        paths = [
            path + [cell]
            for path in paths
            for cell in neighbours(path[-1])
            if letters.get(cell) == letter and cell not in path
        ]
    return len(paths) > 0


@lru_cache(maxsize=None)
def queens(n):
    """Tries each permutation of the columns."""
    found = []
    for cols in itertools.permutations(range(n)):
        if len({row + col for row, col in enumerate(cols)}) < n:
            continue
        if len({row - col for row, col in enumerate(cols)}) < n:
            continue
        found.append(["." * col + "Q" + "." * (n - col - 1) for col in cols])
    assert len(found) == QUEENS_COUNTS[n]
    return found


def count_queens(n):
    return len(queens(n))


def exact_covers(needs, options):
    """Yields each list of options that meets every need once. `options` maps each to what it meets."""
    if not needs:
        yield []
        return
    offers = Counter(itertools.chain.from_iterable(options.values()))
    scarcest = min(needs, key=offers.__getitem__)
    for option, met in options.items():
        if scarcest in met:
            other_needs = [need for need in needs if need not in met]
            other_options = {other: meets for other, meets in options.items() if met.isdisjoint(meets)}
            for cover in exact_covers(other_needs, other_options):
                yield [option] + cover


def sudoku_needs(row, col, digit):
    """The four needs that a digit in a cell meets."""
    return {
        ("cell", row, col),
        ("row", row, digit),
        ("col", col, digit),
        ("box", row // 3, col // 3, digit),
    }


def sudoku_solutions(board):
    """Yields every way to fill the board."""
    met = set()
    options = {}
    for (row, col), given in by_cell(board).items():
        if given == ".":
            for digit in "123456789":
                options[row, col, digit] = sudoku_needs(row, col, digit)
        else:
            assert met.isdisjoint(sudoku_needs(row, col, given)), "the given digits clash"
            met |= sudoku_needs(row, col, given)
    needs = sorted(set().union(*options.values()) - met)
    options = {option: meets for option, meets in options.items() if met.isdisjoint(meets)}
    for cover in exact_covers(needs, options):
        filled = [list(line) for line in board]
        for row, col, digit in cover:
            filled[row][col] = digit
        yield filled


def sudoku(board):
    found = list(sudoku_solutions(board))
    assert len(found) == 1, "the statement promises one solution"
    filled = found[0]
    met = set().union(*(sudoku_needs(row, col, digit) for (row, col), digit in by_cell(filled).items()))
    assert len(met) == 4 * 81
    return filled


def every_cell(grid):
    """Counts all the paths together, a step at a time, by their head and the cells that they hold."""
    kinds = {cell: kind for cell, kind in by_cell(grid).items() if kind != -1}
    (start,) = [cell for cell in kinds if kinds[cell] == 1]
    (end,) = [cell for cell in kinds if kinds[cell] == 2]
    paths = Counter({(start, frozenset([start])): 1})
    for _ in range(len(kinds) - 1):
        longer = Counter()
        for (head, held), count in paths.items():
            for cell in neighbours(head):
                if cell in kinds and cell not in held:
                    longer[cell, held | {cell}] += count
        paths = longer
    ways = paths[end, frozenset(kinds)]
    # Between opposite corners of three rows with no wall, each further column doubles the ways.
    cols = len(grid[0])
    if len(grid) == 3 and cols >= 2 and len(kinds) == 3 * cols and (start, end) == ((0, 0), (2, cols - 1)):
        assert ways == 2 ** (cols - 2)
    return ways
