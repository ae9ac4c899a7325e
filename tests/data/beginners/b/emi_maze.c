#include <stdio.h>

/* my own stack, like in the data structures book */
struct node { int x, y, dir; } st[64];
char g[9][9];
int ax[] = {0, 1, 0, -1}, ay[] = {1, 0, -1, 0};

int run(int n, int m, int t, int sx, int sy)
{
	int top = 0;
	st[0].x = sx; st[0].y = sy; st[0].dir = 0;
	g[sx][sy] = '*';
	while (top >= 0) {
		int x, y;
		if (st[top].dir == 4) {		/* dead end, pop */
			g[st[top].x][st[top].y] = '.';
			top--;
			continue;
		}
		x = st[top].x + ax[st[top].dir];
		y = st[top].y + ay[st[top].dir];
		st[top].dir++;
		if (x < 0 || x >= n || y < 0 || y >= m) continue;
		if (g[x][y] == 'D' && top + 1 == t) return 1;
		if (g[x][y] == '.' && top + 1 < t) {	/* push */
			top++;
			st[top].x = x;
			st[top].y = y;
			g[x][y] = '*';
		}
	}
	return 0;
}

int main()
{
	int n, m, t, i, j;
	while (scanf("%d %d %d", &n, &m, &t) != EOF && n + m + t > 0) {
		int sx = 0, sy = 0, par = t;
		for (i = 0; i < n; i++) scanf("%s", g[i]);
		for (i = 0; i < n; i++)
			for (j = 0; j < m; j++) {
				if (g[i][j] == 'S') sx = i, sy = j;
				if (g[i][j] == 'S' || g[i][j] == 'D') par += i + j;
			}
		printf("%s\n", par % 2 == 0 && run(n, m, t, sx, sy) ? "YES" : "NO");
	}
	return 0;
}
