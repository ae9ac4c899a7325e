class Solution:
    def uniquePathsIII(self, grid: List[List[int]]) -> int:
        WALL = -1
        START = 1
        END = 2
        VISITED = 3
        count = 0

        def neighbours(row, col):
            cells = []
            if col > 0:
                cells.append((row, col - 1))
            if col + 1 < len(grid[0]):
                cells.append((row, col + 1))
            if row > 0:
                cells.append((row - 1, col))
            if row + 1 < len(grid):
                cells.append((row + 1, col))
            return cells

        def is_open(row, col):
            return grid[row][col] not in (WALL, VISITED)

        def walk(row, col, to_go):
            nonlocal count
            before = grid[row][col]
            if before == END:
                if to_go == 0:
                    count += 1
                return
            grid[row][col] = VISITED
            for r, c in neighbours(row, col):
                if is_open(r, c):
                    walk(r, c, to_go - 1)
            grid[row][col] = before

        steps = 0
        for row in range(len(grid)):
            for col in range(len(grid[0])):
                if grid[row][col] == START:
                    start_row = row
                    start_col = col
                elif grid[row][col] != WALL:
                    steps += 1
        walk(start_row, start_col, steps)
        return count
