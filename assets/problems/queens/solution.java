class Solution {
  List<List<String>> results = new ArrayList<>();
  char[][] board;

  public List<List<String>> solveNQueens(int n) {
    board = new char[n][n];
    for (char[] line : board) {
      Arrays.fill(line, '.');
    }
    place(n, 0);
    return results;
  }

  void place(int n, int row) {
    if (row == n) {
      results.add(picture());
      return;
    }
    for (int col = 0; col < n; col++) {
      if (isSafe(row, col)) {
        board[row][col] = 'Q';
        place(n, row + 1);
        board[row][col] = '.';
      }
    }
  }

  boolean isSafe(int row, int col) {
    for (int above = 0; above < row; above++) {
      int queen = new String(board[above]).indexOf('Q');
      int apart = Math.abs(queen - col);
      if (apart == 0 || apart == row - above) {
        return false;
      }
    }
    return true;
  }

  List<String> picture() {
    List<String> lines = new ArrayList<>();
    for (char[] line : board) {
      lines.add(new String(line));
    }
    return lines;
  }
}
