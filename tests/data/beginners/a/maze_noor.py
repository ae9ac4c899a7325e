# stack version because recursion confuses me
def solve(maze, n, m, T):
    spots = 0
    for i in range(n):
        for j in range(m):
            if maze[i][j] == 'S':
                S = (i, j)
            if maze[i][j] == 'D':
                D = (i, j)
            if maze[i][j] != 'X':
                spots = spots + 1
    if spots <= T or (sum(S) + sum(D) + T) % 2 == 1:
        return "NO"

    stack = [[S]]
    while len(stack) > 0:
        path = stack.pop()
        i, j = path[-1]
        steps = len(path) - 1
        if (i, j) == D:
            if steps == T:
                return "YES"
            else:
                return "NO"
        if steps + abs(i - D[0]) + abs(j - D[1]) > T:
            continue
        for p in ((i-1, j), (i+1, j), (i, j-1), (i, j+1)):
            if p[0] < 0 or p[1] < 0 or p[0] >= n or p[1] >= m:
                continue
            if maze[p[0]][p[1]] != 'X' and p not in path:
                stack.append(path + [p])
    return "NO"


first = input().split()
while first != ['0', '0', '0']:
    n = int(first[0])
    m = int(first[1])
    T = int(first[2])
    maze = [input() for x in range(n)]
    print(solve(maze, n, m, T))
    first = input().split()
