"""A cell is one number, the path is a bit mask, and the search runs in a thread."""
import sys
import threading


def neighbours(at, rows, cols):
    r, c = divmod(at, cols)
    found = []
    if r > 0:
        found.append(at - cols)
    if r < rows - 1:
        found.append(at + cols)
    if c > 0:
        found.append(at - 1)
    if c < cols - 1:
        found.append(at + 1)
    return found


def reach(at, todo, used, cells, rows, cols):
    if cells[at] == "D":
        return todo == 0
    return todo > 0 and any(
        reach(to, todo - 1, used | 1 << at, cells, rows, cols)
        for to in neighbours(at, rows, cols)
        if cells[to] != "X" and not used >> to & 1
    )


def main():
    words = sys.stdin.read().split()
    while words[0] != "0":
        rows, cols, steps = map(int, words[:3])
        cells, words = "".join(words[3:3 + rows]), words[3 + rows:]
        start, door = cells.index("S"), cells.index("D")
        passes = (sum(divmod(start, cols)) + sum(divmod(door, cols)) + steps) % 2 == 0
        print("YES" if passes and reach(start, steps, 0, cells, rows, cols) else "NO")


threading.Thread(target=main).start()
