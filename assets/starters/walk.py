# Can you walk from S to D in exactly T steps, entering no cell twice?
#
# Test it with `tempter check` and this file's name, and watch it with `tempter debug`.
import sys

MOVES = [(0, -1), (0, 1), (-1, 0), (1, 0)]


def free(r, c):
  inside = 0 <= r < rows and 0 <= c < cols
  return inside and grid[r][c] != "X" and not seen[r][c]


# Can a route go on from (r, c), and be on the door after exactly `todo` more steps?
def walk(r, c, todo):
  return False  # Yours to write: stop, choose, explore, undo.


def find(symbol):
  return divmod("".join(grid).index(symbol), cols)


words = iter(sys.stdin.read().split())
for word in words:
  rows, cols, T = int(word), int(next(words)), int(next(words))
  if rows == 0:
    break
  grid = [next(words) for _ in range(rows)]
  seen = [[False] * cols for _ in range(rows)]
  start, door = find("S"), find("D")
  distance = abs(start[0] - door[0]) + abs(start[1] - door[1])
  passes = (T - distance) % 2 == 0
  print("YES" if passes and walk(start[0], start[1], T) else "NO")
