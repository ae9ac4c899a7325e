import sys

data = sys.stdin.read().split()
p = 0
while p < len(data):
    n = int(data[p]); m = int(data[p+1]); t = int(data[p+2])
    p += 3
    if n == 0:
        break
    a = data[p:p+n]
    p += n
    for i in range(n):
        for j in range(m):
            if a[i][j] == 'S': sx, sy = i, j
            if a[i][j] == 'D': ex, ey = i, j

    ans = "NO"
    todo = [[(sx, sy)]]      # list of paths i still have to continue
    if (sx + sy + ex + ey + t) % 2 == 1 or t >= n * m - "".join(a).count('X'):
        todo = []
    while len(todo) > 0:
        path = todo.pop()
        x, y = path[-1]
        steps = len(path)
        if a[x][y] == 'D':
            if steps == t:
                ans = "YES"
                break
            continue
        if steps + abs(x - ex) + abs(y - ey) > t:
            continue
        for u, v in ((x-1, y), (x+1, y), (x, y-1), (x, y+1)):
            if 0 <= u < n and 0 <= v < m and a[u][v] != 'X' and (u, v) not in path:
                newpath = path
                newpath.append((u, v))
                todo.append(newpath)
    print(ans)
