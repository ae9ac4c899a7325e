/* Tempter of the bone - assignment 4 */
#include <stdio.h>
#include <string.h>
#define MAX 8
#define TRUE 1
#define FALSE 0

char maze[MAX][MAX];
int been[MAX][MAX];
int rows, cols, seconds;
int move[4][2] = { {-1,0}, {1,0}, {0,-1}, {0,1} };

int escape(int r, int c, int clock) {
    int k;
    if (maze[r][c] == 'D') return clock == seconds;
    if (clock >= seconds) return FALSE;
    for (k = 0; k < 4; k++) {
        int nr = r + move[k][0];
        int nc = c + move[k][1];
        if (nr >= 0 && nr < rows && nc >= 0 && nc < cols && maze[nr][nc] != 'X' && !been[nr][nc]) {
            been[nr][nc] = TRUE;
            if (escape(nr, nc, clock + 1)) return TRUE;
            been[nr][nc] = FALSE;
        }
    }
    return FALSE;
}

int main(void) {
    while (scanf("%d %d %d", &rows, &cols, &seconds) == 3) {
        int r, c, dogR = 0, dogC = 0, doorR = 0, doorC = 0;
        if (rows == 0) break;
        for (r = 0; r < rows; r++) {
            for (c = 0; c < cols; c++) {
                scanf("%c", &maze[r][c]);
                if (maze[r][c] == 'S') { dogR = r; dogC = c; }
                if (maze[r][c] == 'D') { doorR = r; doorC = c; }
            }
        }
        memset(been, 0, sizeof(been));
        if ((dogR + dogC + doorR + doorC) % 2 != seconds % 2)
            puts("NO");
        else
            puts(escape(dogR, dogC, 0) ? "YES" : "NO");
    }
    return 0;
}
