found = False

def walk(r, c, t):
    if grid[r][c] == "D":
        if t == T:
            found = True
        return t == T
    if abs(r - door_r) + abs(c - door_c) > T - t:
        return False
    grid[r][c] = "X"
    for nr, nc in [(r+1, c), (r-1, c), (r, c+1), (r, c-1)]:
        if 0 <= nr < R and 0 <= nc < C and grid[nr][nc] != "X":
            if walk(nr, nc, t + 1):
                return True   # stop early
    grid[r][c] = "."
    return False

while True:
    R, C, T = map(int, input().split())
    if R == 0:
        break
    grid = []
    walls = 0
    for i in range(R):
        line = input().strip()
        grid.append(list(line))
        walls += line.count("X")
        if "S" in line:
            start_r, start_c = i, line.index("S")
        if "D" in line:
            door_r, door_c = i, line.index("D")
    found = False
    if T < R * C - walls and (start_r + start_c + door_r + door_c + T) % 2 == 0:
        walk(start_r, start_c, 0)
    if found:
        print("YES")
    else:
        print("NO")
