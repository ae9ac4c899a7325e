/* Old C: its functions have no types, and its parameters are declared apart. */
#include <stdio.h>
#include <stdlib.h>
char maze[10][10];
int n, m, t, di, dj, out;
int way[4][2] = {{0, -1}, {0, 1}, {1, 0}, {-1, 0}};

dfs(i, j, used)
int i, j, used;
{
  int k, spare;
  if (used == t && i == di && j == dj) out = 1;
  if (out) return;
  spare = t - used - abs(i - di) - abs(j - dj);
  if (spare < 0 || spare & 1) return;
  for (k = 0; k < 4; k++)
    if (i + way[k][0] >= 0 && i + way[k][0] < n && j + way[k][1] >= 0 && j + way[k][1] < m)
      if (maze[i + way[k][0]][j + way[k][1]] != 'X') {
        maze[i + way[k][0]][j + way[k][1]] = 'X';
        dfs(i + way[k][0], j + way[k][1], used + 1);
        maze[i + way[k][0]][j + way[k][1]] = '.';
      }
}

main() {
  int i, j, si, sj;
  while (scanf("%d%d%d", &n, &m, &t) != EOF && n) {
    for (i = 0; i < n; i++)
      for (j = 0; j < m; j++) {
        scanf(" %c", &maze[i][j]);
        if (maze[i][j] == 'S') si = i, sj = j;
        if (maze[i][j] == 'D') di = i, dj = j;
      }
    out = 0;
    maze[si][sj] = 'X';
    dfs(si, sj, 0);
    printf(out ? "YES\n" : "NO\n");
  }
}
