"""The inputs of each problem but Sudoku. Each function yields lists of arguments.

Tiny inputs are nearly all there, so that a slip first fails on one that can be traced by hand. A few
reach the statement's limits, where the answer is short and a search with no cuts still ends soon.
Among inputs of one size the plainest come first.
"""

import itertools
from string import ascii_letters

from answers import by_cell, neighbours

NUMBERS = range(-10, 11)


def lists_of(items, *lengths):
    """Every list of these lengths, where an item may come again."""
    for length in lengths:
        for chosen in itertools.product(items, repeat=length):
            yield list(chosen)


def orders_of(items, *lengths):
    """Every list of these lengths, where no item comes again."""
    for length in lengths:
        for chosen in itertools.permutations(items, length):
            yield list(chosen)


def different_numbers(dice, longer_lengths):
    yield from orders_of([1, 2, 3], 1, 2, 3)
    yield from orders_of([0, 1, -1], 1, 2, 3)
    yield from orders_of([10, -10], 1, 2)
    yield from [[5, 7], [7, -7], [4, 9, 6], [-3, -1, -2], [10, 0, 1], [1, 2, 3, 4], [4, 3, 2, 1]]
    for length in longer_lengths:
        yield dice.sample(NUMBERS, length)


def repeated_numbers(dice, longer_lengths):
    yield from lists_of([1, 2], 1, 2, 3, 4)
    yield from orders_of([1, 2, 3], 3)
    # 0 and -1 are what a program likes to take for "no number yet".
    yield from lists_of([0, -1], 1, 2, 3)
    yield from lists_of([10, -10], 1, 2)
    yield from [[1, -1], [-1, 1, -1], [5, 0, 5], [1, 2, 3, 4], [1, 10, 1, 0]]
    for nums in [[1, 1, 2, 3], [1, 2, 2, 3], [1, 2, 3, 3]]:
        yield nums
        for _ in range(3):
            yield dice.shuffled(nums)
    for length in longer_lengths:
        yield dice.picks(dice.sample(NUMBERS, 3), length)


def subsets(dice):
    for nums in different_numbers(dice, [4, 4, 4, 4, 5, 5, 5, 6, 6, 7, 8, 9, 10]):
        yield [nums]


def permutations(dice):
    for nums in different_numbers(dice, [4, 4, 4, 4, 4, 4, 5, 5, 5, 6, 6]):
        yield [nums]


def subsets_with_repeats(dice):
    for nums in repeated_numbers(dice, [5, 5, 5, 5, 6, 6, 6, 7, 7, 8, 9, 10, 10]):
        yield [nums]
    yield [[7] * 10]
    yield [dice.shuffled([-10, -3, 0, 4, 10] * 2)]
    yield [dice.sample(NUMBERS, 10)]


def permutations_with_repeats(dice):
    for nums in repeated_numbers(dice, [5, 5, 5, 5, 6, 6, 6, 7, 7]):
        yield [nums]
    yield [dice.sample(NUMBERS, 6)]
    yield [[7] * 8]
    yield [dice.shuffled([-10, -10, -10, 0, 0, 10, 10, 10])]


def combinations(_dice):
    for n in range(1, 11):
        for k in range(1, n + 1):
            yield [n, k]
    # A search with no cut makes 2**n calls when k is near n.
    yield from [[12, 3], [12, 11], [13, 13], [15, 14], [16, 16], [19, 2], [20, 1], [20, 2], [20, 3]]


def phone_letters(dice):
    # No empty string: the limits rule it out, and a right solution may answer [""] to it.
    keys = "23456789"
    for digits in lists_of(keys, 1, 2):
        yield ["".join(digits)]
    for digits in ["234", "222", "232", "432", "789", "979", "2345", "6789", "2222", "7777", "9797"]:
        yield [digits]
    for length in [3] * 8 + [4] * 4:
        yield ["".join(dice.picks(keys, length))]


def parentheses(_dice):
    for n in range(1, 9):
        yield [n]


def combination_sum(dice):
    for candidates in orders_of([2, 3], 1, 2):
        for target in range(1, 10):
            yield [candidates, target]
    for candidates in [[2, 4], [4, 2], [2, 5], [5, 2], [4, 3]]:
        for target in range(2, 9):
            yield [candidates, target]
    for candidates in orders_of([2, 3, 5], 3):
        for target in [2, 3, 5, 7, 8, 10]:
            yield [candidates, target]
    for candidates in orders_of([2, 3, 4], 3):
        yield [candidates, 6]
    for length in [3, 4, 5, 6] * 6:
        yield [dice.sample(range(2, 13), length), dice.between(6, 18)]
    yield from [[[2], 39], [[2], 40], [[40], 1], [[40], 39], [[40], 40], [[40, 20], 40], [[7, 3, 5], 40]]
    yield [dice.sample(range(2, 41), 30), 18]
    yield [dice.sample(range(8, 41), 30), 40]


def combination_sum_once(dice):
    for candidates in lists_of([1, 2], 1, 2, 3):
        for target in range(1, sum(candidates) + 2):
            yield [candidates, target]
    for candidates in orders_of([1, 2, 3], 3):
        for target in [1, 3, 4, 6]:
            yield [candidates, target]
    for candidates in lists_of([1, 2], 4):
        for target in [3, 4]:
            yield [candidates, target]
    for length in [4, 5, 6, 7, 8, 10] * 5:
        yield [dice.picks(range(1, 7), length), dice.between(4, 12)]
    yield from [[[30], 30], [[50], 30], [[3, 1], 1], [[15, 15], 30], [[50, 29, 1], 30]]
    # Many equal numbers get a small target, which a search that drops repeats at the end can reach.
    yield from [[[2] * 15, 30], [[1] * 30, 3], [[1] * 100, 2]]
    yield [dice.picks(range(1, 21), 20), 30]
    yield [dice.picks(range(1, 51), 50), 30]
    yield [dice.picks(range(3, 51), 100), 30]


def palindromes(dice):
    for letters in lists_of("ab", 1, 2, 3, 4, 5):
        yield ["".join(letters)]
    # Some have equal ends around a middle that is no palindrome.
    for s in ["z", "abc", "zyz", "abca", "abcb", "aabc", "abbc", "abac", "abcba", "abcda", "abcab"]:
        yield [s]
    for s in ["abccba", "abcdba", "aabcaa", "banana", "racecar", "a" * 10, "mississippi"]:
        yield [s]
    for length in [6, 6, 6, 7, 7, 8, 8, 9, 10, 12, 14, 16]:
        yield ["".join(dice.picks("abc", length))]
    yield from [["abcdefghijklmnop"], ["stuvwxyzzyxwvuts"], ["ab" * 8]]


def transposed(grid):
    return [list(line) for line in zip(*grid)]


def board_of(text):
    """The board whose rows are the words of `text`."""
    return [list(row) for row in text.split()]


def walked_word(dice, board, length):
    """The letters on a random path, which has `length` cells unless it is shut in sooner."""
    letters = by_cell(board)
    path = [dice.pick(list(letters))]
    while len(path) < length:
        free = [cell for cell in neighbours(path[-1]) if cell in letters and cell not in path]
        if not free:
            break
        path.append(dice.pick(free))
    return "".join(letters[cell] for cell in path)


def word_search(dice):
    lines = {
        "a": "a b aa A",
        "A": "a A",
        "ab": "a b ab ba aa aba",
        "aa": "aa aaa",
        "aA": "Aa aa",
        # The two ends are no neighbours, though Python's index -1 makes them so.
        "abc": "c abc cba ac ca bac acb",
        # A first try fails, and the next needs its cells.
        "aab": "ab aab baa aba",
        "baa": "aab baa",
        "aba": "aa aab",
        "abab": "baba abba",
        "baaa": "aaab",
        "abcdef": "fedcba",
    }
    for line, words in lines.items():
        for word in words.split():
            yield [board_of(line), word]
            yield [transposed(board_of(line)), word]
    boards = {
        "ab cd": "d ab ba ac ca bd db cd dc ad da bc cb abd acd dba dca abc abdc acdb dbac cabd abdca",
        "aa ab": "aaa aaaa aaab baaa aaba",
        "aa ba": "aaab aaba",
        "ab aa": "aaab aaba",
        "ba aa": "aaab abaa",
        "aA Aa": "aa aAaA",
        "abc def": "abcfed adebcf fc cd af",
        "ad be cf": "abcfed adebcf fc cd af",
    }
    for text, words in boards.items():
        for word in words.split():
            yield [board_of(text), word]
    # From the only start, one way round the square fails, and the other needs its cells.
    for text in ["ca aa b.", "cab aa.", "b. aa ca", "bac .aa"]:
        board = board_of(text.replace(".", "d"))
        yield [board, "caaab"]
        yield [[row[::-1] for row in board[::-1]], "caaab"]
    shapes = [(2, 3), (3, 2), (3, 3), (2, 5), (3, 4), (4, 3), (4, 4), (6, 3), (5, 6), (6, 6)]
    for rows, cols in shapes:
        for letters in ["aab", "aAbZ"]:
            board = [dice.picks(letters, cols) for _ in range(rows)]
            word = walked_word(dice, board, min(rows * cols, 15))
            yield [board, word]
            yield [board, word[:-2] + word[-1] + word[-2]]
    yield [board_of("aaa aaa aaa"), "a" * 9]
    yield [board_of("aaa aaa aaa"), "a" * 10]
    board = [dice.picks(ascii_letters, 6) for _ in range(6)]
    yield [board, walked_word(dice, board, 15)]


def queens(_dice):
    for n in range(1, 10):
        yield [n]


def grid_of(kinds, cols):
    return [list(kinds[start : start + cols]) for start in range(0, len(kinds), cols)]


def every_grid(rows, cols, walls):
    """Every grid of this shape with this many walls."""
    kinds = [1, 2] + [-1] * walls + [0] * (rows * cols - 2 - walls)
    for order in sorted(set(itertools.permutations(kinds)), reverse=True):
        yield grid_of(order, cols)


def walked_grid(dice, rows, cols, most_walls):
    """A grid with at least one way: a random path is its floor, and the rest is wall."""
    cells = list(itertools.product(range(rows), range(cols)))
    path = []
    while len(path) < len(cells) - most_walls:
        path = []
        free = cells
        while free:
            path.append(dice.pick(free))
            free = [cell for cell in neighbours(path[-1]) if cell in cells and cell not in path]
    kinds = dict.fromkeys(path, 0)
    kinds[path[0]] = 1
    kinds[path[-1]] = 2
    return grid_of([kinds.get(cell, -1) for cell in cells], cols)


def every_cell(dice):
    grids = []
    for rows, cols in [(1, 2), (2, 1), (1, 3), (3, 1), (2, 2)]:
        for walls in range(rows * cols - 1):
            grids.extend(every_grid(rows, cols, walls))
    grids.extend(every_grid(2, 3, 0))
    grids.extend(dice.sample(list(every_grid(3, 2, 0)), 10))
    for rows, cols in [(1, 4), (4, 1), (2, 3), (3, 2)]:
        grids.extend(dice.sample(list(every_grid(rows, cols, 1)), 4))
    for rows, cols in [(2, 4), (3, 3), (3, 4), (4, 3), (4, 4), (6, 3), (4, 5), (5, 4)]:
        for most_walls in [0, 1, 3]:
            grids.append(walked_grid(dice, rows, cols, most_walls))
        grids.append(grid_of(dice.shuffled([1, 2, -1] + [0] * (rows * cols - 3)), cols))
    for rows, cols in [(3, 3), (3, 4), (3, 6), (4, 4), (4, 5), (1, 20), (20, 1), (2, 10), (10, 2)]:
        grids.append(grid_of([1] + [0] * (rows * cols - 2) + [2], cols))
    grids.append(grid_of([1, 2] + [0] * 18, 10))
    for grid in grids:
        yield [grid]
