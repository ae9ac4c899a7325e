class Solution {
  char[][] board;
  String word;

  public boolean exist(char[][] board, String word) {
    this.board = board;
    this.word = word;
    for (int row = 0; row < board.length; row++) {
      for (int col = 0; col < board[0].length; col++) {
        if (board[row][col] == word.charAt(0) && spell(row, col, 0)) {
          return true;
        }
      }
    }
    return false;
  }

  boolean spell(int row, int col, int index) {
    board[row][col] = '#';
    if (index == word.length() - 1) {
      return true;
    }
    for (int[] cell : neighbours(row, col)) {
      int r = cell[0];
      int c = cell[1];
      if (board[r][c] == word.charAt(index + 1)) {
        if (spell(r, c, index + 1)) {
          return true;
        }
      }
    }
    board[row][col] = word.charAt(index);
    return false;
  }

  List<int[]> neighbours(int row, int col) {
    List<int[]> cells = new ArrayList<>();
    if (col > 0) {
      cells.add(new int[] {row, col - 1});
    }
    if (col + 1 < board[0].length) {
      cells.add(new int[] {row, col + 1});
    }
    if (row > 0) {
      cells.add(new int[] {row - 1, col});
    }
    if (row + 1 < board.length) {
      cells.add(new int[] {row + 1, col});
    }
    return cells;
  }
}
