"""A method that is passed (col, row), with a flag in a field and tests on one line."""
import sys


class Solver:
    def __init__(self, grid, limit):
        self.grid, self.limit = grid, limit
        self.seen = [[False] * len(row) for row in grid]
        self.found = False

    def find(self, symbol):
        for y, row in enumerate(self.grid):
            if symbol in row: return row.index(symbol), y

    def dfs(self, x, y, time):
        if self.found: return
        if not (0 <= y < len(self.grid) and 0 <= x < len(self.grid[0])): return
        if self.grid[y][x] == "X" or self.seen[y][x]: return
        if time == self.limit:
            if self.grid[y][x] == "D": self.found = True
            return
        self.seen[y][x] = True
        self.dfs(x + 1, y, time + 1)
        self.dfs(x - 1, y, time + 1)
        self.dfs(x, y + 1, time + 1)
        self.dfs(x, y - 1, time + 1)
        self.seen[y][x] = False


def main():
    while True:
        n, m, t = map(int, input().split())
        if n == 0:
            break
        solver = Solver([input().strip() for _ in range(n)], t)
        (sx, sy), (ex, ey) = solver.find("S"), solver.find("D")
        if (abs(sx - ex) + abs(sy - ey) - t) % 2 == 0:
            solver.dfs(sx, sy, 0)
        print("YES" if solver.found else "NO")


if __name__ == "__main__":
    main()
