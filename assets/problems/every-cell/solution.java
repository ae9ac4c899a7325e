class Solution {
  static final int WALL = -1;
  static final int START = 1;
  static final int END = 2;
  static final int VISITED = 3;
  int[][] grid;
  int count = 0;

  public int uniquePathsIII(int[][] grid) {
    this.grid = grid;
    int startRow = 0;
    int startCol = 0;
    int steps = 0;
    for (int row = 0; row < grid.length; row++) {
      for (int col = 0; col < grid[0].length; col++) {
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

  void walk(int row, int col, int toGo) {
    int before = grid[row][col];
    if (before == END) {
      if (toGo == 0) {
        count++;
      }
      return;
    }
    grid[row][col] = VISITED;
    for (int[] cell : neighbours(row, col)) {
      int r = cell[0];
      int c = cell[1];
      if (isOpen(r, c)) {
        walk(r, c, toGo - 1);
      }
    }
    grid[row][col] = before;
  }

  boolean isOpen(int row, int col) {
    int cell = grid[row][col];
    return cell != WALL && cell != VISITED;
  }

  List<int[]> neighbours(int row, int col) {
    List<int[]> cells = new ArrayList<>();
    if (col > 0) {
      cells.add(new int[] {row, col - 1});
    }
    if (col + 1 < grid[0].length) {
      cells.add(new int[] {row, col + 1});
    }
    if (row > 0) {
      cells.add(new int[] {row - 1, col});
    }
    if (row + 1 < grid.length) {
      cells.add(new int[] {row + 1, col});
    }
    return cells;
  }
}
