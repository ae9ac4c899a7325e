class Solution {
public:
  int uniquePathsIII(vector<vector<int>>& grid) {
    this->grid = grid;
    int startRow = 0;
    int startCol = 0;
    int steps = 0;
    for (int row = 0; row < grid.size(); row++) {
      for (int col = 0; col < grid[0].size(); col++) {
        if (grid[row][col] == START) {
          startRow = row;
          startCol = col;
        } else if (grid[row][col] != WALL) {
          steps++;
        }
      }
    }
    walk(startRow, startCol, steps);
    return count;
  }

private:
  static constexpr int WALL = -1;
  static constexpr int START = 1;
  static constexpr int END = 2;
  static constexpr int VISITED = 3;
  vector<vector<int>> grid;
  int count = 0;

  void walk(int row, int col, int toGo) {
    int before = grid[row][col];
    if (before == END) {
      if (toGo == 0) {
        count++;
      }
      return;
    }
    grid[row][col] = VISITED;
    for (auto [r, c] : neighbours(row, col)) {
      if (isOpen(r, c)) {
        walk(r, c, toGo - 1);
      }
    }
    grid[row][col] = before;
  }

  bool isOpen(int row, int col) {
    int cell = grid[row][col];
    return cell != WALL && cell != VISITED;
  }

  vector<pair<int, int>> neighbours(int row, int col) {
    vector<pair<int, int>> cells;
    if (col > 0) {
      cells.push_back({row, col - 1});
    }
    if (col + 1 < grid[0].size()) {
      cells.push_back({row, col + 1});
    }
    if (row > 0) {
      cells.push_back({row - 1, col});
    }
    if (row + 1 < grid.size()) {
      cells.push_back({row + 1, col});
    }
    return cells;
  }
};
