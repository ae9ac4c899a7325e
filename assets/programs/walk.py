# HDU 1010 by backtracking: python3 walk.py < input.txt
#
# tempter's Code panel shows the paragraphs whose lines end in a "#:" name.
# The lines that are commented out are its other rules, and its mistakes.
import sys

LEFT, RIGHT, UP, DOWN = (0, -1), (0, 1), (-1, 0), (1, 0)

MOVES = [LEFT, RIGHT, UP, DOWN]        #: moves
def walk(r, c, todo):                  #: call
  # if (r, c) == door:                 #: if-early
  #   return True                      #: arrive-early
  if todo == 0:                        #: if-spent
    return (r, c) == door              #: arrive
  # if (r, c) == door:                 #: if-door
  #   return False                     #: cut-door
  # if distance(r, c) > todo:          #: if-far
  #   return False                     #: cut-far
  # wet = flood((r, c))                #: pour
  # if door not in wet:                #: if-missed
  #   return False                     #: cut-missed
  # if len(wet) < todo:                #: if-small
  #   return False                     #: cut-small
  # same, other = colours(wet, r, c)   #: count-colours
  # if other < (todo + 1) // 2:        #: if-few-other
  #   return False                     #: cut-few-other
  # if same < todo // 2:               #: if-few-same
  #   return False                     #: cut-few-same
  # if todo < T:                       #: if-past-start
  #   seen[r][c] = True                #: choose-past-start
  seen[r][c] = True                    #: choose
  for dr, dc in MOVES:                 #: loop
    nr, nc = r + dr, c + dc            #: neighbour
    if free(nr, nc):                   #: if-free
      if walk(nr, nc, todo-1):         #: explore
        return True                    #: succeed
  seen[r][c] = False                   #: undo
  return False                         #: fail

def solve(r, c):                       #: solve
  if (T - distance(r, c)) % 2 != 0:    #: if-parity
    return False                       #: cut-parity
  # if T >= open_cells():              #: if-cells
  #   return False                     #: cut-cells
  return walk(r, c, T)                 #: begin

def flood(head):                       #: flood
  wet = [head]                         #: flood-begin
  for at in wet:                       #: flood-loop
    if at == head or at != door:       #: if-passable
      for to in exits(at):             #: exit-loop
        if to not in wet:              #: if-dry
          wet.append(to)               #: wet
  return wet[1:]                       #: flood-end

def free(r, c):
  inside = 0 <= r < rows and 0 <= c < cols
  return inside and grid[r][c] != "X" and not seen[r][c]

def distance(r, c):
  return abs(r - door[0]) + abs(c - door[1])

def open_cells():
  return sum(symbol != "X" for row in grid for symbol in row)

def exits(at):
  beside = [(at[0] + dr, at[1] + dc) for dr, dc in MOVES]
  return [(r, c) for r, c in beside if free(r, c)]

def colours(cells, r, c):
  same = sum((a + b) % 2 == (r + c) % 2 for a, b in cells)
  return same, len(cells) - same

def find(symbol):
  return divmod("".join(grid).index(symbol), cols)

words = iter(sys.stdin.read().split())
for word in words:
  rows, cols, T = int(word), int(next(words)), int(next(words))
  if rows == 0:
    break
  grid = [next(words) for _ in range(rows)]
  seen = [[False] * cols for _ in range(rows)]
  door = find("D")
  print("YES" if solve(*find("S")) else "NO")
