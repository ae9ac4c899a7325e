/* Keeps its place in globals, has a call for each direction, and first floods the maze. */
#include <stdio.h>
#include <string.h>
char a[9][9];
int wet[9][9], n, m, t, row, col;

int flood(int r, int c) {
    if (a[r][c] == 'X' || wet[r][c]) return 0;
    wet[r][c] = 1;
    return 1 + flood(r + 1, c) + flood(r - 1, c) + flood(r, c + 1) + flood(r, c - 1);
}

int go(int time) {
    int ok = 0;
    if (a[row][col] == 'D') return time == t;
    if (time >= t) return 0;
    a[row][col] = 'X';
    if (!ok && a[row - 1][col] != 'X') { row--; ok = go(time + 1); row++; }
    if (!ok && a[row + 1][col] != 'X') { row++; ok = go(time + 1); row--; }
    if (!ok && a[row][col - 1] != 'X') { col--; ok = go(time + 1); col++; }
    if (!ok && a[row][col + 1] != 'X') { col++; ok = go(time + 1); col--; }
    a[row][col] = '.';
    return ok;
}

int main() {
    int i, j, sum;
    while (scanf("%d%d%d", &n, &m, &t), n) {
        memset(a, 'X', sizeof a);
        memset(wet, 0, sizeof wet);
        sum = t;
        for (i = 1; i <= n; i++)
            for (j = 1; j <= m; j++) {
                scanf(" %c", &a[i][j]);
                if (a[i][j] == 'S') row = i, col = j;
                if (a[i][j] == 'S' || a[i][j] == 'D') sum += i + j;
            }
        if (sum % 2 || flood(row, col) <= t) {
            puts("NO");
            continue;
        }
        puts(go(0) ? "YES" : "NO");
    }
    return 0;
}
