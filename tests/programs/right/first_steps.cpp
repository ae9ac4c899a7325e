// Takes its first step in a method of its own, so that no call is on S.
#include <cstdio>

class Maze {
  char cell[8][8];
  int rows, cols, time, dr[4] = {-1, 1, 0, 0}, dc[4] = {0, 0, -1, 1};

  bool isOpen(int r, int c) const {
    return r >= 0 && r < rows && c >= 0 && c < cols && cell[r][c] != 'X';
  }

  bool from(int r, int c, int step);

public:
  bool read() {
    if (scanf("%d %d %d", &rows, &cols, &time) < 3) return false;
    for (int r = 0; r < rows; r++) scanf("%s", cell[r]);
    return rows != 0;
  }

  bool solve() {
    int r = 0, c = 0, sum = time;
    for (int i = 0; i < rows * cols; i++) {
      char symbol = cell[i / cols][i % cols];
      if (symbol == 'S') r = i / cols, c = i % cols;
      if (symbol == 'S' || symbol == 'D') sum += i / cols + i % cols;
    }
    if (sum % 2 != 0) return false;
    cell[r][c] = 'X';
    for (int d = 0; d < 4; d++)
      if (isOpen(r + dr[d], c + dc[d]) && from(r + dr[d], c + dc[d], 1)) return true;
    return false;
  }
};

bool Maze::from(int r, int c, int step) {
  if (cell[r][c] == 'D') return step == time;
  if (step == time) return false;
  cell[r][c] = 'X';
  for (int d = 0; d < 4; d++)
    if (isOpen(r + dr[d], c + dc[d]))
      if (from(r + dr[d], c + dc[d], step + 1)) return true;
  cell[r][c] = '.';
  return false;
}

int main() {
  Maze maze;
  while (maze.read()) puts(maze.solve() ? "YES" : "NO");
}
