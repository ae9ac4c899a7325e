"""The inputs of Sudoku: full grids with blanks put where a rule or an undo is needed.

A search usually goes through the cells row by row, and tries the small digits first. So a *lure*
is a wrong digit that is smaller than the right one, and that seems to fit in the first blank.
"""

import itertools

from answers import sudoku_solutions

DIGITS = "123456789"
CELLS = list(itertools.product(range(9), repeat=2))


def row_of(cell):
    return cell[0]


def col_of(cell):
    return cell[1]


def box_of(cell):
    return cell[0] // 3, cell[1] // 3


RULES = [row_of, col_of, box_of]


def board_of(grid, blanks=()):
    return [["." if (row, col) in blanks else grid[row, col] for col in range(9)] for row in range(9)]


def has_one_solution(board):
    return len(list(itertools.islice(sudoku_solutions(board), 2))) == 1


def full_grid(dice):
    """A map from cell to digit. The boxes on the diagonal share no line, so they are filled freely."""
    grid = dict.fromkeys(CELLS, ".")
    for box in [(0, 0), (1, 1), (2, 2)]:
        grid.update(zip([cell for cell in CELLS if box_of(cell) == box], dice.shuffled(DIGITS)))
    filled = next(sudoku_solutions(board_of(grid)))
    return {(row, col): filled[row][col] for row, col in CELLS}


def blockers(grid, cell, digit, rules):
    """The cells that keep `digit` out of `cell` by one of these rules."""
    holders = [other for other in CELLS if grid[other] == digit]
    return {other for other in holders if any(rule(other) == rule(cell) for rule in rules)}


def lures(dice, grids):
    """Yields (grid, cell, a smaller digit than the cell's) without end."""
    while True:
        grid = dice.pick(grids)
        cell = dice.pick(CELLS)
        digit = dice.pick(DIGITS)
        if digit < grid[cell]:
            yield grid, cell, digit


def needing_rule(dice, grids, rule, count, place):
    """A board of `count` blanks, where only `rule` keeps a lure out.

    The digit that does so is at `place`, from 0 to 8, in the row, column or box. Without the rule the
    lure and the right digit can change places in all the blanks, so no dead end puts that right.
    """
    other_rules = [other for other in RULES if other is not rule]
    for grid, cell, lure in lures(dice, grids):
        group = [other for other in CELLS if rule(other) == rule(cell)]
        if grid[group[place]] != lure:
            continue
        rivals = blockers(grid, cell, lure, other_rules)
        blanks = {cell} | rivals
        for rival in rivals:
            blanks |= blockers(grid, rival, grid[cell], other_rules)
        if len(blanks) == count and min(blanks) == cell and group[place] not in blanks:
            return board_of(grid, blanks)


def rearranged(dice, grid):
    """Another full grid: each row and column moves, but stays in its boxes."""
    rows = [first + offset for first in (0, 3, 6) for offset in dice.shuffled(range(3))]
    cols = [first + offset for first in (0, 3, 6) for offset in dice.shuffled(range(3))]
    return {(row, col): grid[rows[row], cols[col]] for row, col in CELLS}


def needing_part_of_box(dice, grids, places):
    """A board of four blanks that a search gets wrong if it overlooks these places of each box.

    The blanks are the corners of a rectangle, in four boxes, and hold two digits crosswise.
    """
    pairs = [(first, last) for first, last in itertools.combinations(range(9), 2) if first // 3 != last // 3]
    while True:
        grid = rearranged(dice, dice.pick(grids))
        for (top, bottom), (left, right) in itertools.product(pairs, pairs):
            large = grid[top, left]
            small = grid[top, right]
            if small > large or grid[bottom, left] != small or grid[bottom, right] != large:
                continue
            wrong = {(top, left): small, (top, right): large, (bottom, left): large, (bottom, right): small}
            clashes = [other for cell in wrong for other in blockers(grid, cell, wrong[cell], [box_of])]
            if all(row % 3 * 3 + col % 3 in places for row, col in clashes):
                return board_of(grid, wrong)


def needing_undo(dice, grids, count):
    """A board of `count` blanks, where a lure fits by all three rules and leads to a dead end.

    With more than three blanks a wrong digit fits in the second blank too, so that it must be erased.
    """
    for grid, cell, lure in lures(dice, grids):
        blanks = {cell} | blockers(grid, cell, lure, RULES)
        if count > 3:
            second = sorted(blanks)[1]
            blanks |= blockers(grid, second, dice.pick(DIGITS.replace(grid[second], "")), RULES)
            if sorted(blanks)[1] != second:
                continue
        board = board_of(grid, blanks)
        if len(blanks) == count and min(blanks) == cell and has_one_solution(board):
            return board


def with_blanks(dice, grid, count):
    """Blanks up to `count` random cells, passing over any that would allow a second solution."""
    blanks = set()
    for cell in dice.shuffled(CELLS):
        if len(blanks) < count and has_one_solution(board_of(grid, blanks | {cell})):
            blanks.add(cell)
    return board_of(grid, blanks)


def boards(dice):
    grids = [full_grid(dice) for _ in range(12)]
    # One blank: the corners, and then each digit, row, column and box once.
    for cell in [(0, 0), (8, 8), (0, 8), (8, 0)]:
        yield [board_of(grids[0], {cell})]
    for row, digit in enumerate(DIGITS):
        cell = (row, row % 3 * 3 + row // 3)
        renamed = {grids[0][cell]: digit, digit: grids[0][cell]}
        grid = {other: renamed.get(old, old) for other, old in grids[0].items()}
        yield [board_of(grid, {cell})]
    # Two blanks are the fewest that need the row or the column rule, and four the box rule.
    for rule, count in [(row_of, 2), (col_of, 2), (box_of, 4)]:
        for place in range(9):
            yield [needing_rule(dice, grids, rule, count, place)]
    # The first and last row of a box, its first and last column, and all but its diagonal.
    for places in [(0, 1, 2), (6, 7, 8), (0, 3, 6), (2, 5, 8), (1, 2, 3, 5, 6, 7)]:
        yield [needing_part_of_box(dice, grids, places)]
    # Three are the fewest that need an undo.
    for count in [3, 4, 5, 6]:
        for _ in range(8):
            yield [needing_undo(dice, grids, count)]
    for rule in RULES:
        yield [board_of(grids[0], {cell for cell in CELLS if rule(cell) == rule((8, 8))})]
    for count in [2, 2, 3, 5, 6, 8, 10, 12, 15, 20, 25, 30, 35, 40, 43, 46, 49, 52, 55]:
        yield [with_blanks(dice, dice.pick(grids), count)]
