// Can you walk from S to D in exactly T steps, entering no cell twice?
//
// Test it with `tempter check` and this file's name, and watch it with `tempter debug`.
#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

struct Cell {
  int r, c;
};
const Cell MOVES[] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};

int rows, cols, T;
vector<string> grid;
vector<vector<bool>> seen;
Cell door;

bool isFree(int r, int c) {
  bool inside = 0 <= r && r < rows && 0 <= c && c < cols;
  return inside && grid[r][c] != 'X' && !seen[r][c];
}

bool isDoor(int r, int c) { return r == door.r && c == door.c; }

// Can a route go on from (r, c), and be on the door after exactly `todo` more steps?
bool walk(int r, int c, int todo) {
  return false;  // Yours to write: stop, choose, explore, undo.
}

int main() {
  while (cin >> rows >> cols >> T && rows > 0) {
    grid.assign(rows, "");
    seen.assign(rows, vector<bool>(cols));
    Cell start = {};
    for (int r = 0; r < rows; r++) {
      cin >> grid[r];
      for (int c = 0; c < cols; c++) {
        if (grid[r][c] == 'S') start = {r, c};
        if (grid[r][c] == 'D') door = {r, c};
      }
    }
    int distance = abs(start.r - door.r) + abs(start.c - door.c);
    bool passes = (T - distance) % 2 == 0;
    cout << (passes && walk(start.r, start.c, T) ? "YES" : "NO") << "\n";
  }
}
