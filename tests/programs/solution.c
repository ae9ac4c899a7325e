/* A right solution, in both C and C++. Tests plant mistakes in it by replacing a piece of its text. */
#include <stdio.h>

char maze[9][9];
int rows, cols, steps;

int walk(int row, int col, int left) {
  int found;
  if (row < 0 || col < 0 || row >= rows || col >= cols || maze[row][col] == 'X') return 0;
  if (maze[row][col] == 'D') return left == 0;
  if (left == 0) return 0;
  maze[row][col] = 'X';
  found = walk(row, col - 1, left - 1) || walk(row, col + 1, left - 1) ||
          walk(row - 1, col, left - 1) || walk(row + 1, col, left - 1);
  maze[row][col] = '.';
  return found;
}

int main() {
  while (scanf("%d %d %d", &rows, &cols, &steps) == 3 && rows) {
    int row, col, start = 0, sum = steps, open = 0;
    for (row = 0; row < rows; row++) {
      scanf("%s", maze[row]);
      for (col = 0; col < cols; col++) {
        if (maze[row][col] == 'S') start = row * cols + col;
        if (maze[row][col] == 'S' || maze[row][col] == 'D') sum += row + col;
        open += maze[row][col] != 'X';
      }
    }
    puts(sum % 2 == 0 && steps < open && walk(start / cols, start % cols, steps) ? "YES" : "NO");
  }
  return 0;
}
