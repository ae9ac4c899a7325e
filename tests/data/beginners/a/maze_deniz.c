/* homework 5 - dog in the maze */
#include <stdio.h>
#include <string.h>
#define MAX 8
#define TRUE 1
#define FALSE 0

char grid[MAX][MAX];
int visited[MAX][MAX];
int rows, cols;

int escape(int r, int c, int left) {
  if (r < 0 || r >= rows) return FALSE;
  if (c < 0 || c >= rows) return FALSE;
  if (grid[r][c] == 'X' || visited[r][c]) return FALSE;
  if (grid[r][c] == 'D') return left == 0;
  if (left == 0) return FALSE;

  visited[r][c] = TRUE;
  if (escape(r + 1, c, left - 1)) return TRUE;
  if (escape(r - 1, c, left - 1)) return TRUE;
  if (escape(r, c + 1, left - 1)) return TRUE;
  if (escape(r, c - 1, left - 1)) return TRUE;
  visited[r][c] = FALSE;
  return FALSE;
}

int main(void) {
  int T;
  while (1) {
    int sr = 0, sc = 0, dr = 0, dc = 0, empty = 0;
    scanf("%d %d %d", &rows, &cols, &T);
    if (rows == 0) break;
    for (int r = 0; r < rows; r++) {
      scanf("%s", grid[r]);
      for (int c = 0; c < cols; c++) {
        if (grid[r][c] == 'S') { sr = r; sc = c; }
        else if (grid[r][c] == 'D') { dr = r; dc = c; }
        else if (grid[r][c] == '.') empty++;
      }
    }
    if (T > empty + 1 || (sr + sc + T) % 2 != (dr + dc) % 2)
      puts("NO");
    else if (escape(sr, sc, T))
      puts("YES");
    else
      puts("NO");
  }
  return 0;
}
