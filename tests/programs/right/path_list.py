"""The path is a list, whose last cell is where the search is."""
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def extend(path):
    global wins
    r, c = path[-1]
    if len(path) == t + 1:
        if maze[r][c] == 'D':
            wins += 1
        return
    for dr, dc in STEPS:
        nr, nc = r + dr, c + dc
        if nr < 0 or nr >= n or nc < 0 or nc >= m:
            continue
        if maze[nr][nc] == 'X' or (nr, nc) in path:
            continue
        path.append((nr, nc))
        extend(path)
        path.pop()


n, m, t = map(int, input().split())
while n:
    maze = [input() for _ in range(n)]
    where = {maze[r][c]: (r, c) for r in range(n) for c in range(m)}
    wins = 0
    if (sum(where['S']) + sum(where['D']) + t) % 2 == 0:
        extend([where['S']])
    if wins > 0:
        print('YES')
    else:
        print('NO')
    n, m, t = map(int, input().split())
