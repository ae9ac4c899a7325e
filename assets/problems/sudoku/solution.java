class Solution {
  public void solveSudoku(char[][] board) {
    fill(board, 0);
  }

  boolean fill(char[][] board, int start) {
    int cell = nextBlank(board, start);
    if (cell == -1) {
      return true;
    }
    int row = cell / 9;
    int col = cell % 9;
    for (char digit = '1'; digit <= '9'; digit++) {
      if (fits(board, row, col, digit)) {
        board[row][col] = digit;
        if (fill(board, cell + 1)) {
          return true;
        }
        board[row][col] = '.';
      }
    }
    return false;
  }

  int nextBlank(char[][] board, int start) {
    for (int cell = start; cell < 81; cell++) {
      if (board[cell / 9][cell % 9] == '.') {
        return cell;
      }
    }
    return -1;
  }

  boolean fits(char[][] board, int row, int col, char digit) {
    int top = row - row % 3;
    int left = col - col % 3;
    for (int i = 0; i < 9; i++) {
      if (board[row][i] == digit) {
        return false;
      }
      if (board[i][col] == digit) {
        return false;
      }
      if (board[top + i / 3][left + i % 3] == digit) {
        return false;
      }
    }
    return true;
  }
}
