class Solution {
public:
  int totalNQueens(int n) {
    board.assign(n, string(n, '.'));
    place(n, 0);
    return count;
  }

private:
  int count = 0;
  vector<string> board;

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

  bool isSafe(int row, int col) {
    for (int above = 0; above < row; above++) {
      int queen = board[above].find('Q');
      int apart = abs(queen - col);
      if (apart == 0 || apart == row - above) {
        return false;
      }
    }
    return true;
  }
};
