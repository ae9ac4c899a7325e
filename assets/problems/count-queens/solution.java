class Solution {
  int count = 0;
  char[][] board;

  public int totalNQueens(int n) {
    board = new char[n][n];
    for (char[] line : board) {
      Arrays.fill(line, '.');
    }
    place(n, 0);
    return count;
  }

  void place(int n, int row) {
    if (row == n) {
      count++;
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
}
