def can_escape(grid, pos, door, steps_left, visited=set()):
    if pos == door:
        return steps_left == 0
    row, col = pos
    gap = abs(row - door[0]) + abs(col - door[1])
    if gap > steps_left or (steps_left - gap) % 2 == 1:
        return False
    visited.add(pos)
    for nxt in [(row, col + 1), (row + 1, col), (row, col - 1), (row - 1, col)]:
        if grid.get(nxt, "X") != "X" and nxt not in visited:
            if can_escape(grid, nxt, door, steps_left - 1, visited):
                return True
    visited.remove(pos)
    return False


def main():
    while True:
        n, m, t = map(int, input().split())
        if n == 0:
            break
        grid = {}
        for row in range(n):
            for col, ch in enumerate(input().strip()):
                grid[row, col] = ch
                if ch == "S":
                    start = (row, col)
                elif ch == "D":
                    door = (row, col)
        if t < n * m and can_escape(grid, start, door, t):
            print("YES")
        else:
            print("NO")


main()
